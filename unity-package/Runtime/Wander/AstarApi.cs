using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

namespace Wildseed
{
    /// <summary>
    /// The graph queries of the A* Pathfinding Project, 4.2 and 5.x. They are found by reflection, since a copy under
    /// Assets sets no define, and a define of our own would break the project once A* was removed.
    /// </summary>
    internal sealed class AstarApi
    {
        public const string MoverInterface = "Pathfinding.IAstarAI";

        const BindingFlags Statics = BindingFlags.Public | BindingFlags.Static;
        static readonly Dictionary<Assembly, AstarApi> Known = new Dictionary<Assembly, AstarApi>();

        readonly FieldInfo active, node, position;
        readonly PropertyInfo isScanning;
        readonly MethodInfo getNearest, isPathPossible;
        readonly object walkable;

        AstarApi(Assembly assembly)
        {
            Type astar = Need(assembly.GetType("AstarPath"), "AstarPath");
            // 5.4 has a struct in place of the class, and 4.2 calls the walkable preset Default.
            Type constraint = assembly.GetType("Pathfinding.NearestNodeConstraint") ?? Need(assembly.GetType("Pathfinding.NNConstraint"), "NNConstraint");
            walkable = Need(StaticValue(constraint, "Walkable") ?? StaticValue(constraint, "Default"), "a walkable constraint");
            active = Need(astar.GetField("active", Statics), "AstarPath.active");
            isScanning = Need(astar.GetProperty("isScanning"), "AstarPath.isScanning");
            getNearest = Need(
                astar.GetMethod("GetNearest", new[] { typeof(Vector3), constraint }) ?? astar.GetMethod("GetNearest", new[] { typeof(Vector3), constraint.MakeByRefType() }),
                "AstarPath.GetNearest");
            node = Need(getNearest.ReturnType.GetField("node"), "NNInfo.node");
            position = Need(getNearest.ReturnType.GetField("position"), "NNInfo.position");
            isPathPossible = Need(assembly.GetType("Pathfinding.PathUtilities")?.GetMethod("IsPathPossible", new[] { node.FieldType, node.FieldType }), "IsPathPossible");
        }

        public bool IsReady => active.GetValue(null) is Component astar && astar != null && !(bool)isScanning.GetValue(astar);

        public static AstarApi Of(Assembly assembly) => Known.TryGetValue(assembly, out AstarApi api) ? api : Known[assembly] = new AstarApi(assembly);

        public static T Need<T>(T member, string name) where T : class =>
            member ?? throw new WildseedException($"This A* Pathfinding Project has no {name}. Wildseed works with 4.2 and 5.x.");

        /// <summary>The nearest walkable node, or null.</summary>
        public object NodeNear(Vector3 point, out Vector3 onNode)
        {
            object nearest = getNearest.Invoke(active.GetValue(null), new[] { point, walkable });
            onNode = (Vector3)position.GetValue(nearest);
            return node.GetValue(nearest);
        }

        public bool AreConnected(Vector3 from, Vector3 to) =>
            NodeNear(from, out _) is object start && NodeNear(to, out _) is object end && (bool)isPathPossible.Invoke(null, new[] { start, end });

        static object StaticValue(Type type, string name) => type.GetProperty(name, Statics)?.GetValue(null) ?? type.GetField(name, Statics)?.GetValue(null);
    }
}
