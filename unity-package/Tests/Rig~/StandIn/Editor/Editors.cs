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

[Flags]
public enum GizmoType { Selected = 4, NonSelected = 32 }

public sealed class DrawGizmo(GizmoType when) : Attribute
{
    public readonly GizmoType drawOptions = when;
}

public class Editor : ScriptableObject
{
    public Object target { get; private set; }
    public SerializedObject serializedObject { get; private set; }

    public static Editor CreateEditor(Object inspected)
    {
        Type type = inspected.GetType().Assembly.GetTypes().SingleOrDefault(each => each.GetCustomAttribute<CustomEditor>()?.Inspects(inspected.GetType()) == true);
        var editor = (Editor)Activator.CreateInstance(type ?? typeof(Editor), true);
        (editor.target, editor.serializedObject) = (inspected, new SerializedObject(inspected));
        Messages.Send(editor, "OnEnable");
        return editor;
    }

    public static void CreateCachedEditor(Object inspected, Type editorType, ref Editor previous)
    {
        if (previous == null || previous.target != inspected)
            previous = CreateEditor(inspected);
    }

    public virtual void OnInspectorGUI() => DrawDefaultInspector();

    public virtual bool RequiresConstantRepaint() => false;

    public void Repaint() { }

    public bool DrawDefaultInspector()
    {
        serializedObject.Update();
        foreach (SerializedObject.Node node in serializedObject.Nodes.Where(node => node.Depth == 0))
            EditorGUILayout.PropertyField(serializedObject.FindProperty(node.Path), true);
        return false;
    }
}

public abstract class PropertyDrawer
{
    public PropertyAttribute attribute { get; internal set; }

    public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => EditorGUIUtility.singleLineHeight;

    public abstract void OnGUI(Rect position, SerializedProperty property, GUIContent label);
}

public sealed partial class SceneView
{
    public static void RepaintAll() { }
}
