using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Shows a mask as points on the ground, as dense as it is white. They follow a stroke before a large scatter can.</summary>
    internal sealed class MaskDots
    {
        const int Across = 54;

        /// <summary>Where each dot lies on the ground, once that has been asked. A stroke then casts no rays for them.</summary>
        readonly Vector3?[] places = new Vector3?[Across * Across];
        (string Bytes, Rect Box) shown;
        PointCloud cloud;

        /// <summary>Null for a damaged mask.</summary>
        public PointCloud Of(ImageMask mask, GroundPlane plane)
        {
            var box = new Rect(mask.x, mask.z, mask.width, mask.length);
            if (ReferenceEquals(shown.Bytes, mask.bytes) && shown.Box == box)
                return cloud;
            if (shown.Box != box)
                Array.Clear(places, 0, places.Length);
            (shown, cloud) = ((mask.bytes, box), null);
            if (!mask.TryGetGreys(out byte[] greys))
                return null;
            var points = new List<Vector3>();
            for (int dot = 0; dot < Across * Across; dot++)
            {
                (float across, float up) = ((dot % Across + 0.5f) / Across, (dot / Across + 0.5f) / Across);
                // Multiples of the golden ratio make an even dither.
                if (greys[(int)(up * (greys.Length / mask.columns)) * mask.columns + (int)(across * mask.columns)] > 255 * (dot * 0.618034 % 1))
                    points.Add(places[dot] ??= plane.Drop(new Vector2(box.x + across * box.width, box.y + up * box.height)));
            }
            return cloud = new PointCloud(points.ToArray());
        }
    }
}
