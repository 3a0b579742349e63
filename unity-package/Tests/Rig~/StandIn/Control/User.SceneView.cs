using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;

namespace Wildseed.StandIn;

// What the user does outside the Inspector.
public static partial class User
{
    static (Vector3 From, Vector3 To)? drag;

    /// <summary>The project's scenes by path, each as the code that fills it.</summary>
    public static Dictionary<string, Action> SavedScenes { get; } = [];

    /// <summary>The root of the prefab that is open in Prefab Mode, or null.</summary>
    public static GameObject EditsPrefab { get; set; }

    public static void ChoosesMenu(Assembly scripts, string path) =>
        scripts.GetTypes().SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            .Single(method => method.GetCustomAttribute<MenuItem>()?.menuItem == path).Invoke(null, null);

    /// <summary>Sends the Scene view an event, if one is given, and returns the labels of the repaint after it. It goes to the Inspector and to the tool in hand.</summary>
    public static List<string> InScene(Editor editor, Event action = null)
    {
        void Draw()
        {
            Messages.Send(editor, "OnSceneGUI");
            ToolManager.Active?.OnToolGUI(SceneView.lastActiveSceneView);
        }
        if (action != null)
            Sends(Draw, action);
        EditorApplication.Tick();
        return Sends(Draw, new Event { type = EventType.Repaint, control = action?.control == true });
    }

    public static List<string> Clicks(Editor editor, float x, float z, bool shift = false, bool control = false) =>
        InScene(editor, new Event { type = EventType.MouseDown, mousePosition = new Vector2(x, z), shift = shift, control = control });

    public static void Drags(Editor editor, Vector3 from, Vector3 to)
    {
        Undo.IncrementCurrentGroup();
        drag = (from, to);
        InScene(editor, new Event { type = EventType.MouseDrag, mousePosition = new Vector2(to.x, to.z) });
        (bool isMissed, drag) = (drag != null, null);
        if (isMissed)
            throw new KeyNotFoundException($"There is no handle at {from}.");
    }

    internal static Vector3 Moved(Vector3 handle)
    {
        Engine.Drawn.Add(("handle", Handles.color, handle));
        if (Event.current.type != EventType.MouseDrag || drag is not { } held || Vector3.Distance(held.From, handle) > 0.01f)
            return handle;
        (drag, GUI.changed) = (null, true);
        return held.To;
    }
}
