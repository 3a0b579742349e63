using UnityEditor;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(ChunkPlanter))]
    [CanEditMultipleObjects]
    internal sealed class ChunkPlanterInspector : CheckedInspector
    {
        protected override void DrawFields()
        {
            var planter = (ChunkPlanter)target;
            Sections.DrawHostNotice();
            Sections.DrawOwnFieldsFirst(serializedObject, nameof(planter.seed));
            if (targets.Length > 1)
                return;
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ImportButton("Import Recipe", planter, path => PlanterFiles.ImportRecipe(planter, path));
                EditorActions.ExportButton("Export Recipe", "recipe", planter, path => PlanterFiles.ExportRecipe(planter, path));
            }
        }

        void OnSceneGUI() => ShapeHandles.Draw((ChunkPlanter)target);
    }
}
