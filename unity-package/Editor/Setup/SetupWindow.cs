using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Wildseed.Editor
{
    /// <summary>Says what is installed and what is missing, and runs the self-test.</summary>
    internal sealed class SetupWindow : EditorWindow
    {
        const string OfferedKey = "Wildseed.SetupOffered";

        List<(MessageType Kind, string Text)> findings;

        [MenuItem("Tools/Wildseed/Setup")]
        static void Open() => GetWindow<SetupWindow>("Wildseed Setup");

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
            foreach ((MessageType kind, string text) in findings ??= SetupCheck.Run())
                EditorGUILayout.HelpBox(text, kind);
            EditorActions.Button("Check Again", this, () => findings = null);
            EditorGUILayout.Space();
            string results = SelfTestRun.IsRunning ? "The self-test is running." : SelfTestRun.Results;
            EditorGUILayout.HelpBox(
                results.Length > 0 ? results : "The self-test plays each feature in a scratch scene, and then opens your scenes again.",
                results.Contains("FAIL") ? MessageType.Error : MessageType.None);
            EditorActions.Button("Run Self-Test", this, SelfTestRun.Start);
            EditorActions.Button("Copy Report", this, () => EditorGUIUtility.systemCopyBuffer = SelfTestRun.Report());
            EditorGUILayout.Space();
            EditorGUILayout.HelpBox("To begin, choose GameObject > Wildseed, or import a sample from the Package Manager.", MessageType.None);
        }
    }
}
