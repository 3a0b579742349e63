using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Adds trees to a Terrain and removes them again, and leaves its other trees as they are.</summary>
    internal static class TerrainTrees
    {
        /// <summary>Whether a point is on a Terrain, to within some metres of height.</summary>
        public static bool Holds(Terrain terrain, Vector3 point, float slack)
        {
            Vector3 at = Within(terrain, point);
            TerrainData data = terrain.terrainData;
            return at.x is >= 0 and <= 1 && at.z is >= 0 and <= 1 && Math.Abs(at.y * data.size.y - data.GetInterpolatedHeight(at.x, at.z)) <= slack;
        }

        public static ExportedTrees Add(IGrouping<Terrain, ExportedThing> things)
        {
            TerrainData data = things.Key.terrainData;
            Undo.RegisterCompleteObjectUndo(data, BakeExport.UndoName);
            // A prototype is never removed, since other trees go by its number.
            data.treePrototypes = data.treePrototypes.Concat(things.Select(thing => thing.Prefab).Distinct()
                .Except(data.treePrototypes.Select(prototype => prototype.prefab)).Select(prefab => new TreePrototype { prefab = prefab })).ToArray();
            List<GameObject> prefabs = data.treePrototypes.Select(prototype => prototype.prefab).ToList();
            TreeInstance[] trees = things.Select(thing => TreeOf(thing, prefabs.IndexOf(thing.Prefab))).ToArray();
            var record = new ExportedTrees { data = data, places = trees.Select(PlaceOf).ToList() };
            // The Terrain may have been saved without the scene, and so hold these trees with no record of them.
            var added = new HashSet<(Vector2, int)>(trees.Select(tree => (PlaceOf(tree), tree.prototypeIndex)));
            Replace(data, data.treeInstances.Where(tree => !added.Contains((PlaceOf(tree), tree.prototypeIndex))).Concat(trees));
            return record;
        }

        public static void Remove(ExportedTrees record)
        {
            if (record.data == null)
                return;
            Undo.RegisterCompleteObjectUndo(record.data, BakeExport.UndoName);
            Drop(record);
        }

        /// <summary>Does some work while a spawner's exported trees are away, since ground under a tree's collider is no place for a thing.</summary>
        public static T Without<T>(ResourceSpawner spawner, Func<T> work)
        {
            List<ExportedTrees> records = BakeExport.IsExported(spawner) ? spawner.exported.terrains.FindAll(record => record.data != null) : new List<ExportedTrees>();
            List<(TerrainData Data, TreeInstance[] Trees)> before = records.ConvertAll(record => (record.data, record.data.treeInstances));
            try
            {
                records.ForEach(Drop);
                return work();
            }
            finally
            {
                before.ForEach(each => Replace(each.Data, each.Trees));
            }
        }

        static void Drop(ExportedTrees record)
        {
            var ours = new HashSet<Vector2>(record.places);
            Replace(record.data, record.data.treeInstances.Where(tree => !ours.Contains(PlaceOf(tree))));
        }

        static Vector2 PlaceOf(TreeInstance tree) => new Vector2(tree.position.x, tree.position.z);

        /// <summary>From 0 to 1 across the Terrain, on each axis.</summary>
        static Vector3 Within(Terrain terrain, Vector3 point)
        {
            (Vector3 offset, Vector3 size) = (point - terrain.transform.position, terrain.terrainData.size);
            return new Vector3(offset.x / size.x, offset.y / size.y, offset.z / size.z);
        }

        static TreeInstance TreeOf(ExportedThing thing, int prototype)
        {
            (Vector3 at, Vector3 ahead) = (Within(thing.Terrain, thing.Placement.Position), thing.Placement.Rotation * Vector3.forward);
            return new TreeInstance
            {
                position = new Vector3(at.x, Math.Clamp(at.y, 0, 1), at.z),
                rotation = (MathF.Atan2(ahead.x, ahead.z) + 2 * Mathf.PI) % (2 * Mathf.PI),
                widthScale = thing.Placement.Scale,
                heightScale = thing.Placement.Scale * thing.Placement.Stretch,
                color = Color.white,
                lightmapColor = Color.white,
                prototypeIndex = prototype,
            };
        }

        static void Replace(TerrainData data, IEnumerable<TreeInstance> trees)
        {
            data.SetTreeInstances(trees.ToArray(), snapToHeightmap: false);
            EditorUtility.SetDirty(data);
            // A collider may keep its old trees until it is enabled again.
            foreach (TerrainCollider collider in Resources.FindObjectsOfTypeAll<TerrainCollider>().Where(each => each.terrainData == data && each.enabled))
            {
                collider.enabled = false;
                collider.enabled = true;
            }
        }
    }
}
