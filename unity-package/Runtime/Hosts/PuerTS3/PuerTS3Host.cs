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
        Func<string, int, double, double> entry;
        Action<string> say;

        PuerTS3Host(Backend backend)
        {
            environment = new ScriptEnv(backend);
        }

        public void Connect(Bridge bridge)
        {
            environment.Eval(ScriptHosts.Bundle, "wildseed.js");
            environment.Eval<Action<object, object>>("Wildseed.connect")(bridge, new ArrayBufferPipe(bridge));
            entry = environment.Eval<Func<string, int, double, double>>("Wildseed.call");
            say = environment.Eval<Action<string>>("Wildseed.say");
        }

        public void Say(string text) => say(text);

        public double Call(string operation, int handle, double amount) => entry(operation, handle, amount);

        public void Run(string code, string fileName) => environment.Eval(code, fileName);

        public void Dispose()
        {
            (entry, say) = (null, null);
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
