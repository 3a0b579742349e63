using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class FloatingOrigin : DrawingTest
{
    public enum Way { OwnObjectsThenCall, EveryRootThenCall, EveryRootWithAnchor }

    static void Shift(Way way, Vector3 by, params Component[] own)
    {
        foreach (Transform root in way == Way.OwnObjectsThenCall ? own.Select(each => each.transform) : SceneManager.GetActiveScene().GetRootGameObjects().Select(each => each.transform))
            root.position -= by;
        if (way != Way.EveryRootWithAnchor)
            WorldOrigin.Shift(by);
    }

    static float GapBetween(IEnumerable<Vector3> points, IEnumerable<Vector3> others) => points.Max(point => others.Min(other => Vector3.Distance(point, other)));

    /// <summary>What stands at each kilometre, by id and absolute place.</summary>
    List<string> Walk(int kilometres, Way? way)
    {
        BoxCollider floor = Box(new Vector3(25_000, 2, 0), new Vector3(52_000, 2, 2000));
        Transform player = Empty("Player").transform;
        PlantedKind trees = Kind("tree");
        WithLevels(trees.kind.rules.variants[0].prefab);
        (trees.source, trees.kind.rules.drawInstanced, trees.kind.rules.realDistance) = (ChunkSource.Endless, true, 20);
        ChunkPlanter planter = Planter(trees);
        (planter.viewers, planter.viewDistance, planter.followsGameTime) = ([player], 30, false);
        if (way == Way.EveryRootWithAnchor)
            floor.gameObject.AddComponent<OriginAnchor>();
        var seen = new List<string>();
        for (int step = 0; step < 2 * kilometres; step++)
        {
            player.position += new Vector3(500, 0, 0);
            Run(1);
            if (way is Way used && step % 2 == 1)
                Shift(used, new Vector3(1000, 1, -2), floor, player);
            Vector3[] shown = [.. Drawn().Select(each => each.Matrix.Origin), .. ItemsOf(planter).Select(item => item.transform.position)];
            Assert.That((shown.Length, ItemsOf(planter).Length > 0), Is.EqualTo((planter.Standing.Count(), true)));
            Assert.That(GapBetween(planter.Standing.Select(each => WorldOrigin.ToScene(each.Placement.Position)), shown), Is.LessThan(0.01f));
            seen.AddRange(planter.Standing.Select(each => $"{each.Placement.Id} {each.Placement.Position}").Order());
            planter.Harvest(ItemsOf(planter).MinBy(item => item.Placement.Id).gameObject);
        }
        Assert.That(Math.Abs(ItemsOf(planter)[0].transform.localPosition.x), way == null ? Is.GreaterThan(1000) : Is.LessThan(100));
        seen.Add(planter.Save());
        Engine.ExitPlayMode();
        return seen;
    }

    [Test]
    public void AWorldTakesATransformAfterAShift()
    {
        Transform floor = Floor().transform, player = Empty("Player", new Vector3(40, 0, 40)).transform;
        ChunkPlanter planter = Planter(Kind("tree"));
        Run(2);
        string nearest = planter.Nearest(player.position).Value.Placement.Id;
        Shift(Way.OwnObjectsThenCall, new Vector3(1000, 0, 30), floor, player);
        Assert.That((planter.Nearest(player)?.Placement.Id, planter.Nearest(player.gameObject, within: 20)?.Placement.Id), Is.EqualTo((nearest, nearest)));
        string planted = planter.Plant("tree", player, growSeconds: 0);
        Assert.That((planter.InstanceOf(planted).transform.position, planter.Explain(player)[0].message.Contains("0 m", StringComparison.Ordinal)), Is.EqualTo((player.position, true)));
    }

    [Test]
    public void TheOffsetEndsWithTheLastSceneThatItShifted()
    {
        Run(1);
        Scene extra = SceneManager.CreateScene("Extra");
        WorldOrigin.Shift(new Vector3(1000, 0, 0));
        SceneManager.UnloadSceneAsync(extra);
        Run(2);
        Assert.That(WorldOrigin.Offset.X, Is.EqualTo(1000));
        Engine.LoadEmptyScene();
        Assert.That(WorldOrigin.Offset, Is.EqualTo((0.0, 0.0, 0.0)));
    }

    [Test]
    public void ADungeonAndItsMeshFollowAShift([Values] Way way)
    {
        var generator = (DungeonGenerator)Make(Feature.Dungeon);
        (generator.output.buildNavMesh, generator.stepsPerSecond) = (true, 0);
        if (way == Way.EveryRootWithAnchor)
            Empty("Anchor").AddComponent<OriginAnchor>();
        Run(1);
        RunUntil(() => generator.Dungeon != null);
        Vector3 lost = new(500, 3, -70), due = generator.RoomCentre(generator.Dungeon.start) - lost;
        Shift(way, lost);
        Run(2);
        Assert.That((generator.RoomCentre(generator.Dungeon.start), generator.RoomAt(due)), Is.EqualTo((due, generator.Dungeon.start)));
        Assert.That(Vector3.Distance(generator.GetComponentsInChildren<DungeonPiece>().Concat(All<DungeonPiece>()).First().transform.position, due), Is.LessThan(10));
        Assert.That(UnityEngine.AI.NavMesh.SamplePosition(due, out _, 0.5f, -1), Is.True);
    }

    [TestCase(Way.OwnObjectsThenCall, 50)]
    [TestCase(Way.EveryRootThenCall, 4)]
    [TestCase(Way.EveryRootWithAnchor, 4)]
    public void AWalkWithAShiftEveryKilometreShowsAndSavesTheSameAsOneWithNone(Way way, int kilometres) =>
        Assert.That(Walk(kilometres, way), Is.EqualTo(Walk(kilometres, null)));

    [Test]
    public void AWandererIsMovedOnceAndWalksOnToTheSamePlace([Values(Feature.Wanderer2D, Feature.NavMeshWanderer, Feature.AirWanderer)] Feature feature, [Values] Way way)
    {
        Run(0);
        BoxCollider floor = Floor();
        var creature = (Wanderer)Make(feature);
        if (way == Way.EveryRootWithAnchor)
            floor.gameObject.AddComponent<OriginAnchor>();
        Run(2);
        Vector3 home = creature.Home, goal = home + new Vector3(9, 0, 0), by = new(1000, 300, -2000);
        Assert.That(creature.Redirect(goal), Is.True);
        Run(5);
        Shift(way, by, floor);
        RunUntil(() => creature.State != WanderState.Walking);
        Assert.That(creature.Cause, Is.EqualTo(WanderCause.Arrived));
        Assert.That(Vector3.Distance(creature.transform.position, goal - by), Is.LessThan(0.5f));
        Run(300);
        Assert.That(Vector3.Distance(creature.Home, home - by), Is.LessThan(0.01f));
        Assert.That(Vector3.Distance(creature.Target, goal - by), Is.InRange(0.1f, 30));
    }

    [Test]
    public void AMountThatTheGameHasRiddenFarAndShiftedIsNotMovedAgain()
    {
        Wanderer horse = Empty("Horse").AddComponent<Wanderer2D>();
        Run(2);
        horse.Pause();
        horse.transform.position = Vector3.right * 1000;
        Run(1);
        horse.transform.position = Vector3.zero;
        WorldOrigin.Shift(Vector3.right * 1000);
        Assert.That(horse.transform.position, Is.EqualTo(Vector3.zero));
    }

    [Test]
    public void ADungeonsAreasAreAbsoluteAndItsPointsAreTheScenes()
    {
        Run(0);
        WorldOrigin.Shift(Vector3.right * 1000);
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        (generator.settings.count, generator.settings.separation) = (3, Separation.Solver);
        Room room = generator.GenerateNow().rooms[0];
        Vector3 centre = generator.RoomCentre(0) + Vector3.right * 1000 - new Vector3(room.width, 0, room.height) * (generator.output.tileSize / 2);
        Assert.That(JsonUtility.ToJson(generator.RoomArea(0)), Is.EqualTo(JsonUtility.ToJson(Shape.Rectangle(centre.x, centre.z, room.width * 2, room.height * 2))));
    }

    [Test]
    public void AnAnchorTakesOverAgainWhenALaterOneHasGone()
    {
        Run(0);
        Transform first = Empty("Terrain").AddComponent<OriginAnchor>().transform;
        Empty("Tile").AddComponent<OriginAnchor>().enabled = false;
        first.position = Vector3.right * -500;
        Run(1);
        Assert.That(WorldOrigin.Offset.X, Is.EqualTo(500));
    }

    [Test]
    public void ABadShiftIsRefusedAndANewPlayStartsWithNone()
    {
        Run(1);
        WorldOrigin.Shift(Vector3.one);
        Assert.That(() => WorldOrigin.Shift(Vector3.one * float.NaN), Throws.TypeOf<WildseedException>().With.Message.Contains("NaN"));
        Assert.That(WorldOrigin.Offset, Is.EqualTo((1.0, 1.0, 1.0)));
        Engine.ExitPlayMode();
        Assert.That(WorldOrigin.Offset, Is.EqualTo((0.0, 0.0, 0.0)));
    }

    [Test]
    public void AnAnchorMeasuresFromWhereItStandsInEachPlay()
    {
        Transform anchor = Empty("Anchor").AddComponent<OriginAnchor>().transform;
        for (int play = 0; play < 2; play++)
        {
            Engine.EnterPlayMode(reloadScene: false);
            Run(1);
            Assert.That(WorldOrigin.Offset, Is.EqualTo((0.0, 0.0, 0.0)));
            anchor.position -= Vector3.right * 500;
            Run(1);
            Assert.That(WorldOrigin.Offset, Is.EqualTo((500.0, 0.0, 0.0)));
            Engine.ExitPlayMode();
        }
    }

    [Test]
    public void AFarAgentSleepsWithNoScriptCallAndWakesWhenAViewerNears()
    {
        Run(0);
        Transform camera = MainCamera(new Vector3(500, 0, 0)).transform;
        Wanderer[] both = [(Wanderer)Make(Feature.Wanderer2D), (Wanderer)Make(Feature.Wanderer2D)];
        Array.ForEach(both, each => each.sleepDistance = 50);
        RunUntil(() => both.All(each => each.Cause == WanderCause.Asleep));
        both[1].Pause();
        long calls = ScriptRuntime.Session.CallCount;
        Run(100);
        Assert.That(ScriptRuntime.Session.CallCount, Is.EqualTo(calls));
        camera.position = default;
        RunUntil(() => both[0].State == WanderState.Walking);
        Run(10);
        Assert.That(both[1].State, Is.EqualTo(WanderState.Paused));
    }
}
