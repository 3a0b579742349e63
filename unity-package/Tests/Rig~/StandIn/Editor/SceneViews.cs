using System;
using UnityEngine;
using Wildseed.StandIn;

// A Scene view that looks straight down, in which a mouse position is a world x and z.
namespace UnityEngine
{
    public enum FocusType { Passive = 2 }

    public record struct Ray(Vector3 origin, Vector3 direction)
    {
        public Vector3 GetPoint(float distance) => origin + direction * distance;
    }

    public sealed partial class Event
    {
        public int button { get; set; }
        public bool alt { get; set; }
        public bool shift { get; set; }
        public bool control { get; set; }
        public Vector2 mousePosition { get; set; }
        public string commandName { get; set; } = "";

        public EventType GetTypeForControl(int control) => type;
        public void Use() => type = EventType.Used;
    }

    public static class GUIUtility
    {
        public static int hotControl { get; set; }
        public static int keyboardControl { get; set; }

        public static int GetControlID(FocusType focus) => 1;
    }
}

namespace UnityEditor
{
    public sealed class SceneVisibilityManager
    {
        readonly System.Collections.Generic.HashSet<GameObject> hidden = [];

        public static SceneVisibilityManager instance { get; } = new();

        public void Hide(GameObject item, bool includeDescendants) => hidden.Add(includeDescendants ? throw new NotSupportedException("Hiding descendants.") : item);
        public bool IsHidden(GameObject item) => hidden.Contains(item);
    }

    public sealed class SceneView : EditorWindow
    {
        Camera ownCamera;

        public static SceneView lastActiveSceneView { get; } = new();
        public static SceneView currentDrawingSceneView => lastActiveSceneView;
        public Vector3 pivot { get; set; }

        /// <summary>As in Unity, it is disabled and in no scene.</summary>
        public Camera camera
        {
            get
            {
                if (ownCamera == null)
                    (ownCamera = EditorUtility.CreateGameObjectWithHideFlags("SceneCamera", HideFlags.HideAndDontSave).AddComponent<Camera>()).cameraType = CameraType.SceneView;
                return ownCamera;
            }
        }

        public static void RepaintAll() => User.Repaints++;
    }

    public static class HandleUtility
    {
        public static int nearestControl { get; private set; }

        public static void AddDefaultControl(int control) => nearestControl = control;
        public static void Repaint() { }
        public static float GetHandleSize(Vector3 position) => 2;
        public static Ray GUIPointToWorldRay(Vector2 position) => new(new Vector3(position.x, 500, position.y), Vector3.down);
    }

    public static class Handles
    {
        public delegate void CapFunction(int controlID, Vector3 position, Quaternion rotation, float size, EventType eventType);

        public static Color color { get; set; }

        public static void DotHandleCap(int controlID, Vector3 position, Quaternion rotation, float size, EventType eventType) { }
        public static void DrawWireDisc(Vector3 centre, Vector3 normal, float radius) => Engine.Drawn.Add(("disc", color, centre));
        public static void Label(Vector3 position, string text) => User.Sees(text);
        public static Vector3 PositionHandle(Vector3 position, Quaternion rotation) => User.Moved(position);
        public static Vector3 Slider2D(Vector3 position, Vector3 normal, Vector3 first, Vector3 second, float size, CapFunction cap, float snap) => User.Moved(position);

        public static bool Button(Vector3 position, Quaternion direction, float size, float pickSize, CapFunction cap)
        {
            Engine.Drawn.Add(("button", color, position));
            bool isClicked = Event.current.type == EventType.MouseDown && Vector2.Distance(Event.current.mousePosition, new Vector2(position.x, position.z)) <= pickSize;
            if (isClicked)
                Event.current.Use();
            return isClicked;
        }

        public static void DrawLines(Vector3[] ends)
        {
            for (int index = 0; index < ends.Length; index += 2)
                Engine.Drawn.Add(("pin", color, ends[index]));
        }
    }
}
