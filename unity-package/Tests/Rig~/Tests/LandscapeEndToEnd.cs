using System;
using System.IO;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using UnityEngine.Splines;
using UnityEngine.Tilemaps;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class LandscapeEndToEnd : ScriptTest
{
    static readonly (string Name, Func<int, int, Vector3> Layout)[] Grids =
    [
        ("rectangle", (x, y) => new Vector3(2 * x + 1, 1.5f * y + 0.75f, 0)),
        ("swapped", (x, y) => new Vector3(y, x, 0)),
        ("isometric", (x, y) => new Vector3((x - y) / 2f, (x + y + 1) / 4f, 0)),
        ("hexagon", (x, y) => new Vector3(0.866f * (x + (y & 1) / 2f), 0.75f * y, 0)),
        ("flat hexagon", (x, y) => new Vector3(0.75f * y, 0.866f * (x + (y & 1) / 2f), 0)),
    ];

    static readonly Vector3Int[] Cells = [new(-3, -3, 0), new(-2, -3, 0), new(0, 0, 0), new(1, 1, 0), new(4, -2, 1), new(-1, 2, 0)];

    static LayerWeight ByMask(string name) => new() { by = WeightSource.Mask, mask = name };

    static Shape Following(string name, ShapeKind kind, float width = 0) => new() { kind = kind, follows = name, width = width };

    GameObject Road()
    {
        GameObject road = Empty("Road", new Vector3(0, 0, 50));
        road.AddComponent<SplineContainer>().Splines = [new Spline([new(Vector3.zero), new(new Vector3(98, 0, 0))]), new Spline([])];
        return road;
    }

    Tilemap Field(Func<int, int, Vector3> layout)
    {
        Tilemap field = Empty("Field", new Vector3(80.25f, 90.5f, 80.25f)).AddComponent<Tilemap>();
        field.Layout = layout;
        Tile tile = Own(ScriptableObject.CreateInstance<Tile>());
        Array.ForEach(Cells, cell => field.SetTile(cell, tile));
        field.SetTile(new Vector3Int(7, 7, 0), null);
        return field;
    }

    SpawnerLayer Camp()
    {
        SpawnerLayer camp = Layer("camp", 4, 20);
        var stretch = new Optional<FloatRange>(new FloatRange(1.5f, 2), true);
        camp.children.Add(new ChildLayer { name = "tent", count = new IntRange(2, 2), distance = new FloatRange(4, 6), stretch = stretch });
        camp.children[0].variants[0].prefab = Prefab("tent");
        return camp;
    }

    [Test]
    public void TheValleyIsTheSameFromTheInspectorsClassesAsFromTheCommand()
    {
        string recipe = File.ReadAllText(Path.Combine(Engine.Repository, "samples/valley/recipe.json"))
            .Replace("\"rayHeight\": 2000", "\"flat\": \"xz\", \"level\": 1703, \"area\": {\"x\": 200, \"z\": 60, \"width\": 130, \"length\": 90}");
        Command("scatter", Write("valley.json", recipe), "--out", Scratch);
        BakedPlacements expected = BakedPlacements.FromFile(File.ReadAllText(Path.Combine(Scratch, "placements.json")));
        BakedPlacements baked = Scatter(SpawnerSettings.FromRecipe(recipe));
        Assert.That(baked.Select(each => each.Layer).Distinct().Count(), Is.GreaterThan(8));
        Assert.That(baked.Select(each => (each.Id, each.ParentId, each.Position, each.Stretch)), Is.EqualTo(expected.Select(each => (each.Id, each.ParentId, each.Position, each.Stretch))));
    }

    [Test]
    public void ChildrenAreBakedShownAndExportedWithTheirParentsAndStretch()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Camp(), Layer("ore", 5)));
        spawner.asset.settings.layers[0].children[0].variants[0].prefab.transform.localRotation = Quaternion.Euler(-90, 0, 0);
        SpawnerBaker.Bake(spawner);
        BakedPlacements baked = spawner.asset.Baked;
        Assert.That((baked.CountOf("tent"), (baked.records.Length + baked.stretches.Length) / baked.Count), Is.EqualTo((8, 32)));
        foreach (Placement tent in baked.Where(each => each.Layer == "tent"))
            Assert.That(Vector3.Distance(tent.Position, baked.Single(each => each.Id == tent.ParentId).Position), Is.InRange(4, 6));

        using var file = new StringWriter();
        baked.WriteFile(file);
        Assert.That(BakedPlacements.FromFile(file.ToString()).Select(each => (each.ParentId, each.Stretch)), Is.EqualTo(baked.Select(each => (each.ParentId, each.Stretch))));

        Run(2);
        Assert.That(spawner.Standing.Select(each => each.Prefab.name), Is.EquivalentTo(baked.Select(each => each.Layer)));
        WorldEvent shown = spawner.Standing.First(each => each.Placement.Layer == "tent");
        // The prefab's z points up.
        Assert.That(Vector3.Distance(shown.Instance.transform.localScale, new Vector3(1, 1, shown.Placement.Stretch)), Is.LessThan(1e-4f));
        Assert.That(shown.Placement.Stretch, Is.InRange(1.5f, 2));
        Assert.That(spawner.Harvest(shown.Placement.Id), Is.True);
    }

    [Test]
    public void AJobGivesBiomesAndEachWeight()
    {
        Floor();
        SpawnerSettings settings = Settings(Layer("oak", 5));
        settings.biomes.Add(new Biome { name = "wood", area = { Shape.Circle(50, 50, 20) }, blend = 8 });
        settings.layers[0].weights.Add(new LayerWeight { by = WeightSource.Biome, biome = { "wood" } });
        using var job = new ScatterJob(settings);
        job.Finish();
        Assert.That((job.BiomeAt(50, 50), job.BiomeAt(5, 5), job.BiomesAt(72, 50).Single().share), Is.EqualTo(("wood", "", 0.25f)));
        WeightReading reading = job.Explain(72, 50).Single().weights.Single();
        Assert.That((reading.by, reading.weight, reading.measured), Is.EqualTo(("biome", 0.25f, "the biome is 25% \"wood\"")));
    }

    [Test]
    public void ABakeFollowsASplineAndGoesStaleWhenItMoves()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Layer("post", 0, 10), Layer("tree", 300)));
        SpawnerSettings settings = spawner.asset.settings;
        (settings.layers[0].amount, settings.layers[0].along) = (Amount.Fill, new Optional<Along>(new Along { line = { Following("Road", ShapeKind.Path) } }, true));
        settings.layers[1].exclude.Add(Following("Road", ShapeKind.Path, 20));
        Assert.That(SettingsCheck.Of(spawner.asset), Is.Null);
        Assert.That(() => SpawnerBaker.Bake(spawner), Throws.TypeOf<WildseedException>().With.Message.Contains("follows \"Road\""));
        Assert.That(() => settings.ToRecipe(), Throws.TypeOf<WildseedException>().With.Message.Contains("Go through the spawner"));

        spawner.shapeObjects.Add(Road());
        SpawnerBaker.Bake(spawner);
        Assert.That(spawner.asset.Baked.Where(each => each.Layer == "post").Select(each => each.Position.z), Has.Exactly(10).EqualTo(50).Within(1e-3));
        Assert.That(spawner.asset.Baked.Where(each => each.Layer == "tree").Min(each => Math.Abs(each.Position.z - 50)), Is.InRange(10, 11));
        Assert.That((BakeStatus.Of(spawner), settings.layers[1].exclude.Single().points.Count), Is.EqualTo((BakeState.Current, 0)));
        spawner.shapeObjects[0].transform.position += Vector3.forward;
        Assert.That(BakeStatus.Of(spawner), Is.EqualTo(BakeState.GroundChanged));
    }

    [Test]
    public void ACurvedClosedSplineGivesALoopOnItsCurve()
    {
        const float Handle = 5.523f;
        GameObject pond = Empty("Pond");
        pond.transform.localScale = Vector3.one * 2;
        Vector3[] spokes = [Vector3.right, Vector3.forward, -Vector3.right, -Vector3.forward];
        BezierKnot KnotAt(Vector3 spoke, int index) => new(spoke * 10, spokes[(index + 1) % 4] * -Handle, spokes[(index + 1) % 4] * Handle);
        pond.AddComponent<SplineContainer>().Splines = [new Spline(spokes.Select(KnotAt), true)];
        Shape loop = SceneShapes.PathsOf(pond, 1).Single();
        Assert.That(loop.points.Select(point => point.magnitude), Has.All.EqualTo(20).Within(0.02));
        Assert.That((loop.points[^1], loop.points.Count > 32), Is.EqualTo((loop.points[0], true)));
    }

    [Test]
    public void ALayerFillsATilemapsCellsAtTheirCentres([Values(0, 1, 2, 3, 4)] int grid)
    {
        Tilemap field = Field(Grids[grid].Layout);
        ResourceSpawner spawner = Spawner(Settings(Layer("crop", 0, 0.5f)));
        SpawnerSettings settings = spawner.asset.settings;
        (settings.ground.mode, settings.area) = (GroundMode.FlatXY, [Following("Field", ShapeKind.Cells)]);
        (settings.layers[0].amount, settings.layers[0].sampler) = (Amount.Fill, Sampler.Cells);
        spawner.shapeObjects.Add(field.gameObject);
        SpawnerBaker.Bake(spawner);
        BakedPlacements baked = spawner.asset.Baked;
        Assert.That(baked.Count, Is.EqualTo(Cells.Length), Grids[grid].Name);
        Assert.That(Cells.Select(cell => baked.Min(each => Vector2.Distance(each.Position, field.GetCellCenterWorld(cell)))), Has.All.LessThan(1e-3f), Grids[grid].Name);

        field.SetTile(new Vector3Int(-10, -7, 0), field.GetTile(Cells[0]));
        Assert.That(Scatter(spawner.SettingsInScene()).Select(each => each.Id), Is.SupersetOf(baked.Select(each => each.Id)).And.Exactly(Cells.Length + 1).Items);
    }

    [Test]
    public void ATurnedTilemapIsRefused()
    {
        Tilemap field = Field(Grids[0].Layout);
        field.transform.rotation = Quaternion.Euler(0, 0, 20);
        Assert.That(() => SceneShapes.CellsOf(field), Throws.TypeOf<WildseedException>().With.Message.Contains("is turned"));
    }

    [Test]
    public void AStrokeStopsAtItsStrengthAndTheNextGoesOn()
    {
        var mask = new ImageMask { width = 100, length = 50 };
        mask.SetGreys([0], 1);
        var brush = new MaskBrush { Strength = 0.4f };
        int Stroke()
        {
            brush.Press(mask, new Vector2(-30, 25));
            brush.DragTo(new Vector2(130, 25));
            brush.DragTo(new Vector2(50, 25));
            brush.Lift();
            return mask.GetGreys().Max();
        }
        Assert.That((Stroke(), Stroke(), mask.columns, mask.GetGreys().Length), Is.EqualTo((102, 163, 512, 512 * 256)));
    }

    [Test]
    public void APlanterExplainsABareSpotAndNamesItsBiome()
    {
        Floor();
        PlantedKind trees = Kind("tree");
        trees.kind.rules.respawn = new FloatRange(60, 60);
        ChunkPlanter planter = Planter(trees);
        planter.biomes.Add(new Biome { name = "wood", area = [Shape.Rectangle(0, 0, 50, 100)] });
        Run(1);
        Placement felled = planter.Standing.First().Placement;
        planter.Harvest(felled.Id);
        Assert.That(planter.Explain(felled.Position.x, felled.Position.z)[0].message, Does.Contain("grows back at 60"));
        Assert.That(new[] { planter.BiomeAt(10, 10), planter.BiomeAt(90, 10), planter.BiomesAt(10, 10)[0].name }, Is.EqualTo(new[] { "wood", "", "wood" }));
    }

    [Test]
    public void APlanterIsPaintedAndFollowsASpline()
    {
        Floor();
        ChunkPlanter planter = Planter(Kind("tree"));
        planter.shapeObjects.Add(Road());
        planter.exclude.Add(Following("Road", ShapeKind.Path, 20));
        UnityEditor.Editor editor = Own(UnityEditor.Editor.CreateEditor(planter));
        Selection.activeGameObject = planter.gameObject;
        User.Looks(editor.OnInspectorGUI, "Paint");
        User.Enters(() => User.Looks(editor.OnInspectorGUI), "Size", 80f);
        User.Clicks(editor, 0, 50);
        User.InScene(editor, new Event { type = EventType.MouseUp });
        Assert.That(SettingsCheck.Of(planter.kinds[0].kind), Is.Null);
        Run(3);
        Vector3[] trees = [.. planter.Standing.Select(each => each.Placement.Position)];
        Assert.That(trees, Is.Not.Empty.And.All.Matches<Vector3>(at => Math.Abs(at.z - 50) >= 10 && Vector3.Distance(at, new Vector3(0, 0, 50)) < 40.2f));
    }

    [Test]
    public void AScriptMakesALandscapeOfTheScenesObjectsAndLendsAWeightToTheInspector()
    {
        Floor();
        Install("tests/unity/scripts/landscape.ts");
        var west = new Texture2D(2, 1) { name = "West" };
        west.SetPixels32([new(255, 255, 255, 255), new(255, 255, 255, 0)]);
        GameObject field = Field((x, y) => new Vector3(2 * x, 0, 2 * y)).gameObject;
        ScriptEntry entry = Entry("landscape", Road(), field, Own(west), Prefab("crop"), Prefab("camp"), Prefab("tent"), Prefab("tree"));
        SpawnerLayer ore = Layer("ore", 20);
        ore.weights.Add(new LayerWeight { by = WeightSource.Function, call = "east" });
        Run(20);
        ILookup<string, Vector3> shown = All<ResourceSpawner>().Single().Standing.ToLookup(each => each.Placement.Layer, each => each.Placement.Position);
        Assert.That(shown.Select(layer => (layer.Key, layer.Count())), Is.EquivalentTo(new[] { ("crop", 6), ("camp", 3), ("tent", 6), ("tree", 20) }));
        Assert.That(shown["tree"], Has.All.Matches<Vector3>(at => at.x < 50 && at.z < 70 && Math.Abs(at.z - 50) > 5));
        Assert.That(Ask(entry, "heard"), Is.EqualTo("camp 1.5"));
        Assert.That(Scatter(Settings(ore)).Select(each => each.Position.x), Has.Exactly(20).GreaterThan(50));
    }
}
