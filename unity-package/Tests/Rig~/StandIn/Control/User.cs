using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.StandIn;

/// <summary>The person at the Editor.</summary>
public static partial class User
{
    static readonly List<string> Seen = [];
    static string presses;

    public static bool Cancels { get; set; }
    public static string ChoosesFile { get; set; } = "";
    public static bool SeesProgressBar { get; internal set; }
    public static List<string> Dialogs { get; } = [];

    /// <summary>Each address, folder, window and settings page that has been opened for them.</summary>
    public static List<string> Opened { get; } = [];

    /// <summary>How many controls this pass of the GUI has laid out.</summary>
    internal static int Controls { get; private set; }

    public static void Reset()
    {
        (Cancels, ChoosesFile, EditsPrefab, OpensAll, EditorApplication.isPaused, Selection.activeGameObject) = (false, "", null, false, false, null);
        ToolManager.RestorePreviousPersistentTool();
        SessionState.ForgetFlags();
        Dialogs.Clear();
        Opened.Clear();
        SavedScenes.Clear();
    }

    /// <summary>Opens an object's Inspector, presses a button if one is named, and returns what was on show.</summary>
    public static List<string> Inspects(Object target, string button = null)
    {
        Editor editor = Editor.CreateEditor(target);
        List<string> seen = Looks(editor.OnInspectorGUI, button);
        Object.DestroyImmediate(editor);
        return seen;
    }

    public static List<string> Looks(Action draw, string button = null)
    {
        if (button != null)
            Undo.IncrementCurrentGroup();
        List<string> seen = Sends(draw, new Event { type = button != null || entry != null ? EventType.MouseUp : EventType.Repaint }, button);
        if (button != null && !seen.Contains(button))
            throw new KeyNotFoundException($"There is no button \"{button}\".");
        EditorApplication.Tick();
        return seen;
    }

    /// <summary>As IMGUI does, it lays the controls out first, and a repaint must then have the same number.</summary>
    internal static List<string> Sends(Action draw, Event action, string button = null)
    {
        bool isRepaint = action.type == EventType.Repaint;
        try
        {
            Pass(draw, new Event { mousePosition = action.mousePosition, control = action.control }, null);
            int laidOut = Controls;
            Pass(draw, action, button);
            return !isRepaint || Controls == laidOut ? [.. Seen] : throw new ArgumentException($"The repaint has {Controls} controls, and the layout had {laidOut}.");
        }
        finally
        {
            (Event.current, presses) = (new Event(), null);
        }
    }

    internal static Rect LineOf(int control) => new(0, 20 * control, 100, 20);

    internal static T LaysOut<T>(T control)
    {
        Controls++;
        return control;
    }

    internal static string Sees(string text)
    {
        Seen.Add(text);
        return text;
    }

    internal static bool Pressed(string label)
    {
        if (Sees(label) != presses)
            return false;
        presses = null;
        return GUI.changed = true;
    }

    static void Pass(Action draw, Event action, string button)
    {
        Seen.Clear();
        Engine.Drawn.Clear();
        (Event.current, presses, Controls, LastProperty, GUI.changed) = (action, button, 0, null, false);
        draw();
    }
}
