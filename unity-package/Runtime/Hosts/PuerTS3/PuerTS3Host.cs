using System;
using Puerts;
using UnityEngine;
using UnityEngine.Scripting;

// Nothing refers to this assembly, so the linker would otherwise drop it.
[assembly: AlwaysLinkAssembly]

namespace Wildseed.Hosts
{
    /// <summary>PuerTS 3 on one of its JavaScript backends.</summary>
    internal sealed class PuerTS3Host : IScriptHost
    {
        readonly ScriptEnv environment;
        Func<string, int, double, string, double> entry;

        PuerTS3Host(Backend backend)
        {
            environment = new ScriptEnv(backend);
        }

        public void Connect(Bridge bridge)
        {
            environment.Eval(ScriptHosts.Bundle, "wildseed.js");
            environment.Eval<Action<object, object>>("Wildseed.connect")(bridge, new ArrayBufferPipe(bridge));
            entry = environment.Eval<Func<string, int, double, string, double>>("Wildseed.call");
        }

        public double Call(string operation, int handle, double amount, string text) => entry(operation, handle, amount, text);

        public void Run(string code, string fileName) => environment.Eval(code, fileName);

        public void Dispose()
        {
            entry = null;
            environment.Dispose();
        }

#if UNITY_EDITOR
        [UnityEditor.InitializeOnLoadMethod]
#endif
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Register()
        {
#if WILDSEED_V8 && (UNITY_EDITOR || !UNITY_WEBGL)
            ScriptHosts.Register("PuerTS 3 (V8)", 10, () => new PuerTS3Host(new BackendV8()));
#endif
#if WILDSEED_QUICKJS
            ScriptHosts.Register("PuerTS 3 (QuickJS)", 20, () => new PuerTS3Host(new BackendQuickJS()));
#endif
        }
    }
}
