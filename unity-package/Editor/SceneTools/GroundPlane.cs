using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Converts between a shape's two coordinates and the world, for one component's ground.</summary>
    internal readonly struct GroundPlane
    {
        readonly GroundSettings ground;
        readonly Transform owner;

        public GroundPlane(GroundSettings ground, Transform owner) => (this.ground, this.owner) = (ground, owner);

        public GroundPlane(LivingWorld world) : this(WorldSettings.Of(world).Ground, world.transform)
        {
        }

        public Vector3 Up => IsUpright ? -Vector3.forward : Vector3.up;

        public Vector3 Along => IsUpright ? Vector3.up : Vector3.forward;

        bool IsUpright => ground.mode == GroundMode.FlatXY;

        float Level => ground.mode == GroundMode.Raycast ? owner.position.y : ground.level;

        public Vector2 Flatten(Vector3 point) => SceneShapes.Flatten(point, ground.mode);

        /// <summary>Onto the plane in which shapes are drawn.</summary>
        public Vector3 Lift(Vector2 point) => IsUpright ? new Vector3(point.x, point.y, Level) : new Vector3(point.x, Level, point.y);

        /// <summary>Onto the ground, or the plane where there is none.</summary>
        public Vector3 Drop(Vector2 point, int layerMask = Physics.DefaultRaycastLayers) =>
            Cast(new Ray(new Vector3(point.x, ground.rayHeight, point.y), Vector3.down), ground.rayDepth, layerMask) ?? Lift(point);

        /// <summary>What a click points at: the ground, or else the plane. Null for the sky.</summary>
        public Vector3? Under(Ray ray, int layerMask)
        {
            float distance = Vector3.Dot(Lift(Vector2.zero) - ray.origin, Up) / Vector3.Dot(ray.direction, Up);
            return Hit(ray, layerMask) ?? (distance >= 0 && float.IsFinite(distance) ? ray.GetPoint(distance) : (Vector3?)null);
        }

        /// <summary>The ground that a ray meets. Null if it meets none, or the ground is flat.</summary>
        public Vector3? Hit(Ray ray, int layerMask)
        {
            Physics.SyncTransforms();
            return Cast(ray, float.PositiveInfinity, layerMask);
        }

        /// <summary>A shape's outline in the plane, side by side.</summary>
        public IEnumerable<(Vector3 From, Vector3 To)> SidesOf(Shape shape) => Trace(shape, float.PositiveInfinity, Lift);

        /// <summary>The outlines of some shapes as short lines on the ground, for about this many rays in all.</summary>
        public Func<Shape, IEnumerable<(Vector3 From, Vector3 To)>> Draping(IEnumerable<Shape> shapes, int rays)
        {
            GroundPlane plane = this;
            float length = shapes.SelectMany(SidesOf).Sum(side => Vector3.Distance(side.From, side.To));
            return ground.mode == GroundMode.Raycast ? shape => Trace(shape, Math.Max(length / rays, 1), point => plane.Drop(point)) : (Func<Shape, IEnumerable<(Vector3, Vector3)>>)SidesOf;
        }

        static IEnumerable<(Vector3, Vector3)> Trace(Shape shape, float step, Func<Vector2, Vector3> place)
        {
            Vector2[] corners = shape.IsLinked ? Array.Empty<Vector2>() : shape.Outline();
            Vector3 last = corners.Length > 0 ? place(corners[0]) : default;
            // Two corners are a line, which needs no way back.
            for (int side = 0; side < (corners.Length == 2 ? 1 : corners.Length); side++)
            {
                (Vector2 from, Vector2 to) = (corners[side], corners[(side + 1) % corners.Length]);
                float share = Vector2.Distance(from, to) / step;
                for (int piece = 1, pieces = share > 1 && float.IsFinite(share) ? (int)share : 1; piece <= pieces; piece++)
                    yield return (last, last = place(from + (to - from) * piece / pieces));
            }
        }

        Vector3? Cast(Ray ray, float distance, int layerMask) =>
            ground.mode == GroundMode.Raycast
            && owner.gameObject.scene.GetPhysicsScene().Raycast(ray.origin, ray.direction, out RaycastHit hit, distance, layerMask, QueryTriggerInteraction.Ignore)
                ? hit.point
                : (Vector3?)null;
    }
}
