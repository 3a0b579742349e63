using System;
using System.Linq;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Positions read once, so that a repaint costs the same for any number of them.</summary>
    internal sealed class PointCloud
    {
        public const int MostShown = 3000;

        /// <summary>Metres that the view moves before the nearest points are found again.</summary>
        const float Slack = 5;

        readonly Vector3[] points;
        Vector3[] shown;
        Vector3 shownAround;

        public PointCloud(Vector3[] points) => this.points = points;

        public int Count => points.Length;

        /// <summary>Upright lines, as pairs of ends, on the points nearest to the view's focus.</summary>
        public Vector3[] Pins(Vector3 focus, Vector3 up)
        {
            if (shown == null || (Count > MostShown && Vector3.Distance(focus, shownAround) > Slack))
            {
                Vector3[] nearest = Nearest(focus);
                (shown, shownAround) = (new Vector3[2 * nearest.Length], focus);
                for (int index = 0; index < nearest.Length; index++)
                    (shown[2 * index], shown[2 * index + 1]) = (nearest[index], nearest[index] + up);
            }
            return shown;
        }

        /// <summary>The index of the point nearest to a ray, if it is within reach of it. Otherwise -1.</summary>
        public int Pick(Ray ray, float reach)
        {
            (int best, float least) = (-1, reach * reach);
            (Vector3 origin, Vector3 direction) = (ray.origin, ray.direction);
            for (int index = 0; index < points.Length; index++)
            {
                Vector3 offset = points[index] - origin;
                float gap = Vector3.Cross(offset, direction).sqrMagnitude;
                if (gap < least && Vector3.Dot(offset, direction) > 0)
                    (best, least) = (index, gap);
            }
            return best;
        }

        // A sample of the distances gives the radius that holds about enough, which spares a sort of them all.
        Vector3[] Nearest(Vector3 focus)
        {
            if (Count <= MostShown)
                return points;
            int stride = Math.Max(Count / MostShown, 1);
            float[] sample = Enumerable.Range(0, Count / stride).Select(index => (points[index * stride] - focus).sqrMagnitude).ToArray();
            Array.Sort(sample);
            float limit = sample[Math.Min(MostShown / stride, sample.Length - 1)];
            return Array.FindAll(points, point => (point - focus).sqrMagnitude <= limit)
                .OrderBy(point => (point - focus).sqrMagnitude).Take(MostShown).ToArray();
        }
    }
}
