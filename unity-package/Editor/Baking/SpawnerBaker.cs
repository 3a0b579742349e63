using System;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>What the Bake button does.</summary>
    public static class SpawnerBaker
    {
        const int SlotsToAStep = 20000;

        /// <summary>Bakes behind a progress bar. Returns false if the user cancelled. The old bake stays unless it returns true.</summary>
        /// <exception cref="WildseedException">The settings are not valid, a filter failed, or there is no script host.</exception>
        public static bool Bake(ResourceSpawner spawner)
        {
            try
            {
                return Bake(spawner, progress => EditorUtility.DisplayCancelableProgressBar("Wildseed", $"Baking {spawner.name}", progress));
            }
            finally
            {
                EditorUtility.ClearProgressBar();
            }
        }

        /// <summary>Bakes, and asks <paramref name="shouldCancel"/> with the progress before each step.</summary>
        /// <exception cref="WildseedException">The settings are not valid, a filter failed, or there is no script host.</exception>
        public static bool Bake(ResourceSpawner spawner, Func<float, bool> shouldCancel)
        {
            if (spawner.asset == null)
                throw new WildseedException("The spawner has no asset. Assign one, from Assets > Create > Wildseed > Spawner.", "asset");
            if (!spawner.gameObject.scene.IsValid())
                throw new WildseedException("This spawner is a prefab asset, so it has no ground. Bake it in a scene.");

            using var job = new ScatterJob(spawner.asset.settings, spawner.gameObject.scene.GetPhysicsScene());
            do
            {
                if (shouldCancel(job.Progress) || spawner == null)
                    return false;
            }
            while (!job.Step(SlotsToAStep));

            BakedPlacements baked = job.Finish();
            BakeStatus.Stamp(baked, spawner);
            BakeStore.Replace(spawner.asset, baked, "Bake Spawner");
            return true;
        }
    }
}
