using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Scripting;
using Wildseed.Hosts;

namespace Wildseed
{
    /// <summary>The one script environment that Wildseed uses. It starts on first use. Main thread only.</summary>
    [Preserve]
    public static class ScriptRuntime
    {
        static ScriptSession session;
        static UserScripts userScripts;

        public static bool IsRunning => session != null;

        /// <summary>The host in use, such as "PuerTS 3 (V8)". Null while none is running.</summary>
        public static string HostName => session?.HostName;

        /// <summary>As <see cref="Session"/>, but it looks for no rebuilt script, and so suits every frame.</summary>
        internal static ScriptSession Current => session ?? Session;

        /// <summary>The running environment, with the project's current scripts loaded.</summary>
        internal static ScriptSession Session
        {
            get
            {
                if (session == null)
                {
                    session = ScriptWarmup.FinishWorker() ?? ScriptHosts.Start();
                    userScripts = new UserScripts();
                    Application.quitting += GiveBack;
                }
                ScriptSession running = session;
                userScripts.LoadChanged(running);
                return running;
            }
        }

        /// <summary>Starts the environment now, such as behind a loading screen, and not on first use. It can take a second.</summary>
        /// <exception cref="WildseedException">No script host is installed, or it failed to start.</exception>
        public static void Warmup() => ScriptWarmup.RunAtOnce();

        /// <summary>
        /// The same over many frames, and on a worker thread where the host allows it. It faults if the host fails to
        /// start, and is cancelled if the environment is shut down first.
        /// </summary>
        public static Task WarmupAsync() => ScriptWarmup.RunInFrames();

        /// <summary>What a script's attach() calls. It moves Wildseed into the calling OneJS, unless the game has lent it another environment, and starts it.</summary>
        [Preserve]
        public static void Attach()
        {
            Loans.LendCaller();
            _ = Session;
        }

        /// <summary>Shuts down, and forgets an environment that the game lent. Call it before you dispose that.</summary>
        // Statics survive into play mode when domain reload is off.
        [Preserve, RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        public static void GiveBack()
        {
            Shutdown();
            Loans.Forget();
        }

        /// <summary>Frees the environment and ends every job in it. The next use starts a new one.</summary>
        public static void Shutdown()
        {
            Application.quitting -= GiveBack;
            TaskCompletionSource<bool> awaited = ScriptWarmup.End();
            session?.StopScripts();
            ScriptSession ending = session;
            session = null;
            ending?.Dispose();
            // Last, since the code that awaits it may run at once, and start a new environment.
            awaited?.SetCanceled();
        }
    }
}
