using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace Wildseed.Editor
{
    /// <summary>Keeps the script project's source out of a player that is not a development build.</summary>
    internal sealed class SourceMapBuildStep : IPreprocessBuildWithReport
    {
        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report) =>
            ScriptProjectRunner.PrepareBuild((report.summary.options & BuildOptions.Development) != 0);
    }
}
