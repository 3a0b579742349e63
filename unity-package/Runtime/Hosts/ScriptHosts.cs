using System;
using System.Collections.Generic;

namespace Wildseed.Hosts
{
    /// <summary>The script hosts that the project has. Each adapter's assembly registers its own.</summary>
    internal static class ScriptHosts
    {
        public const string Lua = "PuerTS 3 (Lua)";

        /// <summary>Best first.</summary>
        static readonly List<Entry> hosts = new List<Entry>();

        /// <summary>What to do when the project has no host that Wildseed can use.</summary>
        public static string NoneInstalled => HostVersions.Unmet.Count > 0 ? HostVersions.Advice :
            $"Wildseed needs a script host, and the project has none. Install {HostVersions.PuerTS3} or later: the packages com.tencent.puerts.core " +
            $"and either com.tencent.puerts.v8 or com.tencent.puerts.quickjs. {HostVersions.PuerTS2}, {HostVersions.OneJS2}, {HostVersions.OneJS3} and later ones work too.";

        /// <summary>The host to use in place of the project's choice.</summary>
        public static string Preferred { get; set; }

        /// <summary>False makes every host start on the main thread, so that a test knows in which frame it has.</summary>
        public static bool MayUseWorker { get; set; } = true;

        /// <summary>The installed hosts, best first.</summary>
        public static IEnumerable<string> Names => hosts.ConvertAll(host => host.Name);

        /// <summary>A lower rank is tried first. Each play registers its hosts again, which changes nothing.</summary>
        public static void Register(string name, int rank, Func<IScriptHost> create, WorkerHost onWorker = null)
        {
            if (!hosts.Exists(host => host.Name == name))
                hosts.Insert(hosts.FindLastIndex(host => host.Rank <= rank) + 1, new Entry { Name = name, Rank = rank, Create = create, OnWorker = onWorker });
        }

        public static IScriptHost Create(string name) => hosts.Find(host => host.Name == name).Create();

        /// <summary>The host that would start now, if it can do so on a worker. A lent environment cannot.</summary>
        public static Entry ForWorker() =>
            MayUseWorker && hosts.Count > 0 && Candidates()[0] is { OnWorker: WorkerHost worker } first && worker.IsSafe() ? first : null;

        public static bool CanUseWorker(string name) => MayUseWorker && hosts.Exists(host => host.Name == name && host.OnWorker != null);

        /// <summary>Starts the first host that works. One may lack a native library for this platform.</summary>
        public static ScriptSession Start()
        {
            var faults = new List<string>();
            Exception first = null;
            foreach (Entry host in Candidates())
            {
                try
                {
                    return new ScriptSession(host.Name, host.Create());
                }
                catch (Exception error) when (error is not WildseedException)
                {
                    first ??= error;
                    faults.Add($"{host.Name} did not start: {error.GetBaseException().Message}");
                }
            }
            if (first?.GetBaseException() is DllNotFoundException)
                faults.Add("Install PuerTS from its release archives: a git URL leaves out the native libraries.");
            throw new WildseedException(string.Join("\n", faults), "", first);
        }

        static List<Entry> Candidates()
        {
            if (Loans.ForStart() is Loan loan)
                return new List<Entry> { new Entry { Name = loan.Name, Create = loan.CreateHost } };
            if (hosts.Count == 0)
                throw new WildseedException(NoneInstalled);
            string chosen = Preferred ?? HostChoice.Load().host;
            List<Entry> candidates = hosts.FindAll(host => chosen.Length == 0 || host.Name == chosen);
            return candidates.Count > 0
                ? candidates
                : throw new WildseedException($"The script host \"{chosen}\" is not installed. Choose {string.Join(" or ", Names)} in Project Settings > Wildseed.");
        }

        internal sealed class Entry
        {
            public string Name { get; set; }

            public int Rank { get; set; }

            public Func<IScriptHost> Create { get; set; }

            /// <summary>Null if it starts only on the main thread.</summary>
            public WorkerHost OnWorker { get; set; }
        }
    }
}
