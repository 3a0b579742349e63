using System;
using System.Diagnostics;
using Wildseed.Hosts;

namespace Wildseed
{
    /// <summary>One life of the script environment. Nothing made in it outlasts it.</summary>
    internal sealed class ScriptSession : IDisposable
    {
        readonly IScriptHost host;
        readonly Stopwatch inScript = new Stopwatch();
        Action tick;
        int depth;
        bool isEnding;

        public ScriptSession(string hostName, IScriptHost host)
        {
            HostName = hostName;
            this.host = host;
            IsAlive = true;
            try
            {
                host.Connect(Bridge);
                Bridge.ThrowIfFailed();
                string version = SessionOperations.Version(this);
                if (version != Release.Version)
                    throw new WildseedException($"Wildseed's bundle is version {version}, and its C# is {Release.Version}. Reinstall the package.");
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>Raised before anything ends, so that a behaviour can still use its worlds as it stops.</summary>
        public event Action Stopping;

        /// <summary>Raised while the script can still be called, so that a world can save itself for the next session.</summary>
        public event Action Ending;

        public string HostName { get; }

        public bool IsLua => host.IsLua;

        public Bridge Bridge { get; } = new Bridge();

        public bool IsAlive { get; private set; }

        /// <summary>Whether a call from Wildseed's C# into the script is under way.</summary>
        public bool IsInScript => depth > 0;

        /// <summary>How many worlds run in it.</summary>
        public int WorldCount { get; set; }

        /// <summary>How many operations have been run.</summary>
        public long CallCount { get; private set; }

        /// <summary>The frame in which its timers and promise jobs were last run.</summary>
        public int LastTickFrame { get; private set; } = -1;

        /// <summary>The time spent in it, with the queries that it made.</summary>
        public double Milliseconds => inScript.Elapsed.TotalMilliseconds;

        /// <summary>Runs an operation, and returns its number. Only the generated methods in Operations.cs call this and the next two.</summary>
        public double Call(string operation, int handle = 0, double amount = 0, string text = "")
        {
            Enter();
            CallCount++;
            try
            {
                if (text.Length > 0)
                    host.Say(text);
                double answer = host.Call(operation, handle, amount);
                Bridge.ThrowIfFailed();
                return answer;
            }
            finally
            {
                Leave();
            }
        }

        /// <summary>Runs an operation of the bundle, and returns its text.</summary>
        public string Ask(string operation, int handle = 0, double amount = 0, string text = "")
        {
            Call(operation, handle, amount, text);
            return Bridge.TakeReply() ?? "";
        }

        /// <summary>Runs an operation that makes a script object.</summary>
        public ScriptHandle Create(string operation, int handle = 0, double amount = 0, string text = "") =>
            new ScriptHandle(this, (int)Call(operation, handle, amount, text));

        public void Run(string code, string fileName) => Inside(() => host.Run(code, fileName));

        public void Tick()
        {
            LastTickFrame = UnityEngine.Time.frameCount;
            Inside(tick ??= host.Tick);
        }

        /// <summary>It takes some milliseconds, so it does nothing in an environment that is ending or is in a call.</summary>
        public void CollectGarbage()
        {
            if (IsAlive && !isEnding && !IsInScript)
                host.CollectGarbage();
        }

        public void StopScripts() => RaiseOnce(ref Stopping);

        public void Dispose()
        {
            if (!IsAlive)
                return;
            isEnding = true;
            RaiseOnce(ref Ending);
            IsAlive = false;
            Bridge.Objects.DisposeAll();
            // Freeing an engine under its own stack frames would crash, so the outermost call does it.
            if (depth == 0)
                host.End();
        }

        // One listener's fault must not cost another its save, or keep the engine alive.
        static void RaiseOnce(ref Action listeners)
        {
            Delegate[] each = listeners?.GetInvocationList() ?? Array.Empty<Delegate>();
            listeners = null;
            foreach (Delegate listener in each)
            {
                try
                {
                    ((Action)listener)();
                }
                catch (Exception error)
                {
                    UnityEngine.Debug.LogException(error);
                }
            }
        }

        void Inside(Action work)
        {
            Enter();
            try
            {
                work();
            }
            finally
            {
                Leave();
            }
        }

        void Enter()
        {
            if (!IsAlive)
                throw new WildseedException("The script environment that this belongs to has shut down. Start it again.");
            depth++;
            inScript.Start();
        }

        void Leave()
        {
            if (--depth > 0)
                return;
            inScript.Stop();
            if (!IsAlive)
                host.End();
        }
    }
}
