using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Wildseed.Editor
{
    public enum ExportTarget
    {
        /// <summary>Ordinary instances in the scene, which lightmaps and a NavMeshSurface take in.</summary>
        PrefabInstances,

        /// <summary>Trees of the Terrains that the placements stand on.</summary>
        TerrainTrees,
    }

    /// <summary>Turns a bake into things that need no Wildseed, and switches its spawner off. Each call is one step that can be undone.</summary>
    public static class BakeExport
    {
        internal const string UndoName = "Export Bake";

        /// <summary>A sentence for each thing that an export would not carry. It changes nothing.</summary>
        /// <exception cref="WildseedException">As <see cref="Run"/>.</exception>
        public static IReadOnlyList<string> Losses(ResourceSpawner spawner, ExportTarget target) => new ExportPlan(spawner, target).Losses;

        /// <summary>Replaces this spawner's earlier export, of either kind, and nothing else. Returns the <see cref="Losses"/>.</summary>
        /// <exception cref="WildseedException">There is no bake of the present settings, or the target can take none of it or not so much. Nothing has changed.</exception>
        public static IReadOnlyList<string> Run(ResourceSpawner spawner, ExportTarget target)
        {
            var plan = new ExportPlan(spawner, target);
            ExportedBake record = Begin(spawner, isOn: false) ?? NewRecord(spawner);
            if (target == ExportTarget.PrefabInstances)
                record.instances.AddRange(plan.Things.Select(thing => Instantiate(thing, record.transform)));
            else
                record.terrains.AddRange(plan.Things.GroupBy(thing => thing.Terrain).Select(TerrainTrees.Add));
            EditorActions.MarkChanged(record);
            return plan.Losses;
        }

        /// <summary>Removes what a spawner has exported, and switches it on again.</summary>
        public static void TakeBack(ResourceSpawner spawner)
        {
            ExportedBake record = Begin(spawner, isOn: true);
            // Whatever the user has put on it or under it stays.
            if (record != null)
                Undo.DestroyObjectImmediate(record.transform.childCount == 0 && record.GetComponents<Component>().Length == 2 ? record.gameObject : (UnityEngine.Object)record);
        }

        // A copy of a spawner or of an export refers to the original's partner, and so the two must name each other.
        public static bool IsExported(ResourceSpawner spawner) => spawner.exported != null && spawner.exported.owner == spawner;

        /// <summary>Bakes if the settings have changed, shows the losses, and exports if the user agrees.</summary>
        internal static void RunAfterAsking(ResourceSpawner spawner, ExportTarget target)
        {
            if (!ExportPlan.HasBake(spawner) && !SpawnerBaker.BakeAfterAsking(spawner))
                return;
            if (EditorUtility.DisplayDialog($"Export the bake of {spawner.name}?", string.Join("\n\n", Losses(spawner, target)), "Export", "Cancel"))
                Run(spawner, target);
        }

        /// <summary>Opens the undo step and removes the earlier export. Returns its record, now empty, or null if there is none.</summary>
        static ExportedBake Begin(ResourceSpawner spawner, bool isOn)
        {
            Undo.IncrementCurrentGroup();
            Undo.RegisterCompleteObjectUndo(spawner, UndoName);
            spawner.enabled = isOn;
            EditorActions.MarkChanged(spawner);
            if (!IsExported(spawner))
                return null;
            ExportedBake record = spawner.exported;
            Undo.RegisterCompleteObjectUndo(record, UndoName);
            // An instance that the user has dragged out from under it is theirs now.
            foreach (GameObject instance in record.instances.Where(each => each != null && each.transform.parent == record.transform))
                Undo.DestroyObjectImmediate(instance);
            record.terrains.ForEach(TerrainTrees.Remove);
            (record.instances, record.terrains) = (new List<GameObject>(), new List<ExportedTrees>());
            return record;
        }

        static ExportedBake NewRecord(ResourceSpawner spawner)
        {
            var root = new GameObject($"{spawner.name} Export");
            SceneManager.MoveGameObjectToScene(root, spawner.gameObject.scene);
            GameObjectUtility.SetStaticEditorFlags(root, StaticEditorFlags.ContributeGI);
            ExportedBake record = root.AddComponent<ExportedBake>();
            (record.owner, spawner.exported) = (spawner, record);
            EditorActions.MarkChanged(spawner);
            Undo.RegisterCreatedObjectUndo(root, UndoName);
            Undo.RegisterCompleteObjectUndo(record, UndoName);
            return record;
        }

        static GameObject Instantiate(ExportedThing thing, Transform parent)
        {
            Transform model = thing.Prefab.transform;
            GameObject instance = UndoableEdits.Instantiate(thing.Prefab, thing.Placement.Position, thing.Placement.Rotation * model.localRotation, parent);
            instance.transform.localScale = Vector3.Scale(model.localScale, thing.Placement.ScaleOf(model.localRotation));
            EditorActions.MarkChanged(instance.transform);
            // They take the holder's Static flags too, so that a choice made there outlasts the next export.
            StaticEditorFlags flags = GameObjectUtility.GetStaticEditorFlags(parent.gameObject);
            foreach (GameObject part in instance.GetComponentsInChildren<Transform>(true).Select(each => each.gameObject))
            {
                GameObjectUtility.SetStaticEditorFlags(part, GameObjectUtility.GetStaticEditorFlags(part) | flags);
                EditorActions.MarkChanged(part);
            }
            Undo.RegisterCreatedObjectUndo(instance, UndoName);
            return instance;
        }
    }
}
