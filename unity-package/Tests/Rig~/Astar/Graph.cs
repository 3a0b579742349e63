// Our own stand-in for the A* Pathfinding Project: each version's signatures, over grids of 1 m nodes.
using System;
using System.Collections.Generic;
using System.Linq;
using Pathfinding;
using UnityEngine;

public sealed class AstarPath : MonoBehaviour
{
    public static AstarPath active;

    public bool isScanning { get; set; }

    /// <summary>As in A*, the place of a removed graph holds null.</summary>
    public NavGraph[] graphs { get; } = new NavGraph[3];

    /// <summary>For the rig: a square map, row by row from the south, in which '#' is not walkable and '~' has tag 1.</summary>
    public void Scan(string[] rows, int index = 0, string kind = "grid")
    {
        active = this;
        graphs[index] = kind switch
        {
            "point" => new PointGraph(),
            "recast XY" => new RecastGraph { transform = new GraphTransform(Vector3.forward) },
            _ => new GridGraph { transform = new GraphTransform(kind == "grid XY" ? Vector3.forward : Vector3.up) },
        };
        graphs[index].IsUpright = kind.EndsWith("XY", StringComparison.Ordinal);
        graphs[index].Lay(rows);
    }

    /// <summary>For the rig: the boxes that it was told to look at again.</summary>
    public List<Bounds> Updated { get; } = [];

    public void UpdateGraphs(Bounds bounds) => Updated.Add(bounds);

    /// <summary>In every version, this one gives unwalkable nodes too.</summary>
    public NNInfo GetNearest(Vector3 position) => Nearest(position, GraphMask.everything, _ => true);

#if ASTAR_54
    public NNInfo GetNearest(Vector3 position, NearestNodeConstraint constraint) => Nearest(position, constraint.graphMask, constraint.Allows);
#else
    public NNInfo GetNearest(Vector3 position, NNConstraint constraint) => Nearest(position, constraint.graphMask, constraint.Allows);
#endif

    /// <summary>A shortest path, or one to the nearest point that can be reached.</summary>
    internal List<Vector3> Search(Vector3 from, Vector3 to, GraphMask mask, int tags, out NavGraph graph)
    {
        GraphNode start = Nearest(from, mask, node => node.Suits(tags)).node;
        graph = start.Graph;
        Dictionary<GraphNode, GraphNode> previous = graph.Flood(start, tags);
        GraphNode end = previous.Keys.OrderBy(node => Vector3.Distance(node.Clamp(to), to)).First();
        var corners = new List<Vector3> { end.Clamp(to) };
        for (GraphNode node = previous[end]; node != null && previous[node] != null; node = previous[node])
            corners.Insert(0, node.Centre);
        return corners;
    }

    NNInfo Nearest(Vector3 point, GraphMask mask, Func<GraphNode, bool> isAllowed)
    {
        GraphNode best = graphs.Where((graph, index) => graph != null && mask.Has(index)).SelectMany(graph => graph.Nodes)
            .Where(isAllowed).OrderBy(node => Vector3.Distance(node.Clamp(point), point)).FirstOrDefault();
        return best == null || Vector3.Distance(best.Centre, point) > 100 ? default : new NNInfo(best, best.Clamp(point));
    }
}

namespace Pathfinding
{
    /// <summary>Every kind has the same nodes, in XZ or in XY. Only its class and its transform tell it from the others.</summary>
    public abstract class NavGraph
    {
        internal GraphNode[] Nodes = [];
        internal bool IsUpright;
        int side;

        internal void Lay(string[] rows)
        {
            side = rows.Length;
            Nodes = [.. rows.SelectMany((row, z) => row.Select((cell, x) => new GraphNode(this, x, z, cell)))];
            foreach (GraphNode first in Nodes.Where(node => node.Walkable && node.Area == null))
            {
                foreach (GraphNode node in Flood(first, -1).Keys)
                    node.Area = first;
            }
        }

        internal Dictionary<GraphNode, GraphNode> Flood(GraphNode first, int tags)
        {
            var previous = new Dictionary<GraphNode, GraphNode> { [first] = null };
            for (var queue = new Queue<GraphNode>([first]); queue.TryDequeue(out GraphNode node);)
            {
                foreach ((int x, int z) in ((int, int)[])[(node.X + 1, node.Z), (node.X - 1, node.Z), (node.X, node.Z + 1), (node.X, node.Z - 1)])
                {
                    if (Math.Min(x, z) >= 0 && Math.Max(x, z) < side && Nodes[z * side + x] is var next && next.Suits(tags) && previous.TryAdd(next, node))
                        queue.Enqueue(next);
                }
            }
            return previous;
        }
    }

    public sealed class PointGraph : NavGraph;

    public sealed class GridGraph : NavGraph
    {
        public GraphTransform transform { get; internal set; }
    }

    public abstract class NavmeshBase : NavGraph
    {
        public GraphTransform transform;
    }

    public sealed class RecastGraph : NavmeshBase;

    public sealed class GraphTransform(Vector3 up)
    {
        public Vector3 TransformVector(Vector3 vector) => vector == Vector3.up ? up : throw new NotSupportedException("The stand-in turns only up.");
    }

    public sealed class GraphNode(NavGraph graph, int x, int z, char cell)
    {
        internal readonly int X = x, Z = z;
        internal GraphNode Area;

        public NavGraph Graph => graph;
        public bool Walkable => cell != '#';
        internal Vector3 Centre => At(X + 0.5f, Z + 0.5f);

        internal bool Suits(int tags) => Walkable && (tags & (cell == '~' ? 2 : 1)) != 0;
        internal Vector3 Clamp(Vector3 point) => At(Mathf.Clamp(point.x, X, X + 1), Mathf.Clamp(graph.IsUpright ? point.y : point.z, Z, Z + 1));

        Vector3 At(float east, float north) => graph.IsUpright ? new(east, north, 0) : new(east, 0, north);
    }

    public readonly struct NNInfo(GraphNode found, Vector3 onNode)
    {
        public readonly GraphNode node = found;
        public readonly Vector3 position = onNode;
    }

    public static class PathUtilities
    {
        /// <summary>As in A*, it ignores tags.</summary>
        public static bool IsPathPossible(GraphNode node1, GraphNode node2) => node1.Walkable && node2.Walkable && node1.Area == node2.Area;
        public static bool IsPathPossible(List<GraphNode> nodes) => nodes.TrueForAll(node => IsPathPossible(nodes[0], node));
    }
}
