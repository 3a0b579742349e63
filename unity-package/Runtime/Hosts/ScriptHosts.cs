using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.Hosts
{
    /// <summary>The script hosts that the project has. Each adapter's assembly registers its own.</summary>
    internal static class ScriptHosts
    {
        public const string NoneInstalled =
            "Wildseed needs a script host, and the project has none. Install PuerTS 3: the packages " +
            "com.tencent.puerts.core and either com.tencent.puerts.v8 or com.tencent.puerts.quickjs.";

        static readonly Dictionary<string, (int Rank, Func<IScriptHost> Create)> hosts =
            new Dictionary<string, (int, Func<IScriptHost>)>();

        /// <summary>The host to use in place of the best one. Null chooses automatically.</summary>
        public static string Preferred { get; set; }

        /// <summary>The installed hosts, best first.</summary>
        public static IEnumerable<string> Names => hosts.OrderBy(host => host.Value.Rank).Select(host => host.Key);

        /// <summary>The text of the shipped JavaScript bundle.</summary>
        public static string Bundle
        {
            get
            {
                TextAsset bundle = Resources.Load<TextAsset>("Wildseed/wildseed.js");
                return bundle != null ? bundle.text : throw new WildseedException("Wildseed's script bundle is missing. Reinstall the package.");
            }
        }

        /// <summary>A lower rank is tried first.</summary>
        public static void Register(string name, int rank, Func<IScriptHost> create) => hosts[name] = (rank, create);

        /// <summary>Starts the first host that works. One may lack a native library for this platform.</summary>
        public static ScriptSession Start()
        {
            if (hosts.Count == 0)
                throw new WildseedException(NoneInstalled);
            if (Preferred != null && !hosts.ContainsKey(Preferred))
                throw new WildseedException($"The script host \"{Preferred}\" is not installed. Use {string.Join(" or ", Names)}.");
            var faults = new List<string>();
            Exception first = null;
            foreach (string name in Preferred != null ? new[] { Preferred } : Names)
            {
                try
                {
                    return new ScriptSession(name, hosts[name].Create());
                }
                catch (Exception error) when (error is not WildseedException)
                {
                    first ??= error;
                    faults.Add($"{name} did not start: {error.GetBaseException().Message}");
                }
            }
            const string fix = "Install PuerTS from its release archives: a git URL leaves out the native libraries.";
            throw new WildseedException($"{string.Join("\n", faults)}\n{fix}", "", first);
        }
    }
}
