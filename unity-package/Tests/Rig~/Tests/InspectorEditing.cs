using System;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>A designer's work in the Inspector and the GameObject menu.</summary>
public sealed class InspectorEditing : RigTest
{
    const string FirstLayer = "settings.layers.Array.data[0]";

    [TearDown]
    public void DeleteAssets() => AssetDatabase.DeleteAsset("Assets");

    [Test]
    public void EachDrawerWritesItsValueAndCanBeUndone()
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
        spawner.asset.settings.layers[0].tags.Add("Untagged");
        string before = JsonUtility.ToJson(spawner.asset.settings);
        User.Unfolds(spawner);
        (string, object)[] entries = [("layerMask", 16), ("tags.Array.data[0]", "Finish"), ("clumps.enabled", true), ("clumps.value.size", 9f), ("count", 6)];
        foreach ((string path, object value) in entries)
            User.Enters(spawner, $"{FirstLayer}.{path}", value);
        SpawnerLayer layer = spawner.asset.settings.layers[0];
        Assert.That((layer.layerMask, layer.tags[0], layer.clumps.enabled, layer.clumps.value.size, layer.count), Is.EqualTo((16, "Finish", true, 9f, 6)));
        Array.ForEach(entries, _ => Undo.PerformUndo());
        Assert.That(JsonUtility.ToJson(spawner.asset.settings), Is.EqualTo(before));
    }

    [Test]
    public void APrefabInstanceKeepsWhatIsTypedIntoANewListElement()
    {
        GameObject prefab = PrefabUtility.SaveAsPrefabAsset(Planter().gameObject, "Assets/Planter.prefab");
        ChunkPlanter planter = ((GameObject)PrefabUtility.InstantiatePrefab(prefab)).GetComponent<ChunkPlanter>();
        User.Inspects(planter, "kinds Add");
        User.Unfolds(planter);
        User.Enters(planter, "kinds.Array.data[0].chunkSize", 10f);
        PrefabUtility.MergePrefabInstance(planter.gameObject);
        Assert.That((planter.kinds[0].chunkSize, planter.kinds[0].region), Is.EqualTo((10f, new PlantedKind().region)));
    }

    [Test]
    public void AFaultThatArrivesLateIsDrawn()
    {
        SpawnerAsset asset = Spawner(Settings(Layer("ore", 5))).asset;
        UnityEditor.Editor editor = Own(UnityEditor.Editor.CreateEditor(asset));
        User.Looks(editor.OnInspectorGUI);
        asset.settings.layers[0].spacing = -1;
        int repaints = User.Repaints;
        User.Looks(editor.OnInspectorGUI);
        User.Waits(3600);
        Assert.That(User.Repaints, Is.GreaterThan(repaints), "Nothing asked to show the fault.");
        Assert.That(User.Looks(editor.OnInspectorGUI), Has.One.Contains("spacing is -1"));
    }

    [Test]
    public void SelectingASpawnerReadsItsTerrainOnlyAfterAChange([Values("heights", "dirty", "undo", "reimport")] string change)
    {
        const int Side = 1025, HeightBytes = 4 * Side * Side;
        TerrainCollider ground = Terrain((x, z) => 0);
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
        SpawnerBaker.Bake(spawner);
        TerrainData data = ground.gameObject.AddComponent<Terrain>().terrainData = ground.terrainData;
        data.heightmapResolution = Side;
        BakeStatus.Stamp(spawner.asset.Baked, spawner);
        User.Inspects(spawner);
        (bool IsRead, bool IsCurrent) Select()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            bool isCurrent = User.Inspects(spawner).Exists(line => line.Contains("up to date"));
            return (GC.GetAllocatedBytesForCurrentThread() - before > 2 * HeightBytes, isCurrent);
        }
        Assert.That(Select(), Is.EqualTo((false, true)));
        if (change == "heights")
            data.SetHeights(5, 5, new[,] { { 0.5f } });
        else if (change == "dirty")
            EditorUtility.SetDirty(data);
        else if (change == "undo")
            Undo.undoRedoPerformed?.Invoke();
        else
            EditorApplication.RaiseProjectChanged();
        Assert.That((Select(), Select()), Is.EqualTo(((true, change != "heights"), (false, change != "heights"))));
    }

    [Test]
    public void TheGroundsFingerprintIsThatOfTheFirstRelease()
    {
        TerrainCollider ground = Terrain((x, z) => x / 10);
        ground.gameObject.AddComponent<Terrain>().terrainData = ground.terrainData;
        Box(new Vector3(20, 3, 20), Vector3.one);
        Assert.That(GroundFingerprint.Of(Settings(Layer("ore", 5)), ground.gameObject.scene), Is.EqualTo("U3nUXxdE/h7l5DIR//pR"));
    }

    [Test]
    public void ABareTerrainColliderIsReadEachTime()
    {
        TerrainData data = Terrain((x, z) => 0).terrainData;
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 5)));
        SpawnerBaker.Bake(spawner);
        Assert.That(User.Inspects(spawner), Has.Some.Contains("up to date"));
        data.SetHeights(5, 5, new[,] { { 0.5f } });
        Assert.That(User.Inspects(spawner), Has.Some.Contains("ground has changed"));
    }

    [Test]
    public void MovingAStarterLeavesItsGroundUnderItsArea([Values("Resource Spawner", "Chunk Planter")] string item)
    {
        LivingWorld world = Create(item).GetComponent<LivingWorld>();
        world.transform.position += Vector3.right * 500;
        Physics.SyncTransforms();
        Assert.That(Physics.Raycast(new Vector3(20, 50, 20), Vector3.down, out _, 100), Is.True);
    }

    [Test]
    public void InPrefabModeAStarterGoesIntoThePrefabAndUndoRemovesOnlyThat([Values("Resource Spawner", "Chunk Planter", "Dungeon Generator", "NavMesh Wanderer", "Wanderer 2D")] string item)
    {
        GameObject prefab = User.EditsPrefab = Empty("Prefab");
        Assert.That(Create(item).transform.IsChildOf(prefab.transform), Is.True);
        Assert.That(prefab.scene.GetRootGameObjects(), Is.EqualTo((GameObject[])[prefab]));
        Undo.PerformUndo();
        Undo.PerformUndo();
        Assert.That(prefab.transform.childCount, Is.Zero);
    }

    static GameObject Create(string item)
    {
        User.ChoosesMenu(typeof(BatchBake).Assembly, $"GameObject/Wildseed/{item}");
        return Selection.activeGameObject;
    }
}
