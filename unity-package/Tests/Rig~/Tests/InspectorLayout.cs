using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace Wildseed.Rig;

/// <summary>Which fields an Inspector shows, and in what form.</summary>
public sealed class InspectorLayout : SceneViewTest
{
    const string FirstLayer = "settings.layers.Array.data[0]";

    static readonly Dictionary<Type, string> Opening = new()
    {
        [typeof(ResourceSpawner)] = "Asset, Area, Name, Prefab, Amount, Count, Spacing, Slope, Scale",
        [typeof(SpawnerAsset)] = "Area, Name, Prefab, Amount, Count, Spacing, Slope, Scale",
        [typeof(ChunkPlanter)] = "Kind, Name, Prefab, Spacing, Interval, Per Chunk, Slope, Cap Per Chunk, Scale",
        [typeof(PlantKind)] = "Name, Prefab, Spacing, Interval, Per Chunk, Slope, Cap Per Chunk, Scale",
        [typeof(DungeonGenerator)] = "Seed, Count, Size, Corridor Width, Locks, Target, Floor, Wall",
        [typeof(LevelGraphAsset)] = "Start, Exit, Rooms, Links, Same Next Door, Length, Straight",
        [typeof(NavMeshWanderer)] = "Speed, Range, Leash, Area, Home, Wait, Flee Within",
        [typeof(AstarWanderer)] = "Speed, Range, Leash, Area, Home, Wait, Flee Within",
        [typeof(AirWanderer)] = "Speed, Range, Leash, Area, Home, Altitude, Wait, Flee Within",
        [typeof(Wanderer2D)] = "Speed, Range, Confiner, Leash, Area, Home, Wait, Flee Within",
        [typeof(NavMeshPatch)] = "Size, Layer Mask, Viewers",
        [typeof(ScriptEntry)] = "Handler, Objects, Numbers, Texts",
        [typeof(RoomMarker)] = "",
        [typeof(OriginAnchor)] = "",
        [typeof(PlacedItem)] = "On Placed",
    };

    static IEnumerable<Type> InMenus() => typeof(Shape).Assembly.GetTypes()
        .Where(type => type.GetCustomAttribute<AddComponentMenu>()?.componentMenu.Length > 0 || type.IsDefined(typeof(CreateAssetMenuAttribute)));

    static string[] Labels(params Object[] selection) => [.. RowLayout.Of(selection).Select(row => row.Label.text)];

    static string[] Groups(Object target) => [.. RowLayout.Of([target]).Where(row => row.IsMarked).Select(row => $"{row.Label.text}: {row.Label.tooltip}")];

    [TestCaseSource(nameof(InMenus))]
    public void EachComponentOpensWithAboutEightFields(Type type)
    {
        IEnumerable<Row> fields = RowLayout.Of([New(type)]).Where(row => row.Kind != RowKind.Group && row.Fold?.IsOpen != true);
        Assert.That(string.Join(", ", fields.Select(row => row.Settings[0].Rules.Label.text)), Is.EqualTo(Opening[type]));
    }

    [TestCase(typeof(ResourceSpawner), "Bake")]
    [TestCase(typeof(ChunkPlanter), "Preview at Second")]
    [TestCase(typeof(DungeonGenerator), "Generate")]
    public void TheMainButtonComesFirst(Type type, string button) =>
        Assert.That(User.Inspects(New(type)).First(line => !line.StartsWith("Warning", StringComparison.Ordinal)), Is.EqualTo(button));

    [TestCaseSource(nameof(InMenus))]
    public void NoGroupOfANewObjectIsMarkedAndAllOfItDraws(Type type)
    {
        Object made = New(type);
        Assert.That(Groups(made), Is.Empty);
        Assert.That(User.Unfolds(made), Has.None.StartsWith("Error"));
    }

    [Test]
    public void AGroupSaysWhichOfItsValuesHaveChanged()
    {
        var spawner = (ResourceSpawner)New(typeof(ResourceSpawner));
        SpawnerLayer layer = spawner.asset.settings.layers[0];
        (layer.tilt, layer.embed, layer.minHeight.value, spawner.asset.settings.ground.rayHeight, spawner.frameBudget) = (1, true, 7, 50, 3);
        spawner.asset.settings.exclude.Add(Shape.Circle(0, 0, 5));
        layer.count = 3;
        Assert.That(Groups(spawner), Is.EqualTo((string[])
            ["Pose (2 changed): Tilt, Embed", "Landscape (1 changed): Exclude", "Ground (1 changed): Ray Height", "Streaming (1 changed): Frame Budget"]));
        Assert.That(User.Inspects(spawner), Has.None.EndsWith(".tilt"));
        User.Inspects(spawner, "Pose (2 changed)");
        Assert.That(User.Inspects(spawner), Has.One.EndsWith(".tilt"));
    }

    [Test]
    public void AFieldThatDoesNotApplyIsHiddenAtAnyDepth()
    {
        var spawner = (ResourceSpawner)New(typeof(ResourceSpawner));
        SpawnerSettings settings = spawner.asset.settings;
        var shape = new Shape { cells = ["#"] };
        settings.layers[0].children.Add(new ChildLayer { children = [new LeafLayer { weights = [new LayerWeight { by = WeightSource.Distance, to = [shape] }] }] });
        string[] Within(string path) => [.. User.Unfolds(spawner).Where(line => line.Contains($".{path}.") && !line.Contains(' ')).Select(line => line.Split($".{path}.")[1].Split('.')[0]).Distinct()];
        Assert.That(Within("weights.Array.data[0]"), Is.EqualTo((string[])["by", "curve", "to"]));
        Assert.That(Within("to.Array.data[0]"), Is.EqualTo((string[])["kind", "position", "size"]));
        shape.kind = ShapeKind.Path;
        Assert.That(Within("to.Array.data[0]"), Is.EqualTo((string[])["kind", "follows", "points", "width", "smooth"]));
        shape.follows = "Road";
        Assert.That(Within("to.Array.data[0]"), Is.EqualTo((string[])["kind", "follows", "width"]));
    }

    [Test]
    public void AFieldWithNoEffectIsHiddenUnlessItHasBeenChanged()
    {
        var planter = (ChunkPlanter)New(typeof(ChunkPlanter));
        PlantRules rules = planter.kinds[0].kind.rules;
        User.Unfolds(planter);
        string[] Shown(Object target) => [.. Labels(target).Intersect(["Slope", "Draw Distance", "Respawn In", "Extent X"]).Order()];
        Assert.That(Shown(planter), Is.EqualTo((string[])["Slope"]));
        (planter.ground.mode, planter.kinds[0].source, rules.refill, rules.drawDistance) = (GroundMode.FlatXZ, ChunkSource.Children, true, 9);
        User.Unfolds(planter);
        Assert.That(Shown(planter), Is.EqualTo((string[])["Draw Distance", "Extent X", "Respawn In"]));
        User.Unfolds(planter.kinds[0].kind);
        Assert.That(Shown(planter.kinds[0].kind), Has.Length.EqualTo(4), "Alone, it cannot know its planter's ground or chunks.");

        var generator = (DungeonGenerator)New(typeof(DungeonGenerator));
        generator.settings.graph.enabled = true;
        Assert.That(Labels(generator), Has.No.Member("Count").And.No.Member("Locks").And.Member("Corridor Width"));
    }

    [Test]
    public void AFieldThatAppliesToAnySelectedObjectShows()
    {
        ResourceSpawner counted = Spawner(Settings(Layer("oak", 5))), dense = Spawner(Settings(new SpawnerLayer { amount = Amount.Density }));
        Assert.That(Labels(counted, dense), Has.Member("Count").And.Member("Density"));
    }

    [Test]
    public void FoldingIsNoEdit()
    {
        bool isEdited = false;
        User.Looks(
            () =>
            {
                EditorGUI.BeginChangeCheck();
                RowPainter.Foldout(default, new Fold("Any"), new GUIContent("Group"));
                isEdited = EditorGUI.EndChangeCheck();
            },
            "Group");
        Assert.That((isEdited, new Fold("Any").IsOpen), Is.EqualTo((false, true)));
    }

    [Test]
    public void EachConditionNamesAFieldOrAPropertyThatThereIs()
    {
        const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.IgnoreCase;
        Type[] types = typeof(Shape).Assembly.GetTypes(), holders = [typeof(SpawnerAsset), typeof(PlantedKind), typeof(DungeonGenerator), typeof(Wanderer)];
        IEnumerable<string> unknown =
            from type in types
            from field in FieldRules.Of(type)
            from name in field.Needs.Concat(field.ReplacedBy)
            where !types.Any(each => type.IsAssignableFrom(each) && each.GetField(name) != null) && !holders.Append(type).Any(each => each.GetProperty(name, Any) != null)
            select $"{type.Name}.{field.Field.Name}: {name}";
        Assert.That(unknown.Where(line => !line.EndsWith("refill", StringComparison.Ordinal)), Is.Empty);
    }

    [Test]
    public void ACurveIsACurveFieldThatIsStraightBetweenItsKeys()
    {
        var spawner = (ResourceSpawner)New(typeof(ResourceSpawner));
        spawner.asset.settings.layers[0].weights.Add(new LayerWeight());
        User.Unfolds(spawner);
        User.Enters(spawner, $"{FirstLayer}.weights.Array.data[0].curve", (Func<AnimationCurve, AnimationCurve>)(shown =>
            shown.IsStraightBetweenKeys ? new AnimationCurve([.. shown.keys, new Keyframe(0.5f, 0.9f)]) : shown));
        Assert.That(spawner.asset.settings.layers[0].weights[0].curve, Is.EqualTo((Vector2[])[new(0, 0), new(0.5f, 0.9f), new(1, 1)]));
        Undo.PerformUndo();
        Assert.That(spawner.asset.settings.layers[0].weights[0].curve, Has.Count.EqualTo(2));
    }

    [Test]
    public void NamesAreChosenFromThoseThatTheFieldMayHold()
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("oak", 5), Layer("fern", 5), Layer("moss", 5)));
        SpawnerSettings settings = spawner.asset.settings;
        (settings.masks, settings.biomes, spawner.shapeObjects) = ([new ImageMask { name = "glade" }], [new Biome { name = "wood" }], [Empty("Road"), null]);
        settings.exclude.Add(new Shape { kind = ShapeKind.Path });
        settings.layers[1].avoid.Add(default);
        settings.layers[1].weights = [new() { by = WeightSource.Mask }, new() { by = WeightSource.Biome, biome = [""] }, new() { by = WeightSource.Paint }];
        Empty("Terrain").AddComponent<Terrain>().terrainData = new TerrainData { terrainLayers = [new TerrainLayer { name = "Sand" }, null] };
        const string Fern = "settings.layers.Array.data[1]";
        foreach (Object inspected in (Object[])[spawner, spawner.asset])
        {
            Assert.That(Choices(inspected, $"{Fern}.avoid.Array.data[0].layer"), Is.EqualTo("oak"));
            Assert.That(Choices(inspected, "settings.exclude.Array.data[0].follows"), Is.EqualTo("Road"));
            Assert.That(Choices(inspected, $"{Fern}.weights.Array.data[2].terrainLayer"), Is.EqualTo("Sand"));
            Assert.That(Choices(inspected, $"{Fern}.weights.Array.data[1].biome.Array.data[0]"), Is.EqualTo("wood"));
            Assert.That(Choices(inspected, $"{Fern}.weights.Array.data[0].mask"), Is.EqualTo("glade"));
        }
        User.Menu[0].Choose();
        Assert.That(spawner.asset.settings.layers[1].weights[0].mask, Is.EqualTo("glade"));

        ChunkPlanter planter = Planter(Kind("tree"), Kind("herb"));
        planter.kinds[1].kind.rules.weights = [new() { by = WeightSource.Near }, new() { by = WeightSource.Mask }];
        Assert.That(Choices(planter.kinds[1].kind, "rules.weights.Array.data[0].layer"), Is.EqualTo("tree"));
        Assert.That(Choices(planter, "rules.weights.Array.data[1].mask"), Is.EqualTo("There is no mask to choose yet"));

        var graph = (LevelGraphAsset)New(typeof(LevelGraphAsset));
        var generator = (DungeonGenerator)New(typeof(DungeonGenerator));
        (generator.settings.graphAsset, generator.settings.templates) = (graph, [new RoomTemplate { name = "hall" }, new RoomTemplate { prefab = Prefab("Crypt") }]);
        (graph.graph.rooms[0].key, graph.graph.rooms[0].templates) = ("gold", [""]);
        Assert.That(Choices(graph, "graph.links.Array.data[0].to"), Is.EqualTo("start, exit"));
        Assert.That(Choices(graph, "graph.links.Array.data[0].lockedBy"), Is.EqualTo("gold"));
        Assert.That(Choices(graph, "graph.rooms.Array.data[0].templates.Array.data[0]"), Is.EqualTo("hall, Crypt"));
    }

    [Test]
    public void ElementsAreAddedWithTheirDefaultsMovedAndRemovedInEachSelectedObject()
    {
        ResourceSpawner one = Spawner(Settings(Layer("oak", 5))), other = Spawner(Settings(Layer("fir", 5), Layer("elm", 5))), twin = Spawner(null);
        twin.asset = one.asset;
        UnityEditor.Editor editor = Open(one, other, twin);
        string Names() => string.Join(" | ", new[] { one, other }.Select(each => string.Join(" ", each.asset.settings.layers.Select(layer => layer.name))));
        User.Looks(editor.OnInspectorGUI, "settings.layers Add");
        Assert.That((Names(), one.asset.settings.layers[1].spacing), Is.EqualTo(("oak Layer | fir elm Layer", 2f)));
        Assert.That(User.Looks(editor.OnInspectorGUI), Has.Member("settings.layers.Array.data[1].spacing"));
        User.Looks(editor.OnInspectorGUI, $"{FirstLayer} Move up");
        User.Looks(editor.OnInspectorGUI, $"{FirstLayer} Move down");
        Assert.That(Names(), Is.EqualTo("Layer oak | elm fir Layer"));
        User.Looks(editor.OnInspectorGUI, $"{FirstLayer} Remove");
        Assert.That(Names(), Is.EqualTo("oak | fir Layer"));
        Undo.PerformUndo();
        Assert.That(Labels(other).Intersect(["fir", "elm", "Layers (3)"]), Is.EqualTo((string[])["Layers (3)", "elm", "fir"]));
    }

    static string Choices(Object inspected, string path)
    {
        User.Unfolds(inspected);
        User.Inspects(inspected, $"{path} Choose");
        return string.Join(", ", User.Menu.Select(item => item.Label));
    }

    /// <summary>A spawner has its asset, and a planter one layer.</summary>
    Object New(Type type)
    {
        Object made = typeof(Component).IsAssignableFrom(type) ? Empty("New").AddComponent(type) : Own(ScriptableObject.CreateInstance(type));
        (made as ResourceSpawner)?.asset = (SpawnerAsset)New(typeof(SpawnerAsset));
        (made as ChunkPlanter)?.kinds.Add(new PlantedKind { kind = (PlantKind)New(typeof(PlantKind)) });
        return made;
    }
}
