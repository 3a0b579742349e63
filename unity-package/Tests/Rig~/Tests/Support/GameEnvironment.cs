using System;

namespace Wildseed.Rig;

/// <summary>An environment of the running host's kind that a game owns, and ends as that host would.</summary>
internal sealed record GameEnvironment(Func<bool> IsAlive, Action End) : IDisposable
{
    public static GameEnvironment Lend()
    {
        if (RigAttribute.Host is null or "Jint")
            NUnit.Framework.Assert.Ignore("Skipped: it needs a real host.");
#if WILDSEED_PUERTS_2 || WILDSEED_PUERTS_3
#if WILDSEED_PUERTS_2
        var environment = new Puerts.JsEnv();
#else
        string backend = RigAttribute.Host.Split('(', ')')[1];
        Type type = Type.GetType($"Puerts.Backend{backend}, Puerts.{backend}", true);
        var environment = new Puerts.ScriptEnv((Puerts.Backend)Activator.CreateInstance(type));
#endif
        Hosts.PuerTSHost.Borrow(environment);
        return new(() => environment.Eval<int>(RigAttribute.Host.Contains("Lua", StringComparison.Ordinal) ? "return 7" : "7") == 7, () =>
        {
            ScriptRuntime.GiveBack();
            environment.Dispose();
        });
#elif WILDSEED_ONEJS_3
        var context = new OneJS.QuickJSContext();
        Hosts.OneJS3Host.Borrow(context);
        return new(() => context.Eval("7") == "7", () =>
        {
            context.Eval("__runTeardown()");
            context.Dispose();
        });
#else
        throw new NotSupportedException(RigAttribute.Host);
#endif
    }

    public void Dispose() => End();
}
