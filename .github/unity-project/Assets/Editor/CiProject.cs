using System;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
#if UNITY_6000_0_OR_NEWER
using UnityEngine.Rendering;
using UnityEngine.Rendering.Universal;
#endif

/// <summary>Sets the workflow's project up as a new one would be, and builds its player.</summary>
public sealed class CiProject : AssetPostprocessor
{
    /// <summary>Builds every sample's scene into one IL2CPP player, after PuerTS's generation step.</summary>
    public static void BuildPlayer()
    {
        PlayerSettings.SetScriptingBackend(NamedBuildTarget.Standalone, ScriptingImplementation.IL2CPP);
        MethodInfo generate = TypeCache.GetMethodsWithAttribute<MenuItem>().First(method => method.GetCustomAttributes<MenuItem>().Any(item =>
            item.menuItem.EndsWith("/Reflection Mode", StringComparison.Ordinal) || item.menuItem.EndsWith("(all in one without wrapper)", StringComparison.Ordinal)));
        generate.Invoke(null, null);
        AssetDatabase.Refresh();
        string[] scenes = AssetDatabase.FindAssets("t:Scene", new[] { "Assets/Samples" }).Select(AssetDatabase.GUIDToAssetPath).ToArray();
        BuildReport report = BuildPipeline.BuildPlayer(scenes, "../build/Samples.x86_64", BuildTarget.StandaloneLinux64, BuildOptions.None);
        EditorApplication.Exit(report.summary.result == BuildResult.Succeeded ? 0 : 1);
    }

#if UNITY_6000_0_OR_NEWER
    // This comes at the end of the first import, and so before any test.
    static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom, bool didDomainReload)
    {
        if (!didDomainReload || GraphicsSettings.defaultRenderPipeline != null)
            return;
        var renderer = ScriptableObject.CreateInstance<UniversalRendererData>();
        AssetDatabase.CreateAsset(renderer, "Assets/Renderer.asset");
        UniversalRenderPipelineAsset pipeline = UniversalRenderPipelineAsset.Create(renderer);
        AssetDatabase.CreateAsset(pipeline, "Assets/Pipeline.asset");
        GraphicsSettings.defaultRenderPipeline = pipeline;
        AssetDatabase.SaveAssets();
    }
#endif
}
