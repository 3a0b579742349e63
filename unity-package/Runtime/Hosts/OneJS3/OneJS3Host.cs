using System;
using OneJS;
using UnityEngine;
using UnityEngine.Scripting;

// Nothing refers to this assembly, so the linker would otherwise drop it.
[assembly: AlwaysLinkAssembly]

namespace Wildseed.Hosts
{
    /// <summary>OneJS 3's QuickJS: a running JSRunner's context, or one of Wildseed's own.</summary>
    public sealed class OneJS3Host : IScriptHost
    {
        // Fetching a method is itself a call into C#, so each is kept. OneJS forgets every handle when its last
        // JSRunner closes, so they are reached through a front that can be pointed at new ones.
        const string Glue = @"(() => {
            const fronts = {};
            globalThis.__wildseedBind = (type, handle) => {
                fronts[type] = { handle, target: __csHelpers.wrapObject(type, handle), methods: {} };
            };
            globalThis.__wildseedRelease = () => Object.values(fronts).forEach(({ handle }) => __releaseHandle(handle));
            let fault;
            globalThis.__wildseedFault = (message) => { fault = new Error(message); };
            const throwing = (method) => (...parts) => {
                const answer = method(...parts);
                if (fault === undefined) return answer;
                const error = fault;
                fault = undefined;
                throw error;
            };
            globalThis.__wildseedConnect = (version) => {
                const [bridge, pipe] = ['Wildseed.Hosts.GuardedBridge', 'Wildseed.Hosts.TextPipe'].map((type) =>
                    new Proxy({}, { get: (_, name) => (fronts[type].methods[name] ??= throwing(fronts[type].target[name])) }));
                Wildseed.connect(bridge, pipe, version);
            };
        })()";

        readonly QuickJSContext context;
        readonly OneJS3OwnContext own;
        GuardedBridge bridge;
        TextPipe pipe;
        int bridgeHandle;
        Func<string, int, double, double> entry;
        Action<string> say;

        internal OneJS3Host(QuickJSContext borrowed)
        {
            context = borrowed;
        }

        OneJS3Host(OneJS3OwnContext own)
        {
            (context, this.own) = (own.Context, own);
        }

        bool IScriptHost.IsLua => false;

        /// <summary>Runs Wildseed in a context that the game owns, until that is torn down. A JSRunner that calls attach() needs no such call.</summary>
        public static void Borrow(QuickJSContext context) => Loans.Lend(new OneJS3Loan(context));

        void IScriptHost.Connect(Bridge connected)
        {
            if (context.Eval("typeof Wildseed") == "undefined")
            {
                context.Eval(Bundles.Text(false), Bundles.JavaScript);
                context.Eval(Glue, "wildseed-glue.js");
                if (own == null)
                    context.Eval("__onTeardown(() => Wildseed.isConnected() && CS.Wildseed.ScriptRuntime.GiveBack())");
            }
            bridge = new GuardedBridge(connected, context.GetJSFunction<Action<string>>("__wildseedFault"));
            pipe = new TextPipe(connected);
            Bind();
            context.GetJSFunction<Action<string>>("__wildseedConnect")(Release.Version);
            entry = context.GetJSFunction<Func<string, int, double, double>>("Wildseed.call");
            say = context.GetJSFunction<Action<string>>("Wildseed.say");
        }

        void IScriptHost.Say(string text) => say(text);

        double IScriptHost.Call(string operation, int handle, double amount)
        {
            BindIfForgotten();
            return entry(operation, handle, amount);
        }

        void IScriptHost.Run(string code, string fileName)
        {
            BindIfForgotten();
            context.Eval(code, fileName);
        }

        void IScriptHost.Tick()
        {
            if (own == null)
                return;
            BindIfForgotten();
            own.Tick();
        }

        // Wildseed postpones no collection here, so none is owed.
        void IScriptHost.CollectGarbage()
        {
        }

        void IScriptHost.End()
        {
            // OneJS's handles belong to the process, and would outlast the context.
            if (context.IsAlive && bridgeHandle != 0 && QuickJSNative.GetObjectByHandle(bridgeHandle) == bridge)
                context.Eval("__wildseedRelease()");
            if (own != null)
                own.Dispose();
            else if (entry != null && context.IsAlive)
                context.Eval("Wildseed.disconnect()");
            (entry, say) = (null, null);
        }

#if UNITY_EDITOR
        [UnityEditor.InitializeOnLoadMethod]
#endif
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Register() => ScriptHosts.Register("OneJS 3", 40, () => new OneJS3Host(new OneJS3OwnContext()));

        void BindIfForgotten()
        {
            if (QuickJSNative.GetObjectByHandle(bridgeHandle) != bridge)
                Bind();
        }

        void Bind()
        {
            bridgeHandle = Bind(bridge);
            Bind(pipe);
        }

        int Bind(object target)
        {
            var bind = context.GetJSFunction<Action<string, int>>("__wildseedBind");
            int handle;
            // Numbers restart once handles are forgotten. OneJS releases one for which it still has an old proxy.
            do
                bind(target.GetType().FullName, handle = QuickJSNative.RegisterObject(target));
            while (QuickJSNative.GetObjectByHandle(handle) != target);
            return handle;
        }
    }
}
