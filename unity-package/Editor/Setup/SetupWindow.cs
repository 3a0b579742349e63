using System;
using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Says what is installed and what is missing, makes the script project, and runs the self-test.</summary>
    internal sealed class SetupWindow : EditorWindow
    {
        const string OfferedKey = "Wildseed.SetupOffered";

        [NonSerialized] List<Finding> findings;

        [MenuItem("Tools/Wildseed/Setup")]
        internal static void Open() => GetWindow<SetupWindow>("Wildseed Setup");

        /// <summary>Opens once for each user of a project.</summary>
        [InitializeOnLoadMethod]
        internal static void OfferOnFirstImport() => EditorApplication.delayCall += () =>
        {
            if (Application.isBatchMode || !string.IsNullOrEmpty(EditorUserSettings.GetConfigValue(OfferedKey)))
                return;
            EditorUserSettings.SetConfigValue(OfferedKey, "yes");
            Open();
        };

        void OnInspectorUpdate() => Repaint();

        void OnGUI()
        {
            (findings ??= SetupCheck.Run()).ForEach(Draw);
            EditorActions.Button("Check Again", this, () => findings = null);
            EditorGUILayout.Space();
            DrawScriptProject();
            EditorGUILayout.Space();
            string results = SelfTestRun.IsRunning ? "The self-test is running." : SelfTestRun.Results;
            EditorGUILayout.HelpBox(
                results.Length > 0 ? results : "The self-test plays each feature in a scratch scene, and then opens your scenes again.",
                results.Contains("FAIL") ? MessageType.Error : MessageType.None);
            EditorActions.Button("Run Self-Test", this, SelfTestRun.Start);
            EditorActions.Button("Copy Report", this, () => EditorGUIUtility.systemCopyBuffer = SelfTestRun.Report());
            EditorGUILayout.Space();
            (string, Action) spawner = ("Create a Spawner", () => EditorApplication.ExecuteMenuItem("GameObject/Wildseed/Resource Spawner"));
            (string, Action) samples = ("Import Samples", () => UnityEditor.PackageManager.UI.Window.Open("com.wildseed.core"));
            Draw(new Finding(MessageType.None, "To begin, make a set-up from GameObject > Wildseed, or import a sample.", spawner, samples, SetupCheck.Page("Open Manual", "getting-started")));
        }

        void Draw(Finding finding)
        {
            EditorGUILayout.HelpBox(finding.Text, finding.Kind);
            using var row = new EditorGUILayout.HorizontalScope();
            foreach ((string label, Action act) in finding.Buttons)
            {
                EditorActions.Button(label, this, () =>
                {
                    act();
                    findings = null;
                });
            }
        }

        void DrawScriptProject()
        {
            bool exists = ScriptProjectRunner.Project.Exists;
            EditorGUILayout.HelpBox(
                exists ? $"Your script is TypeScript/src/main.ts. {ScriptProjectRunner.Status}" : "To script in TypeScript, make a project beside Assets. It needs Node.js.",
                MessageType.None);
            if (!exists)
                EditorActions.Button("Create Script Project", this, ScriptProjectRunner.Create);
            else
                EditorActions.Button(ScriptProjectRunner.IsWatching ? "Restart Watcher" : "Start Watcher", this, ScriptProjectRunner.Start);
            if (!ScriptProjectRunner.IsWatching)
                EditorActions.Button("Get Node.js", this, () => Application.OpenURL("https://nodejs.org"));
        }
    }
}
