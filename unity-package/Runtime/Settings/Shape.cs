using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    public enum ShapeKind
    {
        Rectangle,
        Circle,
        Polygon,
        Path,
        Cells,
    }

    /// <summary>How cells lie. A Hexagon has a corner to the north, and a Flat Hexagon a side.</summary>
    public enum CellLayout
    {
        Rectangle,
        Isometric,
        Hexagon,
        FlatHexagon,
    }

    /// <summary>A shape in world space, seen from above. Each y is the world's z, except in the XY plane.</summary>
    [Serializable]
    public sealed class Shape
    {
        const int CircleCorners = 48;

        [Tooltip("The form of the outline.")]
        public ShapeKind kind;

        [Tooltip("The name of one of the component's Shape Objects: a Spline Container for a path, or a Tilemap for cells. Empty: the shape is as typed here.")]
        [ShowIf(nameof(kind), ShapeKind.Path, ShapeKind.Cells)]
        [NameOf(NameKind.ShapeObject)]
        public string follows = "";

        [Tooltip("A circle's centre, or the south-west corner of a rectangle or of the first cell, in metres. Y is the world's Z.")]
        [ShowIf(nameof(kind), ShapeKind.Rectangle, ShapeKind.Circle, ShapeKind.Cells)]
        [ReplacedBy("isLinked")]
        public Vector2 position;

        [Tooltip("The width and length of a rectangle or of one cell, in metres.")]
        [ShowIf(nameof(kind), ShapeKind.Rectangle, ShapeKind.Cells)]
        [ReplacedBy("isLinked")]
        public Vector2 size = new Vector2(10, 10);

        [Tooltip("Metres.")]
        [ShowIf(nameof(kind), ShapeKind.Circle)]
        public float radius = 5;

        [Tooltip("The centre's height, which makes a circle a ball for layers on all surfaces. Unticked: it has every height.")]
        [ShowIf(nameof(kind), ShapeKind.Circle)]
        public Optional<float> height;

        [Tooltip("A polygon's corners or a path's points, in order. Y is the world's Z.")]
        [ShowIf(nameof(kind), ShapeKind.Polygon, ShapeKind.Path)]
        [ReplacedBy("isLinked")]
        public List<Vector2> points = new List<Vector2>();

        [Tooltip("From one edge of the path to the other, in metres.")]
        [ShowIf(nameof(kind), ShapeKind.Path)]
        public float width;

        [Tooltip("Whether the path curves through its points, in place of turning at each.")]
        [ShowIf(nameof(kind), ShapeKind.Path)]
        [ReplacedBy("isLinked")]
        public bool smooth;

        [Tooltip("A text for each row, from the south. # is a cell of the shape, and . is not.")]
        [ShowIf(nameof(kind), ShapeKind.Cells)]
        [ReplacedBy("isLinked")]
        public List<string> cells = new List<string>();

        [Tooltip("Isometric rows run north-east. Odd rows of hexagons shift east, and odd columns of flat ones north.")]
        [ShowIf(nameof(kind), ShapeKind.Cells)]
        [ReplacedBy("isLinked")]
        public CellLayout layout;

        public static Shape Rectangle(float x, float z, float width, float length) =>
            new Shape { position = new Vector2(x, z), size = new Vector2(width, length) };

        public static Shape Circle(float x, float z, float radius) =>
            new Shape { kind = ShapeKind.Circle, position = new Vector2(x, z), radius = radius };

        /// <summary>For layers on all surfaces. Any other sees a circle.</summary>
        public static Shape Ball(Vector3 centre, float radius) =>
            new Shape { kind = ShapeKind.Circle, position = new Vector2(centre.x, centre.z), radius = radius, height = new Optional<float>(centre.y, true) };

        public static Shape Polygon(params Vector2[] points) => new Shape { kind = ShapeKind.Polygon, points = points.ToList() };

        public static Shape Path(float width, params Vector2[] points) => new Shape { kind = ShapeKind.Path, width = width, points = points.ToList() };

        /// <summary>Whether it stands for an object of the scene.</summary>
        internal bool IsLinked => kind is ShapeKind.Path or ShapeKind.Cells && !string.IsNullOrEmpty(follows);

        /// <summary>The corners, in order. A circle has enough to look round. A path gives its two edges, unsmoothed, and cells give a box around them all.</summary>
        public Vector2[] Outline() => kind switch
        {
            ShapeKind.Polygon => points.ToArray(),
            ShapeKind.Path => Edge(1).Concat(Edge(-1).Reverse()).ToArray(),
            ShapeKind.Cells => BoxOfCells().Outline(),
            ShapeKind.Circle => Enumerable.Range(0, CircleCorners).Select(CircleCorner).ToArray(),
            _ => new[] { position, position + new Vector2(size.x, 0), position + size, position + new Vector2(0, size.y) },
        };

        /// <summary>The opposite corners of the box around some shapes' outlines. Null if they have none.</summary>
        internal static (Vector2 Least, Vector2 Most)? ExtentOf(IEnumerable<Shape> shapes)
        {
            Vector2[] corners = shapes.SelectMany(shape => shape.Outline()).ToArray();
            if (corners.Length == 0)
                return null;
            return (corners.Aggregate(Vector2.Min), corners.Aggregate(Vector2.Max));
        }

        IEnumerable<Vector2> Edge(int side) => points.Select((point, index) =>
        {
            Vector2 ahead = (points[Math.Min(index + 1, points.Count - 1)] - points[Math.Max(index - 1, 0)]).normalized * (width / 2);
            int beyond = index == 0 ? -1 : index == points.Count - 1 ? 1 : 0;
            return point + new Vector2(ahead.y, -ahead.x) * side + ahead * beyond;
        });

        Shape BoxOfCells()
        {
            (int columns, int rows) = (cells.Select(row => row?.Length ?? 0).Append(0).Max(), cells.Count);
            (float west, float across, float up) = layout switch
            {
                CellLayout.Isometric => ((1 - rows) / 2f, (columns + rows) / 2f, (columns + rows) / 2f),
                CellLayout.Hexagon => (0, columns + 0.5f, 0.75f * rows + 0.25f),
                CellLayout.FlatHexagon => (0, 0.75f * columns + 0.25f, rows + 0.5f),
                _ => (0f, (float)columns, (float)rows),
            };
            return Rectangle(position.x + west * size.x, position.y, across * size.x, up * size.y);
        }

        Vector2 CircleCorner(int corner)
        {
            float angle = 2 * Mathf.PI * corner / CircleCorners;
            return position + new Vector2(Mathf.Cos(angle), Mathf.Sin(angle)) * radius;
        }
    }
}
