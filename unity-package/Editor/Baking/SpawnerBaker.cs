using System;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>What the Bake button does.</summary>
    public static class SpawnerBaker
    {
        const int SlotsToAStep = 20000;

        /// <summary>Returns false if it was cancelled. The old bake stays unless it returns true.</summary>
        /// <param name="spawner">It must be in a scene.</param>
        /// <param name="shouldCancel">Asked with the progress before each step. Default: a progress bar with a Cancel button.</param>
        /// <param name="mayReplace">Asked at the end, if there is an earlier bake.</param>
        /// <exception cref="WildseedException">The settings are not valid, a filter failed, or there is no ground or no script host.</exception>
        public static bool Bake(ResourceSpawner spawner, Func<float, bool> shouldCancel = null, Func<BakeSummary, bool> mayReplace = null)
        {
            if (shouldCancel != null)
                return Run(spawner, shouldCancel, mayReplace);
            try
            {
                return Run(spawner, progress => EditorUtility.DisplayCancelableProgressBar("Wildseed", $"Baking {spawner.name}", progress), mayReplace);
            }
            finally
            {
                EditorUtility.ClearProgressBar();
            }
        }

        /// <summary>As <see cref="Bake"/>, but shows what would change and asks before it replaces a bake.</summary>
        public static bool BakeAfterAsking(ResourceSpawner spawner) => Bake(spawner, mayReplace: summary =>
        {
            EditorUtility.ClearProgressBar();
            return EditorUtility.DisplayDialog($"Replace the bake of {spawner.name}?", summary.ToString(), "Replace", "Keep the Old Bake");
        });

        static bool Run(ResourceSpawner spawner, Func<float, bool> shouldCancel, Func<BakeSummary, bool> mayReplace)
        {
            if (spawner.asset == null)
                throw new WildseedException("The spawner has no asset. Assign one, from Assets > Create > Wildseed > Spawner.", "asset");
            if (!spawner.gameObject.scene.IsValid())
                throw new WildseedException("This spawner is a prefab asset, so it has no ground. Bake it in a scene.");

            bool IsGone() => spawner == null || spawner.asset == null;
            BakedPlacements baked = TerrainTrees.Without(spawner, () => Scatter(spawner, progress => shouldCancel(progress) || IsGone()));
            if (baked == null || IsGone())
                return false;
            GroundCheck.Require(baked, spawner.asset.Baked);
            if ((mayReplace != null && spawner.asset.IsBaked && !mayReplace(new BakeSummary(spawner.asset.Baked, baked))) || IsGone())
                return false;
            BakeStatus.Stamp(baked, spawner);
            BakeStore.Replace(spawner.asset, baked, "Bake Spawner");
            return true;
        }

        /// <summary>Null if it is cancelled.</summary>
        static BakedPlacements Scatter(ResourceSpawner spawner, Func<float, bool> shouldCancel)
        {
            using var job = new ScatterJob(spawner.SettingsInScene(), spawner.gameObject.scene);
            do
            {
                if (shouldCancel(job.Progress))
                    return null;
            }
            while (!job.Step(SlotsToAStep));
            return job.Finish();
        }
    }
}
