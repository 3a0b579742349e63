using System;
using System.Linq;
using UnityEditor;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(SpawnerAsset))]
    [CanEditMultipleObjects]
    internal sealed class SpawnerAssetInspector : CheckedInspector
    {
        const int MostWarnings = 8;

        public static void DrawBaked(BakedPlacements baked)
        {
            foreach (BakedLayer layer in baked.layers)
                EditorGUILayout.LabelField(layer.name, $"{layer.count:N0} baked");
            foreach (string warning in baked.Warnings.Take(MostWarnings))
                EditorGUILayout.HelpBox(warning, MessageType.Warning);
            if (baked.Warnings.Count > MostWarnings)
                EditorGUILayout.HelpBox($"{baked.Warnings.Count - MostWarnings:N0} more. Export Placements lists them all.", MessageType.Warning);
        }

        public static void DrawFileButtons(SpawnerAsset asset, Action<string> exportRecipe)
        {
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ImportButton("Import Recipe", asset, path => SpawnerFiles.ImportRecipe(asset, path));
                EditorActions.ExportButton("Export Recipe", "recipe", asset, exportRecipe);
            }
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ImportButton("Import Placements", asset, path => SpawnerFiles.ImportPlacements(asset, path));
                EditorActions.ExportButton("Export Placements", "placements", asset, path => SpawnerFiles.ExportPlacements(asset, path));
            }
        }

        protected override void Draw()
        {
            var asset = (SpawnerAsset)target;
            if (!asset.IsBaked)
                EditorGUILayout.HelpBox("To bake, assign this asset to a Resource Spawner in the scene that has its ground.", MessageType.None);
            DrawSettings();
            if (targets.Length > 1)
                return;
            DrawBaked(asset.Baked);
            Sections.DrawFiles(() => DrawFileButtons(asset, path => SpawnerFiles.ExportRecipe(asset, path)));
        }
    }
}
