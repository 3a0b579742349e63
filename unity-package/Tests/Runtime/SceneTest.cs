using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Tests
{
    /// <summary>Builds scenery for a test, and clears it away afterwards.</summary>
    public abstract class SceneTest
    {
        protected const int WaterLayer = 4;

        readonly List<Object> owned = new List<Object>();

        /// <summary>Most tests count frames, and a worker takes as many as it likes.</summary>
        [SetUp]
        public void StartHostsOnTheMainThread() => Hosts.ScriptHosts.MayUseWorker = false;

        [TearDown]
        public void AllowWorkers() => Hosts.ScriptHosts.MayUseWorker = true;

        [TearDown]
        public void ClearScenery()
        {
            foreach (Object item in owned)
                Object.DestroyImmediate(item);
            owned.Clear();
            Time.captureDeltaTime = 0;
            Time.timeScale = 1;
        }

        protected static IEnumerator Until(Func<bool> isDone, int mostFrames = 5000)
        {
            for (int frame = 0; frame < mostFrames && !isDone(); frame++)
                yield return null;
            Assert.That(isDone(), Is.True, $"Still waiting after {mostFrames} frames.");
        }

        protected static BakedPlacements Scatter(SpawnerSettings settings)
        {
            using var job = new ScatterJob(settings);
            return job.Finish();
        }

        protected static SpawnerSettings Settings(params SpawnerLayer[] layers) => new SpawnerSettings { layers = new List<SpawnerLayer>(layers) };

        protected static PlacedItem[] ItemsOf(LivingWorld world) =>
            world.Standing.Where(each => each.Instance != null).Select(each => each.Instance.GetComponent<PlacedItem>()).ToArray();

        protected T Own<T>(T item) where T : Object
        {
            owned.Add(item);
            return item;
        }

        protected GameObject Empty(string name, Vector3 position = default)
        {
            GameObject item = Own(new GameObject(name));
            item.transform.position = position;
            return item;
        }

        protected BoxCollider Box(Vector3 centre, Vector3 size, int layer = 0)
        {
            GameObject item = Empty("Box", centre);
            item.layer = layer;
            BoxCollider box = item.AddComponent<BoxCollider>();
            box.size = size;
            return box;
        }

        /// <summary>Covers the default area, with its top at height 0.</summary>
        protected BoxCollider Floor(float side = 120) => Box(new Vector3(50, -1, 50), new Vector3(side, 2, side));

        /// <summary>100 m square. The function gives the height in metres at x and z.</summary>
        protected TerrainCollider Terrain(Func<float, float, float> heightAt)
        {
            const int side = 33;
            TerrainData data = Own(new TerrainData { heightmapResolution = side, size = new Vector3(100, 100, 100) });
            var heights = new float[side, side];
            for (int at = 0; at < side * side; at++)
                heights[at / side, at % side] = heightAt(at % side * 100f / (side - 1), at / side * 100f / (side - 1)) / 100;
            data.SetHeights(0, 0, heights);
            TerrainCollider terrain = Empty("Terrain").AddComponent<TerrainCollider>();
            terrain.terrainData = data;
            return terrain;
        }

        /// <summary>Paints a tree in the middle of a terrain. Its collider is 40 m wide, and reaches 30 m above the ground.</summary>
        protected void PaintTree(TerrainCollider terrain)
        {
            GameObject prefab = Own(GameObject.CreatePrimitive(PrimitiveType.Capsule));
            prefab.transform.position = new Vector3(-9000, 0, -9000);
            Physics.SyncTransforms();
            terrain.enabled = false;
            terrain.terrainData.treePrototypes = new[] { new TreePrototype { prefab = prefab } };
            terrain.terrainData.SetTreeInstances(new[] { new TreeInstance { position = new Vector3(0.5f, 0, 0.5f), widthScale = 40, heightScale = 30 } }, true);
            terrain.enabled = true;
        }

        /// <summary>A solid template, kept far from the scenery.</summary>
        protected GameObject Prefab(string name)
        {
            GameObject prefab = Box(new Vector3(-9000, 0, -9000), new Vector3(1, 4, 1)).gameObject;
            prefab.name = name;
            return prefab;
        }

        protected SpawnerLayer Layer(string name, int count, float spacing = 2) =>
            new SpawnerLayer { name = name, count = count, spacing = spacing, variants = new List<Variant> { new Variant { prefab = Prefab(name) } } };

        /// <summary>Fills each 25 m chunk of the default area with 4 in its first wave.</summary>
        protected PlantedKind Kind(string name, float spacing = 4)
        {
            PlantKind kind = Own(ScriptableObject.CreateInstance<PlantKind>());
            kind.rules = new PlantRules { name = name, spacing = spacing, perChunk = new IntRange(4, 4), capPerChunk = 4, keepCount = KeepCount.Yes };
            kind.rules.variants[0].prefab = Prefab(name);
            return new PlantedKind { kind = kind, chunkSize = 25, shapes = new List<Shape> { Shape.Rectangle(0, 0, 100, 100) } };
        }

        protected ChunkPlanter Planter(params PlantedKind[] kinds)
        {
            ChunkPlanter planter = Empty("Planter").AddComponent<ChunkPlanter>();
            planter.kinds.AddRange(kinds);
            (planter.frameBudget, planter.loadAtOnce) = (0, true);
            return planter;
        }

        protected ResourceSpawner Spawner(SpawnerSettings settings)
        {
            ResourceSpawner spawner = Empty("Spawner").AddComponent<ResourceSpawner>();
            spawner.asset = Own(ScriptableObject.CreateInstance<SpawnerAsset>());
            (spawner.asset.settings, spawner.loadAtOnce) = (settings, true);
            return spawner;
        }
    }
}
