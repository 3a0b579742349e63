using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A stretch that a body has to itself. It has no length for one that stands. X and Y lie on the map, and only one in the air has a height.</summary>
    internal sealed class BodyClaim
    {
        public PhysicsScene2D Scene;
        public PhysicsScene AirScene;
        public int Layer, ObstacleMask;
        public float Radius, X, Y, Height, Dx, Dy, Rise;

        /// <summary>The cells that list it.</summary>
        public int West, South, East = -1, North = -1;

        public bool IsHeld => North >= South;
    }

    /// <summary>Keeps bodies apart: each claims the short stretch that it is about to walk, and no two claims come too near.</summary>
    // It repeats ts-src/wander/plane/claims.ts, so that a frame of walking makes no call into the script.
    // tests/wander/claims.json holds both to the same answers.
    internal sealed class BodyClaims
    {
        /// <summary>Metres. Anything that reaches into a cell is listed there.</summary>
        const float Cell = 4;

        readonly Dictionary<int, List<BodyClaim>> cells = new Dictionary<int, List<BodyClaim>>();
        readonly Stack<List<BodyClaim>> spare = new Stack<List<BodyClaim>>();

        /// <summary>Whether a stretch meets no claim that <paramref name="own"/> takes for an obstacle.</summary>
        public bool IsFree(BodyClaim own, float x, float y, float dx, float dy, float height = 0, float rise = 0)
        {
            (int west, int south, int east, int north) = CellsOf(own.Radius, x, y, dx, dy);
            for (int row = south; row <= north; row++)
            {
                for (int column = west; column <= east; column++)
                {
                    if (!cells.TryGetValue(KeyOf(column, row), out List<BodyClaim> claims))
                        continue;
                    foreach (BodyClaim other in claims)
                    {
                        if (other != own && Meets(other, x - other.X, y - other.Y, height - other.Height, dx, dy, rise, own.Radius + other.Radius)
                            && (own.ObstacleMask & (1 << other.Layer)) != 0 && own.Scene == other.Scene && own.AirScene == other.AirScene)
                            return false;
                    }
                }
            }
            return true;
        }

        public void Set(BodyClaim claim, float x, float y, float dx, float dy, float height = 0, float rise = 0)
        {
            (claim.X, claim.Y, claim.Height, claim.Dx, claim.Dy, claim.Rise) = (x, y, height, dx, dy, rise);
            (int west, int south, int east, int north) = CellsOf(claim.Radius, x, y, dx, dy);
            if (west == claim.West && south == claim.South && east == claim.East && north == claim.North)
                return;
            Remove(claim);
            (claim.West, claim.South, claim.East, claim.North) = (west, south, east, north);
            for (int row = south; row <= north; row++)
            {
                for (int column = west; column <= east; column++)
                {
                    if (!cells.TryGetValue(KeyOf(column, row), out List<BodyClaim> claims))
                        cells.Add(KeyOf(column, row), claims = spare.Count > 0 ? spare.Pop() : new List<BodyClaim>());
                    claims.Add(claim);
                }
            }
        }

        public void Remove(BodyClaim claim)
        {
            for (int row = claim.South; row <= claim.North; row++)
            {
                for (int column = claim.West; column <= claim.East; column++)
                {
                    List<BodyClaim> claims = cells[KeyOf(column, row)];
                    claims.Remove(claim);
                    if (claims.Count == 0 && cells.Remove(KeyOf(column, row)))
                        spare.Push(claims);
                }
            }
            claim.North = claim.South - 1;
        }

        // Cells that share a key lie far apart, and only cost a comparison.
        static int KeyOf(int column, int row) => unchecked(row * 65521 + column);

        static int CellOf(float at) => (int)Math.Floor(at / Cell);

        static (int West, int South, int East, int North) CellsOf(float radius, float x, float y, float dx, float dy) =>
            (CellOf((dx < 0 ? x + dx : x) - radius), CellOf((dy < 0 ? y + dy : y) - radius), CellOf((dx > 0 ? x + dx : x) + radius), CellOf((dy > 0 ? y + dy : y) + radius));

        static float SquaredDistance(float x, float y, float z, float dx, float dy, float dz)
        {
            float along = x * dx + y * dy + z * dz, length = dx * dx + dy * dy + dz * dz;
            float share = along <= 0 ? 0 : along >= length ? 1 : along / length;
            float offX = x - dx * share, offY = y - dy * share, offZ = z - dz * share;
            return offX * offX + offY * offY + offZ * offZ;
        }

        /// <summary>The stretch starts at x, y, z from the other's start. A body that is already too near may move away.</summary>
        static bool Meets(BodyClaim other, float x, float y, float z, float dx, float dy, float dz, float gap)
        {
            float ex = other.Dx, ey = other.Dy, ez = other.Rise;
            float reach = gap + Math.Abs(dx) + Math.Abs(dy) + Math.Abs(dz) + Math.Abs(ex) + Math.Abs(ey) + Math.Abs(ez);
            if (x * x + y * y + z * z > reach * reach)
                return false;
            float least = Math.Min(
                SquaredDistance(x + dx, y + dy, z + dz, ex, ey, ez),
                Math.Min(SquaredDistance(-x, -y, -z, dx, dy, dz), SquaredDistance(ex - x, ey - y, ez - z, dx, dy, dz)));
            // Where the two cross as seen along their common normal, they are nearest between their ends.
            float nx = dy * ez - dz * ey, ny = dz * ex - dx * ez, nz = dx * ey - dy * ex;
            float whole = nx * nx + ny * ny + nz * nz, apart = x * nx + y * ny + z * nz;
            float mine = (ey * z - ez * y) * nx + (ez * x - ex * z) * ny + (ex * y - ey * x) * nz;
            float theirs = (dy * z - dz * y) * nx + (dz * x - dx * z) * ny + (dx * y - dy * x) * nz;
            if (mine > 0 && mine < whole && theirs > 0 && theirs < whole)
                least = Math.Min(least, apart * apart / whole);
            bool stands = dx == 0 && dy == 0 && dz == 0;
            return least < gap * gap && (stands || least < SquaredDistance(x, y, z, ex, ey, ez) - 1e-6f);
        }
    }
}
