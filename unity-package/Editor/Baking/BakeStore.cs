using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Puts a finished bake into its asset, as one step that can be undone.</summary>
    internal static class BakeStore
    {
        /// <summary>A text asset spells each byte in two characters, so a larger bake gets a binary file.</summary>
        public const int MostInline = 2000;

        public static void Replace(SpawnerAsset asset, BakedPlacements baked, string undoName, List<HandEdit> edits = null)
        {
            bool usesFile = baked.Count > MostInline && EditorUtility.IsPersistent(asset);
            BakeFile file = asset.bakeFile != null && asset.bakeFile.owner == asset ? asset.bakeFile : null;
            if (usesFile && file == null)
                file = CreateFileBeside(asset);

            Undo.IncrementCurrentGroup();
            // RecordObject would compare the bytes one property at a time.
            Undo.RegisterCompleteObjectUndo(file != null ? new Object[] { asset, file } : new Object[] { asset }, undoName);
            asset.baked = usesFile ? new BakedPlacements() : baked;
            asset.settings.edits = edits ?? asset.settings.edits;
            asset.bakeFile = file;
            asset.usesBakeFile = usesFile;
            if (file != null)
            {
                file.baked = usesFile ? baked : new BakedPlacements();
                Save(file);
            }
            Save(asset);
        }

        static BakeFile CreateFileBeside(SpawnerAsset asset)
        {
            string path = AssetDatabase.GetAssetPath(asset);
            var file = ScriptableObject.CreateInstance<BakeFile>();
            file.owner = asset;
            AssetDatabase.CreateAsset(file, AssetDatabase.GenerateUniqueAssetPath($"{path[..path.LastIndexOf('.')]} Bake.asset"));
            return file;
        }

        static void Save(Object asset)
        {
            EditorUtility.SetDirty(asset);
            if (EditorUtility.IsPersistent(asset))
                AssetDatabase.SaveAssetIfDirty(asset);
        }
    }
}
