using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using NUnit.Framework;
using Wildseed.Hosts;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Which environment Wildseed runs in. Real environments stand for those of OneJS's components, which need an Editor.</summary>
public sealed class Borrowing : RigTest
{
    static string attachingScript;
    readonly List<GameEnvironment> running = [];

    [SetUp]
    public void SearchTheRunning()
    {
        RequireJavaScript();
        ScriptRuntime.GiveBack();
        Loans.Search = () => running.Select(ui => ui.Loan);
    }

    [TearDown]
    public void StopAll()
    {
        running.ToList().ForEach(Stop);
        (Loans.Search, Loans.MustShare) = (Enumerable.Empty<Loan>, false);
        ScriptRuntime.GiveBack();
    }

    [Test]
    public void AUIThatNeverAttachesIsLeftAloneAndItsReloadLosesNothing()
    {
        GameEnvironment ui = StartUI();
        Engine.EnterPlayMode();
        ScriptSession session = ScriptRuntime.Session;
        Assert.That(Holds(ui), Is.False);
        Stop(ui);
        Assert.That((session.IsAlive, session.HostName), Is.EqualTo((true, RigAttribute.Host)));
    }

    [Test]
    public void AttachBorrowsTheEnvironmentThatCalledIt([Values] bool isPlaying)
    {
        if (isPlaying)
            Engine.EnterPlayMode();
        (GameEnvironment first, GameEnvironment second) = (StartUI(), StartUI());
        Attach(second);
        Assert.That((Holds(first), Holds(second)), Is.EqualTo((false, true)));
        Attach(first);
        Stop(second);
        Assert.That(Holds(first), Is.True, "The end of an environment that Wildseed had left stopped it.");
    }

    [Test]
    public void AnEnvironmentLentByHandIsNotReplaced()
    {
        (GameEnvironment other, GameEnvironment chosen) = (StartUI(), StartUI());
        chosen.Borrow();
        ScriptRuntime.Warmup();
        string advice = RigAttribute.Host == "OneJS 3" ? "OneJS3Host.Borrow" : "PuerTSHost.Borrow";
        Assert.That(Assert.Catch(() => Attach(other)).Message, Does.Contain("not running in this script environment").And.Contain(advice));
        Assert.That(Holds(chosen), Is.True);
    }

    [Test]
    public void ALoanThatEndedBeforeItWasUsedIsForgotten()
    {
        GameEnvironment ui = StartUI();
        ui.Borrow();
        Stop(ui);
        Assert.That(ScriptRuntime.Session.HostName, Is.EqualTo(RigAttribute.Host));
    }

    [Test]
    public void ACallThatLeavesNoMarkAttachesToTheRunningEnvironment()
    {
        GameEnvironment ui = StartUI();
        ui.Evaluate("CS.Wildseed.ScriptRuntime.Attach(), ''");
        Assert.That(Holds(ui), Is.True);
    }

    [Test]
    public void InABrowserWildseedSharesTheGamesEnvironment()
    {
        GameEnvironment ui = StartUI();
        Loans.MustShare = true;
        ScriptRuntime.Warmup();
        Assert.That(Holds(ui), Is.True);
    }

    [Test]
    public void AnEnvironmentThatIsGoingToAttachIsBorrowedAtOnce()
    {
        GameEnvironment ui = StartUI();
        Loans.Search = () => [new Expected(ui.Loan)];
        ScriptSession session = ScriptRuntime.Session;
        Attach(ui);
        Assert.That((Holds(ui), session.IsAlive), Is.EqualTo((true, true)));
    }

#if WILDSEED_ONEJS_3
    [Test]
    public void AUIsReloadKeepsTheObjectsThatWildseedsOwnScriptsHold()
    {
        Type bridge = typeof(OneJS.QuickJSContext).Assembly.GetType("OneJS.QuickJSUIBridge");
        if (bridge == null)
            Assert.Ignore("Skipped: this OneJS.Runtime.dll has no QuickJSUIBridge.");
        var create = bridge.GetConstructors().Single();
        void Reload() => ((IDisposable)create.Invoke([Activator.CreateInstance(create.GetParameters()[0].ParameterType), null, 1024])).Dispose();

        ScriptRuntime.Session.Run("globalThis.kept = new CS.System.Text.StringBuilder('kept')", "keep.js");
        Reload();
        Assert.DoesNotThrow(() => ScriptRuntime.Session.Run("if (kept.Length !== 4) throw new Error('lost')", "use.js"));
        ScriptRuntime.Shutdown();
        Reload();
        Assert.That(OneJS.QuickJSNative.GetHandleCount(), Is.Zero, "Wildseed still counts as a UI.");
    }
#endif

    static bool Holds(GameEnvironment ui) => ui.Evaluate("String(globalThis.Wildseed?.isConnected())") == "true";

    void Attach(GameEnvironment ui)
    {
        if (attachingScript == null)
        {
            string file = Path.Combine(Scratch, "main.js.txt");
            Node("ts-src/tools/rig/bundle-user-script.ts", "starter/src/main.ts", file);
            attachingScript = File.ReadAllText(file);
        }
        ui.Evaluate($"{attachingScript}\n''");
    }

    GameEnvironment StartUI()
    {
        running.Add(GameEnvironment.Create());
        return running[^1];
    }

    void Stop(GameEnvironment ui)
    {
        ui.Dispose();
        running.Remove(ui);
    }

    sealed class Expected(Loan loan) : Loan(loan.Name, loan.Environment)
    {
        public override bool IsAttaching => loan.IsAttaching;

        public override bool WillAttach => true;

        public override IScriptHost CreateHost() => loan.CreateHost();
    }
}
