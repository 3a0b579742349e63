using System;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(ChunkPlanter))]
    [CanEditMultipleObjects]
    internal sealed class ChunkPlanterInspector : WorldInspector
    {
        /// <summary>The slider ends at a day. It follows a fourth power, so that its first third is the first 18 minutes.</summary>
        const float SliderSeconds = 86400;

        [NonSerialized] UpdateTool update;

        protected override void Draw()
        {
            var planter = (ChunkPlanter)target;
            if (IsEditedInScene)
            {
                DrawTime((PlanterPreview)Previews.Of(planter));
                DrawTools(("Shapes", typeof(ShapeTool)), ("Paint", typeof(MaskTool)));
                DrawNewLayers();
            }
            DrawSettings();
            if (targets.Length > 1)
                return;
            DrawPreviewNotice();
            Sections.DrawSharing(planter);
            Sections.DrawFiles(() =>
            {
                using (new EditorGUILayout.HorizontalScope())
                {
                    EditorActions.ImportButton("Import Recipe", planter, path => PlanterFiles.ImportRecipe(planter, path));
                    EditorActions.ExportButton("Export Recipe", "recipe", planter, path => PlanterFiles.ExportRecipe(planter, path));
                }
                if (IsEditedInScene)
                    (update ??= new UpdateTool(planter)).DrawInspector();
            });
        }

        static void DrawTime(PlanterPreview preview)
        {
            using (new EditorGUILayout.HorizontalScope())
            {
                preview.Seconds = EditorGUILayout.FloatField("Preview at Second", preview.Seconds);
                EditorGUI.BeginChangeCheck();
                float share = GUILayout.HorizontalSlider(Mathf.Sqrt(Mathf.Sqrt(preview.Seconds / SliderSeconds)), 0, 1);
                if (EditorGUI.EndChangeCheck())
                    preview.Seconds = Mathf.RoundToInt(SliderSeconds * share * share * share * share);
            }
        }

        void OnSceneGUI() => update?.DrawScene();
    }
}
