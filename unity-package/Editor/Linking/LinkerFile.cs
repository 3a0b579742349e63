using System.IO;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.UnityLinker;

namespace Wildseed.Editor
{
    /// <summary>Unity reads no link.xml inside a package, so this hands it ours.</summary>
    internal sealed class LinkerFile : IUnityLinkerProcessor
    {
        public int callbackOrder => 0;

        public string GenerateAdditionalLinkXmlFile(BuildReport report, UnityLinkerBuildPipelineData data) =>
            Path.GetFullPath(FileUtil.GetPhysicalPath("Packages/com.wildseed.core/Editor/Linking/wildseed-link.xml"));
    }
}
