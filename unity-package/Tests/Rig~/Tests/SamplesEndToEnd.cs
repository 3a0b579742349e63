using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.Samples;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Opens each sample's scene from the copy that the package ships, and plays it.</summary>
public sealed class SamplesEndToEnd : SampleTest
{
    static IEnumerable<string> SerializedFiles() =>
        Directory.EnumerateFiles(Root, "*", SearchOption.AllDirectories).Where(file => Path.GetExtension(file) is ".unity" or ".prefab" or ".asset").Select(file => Path.GetRelativePath(Root, file));

    [TestCaseSource(nameof(SerializedFiles))]
    public void EveryGuidAndFieldResolves(string file)
    {
        string path = Path.Combine(Root, file);
        Assert.That(new SampleFiles(Path.GetDirectoryName(path)).Open(path), Is.Not.Empty);
    }

    [TestCase("  relief:", "  height:", "no serialized field height")]
    [TestCase(@"guid: \w{4}", "guid: 0000", "No file has the GUID")]
    public void AWrongFieldOrGuidIsCaught(string pattern, string replacement, string message)
    {
        string folder = Path.Combine(Root, "chunk-planting");
        string path = Write("Broken.unity", Regex.Replace(File.ReadAllText(Directory.GetFiles(folder, "*.unity").Single()), pattern, replacement));
        Assert.That(Assert.Throws<InvalidDataException>(() => new SampleFiles(folder).Open(path)).Message, Does.Contain(message));
    }

    [Test]
    public void ResourcesAreHarvestedAndRespawn([Values] bool isBaked)
    {
        Open("baked-resources");
        ResourceSpawner spawner = All<ResourceSpawner>().Single();
        if (isBaked)
            User.Inspects(spawner, "Bake");
        Assert.That((spawner.asset.Baked.CountOf("ore"), spawner.asset.Baked.CountOf("bush")), Is.EqualTo(isBaked ? (40, 60) : (0, 0)));
        Play(60);
        Assert.That((Number("Harvested") > 30, Number("respawned") > 15, Shown.Status.Contains("Not baked")), Is.EqualTo((true, true, !isBaked)), Shown.Status);
        foreach (WorldEvent ore in spawner.Standing.Where(each => each.Placement.Layer == "ore"))
        {
            Assert.That(Physics.Raycast(ore.Placement.Position + Vector3.up * 50, Vector3.down, out RaycastHit hit) && hit.normal.z < 0, Is.True);
            Assert.That(ore.Instance.GetComponentsInChildren<Renderer>(), Has.Length.EqualTo(1));
        }
        Press("Harvest Everything");
        Assert.That(spawner.Standing.Select(each => each.Stage), Has.Exactly(100).EqualTo("Rubble"));
    }

    [Test]
    public void ThreeKindsArriveInWaves()
    {
        Open("chunk-planting");
        Play(1);
        while (!All<ChunkPlanter>().Single().IsReady)
            Engine.Frame();
        int[] Counts() => [Number("tree"), Number("rock"), Number("grass")];
        int[] first = Counts();
        Play(59);
        Assert.That(Counts().Zip(first, (now, then) => now > 3 * then && then > 0), Is.All.True, Shown.Status);
        ChunkPlanter planter = All<ChunkPlanter>().Single();
        Assert.That(ItemsOf(planter), Has.Length.EqualTo(Counts().Sum()));
        IEnumerable<Vector3> trees = planter.Standing.Where(each => each.Placement.Layer == "tree").Select(each => each.Placement.Position);
        Assert.That(trees.Min(at => Math.Abs(at.x - 50 - 12 * Math.Sin(at.z / 14))), Is.GreaterThan(3.99));
    }

    [Test]
    public void RoomsSpreadAtOnceAndAgainAtAPressAndGetTreasure()
    {
        Open("dungeon");
        Play(1);
        DungeonGenerator generator = All<DungeonGenerator>().Single();
        Assert.That(generator.IsGenerating || generator.Dungeon != null, Is.True, "It shows nothing until a button is pressed.");
        for (int round = 0; round < 2; round++)
        {
            generator.settings.seed = round;
            Press("Spread Rooms");
            int framesSpreading = 0;
            Play(30, () => framesSpreading += generator.Run?.Bodies.Count > 0 ? 1 : 0);
            Assert.That((generator.Dungeon.rooms.Length, generator.Dungeon.keys.Length, framesSpreading > 5), Is.EqualTo((16, 1, true)));
            Vector3[] chests = [.. All<ResourceSpawner>().Single().Standing.Select(each => each.Placement.Position)];
            TileRect origin = generator.Dungeon.origin;
            Assert.That(chests.Select(at => generator.Dungeon.tiles[Mathf.FloorToInt(at.z) - origin.y][Mathf.FloorToInt(at.x) - origin.x]), Has.Exactly(12).EqualTo('.'));
        }
    }

    [Test]
    public void CreaturesWanderOnANavMeshOrAGraph([Values] bool usesAstar)
    {
        Open("navmesh-wander");
        if (usesAstar)
        {
            Type Astar(string name) => System.Reflection.Assembly.Load("Astar53").GetType(name, true);
            ((dynamic)Empty("A*").AddComponent(Astar("AstarPath"))).Scan(Enumerable.Repeat(new string('.', 40), 40).ToArray());
            ((NavMeshWanderers)Shown).astarAgent = Empty("Agent").AddComponent(Astar("Pathfinding.AIPath")).gameObject;
        }
        Play(1);
        Wanderer[] creatures = All<Wanderer>();
        Bounds[] walls = usesAstar ? [] : [.. All<BoxCollider>().Select(wall => wall.bounds)];
        Assert.That((creatures.Count(each => each is AstarWanderer), creatures.Length, walls.Length), Is.EqualTo(usesAstar ? (8, 8, 0) : (0, 8, 6)));
        Play(59, () => Assert.That(creatures.Any(each => walls.Any(wall => IsOver(wall, each.transform.position))), Is.False));
        Assert.That((Number("Arrivals") > 50, creatures.Average(each => each.transform.position.z) > 24), Is.EqualTo((true, true)), Shown.Status);
        Press("Pause");
        Assert.That(creatures.Select(each => each.State), Is.All.EqualTo(WanderState.Paused));
    }

    [Test]
    public void AnimalsStayInThePenAndGiveWayToCarts()
    {
        Open("animal-pen");
        Play(1);
        Wanderer2D[] animals = All<Wanderer2D>();
        Transform cart = All<Rigidbody2D>().First(body => body.name == "Cart").transform;
        float farthest = 0;
        Play(59, () =>
        {
            farthest = Math.Max(farthest, Math.Abs(cart.position.x));
            Assert.That(animals.All(each => Math.Abs(each.transform.position.x) < 14.61f && Math.Abs(each.transform.position.y) < 9.61f), Is.True);
        });
        Assert.That((animals.Length, Number("Arrivals") > 60, Number("blocked") > 0, farthest > 9), Is.EqualTo((12, true, true, true)), Shown.Status);
    }

    [Test]
    public void ThePlanetAndThePlatformsAreAlive()
    {
        Open("any-surface");
        Play(15);
        var centre = new Vector3(-16, 0, 0);
        Vector3[] PlacesOf(string layer) => [.. All<LivingWorld>().SelectMany(world => world.Standing).Where(each => each.Placement.Layer == layer).Select(each => each.Instance.transform.position)];
        Assert.That(PlacesOf("tree").Select(at => Vector3.Distance(at, centre)), Has.Exactly(Number("Trees")).EqualTo(8).Within(0.01));
        Assert.That(PlacesOf("bird").Select(at => Vector3.Distance(at, centre)), Is.Not.Empty.And.All.InRange(10, 13.01f));
        Assert.That(PlacesOf("chest").Select(at => Math.Round(at.y, 1)), Has.Exactly(6).AnyOf(-9.5, -2.5, 4.5));
        Assert.That(PlacesOf("lamp").Select(at => Math.Round(at.y, 1)), Has.Exactly(5).AnyOf(-10.5, -3.5, 3.5));
        Assert.That(PlacesOf("crab").Select(at => Math.Round(at.y)), Has.Exactly(4).AnyOf(-9.0, -2.0, 5.0));
        Assert.That(All<Wanderer>().Select(each => each.Cause), Has.None.EqualTo(WanderCause.Nowhere));
        (int north, int all) = (PlacesOf("tree").Count(at => at.y > 0), Number("Trees"));
        Press("Fell the South Pole");
        Play(1);
        Assert.That((PlacesOf("tree").Count(at => at.y > 0), Number("Trees") < all - 4), Is.EqualTo((north, true)));
    }

    [Test]
    public void TheIslandLivesAndItsSaveLoadsInTheNextSession()
    {
        Open("survival-island");
        Play(1);
        Press("Load");
        Assert.That(Shown.Status, Does.EndWith("no save yet."));
        Play(59);
        Assert.That((int[])[Number("Wood"), Number("ore"), Number("meals")], Is.All.GreaterThan(1), Shown.Status);
        Assert.That(All<Wanderer>().Select(each => each.LastReason), Has.Exactly(3).Not.Null.And.Not.EqualTo(WanderCause.NotReady));
        Assert.That(All<DungeonGenerator>().Single().Dungeon.rooms, Has.Length.EqualTo(5));
        Press("Save");
        (string[] world, string belongings) = (Standing(), Shown.Status.Split('\n')[0]);
        Assert.That(world, Has.Some.EndsWith("stump"));

        Engine.ExitPlayMode();
        Open("survival-island");
        Play(1);
        string[] fresh = Standing();
        var island = (SurvivalIsland)Shown;
        string save = island.ReadSave();
        island.WriteSave(save.Replace("\"plants\":\"{", "\"plants\":\"[", StringComparison.Ordinal));
        Press("Load");
        Assert.That(Shown.Status, Does.Contain("damaged").And.StartWith("Wood 0"));
        Assert.That(Standing(), Is.EqualTo(fresh).And.Not.EqualTo(world));
        island.WriteSave(save);
        Press("Load");
        Assert.That(Shown.Status, Is.EqualTo($"{belongings}\nLoaded."));
        Assert.That(Standing(), Is.EqualTo(world));
        Press("Sleep");
        Play(1);
        Assert.That(Standing().Count(each => each.EndsWith("stump", StringComparison.Ordinal)), Is.LessThan(2));
    }

    [Test]
    public void WithReloadSceneOffTheSecondPlayIsLikeTheFirst(
        [Values("animal-pen", "any-surface", "baked-resources", "chunk-planting", "dungeon", "farm", "navmesh-wander", "survival-island")] string name)
    {
        Open(name);
        Time.captureDeltaTime = 1f / FramesToASecond;
        // A generator works in real time and picks a new seed, so its status would otherwise differ from play to play.
        foreach (DungeonGenerator generator in Resources.FindObjectsOfTypeAll<DungeonGenerator>())
            (generator.stepsPerSecond, generator.frameBudget, generator.settings.seed) = (0, 0, 1);
        var plays = new List<(string Status, int Buttons)>();
        for (int play = 0; play < 2; play++)
        {
            Engine.EnterPlayMode(reloadScene: false);
            // A script that is enabled in a Start may start in the next frame.
            Engine.Frame();
            Engine.Frame();
            plays.Add((Shown.Status, Shown.Buttons.Count));
            Play(3);
            Shown.Buttons.ForEach(button => button.Act());
            Engine.ExitPlayMode();
        }
        Assert.That(plays[1], Is.EqualTo(plays[0]));
    }

    [TestCase("animal-pen", typeof(Wanderer2D))]
    [TestCase("any-surface", typeof(ScriptEntry))]
    [TestCase("baked-resources", typeof(ResourceSpawner))]
    [TestCase("chunk-planting", typeof(ChunkPlanter))]
    [TestCase("coop-valley", typeof(ScriptEntry))]
    [TestCase("dungeon", typeof(DungeonGenerator))]
    [TestCase("farm", typeof(ScriptEntry))]
    [TestCase("navmesh-wander", typeof(NavMeshWanderer))]
    [TestCase("roguelite", typeof(ScriptEntry))]
    [TestCase("survival-island", typeof(ScriptEntry))]
    public void ASceneHoldsTheComponentThatItTeaches(string name, Type taught)
    {
        Open(name);
        Component found = Resources.FindObjectsOfTypeAll<Component>().Single(taught.IsInstanceOfType);
        Assert.That(User.Inspects(found), Is.Not.Empty.And.None.StartsWith("Error"));
    }

    [TestCase(true, false, TestName = "AButtonWorksOnceWithTheInputSystemAlone")]
    [TestCase(true, true, TestName = "AButtonWorksOnceWithBothInputSystems")]
    [TestCase(false, true, TestName = "AButtonWorksOnceWithTheInputManagerAlone")]
    public void AButtonWorksOnce(bool hasPointer, bool reachesGui)
    {
        Open("navmesh-wander");
        Play(1);
        int[] presses = new int[Shown.Buttons.Count];
        foreach (int button in Enumerable.Range(0, presses.Length))
            Shown.Buttons[button] = (Shown.Buttons[button].Label, () => presses[button]++);
        UnityEngine.InputSystem.Pointer.current = hasPointer ? new() : null;
        User.ClicksInGame(() => Messages.Send(Shown, "OnGUI"), "Pause", reachesGui);
        Play(1);
        UnityEngine.InputSystem.Pointer.current = new();
        Assert.That(presses, Is.EqualTo((int[])[0, 1, 0]));
    }

    static bool IsOver(Bounds box, Vector3 at) => at.x > box.min.x && at.x < box.max.x && at.z > box.min.z && at.z < box.max.z;
}
