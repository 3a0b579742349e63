using UnityEngine;

namespace Wildseed
{
    /// <summary>A spawner's settings, hand edits and baked placements. A <see cref="ResourceSpawner"/> bakes and shows it.</summary>
    [ManualPage("spawner"), Icon(Icons.Folder + "Spawner.png")]
    [CreateAssetMenu(menuName = "Wildseed/Spawner", fileName = "Spawner")]
    public sealed class SpawnerAsset : ScriptableObject
    {
        public SpawnerSettings settings = new SpawnerSettings();

        [SerializeField, HideInInspector] internal BakedPlacements baked = new BakedPlacements();
        [SerializeField, HideInInspector] internal BakeFile bakeFile;
        [SerializeField, HideInInspector] internal bool usesBakeFile;

        /// <summary>Set if a script made this asset. It is never saved.</summary>
        internal ScriptRecipe scriptRecipe;

        /// <summary>The last bake. Empty if there has been none, or if its file is missing.</summary>
        public BakedPlacements Baked => usesBakeFile && bakeFile != null ? bakeFile.baked : baked;

        public bool IsBaked => Baked.layers.Count > 0;

        internal bool HasGround => settings.ground.mode != GroundMode.FlatXZ;

        internal bool HasLostBakeFile => usesBakeFile && bakeFile == null;

        internal void RequireBake()
        {
            // A script may pass a scatter that placed nothing.
            if (!IsBaked && !scriptRecipe.IsGiven)
                throw new WildseedException($"\"{name}\" has not been baked. Select its Resource Spawner and press Bake.", "asset");
        }

        void OnValidate() => NewElements.GiveDefaults(settings);
    }
}
