using System.Linq;
using UnityEngine;

namespace UnityEngine
{
    public record struct Keyframe(float time, float value);

    /// <summary>Its keys are kept in the order of their times.</summary>
    public sealed class AnimationCurve(params Keyframe[] given)
    {
        internal readonly int[] StraightSides = new int[given.Length];

        public Keyframe[] keys => [.. given.OrderBy(key => key.time)];
        public int length => given.Length;

        /// <summary>For the rig.</summary>
        public bool IsStraightBetweenKeys => StraightSides.All(sides => sides == 3);
    }
}

namespace UnityEditor
{
    public static class AnimationUtility
    {
        public enum TangentMode { Linear = 2 }

        public static void SetKeyLeftTangentMode(AnimationCurve curve, int index, TangentMode mode) => curve.StraightSides[index] |= 1;
        public static void SetKeyRightTangentMode(AnimationCurve curve, int index, TangentMode mode) => curve.StraightSides[index] |= 2;
    }
}
