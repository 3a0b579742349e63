using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class Errands : WanderRigTest
{
    public enum Ground { NavMesh, Astar, AstarXY, Plane }

    Func<float, float, Vector3> at;

    // Each has a wall at x 6 to 7, with a gap in the south.
    [Test]
    public void OnEachGroundAnAgentGoesReturnsFleesAndFollows([Values] Ground ground)
    {
        Wanderer agent = AgentOn(ground);
        (agent.settings.leash, agent.settings.range, agent.settings.homeSpeed) = (2.5f, 3, 6);
        var causes = new List<WanderCause>();
        agent.Changed += _ => causes.Add(agent.Cause);
        Run(2);
        float DistanceTo(Vector3 point) => Vector3.Distance(agent.transform.position, point);
        float RunUntil(WanderCause cause)
        {
            float fastest = 0;
            causes.Clear();
            for (int frame = 0; frame < 600 && !causes.Contains(cause); frame++, Run(1))
                fastest = Math.Max(fastest, agent.Speed);
            Assert.That(causes, Has.Member(cause));
            return fastest;
        }

        agent.GoTo(at(9, 11), 5);
        Assert.That(RunUntil(WanderCause.Arrived), Is.EqualTo(5).Within(0.3));
        Assert.That(DistanceTo(at(9, 11)), Is.LessThan(0.6));
        RunUntil(WanderCause.Returning);
        Assert.That(RunUntil(WanderCause.Arrived), Is.EqualTo(6).Within(0.3));
        Assert.That(DistanceTo(at(3, 11)), Is.LessThan(2));

        Transform player = Empty("Player", at(3, 15)).transform;
        agent.Flee(player, 9);
        RunUntil(WanderCause.Arrived);
        Assert.That(DistanceTo(player.position), Is.GreaterThanOrEqualTo(8.9));

        player.position = at(10, 9);
        agent.Follow(player, 2, 4);
        Run(100);
        Assert.That((DistanceTo(player.position) is > 1 and < 3, agent.Cause), Is.EqualTo((true, WanderCause.Following)));
        player.gameObject.SetActive(false);
        RunUntil(WanderCause.Returning);
        agent.GoTo(at(60, 60));
        RunUntil(WanderCause.Unreachable);
        Assert.That(() => agent.GoTo(default, -1), Throws.TypeOf<WildseedException>().With.Message.Contains("speed is -1"));
    }

    [Test]
    public void AnAstarFollowerDoesNotBrakeForEachNewSearch()
    {
        Wanderer agent = AgentOn(Ground.Astar);
        Transform leader = Empty("Leader", at(3, 2)).transform;
        agent.Follow(leader, 1, 1);
        Run(15);
        dynamic mover = agent.GetComponents<MonoBehaviour>().Single(each => each.GetType().Name == "AIPath");
        int searches = 0;
        mover.Searching += (Action)(() => searches++);
        for (int frame = 0; frame < 60; frame++, Run(1))
        {
            leader.position += at(0.2f, 0);
            Assert.That((bool)mover.isStopped, Is.False, $"Frame {frame}");
        }
        Assert.That(searches, Is.GreaterThan(3));
    }

    [Test]
    public void OnAnXYGraphAPlayersDepthDoesNotCount()
    {
        Wanderer agent = AgentOn(Ground.AstarXY);
        agent.settings.fleeWithin = 4;
        Wanderer.Players.Add(Empty("Player", new Vector3(3, 13, -10)).transform);
        Run(8);
        Assert.That(agent.Cause, Is.EqualTo(WanderCause.Fleeing));
    }

    [Test]
    public void ChickensGetThroughAGateAndStayApart([Values] bool haveColliders)
    {
        Wall(6, 2.6f, 7, 16);
        Wall(6, -14, 7, 1);
        Wanderer2D[] chickens = [.. Enumerable.Range(0, 12).Select(index => Empty("Chicken", new Vector3(index % 3 * 1.5f, index / 3 * 1.5f, 0)).AddComponent<Wanderer2D>())];
        var fed = new HashSet<Wanderer>();
        foreach (Wanderer2D chicken in chickens)
        {
            if (haveColliders)
                chicken.gameObject.AddComponent<CircleCollider2D>();
            chicken.settings.wait = new FloatRange(90, 90);
            chicken.GoTo(new Vector3(13, 6, 0));
            chicken.Changed += each => _ = each.Cause == WanderCause.Arrived && fed.Add(each);
        }
        for (int frame = 0; frame < 600 && fed.Count < chickens.Length; frame++, Run(1))
            Assert.That(chickens.Min(one => chickens.Where(other => other != one).Min(other => Vector3.Distance(one.transform.position, other.transform.position))), Is.GreaterThan(0.99));
        Assert.That(fed.Select(each => Vector3.Distance(each.transform.position, new Vector3(13, 6, 0))), Has.Exactly(12).LessThan(4.5));
    }

    [Test]
    public void DeerCountryHasFlatMemoryAndKeepsItsDeadAcrossASave()
    {
        PlantedKind deer = Kind("deer", 2);
        (deer.source, deer.chunkSize) = (ChunkSource.Endless, 128);
        PlantRules rules = deer.kind.rules;
        (rules.capPerChunk, rules.group, rules.respawn) = (1, new IntRange(3, 6), new FloatRange(600, 600));
        rules.wander = new WanderSettings { leash = 30, fleeWithin = 6 };
        ChunkPlanter planter = Planter(deer);
        Transform player = Empty("Player").transform;
        (planter.ground.mode, planter.viewDistance, planter.frameBudget, planter.viewers, planter.players) = (GroundMode.FlatXY, 100, 0, [player], [player]);
        Run(50);
        WorldEvent[] herd = [.. planter.Standing];
        Assert.That(herd.Select(each => (each.Placement.Layer, each.Instance.GetComponent<Wanderer2D>().LastReason != WanderCause.Failed)), Has.Exactly(herd.Length).EqualTo(("deer", true)));
        Assert.That(herd.Select(each => each.Instance.GetComponent<Wanderer>().Home).Distinct().Count(), Is.EqualTo(4));
        Assert.That(herd.Count(each => each.Instance.transform.position != each.Placement.Position), Is.GreaterThan(herd.Length / 2));

        player.position = herd[2].Instance.transform.position + Vector3.right;
        Run(7);
        Assert.That(herd[2].Instance.GetComponent<Wanderer>().Cause, Is.EqualTo(WanderCause.Fleeing));
        herd[0].Instance.GetComponent<Wanderer>().Pause();
        planter.Harvest(herd[0].Placement.Id);
        GameObject pet = planter.Tame(herd[1].Placement.Id);
        string save = planter.Save();

        var sizes = new List<(int Objects, int Handles)>();
        for (int metres = 0; metres <= 10_000; metres += 20, Run(1))
        {
            player.position = new Vector3(metres, 0, 0);
            sizes.Add((Resources.FindObjectsOfTypeAll<Wanderer>().Length, ScriptRuntime.Session.Bridge.Objects.Count));
        }
        Assert.That(sizes[^1].Objects - sizes[100].Objects, Is.LessThan(12));
        Assert.That(Resources.FindObjectsOfTypeAll<Wanderer>().Where(each => each.IsPaused), Is.Empty);
        Assert.That(sizes.Max(each => each.Handles), Is.InRange(12, 60));

        player.position = Vector3.zero;
        planter.Load(save);
        Run(3);
        Assert.That((pet.activeInHierarchy, planter.Standing.Count(), planter.Standing.Any(each => each.Instance == pet)), Is.EqualTo((true, herd.Length - 2, false)));
        planter.Advance(600);
        Run(3);
        Assert.That(herd[..2].Select(each => planter.InstanceOf(each.Placement.Id) != null), Is.EqualTo((bool[])[true, false]));
    }

    void Wall(float west, float south, float east, float north) =>
        Empty("Wall", new Vector3(west + east, south + north, 0) / 2).AddComponent<BoxCollider2D>().size = new Vector2(east - west, north - south);

    Wanderer AgentOn(Ground ground)
    {
        at = ground is Ground.Plane or Ground.AstarXY ? (x, y) => new Vector3(x, y, 0) : (x, z) => new Vector3(x, 0, z);
        if (ground == Ground.NavMesh)
        {
            Box(new Vector3(8, -0.5f, 8), new Vector3(16, 1, 16));
            Box(new Vector3(6.5f, 1, 10), new Vector3(1, 2, 12));
            Empty("Patch").AddComponent<NavMeshPatch>();
            return Empty("Agent", at(3, 11)).AddComponent<NavMeshWanderer>();
        }
        if (ground == Ground.Plane)
        {
            Wall(6, 4, 7, 40);
            Wall(50, 50, 70, 70);
            return Empty("Agent", at(3, 11)).AddComponent<Wanderer2D>();
        }
        ((dynamic)Graph("53")).Scan(Enumerable.Range(0, 16).Select(row => row < 4 ? "................" : "......#.........").ToArray(), 0, ground == Ground.Astar ? "grid" : "grid XY");
        return AstarAgent("53", at(3, 11));
    }
}
