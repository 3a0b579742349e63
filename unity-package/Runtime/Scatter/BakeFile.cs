using UnityEngine;

namespace Wildseed
{
    /// <summary>Holds a large bake beside its spawner asset, as binary, so that the asset stays small and mergeable.</summary>
    [PreferBinarySerialization]
    internal sealed class BakeFile : ScriptableObject
    {
        // A duplicated spawner asset points at its original's file, and must not bake into it.
        [HideInInspector] public SpawnerAsset owner;
        [HideInInspector] public BakedPlacements baked = new BakedPlacements();
    }
}
