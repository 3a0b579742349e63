using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(ResourceSpawner))]
    internal sealed class ResourceSpawnerInspector : UnityEditor.Editor
    {
        Throttled<BakeState> state;
        UnityEditor.Editor assetInspector;

        ResourceSpawner Spawner => (ResourceSpawner)target;

        public override void OnInspectorGUI()
        {
            Sections.DrawHostNotice();
            Sections.DrawOwnFieldsFirst(serializedObject, nameof(Spawner.asset));
            if (Spawner.asset == null)
            {
                EditorGUILayout.HelpBox("Assign a spawner asset. Make one with Assets > Create > Wildseed > Spawner.", MessageType.Info);
                return;
            }
            if (Spawner.source == PlacementSource.Baked && !Application.isPlaying)
                DrawBake();
            EditorGUILayout.Space();
            CreateCachedEditor(Spawner.asset, null, ref assetInspector);
            assetInspector.OnInspectorGUI();
        }

        void OnEnable() => state = new Throttled<BakeState>(() => BakeStatus.Of(Spawner));

        void OnDisable() => DestroyImmediate(assetInspector);

        void DrawBake()
        {
            if (Event.current.type == EventType.Layout)
                state.Refresh();
            bool isFine = state.Value is BakeState.Current or BakeState.Imported;
            EditorGUILayout.HelpBox(BakeStatus.Describe(state.Value), isFine ? MessageType.Info : MessageType.Warning);
            ResourceSpawner spawner = Spawner;
            EditorActions.Button("Bake", spawner, () =>
            {
                SpawnerBaker.Bake(spawner);
                state.Expire();
                SceneView.RepaintAll();
            });
        }
    }
}
