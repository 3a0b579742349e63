using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Wildseed
{
    /// <summary>Carries the origin's offset over a recompile in play, and ends it with the scenes that it shifted.</summary>
    [AddComponentMenu("")]
    internal sealed class OriginKeeper : MonoBehaviour
    {
        static OriginKeeper instance;

        /// <summary>Those that were open when the offset was last set, and still are.</summary>
        [NonSerialized] readonly List<Scene> shifted = new List<Scene>();

        // Unity carries plain private fields over a recompile.
        double x, y, z;

        public static void Keep((double X, double Y, double Z) offset)
        {
            if (instance == null && offset == (0, 0, 0))
                return;
            if (instance == null)
            {
                var keeper = new GameObject("Wildseed origin");
                DontDestroyOnLoad(keeper);
                instance = keeper.AddComponent<OriginKeeper>();
            }
            (instance.x, instance.y, instance.z) = offset;
            instance.NoteScenes();
        }

        void OnEnable()
        {
            instance = this;
            if ((x, y, z) != (0, 0, 0))
                WorldOrigin.Recover(x, y, z);
            NoteScenes();
            SceneManager.sceneUnloaded += OnUnloaded;
            SceneManager.sceneLoaded += OnLoaded;
        }

        void OnDisable()
        {
            SceneManager.sceneUnloaded -= OnUnloaded;
            SceneManager.sceneLoaded -= OnLoaded;
        }

        void NoteScenes()
        {
            shifted.Clear();
            for (int index = 0; index < SceneManager.sceneCount; index++)
                shifted.Add(SceneManager.GetSceneAt(index));
        }

        // A game that streams all of its scenes keeps its world among the objects that outlast them.
        void OnUnloaded(Scene scene)
        {
            if (shifted.Remove(scene) && shifted.Count == 0 && !Array.Exists(Resources.FindObjectsOfTypeAll<LivingWorld>(), world => world.gameObject.scene == gameObject.scene))
                WorldOrigin.EndOffset();
        }

        // A scene that has set an offset of its own as it woke is among the shifted ones.
        void OnLoaded(Scene scene, LoadSceneMode mode)
        {
            if (mode == LoadSceneMode.Single && !shifted.Contains(scene))
                WorldOrigin.EndOffset();
        }
    }
}
