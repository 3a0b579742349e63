using UnityEditor;

namespace Wildseed.Editor
{
    [CustomEditor(typeof(DungeonGenerator))]
    [CanEditMultipleObjects]
    internal sealed class DungeonGeneratorInspector : CheckedInspector
    {
        public override bool RequiresConstantRepaint() => ((DungeonGenerator)target).IsGenerating;

        protected override void Draw()
        {
            var generator = (DungeonGenerator)target;
            using (new EditorGUILayout.HorizontalScope())
            {
                EditorActions.ButtonForEach<DungeonGenerator>("Generate", targets, DungeonPreview.Generate);
                EditorActions.ButtonForEach<DungeonGenerator>("New Seed", targets, DungeonPreview.GenerateWithNewSeed);
                EditorActions.ButtonForEach<DungeonGenerator>(generator.IsGenerating ? "Cancel" : "Clear", targets, generator.IsGenerating ? each => each.Cancel() : each => each.Clear());
            }
            EditorGUILayout.LabelField("Dungeon", generator.IsGenerating ? $"{generator.Progress:P0}"
                : generator.Dungeon is Dungeon dungeon ? $"{dungeon.rooms.Length} rooms, seed {dungeon.seed}" : "none");
            DrawSettings();
            if (targets.Length > 1)
                return;
            Sections.DrawFiles(() =>
            {
                EditorActions.ImportButton("Import Recipe", generator, path => Import(generator, path));
                EditorActions.ExportButton("Export Recipe", "recipe", generator, path => TextFiles.Write(path, writer => writer.Write(generator.settings.ToRecipe())));
            });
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
