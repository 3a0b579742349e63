using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A stretch that a disc has to itself. It has no length for one that stands.</summary>
    internal sealed class PlaneClaim
    {
        public PhysicsScene2D Scene;
        public int Layer, ObstacleMask;
        public float Radius, X, Y, Dx, Dy;

        /// <summary>The cells that list it.</summary>
        public int West, South, East = -1, North = -1;

        public bool IsHeld => North >= South;
    }

    /// <summary>Keeps 2D bodies apart: each claims the short stretch that it is about to walk, and no two claims come too near.</summary>
    // It repeats ts-src/wander/plane/claims.ts, so that a frame of walking makes no call into the script.
    // tests/wander/claims.json holds both to the same answers.
    internal sealed class PlaneClaims
    {
        /// <summary>Metres. Anything that reaches into a cell is listed there.</summary>
        const float Cell = 4;

        readonly Dictionary<int, List<PlaneClaim>> cells = new Dictionary<int, List<PlaneClaim>>();
        readonly Stack<List<PlaneClaim>> spare = new Stack<List<PlaneClaim>>();

        /// <summary>Whether a stretch meets no claim that <paramref name="own"/> takes for an obstacle.</summary>
        public bool IsFree(PlaneClaim own, float x, float y, float dx, float dy)
        {
            (int west, int south, int east, int north) = CellsOf(own.Radius, x, y, dx, dy);
            for (int row = south; row <= north; row++)
            {
                for (int column = west; column <= east; column++)
                {
                    if (!cells.TryGetValue(KeyOf(column, row), out List<PlaneClaim> claims))
                        continue;
                    foreach (PlaneClaim other in claims)
                    {
                        if (other != own && Meets(other, x, y, dx, dy, own.Radius + other.Radius) && (own.ObstacleMask & (1 << other.Layer)) != 0 && own.Scene == other.Scene)
                            return false;
                    }
                }
            }
            return true;
        }

        public void Set(PlaneClaim claim, float x, float y, float dx, float dy)
        {
            (claim.X, claim.Y, claim.Dx, claim.Dy) = (x, y, dx, dy);
            (int west, int south, int east, int north) = CellsOf(claim.Radius, x, y, dx, dy);
            if (west == claim.West && south == claim.South && east == claim.East && north == claim.North)
                return;
            Remove(claim);
            (claim.West, claim.South, claim.East, claim.North) = (west, south, east, north);
            for (int row = south; row <= north; row++)
            {
                for (int column = west; column <= east; column++)
                {
                    if (!cells.TryGetValue(KeyOf(column, row), out List<PlaneClaim> claims))
                        cells.Add(KeyOf(column, row), claims = spare.Count > 0 ? spare.Pop() : new List<PlaneClaim>());
                    claims.Add(claim);
                }
            }
        }

        public void Remove(PlaneClaim claim)
        {
            for (int row = claim.South; row <= claim.North; row++)
            {
                for (int column = claim.West; column <= claim.East; column++)
                {
                    List<PlaneClaim> claims = cells[KeyOf(column, row)];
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

        static float SquaredDistance(float x, float y, float dx, float dy)
        {
            float along = x * dx + y * dy, length = dx * dx + dy * dy;
            float share = along <= 0 ? 0 : along >= length ? 1 : along / length;
            return (x - dx * share) * (x - dx * share) + (y - dy * share) * (y - dy * share);
        }

        /// <summary>A body that is already too near may move away.</summary>
        static bool Meets(PlaneClaim other, float x, float y, float dx, float dy, float gap)
        {
            float fromX = x - other.X, fromY = y - other.Y;
            float reach = gap + Math.Abs(dx) + Math.Abs(dy) + Math.Abs(other.Dx) + Math.Abs(other.Dy);
            if (fromX * fromX + fromY * fromY > reach * reach)
                return false;
            float least = Math.Min(
                SquaredDistance(fromX + dx, fromY + dy, other.Dx, other.Dy),
                Math.Min(SquaredDistance(-fromX, -fromY, dx, dy), SquaredDistance(other.Dx - fromX, other.Dy - fromY, dx, dy)));
            if (least < gap * gap && (least < SquaredDistance(fromX, fromY, other.Dx, other.Dy) - 1e-6f || (dx == 0 && dy == 0)))
                return true;
            float side = other.Dx * fromY - other.Dy * fromX, ahead = dy * fromX - dx * fromY;
            return side * (side + other.Dx * dy - other.Dy * dx) < 0 && ahead * (ahead + dx * other.Dy - dy * other.Dx) < 0;
        }
    }
}
