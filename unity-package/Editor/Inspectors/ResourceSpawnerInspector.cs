using System;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(ResourceSpawner))]
    [CanEditMultipleObjects]
    internal sealed class ResourceSpawnerInspector : WorldInspector
    {
        [NonSerialized] Throttled<BakeState> state;

        ResourceSpawner Spawner => (ResourceSpawner)target;

        bool IsBakedHere => IsEditedInScene && Spawner.asset != null && Spawner.source == PlacementSource.Baked;

        protected override void Refresh()
        {
            base.Refresh();
            state ??= new Throttled<BakeState>(() => target != null ? BakeStatus.ForInspector(Spawner) : default, Repaint);
            if (IsBakedHere)
                state.Refresh();
        }

        protected override void Draw()
        {
            if (IsBakedHere || (targets.Length > 1 && !Application.isPlaying))
                DrawBake();
            if (IsEditedInScene && Spawner.asset != null)
                DrawTools(("Shapes", typeof(ShapeTool)), ("Paint", typeof(MaskTool)), ("Points", typeof(PointTool)), ("Explain", typeof(ExplainTool)));
            if (IsEditedInScene)
                DrawNewLayers();
            if (DrawSettings())
                state?.Expire();
            if (targets.Length > 1 || Spawner.asset == null)
                return;
            DrawPreviewNotice();
            Sections.DrawSharing(Spawner);
            SpawnerAssetInspector.DrawBaked(Spawner.asset.Baked);
            Sections.DrawFiles(() =>
            {
                SpawnerAssetInspector.DrawFileButtons(Spawner.asset, path => SpawnerFiles.ExportRecipeInScene(Spawner, path));
                if (IsBakedHere)
                    DrawExports();
            });
        }

        protected override void OnDisable()
        {
            base.OnDisable();
            state?.Dispose();
        }

        void DrawBake()
        {
            if (IsBakedHere && state != null)
                EditorGUILayout.HelpBox(BakeStatus.Describe(state.Value), state.Value is BakeState.Current or BakeState.Imported ? MessageType.Info : MessageType.Warning);
            EditorActions.ButtonForEach<ResourceSpawner>("Bake", targets, spawner =>
            {
                SpawnerBaker.BakeAfterAsking(spawner);
                state?.Expire();
            });
            if (!IsBakedHere || !BakeExport.IsExported(Spawner))
                return;
            EditorGUILayout.HelpBox("The bake has been exported, so this spawner is switched off.", MessageType.Info);
            EditorActions.Button("Take Export Back", Spawner, () => BakeExport.TakeBack(Spawner));
        }

        void DrawExports()
        {
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.Button("Export as Prefab Instances", Spawner, () => BakeExport.RunAfterAsking(Spawner, ExportTarget.PrefabInstances));
                EditorActions.Button("Export as Terrain Trees", Spawner, () => BakeExport.RunAfterAsking(Spawner, ExportTarget.TerrainTrees));
            }
        }
    }
}
