using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Moves a planting recipe between a planter and the file that the command line uses.</summary>
    /// <remarks>Each throws a <see cref="WildseedException"/> on bad input, and then changes nothing.</remarks>
    public static class PlanterFiles
    {
        /// <summary>A layer that the planter has by the same name is updated and keeps its prefabs. Others become new assets.</summary>
        public static void ImportRecipe(ChunkPlanter planter, string path, string assetFolder = "Assets")
        {
            WorldRecipe recipe = WorldOperations.ImportRecipe(ScriptRuntime.Session, TextFiles.Read(path));
            Undo.IncrementCurrentGroup();
            Undo.RegisterCompleteObjectUndo(planter, "Import Recipe");
            planter.Take(recipe, kind => EntryFor(kind, planter, assetFolder));
            EditorActions.MarkChanged(planter);
        }

        public static void ExportRecipe(ChunkPlanter planter, string path) => TextFiles.Write(path, writer => writer.Write(planter.ToRecipe()));

        static PlantedKind EntryFor(KindRecipe imported, ChunkPlanter planter, string assetFolder)
        {
            PlantedKind old = planter.kinds.Find(entry => entry.kind != null && entry.kind.rules.name == imported.rules.name);
            PlantKind kind = old?.kind;
            imported.rules.Adopt(kind != null ? kind.rules : null);
            if (kind == null)
            {
                kind = ScriptableObject.CreateInstance<PlantKind>();
                AssetDatabase.CreateAsset(kind, NewAssets.PathFor(assetFolder, imported.rules.name, "asset"));
            }
            Undo.RegisterCompleteObjectUndo(kind, "Import Recipe");
            (imported.rules.extentX, imported.rules.extentZ) = (kind.rules.extentX, kind.rules.extentZ);
            EditorActions.MarkChanged(kind);
            return new PlantedKind { kind = kind, parent = old?.parent };
        }
    }
}
