using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    public enum ChunkSource
    {
        /// <summary>Squares side by side, over an area.</summary>
        Grid,

        /// <summary>One chunk around each child of a transform.</summary>
        Children,

        /// <summary>Each shape is one chunk.</summary>
        Shapes,

        /// <summary>A grid without bounds, which loads around the viewers.</summary>
        Endless,
    }

    /// <summary>A layer, where its chunks are, and where its instances go.</summary>
    [Serializable]
    public sealed class PlantedKind
    {
        [Main(0)]
        public PlantKind kind;

        [Tooltip("What the instances go under. Empty: the top of the scene.")]
        [Group("Instances")]
        public Transform parent;

        [Tooltip("Where its chunks come from.")]
        [Group("Chunks")]
        public ChunkSource source;

        [Tooltip("Each child marks a chunk, with the layer's extents around it.")]
        [ShowIf(nameof(source), ChunkSource.Children)]
        public Transform chunks;

        [Tooltip("A chunk's side, in metres.")]
        [ShowIf(nameof(source), ChunkSource.Grid, ChunkSource.Endless)]
        public float chunkSize = 32;

        [Tooltip("A wave picks its chunks in each region of this many chunks across.")]
        [ShowIf(nameof(source), ChunkSource.Endless)]
        public int region = 4;

        [Tooltip("The area that the grid covers, or the chunks themselves. In world space.")]
        [ShowIf(nameof(source), ChunkSource.Grid, ChunkSource.Shapes)]
        public List<Shape> shapes = new List<Shape> { Shape.Rectangle(0, 0, 96, 96) };

        // False in an element that the Inspector has just added, which starts as all zeros.
        [SerializeField, HideInInspector]
        internal bool hasDefaults = true;

        internal bool HasChunkMarkers => source == ChunkSource.Children;

        /// <summary>The grid's area, or each chunk.</summary>
        internal List<Shape> ShapesIn(GroundMode mode)
        {
            if (source != ChunkSource.Children)
                return shapes;
            if (chunks == null || kind == null)
                return new List<Shape>();
            (FloatRange x, FloatRange z) = (kind.rules.extentX, kind.rules.extentZ);
            return Enumerable.Range(0, chunks.childCount)
                .Select(child => WorldOrigin.ToAbsolute(chunks.GetChild(child).position))
                .Select(at => Shape.Rectangle(at.x + x.min, (mode == GroundMode.FlatXY ? at.y : at.z) + z.min, x.max - x.min, z.max - z.min))
                .ToList();
        }
    }
}
