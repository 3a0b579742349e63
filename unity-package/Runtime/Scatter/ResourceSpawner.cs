using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    public enum PlacementSource
    {
        Baked,
        ScatterOnStart,
    }

    /// <summary>
    /// Bakes a spawner asset on this scene's ground, and in play shows its placements. It starts the script only if a
    /// layer respawns, if it streams, or when the game first acts on it.
    /// </summary>
    [ManualPage("spawner"), Icon(Icons.Folder + "Spawner.png")]
    [AddComponentMenu("Wildseed/Resource Spawner")]
    public sealed class ResourceSpawner : LivingWorld
    {
        const int SlotsToAStep = 128;

        [Tooltip("The settings and the baked placements.")]
        [Main(1)]
        public SpawnerAsset asset;

        [Tooltip("Baked placements need no script in play. Scatter On Start is for ground that is made at run time.")]
        [Group("Life cycle")]
        public PlacementSource source;

        [Tooltip("What the instances go under. Empty: the top of the scene.")]
        public Transform parent;

        [SerializeField, HideInInspector] internal ExportedBake exported;

        [NonSerialized] BakedPlacements scattered;

        internal override BakedPlacements Placements => scattered ?? asset.Baked;

        internal override GroundMode Ground => asset != null ? asset.settings.ground.mode : GroundMode.Raycast;

        internal override bool HasLifeOfItsOwn => asset != null && asset.settings.AllLayers.Any(layer => layer.respawn.enabled);

        internal override bool PreparesInScript => source == PlacementSource.ScatterOnStart;

        internal override IEnumerable<string> Filters =>
            asset != null && (PreparesInScript || HasLifeOfItsOwn) ? LayerRules.CallbacksOf(asset.settings.layers, asset.settings.biomes) : null;

        /// <summary>A copy of the asset's settings for a <see cref="ScatterJob"/> or a recipe file. It has no prefabs, and holds the present shapes of the <see cref="LivingWorld.shapeObjects"/>.</summary>
        /// <exception cref="WildseedException">A shape follows an object that is missing or gives no shape.</exception>
        public SpawnerSettings SettingsInScene() => WithSceneShapes(asset.settings.ForScript(), asset.settings.ground);

        internal override IEnumerable<bool> Prepare()
        {
            if (asset == null)
                throw new WildseedException("The spawner has no asset. Assign one in the Inspector.", nameof(asset));
            scattered = null;
            if (source == PlacementSource.Baked)
            {
                asset.RequireBake();
                yield break;
            }
            while (scattered == null)
            {
                // It starts over in the next environment if this one ends.
                using var job = new ScatterJob(SettingsInScene(), asset.scriptRecipe, gameObject.scene);
                while (job.Handle.IsAlive && !job.IsDone)
                {
                    Step(job);
                    Runner.Prepared = job.Progress / 2;
                    yield return true;
                }
                scattered = job.Handle.IsAlive ? job.Finish() : null;
            }
            foreach (string warning in scattered.Warnings)
                Debug.LogWarning($"Wildseed: {warning}", this);
        }

        internal override IEnumerable<(LayerRules, Transform)> Layers()
        {
            foreach (LayerRules layer in asset.settings.AllLayers)
                yield return (layer, parent);
        }

        private protected override void Describe(WorldRecipe recipe)
        {
            recipe.seed = asset.settings.seed;
            recipe.baked = SettingsInScene();
        }

        internal override WorldScriptRecipes ScriptRecipesFor(WorldRecipe recipe) => new WorldScriptRecipes { bake = asset.scriptRecipe.TextFor(recipe.baked) };

        private protected override void OnDestroy()
        {
            base.OnDestroy();
            scattered = null;
        }

        static void Step(ScatterJob job)
        {
            try
            {
                job.Step(SlotsToAStep);
            }
            catch (WildseedException) when (!job.Handle.IsAlive)
            {
                // A filter ended the environment.
            }
        }
    }
}
