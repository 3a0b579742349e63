using System;
using System.Linq;
using UnityEditor;
using UnityEditor.EditorTools;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Paints where layers grow. The first stroke makes the mask, and the weights that follow it.</summary>
    [EditorTool("Paint Layers", typeof(LivingWorld)), Icon(Icons.Folder + "Paint.png")]
    internal sealed class MaskTool : SceneTool
    {
        const int BorderRays = 200;

        static readonly int[] CopySizes = { 128, 256, 512, 1024, 2048, 4096 };

        readonly MaskBrush brush = new MaskBrush();

        [NonSerialized] MaskDots dots = new MaskDots();
        [NonSerialized] int maskIndex;
        [NonSerialized] int layerIndex = -1;
        [NonSerialized] bool erases;
        [NonSerialized] Texture2D texture;
        [NonSerialized] MaskChannel channel;
        [NonSerialized] int copySize = 2;

        /// <summary>The rays of a first scatter are then ready for the first stroke.</summary>
        public override bool NeedsScatter => true;

        WorldSettings Settings => WorldSettings.Of(World);

        MaskCanvas Canvas => new MaskCanvas(World, maskIndex, layerIndex);

        public override void DrawInspector()
        {
            WorldSettings settings = Settings;
            bool isFollowed = Canvas.IsFollowed;
            EditorGUILayout.HelpBox(isFollowed
                ? "Drag to paint, and hold Shift to erase."
                : "Drag to have things only where you paint, or hold Shift to clear them from where you paint.", MessageType.None);
            maskIndex = EditorGUILayout.Popup("Mask", Math.Min(maskIndex, settings.Masks.Count), settings.Masks.Select(mask => mask.name).Append("New Mask").ToArray());
            if (!isFollowed)
            {
                string[] layers = settings.Layers.Select(layer => layer.Rules.name).Prepend("All Layers").ToArray();
                layerIndex = EditorGUILayout.Popup("For Layer", Math.Min(layerIndex + 1, layers.Length - 1), layers) - 1;
            }
            brush.Size = EditorGUILayout.Slider("Size", brush.Size, 0.5f, 200);
            brush.Strength = EditorGUILayout.Slider("Strength", brush.Strength, 0, 1);
            erases = EditorGUILayout.Toggle("Erase", erases);
            if (RowPainter.Foldout(EditorGUILayout.GetControlRect(), new Fold("Fill"), new GUIContent("Fill or copy")))
                DrawFills();
        }

        protected override void DrawScene()
        {
            GroundPlane plane = Plane;
            (bool isErasing, StrokeStep step) = (erases != Event.current.shift, SceneInput.TakeStroke(out Ray ray));
            Vector3? spot = step != StrokeStep.None || Event.current.type == EventType.Repaint ? plane.Under(ray, Physics.DefaultRaycastLayers) : null;
            if (step is StrokeStep.Press or StrokeStep.Lift)
                brush.Lift();
            if (step is StrokeStep.Press or StrokeStep.Drag && spot != null)
                Paint(plane.Flatten(spot.Value), isErasing);
            if (Event.current.type != EventType.Repaint)
                return;
            if (Canvas is { Mask: ImageMask mask } canvas)
            {
                SceneInput.DrawPins(dots.Of(mask, plane), canvas.IsInverted ? Color.red : WorldShapes.GuideColour, plane.Up * 0.5f);
                // The brush does nothing beyond this border.
                Shape border = Shape.Rectangle(mask.x, mask.z, mask.width, mask.length);
                Handles.DrawLines(plane.Draping(new[] { border }, BorderRays)(border).SelectMany(side => new[] { side.From, side.To }).ToArray());
            }
            Handles.color = isErasing ? Color.red : WorldShapes.GuideColour;
            if (spot != null)
                Handles.DrawWireDisc(spot.Value, plane.Up, brush.Size / 2);
        }

        protected override void Forget()
        {
            brush.Lift();
            dots = new MaskDots();
        }

        void DrawFills()
        {
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.Button("Erase All", World, () => Change(canvas => canvas.Fill("Fill Mask", mask => mask.SetGreys(new byte[] { 0 }, 1))));
                EditorActions.Button("Paint All", World, () => Change(canvas => canvas.Fill("Fill Mask", mask => mask.SetGreys(new byte[] { 255 }, 1))));
            }
            // The picker assigns each texture that is highlighted in it, so only the button copies.
            texture = (Texture2D)EditorGUILayout.ObjectField("Texture", texture, typeof(Texture2D), false);
            channel = (MaskChannel)EditorGUILayout.Popup("Channel", (int)channel, Enum.GetNames(typeof(MaskChannel)));
            copySize = EditorGUILayout.Popup("Most Pixels Across", copySize, Array.ConvertAll(CopySizes, size => $"{size}"));
            EditorActions.Button("Copy From Texture", World, () => Change(canvas => canvas.Fill("Copy Mask", mask =>
                mask.CopyFrom(texture != null ? texture : throw new WildseedException("Texture is empty. Choose the one to copy.", nameof(texture)), channel, CopySizes[copySize]))));
        }

        void Paint(Vector2 point, bool isErasing)
        {
            if (brush.IsDown)
            {
                brush.DragTo(point);
                EditorActions.MarkChanged(Settings.Owner);
                return;
            }
            Change(canvas => canvas.Press(brush, point, isErasing));
        }

        void Change(Action<MaskCanvas> change)
        {
            maskIndex = Math.Min(maskIndex, Settings.Masks.Count);
            EditorActions.Run(World, () => change(Canvas));
            SceneView.RepaintAll();
        }
    }
}
