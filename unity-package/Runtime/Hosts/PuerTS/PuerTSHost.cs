using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Puerts;
using UnityEngine;
using UnityEngine.Scripting;
#if WILDSEED_PUERTS_3
using Environment = Puerts.ScriptEnv;
#else
using Environment = Puerts.JsEnv;
#endif

// Nothing refers to this assembly, so the linker would otherwise drop it.
[assembly: AlwaysLinkAssembly]

namespace Wildseed.Hosts
{
    /// <summary>PuerTS 2.2 or 3, on any backend. Wildseed makes its own environment unless the game lends it one.</summary>
    public sealed class PuerTSHost : IScriptHost
    {
        // PuerTS reports an error that is a table, as Wildseed's are, as "unknown error".
        const string LuaRunner = "function(_, code, name) local ok, fault = pcall(assert(load(code, '@' .. name))) if not ok then error(tostring(fault), 0) end end";

        // QuickJS frees most objects at once, and looks for cycles whenever its heap has grown by half. Each look stops the
        // game, and while a world loads it finds nothing. One look with this buffer alive puts the next off until about 68 MB.
        const string PostponeCollection = "((ballast) => [ballast].length)(new ArrayBuffer(40 << 20))";

        readonly Environment environment;
        readonly bool isBorrowed;
        Action<object, object, string> connect;
        Func<string, int, double, double> entry;
        Action<string> say;

        internal PuerTSHost(Environment environment, bool isBorrowed)
        {
            (this.environment, this.isBorrowed) = (environment, isBorrowed);
        }

        bool IScriptHost.IsLua => IsLua;

#if WILDSEED_LUA
        bool IsLua => environment.Backend is BackendLua;
#else
        static bool IsLua => false;
#endif

        // A browser never gives memory back, so there the buffer would stay.
#if WILDSEED_QUICKJS && (UNITY_EDITOR || !UNITY_WEBGL)
        BackendQuickJS OwnQuickJS => isBorrowed ? null : environment.Backend as BackendQuickJS;
#endif

#if WILDSEED_PUERTS_3
        /// <summary>Runs Wildseed in the game's own environment, which it never ticks or disposes. Call <see cref="ScriptRuntime.GiveBack"/> before you dispose it.</summary>
        public static void Borrow(ScriptEnv environment) =>
#else
        /// <summary>Runs Wildseed in the game's own environment, which it never ticks or disposes. Call <see cref="ScriptRuntime.GiveBack"/> before you dispose it.</summary>
        public static void Borrow(JsEnv environment) =>
#endif
            Loans.Lend(new PuerTSLoan("The game's PuerTS", environment));

        void IScriptHost.Connect(Bridge bridge)
        {
            // IL2CPP needs a generated bridge for each delegate. PuerTS's Minimal mode looks for these calls. Its other modes
            // read the private members of public types with "Puer" in their name, so this class must stay one.
#if WILDSEED_PUERTS_3
#pragma warning disable CS0618
            LegacyBridageConfig.UsingAction<object, object, string>();
            LegacyBridageConfig.UsingAction<string>();
            LegacyBridageConfig.UsingFunc<string, int, double, double>();
#pragma warning restore CS0618
#else
            environment.UsingAction<object, object, string>();
            environment.UsingAction<string>();
            environment.UsingFunc<string, int, double, double>();
#endif
            // PuerTS mistakes one object for another if it crosses between its collection and its finalizer. This mode leaves no such gap.
            if (IsLua)
                environment.Eval("collectgarbage('generational')");
            // A borrowed environment may have the bundle already, with what the game has registered in it.
            if (Evaluate<string>(IsLua ? "type(Wildseed)" : "typeof Wildseed") is "nil" or "undefined")
                environment.Eval(Bundles.Text(IsLua), IsLua ? Bundles.Lua : Bundles.JavaScript);
            object pipe = IsLua ? new TextPipe(bridge) : (object)new ArrayBufferPipe(bridge);
            connect = Evaluate<Action<object, object, string>>("Wildseed.connect");
            connect(bridge, pipe, Release.Version);
            entry = Evaluate<Func<string, int, double, double>>("Wildseed.call");
            say = Evaluate<Action<string>>("Wildseed.say");
#if WILDSEED_QUICKJS && (UNITY_EDITOR || !UNITY_WEBGL)
            if (OwnQuickJS != null)
                environment.Eval(PostponeCollection);
#endif
        }

        void IScriptHost.Say(string text) => say(text);

        double IScriptHost.Call(string operation, int handle, double amount) => entry(operation, handle, amount);

        void IScriptHost.Run(string code, string fileName)
        {
            if (IsLua)
                Evaluate<Action<object, object, string>>(LuaRunner)(null, code, fileName);
            else
                environment.Eval(code, fileName);
        }

        void IScriptHost.Tick()
        {
            if (!isBorrowed)
                environment.Tick();
        }

        void IScriptHost.CollectGarbage()
        {
#if WILDSEED_QUICKJS && (UNITY_EDITOR || !UNITY_WEBGL)
            OwnQuickJS?.LowMemoryNotification();
#endif
        }

        void IScriptHost.End()
        {
            bool wasConnected = entry != null;
            (connect, entry, say) = (null, null, null);
            if (!isBorrowed)
                environment.Dispose();
            else if (wasConnected)
                environment.Eval("Wildseed.disconnect()");
        }

#if UNITY_EDITOR
        [UnityEditor.InitializeOnLoadMethod]
#endif
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Register()
        {
#if !WILDSEED_PUERTS_3
            ScriptHosts.Register("PuerTS 2", 30, () => new PuerTSHost(new JsEnv(new DefaultLoader(), HostChoice.Load().Port), false));
#endif
#if WILDSEED_V8 && (UNITY_EDITOR || !UNITY_WEBGL)
            ScriptHosts.Register("PuerTS 3 (V8)", 10, () => Own(new BackendV8()), OnWorker(loader => new BackendV8(loader), false));
#endif
#if WILDSEED_NODEJS && (UNITY_EDITOR || !UNITY_WEBGL)
            ScriptHosts.Register("PuerTS 3 (Node.js)", 15, () => Own(new BackendNodeJS()));
#endif
#if WILDSEED_QUICKJS
            ScriptHosts.Register("PuerTS 3 (QuickJS)", 20, () => Own(new BackendQuickJS()), OnWorker(loader => new BackendQuickJS(loader), true));
#endif
#if WILDSEED_LUA
            ScriptHosts.Register(ScriptHosts.Lua, 50, () => Own(new BackendLua()));
#endif
        }

#if WILDSEED_PUERTS_3
        static PuerTSHost Own(Backend backend) => new PuerTSHost(new ScriptEnv(backend, HostChoice.Load().Port), false);

        // QuickJS can change threads, since PuerTS resets its stack top at each call. V8 cannot.
        // WebGL has no threads, and IL2CPP has no C# left to compile.
        static WorkerHost OnWorker(Func<ILoader, Backend> newBackend, bool canChangeThreads) =>
#if !UNITY_EDITOR && (UNITY_WEBGL || ENABLE_IL2CPP)
            null;
#else
            new WorkerHost
            {
                Create = () => new PuerTSHost(new ScriptEnv(newBackend(new MainThreadLoader()), -1), false),
                CanChangeThreads = canChangeThreads,
                IsSafe = () => HostChoice.Load().Port < 0 && !HasEnvironments(),
            };
#endif

        // PuerTS's tables of types are shared and partly unlocked, so a worker must not use them while the game does.
        // Its list of environments is no part of its API, and so is looked for by its type.
        static bool HasEnvironments() =>
            typeof(ScriptEnv).GetFields(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic)
                .Any(field => field.GetValue(null) is IEnumerable<ScriptEnv> all && all.Any(each => each != null));
#endif

        T Evaluate<T>(string expression) => environment.Eval<T>(IsLua ? $"return {expression}" : expression);
    }
}
