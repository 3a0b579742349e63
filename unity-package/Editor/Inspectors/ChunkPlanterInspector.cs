using UnityEditor;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(ChunkPlanter))]
    internal sealed class ChunkPlanterInspector : UnityEditor.Editor
    {
        public override void OnInspectorGUI()
        {
            var planter = (ChunkPlanter)target;
            Sections.DrawHostNotice();
            Sections.DrawOwnFieldsFirst(serializedObject, nameof(planter.seed));
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ImportButton("Import Recipe", planter, path => PlanterFiles.ImportRecipe(planter, path));
                EditorActions.ExportButton("Export Recipe", "recipe", planter, path => PlanterFiles.ExportRecipe(planter, path));
            }
        }
    }
}
