using System.IO;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Keeps the script project's watcher running while the Editor is open, and imports what it builds.</summary>
    internal static class ScriptProjectRunner
    {
        /// <summary>Asking a shell where Node is can take a second, so the answer is kept over recompiles.</summary>
        const string NodeKey = "Wildseed.Node";

        static ScriptWatcher watcher;

        /// <summary>The Editor runs in its project's folder.</summary>
        public static ScriptProject Project { get; set; } = new ScriptProject(Directory.GetCurrentDirectory());

        public static bool IsWatching => watcher is { HasEnded: false };

        public static string Status => watcher?.Status ?? "The watcher is not running.";

        /// <exception cref="WildseedException">Node is missing, or a file is in the way. Nothing is then written.</exception>
        public static void Create()
        {
            FindNode();
            Project.Create();
            Start();
        }

        /// <exception cref="WildseedException">Node is missing, or the project cannot be written.</exception>
        public static void Start()
        {
            Stop();
            Project.UpdateModule();
            watcher = new ScriptWatcher(FindNode(), Project.Folder);
            EditorApplication.update += Poll;
        }

        public static void Stop()
        {
            EditorApplication.update -= Poll;
            watcher?.Dispose();
            watcher = null;
        }

        /// <summary>Starts the watcher once the Editor is idle, if there is a project.</summary>
        public static void Resume() => EditorApplication.delayCall += () =>
        {
            try
            {
                if (!Application.isBatchMode && Project.Exists)
                    Start();
            }
            catch (WildseedException error)
            {
                // The built script is an asset, so a teammate with no Node can still play.
                Debug.LogWarning($"Wildseed: Changes to the TypeScript will not be built. {error.Message}");
            }
        };

        /// <summary>Call it before a player is built. The watcher puts the source map back once that has ended, or failed.</summary>
        public static void PrepareBuild(bool isDevelopment)
        {
            Stop();
            if (!isDevelopment && Project.RemoveSourceMap())
                ImportBundle();
            Resume();
        }

        /// <summary>Has Unity read the built script now, though it may not have the focus.</summary>
        static void ImportBundle()
        {
            // A refresh may start a recompile, so it is only for a file in folders that Unity has not met yet.
            if (AssetDatabase.LoadAssetAtPath<TextAsset>(ScriptProject.Bundle) == null)
                AssetDatabase.Refresh();
            else
                AssetDatabase.ImportAsset(ScriptProject.Bundle);
        }

        [InitializeOnLoadMethod]
        static void Watch()
        {
            AssemblyReloadEvents.beforeAssemblyReload += Stop;
            EditorApplication.quitting += Stop;
            Resume();
        }

        static void Poll()
        {
            if (watcher?.Poll() == true)
                ImportBundle();
        }

        static string FindNode()
        {
            if (!File.Exists(SessionState.GetString(NodeKey, "")))
                SessionState.SetString(NodeKey, NodeSearch.Find());
            return SessionState.GetString(NodeKey, "");
        }
    }
}
