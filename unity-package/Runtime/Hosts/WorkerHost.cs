using System;

namespace Wildseed.Hosts
{
    /// <summary>How a host starts on a worker thread.</summary>
    internal sealed class WorkerHost
    {
        /// <summary>Runs on the worker, and so reaches Unity only through <see cref="WorkerStart.OnMainThread"/>.</summary>
        public Func<IScriptHost> Create { get; set; }

        /// <summary>
        /// Whether the main thread can take over what the worker has made. If not, the worker ends its environment, and
        /// the gain is that the host's C# has been compiled.
        /// </summary>
        public bool CanChangeThreads { get; set; }

        /// <summary>Asked on the main thread, just before a start.</summary>
        public Func<bool> IsSafe { get; set; } = () => true;
    }
}
