using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.StandIn;

// What the user does with an Inspector's fields.
public static partial class User
{
    static (string Path, object Value)? entry;

    /// <summary>Whether every foldout that comes into view is opened.</summary>
    public static bool OpensAll { get; private set; }

    /// <summary>How many times an Inspector has asked to be drawn again.</summary>
    public static int Repaints { get; internal set; }

    /// <summary>The last menu that dropped down. A disabled item has no function.</summary>
    public static List<(string Label, GenericMenu.MenuFunction Choose)> Menu { get; internal set; }

    internal static double SecondsWaited { get; private set; }

    internal static string LastProperty { get; private set; }

    /// <summary>Opens every foldout of an object's Inspector, and returns what is then on show.</summary>
    public static List<string> Unfolds(params Object[] selection)
    {
        Editor editor = Editor.CreateEditor(selection);
        OpensAll = true;
        // Each pass opens one more level.
        for (int level = 0; level < 12; level++)
            Pass(editor.OnInspectorGUI, new Event(), null);
        List<string> seen = Looks(editor.OnInspectorGUI);
        Object.DestroyImmediate(editor);
        return seen;
    }

    /// <summary>Gives a field that is on show a value, or a list a length.</summary>
    public static void Enters(Object target, string path, object value) => Enters(() => Inspects(target), path, value);

    /// <summary>The same in an Inspector that stays open. A tool's field goes by its label.</summary>
    public static void Enters(Action draw, string path, object value)
    {
        Undo.IncrementCurrentGroup();
        entry = (path, value);
        draw();
        (bool isMissed, entry) = (entry != null, null);
        if (isMissed)
            throw new KeyNotFoundException($"The field {path} is not on show.");
    }

    /// <summary>Lets go of some objects over an Inspector. Returns whether it took them.</summary>
    public static bool Drops(Editor editor, params Object[] objects)
    {
        (DragAndDrop.objectReferences, DragAndDrop.visualMode) = (objects, DragAndDropVisualMode.None);
        Sends(editor.OnInspectorGUI, new Event { type = EventType.DragUpdated, mousePosition = Vector2.one });
        // Unity sends the drop only to what has asked for it.
        if (DragAndDrop.visualMode == DragAndDropVisualMode.Copy)
            Sends(editor.OnInspectorGUI, new Event { type = EventType.DragPerform, mousePosition = Vector2.one });
        EditorApplication.Tick();
        return DragAndDrop.objectReferences.Length == 0;
    }

    public static void Waits(double seconds)
    {
        SecondsWaited += seconds;
        EditorApplication.Tick();
    }

    internal static void SeesProperty(string path) => LastProperty = path == LastProperty ? path : Sees(path);

    internal static T Field<T>(string label, T value) => Entered(Sees(label), out object entered) ? (T)entered : value;

    internal static bool Entered(string path, out object value)
    {
        value = entry?.Value;
        if (entry == null || entry.Value.Path != path || Event.current.type == EventType.Layout)
            return false;
        entry = null;
        return GUI.changed = true;
    }
}
