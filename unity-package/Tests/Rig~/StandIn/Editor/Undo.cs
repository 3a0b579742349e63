using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace UnityEditor;

/// <summary>Undoes what was registered, and nothing else. A snapshot holds hidden fields too.</summary>
public static class Undo
{
    public static Action undoRedoPerformed;

    static readonly Stack<(int Group, Step Step)> Done = [], Undone = [];
    static int group;

    /// <summary>Reverts a change, and returns the step that makes it again.</summary>
    delegate Step Step();

    public static int GetCurrentGroup() => group;
    public static void IncrementCurrentGroup() => group++;
    public static void PerformUndo() => Revert(Done, Undone);
    public static void PerformRedo() => Revert(Undone, Done);
    public static void RecordObject(Object target, string name) => Add(Snapshot(target));
    public static void RegisterCompleteObjectUndo(Object target, string name) => Add(Snapshot(target));
    public static void RegisterCompleteObjectUndo(Object[] targets, string name) => Array.ForEach(targets, target => Add(Snapshot(target)));
    public static void RegisterCreatedObjectUndo(Object made, string name) => Add(() => Remove(made));
    public static void DestroyObjectImmediate(Object doomed) => Add(Remove(doomed));

    public static void ClearAll()
    {
        Done.Clear();
        Undone.Clear();
    }

    static void Add(Step step)
    {
        Done.Push((group, step));
        Undone.Clear();
    }

    static void Revert(Stack<(int Group, Step Step)> from, Stack<(int Group, Step Step)> to)
    {
        for (int last = from.Count > 0 ? from.Peek().Group : 0; from.Count > 0 && from.Peek().Group == last;)
            to.Push((last, from.Pop().Step()));
        group++;
        undoRedoPerformed?.Invoke();
    }

    static Step Snapshot(Object target)
    {
        Action restore = StateOf(target), restoreOverrides = PrefabUtility.OverridesOf(target);
        return () =>
        {
            Step again = Snapshot(target);
            restore();
            restoreOverrides();
            return again;
        };
    }

    /// <summary>Returns an action that puts an object's saved state back as it is now.</summary>
    internal static Action StateOf(Object target)
    {
        switch (target)
        {
            case null:
                throw new ArgumentNullException(nameof(target));
            case { IsDestroyed: true }:
                return () => { };
            case Transform moved:
                (Vector3, Quaternion, Vector3) pose = (moved.localPosition, moved.localRotation, moved.localScale);
                return () => (moved.localPosition, moved.localRotation, moved.localScale) = pose;
            case GameObject item:
                StaticEditorFlags flags = item.StaticFlags;
                return () => item.StaticFlags = flags;
            case Material material:
                bool wasInstanced = material.enableInstancing;
                return () => material.enableInstancing = wasInstanced;
            case TerrainData data:
                (TreePrototype[] prototypes, TreeInstance[] trees) = (data.treePrototypes, data.treeInstances);
                return () =>
                {
                    data.treePrototypes = prototypes;
                    data.SetTreeInstances(trees, false);
                };
            case Tilemap map:
                Dictionary<Vector3Int, TileBase> tiles = new(map.Tiles);
                return () => map.Tiles = new(tiles);
            default:
                var fields = Serialized.FieldsOf(target.GetType()).Select(each => (Field: each, Value: Serialized.CopyOf(each.GetValue(target), each.FieldType))).ToList();
                bool? wasEnabled = (target as Behaviour)?.enabled;
                return () =>
                {
                    fields.ForEach(each => each.Field.SetValue(target, Serialized.CopyOf(each.Value, each.Field.FieldType)));
                    if (target is Behaviour { IsDestroyed: false } script)
                        script.enabled = wasEnabled.Value;
                };
        }
    }

    static Step Remove(Object doomed)
    {
        if (doomed == null)
            return () => Remove(doomed);
        Action revive = doomed is GameObject item ? Reviver(item) : doomed is Component part ? () => Reattach(part) : () => Revive(doomed);
        Object.DestroyImmediate(doomed);
        return () =>
        {
            revive();
            (doomed as GameObject)?.RefreshActivity();
            return () => Remove(doomed);
        };
    }

    static Action Reviver(GameObject item)
    {
        (bool isActive, Transform parent) = (item.activeSelf, item.transform.parent);
        (Component, bool)[] components = [.. item.Components.Select(component => (component, component.IsEnabled))];
        Action[] children = [.. item.transform.Children.Select(child => Reviver(child.gameObject))];
        return () =>
        {
            Revive(item);
            item.activeSelf = isActive;
            foreach ((Component component, bool isEnabled) in components)
            {
                Revive(component);
                component.IsEnabled = isEnabled;
                item.Components.Add(component);
            }
            parent?.Children.Add(item.transform);
            Array.ForEach(children, revive => revive());
        };
    }

    static void Reattach(Component part)
    {
        Revive(part);
        part.IsEnabled = true;
        part.Owner.Components.Add(part);
    }

    static void Revive(Object item) => (item.IsDestroyed, Object.ById[item.Id]) = (false, item);
}
