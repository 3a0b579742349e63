using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Wildseed.Hosts;

namespace Wildseed.Editor
{
    /// <summary>Something that the project has or lacks, with a button for each step that mends it.</summary>
    internal sealed class Finding
    {
        public Finding(MessageType kind, string text, params (string Label, Action Act)[] buttons) => (Kind, Text, Buttons) = (kind, text, buttons);

        public MessageType Kind { get; }

        public string Text { get; }

        public (string Label, Action Act)[] Buttons { get; }
    }

    /// <summary>What the project has and lacks for Wildseed.</summary>
    internal static class SetupCheck
    {
        static readonly (string, Action) PuerTS = ("Download PuerTS", () => Application.OpenURL("https://github.com/Tencent/puerts/releases"));
        static readonly (string, Action) OneJS = ("Get OneJS", () => Application.OpenURL("https://github.com/Singtaa/OneJS"));
        static readonly (string, Action) Packages = ("Show Packages Folder", () => EditorUtility.RevealInFinder(Path.GetFullPath("Packages/manifest.json")));

        public static List<Finding> Run() => Run(ScriptHosts.Names.ToArray());

        /// <summary>A button that opens a page of the manual.</summary>
        public static (string, Action) Page(string label, string page) => (label, () => Application.OpenURL(ManualPageAttribute.AddressOf(Release.Site, page)));

        internal static List<Finding> Run(string[] hosts)
        {
            var findings = new List<Finding>();
            if (HostVersions.Unmet.Count > 0)
                findings.Add(new Finding(MessageType.Warning, HostVersions.Advice, HostVersions.Unmet.Select(host => host.StartsWith("OneJS", StringComparison.Ordinal) ? OneJS : PuerTS).Distinct().ToArray()));
            if (hosts.Length > 0)
                findings.AddRange(StartHost(hosts));
            else if (findings.Count == 0)
            {
                const string Steps = "Welcome. One step is left: Wildseed needs a script host.\n"
                    + "1. Download PuerTS's Core and V8 archives, and unpack them.\n2. Move each folder that holds a package.json into your Packages folder.";
                findings.Add(new Finding(MessageType.Warning, Steps, PuerTS, Packages, Page("Other Hosts", "getting-started")));
            }
            return findings;
        }

        static List<Finding> StartHost(string[] hosts)
        {
            var findings = new List<Finding> { new Finding(MessageType.Info, $"Script hosts found: {string.Join(", ", hosts)}.") };
            try
            {
                ScriptRuntime.Warmup();
                findings.Add(new Finding(MessageType.Info, $"{ScriptRuntime.HostName} started, and loaded the project's {UserScripts.All().Count()} scripts."));
            }
            catch (WildseedException error)
            {
                (string, Action) choose = ("Choose Host", () => SettingsService.OpenProjectSettings("Project/Wildseed"));
                findings.Add(new Finding(MessageType.Error, error.Message, choose, Page("Troubleshooting", "reference/troubleshooting")));
            }
            if (PuerTSGenerator.Check(PuerTSGenerator.LoadedType) is Finding generation)
                findings.Add(generation);
            return findings;
        }
    }
}
