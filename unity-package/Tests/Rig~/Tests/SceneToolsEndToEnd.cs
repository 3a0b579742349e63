using System.Linq;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class SceneToolsEndToEnd : SceneViewTest
{
    [Test]
    public void AFaultShowsOnceUnderItsFieldOrUnderWhatIsFoldedOverIt()
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5), Layer("tree", 5)));
        spawner.asset.settings.layers[1].tilt = 7;
        static string Above(Object target)
        {
            var seen = User.Inspects(target);
            return seen[seen.IndexOf(seen.Single(line => line.StartsWith("Error: layers[1].tilt is 7", System.StringComparison.Ordinal))) - 1];
        }
        foreach ((string above, string opened) in new[] { ("tree", "tree"), ("Pose (1 changed)", "Pose (1 changed)"), ("settings.layers.Array.data[1].tilt", "Layers (2)"), ("Layers (2)", null) })
        {
            Assert.That(Above(spawner), Is.EqualTo(above));
            User.Inspects(spawner, opened);
        }
        ChunkPlanter planter = Planter(Kind("ore"), Kind("tree"));
        planter.kinds[1].kind.rules.tilt = 7;
        User.Unfolds(planter);
        Assert.That(Above(planter), Is.EqualTo("rules.tilt"));
    }

    [Test]
    public void AFaultOfNoOneFieldShowsToo()
    {
        RequireJavaScript();
        Write("WildseedScripts/broken.js.txt", "throw new Error('no luck')");
        Assert.That(User.Inspects(Planter(Kind("tree"))), Has.One.Contains("no luck"));
    }

    [Test]
    public void ButtonsActOnEverySelectedObject()
    {
        Floor();
        ResourceSpawner[] spawners = [Spawner(Settings(Layer("ore", 5))), Spawner(Settings(Layer("tree", 7)))];
        User.Looks(Open(spawners).OnInspectorGUI, "Bake");
        Assert.That(spawners.Select(each => each.asset.Baked.Count), Is.EqualTo((int[])[5, 7]));
        Wanderer2D[] animals = [Empty("Hen").AddComponent<Wanderer2D>(), Empty("Pig").AddComponent<Wanderer2D>()];
        animals[1].settings.speed = -1;
        Assert.That(User.Looks(Open(animals).OnInspectorGUI), Has.Some.StartsWith("Error: Pig: speed is -1"));
    }

    [Test]
    public void ARebakeAsksFirst()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
        User.Inspects(spawner, "Bake");
        spawner.asset.settings.layers[0].count = 8;
        User.Inspects(spawner, "Bake");
        Assert.That((User.Dialogs.Single(), spawner.asset.Baked.Count), Is.EqualTo(("Stay: 5\nMove: 0\nAppear: 3\nGo: 0\nLose their edit: 0", 8)));
    }

    [Test]
    public void AreasAndChunksAreDraggedAndUndone()
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
        User.Drags(OpenTool(spawner, "Shapes"), new Vector3(100, 0, 100), new Vector3(60, 0, 30));
        Assert.That(spawner.asset.settings.area[0].size, Is.EqualTo(new Vector2(60, 30)));
        Undo.PerformUndo();
        Assert.That(spawner.asset.settings.area[0].size, Is.EqualTo(new Vector2(100, 100)));

        ChunkPlanter planter = Planter(Kind("tree"), Kind("rock"));
        Transform marker = Empty("Chunk", new Vector3(9, 1, 9)).transform;
        marker.SetParent(Empty("Chunks").transform);
        (planter.kinds[1].source, planter.kinds[1].chunks) = (ChunkSource.Children, marker.parent);
        UnityEditor.Editor editor = OpenTool(planter, "Shapes");
        User.Drags(editor, new Vector3(50, 0, 50), new Vector3(55, 0, 40));
        Box(new Vector3(20, 3, 9), Vector3.one * 2);
        User.Drags(editor, marker.position, new Vector3(20, 1, 9));
        Assert.That((planter.kinds[0].shapes[0].position, marker.position), Is.EqualTo((new Vector2(5, -10), new Vector3(20, 4, 9))), "It goes to the ground under the mouse.");
    }

    [Test]
    public void HandlesAndOutlinesLieOnTheGround()
    {
        Terrain((x, z) => 20 - System.Math.Abs(x - 50) / 5);
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
        spawner.asset.settings.area = [Shape.Polygon(new(10, 10), new(90, 10), new(50, 90))];
        UnityEditor.Editor editor = OpenTool(spawner, "Shapes");
        User.InScene(editor);
        WorldGizmos.Draw(spawner, GizmoType.Selected);
        Assert.That(Engine.Drawn.Select(each => each.Kind).Distinct(), Is.EquivalentTo((string[])["handle", "button", "line"]));
        Assert.That(Engine.Drawn.Select(each => each.Centre.y + System.Math.Abs(each.Centre.x - 50) / 5), Has.Some.Positive.And.All.EqualTo(20).Within(0.15));
        Assert.That(Engine.Drawn, Has.Count.InRange(200, 1600));
    }

    [Test]
    public void PointsOfAPolygonOrAPathAreAddedAndRemoved([Values(ShapeKind.Polygon, ShapeKind.Path)] ShapeKind kind)
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
        spawner.asset.settings.exclude.Add(new Shape { kind = kind, position = new Vector2(20, 20) });
        UnityEditor.Editor editor = OpenTool(spawner, "Shapes");
        string Click(float x, float z, bool control = false)
        {
            Undo.IncrementCurrentGroup();
            User.Clicks(editor, x, z, control: control);
            return string.Join(" ", spawner.asset.settings.exclude[0].points.Select(point => $"{point.x},{point.y}"));
        }
        string rest = kind == ShapeKind.Polygon ? " 30,30 20,30" : "";
        Assert.That(Click(25, 25), Is.EqualTo($"20,20 30,20{rest}"), "A shape that has just changed its kind has no points.");
        Assert.That(Click(25, 20), Is.EqualTo($"20,20 25,20 30,20{rest}"));
        Assert.That(Click(20, 25), Is.EqualTo($"20,20 25,20 30,20{rest}{(kind == ShapeKind.Polygon ? " 20,25" : "")}"));
        Assert.That(Click(20, 20, control: true), Does.StartWith("25,20 30,20"));
        foreach ((float x, float z) in new[] { (20f, 25f), (25, 20), (30, 20), (30, 30) })
            Click(x, z, control: true);
        Assert.That(spawner.asset.settings.exclude[0].points, Has.Count.EqualTo(kind == ShapeKind.Polygon ? 3 : 2));
        Undo.PerformUndo();
        Assert.That(spawner.asset.settings.exclude[0].points, Has.Count.EqualTo(kind == ShapeKind.Polygon ? 4 : 3));
    }

    [Test]
    public void TheFirstStrokeChangesThePictureOnlyAsItSaysAndIsUndoneInOneStep([Values] bool erases, [Values("All Layers", "tree")] string layer)
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 0, 4), Visible("rock", 0, 5)));
        spawner.asset.settings.layers.ForEach(each => (each.amount, each.radius) = (Amount.Fill, 0));
        UnityEditor.Editor editor = OpenTool(spawner, "Paint");
        User.Enters(() => User.Looks(editor.OnInspectorGUI), "Size", 16f);
        User.Enters(() => User.Looks(editor.OnInspectorGUI), "For Layer", layer);
        (Vector3 At, string Mesh)[] Shown() => [.. Settled(0).Select(each => (each.Matrix.Origin, each.Mesh.name))];
        (Vector3 At, string Mesh)[] before = Shown();

        Stroke(editor, 20, 80, shift: erases);
        (Vector3 At, string Mesh)[] after = Shown();
        static float Gap(Vector3 at) => Vector3.Distance(at, new Vector3(System.Math.Clamp(at.x, 20, 80), 0, 50));
        var painted = before.ToLookup(each => layer == "All Layers" || each.Mesh == layer);
        Assert.That(after, Is.SubsetOf(before).And.SupersetOf(painted[false]));
        Assert.That(painted[true].Where(each => Gap(each.At) < 3.8f).Select(each => after.Contains(each)), Is.Not.Empty.And.All.EqualTo(!erases));
        Assert.That(painted[true].Where(each => Gap(each.At) > 8.2f).Select(each => after.Contains(each)), Is.Not.Empty.And.All.EqualTo(erases));

        // The second goes on with the same mask, and keeps the first.
        Stroke(editor, 90, 95, shift: erases);
        Assert.That(Shown(), erases ? Is.SubsetOf(after).And.Not.EquivalentTo(after) : Is.SupersetOf(after).And.Not.EquivalentTo(after));
        Assert.That((spawner.asset.settings.masks.Count, spawner.asset.settings.layers[0].weights.Count), Is.EqualTo((1, 1)));
        Undo.PerformUndo();
        Undo.PerformUndo();
        Assert.That(Shown(), Is.EquivalentTo(before));
        Assert.That(spawner.asset.settings.masks, Is.Empty);
    }

    [Test]
    public void AFirstStrokeOnAPlanterKeepsAPictureThatItsMaskHadAndIsUndoneInItsLayersToo()
    {
        ChunkPlanter planter = Planter(Kind("tree"));
        planter.masks.Add(new ImageMask { width = 100, length = 100 });
        planter.masks[0].SetGreys([0, 90], 2);
        Stroke(OpenTool(planter, "Paint"), 5, 10);
        Assert.That((planter.masks[0].GetGreys()[^1], planter.kinds[0].kind.rules.weights.Count), Is.EqualTo((90, 1)));
        Undo.PerformUndo();
        Assert.That((planter.masks[0].columns, planter.kinds[0].kind.rules.weights.Count), Is.EqualTo((2, 0)));
    }

    [Test]
    public void ErasingInAnEndlessWorldLeavesTheRestOfItAndPaintingBringsThingsBack()
    {
        PlantedKind trees = Kind("tree");
        trees.source = ChunkSource.Endless;
        ChunkPlanter planter = Planter(trees);
        (planter.ground.mode, planter.viewDistance, planter.transform.position) = (GroundMode.FlatXZ, 40, new Vector3(-900, 0, 0));
        UnityEditor.Editor editor = OpenTool(planter, "Paint");
        User.Enters(() => User.Looks(editor.OnInspectorGUI), "Size", 60f);
        int CountAround(float x)
        {
            SceneView.lastActiveSceneView.pivot = new Vector3(x, 0, 50);
            return PlacesOf(Settled()).Count(at => System.Math.Abs(at.x - x) < 25 && System.Math.Abs(at.z - 50) < 14);
        }
        (int far, int near) = (CountAround(2000), CountAround(50));
        Stroke(editor, 20, 80, shift: true);
        Assert.That((CountAround(2000), CountAround(50), far > 0 && near > 0), Is.EqualTo((far, 0, true)));
        Stroke(editor, 20, 80);
        Assert.That(CountAround(50), Is.Positive);
        foreach (string button in (string[])["Fill or copy", "Erase All"])
            User.Looks(editor.OnInspectorGUI, button);
        Assert.That((CountAround(2000), CountAround(50)), Is.EqualTo((far, 0)));
    }

    [Test]
    public void PaintLeavesAMaskThatWasFilledWhiteAsItIs()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 30)));
        UnityEditor.Editor editor = OpenTool(spawner, "Paint");
        foreach (string button in (string[])["Fill or copy", "Paint All"])
            User.Looks(editor.OnInspectorGUI, button);
        Stroke(editor, 20, 30);
        Assert.That(spawner.asset.settings.masks.Single().GetGreys().Min(), Is.EqualTo(255));
    }

    [Test]
    public void ATextureAsImportedIsCopiedOnlyAtThePressAndAtTheChosenSize([Values] bool isLinear)
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("tree", 5)));
        Texture2D splat = Own(new Texture2D(512, 256, linear: isLinear));
        splat.SetPixels32([.. Enumerable.Range(0, 512 * 256).Select(at => new Color32(9, (byte)(at / 512 >= 128 ? 200 : at % 2 * 100), 0, 255))]);
        splat.Apply(false, makeNoLongerReadable: true);
        UnityEditor.Editor editor = OpenTool(spawner, "Paint");
        User.Looks(editor.OnInspectorGUI, "Fill or copy");
        foreach ((string field, object value) in new (string, object)[] { ("Texture", splat), ("Most Pixels Across", "128") })
            User.Enters(() => User.Looks(editor.OnInspectorGUI), field, value);
        UnityEngine.TestTools.LogAssert.Expect(LogType.Error, new("is not grey"));
        User.Looks(editor.OnInspectorGUI, "Copy From Texture");
        Assert.That((spawner.asset.settings.masks.Count, spawner.asset.settings.layers[0].weights.Count), Is.EqualTo((0, 0)));

        User.Enters(() => User.Looks(editor.OnInspectorGUI), "Channel", "Green");
        User.Looks(editor.OnInspectorGUI, "Copy From Texture");
        ImageMask mask = spawner.asset.settings.masks.Single();
        Assert.That(mask.GetGreys(), Is.EqualTo(Enumerable.Range(0, 128 * 64).Select(at => at < 128 * 32 ? 50 : 200)));
        Assert.That((mask.columns, RenderTexture.active, Resources.FindObjectsOfTypeAll<RenderTexture>().Length), Is.EqualTo((128, (RenderTexture)null, 0)));
    }

    [Test]
    public void AnExportBakesFirstSaysWhatIsLostAndCanBeRefusedOrTakenBack()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
        User.Inspects(spawner, "Import and export");
        SpawnerBaker.Bake(spawner);
        User.Cancels = true;
        User.Inspects(spawner, "Export as Prefab Instances");
        Assert.That((User.Dialogs.Single().Contains("cannot be harvested"), BakeExport.IsExported(spawner)), Is.EqualTo((true, false)));
        (User.Cancels, spawner.asset.settings.layers[0].count) = (false, 8);
        User.Inspects(spawner, "Export as Prefab Instances");
        Assert.That(spawner.exported.transform.childCount, Is.EqualTo(8));
        User.Inspects(spawner, "Take Export Back");
        Assert.That((spawner.enabled, All<ExportedBake>().Length), Is.EqualTo((true, 0)));
    }

    [Test]
    public void AToolsButtonPicksItAndPutsItDown()
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("tree", 5)));
        UnityEditor.Editor editor = Open(spawner);
        User.Looks(editor.OnInspectorGUI, "Paint");
        Assert.That((Selection.activeGameObject, SceneTool.Active), Is.EqualTo((spawner.gameObject, (SceneTool)null)), "A locked Inspector selects its object first.");
        User.Looks(editor.OnInspectorGUI, "Paint");
        Assert.That(SceneTool.Active, Is.TypeOf<MaskTool>());
        Assert.That(User.Inspects(Spawner(Settings(Layer("ore", 5)))), Has.No.Member("Strength"));
        User.Looks(editor.OnInspectorGUI, "Paint");
        Assert.That(SceneTool.Active, Is.Null);
    }

    [Test]
    public void ExplainColoursRejectionsAsTheReportCountsThemAndExplainsAClick()
    {
        Terrain((x, z) => x > 50 ? x - 50 : 0);
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 80, 4)));
        spawner.asset.settings.layers[0].slope = new FloatRange(0, 30);
        spawner.asset.settings.exclude.Add(Shape.Rectangle(0, 0, 20, 100));
        UnityEditor.Editor editor = OpenTool(spawner, "Explain");
        Settled();

        Assert.That(User.Clicks(editor, 80, 50), Has.Some.StartsWith("ore: Here, the slope is 45"));
        var pins = Engine.Drawn.GroupBy(pin => pin.Colour, pin => pin.Centre).Select(group => group.ToArray()).ToArray();
        JToken rejected = JObject.Parse(Scatter(spawner.asset.settings).Report)["layers"][0]["rejected"];
        Assert.That(pins.Select(group => group.Length), Is.EqualTo((int[])[(int)rejected["excluded"], (int)rejected["slope"]]));
        Assert.That(pins[0].All(pin => pin.x <= 20) && pins[1].All(pin => System.Math.Abs(pin.y - (pin.x - 50)) < 0.1f), Is.True);
        Assert.That(spawner.asset.IsBaked, Is.False);

        spawner.asset.settings.layers[0].spacing = -1;
        Settled();
        Assert.That(User.Looks(editor.OnInspectorGUI), Has.One.Contains("layers[0].spacing is -1"));
        Assert.That(ScriptRuntime.Session.Bridge.Objects.Count, Is.Zero);
    }

    [Test]
    public void PointsAreSelectedMovedAddedAndDeleted()
    {
        Terrain((x, z) => x / 10);
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 20, 8)));
        SpawnerBaker.Bake(spawner);
        Placement point = spawner.asset.Baked[4];
        UnityEditor.Editor editor = OpenTool(spawner, "Points");

        Assert.That(User.Clicks(editor, point.Position.x + 0.2f, point.Position.z), Has.Member(point.Id));
        User.Drags(editor, point.Position, point.Position with { x = 90 });
        Assert.That(spawner.asset.Baked[4].Position.y, Is.EqualTo(9).Within(0.01));
        User.Clicks(editor, 30, 31, shift: true);
        Assert.That(spawner.asset.Baked[20].Position.y, Is.EqualTo(3).Within(0.01));
        Assert.That(Engine.Drawn.Where(pin => pin.Kind == "pin" && pin.Colour != Color.white).Select(pin => pin.Centre.x), Is.EqualTo((float[])[90, 30]).Within(1e-4));
        User.InScene(editor, new Event { type = EventType.ExecuteCommand, commandName = "SoftDelete" });
        Assert.That((spawner.asset.Baked.Count, spawner.asset.settings.edits.Count), Is.EqualTo((20, 1)));
        Undo.PerformUndo();
        User.InScene(editor);
        Assert.That(Engine.Drawn.Count(pin => pin.Colour == Color.white), Is.EqualTo(21));
    }

    [Test]
    public void AHundredThousandPointsDrawABoundedNumberAndCallNoScript()
    {
        if (RigAttribute.Host == "Jint")
            Assert.Ignore("Skipped: Jint takes too long to scatter this many.");
        ResourceSpawner spawner = Spawner(Settings(Layer("grass", 100_000, 1)));
        (spawner.asset.settings.ground.mode, spawner.asset.settings.area[0]) = (GroundMode.FlatXZ, Shape.Rectangle(0, 0, 600, 600));
        SpawnerBaker.Bake(spawner);
        UnityEditor.Editor editor = OpenTool(spawner, "Points");
        Placement point = spawner.asset.Baked[99_999];
        SceneView.lastActiveSceneView.pivot = point.Position;
        long calls = ScriptRuntime.Session.CallCount;

        Assert.That(User.Clicks(editor, point.Position.x, point.Position.z), Has.Member(point.Id));
        Assert.That(Engine.Drawn.Select(pin => pin.Centre), Has.Member(point.Position));
        Assert.That((Engine.Drawn.Count is > 2000 and <= PointCloud.MostShown, ScriptRuntime.Session.CallCount), Is.EqualTo((true, calls)));
        User.Drags(editor, point.Position, new Vector3(-5, 0, -5));
        Assert.That(spawner.asset.Baked[99_999].Position, Is.EqualTo(new Vector3(-5, 0, -5)));
        SceneView.lastActiveSceneView.pivot = default;
    }
}
