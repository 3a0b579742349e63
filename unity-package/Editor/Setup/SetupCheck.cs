using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using Wildseed.Hosts;

namespace Wildseed.Editor
{
    /// <summary>What the project has and lacks for Wildseed, each with its fix.</summary>
    internal static class SetupCheck
    {
        const string GeneratedFile = "Puerts_il2cpp.cpp";

        public static List<(MessageType Kind, string Text)> Run() => Run(ScriptHosts.Names.ToArray(), PuertsPluginFolder());

        /// <summary><paramref name="pluginFolder"/> is where PuerTS generates its C++, or null if that is unknown.</summary>
        internal static List<(MessageType Kind, string Text)> Run(string[] hosts, string pluginFolder)
        {
            var findings = new List<(MessageType, string)>();
            if (hosts.Length == 0)
            {
                findings.Add((MessageType.Error, ScriptHosts.NoneInstalled));
                return findings;
            }
            findings.Add((MessageType.Info, $"Script hosts found: {string.Join(", ", hosts)}."));
            try
            {
                ScriptRuntime.Warmup();
                findings.Add((MessageType.Info, $"{ScriptRuntime.HostName} started, and loaded the project's {UserScripts.All().Count()} scripts."));
            }
            catch (WildseedException error)
            {
                findings.Add((MessageType.Error, error.Message));
            }
            if (hosts.Any(host => host.StartsWith("PuerTS", StringComparison.Ordinal)))
                findings.Add(Generation(pluginFolder));
            return findings;
        }

        static (MessageType, string) Generation(string pluginFolder)
        {
            const string fix = "choose Tools > PuerTS > Generate il2cpp (in PuerTS 2, Generate For Il2cpp), and Reflection Mode under it";
            if (pluginFolder == null)
                return (MessageType.Warning, $"Before a player build, {fix}. Play mode does not need it.");
            return File.Exists(Path.Combine(pluginFolder, GeneratedFile))
                ? (MessageType.Info, "PuerTS's code for player builds is there. Generate it again after you update PuerTS or Wildseed.")
                : (MessageType.Warning, $"A player build will fail, because {GeneratedFile} is missing. To make it, {fix}. Play mode does not need it.");
        }

        // By reflection, since this assembly must compile with no PuerTS in the project.
        static string PuertsPluginFolder() =>
            AppDomain.CurrentDomain.GetAssemblies()
                .Select(assembly => assembly.GetType("Puerts.Editor.Generator.PathHelper")?.GetMethod("GetIl2cppPluginPath", BindingFlags.Public | BindingFlags.Static))
                .FirstOrDefault(method => method != null)?.Invoke(null, null) as string;
    }
}
