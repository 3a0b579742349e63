using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.TestTools;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Agents know of what worlds place and dungeons lock.</summary>
public sealed class Navigation : DrawingTest
{
    public enum Form { Real, Instanced, InstancedAndNeverReal }

    static readonly Vector3 West = new(42, 0, 50), Trunk = new(50, 0, 50), East = new(58, 0, 50);

    static Wanderer Obedient(Wanderer agent)
    {
        (agent.settings.leash, agent.settings.range, agent.settings.wait) = (5000, 0.1f, new FloatRange(9000, 9000));
        return agent;
    }

    /// <summary>Where it stood in each frame of an errand that must end with a cause.</summary>
    static List<Vector3> Send(Wanderer agent, Vector3 goal, WanderCause end = WanderCause.Arrived)
    {
        List<Vector3> track = [];
        agent.GoTo(goal, 5);
        for (int frame = 0; frame < 900 && agent.Cause is WanderCause.Sent || frame == 0; frame++)
        {
            Run(1);
            track.Add(agent.transform.position);
        }
        Assert.That(agent.Cause, Is.EqualTo(end));
        return track;
    }

    static float GapTo(Vector3 point, List<Vector3> track) => track.Min(at => Vector3.Distance(at, point));

    static bool IsOnMesh(Vector3 point) => NavMesh.SamplePosition(point, out _, 0.4f, NavMesh.AllAreas);

    [Test]
    public void AnAgentGoesRoundAPlantedTreeAndThroughItsPlaceOnceItIsFelled([Values] Form form)
    {
        Floor();
        ChunkPlanter planter = Orchard(form);
        Run(2);
        string tree = planter.Plant("tree", Trunk, scale: 2, growSeconds: 0);
        Patch(Trunk);
        Wanderer agent = Obedient(Empty("Agent", West).AddComponent<NavMeshWanderer>());
        Run(6);
        Assert.That(GapTo(Trunk, Send(agent, East)), Is.InRange(1.3f, 2.5f));
        planter.Harvest(tree);
        Run(1);
        Assert.That(GapTo(Trunk, Send(agent, West)), Is.LessThan(0.5f));
    }

    [Test]
    public void AScriptsAgentGoesRoundItsTreeAndFindsItAfterAShift()
    {
        Install("tests/unity/scripts/woodcutter.ts");
        Transform floor = Floor(60).transform, hero = Empty("hero", West).transform;
        ScriptEntry entry = Entry("woodcutter", Prefab("tree"), hero.gameObject, Empty("spot", Trunk));
        Run(8);
        Wanderer agent = hero.GetComponent<Wanderer>();
        Assert.That(GapTo(Trunk, Send(agent, East)), Is.InRange(1.3f, 2.5f));
        var lost = new Vector3(1000, 0, -300);
        (floor.position, hero.position) = (floor.position - lost, hero.position - lost);
        WorldOrigin.Shift(lost);
        Run(2);
        Assert.That(GapTo(Trunk - lost, Send(agent, West - lost)), Is.InRange(1.3f, 2.5f));
        Assert.That(Ask(entry, "go"), Is.EqualTo("occupied"));
        Run(60);
        Assert.That((agent.Cause, Ask(entry, "fell")), Is.EqualTo((WanderCause.Arrived, "felled")));
        Send(agent, East - lost);
        Assert.That(GapTo(Trunk - lost, Send(agent, West - lost)), Is.LessThan(0.5f));
    }

    [Test]
    public void ATreeThatAppearsAheadOfAWalkerIsPassedAndOneFarFromAllAgentsCarvesNothing()
    {
        Floor();
        ChunkPlanter planter = Orchard(Form.Real);
        Patch(Trunk, 130);
        Wanderer agent = Obedient(Empty("Agent", new Vector3(2, 0, 2)).AddComponent<NavMeshWanderer>());
        Run(2);
        Vector3 near = new(12, 0, 2), far = new(95, 0, 95);
        planter.Plant("tree", far, growSeconds: 0);
        agent.GoTo(new Vector3(20, 0, 2), 5);
        Run(4);
        planter.Plant("tree", near, growSeconds: 0);
        List<Vector3> track = [.. Enumerable.Range(0, 60).Select(_ => { Run(1); return agent.transform.position; })];
        Assert.That((GapTo(near, track) > 0.8f, agent.Cause, IsOnMesh(far)), Is.EqualTo((true, WanderCause.Arrived, true)));
        planter.players.Add(Empty("Player", far + Vector3.right * 5).transform);
        Run(6);
        Assert.That(IsOnMesh(far), Is.False);
        UnityEngine.Object.Destroy(planter.gameObject);
        Run(3);
        Assert.That((IsOnMesh(near), IsOnMesh(far)), Is.EqualTo((true, true)));
    }

    [Test]
    public void WhatIsLowOrATriggerOrHasADisabledObstacleIsWalkedThrough([Values("low", "trigger", "disabled")] string what)
    {
        Floor();
        ChunkPlanter planter = Orchard(Form.Real);
        BoxCollider solid = planter.kinds[0].kind.rules.variants[0].prefab.GetComponent<BoxCollider>();
        (solid.isTrigger, solid.size) = (what == "trigger", new Vector3(2, what == "low" ? 0.4f : 4, 2));
        if (what == "disabled")
        {
            NavMeshObstacle own = solid.gameObject.AddComponent<NavMeshObstacle>();
            (own.shape, own.size, own.enabled) = (NavMeshObstacleShape.Box, solid.size, false);
        }
        Patch(Trunk);
        Wanderer agent = Obedient(Empty("Agent", West).AddComponent<NavMeshWanderer>());
        Run(2);
        planter.Plant("tree", Trunk, growSeconds: 0);
        Run(6);
        Assert.That(GapTo(Trunk, Send(agent, East)), Is.LessThan(0.5f));
    }

    [Test]
    public void A2DAgentFarFromEveryoneGoesRoundAnInstancedTree()
    {
        ChunkPlanter planter = Orchard(Form.Instanced);
        GameObject prefab = WithLevels(Empty("tree", new Vector3(-9000, 0, 0)));
        prefab.AddComponent<BoxCollider2D>().size = new Vector2(2, 2);
        (planter.ground.mode, planter.kinds[0].kind.rules.variants[0].prefab) = (GroundMode.FlatXY, prefab);
        planter.realAround.Add(Empty("Player", new Vector3(900, 0, 0)).transform);
        Wanderer agent = Obedient(Empty("Agent", new Vector3(42, 50, 0)).AddComponent<Wanderer2D>());
        Run(2);
        planter.Plant("tree", new Vector3(50, 50, 0), growSeconds: 0);
        Run(6);
        Assert.That(GapTo(new Vector3(50, 50, 0), Send(agent, new Vector3(58, 50, 0))), Is.InRange(1.4f, 2.5f));
    }

    [Test]
    public void AnAstarGraphHearsOfATreeAsItComesAndGoes()
    {
        Floor();
        Obedient((Wanderer)Make(Feature.AstarWanderer));
        List<Bounds> updates = ((dynamic)All<MonoBehaviour>().Single(each => each.GetType().Name == "AstarPath")).Updated;
        ChunkPlanter planter = Orchard(Form.Instanced);
        Run(2);
        string tree = planter.Plant("tree", new Vector3(12, 0, 12), growSeconds: 0);
        Run(6);
        Assert.That((updates.Single().center, planter.InstanceOf(tree) != null), Is.EqualTo((new Vector3(12, 0, 12), true)));
        planter.Harvest(tree);
        Run(6);
        Assert.That(updates, Has.Count.EqualTo(2));
    }

    [Test]
    public void AnInstancedPrefabIsRealNearAPlayerByDefaultIfItHasACollider([Values] bool hasCollider)
    {
        ResourceSpawner forest = Forest(1500, 0);
        if (!hasCollider)
            UnityEngine.Object.DestroyImmediate(forest.asset.settings.layers[0].variants[0].prefab.GetComponent<Collider>());
        forest.players.Add(Empty("Player", new Vector3(150, 0, 150)).transform);
        Run(2);
        Assert.That(ItemsOf(forest).Select(item => Vector3.Distance(item.transform.position, new Vector3(150, 0, 150))).DefaultIfEmpty().Max(), hasCollider ? Is.InRange(27, 34) : Is.Zero);
    }

    [Test]
    public void AMeshFollowsItsViewerOverStreamedGroundWithNoBuildInAFrame()
    {
        // A patch looks again by real time.
        Engine.FrameSeconds = () => Time.captureDeltaTime;
        Box(new Vector3(0, -0.5f, 0), new Vector3(20, 1, 20));
        Transform viewer = Empty("Viewer").transform;
        Run(1);
        Patch(default, 80, viewer);
        int built = NavMeshBuilder.BuiltAtOnce;
        Assert.That(IsOnMesh(default), Is.True);
        for (int tile = 1; tile <= 6; tile++)
        {
            Box(new Vector3(20 * tile, -0.5f, 0), new Vector3(20, 1, 20));
            Run(20);
            viewer.position = new Vector3(20 * tile, 0, 0);
            Assert.That(IsOnMesh(viewer.position), Is.True);
        }
        Assert.That((IsOnMesh(default), NavMeshBuilder.BuiltAtOnce), Is.EqualTo((false, built)));
    }

    [Test]
    public void WildlifeWithNoMeshWaitsSaysSoOnceAndStartsWhenThereIsOne()
    {
        Floor();
        PlantedKind deer = Kind("deer");
        (deer.kind.rules.capPerChunk, deer.kind.rules.wander) = (1, new WanderSettings { wait = new FloatRange(0, 1) });
        ChunkPlanter planter = Planter(deer);
        LogAssert.Expect(LogType.Warning, new("wait for a NavMesh. Add a NavMesh Patch"));
        Run(200);
        Assert.That(LogAssert.Logs, Has.Count.EqualTo(1));
        Patch(Trunk, 130);
        Run(150);
        Assert.That(planter.Standing.Count(each => each.Instance.transform.position != each.Placement.Position), Is.EqualTo(16));
    }

    [Test]
    public void ALockedDoorStopsAnAgentUntilItIsUnlocked([Values] bool hasPrefab)
    {
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        (generator.settings.count, generator.settings.seed, generator.settings.locks) = (6, new Optional<int>(7, true), 1);
        (generator.output.buildNavMesh, generator.generateOnStart, generator.output.lockedDoor) = (true, false, hasPrefab ? Prefab("gate") : null);
        Run(1);
        Dungeon dungeon = generator.GenerateNow();
        Wanderer agent = Obedient(Empty("Agent", generator.RoomCentre(dungeon.start)).AddComponent<NavMeshWanderer>());
        Run(3);
        Send(agent, generator.RoomCentre(dungeon.exit), WanderCause.Unreachable);
        generator.Unlock(0);
        Assert.That(GapTo(generator.RoomCentre(dungeon.exit), Send(agent, generator.RoomCentre(dungeon.exit))), Is.LessThan(1));
    }

    [Test]
    public void In2DALockedDoorHasAColliderUntilItIsUnlocked()
    {
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        (generator.settings.count, generator.settings.seed, generator.settings.locks) = (6, new Optional<int>(7, true), 1);
        (generator.output.plane, generator.generateOnStart) = (DungeonPlane.XY, false);
        Run(1);
        Door door = generator.GenerateNow().doors.First(each => each.key == 0);
        int CountColliders()
        {
            Run(1);
            return Physics2D.defaultPhysicsScene.OverlapCircle(generator.TileCentre(door.x, door.y), 0.1f, default, new List<Collider2D>());
        }

        Assert.That(CountColliders(), Is.EqualTo(1));
        generator.Unlock(0);
        Assert.That(CountColliders(), Is.Zero);
    }

    [Test]
    public void APatchLeavesNoHoleWhereAPlacedThingStoodAsItWasBuilt()
    {
        Floor();
        ChunkPlanter planter = Orchard(Form.Real);
        planter.kinds[0].kind.rules.variants[0].prefab.GetComponent<BoxCollider>().size = new Vector3(10, 2, 10);
        Run(2);
        string rock = planter.Plant("tree", Trunk, growSeconds: 0);
        Patch(Trunk);
        planter.Harvest(rock);
        Run(3);
        Assert.That(IsOnMesh(Trunk), Is.True);
    }

    [Test]
    public void ViewersThatAreNearEachOtherShareOneMesh()
    {
        for (int tile = -2; tile <= 5; tile++)
            Box(new Vector3(20 * tile, -0.5f, 0), new Vector3(20, 1, 20));
        Run(1);
        Patch(default, 80, Empty("First").transform, Empty("Second", new Vector3(60, 0, 0)).transform);
        var path = new NavMeshPath();
        Assert.That((NavMesh.CalculatePath(default, new Vector3(60, 0, 0), NavMesh.AllAreas, path), path.status), Is.EqualTo((true, NavMeshPathStatus.PathComplete)));
    }

    ChunkPlanter Orchard(Form form)
    {
        PlantedKind trees = Kind("tree");
        PlantRules rules = trees.kind.rules;
        WithLevels(rules.variants[0].prefab);
        (rules.perChunk, rules.drawInstanced, rules.realDistance) = (new IntRange(0, 0), form != Form.Real, form == Form.InstancedAndNeverReal ? -1 : 0);
        return Planter(trees);
    }

    void Patch(Vector3 at, float side = 130, params Transform[] viewers)
    {
        GameObject owner = Empty("NavMesh", at);
        owner.SetActive(false);
        NavMeshPatch patch = owner.AddComponent<NavMeshPatch>();
        (patch.size, patch.viewers) = (Vector3.one * side, [.. viewers]);
        owner.SetActive(true);
    }
}
