using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>The absolute positions of some things in the scene, as they were last taken.</summary>
    internal sealed class TrackedPoints
    {
        readonly List<Vector3> present = new List<Vector3>();

        public List<Vector3> Points { get; } = new List<Vector3>();

        /// <summary>Takes the present positions if any is more than <paramref name="slack"/> metres out of date.</summary>
        public bool Refresh(List<Transform> transforms, float slack)
        {
            present.Clear();
            foreach (Transform each in transforms)
            {
                if (each != null)
                    present.Add(each.position);
            }
            return Refresh(present, slack);
        }

        /// <summary>The same for positions in the scene.</summary>
        public bool Refresh(List<Vector3> positions, float slack)
        {
            bool hasMoved = positions.Count != Points.Count;
            for (int index = 0; index < positions.Count && !hasMoved; index++)
                hasMoved = (WorldOrigin.ToAbsolute(positions[index]) - Points[index]).sqrMagnitude > slack * slack;
            if (!hasMoved)
                return false;
            Points.Clear();
            foreach (Vector3 position in positions)
                Points.Add(WorldOrigin.ToAbsolute(position));
            return true;
        }
    }
}
