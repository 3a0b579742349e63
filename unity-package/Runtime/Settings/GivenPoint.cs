using System;
using UnityEngine;

namespace Wildseed
{
    public enum PointKind
    {
        Dropped,
        Standing,
    }

    /// <summary>One of your own slots: a place on the map, which is dropped on the ground, or a whole position.</summary>
    [Serializable]
    public struct GivenPoint
    {
        [Tooltip("Dropped: it finds the ground under a place on the map. Standing: it stays at its position.")]
        public PointKind kind;

        [Tooltip("Where it is dropped, in metres. Y is the world's Z, except in the XY plane.")]
        [ShowIf(nameof(kind), PointKind.Dropped)]
        public Vector2 onMap;

        [Tooltip("In world space.")]
        [ShowIf(nameof(kind), PointKind.Standing)]
        public Vector3 position;

        [Tooltip("The direction that the ground faces there. All zeros: up.")]
        [ShowIf(nameof(kind), PointKind.Standing)]
        public Vector3 normal;

        public static GivenPoint Dropped(float x, float z) => new GivenPoint { onMap = new Vector2(x, z) };

        public static GivenPoint Standing(Vector3 position, Vector3 normal = default) => new GivenPoint { kind = PointKind.Standing, position = position, normal = normal };
    }
}
