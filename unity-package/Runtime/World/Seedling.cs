using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Something for a player to plant, with the arguments of <c>LivingWorld.Plant</c>.</summary>
    [Serializable]
    public sealed class Seedling
    {
        public string layer;

        /// <summary>Empty for one drawn by the layer's weights.</summary>
        public string variant;

        public Vector3 position;
        public Quaternion rotation;
        public float scale;
        public bool hasGrowSeconds;
        public float growSeconds;

        public Seedling(string layer, Vector3 position, Quaternion? rotation = null, float scale = 1, string variant = null, float? growSeconds = null)
        {
            (this.layer, this.position, this.rotation, this.scale, this.variant) = (layer, position, rotation ?? Quaternion.identity, scale, variant);
            (hasGrowSeconds, this.growSeconds) = (growSeconds.HasValue, growSeconds ?? 0);
        }

        /// <summary>The same where a GameObject or a component is.</summary>
        public Seedling(string layer, WorldPoint at, Quaternion? rotation = null, float scale = 1, string variant = null, float? growSeconds = null)
            : this(layer, at.Position, rotation, scale, variant, growSeconds)
        {
        }

        internal Seedling()
        {
        }
    }
}
