using System;
using UnityEngine;

namespace Wildseed
{
    public enum Sampler
    {
        BlueNoise,
        Grid,
    }

    public enum Surface
    {
        Top,
        Bottom,
    }

    public enum ClumpShape
    {
        Groves,
        Veins,
    }

    public enum RespawnPlace
    {
        InPlace,
        ElsewhereInChunk,
    }

    /// <summary>Keeps a layer to patches made by noise.</summary>
    [Serializable]
    public struct Clumps
    {
        [Tooltip("About how far it is from one patch to the next, in metres.")]
        public float size;

        [Tooltip("The share of the ground that patches cover.")]
        [Range(0, 1)]
        public float coverage;

        [Tooltip("Round patches or winding bands.")]
        public ClumpShape shape;

        [Tooltip("0 gives hard edges, and 1 thins out all the way from a patch's middle.")]
        [Range(0, 1)]
        public float softness;

        [Tooltip("Layers with the same pattern name and size share their patches.")]
        public string pattern;

        public Clumps(float size, float coverage = 0.4f, ClumpShape shape = ClumpShape.Groves, float softness = 0.3f)
        {
            this.size = size;
            this.coverage = coverage;
            this.shape = shape;
            this.softness = softness;
            pattern = "";
        }
    }

    /// <summary>A distance to keep from an earlier layer, in place of the sum of the two radii.</summary>
    [Serializable]
    public struct Avoidance
    {
        [Tooltip("The name of a layer that is listed before this one.")]
        public string layer;

        [Tooltip("Metres between centres. 0 lets the layers overlap.")]
        [Min(0)]
        public float distance;
    }

    /// <summary>What a harvested thing looks like for part of its regrowth.</summary>
    [Serializable]
    public struct Stage
    {
        [Tooltip("What stands there during this stage.")]
        public GameObject prefab;

        [Tooltip("The share of the respawn time at which it begins. A stage from 0 is the remains, such as a stump.")]
        [Range(0, 0.999f)]
        public float from;

        [Tooltip("What recipes and events call it. Leave it empty to use the prefab's name.")]
        public string name;

        internal string Name => !string.IsNullOrEmpty(name) ? name : prefab != null ? prefab.name : "stage";
    }
}
