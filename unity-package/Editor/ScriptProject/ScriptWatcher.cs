using System;
using System.Collections.Concurrent;
using System.ComponentModel;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using UnityEngine;
using Debug = UnityEngine.Debug;

namespace Wildseed.Editor
{
    /// <summary>A run of the script project's <c>wildseed/watch.js</c>, which installs its tools and builds it at each save.</summary>
    internal sealed class ScriptWatcher : IDisposable
    {
        /// <summary>How long it may take to end, so that a player's build does not meet one of its writes.</summary>
        const int MillisecondsToEnd = 2000;

        readonly Process process;

        // Other threads fill these. A null marks the end of the output.
        readonly ConcurrentQueue<string> messages = new ConcurrentQueue<string>();
        readonly ConcurrentQueue<string> complaints = new ConcurrentQueue<string>();

        /// <exception cref="WildseedException">Node could not be started.</exception>
        public ScriptWatcher(string node, string folder)
        {
            process = new Process { StartInfo = NodeSearch.Piped(node, "wildseed/watch.js") };
            process.StartInfo.WorkingDirectory = folder;
            process.OutputDataReceived += (_, line) => messages.Enqueue(line.Data);
            process.ErrorDataReceived += (_, line) => complaints.Enqueue(line.Data);
            try
            {
                process.Start();
            }
            catch (Win32Exception error)
            {
                throw new WildseedException($"Node.js could not be started from {node}: {error.Message}", "", error);
            }
            process.BeginOutputReadLine();
            process.BeginErrorReadLine();
        }

        public string Status { get; private set; } = "The watcher is starting.";

        public bool HasEnded { get; private set; }

        /// <summary>Passes its messages on to the Console. Returns whether it has built the script since the last call.</summary>
        public bool Poll()
        {
            bool hasBuilt = false;
            while (messages.TryDequeue(out string line))
            {
                if (line == null)
                    ReportEnd();
                // A plugin of the user's may print lines of its own.
                else if (line.StartsWith("{\"kind\":", StringComparison.Ordinal))
                    hasBuilt |= Take(JsonUtility.FromJson<Message>(line));
            }
            return hasBuilt;
        }

        /// <summary>It ends when its input closes, as it does if the Editor crashes.</summary>
        public void Dispose()
        {
            process.StandardInput.Close();
            if (!process.WaitForExit(MillisecondsToEnd))
                process.Kill();
            process.Dispose();
        }

        bool Take(Message message)
        {
            if (message.kind == "error")
                Debug.LogError($"Wildseed: {message.text}");
            else if (message.kind == "warning")
                Debug.LogWarning($"Wildseed: {message.text}");
            else
                Status = message.text;
            return message.kind == "built";
        }

        void ReportEnd()
        {
            SpinWait.SpinUntil(() => complaints.Contains(null), MillisecondsToEnd);
            (HasEnded, Status) = (true, "The watcher has stopped, and the Console says why.");
            Debug.LogError($"Wildseed: The script watcher has stopped. Start it again from Tools > Wildseed > Setup.\n{string.Join("\n", complaints).Trim()}");
        }

        [Serializable]
        sealed class Message
        {
            public string kind = "";
            public string text = "";
        }
    }
}
