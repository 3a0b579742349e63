using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Records what a spawner has exported, so that the next export replaces that alone. Rays pass through what is under it.</summary>
    [AddComponentMenu(""), DisallowMultipleComponent]
    internal sealed class ExportedBake : MonoBehaviour
    {
        [SerializeField, HideInInspector] internal ResourceSpawner owner;
        [SerializeField, HideInInspector] internal List<GameObject> instances = new List<GameObject>();
        [SerializeField, HideInInspector] internal List<ExportedTrees> terrains = new List<ExportedTrees>();
    }

    /// <summary>A Terrain's trees have no ids, so ours are known by where they stand. Sculpting changes only their heights.</summary>
    [Serializable]
    internal sealed class ExportedTrees
    {
        public TerrainData data;
        public List<Vector2> places = new List<Vector2>();
    }
}
