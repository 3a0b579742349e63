using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Takes the Editor into play in a scratch scene for the self-test, and back to the user's scenes.</summary>
    /// <remarks>Its state is in SessionState, because entering play may reload the domain.</remarks>
    internal static class SelfTestRun
    {
        const string ScenesKey = "Wildseed.SelfTest.Scenes";
        const string ResultsKey = "Wildseed.SelfTest.Results";

        static SelfTest test;
        static IEnumerator<bool> steps;

        public static bool IsRunning => SessionState.GetString(ScenesKey, "").Length > 0;

        /// <summary>Empty until a test has run.</summary>
        public static string Results => SessionState.GetString(ResultsKey, "");

        public static void Start()
        {
            if (EditorApplication.isPlayingOrWillChangePlaymode || !EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo())
                return;
            var open = new OpenScenes { scenes = EditorSceneManager.GetSceneManagerSetup().Where(scene => scene.path.Length > 0).ToArray() };
            SessionState.SetString(ScenesKey, JsonUtility.ToJson(open));
            SessionState.SetString(ResultsKey, "FAIL: play mode did not start. Fix the errors in the Console.");
            EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects);
            EditorApplication.EnterPlaymode();
        }

        /// <summary>The text for a bug ticket.</summary>
        public static string Report() => string.Join("\n", SetupCheck.Run().Select(finding => $"{finding.Kind}: {finding.Text}")
            .Prepend($"{ScriptBanner()}\nUnity {Application.unityVersion}, {Environment.OSVersion}")
            .Append(Results.Length > 0 ? Results : "The self-test has not been run."));

        static string ScriptBanner()
        {
            TextAsset bundle = Resources.Load<TextAsset>("Wildseed/wildseed.js");
            return bundle != null ? System.Text.RegularExpressions.Regex.Match(bundle.text, @"Wildseed \S+(?=\. )").Value : "Wildseed, with no bundle";
        }

        [InitializeOnLoadMethod]
        static void Watch() => EditorApplication.playModeStateChanged += change =>
        {
            if (!IsRunning)
                return;
            if (change == PlayModeStateChange.EnteredPlayMode)
            {
                test = new SelfTest();
                steps = test.Run();
                EditorApplication.update += Step;
            }
            else if (change == PlayModeStateChange.ExitingPlayMode && steps != null)
                End("FAIL: play mode was stopped before the end.");
            else if (change == PlayModeStateChange.EnteredEditMode)
                RestoreScenes();
        };

        static void Step()
        {
            if (steps.MoveNext())
                return;
            End(null);
            EditorApplication.ExitPlaymode();
        }

        static void End(string note)
        {
            EditorApplication.update -= Step;
            steps.Dispose();
            SessionState.SetString(ResultsKey, string.Join("\n", note == null ? test.Results : test.Results.Append(note)));
            (test, steps) = (null, null);
        }

        static void RestoreScenes()
        {
            SceneSetup[] scenes = JsonUtility.FromJson<OpenScenes>(SessionState.GetString(ScenesKey, "")).scenes;
            SessionState.SetString(ScenesKey, "");
            if (scenes.Length == 0)
                return;
            // Unity wants one active scene, and that may have been the untitled one.
            if (!scenes.Any(scene => scene.isActive))
                scenes[0].isActive = scenes[0].isLoaded = true;
            EditorSceneManager.RestoreSceneManagerSetup(scenes);
        }

        [Serializable]
        sealed class OpenScenes
        {
            public SceneSetup[] scenes = Array.Empty<SceneSetup>();
        }
    }
}
