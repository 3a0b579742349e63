using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(ChunkPlanter))]
    [CanEditMultipleObjects]
    internal sealed class ChunkPlanterInspector : CheckedInspector
    {
        static readonly string[] ToolNames = { "Chunks", "Paint" };

        MaskTool brush;
        UpdateTool update;
        bool isPainting;

        protected override void DrawFields()
        {
            var planter = (ChunkPlanter)target;
            Sections.DrawHostNotice();
            Sections.DrawOwnFieldsFirst(serializedObject, nameof(planter.seed));
            if (targets.Length > 1)
                return;
            Sections.DrawSharing(planter);
            if (!Application.isPlaying && planter.gameObject.scene.IsValid())
                DrawTools(planter);
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ImportButton("Import Recipe", planter, path => PlanterFiles.ImportRecipe(planter, path));
                EditorActions.ExportButton("Export Recipe", "recipe", planter, path => PlanterFiles.ExportRecipe(planter, path));
            }
        }

        void DrawTools(ChunkPlanter planter)
        {
            bool wantsToPaint = GUILayout.Toolbar(isPainting ? 1 : 0, ToolNames) == 1;
            brush ??= new MaskTool(planter);
            if (isPainting)
                brush.DrawInspector();
            if (wantsToPaint != isPainting)
                SceneView.RepaintAll();
            isPainting = wantsToPaint;
            update ??= new UpdateTool(planter);
            update.DrawInspector();
        }

        void OnSceneGUI()
        {
            update?.DrawScene();
            if (isPainting && !Application.isPlaying)
                brush.DrawScene();
            else
                ShapeHandles.Draw((ChunkPlanter)target);
        }
    }
}
