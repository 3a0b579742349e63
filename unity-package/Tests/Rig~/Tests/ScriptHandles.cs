using System.Linq;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using UnityEngine.Tilemaps;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>What a script can do through its handles. <c>handles.ts</c> has the trials.</summary>
public sealed class ScriptHandles : ScriptTest
{
    static LivingWorld World => All<LivingWorld>().Single();

    [Test]
    public void AWorldHandleActsOnTheWorldItselfAndTheSceneFollowsAtOnce()
    {
        ScriptEntry entry = Start();
        Ask(entry, "spawn");
        Run(2);
        long calls = ScriptRuntime.Session.CallCount;
        Assert.That((Ask(entry, "harvest"), ItemsOf(World).Length), Is.EqualTo(("true true false none", 5)));
        Assert.That(ScriptRuntime.Session.CallCount - calls, Is.EqualTo(1), "Only the message enters the script.");
        Assert.That((Ask(entry, "regrow"), ItemsOf(World).Length, World.Seconds), Is.EqualTo(("6 5 200 0", 6, 200.1)));
        Assert.That(ItemsOf(World).Select(item => World.InstanceOf(item.Placement.Id)), Is.EqualTo(ItemsOf(World).Select(item => item.gameObject)));
    }

    [Test]
    public void AScriptStreamsAWorldAroundPointsOfItsOwn()
    {
        ScriptEntry entry = Start();
        Assert.That(Ask(entry, "plantEndless"), Is.EqualTo("60"));
        Run(20);
        Assert.That(ItemsOf(World).Select(item => item.transform.position.x), Has.Exactly(3).Items.And.All.InRange(0, 20));
        Ask(entry, "walk");
        Run(20);
        Assert.That(ItemsOf(World).Select(item => item.transform.position.x), Has.Exactly(3).Items.And.All.InRange(80, 100));
    }

    [Test]
    public void AScriptKeepsHealthAndDataAndRestoresOnlyWhatDiffers()
    {
        ScriptEntry entry = Start();
        Assert.That((Ask(entry, "mark"), Ask(entry, "heard")), Is.EqualTo(("0 6 7.5", "damaged, data, layer, layer")));
        World.followsGameTime = false;
        double saved = World.Seconds;
        Ask(entry, "rewind");
        Run(1);
        Assert.That(Ask(entry, "heard"), Is.EqualTo("harvested, appeared 7.5 Zoë, harvested, removed 7.5 Zoë, appeared 7.5 Zoë"));
        PlacedItem marked = ItemsOf(World).Single(item => item.Data != null);
        Assert.That((marked.Health, marked.Data, World.Seconds), Is.EqualTo((7.5f, "{\"owners\":[\"Zoë\"]}", saved)));
    }

    [Test]
    public void PlantTakesWhatCreateWorldTakes()
    {
        Assert.That(Ask(Start(), "plantAnything"), Is.EqualTo("26 same"));
        float[] trees = [.. ItemsOf(World).Where(item => item.Placement.Layer == "tree").Select(item => item.transform.position.x)];
        Assert.That(trees, Has.Length.EqualTo(20).And.All.LessThan(60).And.Some.GreaterThan(45).And.Some.LessThan(30));
    }

    [Test]
    public void AScriptDrawsInstancedAndPrewarms()
    {
        GameObject tree = GameObject.CreatePrimitive(PrimitiveType.Cube);
        (Own(tree).name, tree.transform.position) = ("tree", Vector3.one * -9000);
        tree.GetComponent<MeshRenderer>().sharedMaterial = new Material(Shader.Find("Standard")) { enableInstancing = true };
        ScriptEntry entry = Start(Prefab("ore"), tree);
        int before = Engine.InstantiateCount;
        // One more is the pool's template.
        Assert.That((Ask(entry, "spawnLooks"), Engine.InstantiateCount - before), Is.EqualTo(("7 3", 11)));
        LogAssert.Expect(LogType.Error, new Regex("scene.drawInstanced.*oak"));
        Ask(entry, "drawNoSuchLayer");
        Assert.That(All<LivingWorld>(), Has.Length.EqualTo(1));
    }

    [Test]
    public void AScriptsInstanceSourceMakesAndFreesEachInstance()
    {
        ScriptEntry entry = Start();
        int before = Engine.InstantiateCount;
        Assert.That((Ask(entry, "spawnOwn"), Ask(entry, "heard")), Is.EqualTo(("2 true", "harvested tree")));
        Assert.That((ItemsOf(World).Single().name, Engine.InstantiateCount), Is.EqualTo(("ore", before)));
        Ask(entry, "destroy");
        Run(1);
        Assert.That(Ask(entry, "heard"), Is.EqualTo("restored ore"));
    }

    [Test]
    public void AWorldTellsBothLanguagesOnceThatItIsReady()
    {
        ScriptEntry entry = Start();
        Assert.That(Ask(entry, "spawn"), Is.EqualTo("false"));
        (Task task, int told) = (World.WhenReady(), 0);
        World.Ready += () => told += ItemsOf(World).Length;
        World.onReady.AddListener(() => told += 100);
        Assert.That(task.IsCompleted, Is.False);
        Run(5);
        Assert.That((Ask(entry, "heard"), told, task.IsCompletedSuccessfully), Is.EqualTo(("ready true, awaited 6", 106, true)));
        Ask(entry, "listen");
        Run(1);
        Assert.That((Ask(entry, "heard"), World.WhenReady().IsCompletedSuccessfully), Is.EqualTo(("ready true, stopped too late, awaited 6", true)));
    }

    [Test]
    public void NobodyWaitsForEverOnAWorldThatFailsOrGoes()
    {
        ScriptEntry entry = Start();
        Ask(entry, "spawnBroken");
        Task failing = World.WhenReady();
        LogAssert.Expect(LogType.Error, new Regex("no luck"));
        Run(2);
        Assert.That(Ask(entry, "heard"), Does.Contain("no luck").And.EndWith("rejected"));
        Assert.That((failing.IsFaulted, World.WhenReady().IsFaulted), Is.EqualTo((true, true)));
        Object.DestroyImmediate(World.gameObject);

        Ask(entry, "spawn");
        Task going = World.WhenReady();
        Object.DestroyImmediate(World.gameObject);
        Run(1);
        Assert.That((Ask(entry, "heard"), going.IsCanceled), Is.EqualTo(("The world was destroyed before it was ready., rejected", true)));
    }

    [Test]
    public void ADungeonHandleGivesTheWholeDungeonAndPaintsATilemap()
    {
        Tilemap map = Empty("tilemap").AddComponent<Tilemap>();
        map.transform.SetParent(Empty("Grid").AddComponent<Grid>().transform);
        Tile floor = Own(ScriptableObject.CreateInstance<Tile>()), wall = Own(ScriptableObject.CreateInstance<Tile>());
        (floor.name, wall.name) = ("floor", "wall");
        ScriptEntry entry = Start(map, floor, wall);
        Assert.That(Ask(entry, "paint"), Is.EqualTo("true same true 0"));
        int[] cell = [.. Ask(entry, "firstRoom").Split(' ').Select(int.Parse)];
        TileBase[] Corner() => [map.GetTile(new Vector3Int(cell[0], cell[1], 0)), map.GetTile(new Vector3Int(cell[0] - 1, cell[1] - 1, 0))];
        Assert.That(Corner(), Is.EqualTo(new[] { floor, wall }));
        Assert.That(Ask(entry, "clear"), Is.EqualTo("true 0"));
        Run(2);
        Assert.That(All<DungeonGenerator>().Single().IsGenerating, Is.False);
        Assert.That(Corner(), Is.All.Null);
    }

    [Test]
    public void AScriptPaintsLaddersAndPlatformsOnTilemapsOfTheirOwn()
    {
        Tilemap[] maps = [.. ((string[])["tilemap", "ladders", "platforms"]).Select(name => Empty(name).AddComponent<Tilemap>())];
        Tile ladder = Own(ScriptableObject.CreateInstance<Tile>()), platform = Own(ScriptableObject.CreateInstance<Tile>());
        (ladder.name, platform.name) = ("ladder", "platform");
        string answer = Ask(Start([.. maps, ladder, platform]), "paintSideView");
        int Painted(Tilemap map, Tile tile) => map.GetTilesBlock(map.cellBounds).Count(each => each == tile);
        Assert.That(answer, Is.EqualTo($"2 0 {Painted(maps[1], ladder)} {Painted(maps[2], platform)}").And.Not.EndWith(" 0"));
    }

    [Test]
    public void AnObjectIsStillItselfWhenItCrossesAgainDuringACollection()
    {
        ScriptEntry[] entries = [Start(), .. Enumerable.Range(0, 40).Select(_ => Entry("handles"))];
        Run(1);
        for (int turn = 0; turn < 1500; turn++)
            Assert.That(Ask(entries[turn % entries.Length], "litter"), Is.EqualTo($"{turn}"));
    }

    ScriptEntry Start(params Object[] objects)
    {
        Install("tests/unity/scripts/handles.ts");
        Floor();
        ScriptEntry entry = Entry("handles", objects.Length > 0 ? objects : [Prefab("ore"), Prefab("tree")]);
        Run(1);
        return entry;
    }
}
