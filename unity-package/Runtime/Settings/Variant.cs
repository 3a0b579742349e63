using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>One of the prefabs that a layer chooses from.</summary>
    [Serializable]
    public sealed class Variant
    {
        [Tooltip("What is instantiated.")]
        public GameObject prefab;

        [Tooltip("Its share is this weight over the sum of the layer's weights.")]
        [Min(0)]
        public float weight = 1;

        [Tooltip("What recipes and placement files call it. Leave it empty to use the prefab's name.")]
        public string name = "";

        // False in an element that the Inspector has just added, which starts as all zeros.
        [SerializeField, HideInInspector]
        internal bool hasDefaults = true;

        internal string NameIn(LayerRules layer) => !string.IsNullOrEmpty(name) ? name : prefab != null ? prefab.name : layer.name;
    }
}
