using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Wildseed
{
    /// <summary>Where the generator's tile grid lies in the world. Its tiles may be rectangles, diamonds or hexagons.</summary>
    [Serializable]
    internal struct DungeonFrame
    {
        public Vector3 corner;

        /// <summary>One tile along a row, and one along a column.</summary>
        public Vector3 across, along;

        /// <summary>How far each odd row is shifted. Zero unless the tiles are hexagons.</summary>
        public Vector3 stagger;

        public readonly bool IsUpright => Math.Abs(Normal.z) > Math.Abs(Normal.y);

        /// <summary>Whether its tiles are rectangles, with rows that run east and columns that run north.</summary>
        public readonly bool IsSquare => !IsStaggered && across.normalized == Vector3.right && along.normalized == (IsUpright ? Vector3.up : Vector3.forward);

        public readonly bool IsStaggered => stagger != Vector3.zero;

        public readonly float TileSize => across.magnitude;

        /// <summary>Turns the XZ plane into the dungeon's.</summary>
        public readonly Quaternion Lean => IsUpright ? Quaternion.Euler(-90, 0, 0) : Quaternion.identity;

        readonly Vector3 Normal => Vector3.Cross(across, along);

        public static DungeonFrame Of(DungeonGenerator generator)
        {
            DungeonOutput output = generator.output;
            if (output.target == DungeonTarget.Prefabs)
            {
                if (output.tileSize is not (> 0 and <= 1000))
                    throw new WildseedException($"output.tileSize is {output.tileSize}. Use a size above 0, and up to 1000.", "output.tileSize");
                Vector3 along = output.plane == DungeonPlane.XY || generator.settings.gravity.enabled ? Vector3.up : Vector3.forward;
                return new DungeonFrame { corner = generator.transform.position, across = Vector3.right * output.tileSize, along = along * output.tileSize };
            }
            if (output.tilemap == null)
                throw new WildseedException("output.tilemap is empty. Assign one, or set the target to Prefabs.", "output.tilemap");
            return Of(output.tilemap);
        }

        /// <summary>The same grid, counted from a dungeon's tile 0, 0.</summary>
        public readonly DungeonFrame From(TileRect origin) =>
            new DungeonFrame { corner = At(origin.x, origin.y), across = across, along = along, stagger = (origin.y & 1) == 0 ? stagger : -stagger };

        public readonly DungeonFrame MovedBy(Vector3 offset) => new DungeonFrame { corner = corner + offset, across = across, along = along, stagger = stagger };

        public readonly Vector3 At(float x, float y) => corner + across * x + along * y + stagger * ((int)Math.Floor(y) & 1);

        /// <summary>The tile that a point is over.</summary>
        public readonly Vector2Int TileAt(Vector3 point)
        {
            Vector2 place = InTiles(point - corner);
            var tile = new Vector2Int((int)Math.Floor(place.x), (int)Math.Floor(place.y));
            if (!IsStaggered)
                return tile;
            // A hexagon is the ground that is nearest its middle, once rows are 0.866 of a tile apart.
            float least = float.PositiveInfinity;
            for (int row = (int)Math.Floor(place.y) - 1; row <= place.y + 1; row++)
            {
                float x = place.x - InTiles(stagger).x * (row & 1), y = place.y - row - 0.5f;
                int column = (int)Math.Floor(x);
                float distance = (x - column - 0.5f) * (x - column - 0.5f) + 0.75f * y * y;
                if (distance < least)
                    (least, tile) = (distance, new Vector2Int(column, row));
            }
            return tile;
        }

        public readonly Vector3 CentreOf(TileRect rect) => At(rect.x + rect.width / 2f, rect.y + rect.height / 2f);

        /// <summary>In order. With hexagons, they follow the rectangle's first row.</summary>
        public readonly Vector3[] CornersOf(TileRect rect)
        {
            (Vector3 first, Vector3 wide, Vector3 tall) = (At(rect.x, rect.y), across * rect.width, along * rect.height);
            return new[] { first, first + wide, first + wide + tall, first + tall };
        }

        /// <summary>In absolute coordinates, as every area is.</summary>
        public readonly Shape AreaOf(TileRect rect)
        {
            if (!IsSquare)
                return AreaOf(rect, rect.Holds);
            Vector3 least = WorldOrigin.ToAbsolute(At(rect.x, rect.y));
            return Shape.Rectangle(least.x, IsUpright ? least.y : least.z, rect.width * across.magnitude, rect.height * along.magnitude);
        }

        /// <summary>Some tiles of a rectangle, by their column and row in the dungeon's map.</summary>
        public readonly Shape AreaOf(TileRect rect, Func<int, int, bool> hasTile)
        {
            // A shape's first row of hexagons is one that is not shifted forward.
            bool isShifted = IsStaggered && (rect.y & 1) == (InTiles(stagger).x > 0 ? 1 : 0);
            int south = isShifted ? rect.y - 1 : rect.y;
            var isFilled = new bool[rect.width, rect.y + rect.height - south];
            for (int y = rect.y; y < rect.y + rect.height; y++)
            {
                for (int x = 0; x < rect.width; x++)
                    isFilled[x, y - south] = hasTile(rect.x + x, y);
            }
            DungeonFrame frame = this;
            return TilemapCells.Of("The dungeon's Tilemap", (x, y) => frame.At(rect.x + x + 0.5f, south + y + 0.5f), default, isFilled, IsUpright ? GroundMode.FlatXY : GroundMode.FlatXZ);
        }

        static DungeonFrame Of(Tilemap map)
        {
            Vector3 CornerOf(int x, int y) => map.CellToWorld(new Vector3Int(x, y, 0));
            var frame = new DungeonFrame { corner = CornerOf(0, 0), across = CornerOf(1, 0) - CornerOf(0, 0), along = CornerOf(0, 1) - CornerOf(0, 0) };
            Vector3 along = (CornerOf(0, 2) - frame.corner) / 2;
            if (Vector3.Distance(along, frame.along) < 0.1f * frame.TileSize)
                return frame;
            // A hexagon has no least corner, so the grid is laid around its middle.
            (frame.stagger, frame.along) = (frame.along - along, along);
            frame.corner = map.GetCellCenterWorld(new Vector3Int(0, 0, 0)) - (frame.across + along) / 2;
            return frame;
        }

        /// <summary>An offset in columns and rows. The two need not be at right angles, as on an isometric grid.</summary>
        readonly Vector2 InTiles(Vector3 offset)
        {
            Vector3 normal = Normal;
            return new Vector2(Vector3.Dot(Vector3.Cross(offset, along), normal), Vector3.Dot(Vector3.Cross(across, offset), normal)) / normal.sqrMagnitude;
        }
    }
}
