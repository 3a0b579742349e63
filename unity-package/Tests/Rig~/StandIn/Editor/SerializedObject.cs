using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace UnityEditor;

public enum SerializedPropertyType { Generic = -1, Other }

/// <summary>A read-only view, so that a wrong property name or a broken drawer fails here too.</summary>
public sealed class SerializedObject
{
    internal readonly List<Node> Nodes = [];

    public SerializedObject(Object target)
    {
        targetObject = target;
        Update();
    }

    public Object targetObject { get; }

    public SerializedProperty GetIterator() => new(this, -1);

    public bool ApplyModifiedProperties() => false;

    public SerializedProperty FindProperty(string path) =>
        Nodes.FindIndex(node => node.Path == path) is >= 0 and int index ? new SerializedProperty(this, index) : null;

    public void Update()
    {
        Nodes.Clear();
        AddFields(targetObject, targetObject.GetType(), "", 0);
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
        public readonly object Value = value;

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
    public int depth => index < 0 ? -1 : Node.Depth;
    public string type => Node.Type.Name;
    public bool hasMultipleDifferentValues => false;
    public SerializedPropertyType propertyType => Node.IsComposite ? SerializedPropertyType.Generic : SerializedPropertyType.Other;
    public bool isExpanded { get => !User.Folds.Contains(propertyPath); set => _ = value ? User.Folds.Remove(propertyPath) : User.Folds.Add(propertyPath); }
    public bool isArray => Node.Value is IList;
    public bool boolValue => (bool)Node.Value;
    public int intValue { get => (int)Node.Value; set => throw ReadOnly(); }
    public string stringValue { get => (string)Node.Value; set => throw ReadOnly(); }

    internal SerializedObject.Node Node => serializedObject.Nodes[index];

    public SerializedProperty Copy() => new(serializedObject, index);
    public SerializedProperty FindPropertyRelative(string path) => serializedObject.FindProperty($"{propertyPath}.{path}");

    public bool NextVisible(bool enterChildren)
    {
        int from = depth;
        index = serializedObject.Nodes.FindIndex(index + 1, node => enterChildren || node.Depth <= from);
        return index >= 0;
    }

    static NotSupportedException ReadOnly() => new("The stand-in's properties are read-only.");
}
