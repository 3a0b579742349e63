using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using UnityEngine.Tilemaps;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Plays the three games by their buttons.</summary>
public sealed class GamesEndToEnd : GameTest
{
    [Test]
    public void TwoPlayersChopSaveScareDeerAndTravelPastAShift()
    {
        Open("coop-valley");
        Start();
        Assert.That(((string[])["milestone", "campfire", "tent", "oak", "pine", "deer"]).Where(layer => Things(layer).Length == 0), Is.Empty);
        Assert.That(Things("pine").Min(each => each.Placement.Position.y), Is.GreaterThan(7));
        Assert.That(Things("oak").Max(each => each.Placement.Position.y), Is.LessThan(10));
        float Away(WorldEvent thing) => Vector3.Distance(WorldOrigin.ToScene(thing.Placement.Position), Named("hero").position);
        ILookup<bool, WorldEvent> isReal = Things("oak").ToLookup(each => All<LivingWorld>().Single().InstanceOf(each.Placement.Id) != null);
        Assert.That((isReal[true].Max(Away) < 24, isReal[false].Min(Away) > 19), Is.EqualTo((true, true)));

        int blows = 0;
        All<LivingWorld>().Single().Updated += _ => blows++;
        PlayUntil("Chop", 60, () => Number("Wood") >= 2 && Number("friend's") >= 1);
        Press("Save");
        Play(2);
        Press("Save");
        int[] Wood() => [Number("Wood"), Number("friend's"), Things("oak").Count(each => each.Stage == "stump")];
        int[] saved = Wood();
        Assert.That((saved[2], blows >= 2 * saved[2]), Is.EqualTo((saved[0] + saved[1], true)));
        PlayUntil("Chop", 30, () => Number("Wood") > saved[0]);
        PressAndLook("Load");
        Assert.That(Wood(), Is.EqualTo(saved));

        PlayUntil("Hunt", 30, () => All<Wanderer>().Any(each => each.Cause == WanderCause.Fleeing));
        PlayUntil("Travel", 90, () => Number("east") > 150);
        Play(1);
        Assert.That((WorldOrigin.Offset.X > 80, Named("hero").position.magnitude < 110, All<TerrainCollider>().Length), Is.EqualTo((true, true, 81)));
        Assert.That(Vector3.Distance(Named("hero").position, Named("friend").position), Is.LessThan(20));
        int friends = Number("friend's");
        PlayUntil("Chop", 60, () => Number("friend's") > friends);

        (friends, All<ScriptEntry>().Single().enabled) = (Number("friend's"), false);
        All<ScriptEntry>().Single().enabled = true;
        Play(1, () => Array.ForEach(All<LivingWorld>(), world => world.frameBudget = 0));
        Assert.That((Number("friend's"), Things("oak").Any(each => each.Stage == "stump")), Is.EqualTo((friends, true)));

        // A recompile in play disables it, and then forgets its tiles.
        All<MonoBehaviour>().Single(each => each.GetType().Name == "ValleyLand").enabled = false;
        Engine.Frame();
        Assert.That(All<TerrainCollider>(), Is.Empty);
    }

    [Test]
    public void TheHeroFindsTheSecretAndTheKeyAndGoesDownTheStairs()
    {
        Open("roguelite");
        Start();
        DungeonGenerator first = All<DungeonGenerator>().Single();
        int[] Depths(string layer) => [.. Things(layer).Select(each => first.Dungeon.rooms[first.RoomAt(each.Placement.Position)].depth)];
        Assert.That((Depths("rat").Min(), Depths("rat").Max(), Depths("ogre").Min(), Things("coin").Length), Is.EqualTo((1, 4, 5, 12)));
        Assert.That(first.Dungeon.rooms.Count(room => room.floor.Length > 0), Is.GreaterThan(3));
        Press("Search");
        Assert.That(Shown.Status, Does.EndWith("Nothing is hidden here."));
        foreach ((string order, string news) in ((string, string)[])[("Treasure", "hollow"), ("Search", "secret room"), ("Stairs", "no way"), ("Key", "is open")])
            PlayUntil(order, 60, () => Shown.Status.Contains(news, StringComparison.Ordinal));
        Assert.That((Number("coins"), Number("slain") > 2), Is.EqualTo((8, true)));

        Vector3 stairs = first.Markers("exit").Single();
        PlayUntil("Stairs", 60, () => Number("Floor") == 2);
        Play(1);
        DungeonGenerator second = All<DungeonGenerator>().Single();
        Assert.That((second.RoomAt(stairs), second.RoomAt(Named("hero").position), Things("coin").Length), Is.EqualTo((second.Dungeon.start, second.Dungeon.start, 24)));
        Assert.That(All<Tilemap>().Sum(map => map.GetTilesBlock(map.cellBounds).Count(tile => tile != null)), Is.EqualTo(string.Concat(second.Dungeon.tiles).Count(tile => tile != ' ')));

        (int coins, int left) = (Number("coins"), Things("coin").Length);
        ScriptRuntime.Shutdown();
        Play(1);
        Assert.That((Number("Floor"), Number("coins"), Things("coin").Length, All<DungeonGenerator>().Single().Dungeon.seed), Is.EqualTo((2, coins, left, 12)));
    }

    [Test]
    public void TheFarmHasWeedsAtDawnTwoSeasonsAndChickensThatGoRoundTheFence()
    {
        Open("farm");
        Start();
        Wanderer2D[] chickens = All<Wanderer2D>();
        var crossings = new List<float>();
        void Watch() => crossings.AddRange(chickens.Select(each => each.transform.position).Where(at => Math.Abs(at.x + 5) < 0.3).Select(at => at.y));
        float Farthest(float x, float y) => chickens.Max(each => Vector3.Distance(each.transform.position, new Vector3(x, y, 0)));
        PressAndLook("Sow", "Reap");
        Assert.That((Number("weeds"), Number("basket"), Things("turnip").Count(each => each.Stage == "sprout"), Things("fence").Length), Is.EqualTo((6, 0, 16, 13)));
        Play(13, Watch);
        Assert.That(Farthest(-1, 4), Is.LessThan(4));
        Play(24, Watch);
        Assert.That((Shown.Status[..7], Farthest(-10.5f, 4) < 2.5, chickens.All(each => each.State == WanderState.Paused)), Is.EqualTo(("Night 1", true, true)));
        Assert.That(crossings, Is.Not.Empty.And.All.LessThan(-4));

        PressAndLook("Weed");
        Assert.That(Number("weeds"), Is.Zero);
        Play(3);
        Vector3[] taken = [.. Things("weed").Concat(Things("turnip")).Select(each => each.Placement.Position)];
        Assert.That(Number("weeds"), Is.InRange(3, 6));
        Assert.That(taken, Is.Unique.And.All.Matches<Vector3>(at => at.x % 1 == 0.5f && Math.Abs(at.y % 1) == 0.5f));
        Press("Reap");
        Press("Sow");
        Press("Sleep");
        Press("Sow");
        Play(1);
        Assert.That((Number("basket"), Things("turnip").Length, Things("pumpkin").Length, Things("mushroom").Length), Is.EqualTo((16, 0, 16, 4)));
        Assert.That(Shown.Status, Does.StartWith("Day 3, autumn"));

        ScriptRuntime.Shutdown();
        Play(1);
        Assert.That((Shown.Status[..13], Number("basket"), Things("pumpkin").Length, All<Wanderer>().Length), Is.EqualTo(("Day 3, autumn", 16, 16, 4)));
    }

    [Test]
    public void AGameWhoseScriptCannotStartSaysSoOnce()
    {
        Engine.EnterPlayMode();
        Empty("Game").AddComponent<GameWithNoScript>();
        LogAssert.Expect(LogType.Error, new("nobody"));
        for (int frame = 0; frame < 900; frame++)
            Engine.Frame();
        Assert.That((All<ScriptEntry>().Single().HasStarted, LogAssert.Logs.Count), Is.EqualTo((false, 1)));
    }

    public sealed class GameWithNoScript : Samples.ScriptedSample
    {
        void Start() => Run("nobody");
    }
}
