using System;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Wildseed.Editor
{
    internal static class EditorActions
    {
        /// <summary>Draws a button. Its action runs after the Inspector has drawn, since a dialog would break the layout.</summary>
        public static void Button(string label, Object context, Action action)
        {
            if (GUILayout.Button(label))
                EditorApplication.delayCall += () => Run(context, action);
        }

        /// <summary>Draws a button that acts on each selected object.</summary>
        public static void ButtonForEach<T>(string label, Object[] targets, Action<T> action) where T : Object =>
            Button(label, targets[0], () => Array.ForEach(targets, each => Run(each, () => action((T)each))));

        /// <summary>Runs an action, and shows bad input as a message and not as a stack trace.</summary>
        public static void Run(Object context, Action action)
        {
            if (context == null)
                return;
            try
            {
                action();
            }
            catch (WildseedException error)
            {
                Debug.LogError($"Wildseed: {error.Message}", context);
                EditorUtility.DisplayDialog("Wildseed", error.Message, "OK");
            }
        }

        /// <summary>Call it after changing an object's fields directly, or a prefab instance would lose the change.</summary>
        public static void MarkChanged(Object target)
        {
            EditorUtility.SetDirty(target);
            if (PrefabUtility.IsPartOfPrefabInstance(target))
                PrefabUtility.RecordPrefabInstancePropertyModifications(target);
        }

        public static void ImportButton(string label, Object context, Action<string> import) =>
            Button(label, context, () => IfChosen(EditorUtility.OpenFilePanel(label, "", "json"), import));

        public static void ExportButton(string label, string fileName, Object context, Action<string> export) =>
            Button(label, context, () => IfChosen(EditorUtility.SaveFilePanel(label, "", fileName, "json"), export));

        static void IfChosen(string path, Action<string> action)
        {
            if (!string.IsNullOrEmpty(path))
                action(path);
        }
    }
}
