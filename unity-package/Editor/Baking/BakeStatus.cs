using System;

namespace Wildseed.Editor
{
    /// <summary>How a spawner's bake stands against its settings and its ground.</summary>
    public enum BakeState
    {
        NotBaked,
        FileMissing,
        Current,
        Imported,
        SettingsChanged,
        GroundChanged,
    }

    public static class BakeStatus
    {
        /// <summary>Starts no script. It reads the terrain under the area, so do not call it every frame.</summary>
        public static BakeState Of(ResourceSpawner spawner)
        {
            TerrainPrints.Forget();
            return ForInspector(spawner);
        }

        /// <summary>As <see cref="Of"/>, but it reads a terrain again only once Unity has told of a change.</summary>
        internal static BakeState ForInspector(ResourceSpawner spawner)
        {
            SpawnerAsset asset = spawner.asset;
            if (asset == null || !asset.IsBaked)
                return asset != null && asset.HasLostBakeFile ? BakeState.FileMissing : BakeState.NotBaked;
            return Compare(asset.Baked, SettingsStamp.Of(asset.settings), () => GroundOf(spawner));
        }

        internal static BakeState Compare(BakedPlacements baked, string settingsStamp, Func<string> groundStamp) =>
            baked.settingsFingerprint.Length == 0 ? BakeState.Imported
            : baked.settingsFingerprint != settingsStamp ? BakeState.SettingsChanged
            : baked.groundFingerprint == groundStamp() ? BakeState.Current : BakeState.GroundChanged;

        internal static string Describe(BakeState state) => state switch
        {
            BakeState.NotBaked => "This is a preview. Press Bake to have it in play.",
            BakeState.FileMissing => "The file that held the bake is missing. Restore it, or press Bake.",
            BakeState.Imported => "These placements came from a file. Bake replaces them.",
            BakeState.SettingsChanged => "The settings have changed, and play still shows the old bake. Press Bake.",
            BakeState.GroundChanged => "The ground has changed, and play still shows the old bake. Press Bake.",
            _ => "The bake is up to date.",
        };

        internal static void Stamp(BakedPlacements baked, ResourceSpawner spawner)
        {
            baked.settingsFingerprint = SettingsStamp.Of(spawner.asset.settings);
            TerrainPrints.Forget();
            baked.groundFingerprint = GroundOf(spawner);
        }

        internal static string GroundOf(ResourceSpawner spawner)
        {
            string shapes = SettingsStamp.OfSceneShapes(spawner);
            try
            {
                return GroundFingerprint.Of(spawner.SettingsInScene(), spawner.gameObject.scene) + shapes;
            }
            catch (WildseedException)
            {
                // An object that a shape follows is gone. The next bake says which.
                return shapes;
            }
        }
    }
}
