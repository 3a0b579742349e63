using System.Linq;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class SceneToolsEndToEnd : RigTest
{
    UnityEditor.Editor Open(params Object[] selection) => Own(UnityEditor.Editor.CreateEditor(selection));

    UnityEditor.Editor OpenTool(ResourceSpawner spawner, string tool)
    {
        UnityEditor.Editor editor = Open(spawner);
        User.Looks(editor.OnInspectorGUI, tool);
        for (int tick = 0; tool == "Preview" && tick < 2000 && !User.Looks(editor.OnInspectorGUI).Exists(line => line.Contains("points. Click")); tick++)
            Engine.Frame();
        return editor;
    }

    [Test]
    public void AFaultShowsOnceUnderItsFieldOrUnderWhatIsFoldedOverIt()
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5), Layer("tree", 5, -1)));
        string Above()
        {
            var seen = User.Inspects(spawner);
            return seen[seen.IndexOf(seen.Single(line => line.StartsWith("Error: layers[1].spacing is -1", System.StringComparison.Ordinal))) - 1];
        }
        Assert.That(Above(), Is.EqualTo("settings.layers"));
        User.Unfolds("settings.layers");
        Assert.That(Above(), Is.EqualTo("settings.layers.Array.data[1]"));
        User.Unfolds("settings.layers.Array.data[1]");
        Assert.That(Above(), Is.EqualTo("settings.layers.Array.data[1].spacing"));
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
        User.Drags(Open(spawner), new Vector3(100, 0, 100), new Vector3(60, 0, 30));
        Assert.That(spawner.asset.settings.area[0].size, Is.EqualTo(new Vector2(60, 30)));
        Undo.PerformUndo();
        Assert.That(spawner.asset.settings.area[0].size, Is.EqualTo(new Vector2(100, 100)));

        ChunkPlanter planter = Planter(Kind("tree"), Kind("rock"));
        Transform marker = Empty("Chunk", new Vector3(9, 1, 9)).transform;
        marker.SetParent(Empty("Chunks").transform);
        (planter.kinds[1].source, planter.kinds[1].chunks) = (ChunkSource.Children, marker.parent);
        User.Drags(Open(planter), new Vector3(50, 0, 50), new Vector3(55, 0, 40));
        User.Drags(Open(planter), marker.position, new Vector3(20, 1, 9));
        Assert.That((planter.kinds[0].shapes[0].position, marker.position.x), Is.EqualTo((new Vector2(5, -10), 20f)));
    }

    [Test]
    public void ThePreviewColoursRejectionsAsTheReportCountsThemAndExplainsAClick()
    {
        Terrain((x, z) => x > 50 ? x - 50 : 0);
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 80, 4)));
        spawner.asset.settings.layers[0].slope = new FloatRange(0, 30);
        spawner.asset.settings.exclude.Add(Shape.Rectangle(0, 0, 20, 100));
        UnityEditor.Editor editor = OpenTool(spawner, "Preview");

        Assert.That(User.Clicks(editor, 80, 50), Has.Some.StartsWith("ore: Here, the slope is 45"));
        var pins = Engine.Drawn.GroupBy(pin => pin.Colour, pin => pin.Centre).Select(group => group.ToArray()).ToArray();
        JToken rejected = JObject.Parse(Scatter(spawner.asset.settings).Report)["layers"][0]["rejected"];
        Assert.That(pins.Select(group => group.Length), Is.EqualTo((int[])[80, (int)rejected["excluded"], (int)rejected["slope"]]));
        Assert.That(pins[1].All(pin => pin.x <= 20) && pins[2].All(pin => System.Math.Abs(pin.y - (pin.x - 50)) < 0.1f), Is.True);
        Assert.That(spawner.asset.IsBaked, Is.False);

        spawner.asset.settings.layers[0].spacing = -1;
        User.Looks(editor.OnInspectorGUI, "Refresh");
        Assert.That(User.Looks(editor.OnInspectorGUI), Has.Some.StartsWith("None: layers[0].spacing is -1"));
        Object.DestroyImmediate(editor);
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
        Assert.That(Engine.Drawn.Where(pin => pin.Colour != Color.white).Select(pin => pin.Centre.x), Is.EqualTo((float[])[90, 30]).Within(1e-4));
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
