using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Whether a chunk with little suitable ground still gets its full count.</summary>
    public enum KeepCount
    {
        /// <summary>Yes for listed chunks. No for a grid, where crowded slivers would show its borders.</summary>
        Automatic,
        Yes,
        No,
    }

    /// <summary>How one kind is planted in waves.</summary>
    [Serializable]
    public sealed class PlantRules : LayerRules
    {
        [Header("Waves")]
        [Tooltip("Seconds between waves. The first is at the start.")]
        public float interval = 10;

        [Tooltip("How many chunks a wave picks, with no repeats. Unticked: all.")]
        public Optional<int> chunksPerWave = new Optional<int>(2, false);

        [Tooltip("How many plants a picked chunk gets.")]
        public IntRange perChunk = new IntRange(3, 6);

        [Tooltip("The most plants in a chunk.")]
        public int capPerChunk = 20;

        [Tooltip("Whether a chunk with little suitable ground still gets its full count. Automatic: not on a grid.")]
        public KeepCount keepCount;

        [Tooltip("Metres. Unticked: the planter's. A short one suits grass.")]
        public Optional<float> viewDistance = new Optional<float>(60, false);

        [Tooltip("How far a chunk reaches from a child transform along the world's x, in metres.")]
        public FloatRange extentX = new FloatRange(-15, 15);

        [Tooltip("How far a chunk reaches from a child transform along the world's z, in metres.")]
        public FloatRange extentZ = new FloatRange(-15, 15);
    }
}
