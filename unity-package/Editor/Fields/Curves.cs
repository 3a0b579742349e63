using System.Collections;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Converts between a recipe's curve, which is straight between its points, and Unity's curve field.</summary>
    internal static class Curves
    {
        public static AnimationCurve Through(List<Vector2> points)
        {
            var curve = new AnimationCurve(points.ConvertAll(point => new Keyframe(point.x, point.y)).ToArray());
            for (int key = 0; key < curve.length; key++)
            {
                AnimationUtility.SetKeyLeftTangentMode(curve, key, AnimationUtility.TangentMode.Linear);
                AnimationUtility.SetKeyRightTangentMode(curve, key, AnimationUtility.TangentMode.Linear);
            }
            return curve;
        }

        public static void CopyKeys(AnimationCurve curve, IList points)
        {
            points.Clear();
            foreach (Keyframe key in curve.keys)
                points.Add(new Vector2(key.time, key.value));
        }
    }
}
