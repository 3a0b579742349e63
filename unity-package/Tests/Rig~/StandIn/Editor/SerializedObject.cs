using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEngine;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace UnityEditor;

public enum SerializedPropertyType { Generic = -1, Other }

/// <summary>A view of saved fields. A write reaches the objects only through ApplyModifiedProperties, and Update drops it.</summary>
public sealed class SerializedObject : IDisposable
{
    internal readonly List<Node> Nodes = [];
    readonly List<(string Path, object Value)> writes = [];

    public SerializedObject(params Object[] targets)
    {
        targetObjects = targets;
        Update();
    }

    public Object[] targetObjects { get; }
    public Object targetObject => targetObjects[0];

    public void Dispose() => Nodes.Clear();

    /// <summary>Whether what OnValidate changes becomes a prefab override is unknown, so here it does not.</summary>
    public bool ApplyModifiedProperties()
    {
        if (writes.Count == 0)
            return false;
        (string Path, object Value)[] due = [.. writes];
        foreach (Object target in targetObjects)
        {
            void Apply()
            {
                foreach ((string path, object value) in due)
                    With(target, path.Replace("Array.data[", "").Replace("]", "").Split('.'), Serialized.CopyOf(value, value.GetType()));
            }
            Undo.RecordObject(target, "Modified Property");
            Apply();
            PrefabUtility.AddOverride(target, Apply);
            EditorUtility.SetDirty(target);
            Messages.Send(target, "OnValidate");
        }
        writes.Clear();
        return true;
    }

    public SerializedProperty FindProperty(string path) =>
        Nodes.FindIndex(node => node.Path == path) is >= 0 and int index ? new SerializedProperty(this, index) : null;

    public void Update()
    {
        Nodes.Clear();
        writes.Clear();
        AddFields(targetObject.Alive(targetObject), targetObject.GetType(), "", 0);
    }

    internal void Write(Node node, object value) => writes.Add((node.Path, node.Value = value));

    static object With(object owner, string[] path, object value)
    {
        if (path.Length == 0)
            return value;
        if (owner is IList list && int.TryParse(path[0], out int index))
            list[index] = With(list[index], path[1..], value);
        else if (Serialized.FieldsOf(owner.GetType()).Single(each => each.Name == path[0]) is var field)
            field.SetValue(owner, With(field.GetValue(owner), path[1..], value));
        return owner;
    }

    void AddFields(object owner, Type type, string prefix, int depth)
    {
        foreach (FieldInfo field in Serialized.FieldsOf(type).Where(field => !field.IsDefined(typeof(HideInInspector))))
            Add(new Node(prefix + field.Name, depth, field, field.FieldType, field.GetValue(owner) ?? Serialized.Blank(field.FieldType)));
    }

    void Add(Node node)
    {
        Nodes.Add(node);
        if (node.Value is IList list)
        {
            for (int index = 0; index < list.Count; index++)
                Add(new Node($"{node.Path}.Array.data[{index}]", node.Depth + 1, node.Field, Serialized.ElementOf(node.Type), list[index]));
        }
        else if (node.IsComposite)
            AddFields(node.Value, node.Type, node.Path + ".", node.Depth + 1);
    }

    internal sealed class Node(string path, int depth, FieldInfo field, Type type, object value)
    {
        public readonly string Path = path;
        public readonly int Depth = depth;
        public readonly FieldInfo Field = field;
        public readonly Type Type = type;
        public object Value = value;

        public bool IsComposite => Value is not (null or string or Enum or Object) && !Type.IsPrimitive && Type.Namespace != nameof(UnityEngine);
    }
}

public sealed class SerializedProperty
{
    int index;

    internal SerializedProperty(SerializedObject owner, int index) => (serializedObject, this.index) = (owner, index);

    public SerializedObject serializedObject { get; }
    public string propertyPath => Node.Path;
    public string name => Node.Field.Name;
    public int depth => Node.Depth;
    public string type => Node.Type.Name;
    public SerializedPropertyType propertyType => Node.IsComposite ? SerializedPropertyType.Generic : SerializedPropertyType.Other;
    public bool isExpanded => User.OpensAll;
    public bool isArray => Node.Value is IList;
    public bool boolValue => (bool)Node.Value;
    public int intValue { get => (int)Node.Value; set => serializedObject.Write(Node, value); }
    public string stringValue { get => (string)Node.Value; set => serializedObject.Write(Node, value); }

    /// <summary>A new element copies the last, and the first of all is zeros: no constructor runs.</summary>
    public int arraySize
    {
        get => ((IList)Node.Value).Count;
        set
        {
            object[] items = [.. ((IList)Node.Value).Cast<object>()];
            object added = items.LastOrDefault() ?? RuntimeHelpers.GetUninitializedObject(Serialized.ElementOf(Node.Type));
            serializedObject.Write(Node, Serialized.ListOf(Node.Type, items.Concat(Enumerable.Repeat(added, value)).Take(value)));
        }
    }

    internal SerializedObject.Node Node => serializedObject.Nodes[index];

    public SerializedProperty Copy() => new(serializedObject, index);
    public SerializedProperty FindPropertyRelative(string path) => serializedObject.FindProperty($"{propertyPath}.{path}");

    public bool NextVisible(bool enterChildren)
    {
        int from = depth;
        index = serializedObject.Nodes.FindIndex(index + 1, node => enterChildren || node.Depth <= from);
        return index >= 0;
    }
}
