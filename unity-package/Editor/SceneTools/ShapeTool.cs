using System;
using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    /// <summary>Drags areas, exclusions, chunks and guides over the ground, and adds and removes the points of polygons and paths.</summary>
    [EditorTool("Edit Shapes", typeof(LivingWorld)), Icon(Icons.Folder + "Shapes.png")]
    internal sealed class ShapeTool : SceneTool
    {
        const float GripSize = 0.05f;

        [NonSerialized] bool isRemoving;

        public override void DrawInspector() => EditorGUILayout.HelpBox(
            "Drag the middle dot to move a shape, and the others to reshape it. On a polygon or a path, click a small dot to add a point, and hold Ctrl or Cmd to remove one.",
            MessageType.None);

        protected override void DrawScene()
        {
            GroundPlane plane = Plane;
            // The key must not swap the grips for buttons while one of them is held.
            if (GUIUtility.hotControl == 0)
                isRemoving = EditorGUI.actionKey;
            foreach ((Shape shape, Color colour, Object owner) in WorldShapes.Of(World))
            {
                Handles.color = isRemoving ? Color.red : colour;
                if (isRemoving)
                    DrawButtons(plane, ShapeGrips.Removable(shape), GripSize, point => Change(owner, "Remove Point", () => ShapeGrips.Remove(shape, point)));
                else
                    DrawGrips(plane, shape, owner);
            }
            foreach (Transform marker in WorldShapes.MarkersOf(World))
            {
                if (Drag(plane, marker.position) is Vector3 to)
                    Change(marker, "Drag Chunk", () => marker.position = to);
            }
        }

        static void DrawGrips(GroundPlane plane, Shape shape, Object owner)
        {
            Vector2[] grips = ShapeGrips.Of(shape);
            for (int grip = 0; grip < grips.Length; grip++)
            {
                if (Drag(plane, plane.Drop(grips[grip])) is Vector3 to)
                    Change(owner, "Drag Shape", () => ShapeGrips.Move(shape, grip, plane.Flatten(to)));
            }
            DrawButtons(plane, ShapeGrips.Gaps(shape), GripSize / 2, gap => Change(owner, "Add Point", () => ShapeGrips.Insert(shape, gap)));
        }

        static void DrawButtons(GroundPlane plane, Vector2[] places, float size, Action<int> press)
        {
            for (int index = 0; index < places.Length; index++)
            {
                Vector3 at = plane.Drop(places[index]);
                float scale = HandleUtility.GetHandleSize(at);
                if (Handles.Button(at, Quaternion.identity, scale * size, scale * GripSize, Handles.DotHandleCap))
                    press(index);
            }
        }

        /// <summary>Where a grip is dragged to, or null. Unity's slider keeps to a level plane, so on hills the ground under the mouse counts.</summary>
        static Vector3? Drag(GroundPlane plane, Vector3 from)
        {
            EditorGUI.BeginChangeCheck();
            Vector3 to = Handles.Slider2D(from, plane.Up, Vector3.right, plane.Along, HandleUtility.GetHandleSize(from) * GripSize, Handles.DotHandleCap, 0f);
            return EditorGUI.EndChangeCheck() ? plane.Hit(HandleUtility.GUIPointToWorldRay(Event.current.mousePosition), Physics.DefaultRaycastLayers) ?? to : (Vector3?)null;
        }

        static void Change(Object owner, string undoName, Action change)
        {
            Undo.RecordObject(owner, undoName);
            change();
            EditorActions.MarkChanged(owner);
        }
    }
}
