using System;
using UnityEditor;

namespace Wildseed.Editor
{
    /// <summary>Runs a rebuilt script at once, in play too.</summary>
    internal sealed class ScriptReloader : AssetPostprocessor
    {
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            if (ScriptRuntime.IsRunning && Array.Exists(imported, path => path.Contains($"/Resources/{UserScripts.Folder}/")))
                EditorApplication.delayCall += ScriptRuntime.Warmup;
        }
    }
}
