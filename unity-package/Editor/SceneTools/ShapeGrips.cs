using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>The points by which a shape is dragged. The first moves all of it, and the others reshape it.</summary>
    internal static class ShapeGrips
    {
        const float LeastSize = 0.1f;

        public static Vector2[] Of(Shape shape)
        {
            if (shape.kind == ShapeKind.Circle)
                return new[] { shape.position, shape.position + new Vector2(shape.radius, 0) };
            if (shape.IsLinked)
                return Array.Empty<Vector2>();
            if (shape.kind == ShapeKind.Cells)
                return new[] { shape.position };
            Vector2[] corners = shape.kind == ShapeKind.Path ? shape.points.ToArray() : shape.Outline();
            return corners.Length == 0 ? corners : corners.Prepend(corners.Aggregate((sum, corner) => sum + corner) / corners.Length).ToArray();
        }

        public static void Move(Shape shape, int grip, Vector2 to)
        {
            if (grip == 0)
                Shift(shape, to - Of(shape)[0]);
            else if (shape.kind is ShapeKind.Polygon or ShapeKind.Path)
                shape.points[grip - 1] = to;
            else if (shape.kind == ShapeKind.Circle)
                shape.radius = Math.Max(Vector2.Distance(to, shape.position), LeastSize);
            else
                MoveCorner(shape, grip - 1, to);
        }

        /// <summary>Where a point can be added: the middle of each side. A polygon or a path that has too few points has one, which gives it its first.</summary>
        public static Vector2[] Gaps(Shape shape)
        {
            if (!HasPoints(shape))
                return Array.Empty<Vector2>();
            List<Vector2> points = shape.points;
            return points.Count < FewestOf(shape)
                ? new[] { shape.position + shape.size / 2 }
                : Enumerable.Range(0, shape.kind == ShapeKind.Path ? points.Count - 1 : points.Count).Select(side => (points[side] + points[(side + 1) % points.Count]) / 2).ToArray();
        }

        public static void Insert(Shape shape, int gap)
        {
            if (shape.points.Count >= FewestOf(shape))
                shape.points.Insert(gap + 1, Gaps(shape)[gap]);
            else
                shape.points.AddRange(new Shape { position = shape.position, size = shape.size }.Outline().Take(shape.kind == ShapeKind.Path ? 2 : 4).Skip(shape.points.Count));
        }

        /// <summary>The points that can go. None can once a shape has the fewest that it needs.</summary>
        public static Vector2[] Removable(Shape shape) => HasPoints(shape) && shape.points.Count > FewestOf(shape) ? shape.points.ToArray() : Array.Empty<Vector2>();

        public static void Remove(Shape shape, int point) => shape.points.RemoveAt(point);

        static bool HasPoints(Shape shape) => shape.kind is ShapeKind.Polygon or ShapeKind.Path && !shape.IsLinked;

        static int FewestOf(Shape shape) => shape.kind == ShapeKind.Path ? 2 : 3;

        static void Shift(Shape shape, Vector2 by)
        {
            if (shape.kind is ShapeKind.Polygon or ShapeKind.Path)
                shape.points = shape.points.ConvertAll(point => point + by);
            else
                shape.position += by;
        }

        // A corner stops short of the opposite one, so that the grip in the hand stays the same corner.
        static void MoveCorner(Shape shape, int corner, Vector2 to)
        {
            Vector2 least = shape.position, most = shape.position + shape.size;
            if (corner is 1 or 2)
                most.x = Math.Max(to.x, least.x + LeastSize);
            else
                least.x = Math.Min(to.x, most.x - LeastSize);
            if (corner >= 2)
                most.y = Math.Max(to.y, least.y + LeastSize);
            else
                least.y = Math.Min(to.y, most.y - LeastSize);
            (shape.position, shape.size) = (least, most - least);
        }
    }
}
