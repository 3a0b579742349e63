using System;
using UnityEngine;

namespace Wildseed
{
    public enum GroundMode
    {
        Raycast,
        FlatXZ,
        FlatXY,
    }

    /// <summary>Where rays start and end, or that there are none.</summary>
    [Serializable]
    public sealed class GroundSettings
    {
        [Tooltip("Raycast finds the scene's colliders. The flat modes need no ground, and skip the ground rules.")]
        public GroundMode mode;

        [Tooltip("Where the plane lies on its third axis, in metres.")]
        [ShowIf(nameof(mode), GroundMode.FlatXZ, GroundMode.FlatXY)]
        public float level;

        [Tooltip("The height at which rays start, in metres. Ground above it is missed.")]
        [ShowIf(nameof(mode), GroundMode.Raycast)]
        public float rayHeight = 10000;

        [Tooltip("How far rays go down, in metres.")]
        [ShowIf(nameof(mode), GroundMode.Raycast)]
        public float rayDepth = 20000;
    }
}
