using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed class MenuItem(string path) : Attribute
    {
        public readonly string menuItem = path;
    }

    public class EditorWindow : ScriptableObject
    {
        /// <summary>For the rig: the window that was opened last.</summary>
        public static EditorWindow focusedWindow { get; set; }

        public static T GetWindow<T>(string title) where T : EditorWindow => (T)(focusedWindow = focusedWindow as T ?? CreateInstance<T>());

        public void Repaint() => User.Repaints++;
        public void Show() => focusedWindow = this;
        public void Close() => DestroyImmediate(this);

        public bool SendEvent(Event action) => User.Sends(() => Messages.Send(this, "OnGUI"), action).Count > 0;
    }

    public static class Selection
    {
        public static GameObject activeGameObject
        {
            get;
            set
            {
                if (!ReferenceEquals(field, value))
                    EditorTools.ToolManager.RestorePreviousPersistentTool();
                field = value;
            }
        }
    }

    public static class SessionState
    {
        static readonly Dictionary<string, string> Values = [];
        static readonly Dictionary<string, bool> Flags = [];

        public static string GetString(string key, string fallback) => Values.GetValueOrDefault(key, fallback);
        public static void SetString(string key, string value) => Values[key] = value;
        public static bool GetBool(string key, bool fallback) => Flags.GetValueOrDefault(key, fallback);
        public static void SetBool(string key, bool value) => Flags[key] = value;

        internal static void ForgetFlags() => Flags.Clear();
    }

    public static class SettingsService
    {
        public static void OpenProjectSettings(string path) => User.Opened.Add(path);
    }

    public static class ObjectNames
    {
        public static string NicifyVariableName(string name) =>
            char.ToUpperInvariant(name[0]) + System.Text.RegularExpressions.Regex.Replace(name, "(?<=[a-z])(?=[A-Z0-9])", " ")[1..];

        public static string GetUniqueName(string[] existing, string name) =>
            Enumerable.Range(0, int.MaxValue).Select(number => number == 0 ? name : $"{name} ({number})").First(each => !existing.Contains(each));
    }

    [Flags]
    public enum StaticEditorFlags { ContributeGI = 1, BatchingStatic = 4 }

    public static class GameObjectUtility
    {
        public static StaticEditorFlags GetStaticEditorFlags(GameObject item) => item.StaticFlags;
        public static void SetStaticEditorFlags(GameObject item, StaticEditorFlags flags) => item.StaticFlags = flags;
    }

    public static class EditorUserSettings
    {
        public static string GetConfigValue(string name) => SessionState.GetString($"user:{name}", null);
        public static void SetConfigValue(string name, string value) => SessionState.SetString($"user:{name}", value);
    }

    public static partial class EditorGUIUtility
    {
        public static string systemCopyBuffer { get; set; } = "";
    }

    public static partial class EditorApplication
    {
        public static bool isPlayingOrWillChangePlaymode => Application.isPlaying;

        public static void EnterPlaymode() => delayCall += Engine.EnterPlayMode;
        public static void ExitPlaymode() => delayCall += Engine.ExitPlayMode;
    }

    /// <summary>A scene's path stands in for its GUID.</summary>
    public static partial class AssetDatabase
    {
        public static bool IsValidFolder(string path) => Assets.Keys.Concat(User.SavedScenes.Keys).Any(key => key.StartsWith(path + "/", StringComparison.Ordinal));
        public static string[] FindAssets(string filter, string[] folders) => filter == "t:Scene" ? [.. User.SavedScenes.Keys] : throw new NotSupportedException(filter);
        public static string GUIDToAssetPath(string guid) => guid;
    }
}

namespace UnityEditor.PackageManager.UI
{
    public static class Window
    {
        public static void Open(string package) => User.Opened.Add(package);
    }
}

namespace UnityEditor.SceneManagement
{
    public enum NewSceneSetup { EmptyScene, DefaultGameObjects }

    public static class StageUtility
    {
        /// <summary>In Prefab Mode, the Scene view shows the prefab alone, and the Game view all the rest.</summary>
        public static bool IsGameObjectRenderedByCamera(GameObject item, Camera camera) =>
            User.EditsPrefab == null || item.transform.IsChildOf(User.EditsPrefab.transform) == (camera.cameraType == CameraType.SceneView);

        /// <summary>As PrefabStage.PlaceGameObjectInStage does.</summary>
        public static void PlaceGameObjectInCurrentStage(GameObject item)
        {
            if (User.EditsPrefab != null && item.transform.parent == null)
                item.transform.SetParent(User.EditsPrefab.transform);
        }
    }

    [Serializable]
    public sealed class SceneSetup
    {
        public string path = "";
        public bool isLoaded, isActive;
    }

    public static partial class EditorSceneManager
    {
        static string openPath = "";

        public static bool SaveCurrentModifiedScenesIfUserWantsTo() => !User.Cancels;
        public static bool SaveScene(Scene scene) => scene.IsValid();
        public static SceneSetup[] GetSceneManagerSetup() => [new() { path = User.SavedScenes.ContainsKey(openPath) ? openPath : "", isLoaded = true, isActive = true }];
        public static void RestoreSceneManagerSetup(SceneSetup[] scenes) => OpenScene(scenes.Single().path);

        public static Scene NewScene(NewSceneSetup setup)
        {
            openPath = "";
            Array.ForEach(SceneManager.GetActiveScene().GetRootGameObjects(), Object.DestroyImmediate);
            return SceneManager.GetActiveScene();
        }

        public static Scene LoadSceneInPlayMode(string path, LoadSceneParameters parameters)
        {
            Scene scene = parameters.mode == LoadSceneMode.Additive ? SceneManager.CreateScene(path) : throw new NotSupportedException($"{parameters}");
            // The objects are made in the new scene, and wake with the old one still active.
            (GameObject.LoadingInto, Application.isPlaying) = (scene, false);
            User.SavedScenes[path]();
            (GameObject.LoadingInto, Application.isPlaying) = (null, true);
            Engine.Wake(scene.GetRootGameObjects());
            return scene;
        }

        public static Scene OpenScene(string path)
        {
            Scene scene = NewScene(NewSceneSetup.EmptyScene);
            openPath = path;
            User.SavedScenes[path]();
            return scene;
        }
    }
}
