using System;
using System.Linq;
using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Selects, moves, adds and deletes baked points.</summary>
    [EditorTool("Edit Points", typeof(ResourceSpawner)), Icon(Icons.Folder + "Points.png")]
    internal sealed class PointTool : SceneTool
    {
        const string Help = "Click a pin to select it, and drag its handle. Shift-click adds a point. Delete removes one. Edited points are yellow.";

        /// <summary>How far from a point a click may be, as a share of a handle's size on screen.</summary>
        const float Reach = 0.3f;

        static readonly Color EditedColour = new Color(1, 0.85f, 0);

        readonly PointSelection points = new PointSelection();

        [NonSerialized] int layerToAdd;
        [NonSerialized] Vector3? draggedTo;
        [NonSerialized] string fault;

        SpawnerAsset Asset => ((ResourceSpawner)target).asset;

        public override void DrawInspector()
        {
            EditorGUILayout.HelpBox(fault ?? (Asset.IsBaked ? Help : "Bake first. Edits apply to baked points."), MessageType.None);
            layerToAdd = EditorGUILayout.Popup("Layer to Add To", layerToAdd, Asset.Baked.layers.Select(layer => layer.name).ToArray());
        }

        protected override void DrawScene()
        {
            bool isDeleting = SceneInput.TakeDelete();
            if (!CanReadBake())
                return;
            bool isAdding = Event.current.shift;
            if (SceneInput.TakeClick(out Ray ray))
                Click(ray, isAdding);
            SceneInput.DrawPins(points.All, Color.white, Plane.Up * 2);
            SceneInput.DrawPins(points.Edited, EditedColour, Plane.Up * 3);
            if (points.Selected is not Placement point)
                return;
            if (isDeleting)
                Edit(() => BakeEdits.Delete(Asset, point));
            else
                Drag(point);
        }

        // An undo may fill the old array in place.
        protected override void Forget() => points.Forget();

        bool CanReadBake()
        {
            try
            {
                points.Follow(Asset);
                fault = null;
            }
            catch (WildseedException error)
            {
                fault = error.Message;
            }
            return fault == null && Asset.IsBaked;
        }

        void Click(Ray ray, bool isAdding)
        {
            string layer = Asset.Baked.layers[Mathf.Clamp(layerToAdd, 0, Asset.Baked.layers.Count - 1)].name;
            Vector3? spot = Plane.Under(ray, BakeEdits.MaskOf(Asset, layer));
            if (!isAdding)
                points.Pick(Asset, ray, HandleUtility.GetHandleSize(spot ?? SceneView.currentDrawingSceneView.pivot) * Reach);
            else if (spot != null)
                Edit(() => points.Select(BakeEdits.Add(Asset, layer, spot.Value)));
        }

        // The bake is rewritten once, on release, and not for each step of the drag.
        void Drag(Placement point)
        {
            Handles.Label(point.Position, point.Id);
            EditorGUI.BeginChangeCheck();
            Vector3 to = Handles.PositionHandle(draggedTo ?? point.Position, Quaternion.identity);
            if (EditorGUI.EndChangeCheck())
                draggedTo = to;
            if (draggedTo == null || GUIUtility.hotControl != 0)
                return;
            draggedTo = null;
            Vector3 resting = BakeEdits.RestingPlace(Asset, Plane, point, to);
            Edit(() => BakeEdits.Move(Asset, point, resting));
        }

        // After the Scene view has drawn, since an error's dialog would break its layout.
        void Edit(Action change) => EditorApplication.delayCall += () =>
        {
            EditorActions.Run(World, change);
            SceneView.RepaintAll();
        };
    }
}
