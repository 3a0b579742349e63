using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A 2D collider's true shape, in absolute coordinates.</summary>
    internal static class ColliderOutline
    {
        const int CornersToACap = 12;

        public static Shape Of(Collider2D collider)
        {
            if (collider is CircleCollider2D circle)
            {
                (Vector2 centre, Vector3 scale) = (ToWorld(collider, Vector2.zero), collider.transform.lossyScale);
                return Shape.Circle(centre.x, centre.y, circle.radius * Math.Max(Math.Abs(scale.x), Math.Abs(scale.y)));
            }
            Vector2[] corners = CornersOf(collider);
            return corners.Length > 0 ? Shape.Polygon(corners) : throw new WildseedException($"The confiner \"{collider.name}\" encloses nothing. Give it an outline.", "confiner");
        }

        /// <summary>All of its paths as one. Each after the first is reached and left along the same line, so the even-odd rule makes it a hole or an island.</summary>
        public static Vector2[] CornersOf(Collider2D collider)
        {
            Vector2[][] paths = PathsOf(collider).Where(path => path.Length >= 3).ToArray();
            IEnumerable<Vector2> others = paths.Skip(1).SelectMany(path => path.Append(path[0]).Append(paths[0][^1]));
            return paths.Take(1).SelectMany(path => path).Concat(others).Select(point => ToWorld(collider, point)).ToArray();
        }

        // Unlike the others, a composite gives points that are already scaled.
        static Vector2 ToWorld(Collider2D collider, Vector2 point) => WorldOrigin.ToAbsolute(collider is CompositeCollider2D
            ? collider.transform.TransformPoint(collider.offset) + collider.transform.rotation * point
            : collider.transform.TransformPoint(point + collider.offset));

        static IEnumerable<Vector2[]> PathsOf(Collider2D collider) => collider switch
        {
            BoxCollider2D box => new[] { Shape.Rectangle(-box.size.x / 2, -box.size.y / 2, box.size.x, box.size.y).Outline() },
            PolygonCollider2D polygon => Enumerable.Range(0, polygon.pathCount).Select(polygon.GetPath),
            CompositeCollider2D composite => Enumerable.Range(0, composite.pathCount).Select(index => PathOf(composite, index)),
            EdgeCollider2D edge => new[] { edge.points },
            CapsuleCollider2D capsule => new[] { Enumerable.Range(0, 2 * CornersToACap).Select(corner => CapsuleCorner(capsule, corner)).ToArray() },
            _ => throw new WildseedException($"The confiner is a {collider.GetType().Name}. Use a box, circle, capsule, polygon, edge or composite.", "confiner"),
        };

        static Vector2[] PathOf(CompositeCollider2D composite, int index)
        {
            var points = new Vector2[composite.GetPathPointCount(index)];
            composite.GetPath(index, points);
            return points;
        }

        static Vector2 CapsuleCorner(CapsuleCollider2D capsule, int corner)
        {
            bool isUpright = capsule.direction == CapsuleDirection2D.Vertical;
            float radius = (isUpright ? capsule.size.x : capsule.size.y) / 2;
            float shaft = Math.Max((isUpright ? capsule.size.y : capsule.size.x) / 2 - radius, 0);
            float angle = Mathf.PI * (corner % CornersToACap) / (CornersToACap - 1), side = corner < CornersToACap ? 1 : -1;
            Vector2 point = new Vector2(radius * Mathf.Cos(angle), shaft + radius * Mathf.Sin(angle)) * side;
            return isUpright ? point : new Vector2(point.y, point.x);
        }
    }
}
