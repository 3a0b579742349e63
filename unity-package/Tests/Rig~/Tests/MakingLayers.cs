using System;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Dropped prefabs, presets, and the menu's own prefabs.</summary>
public sealed class MakingLayers : SceneViewTest
{
    GameObject Asset(string name, Vector3 size, Vector3 offset = default)
    {
        GameObject model = Empty(name, new Vector3(70, 0, 9));
        Placeholders.Part(model, PrimitiveType.Cube, size, 0).transform.localPosition = offset;
        return PrefabUtility.SaveAsPrefabAsset(model, $"Assets/{name}.prefab");
    }

    [Test]
    public void DroppedPrefabsBecomeLayersWithTheirFootprintsInOneStep()
    {
        ResourceSpawner spawner = Spawner(new SpawnerSettings());
        GameObject oak = Asset("Oak", new Vector3(6, 20, 4)), log = Asset("Log", Vector3.one, new Vector3(0, 0, -2));
        UnityEditor.Editor editor = Open(spawner);
        Assert.That(User.Drops(editor, Empty("In the scene")), Is.False);
        Assert.That(User.Drops(editor, oak, log, oak, Own(new Texture2D(1, 1))), Is.True);
        Assert.That(
            spawner.asset.settings.layers.Select(layer => (layer.name, layer.variants.Single().prefab, layer.radius.value, layer.spacing, layer.count)),
            Is.EqualTo(new[] { ("Oak", oak, 3f, 6f, 27), ("Log", log, 2.5f, 5f, 40), ("Oak (1)", oak, 3f, 6f, 27) }));
        Undo.PerformUndo();
        Assert.That(spawner.asset.settings.layers.Single().name, Is.EqualTo("Layer"));
    }

    [Test]
    public void AnEditedLayerStaysAndASpawnerWithNoAssetGetsOne()
    {
        ResourceSpawner edited = Spawner(Settings(new SpawnerLayer { variants = [new Variant { prefab = Prefab("own") }] })), bare = Empty("Bare", new Vector3(500, 0, 0)).AddComponent<ResourceSpawner>();
        GameObject oak = Asset("Oak", Vector3.one);
        Array.ForEach([edited, bare], spawner => User.Drops(Open(spawner), oak));
        Assert.That(edited.asset.settings.layers.Select(layer => layer.name), Is.EqualTo((string[])["Layer", "Oak"]));
        Assert.That((bare.asset.settings.layers.Single().name, bare.asset.settings.area[0].position.x, EditorUtility.IsPersistent(bare.asset)), Is.EqualTo(("Oak", 476f, true)));
    }

    [Test]
    public void ASpritesFootprintLiesInItsPlane()
    {
        SpriteRenderer sprite = Empty("Bush").AddComponent<SpriteRenderer>();
        (sprite.sprite, sprite.transform.localScale) = (Sprite.Create(Texture2D.whiteTexture, new Rect(0, 0, 100, 300), new Vector2(0.5f, 0.5f), 100), Vector3.one * 2);
        Assert.That((NewLayers.FootprintOf(sprite.gameObject, GroundMode.FlatXY), NewLayers.FootprintOf(Empty("Nothing"), GroundMode.FlatXY)), Is.EqualTo((3f, 0.5f)));
    }

    [Test]
    public void EachPresetGivesThingsAtOnceWithNoWarning([Values] LayerPreset preset, [Values] bool isPlanter, [Values] GroundMode mode)
    {
        Terrain((x, z) => 3 + 2 * MathF.Sin(x / 15));
        LivingWorld world = isPlanter ? Planter() : Spawner(new SpawnerSettings());
        (world.transform.position, WorldSettings.Of(world).Ground.mode) = (new Vector3(50, 0, 50), mode);
        if (preset == LayerPreset.Herd && !isPlanter)
        {
            Assert.That(Assert.Throws<WildseedException>(() => NewLayers.Add(world, preset)).Message, Does.Contain("Only a Chunk Planter"));
            return;
        }
        if (preset == LayerPreset.Herd && mode == GroundMode.FlatXZ)
            Floor();
        UnityEditor.Editor editor = Open(world);
        User.Enters(() => User.Looks(editor.OnInspectorGUI), "Preset", $"{preset}");
        User.Looks(editor.OnInspectorGUI, "Add Layer");
        Assert.That(Settled(), Has.Count.GreaterThan(8), Previews.Of(world).Fault);
        if (world is ResourceSpawner spawner)
            SpawnerBaker.Bake(spawner);
        Assert.That(User.Looks(Open(world).OnInspectorGUI), Has.None.StartsWith("Warning").And.None.StartsWith("Error"));
        world.loadAtOnce = false;
        Run(preset == LayerPreset.Herd ? 300 : 1);
        RunUntil(() => world.IsReady);
        Assert.That(world.Standing, Is.Not.Empty);
        Assert.That(world.Warnings().Concat(LogAssert.Logs.Select(log => log.Message)), Is.Empty);
        Assert.That(Drawn().Count > 0, Is.EqualTo(preset is LayerPreset.Forest or LayerPreset.Grass));
        Assert.That(All<Wanderer>().Any(animal => animal.LastReason != null), Is.EqualTo(preset == LayerPreset.Herd));
    }

    [Test]
    public void ALaterLayerOfAPlanterGetsItsOwnCopyOfTheChunks()
    {
        ChunkPlanter planter = Planter(Kind("tree"), new PlantedKind());
        NewLayers.Add(planter, LayerPreset.Rocks, Asset("Rock", Vector3.one));
        planter.kinds[0].shapes[0].size = Vector2.one;
        Assert.That((planter.kinds.Count, planter.kinds[1].chunkSize, planter.kinds[1].shapes[0].size.x), Is.EqualTo((2, 25f, 100f)));
    }

    [Test]
    public void TwoHerdsShareOneNavMesh()
    {
        ChunkPlanter planter = Planter();
        NewLayers.Add(planter, LayerPreset.Herd);
        NewLayers.Add(planter, LayerPreset.Herd);
        Assert.That(All<NavMeshPatch>(), Has.Length.EqualTo(1));
    }

    [Test]
    public void APresetThinsOutOnAVastArea()
    {
        ResourceSpawner spawner = Spawner(new SpawnerSettings { area = [Shape.Rectangle(0, 0, 10_000, 10_000)] });
        NewLayers.Add(spawner, LayerPreset.Grass);
        Assert.That(spawner.asset.settings.layers.Single().density, Is.EqualTo(0.002f));
    }

    [Test]
    public void TheMenusPrefabsCanBeDrawnInstanced([Values("Resource Spawner", "Chunk Planter")] string item)
    {
        User.ChoosesMenu(typeof(BatchBake).Assembly, $"GameObject/Wildseed/{item}");
        LayerRules layer = WorldSettings.Of(Selection.activeGameObject.GetComponent<LivingWorld>()).AllLayers.Single();
        (layer.drawInstanced, layer.realDistance) = (true, -1);
        Run(1);
        RunUntil(() => All<LivingWorld>().Single().IsReady);
        Assert.That((Drawn().Count > 0, LogAssert.Logs.Count), Is.EqualTo((true, 0)));
    }

    [Test]
    public void AButtonEnablesInstancingOnTheUsersOwnMaterialsOnly()
    {
        ResourceSpawner spawner = Spawner(Settings(Visible("oak", 5), Visible("fir", 5)));
        Material[] materials = [.. spawner.asset.settings.layers.Select(layer => layer.variants[0].prefab.GetComponent<Renderer>().sharedMaterial)];
        AssetDatabase.CreateAsset(materials[0], "Assets/Oak.mat");
        spawner.asset.settings.layers[0].drawInstanced = true;
        User.Inspects(spawner, "Enable GPU Instancing");
        Assert.That(materials.Select(each => each.enableInstancing), Is.EqualTo((bool[])[true, false]));

        NewLayers.Add(spawner, LayerPreset.Forest, Asset("Elm", Vector3.one));
        Assert.That(User.Inspects(spawner), Has.No.Member("Enable GPU Instancing"), "The preset asked for what the material refuses.");
        spawner.asset.settings.layers[2].drawInstanced = true;
        LogAssert.Expect(LogType.Error, new("is read-only"));
        User.Inspects(spawner, "Enable GPU Instancing");
    }
}
