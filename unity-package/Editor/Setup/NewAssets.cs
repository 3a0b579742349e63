using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Stores the assets that Wildseed makes for the user, all in one folder.</summary>
    internal static class NewAssets
    {
        const string Folder = "Wildseed Assets";

        /// <summary>Returns what to refer to. A GameObject becomes a prefab, and is itself destroyed.</summary>
        public static T Keep<T>(T item) where T : Object
        {
            if (!AssetDatabase.IsValidFolder($"Assets/{Folder}"))
                AssetDatabase.CreateFolder("Assets", Folder);
            string path = PathFor($"Assets/{Folder}", item.name, item is GameObject ? "prefab" : item is Material ? "mat" : "asset");
            if (item is not GameObject model)
            {
                AssetDatabase.CreateAsset(item, path);
                return item;
            }
            GameObject prefab = PrefabUtility.SaveAsPrefabAsset(model, path);
            Object.DestroyImmediate(model);
            return prefab as T;
        }

        /// <summary>A free path, with a file name that every system allows.</summary>
        public static string PathFor(string folder, string name, string extension) =>
            AssetDatabase.GenerateUniqueAssetPath($"{folder}/{string.Concat(name.Take(60).Select(letter => char.IsLetterOrDigit(letter) ? letter : '_'))}.{extension}");
    }
}
