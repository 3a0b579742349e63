using System.Collections.Generic;
using System.Diagnostics;
using UnityEngine;
using UnityEngine.SceneManagement;
using Debug = UnityEngine.Debug;

namespace Wildseed
{
    public enum PlacementSource
    {
        Baked,
        ScatterOnStart,
    }

    /// <summary>Bakes a spawner asset on this scene's ground, and in play instantiates its placements.</summary>
    [AddComponentMenu("Wildseed/Resource Spawner")]
    public sealed class ResourceSpawner : MonoBehaviour
    {
        const int SlotsToAStep = 512;

        [Tooltip("The settings and the baked placements.")]
        public SpawnerAsset asset;

        [Tooltip("Baked placements need no script in play. Scatter On Start is for ground that is made at run time.")]
        public PlacementSource source;

        [Tooltip("Milliseconds a frame to spend on scattering and instantiating. 0 does it all in the first frame.")]
        [Min(0)]
        public float frameBudget;

        readonly List<PlacedItem> items = new List<PlacedItem>();
        readonly Stopwatch clock = new Stopwatch();
        IEnumerator<bool> work;
        ScatterJob job;
        GameObject root;

        /// <summary>Whether every placement has been instantiated.</summary>
        public bool IsReady { get; private set; }

        public IReadOnlyList<PlacedItem> Items => items;

        void Start() => work = Spawn();

        void Update()
        {
            if (work == null)
                return;
            clock.Restart();
            try
            {
                while (work.MoveNext())
                {
                    if (frameBudget > 0 && clock.Elapsed.TotalMilliseconds >= frameBudget)
                        return;
                }
            }
            catch (WildseedException error)
            {
                Debug.LogError($"Wildseed: {error.Message}", this);
            }
            work = null;
        }

        void OnDestroy()
        {
            job?.Dispose();
            Destroy(root);
        }

        IEnumerator<bool> Spawn()
        {
            if (asset == null)
                throw new WildseedException("The spawner has no asset. Assign one in the Inspector.");
            BakedPlacements placements = asset.Baked;
            if (source == PlacementSource.ScatterOnStart)
            {
                using (job = new ScatterJob(asset.settings, gameObject.scene.GetPhysicsScene()))
                {
                    while (!job.Step(SlotsToAStep))
                        yield return true;
                    placements = job.Finish();
                }
            }
            else if (!asset.IsBaked)
                throw new WildseedException($"\"{asset.name}\" has not been baked. Select the spawner and press Bake.");
            root = new GameObject($"{name} (placed)");
            SceneManager.MoveGameObjectToScene(root, gameObject.scene);
            foreach (Placement placement in placements)
            {
                GameObject prefab = asset.settings.FindLayer(placement.Layer)?.PrefabOf(placement.Variant, placement.Record.Variant);
                if (prefab == null)
                    continue;
                GameObject instance = Instantiate(prefab, placement.Position, placement.Rotation * prefab.transform.localRotation, root.transform);
                instance.transform.localScale = prefab.transform.localScale * placement.Scale;
                PlacedItem item = instance.AddComponent<PlacedItem>();
                item.Placement = placement;
                items.Add(item);
                yield return true;
            }
            IsReady = true;
        }
    }
}
