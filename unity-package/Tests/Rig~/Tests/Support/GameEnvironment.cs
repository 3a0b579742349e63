using System;
using Wildseed.Hosts;

namespace Wildseed.Rig;

/// <summary>An environment of the running host's kind that a game owns, and ends as that host would.</summary>
/// <param name="Evaluate">Gives the value of an expression that is a text.</param>
internal sealed record GameEnvironment(Loan Loan, Action Borrow, Func<string, string> Evaluate, Action End) : IDisposable
{
    public static GameEnvironment Create()
    {
        if (RigHosts.Includes(RigAttribute.Host))
            NUnit.Framework.Assert.Ignore("Skipped: it needs a real host.");
#if WILDSEED_PUERTS_2 || WILDSEED_PUERTS_3
#if WILDSEED_PUERTS_2
        var environment = new Puerts.JsEnv();
#else
        string backend = RigAttribute.Host.Split('(', ')')[1];
        Type type = Type.GetType($"Puerts.Backend{backend}, Puerts.{backend}", true);
        var environment = new Puerts.ScriptEnv((Puerts.Backend)Activator.CreateInstance(type));
#endif
        string prefix = RigAttribute.Host.Contains("Lua", StringComparison.Ordinal) ? "return " : "";
        return new(new PuerTSLoan("The game's PuerTS", environment), () => PuerTSHost.Borrow(environment), code => environment.Eval<string>(prefix + code), () =>
        {
            Loans.Withdraw(environment);
            environment.Dispose();
        });
#elif WILDSEED_ONEJS_3
        var context = new OneJS.QuickJSContext();
        return new(new OneJS3Loan(context), () => OneJS3Host.Borrow(context), code => context.Eval(code), () =>
        {
            context.Eval("__runTeardown()");
            context.Dispose();
        });
#else
        throw new NotSupportedException(RigAttribute.Host);
#endif
    }

    public static GameEnvironment Lend()
    {
        GameEnvironment game = Create();
        game.Borrow();
        return game;
    }

    public bool IsAlive() => Evaluate("'yes'") == "yes";

    public void Dispose() => End();
}
