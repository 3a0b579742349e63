using System;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor.EditorTools;

public sealed class EditorToolAttribute(string name, Type component) : Attribute
{
    public string displayName => name;

    internal Type Target => component;
}

public abstract class EditorTool : ScriptableObject
{
    public Object target { get; internal set; }

    public virtual bool IsAvailable() => true;
    public virtual void OnActivated() { }
    public virtual void OnWillBeDeactivated() { }
    public virtual void OnToolGUI(EditorWindow window) { }
}

/// <summary>A component's tool lasts only while its GameObject is selected.</summary>
public static class ToolManager
{
    internal static EditorTool Active { get; private set; }

    public static void SetActiveTool(Type type)
    {
        Type wanted = type.GetCustomAttribute<EditorToolAttribute>().Target;
        Component found = Array.Find(Selection.activeGameObject != null ? Selection.activeGameObject.GetComponents<Component>() : [], wanted.IsInstanceOfType)
            ?? throw new InvalidOperationException("The current selection does not contain any objects editable by the component tool.");
        RestorePreviousPersistentTool();
        Active = (EditorTool)ScriptableObject.CreateInstance(type);
        Active.target = found;
        Active.OnActivated();
    }

    public static void RestorePreviousPersistentTool()
    {
        Active?.OnWillBeDeactivated();
        Object.DestroyImmediate(Active);
        Active = null;
    }
}
