using System;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Paints a mask with a soft round brush. It changes no pixel whose centre is beyond its radius.</summary>
    internal sealed class MaskBrush
    {
        /// <summary>A coarser mask, such as a new one, gets about this many pixels along its longer side when it is first painted.</summary>
        const int LeastAcross = 512;

        /// <summary>The share of the radius within which the brush has its full strength.</summary>
        const float HardCore = 0.5f;

        ImageMask mask;
        byte[] before;
        byte[] greys;
        int columns;
        Vector2 last;

        /// <summary>The diameter, in metres.</summary>
        public float Size { get; set; } = 20;

        /// <summary>From 0 to 1: how far one stroke takes a pixel toward white, or toward black.</summary>
        public float Strength { get; set; } = 1;

        public bool Erases { get; set; }

        public bool IsDown => mask != null;

        /// <summary>Starts a stroke, and paints its first dab. The point is in world space, seen from above.</summary>
        /// <exception cref="WildseedException">The mask has no size, or its pixels are damaged.</exception>
        public void Press(ImageMask target, Vector2 point)
        {
            if (!(target.width > 0 && target.length > 0))
                throw new WildseedException($"The mask \"{target.name}\" has no size. Give it a width and a length.", nameof(target.width));
            (before, columns) = Refined(target);
            (mask, greys, last) = (target, (byte[])before.Clone(), point);
            DragTo(point);
        }

        /// <summary>Paints from the stroke's last point to this one. Going over a spot again in one stroke adds nothing.</summary>
        public void DragTo(Vector2 point)
        {
            int rows = greys.Length / columns;
            (float radius, float across, float up) = (Size / 2, mask.width / columns, mask.length / rows);
            Vector2 corner = new Vector2(mask.x, mask.z), reach = new Vector2(radius, radius);
            Vector2 least = Vector2.Min(last, point) - reach - corner, most = Vector2.Max(last, point) + reach - corner;
            for (int row = (int)Math.Clamp(least.y / up, 0, rows); row < rows && row * up <= most.y; row++)
            {
                for (int column = (int)Math.Clamp(least.x / across, 0, columns); column < columns && column * across <= most.x; column++)
                {
                    float gap = GapToStroke(corner + new Vector2((column + 0.5f) * across, (row + 0.5f) * up), point);
                    if (gap < radius)
                        Paint(row * columns + column, Math.Clamp(Strength, 0, 1) * Math.Min((1 - gap / radius) / (1 - HardCore), 1));
                }
            }
            last = point;
            mask.SetGreys(greys, columns);
        }

        public void Lift() => (mask, before, greys) = (null, null, null);

        /// <summary>Each pixel is split into whole smaller ones, so the picture stays the same.</summary>
        static (byte[] Greys, int Columns) Refined(ImageMask mask)
        {
            (byte[] coarse, int columns) = (mask.GetGreys(), mask.columns);
            (int rows, float pixel) = (coarse.Length / columns, Math.Max(mask.width, mask.length) / LeastAcross);
            (int across, int up) = (Math.Max((int)(mask.width / pixel / columns), 1), Math.Max((int)(mask.length / pixel / rows), 1));
            var fine = new byte[coarse.Length * across * up];
            for (int at = 0, wide = columns * across; at < fine.Length; at++)
                fine[at] = coarse[at / wide / up * columns + at % wide / across];
            return (fine, columns * across);
        }

        float GapToStroke(Vector2 centre, Vector2 end)
        {
            Vector2 stroke = end - last;
            float along = stroke.sqrMagnitude > 0 ? Math.Clamp(Vector2.Dot(centre - last, stroke) / stroke.sqrMagnitude, 0, 1) : 0;
            return Vector2.Distance(centre, last + stroke * along);
        }

        void Paint(int pixel, float share)
        {
            byte grey = (byte)(before[pixel] + ((Erases ? 0 : 255) - before[pixel]) * share + 0.5f);
            greys[pixel] = Erases ? Math.Min(greys[pixel], grey) : Math.Max(greys[pixel], grey);
        }
    }
}
