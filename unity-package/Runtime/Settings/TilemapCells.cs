using System;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Wildseed
{
    /// <summary>Reads a Tilemap as a shape. Its layout is told from where Unity says that its cells lie, whatever the Grid's swizzle and rotation.</summary>
    internal static class TilemapCells
    {
        const int MostAcross = 4096;

        /// <summary>Cells between those that are measured. It is even, as hexagons need, and large, so that rounding hardly counts.</summary>
        const int Baseline = 64;

        /// <summary>From cell 0, 0 to the next column's centre and to the next row's, in cell widths and lengths.</summary>
        static readonly (CellLayout Layout, Vector2 Column, Vector2 Row)[] Steps =
        {
            (CellLayout.Rectangle, new Vector2(1, 0), new Vector2(0, 1)),
            (CellLayout.Isometric, new Vector2(0.5f, 0.5f), new Vector2(-0.5f, 0.5f)),
            (CellLayout.Hexagon, new Vector2(1, 0), new Vector2(0.5f, 0.75f)),
            (CellLayout.FlatHexagon, new Vector2(0.75f, 0.5f), new Vector2(0, 1)),
        };

        public static Shape Of(Tilemap tilemap, GroundMode mode)
        {
            BoundsInt box = tilemap.cellBounds;
            // Starting on an even cell keeps odd rows of hexagons odd.
            (int west, int south) = (box.xMin & ~1, box.yMin & ~1);
            (int wide, int tall) = (Math.Max(box.xMax - west, 1), Math.Max(box.yMax - south, 1));
            if (Math.Max(wide, tall) > MostAcross)
                throw new WildseedException($"The Tilemap \"{tilemap.name}\" is {Math.Max(wide, tall)} cells across, and the limit is {MostAcross}. Compress its bounds, or split it.");
            var isFilled = new bool[wide, tall];
            for (int level = box.zMin; level < box.zMax; level++)
            {
                TileBase[] tiles = tilemap.GetTilesBlock(new BoundsInt(west, south, level, wide, tall, 1));
                for (int at = 0; at < tiles.Length; at++)
                    isFilled[at % wide, at / wide] |= tiles[at] != null;
            }
            return Of($"The Tilemap \"{tilemap.name}\"", (x, y) => tilemap.GetCellCenterWorld(new Vector3Int(x, y, 0)), new Vector2Int(west, south), isFilled, mode);
        }

        /// <summary>Some cells of any grid, from the cell <paramref name="first"/> on.</summary>
        public static Shape Of(string grid, Func<int, int, Vector3> centreOf, Vector2Int first, bool[,] isFilled, GroundMode mode)
        {
            (int wide, int tall) = (isFilled.GetLength(0), isFilled.GetLength(1));
            Vector2 CentreOf(int x, int y) => SceneShapes.Flatten(centreOf(x, y), mode);
            (Vector2 origin, Vector2 alongX, Vector2 alongY) = (CentreOf(0, 0), CentreOf(1, 0) - CentreOf(0, 0), CentreOf(0, 1) - CentreOf(0, 0));
            Vector2 farX = (CentreOf(Baseline, 0) - origin) / Baseline, farY = (CentreOf(0, Baseline) - origin) / Baseline;
            foreach ((CellLayout layout, Vector2 column, Vector2 row) in Steps)
            {
                foreach (bool isSwapped in new[] { false, true })
                {
                    var size = new Vector2(Rounded((isSwapped ? farY : farX).x / column.x), Rounded((isSwapped ? farX : farY).y / row.y));
                    bool Fits(Vector2 measured, Vector2 step) => Vector2.Distance(measured, new Vector2(step.x * size.x, step.y * size.y)) < 0.02f * Math.Min(size.x, size.y);
                    if (!Fits(isSwapped ? alongY : alongX, column) || !Fits(isSwapped ? alongX : alongY, row))
                        continue;
                    (int columns, int rows) = isSwapped ? (tall, wide) : (wide, tall);
                    string RowOf(int r) => string.Concat(Enumerable.Range(0, columns).Select(c => (isSwapped ? isFilled[r, c] : isFilled[c, r]) ? '#' : '.'));
                    return new Shape { kind = ShapeKind.Cells, layout = layout, size = size, position = CentreOf(first.x, first.y) - size / 2 + SceneShapes.Flatten(WorldOrigin.ToAbsolute(Vector3.zero), mode), cells = Enumerable.Range(0, rows).Select(RowOf).ToList() };
                }
            }
            string plane = mode == GroundMode.FlatXY ? "XY" : "XZ";
            throw new WildseedException($"{grid} is turned, mirrored or not in the {plane} plane. Line its Grid up with the world's axes, or change the ground's mode.");
        }

        // Ids depend on the cell's size, which must not flicker as the Tilemap moves.
        static float Rounded(float metres) => (float)Math.Round(metres, 5);
    }
}
