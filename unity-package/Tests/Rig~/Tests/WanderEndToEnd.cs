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

public sealed class WanderEndToEnd : WanderRigTest
{
    [Test]
    public void AgentsOfAllThreeGroundsComeAndGoAtAnyMoment()
    {
        Graph("53");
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
                    _ => AstarAgent("53", new Vector3(3, 0, 3), frame % 2 == 0 ? "AIPath" : "FollowerEntity"),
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
    public void WithReloadSceneOffEachKindStartsAfresh()
    {
        Engine.ExitPlayMode();
        Graph("53");
        Box(new Vector3(0, -0.5f, 0), new Vector3(30, 1, 30)).gameObject.AddComponent<NavMeshPatch>();
        Wanderer[] wanderers = [Empty("Flat").AddComponent<Wanderer2D>(), Empty("Meshed").AddComponent<NavMeshWanderer>(), AstarAgent("53", new Vector3(3, 0, 3))];
        Engine.EnterPlayMode(reloadScene: false);
        Run(60);
        int heard = 0;
        foreach (Wanderer wanderer in wanderers)
        {
            wanderer.Pause();
            wanderer.Changed += _ => heard++;
            wanderer.onChanged.AddListener((_, _) => heard++);
            wanderer.Listeners.Add("#1");
        }
        Engine.ExitPlayMode();

        Engine.EnterPlayMode(reloadScene: false);
        Assert.That(
            wanderers.Select(each => (each.State, each.Cause, each.LastReason, each.Target, each.Listeners.Count)),
            Is.All.EqualTo((WanderState.Waiting, WanderCause.Started, (WanderCause?)null, Vector3.zero, 0)));
        Run(150);
        Assert.That((wanderers.All(each => each.LastReason == WanderCause.Arrived), heard), Is.EqualTo((true, 0)));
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
    public void AScaledAndTurnedCompositeConfinesAtItsTrueSize()
    {
        CompositeCollider2D pen = Empty("Pen", new Vector3(10, 0, 0)).AddComponent<CompositeCollider2D>();
        pen.Paths = [Shape.Rectangle(0, 0, 1, 1).Outline()];
        (pen.transform.localScale, pen.transform.rotation) = (new Vector3(2, 3, 1), Quaternion.Euler(0, 0, 90));
        float[] corners = [.. ColliderOutline.Of(pen).Outline().SelectMany(corner => new[] { corner.x, corner.y })];
        Assert.That(corners, Is.EqualTo(new float[] { 10, 0, 10, 2, 7, 2, 7, 0 }).Within(0.001f));
    }

    [Test]
    public void ACompositesHoleIsOutsideAndARecipeImports()
    {
        CompositeCollider2D ring = Empty("Ring").AddComponent<CompositeCollider2D>();
        ring.Paths = [Shape.Rectangle(-6, -6, 12, 12).Outline(), Shape.Rectangle(-3, -3, 6, 6).Outline()];
        Wanderer2D animal = Empty("Animal", new Vector3(4.5f, 0, 0)).AddComponent<Wanderer2D>();
        animal.confiner = ring;
        User.ChoosesFile = Write("r.json", """{"agents": 20, "radius": 0.4, "speed": 7, "wait": 0}""");
        User.Inspects(animal, "Import and export");
        User.Inspects(animal, "Import Recipe");
        Vector3[] visited = [.. Enumerable.Range(0, 3000).Select(_ => Run(1) ? animal.transform.position : default)];
        Assert.That(visited.Select(at => Math.Max(Math.Abs(at.x), Math.Abs(at.y))), Is.All.InRange(3.2f, 5.61f));
        Assert.That(visited.Select(at => (at.x > 0, at.y > 0)).Distinct().Count(), Is.EqualTo(4));
    }
}
