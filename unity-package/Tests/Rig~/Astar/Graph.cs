// Our own stand-in for the A* Pathfinding Project: each version's signatures, over a grid of 1 m nodes.
using System;
using System.Collections.Generic;
using System.Linq;
using Pathfinding;
using UnityEngine;

public sealed class AstarPath : MonoBehaviour
{
    public static AstarPath active;

    GraphNode[] nodes = [];
    int side;

    public bool isScanning { get; set; }

    /// <summary>For the rig: a square map, row by row from the south, in which '#' is not walkable.</summary>
    public void Scan(string[] rows)
    {
        (active, side) = (this, rows.Length);
        nodes = [.. rows.SelectMany((row, z) => row.Select((cell, x) => new GraphNode(x, z, cell != '#')))];
        foreach (GraphNode first in nodes.Where(node => node.Walkable && node.Area == null))
        {
            foreach (GraphNode node in Flood(first).Keys)
                node.Area = first;
        }
    }

    /// <summary>In every version, this one gives unwalkable nodes too.</summary>
    public NNInfo GetNearest(Vector3 position) => Nearest(position, false);

#if ASTAR_54
    public NNInfo GetNearest(Vector3 position, NearestNodeConstraint constraint) => Nearest(position, constraint.IsWalkableOnly);
#else
    public NNInfo GetNearest(Vector3 position, NNConstraint constraint) => Nearest(position, constraint.IsWalkableOnly);
#endif

    /// <summary>A shortest path, or one to the nearest point that can be reached.</summary>
    internal List<Vector3> Search(Vector3 from, Vector3 to)
    {
        Dictionary<GraphNode, GraphNode> previous = Flood(Nearest(from, true).node);
        GraphNode end = previous.Keys.OrderBy(node => Vector3.Distance(node.Clamp(to), to)).First();
        var corners = new List<Vector3> { end.Clamp(to) };
        for (GraphNode node = previous[end]; node != null && previous[node] != null; node = previous[node])
            corners.Insert(0, node.Centre);
        return corners;
    }

    NNInfo Nearest(Vector3 point, bool isWalkableOnly)
    {
        GraphNode best = nodes.Where(node => node.Walkable || !isWalkableOnly).OrderBy(node => Vector3.Distance(node.Clamp(point), point)).FirstOrDefault();
        return best == null || Vector3.Distance(best.Centre, point) > 100 ? default : new NNInfo(best, best.Clamp(point));
    }

    Dictionary<GraphNode, GraphNode> Flood(GraphNode first)
    {
        var previous = new Dictionary<GraphNode, GraphNode> { [first] = null };
        for (var queue = new Queue<GraphNode>([first]); queue.TryDequeue(out GraphNode node);)
        {
            foreach ((int x, int z) in ((int, int)[])[(node.X + 1, node.Z), (node.X - 1, node.Z), (node.X, node.Z + 1), (node.X, node.Z - 1)])
            {
                if (Math.Min(x, z) >= 0 && Math.Max(x, z) < side && nodes[z * side + x] is { Walkable: true } next && previous.TryAdd(next, node))
                    queue.Enqueue(next);
            }
        }
        return previous;
    }
}

namespace Pathfinding
{
    public sealed class GraphNode(int x, int z, bool isWalkable)
    {
        internal readonly int X = x, Z = z;
        internal GraphNode Area;

        public bool Walkable { get; } = isWalkable;
        internal Vector3 Centre => new(X + 0.5f, 0, Z + 0.5f);

        internal Vector3 Clamp(Vector3 point) => new(Mathf.Clamp(point.x, X, X + 1), 0, Mathf.Clamp(point.z, Z, Z + 1));
    }

    public readonly struct NNInfo(GraphNode found, Vector3 onNode)
    {
        public readonly GraphNode node = found;
        public readonly Vector3 position = onNode;
    }

    public sealed class NNConstraint
    {
        internal bool IsWalkableOnly;

        public static NNConstraint None => new();
#if ASTAR_42
        public static NNConstraint Default => new() { IsWalkableOnly = true };
#else
        public static NNConstraint Default => throw new InvalidOperationException("Obsolete since 5.0.");
        public static NNConstraint Walkable => new() { IsWalkableOnly = true };
#endif
    }

#if ASTAR_54
    public struct NearestNodeConstraint
    {
        public static readonly NearestNodeConstraint Walkable = new() { IsWalkableOnly = true };

        internal bool IsWalkableOnly;
    }
#endif

    public static class PathUtilities
    {
        public static bool IsPathPossible(GraphNode node1, GraphNode node2) => node1.Walkable && node2.Walkable && node1.Area == node2.Area;
        public static bool IsPathPossible(List<GraphNode> nodes) => nodes.TrueForAll(node => IsPathPossible(nodes[0], node));
    }
}
