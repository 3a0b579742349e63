using System;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace UnityEditor;

public sealed class CustomEditor(Type type, bool forChildClasses = false) : Attribute
{
    internal bool Inspects(Type other) => other == type || (forChildClasses && other.IsSubclassOf(type));
}

[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public sealed class CustomPropertyDrawer(Type type) : Attribute
{
    internal readonly Type Drawn = type;
}

public sealed class CanEditMultipleObjects : Attribute;

[Flags]
public enum GizmoType { Selected = 4, NonSelected = 32 }

public sealed class DrawGizmo(GizmoType when) : Attribute
{
    public readonly GizmoType drawOptions = when;
}

public class Editor : ScriptableObject
{
    public Object target => targets[0];
    public Object[] targets { get; private set; }
    public SerializedObject serializedObject { get; private set; }

    public static Editor CreateEditor(params Object[] selection)
    {
        Object inspected = selection[0];
        Type type = inspected.GetType().Assembly.GetTypes().SingleOrDefault(each => each.GetCustomAttribute<CustomEditor>()?.Inspects(inspected.GetType()) == true);
        if (selection.Length > 1 && type?.IsDefined(typeof(CanEditMultipleObjects)) == false)
            throw new NotSupportedException("Multi-object editing not supported.");
        var editor = (Editor)Activator.CreateInstance(type ?? typeof(Editor), true);
        (editor.targets, editor.serializedObject) = (selection, new SerializedObject(selection));
        Messages.Send(editor, "OnEnable");
        return editor;
    }

    public virtual void OnInspectorGUI() => DrawDefaultInspector();

    public virtual bool RequiresConstantRepaint() => false;

    public void Repaint() => User.Repaints++;

    public bool DrawDefaultInspector()
    {
        serializedObject.Update();
        foreach (SerializedObject.Node node in serializedObject.Nodes.Where(node => node.Depth == 0))
            EditorGUILayout.PropertyField(serializedObject.FindProperty(node.Path), GUIContent.none, true);
        return serializedObject.ApplyModifiedProperties();
    }
}

public abstract class PropertyDrawer
{
    public PropertyAttribute attribute { get; internal set; }

    public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => EditorGUIUtility.singleLineHeight;

    public abstract void OnGUI(Rect position, SerializedProperty property, GUIContent label);
}
