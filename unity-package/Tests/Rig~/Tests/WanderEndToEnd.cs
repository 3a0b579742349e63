using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.TestTools;
using Wildseed.Editor;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace Wildseed.Rig;

public sealed class WanderEndToEnd : RigTest
{
    // A long wall with a gap at its end, and a closed room.
    static readonly string[] Map = [.. Enumerable.Range(0, 16).Select(z => z == 0 ? "................" : z < 4 ? "......#........." : z == 12 ? "......#....#####" : z > 12 ? "......#....#...." : "......#.........")];

    [SetUp]
    public void Play()
    {
        Engine.EnterPlayMode();
        Time.captureDeltaTime = 0.1f;
    }

    [Test]
    public void OnAnAstarGraphTheWalkStaysInRange([Values("42", "53", "54")] string version, [Values] bool hasSetter)
    {
        dynamic graph = Graph(version);
        AstarWanderer wanderer = AstarAgent(version, new Vector3(7.5f, 0, 9.5f));
        Transform player = Empty("Player", new Vector3(1, 0, 1)).transform;
        dynamic setter = hasSetter ? wanderer.gameObject.AddComponent(AstarType(version, "Pathfinding.AIDestinationSetter")) : null;
        (wanderer.settings.range, wanderer.settings.leash, graph.isScanning) = (6, 7, true);
        Run(20);
        Assert.That(wanderer.Cause, Is.EqualTo(WanderCause.NotReady));
        graph.isScanning = false;
        if (hasSetter)
            setter.target = player;

        (int arrivals, float walked) = (0, 0);
        wanderer.Changed += _ => (arrivals, walked) = (arrivals + (wanderer.Cause == WanderCause.Arrived ? 1 : 0), 0);
        Run(20);
        for (int frame = 0; frame < 1500; frame++)
        {
            Vector3 before = wanderer.transform.position;
            Engine.Frame();
            Vector3 at = wanderer.transform.position;
            walked += Vector3.Distance(before, at);
            Assert.That((at.x >= 7, at.x <= 12 || at.z <= 13, walked <= 6.5f), Is.EqualTo((true, true, true)));
        }
        Assert.That(arrivals, Is.GreaterThan(30));
        wanderer.Pause();
        Assert.That((player.position, hasSetter ? (Transform)setter.target : player), Is.EqualTo((new Vector3(1, 0, 1), player)));
    }

    [Test]
    public void ADoorThatClosesOnAGraphIsReported()
    {
        dynamic graph = Graph("53");
        graph.Scan(Map.Select((row, z) => z == 14 ? row.Replace("#....#", ".....#", StringComparison.Ordinal) : row).ToArray());
        AstarWanderer wanderer = AstarAgent("53", new Vector3(9.5f, 0, 8.5f));
        var causes = new List<WanderCause>();
        wanderer.Changed += _ => causes.Add(wanderer.Cause);
        Assert.That((wanderer.Redirect(new Vector3(14, 0, 14)), wanderer.Redirect(new Vector3(3, 0, 14.5f))), Is.EqualTo((false, true)));
        Run(6);
        graph.Scan(Map);
        Run(20);
        Assert.That(causes, Has.Member(WanderCause.Blocked).And.Member(WanderCause.Chose));
    }

    [Test]
    public void AgentsOfAllThreeGroundsComeAndGoAtAnyMoment()
    {
        Graph("42");
        NavMeshDataInstance mesh = NavMesh.AddNavMeshData(NavMeshData.FromFile(SharedTerrain("nav_test.obj")));
        var random = new System.Random(1);
        var agents = new List<Wanderer>();
        var arrived = new HashSet<Type>();
        void Meddle(Wanderer agent)
        {
            if (agent == null)
                return;
            Action[] acts =
            [
                () => agent.enabled = !agent.enabled, () => agent.gameObject.SetActive(!agent.gameObject.activeSelf), agent.Pause, agent.Resume, agent.Resume,
                () => Object.Destroy(agent.gameObject), () => Object.DestroyImmediate(agent.gameObject), agent.ApplySettings,
                () => agent.Redirect(agent.transform.position + Vector3.right),
            ];
            acts[random.Next(acts.Length)]();
        }
        for (int frame = 0; frame < 1500; frame++, Engine.Frame())
        {
            if (frame % 15 == 0)
            {
                agents.Add((frame / 15 % 3) switch
                {
                    0 => Empty("Flat").AddComponent<CircleCollider2D>().gameObject.AddComponent<Wanderer2D>(),
                    1 => Empty("Meshed", new Vector3(4, -2.2f, -2)).AddComponent<NavMeshWanderer>(),
                    _ => AstarAgent("42", new Vector3(3, 0, 3)),
                });
                agents[^1].Changed += agent =>
                {
                    if (agent.Cause == WanderCause.Arrived)
                        arrived.Add(agent.GetType());
                    if (random.Next(8) == 0)
                        Meddle(random.Next(2) == 0 ? agent : agents[random.Next(agents.Count)]);
                };
            }
            Meddle(frame % 3 == 0 ? agents[random.Next(agents.Count)] : null);
            if (frame == 700)
                ScriptRuntime.Shutdown();
        }
        agents.ForEach(agent => Object.DestroyImmediate(agent != null ? agent.gameObject : null));
        mesh.Remove();
        Assert.That((arrived.Count, ScriptRuntime.Session.Bridge.Objects.Count), Is.EqualTo((3, 0)));
    }

    [Test]
    public void AFrameWithNoEventMakesNoScriptCall()
    {
        Wanderer2D animal = Empty("Animal").AddComponent<Wanderer2D>();
        animal.Redirect(new Vector3(100, 0, 0));
        Run(2);
        long calls = ScriptRuntime.Session.CallCount;
        Run(100);
        Assert.That((ScriptRuntime.Session.CallCount, animal.Speed, animal.Heading), Is.EqualTo((calls, 2f, Vector3.right)));
        Assert.That(User.Inspects(animal), Has.Member("State: Walking (Redirected)"));
        WandererInspector.DrawGizmos(animal, GizmoType.Selected);
        Assert.That(Engine.Drawn.Select(each => each.Colour).Distinct().Count(), Is.EqualTo(3));
    }

    [Test]
    public void AScoreThatThrowsStopsOnlyItsAgent()
    {
        RequireJavaScript();
        Write("WildseedScripts/scores.js.txt", "Wildseed.registerScore('east', (c) => c.target[0]); Wildseed.registerScore('bad', () => { throw new Error('no luck') })");
        Wanderer2D good = Empty("Good").AddComponent<Wanderer2D>(), bad = Empty("Bad").AddComponent<Wanderer2D>();
        (good.settings.score, bad.settings.score) = ("east", "bad");
        LogAssert.Expect(LogType.Error, new("no luck"));
        Run(1500);
        Assert.That((good.transform.position.x > 5, bad.Cause, LogAssert.Logs.Single().Context), Is.EqualTo((true, WanderCause.Failed, bad)));
    }

    [Test]
    public void ACompositesHoleIsOutsideAndARecipeImports()
    {
        CompositeCollider2D ring = Empty("Ring").AddComponent<CompositeCollider2D>();
        ring.Paths = [Shape.Rectangle(-6, -6, 12, 12).Outline(), Shape.Rectangle(-3, -3, 6, 6).Outline()];
        Wanderer2D animal = Empty("Animal", new Vector3(4.5f, 0, 0)).AddComponent<Wanderer2D>();
        animal.confiner = ring;
        User.ChoosesFile = Write("r.json", """{"agents": 20, "radius": 0.4, "speed": 7, "wait": 0}""");
        User.Inspects(animal, "Import Recipe");
        Vector3[] visited = [.. Enumerable.Range(0, 3000).Select(_ => Run(1) ? animal.transform.position : default)];
        Assert.That(visited.Select(at => Math.Max(Math.Abs(at.x), Math.Abs(at.y))), Is.All.InRange(3.2f, 5.61f));
        Assert.That(visited.Select(at => (at.x > 0, at.y > 0)).Distinct().Count(), Is.EqualTo(4));
    }

    static bool Run(int frames)
    {
        for (int frame = 0; frame < frames; frame++)
            Engine.Frame();
        return true;
    }

    static Type AstarType(string version, string name) => System.Reflection.Assembly.Load($"Astar{version}").GetType(name, true);

    Component Graph(string version)
    {
        dynamic graph = Empty("A*").AddComponent(AstarType(version, "AstarPath"));
        graph.Scan(Map);
        return graph;
    }

    AstarWanderer AstarAgent(string version, Vector3 position)
    {
        AstarWanderer wanderer = Empty("Creature", position).AddComponent(AstarType(version, "Pathfinding.AIPath")).gameObject.AddComponent<AstarWanderer>();
        wanderer.settings.wait = new FloatRange(0, 0.2f);
        return wanderer;
    }
}
