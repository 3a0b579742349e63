using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Paints a mask in the Scene view. A spawner's scatter follows each stroke.</summary>
    internal sealed class MaskTool : ISpawnerTool
    {
        readonly MaskBrush brush = new MaskBrush();
        readonly MaskCanvas canvas;
        readonly SpawnerPreview preview;
        readonly Action repaint;
        PointCloud points;
        int chosen;
        bool erases;
        MaskChannel channel;

        public MaskTool(ChunkPlanter planter) => canvas = new MaskCanvas(planter);

        public MaskTool(ResourceSpawner spawner, Action repaint)
        {
            (canvas, preview, this.repaint) = (new MaskCanvas(spawner), new SpawnerPreview(spawner), repaint);
            EditorApplication.update += Tick;
        }

        ImageMask Mask => canvas.Masks.ElementAtOrDefault(Math.Min(chosen, canvas.Masks.Count - 1));

        public void DrawInspector()
        {
            EditorActions.Button("Add Mask", canvas.Owner, () =>
            {
                canvas.Add();
                chosen = canvas.Masks.Count - 1;
            });
            if (Mask == null)
                return;
            EditorGUILayout.HelpBox($"Drag to paint, and hold Shift to erase. A layer follows this mask once it has a weight by the mask \"{Mask.name}\".", MessageType.None);
            chosen = EditorGUILayout.Popup("Mask", chosen, canvas.Masks.Select(mask => mask.name).ToArray());
            brush.Size = EditorGUILayout.Slider("Size", brush.Size, 0.5f, 200);
            brush.Strength = EditorGUILayout.Slider("Strength", brush.Strength, 0, 1);
            erases = EditorGUILayout.Toggle("Erase", erases);
            channel = (MaskChannel)EditorGUILayout.Popup("Texture Channel", (int)channel, Enum.GetNames(typeof(MaskChannel)));
            if (EditorGUILayout.ObjectField("Copy From Texture", null, typeof(Texture2D), false) is Texture2D texture)
                EditorApplication.delayCall += () => Change("Copy Mask", () => Mask.CopyFrom(texture, channel));
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.Button("Fill Black", canvas.Owner, () => Change("Fill Mask", () => Mask.SetGreys(new byte[] { 0 }, 1)));
                EditorActions.Button("Fill White", canvas.Owner, () => Change("Fill Mask", () => Mask.SetGreys(new byte[] { 255 }, 1)));
            }
            if (preview != null)
                EditorGUILayout.HelpBox(preview.Points != null ? $"{preview.Points.Count:N0} points" : preview.Status, MessageType.None);
        }

        public void DrawScene()
        {
            if (Mask == null)
                return;
            GroundPlane plane = canvas.Plane;
            (bool isShifted, StrokeStep step) = (Event.current.shift, SceneInput.TakeStroke(out Ray ray));
            Vector3? spot = step != StrokeStep.None || Event.current.type == EventType.Repaint ? plane.Under(ray, Physics.DefaultRaycastLayers) : null;
            if (step is StrokeStep.Press or StrokeStep.Lift)
                brush.Lift();
            if (step is StrokeStep.Press or StrokeStep.Drag && spot != null)
                Paint(plane.Flatten(spot.Value), erases != isShifted);
            if (Event.current.type != EventType.Repaint)
                return;
            SceneInput.DrawPins(canvas.DotsOf(Mask), Guides.Colour, plane.Up * 0.5f);
            SceneInput.DrawPins(points, Color.white, plane.Up * 2);
            Handles.color = erases != isShifted ? Color.red : Guides.Colour;
            if (spot != null)
                Handles.DrawWireDisc(spot.Value, plane.Up, brush.Size / 2);
        }

        public void Dispose()
        {
            EditorApplication.update -= Tick;
            preview?.Dispose();
        }

        void Paint(Vector2 point, bool isErasing)
        {
            if (brush.IsDown)
                canvas.Continue(() => brush.DragTo(point));
            else
            {
                brush.Erases = isErasing;
                Change("Paint Mask", () => brush.Press(Mask, point));
            }
        }

        void Change(string undoName, Action change)
        {
            EditorActions.Run(canvas.Owner, () => canvas.Begin(undoName, change));
            preview?.NoticeChange();
            SceneView.RepaintAll();
        }

        void Tick()
        {
            if (!preview.Tick())
                return;
            // The last result stays until the next is done, so that the points do not flicker.
            points = preview.Points ?? points;
            repaint();
            SceneView.RepaintAll();
        }
    }
}
