using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    public enum Amount
    {
        Count,
        Density,
        Fill,
    }

    /// <summary>One kind of thing to scatter.</summary>
    [Serializable]
    public sealed class SpawnerLayer : LayerRules
    {
        [Header("Amount")]
        [Tooltip("An exact count, a density, or every valid slot.")]
        public Amount amount;

        [Tooltip("Exactly this many, unless the valid slots run out.")]
        [ShowIf(nameof(amount), Amount.Count)]
        public int count = 100;

        [Tooltip("Points to a square metre of suitable ground.")]
        [ShowIf(nameof(amount), Amount.Density)]
        public float density = 0.01f;

        [Tooltip("Replaces the spawner's area for this layer. Empty: the spawner's.")]
        public List<Shape> area = new List<Shape>();
    }
}
