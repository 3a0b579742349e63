using UnityEditor;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(DungeonGenerator))]
    internal sealed class DungeonGeneratorInspector : UnityEditor.Editor
    {
        public override bool RequiresConstantRepaint() => ((DungeonGenerator)target).IsGenerating;

        public override void OnInspectorGUI()
        {
            var generator = (DungeonGenerator)target;
            Sections.DrawHostNotice();
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.Button("Generate", generator, () => DungeonPreview.Generate(generator));
                EditorActions.Button("New Seed", generator, () => DungeonPreview.GenerateWithNewSeed(generator));
                EditorActions.Button(generator.IsGenerating ? "Cancel" : "Clear", generator, () =>
                {
                    generator.Clear();
                    DungeonPreview.MarkChanged(generator);
                });
            }
            EditorGUILayout.LabelField("Dungeon", generator.IsGenerating ? $"{generator.Progress:P0}"
                : generator.Dungeon is Dungeon dungeon ? $"{dungeon.rooms.Length} rooms, seed {dungeon.seed}" : "none");
            Sections.DrawOwnFieldsFirst(serializedObject, nameof(generator.settings));
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ImportButton("Import Recipe", generator, path => Import(generator, path));
                EditorActions.ExportButton("Export Recipe", "recipe", generator, path => TextFiles.Write(path, writer => writer.Write(generator.settings.ToRecipe())));
            }
        }

        static void Import(DungeonGenerator generator, string path)
        {
            DungeonSettings settings = DungeonSettings.FromRecipe(TextFiles.Read(path), generator.settings);
            Undo.RegisterCompleteObjectUndo(generator, "Import Recipe");
            generator.settings = settings;
            EditorActions.MarkChanged(generator);
        }
    }
}
