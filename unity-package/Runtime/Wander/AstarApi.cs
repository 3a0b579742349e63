using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

namespace Wildseed
{
    /// <summary>
    /// The graph queries of the A* Pathfinding Project, 4.2.15 and later. They are found by reflection, since a copy
    /// under Assets sets no define, and a define of our own would break the project once A* was removed.
    /// </summary>
    internal sealed class AstarApi
    {
        public const string MoverInterface = "Pathfinding.IAstarAI";

        const BindingFlags Statics = BindingFlags.Public | BindingFlags.Static;
        const BindingFlags Members = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;
        static readonly Dictionary<Assembly, AstarApi> Known = new Dictionary<Assembly, AstarApi>();

        readonly FieldInfo active, node, position;
        readonly PropertyInfo isScanning;
        readonly MethodInfo getNearest, isPathPossible, updateGraphs;
        readonly Type constraintType;

        AstarApi(Assembly assembly)
        {
            Type astar = Need(assembly.GetType("AstarPath"), "AstarPath");
            // 5.4 has a struct in place of the class.
            constraintType = assembly.GetType("Pathfinding.NearestNodeConstraint") ?? Need(assembly.GetType("Pathfinding.NNConstraint"), "NNConstraint");
            active = Need(astar.GetField("active", Statics), "AstarPath.active");
            isScanning = Need(astar.GetProperty("isScanning"), "AstarPath.isScanning");
            getNearest = Need(
                astar.GetMethod("GetNearest", new[] { typeof(Vector3), constraintType }) ?? astar.GetMethod("GetNearest", new[] { typeof(Vector3), constraintType.MakeByRefType() }),
                "AstarPath.GetNearest");
            node = Need(getNearest.ReturnType.GetField("node"), "NNInfo.node");
            position = Need(getNearest.ReturnType.GetField("position"), "NNInfo.position");
            isPathPossible = Need(assembly.GetType("Pathfinding.PathUtilities")?.GetMethod("IsPathPossible", new[] { node.FieldType, node.FieldType }), "IsPathPossible");
            updateGraphs = astar.GetMethod("UpdateGraphs", new[] { typeof(Bounds) });
        }

        public bool IsReady => active.GetValue(null) is Component astar && astar != null && !(bool)isScanning.GetValue(astar);

        /// <summary>Each graph at its index. A removed one leaves null.</summary>
        public object[] Graphs => (object[])Read(active.GetValue(null), "graphs") ?? Array.Empty<object>();

        public static AstarApi Of(Assembly assembly) => Known.TryGetValue(assembly, out AstarApi api) ? api : Known[assembly] = new AstarApi(assembly);

        /// <summary>Has the graphs look at the colliders in a box again, if any A* Wanderer has run.</summary>
        public static void UpdateGraphs(Bounds box)
        {
            foreach (AstarApi api in Known.Values)
            {
                if (api.IsReady)
                    api.updateGraphs?.Invoke(api.active.GetValue(null), new object[] { box });
            }
        }

        public static T Need<T>(T member, string name) where T : class =>
            member ?? throw new WildseedException($"This A* Pathfinding Project has no {name}. Wildseed works with 4.2.15 or later, and with 5.x.");

        /// <summary>A field or property, since versions differ in which it is. Null if there is no such member, or no owner.</summary>
        public static object Read(object owner, string name) =>
            owner?.GetType().GetField(name, Members)?.GetValue(owner) ?? owner?.GetType().GetProperty(name, Members)?.GetValue(owner);

        /// <summary>A new constraint, which takes walkable nodes of every graph and tag. 4.2 calls that preset Default.</summary>
        public object NewConstraint() => Need(StaticValue(constraintType, "Walkable") ?? StaticValue(constraintType, "Default"), "a walkable constraint");

        /// <summary>Narrows a constraint to the graphs and tags of a Seeker, or of a FollowerEntity's settings.</summary>
        public void Restrict(object constraint, object searchSettings)
        {
            void Copy(string from, string to)
            {
                if (Read(searchSettings, from) is not object value)
                    return;
                constraintType.GetField(to)?.SetValue(constraint, value);
                constraintType.GetProperty(to)?.SetValue(constraint, value);
            }
            Copy("graphMask", "graphMask");
            Copy("traversableTags", "tags");
        }

        /// <summary>The nearest node that suits a constraint, or null.</summary>
        public object NodeNear(Vector3 point, object constraint, out Vector3 onNode)
        {
            object nearest = getNearest.Invoke(active.GetValue(null), new[] { point, constraint });
            onNode = (Vector3)position.GetValue(nearest);
            return node.GetValue(nearest);
        }

        public bool AreConnected(Vector3 from, Vector3 to, object constraint) =>
            NodeNear(from, constraint, out _) is object start && NodeNear(to, constraint, out _) is object end && (bool)isPathPossible.Invoke(null, new[] { start, end });

        static object StaticValue(Type type, string name) => type.GetProperty(name, Statics)?.GetValue(null) ?? type.GetField(name, Statics)?.GetValue(null);
    }
}
