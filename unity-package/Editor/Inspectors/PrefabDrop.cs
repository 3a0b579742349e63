using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    internal static class PrefabDrop
    {
        /// <summary>The prefabs that are let go over a box in this event. Null if there are none.</summary>
        public static GameObject[] Take(Rect box)
        {
            Event now = Event.current;
            if (now.type is not (EventType.DragUpdated or EventType.DragPerform) || !box.Contains(now.mousePosition))
                return null;
            // An asset cannot refer to an object of a scene.
            GameObject[] prefabs = DragAndDrop.objectReferences.OfType<GameObject>().Where(EditorUtility.IsPersistent).ToArray();
            DragAndDrop.visualMode = prefabs.Length > 0 ? DragAndDropVisualMode.Copy : DragAndDropVisualMode.Rejected;
            bool isDropped = now.type == EventType.DragPerform && prefabs.Length > 0;
            if (isDropped)
                DragAndDrop.AcceptDrag();
            now.Use();
            return isDropped ? prefabs : null;
        }
    }
}
