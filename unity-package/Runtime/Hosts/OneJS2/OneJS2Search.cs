using OneJS;
using UnityEngine;
using UnityEngine.Scripting;

[assembly: AlwaysLinkAssembly]

namespace Wildseed.Hosts
{
    /// <summary>Borrows the environment of a running OneJS 2 ScriptEngine. With none running, its PuerTS makes one.</summary>
    internal static class OneJS2Search
    {
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Register()
        {
            ScriptHosts.Searching -= Search;
            ScriptHosts.Searching += Search;
        }

        static void Search()
        {
            ScriptEngine engine = Application.isPlaying ? Object.FindAnyObjectByType<ScriptEngine>() : null;
            if (engine == null || !engine.isActiveAndEnabled || engine.JsEnv == null)
                return;
            Puerts.JsEnv environment = engine.JsEnv;
            ScriptHosts.Lend("OneJS 2", environment, () => new PuerTSHost(environment, true));
            // A hot reload disposes the environment, and the next use finds the new one.
            engine.OnDispose -= ScriptRuntime.GiveBack;
            engine.OnDispose += ScriptRuntime.GiveBack;
        }
    }
}
