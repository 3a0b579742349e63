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
                    session = ScriptHosts.Start();
                    userScripts = new UserScripts();
                    Application.quitting += GiveBack;
                }
                ScriptSession running = session;
                userScripts.LoadChanged(running);
                return running;
            }
        }

        /// <summary>Starts the environment now, such as behind a loading screen, and not on first use.</summary>
        /// <exception cref="WildseedException">No script host is installed, or it failed to start.</exception>
        public static void Warmup() => _ = Session;

        /// <summary>What a script's attach() calls. It moves Wildseed into the calling OneJS, unless the game has lent it another environment, and starts it.</summary>
        [Preserve]
        public static void Attach()
        {
            Loans.LendCaller();
            Warmup();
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
            session?.StopScripts();
            ScriptSession ending = session;
            session = null;
            ending?.Dispose();
        }
    }
}
