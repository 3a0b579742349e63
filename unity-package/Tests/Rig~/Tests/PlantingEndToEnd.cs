using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class PlantingEndToEnd : RigTest
{
    [Test]
    public void ASaveTravelsFromUnityToNodeAndBack()
    {
        string terrain = SharedTerrain("bijou_gully_5m.asc");
        Empty("Gully").AddComponent<MeshCollider>().TerrainFile = terrain;
        ChunkPlanter planter = Meadow();
        planter.followsGameTime = false;
        Engine.EnterPlayMode();
        Engine.Frame();
        planter.Advance(200);
        Engine.Frame();
        string[] full = Contents(planter);
        foreach (PlacedItem item in ItemsOf(planter).Where((_, index) => index % 3 == 0))
            Assert.That(item.Harvest(), Is.True);
        string planted = planter.Plant("tree", new Vector3(-5.1f, 1700, 3), Quaternion.Euler(0, 33, 0));

        Command("plant", Write("r.json", planter.ToRecipe()), "--terrain", terrain, "--load", Write("s.json", planter.Save()), "--seconds", "35", "--out", Scratch);
        planter.Advance(35);
        Engine.Frame();
        string[] regrowing = Contents(planter);
        JToken fromNode = JObject.Parse(File.ReadAllText(Path.Combine(Scratch, "placements.json")))["placements"];
        Assert.That(fromNode.Select(each => $"{each["id"]} {each["stage"]}").Order(), Is.EqualTo(regrowing).And.Some.EndsWith("sapling"));

        UnityEngine.Object.DestroyImmediate(planter);
        ChunkPlanter reloaded = Meadow();
        reloaded.seed = 99;
        Assert.That(reloaded.Load(File.ReadAllText(Path.Combine(Scratch, "save.json"))), Is.Empty);
        Assert.That(Contents(reloaded), Is.EqualTo(regrowing));
        reloaded.Remove(planted);
        reloaded.Advance(100);
        Engine.Frame();
        Assert.That(Contents(reloaded), Has.Length.EqualTo(full.Length).And.All.EndsWith(" "));
    }

    [Test]
    public void AfterWarmUpAnHourInstantiatesNothingAndAnIdleFrameCostsNothing()
    {
        Floor();
        ChunkPlanter planter = Meadow();
        planter.frameBudget = 1;
        planter.viewers.Add(Empty("Camera").transform);
        planter.kinds.ForEach(entry => entry.kind.rules.prewarm = 70);
        Engine.EnterPlayMode();
        Engine.Frame();
        int made = Engine.InstantiateCount, harvests = 0;
        var random = new System.Random(1);
        for (Time.captureDeltaTime = 1; planter.Seconds < 3600; Engine.Frame())
        {
            PlacedItem[] items = Time.frameCount % 3 == 0 ? ItemsOf(planter) : [];
            harvests += items.Length > 0 && items[random.Next(items.Length)].Harvest() ? 1 : 0;
        }
        Assert.That((Engine.InstantiateCount, harvests > 500), Is.EqualTo((made, true)));

        for (int frame = 0; frame < 200; frame++)
            Engine.Frame();
        (long calls, long bytes) = (ScriptRuntime.Session.CallCount, GC.GetAllocatedBytesForCurrentThread());
        for (int frame = 0; frame < 100; frame++)
            Engine.Frame();
        bytes = GC.GetAllocatedBytesForCurrentThread() - bytes;
        Assert.That((ScriptRuntime.Session.CallCount - calls, bytes), Is.EqualTo((0, 0)));
    }

    [Test]
    public void InstancedAndAsGameObjectsGiveTheSameTransforms()
    {
        Terrain((x, z) => x / 3);
        PlantedKind grass = Grass();
        (grass.kind.rules.capPerChunk, grass.kind.rules.perChunk) = (130, new IntRange(130, 130));
        grass.kind.rules.variants[0].prefab.transform.position = Vector3.up * -5;
        ChunkPlanter drawn = Planter(grass);
        Engine.EnterPlayMode();
        Engine.Frame();
        string[] harvested = [.. drawn.Standing.Where((_, index) => index % 7 == 0).Select(each => each.Placement.Id)];
        Assert.That(harvested.Select(drawn.Harvest), Is.All.True);
        Assert.That(ItemsOf(drawn), Is.Empty);
        var recording = Graphics.Recording = [];
        Engine.Frame();
        Graphics.Recording = null;

        grass.kind.rules.drawInstanced = false;
        ChunkPlanter placed = Planter(grass);
        Assert.That(harvested.Select(placed.Harvest), Is.All.True);
        Vector3[] Probe(System.Collections.Generic.IEnumerable<Matrix4x4> all) => [.. all.Select(matrix => matrix.MultiplyPoint3x4(Vector3.one))];
        Vector3[] expected = Probe(ItemsOf(placed).Select(item => item.GetComponentsInChildren<MeshRenderer>()[0].transform.localToWorldMatrix));
        Assert.That(recording, Has.Count.EqualTo(expected.Length).And.Count.GreaterThan(3 * InstanceCell.BatchLimit));
        Vector3[] actual = Probe(recording.Select(each => each.Matrix));
        Assert.That(expected.Max(point => actual.Min(other => Vector3.Distance(point, other))), Is.LessThan(0.001f));
        Assert.That(recording.All(each => Vector3.Max(Vector3.Min(each.Matrix.Origin, each.Bounds.max), each.Bounds.min) == each.Matrix.Origin), Is.True);
    }

    [Test]
    public void TheInspectorMovesRecipesAndTheGizmosColourEachKind()
    {
        ChunkPlanter planter = Meadow(), other = Planter();
        User.ChoosesFile = Path.Combine(Scratch, "r.json");
        User.Inspects(planter, "Import and export");
        User.Inspects(planter, "Export Recipe");
        User.Inspects(other, "Import Recipe");
        Assert.That(other.ToRecipe(), Is.EqualTo(planter.ToRecipe()));
        Assert.That(User.Inspects(other.kinds[0].kind), Has.Member("rules.interval"));
        AssetDatabase.DeleteAsset("Assets");
        WorldGizmos.Draw(planter, GizmoType.Selected);
        Assert.That(Engine.Drawn.Select(line => line.Colour).Where(colour => colour != Color.white).Distinct().Count(), Is.EqualTo(3));
    }

    static string[] Contents(LivingWorld world) => [.. world.Standing.Select(each => $"{each.Placement.Id} {each.Stage}").Order()];

    PlantedKind Grass()
    {
        PlantedKind grass = Kind("grass", 1);
        PlantRules rules = grass.kind.rules;
        (rules.drawInstanced, rules.capPerChunk, rules.tilt, rules.scale) = (true, 30, 1, new FloatRange(0.5f, 2));
        GameObject blade = Empty("Blade");
        blade.transform.SetParent(rules.variants[0].prefab.transform, false);
        blade.transform.localPosition = Vector3.up;
        blade.transform.parent.localRotation = Quaternion.Euler(-90, 0, 0);
        blade.AddComponent<MeshFilter>().sharedMesh = new Mesh();
        blade.AddComponent<MeshRenderer>().sharedMaterial = new Material(Shader.Find("Standard")) { enableInstancing = true };
        return grass;
    }

    ChunkPlanter Meadow()
    {
        PlantedKind trees = Kind("tree"), rocks = Kind("rock");
        trees.kind.rules.respawn = rocks.kind.rules.respawn = new FloatRange(40, 60);
        trees.kind.rules.stages.AddRange([new Stage { prefab = Prefab("stump") }, new Stage { prefab = Prefab("sapling"), from = 0.5f }]);
        trees.kind.rules.slope = new FloatRange(0, 30);
        rocks.kind.rules.chunksPerWave = 3;
        rocks.kind.rules.respawnIn = RespawnPlace.ElsewhereInChunk;
        return Planter(trees, rocks, Grass());
    }
}
