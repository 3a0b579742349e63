using System;
using System.Collections.Generic;
using System.Linq;
using Wildseed.StandIn;

namespace UnityEngine.SceneManagement
{
    public enum LocalPhysicsMode { None, Physics2D }

    public enum LoadSceneMode { Single, Additive }

    public record struct LoadSceneParameters(LoadSceneMode mode);

    public record struct CreateSceneParameters(LocalPhysicsMode localPhysicsMode);

    internal sealed class SceneData
    {
        public string Name;
        public bool IsLoaded = true;
        public bool IsOfPlay;

        /// <summary>Null for the default world.</summary>
        public IPhysicsWorld2D World2D;
    }

    public readonly record struct Scene
    {
        internal readonly SceneData Data;

        internal Scene(SceneData data) => Data = data;

        public string name => Data?.Name;
        public bool isLoaded => IsValid();

        public bool IsValid() => Data is { IsLoaded: true };

        public GameObject[] GetRootGameObjects()
        {
            Scene scene = this;
            return [.. Object.ById.Values.OfType<GameObject>().Where(item => item.transform.parent is null && item.scene == scene).OrderBy(item => (item.transform.RootRank, item.Id))];
        }

        public override string ToString() => name;
    }

    public static class SceneManager
    {
        /// <summary>Holds what outlives its scene. As in Unity, it is not among the open scenes.</summary>
        internal static readonly Scene Lasting = new(new SceneData { Name = "DontDestroyOnLoad" });

        static readonly List<Scene> Scenes = [new(new SceneData { Name = "Main" })];
        static Scene active;

        public static event Events.UnityAction<Scene> sceneUnloaded;
        public static event Events.UnityAction<Scene, LoadSceneMode> sceneLoaded;

        public static int sceneCount => Scenes.Count;

        public static Scene GetActiveScene() => active.IsValid() ? active : Scenes[0];
        public static Scene GetSceneAt(int index) => Scenes[index];

        public static bool SetActiveScene(Scene scene)
        {
            active = Scenes.Contains(scene) ? scene : throw new ArgumentException("Only an open scene can be the active one.");
            return true;
        }

        public static Scene CreateScene(string name) => CreateScene(name, default);

        public static Scene CreateScene(string name, CreateSceneParameters parameters) =>
            Application.isPlaying && Scenes.All(scene => scene.name != name)
                ? Open(name, parameters.localPhysicsMode == LocalPhysicsMode.Physics2D)
                : throw new InvalidOperationException("A scene can be created only in play mode, and only with a new name.");

        /// <summary>The scene goes at the end of the frame.</summary>
        public static void UnloadSceneAsync(Scene scene) => Object.Destroy(new Unloading(scene));

        public static void MoveGameObjectToScene(GameObject item, Scene scene)
        {
            if (item.transform.parent is not null || !scene.IsValid())
                throw new ArgumentException("Only a root GameObject can move, and only to a loaded scene.");
            item.RootScene = scene;
            foreach (Component component in item.GetComponentsInChildren<Component>(true))
                component.Changed();
        }

        internal static Scene Open(string name, bool hasOwnWorld)
        {
            Scenes.Add(new Scene(new SceneData { Name = name, IsOfPlay = Application.isPlaying, World2D = hasOwnWorld ? new Box2DWorld() : null }));
            return Scenes[^1];
        }

        internal static void Close(Scene scene)
        {
            Clear(scene);
            scene.Data.IsLoaded = false;
            Scenes.Remove(scene);
            sceneUnloaded?.Invoke(scene);
        }

        /// <summary>Leaves what is never saved (ScriptReference, HideFlags.DontSave).</summary>
        internal static void Clear(Scene scene)
        {
            foreach (GameObject root in scene.GetRootGameObjects())
            {
                if (root.hideFlags.HasFlag(HideFlags.DontSave))
                    root.RootScene = Lasting;
                else
                    Object.DestroyImmediate(root);
            }
        }

        internal static void LoadEmpty()
        {
            Scene[] old = [.. Scenes];
            Scenes.Insert(0, active = new Scene(new SceneData { Name = "Main" }));
            Array.ForEach(old, Close);
            sceneLoaded?.Invoke(active, LoadSceneMode.Single);
        }

        /// <summary>Closes the scenes that play made, and leaves one open.</summary>
        internal static void EndPlay()
        {
            if (Scenes.TrueForAll(scene => scene.Data.IsOfPlay))
                LoadEmpty();
            Scenes.FindAll(scene => scene.Data.IsOfPlay).ForEach(Close);
        }

        internal static Scene[] All() => [.. Scenes, Lasting];

        sealed class Unloading(Scene scene) : Object
        {
            internal override void End()
            {
                Close(scene);
                base.End();
            }
        }
    }
}

namespace UnityEditor.SceneManagement
{
    using UnityEngine.SceneManagement;

    public static partial class EditorSceneManager
    {
        /// <summary>Whether Unity gives a preview scene a 2D world of its own is unknown, so the rig tries both.</summary>
        public static bool PreviewsHaveOwnWorld2D { get; set; } = true;

        public static Scene NewPreviewScene() => SceneManager.Open("Preview", PreviewsHaveOwnWorld2D);
        public static void ClosePreviewScene(Scene scene) => SceneManager.Close(scene);
        public static bool MarkSceneDirty(Scene scene) => UnityEngine.Application.isPlaying ? throw new InvalidOperationException("Not in play mode.") : true;
    }
}
