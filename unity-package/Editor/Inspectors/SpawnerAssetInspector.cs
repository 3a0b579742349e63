using System.Linq;
using UnityEditor;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(SpawnerAsset))]
    internal sealed class SpawnerAssetInspector : UnityEditor.Editor
    {
        const int MostWarnings = 8;

        public override void OnInspectorGUI()
        {
            var asset = (SpawnerAsset)target;
            DrawBake(asset.Baked);
            Sections.DrawChildren(serializedObject, nameof(asset.settings));

            EditorGUILayout.Space();
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ImportButton("Import Recipe", asset, path => SpawnerFiles.ImportRecipe(asset, path));
                EditorActions.ExportButton("Export Recipe", "recipe", asset, path => SpawnerFiles.ExportRecipe(asset, path));
            }
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ImportButton("Import Placements", asset, path => SpawnerFiles.ImportPlacements(asset, path));
                EditorActions.ExportButton("Export Placements", "placements", asset, path => SpawnerFiles.ExportPlacements(asset, path));
            }
        }

        static void DrawBake(BakedPlacements baked)
        {
            if (baked.layers.Count == 0)
                EditorGUILayout.HelpBox("To bake, assign this asset to a Resource Spawner in the scene that has its ground.", MessageType.None);
            foreach (BakedLayer layer in baked.layers)
                EditorGUILayout.LabelField(layer.name, $"{layer.count:N0} baked");
            foreach (string warning in baked.Warnings.Take(MostWarnings))
                EditorGUILayout.HelpBox(warning, MessageType.Warning);
            if (baked.Warnings.Count > MostWarnings)
                EditorGUILayout.HelpBox($"{baked.Warnings.Count - MostWarnings:N0} more. Export Placements lists them all.", MessageType.Warning);
        }
    }
}
