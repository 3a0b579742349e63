using System;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.Hosts;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Starting the host on a worker thread, and all that can happen in the meantime.</summary>
public sealed class Warmups : FeatureTest
{
    ScriptHosts.Entry host;
    WorkerHost ownWorker;
    Func<IScriptHost> ownCreate;
    int onWorker, onMainThread, unended;

    /// <summary>While it is reset, the worker waits before it makes its host.</summary>
    ManualResetEventSlim gate;

    [SetUp]
    public void CountStarts()
    {
        ScriptRuntime.GiveBack();
        (ScriptHosts.MayUseWorker, ScriptWarmup.HasRehearsed) = (true, true);
        host = ScriptHosts.ForWorker();
        if (host == null)
            Assert.Ignore("Skipped: this host starts only on the main thread.");
        (ownWorker, ownCreate, gate, onWorker, onMainThread) = (host.OnWorker, host.Create, new ManualResetEventSlim(true), 0, 0);
        host.Create = () =>
        {
            onMainThread++;
            return new CountedHost(this, ownCreate());
        };
        host.OnWorker = new WorkerHost
        {
            CanChangeThreads = ownWorker.CanChangeThreads,
            IsSafe = ownWorker.IsSafe,
            Create = () =>
            {
                Interlocked.Increment(ref onWorker);
                gate.Wait();
                return new CountedHost(this, ownWorker.Create());
            },
        };
    }

    [TearDown]
    public void RestoreHost()
    {
        gate?.Set();
        ScriptRuntime.GiveBack();
        gate?.Dispose();
        gate = null;
        if (host != null)
            (host.OnWorker, host.Create) = (ownWorker, ownCreate);
        Assert.That(Interlocked.Exchange(ref unended, 0), Is.Zero, "An environment was never ended.");
    }

    int UsualOnMainThread => ownWorker.CanChangeThreads ? 0 : 1;

    [Test]
    public void ANewComponentWaitsForAWorkerWhileFramesGoOn([Values(Feature.Planter, Feature.Spawner, Feature.Wanderer2D)] Feature feature)
    {
        Floor();
        Component owner = Budgeted(Make(feature));
        gate.Reset();
        Run(20);
        Assert.That((ScriptRuntime.IsRunning, onMainThread), Is.EqualTo((false, 0)));
        gate.Set();
        PlayUntil(() => owner is LivingWorld world ? world.IsReady && world.Standing.Any() : ((Wanderer)owner).Cause == WanderCause.Chose);
        Assert.That((onWorker, onMainThread), Is.EqualTo((1, UsualOnMainThread)));
    }

    [Test]
    public void AScriptEntryWaitsLongerThanItWouldForAMissingName()
    {
        Install("tests/unity/scripts/reloaded.ts");
        ScriptEntry entry = Entry("rename");
        gate.Reset();
        Run(3 * RegistrationWait.Frames);
        Assert.That((entry.HasStarted, ScriptRuntime.IsRunning), Is.EqualTo((false, false)));
        gate.Set();
        PlayUntil(() => entry.HasStarted);
        Assert.That(entry.name, Is.EqualTo("start"));
    }

    [Test]
    public void AWorldThatLoadsAtOnceIsReadyInItsFirstFrame()
    {
        Floor();
        var world = (LivingWorld)Make(Feature.Planter);
        world.frameBudget = 1;
        Run(1);
        Assert.That((world.IsReady, onWorker), Is.EqualTo((true, 0)));
    }

    [Test]
    public void ABakeThatIsOnlyShownStartsNoWorker()
    {
        Floor();
        ResourceSpawner spawner = Budgeted(Spawner(Settings(Layer("ore", 5))));
        spawner.asset.baked = Scatter(spawner.asset.settings);
        Engine.EnterPlayMode();
        PlayUntil(() => spawner.IsReady);
        Assert.That((ScriptRuntime.IsRunning, onWorker), Is.EqualTo((false, 0)));
    }

    [Test]
    public void ACallThatComesEarlyTakesOverTheWorkersStart()
    {
        Floor();
        var world = (LivingWorld)Budgeted(Make(Feature.Planter));
        Engine.EnterPlayMode();
        Task warmup = ScriptRuntime.WarmupAsync();
        Engine.Frame();
        Assert.That(world.Nearest(Vector3.zero), Is.Not.Null);
        PlayUntil(() => warmup.IsCompleted && world.IsReady);
        Assert.That((warmup.Status, onWorker, onMainThread), Is.EqualTo((TaskStatus.RanToCompletion, 1, UsualOnMainThread)));
    }

    [Test]
    public void ARehearsalLeavesNothingBehindAndIsNotRepeated([Values] bool hasGround, [Values] bool isAtOnce)
    {
        if (hasGround)
            Floor();
        Engine.EnterPlayMode();
        ScriptWarmup.HasRehearsed = false;
        Holdings before = Holdings.Now();
        if (isAtOnce)
            ScriptRuntime.Warmup();
        else
            PlayUntil(ScriptRuntime.WarmupAsync());
        Run(2);
        Assert.That(Holdings.Now(), Is.EqualTo(before));
        long calls = ScriptRuntime.Current.CallCount;
        Assert.That(calls, Is.GreaterThan(10));
        ScriptRuntime.Warmup();
        Assert.That(ScriptRuntime.Current.CallCount, Is.EqualTo(calls));
    }

    [Test]
    public void AHostThatCannotChangeThreadsIsStartedAgainOnTheMainThread()
    {
        host.OnWorker.CanChangeThreads = false;
        Engine.EnterPlayMode();
        PlayUntil(ScriptRuntime.WarmupAsync());
        Assert.That((ScriptRuntime.IsRunning, onWorker, onMainThread), Is.EqualTo((true, 1, 1)));
    }

    [Test]
    public void AHostThatNeedsUnityOnTheWorkerStillStarts()
    {
        host.OnWorker.Create = () => new GameObject("Only on the main thread") != null ? ownWorker.Create() : null;
        Engine.EnterPlayMode();
        PlayUntil(ScriptRuntime.WarmupAsync());
        Assert.That((ScriptRuntime.IsRunning, onMainThread), Is.EqualTo((true, 1)));
    }

    [Test]
    public void NoWorkerStartsWhereThatIsNotSafe()
    {
        Floor();
        host.OnWorker.IsSafe = () => false;
        Budgeted(Make(Feature.Planter));
        Run(1);
        Assert.That((ScriptRuntime.IsRunning, onWorker), Is.EqualTo((true, 0)));
    }

    [Test]
    public void AHostThatCannotStartFaultsTheTaskAndIsReportedByEachWorld()
    {
        host.Create = host.OnWorker.Create = () => throw new DllNotFoundException("no library");
        var world = (LivingWorld)Budgeted(Make(Feature.Planter));
        Engine.EnterPlayMode();
        LogAssert.Expect(LogType.Error, new Regex("did not start: no library"));
        (Task warmup, Task ready) = (ScriptRuntime.WarmupAsync(), world.WhenReady());
        PlayUntil(() => ready.IsCompleted);
        Assert.That(new[] { warmup, ready }.Select(task => task.Exception?.InnerException.Message), Has.All.Contains("no library"));
    }

    [Test]
    public void QuittingEndsTheWorkerAsItWouldInAPlayer()
    {
        Engine.EnterPlayMode();
        Task warmup = ScriptRuntime.WarmupAsync();
        Engine.Frame();
        bool wasOver = false;
        void Look() => wasOver = warmup.IsCanceled && unended == 0;
        Application.quitting += Look;
        Engine.ExitPlayMode();
        Application.quitting -= Look;
        Assert.That((wasOver, onWorker), Is.EqualTo((true, 1)));
    }

    [Test]
    public void InEditModeItIsDoneAtOnce() =>
        Assert.That((ScriptRuntime.WarmupAsync().Status, ScriptRuntime.IsRunning), Is.EqualTo((TaskStatus.RanToCompletion, true)));

    [Test]
    public void AWorldGoesOnIfTheGameDestroysTheWarmupsObject()
    {
        Floor();
        var world = (LivingWorld)Budgeted(Make(Feature.Planter));
        Engine.EnterPlayMode();
        Task warmup = ScriptRuntime.WarmupAsync();
        Engine.Frame();
        UnityEngine.Object.DestroyImmediate(Resources.FindObjectsOfTypeAll<ScriptWarmup>().Single().gameObject);
        PlayUntil(() => world.IsReady);
        Assert.That(warmup.IsCanceled, Is.True);
    }

    [Test]
    public void AReloadAQuitOrACallAtAnyMomentLeaksNothing()
    {
        var random = new System.Random(29);
        Floor();
        int objects = Engine.GameObjectCount, starts = Effort.IsFull ? 1000 : 8;
        WeakReference[] bridges = [.. Enumerable.Range(0, starts).Select(start =>
        {
            Engine.EnterPlayMode(reloadScene: false);
            ScriptWarmup.HasRehearsed = false;
            Task warmup = ScriptRuntime.WarmupAsync();
            // Every other one is cut short while the worker runs, and the rest in the rehearsal.
            if (start % 2 == 1)
                PlayUntil(() => ScriptRuntime.IsRunning);
            for (int frames = random.Next(6); frames > 0; frames--)
                Engine.Frame();
            int way = start / 2 % 4;
            if (way == 0)
                ScriptRuntime.Warmup();
            var bridge = new WeakReference(ScriptRuntime.IsRunning ? ScriptRuntime.Current.Bridge : null);
            if (way == 1)
                Engine.BeginDomainReload();
            else if (way == 2)
                ScriptRuntime.Shutdown();
            Engine.ExitPlayMode();
            Assert.That((warmup.IsCompleted, warmup.IsFaulted, ScriptRuntime.IsRunning, Engine.GameObjectCount), Is.EqualTo((true, false, false, objects)));
            return bridge;
        })];
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
        Assert.That(bridges.Count(bridge => bridge.IsAlive), Is.LessThanOrEqualTo(1));
        Assert.That(onWorker, Is.GreaterThanOrEqualTo(starts / 2));
    }

    /// <summary>With a new component's own settings, which the tests' makers change.</summary>
    T Budgeted<T>(T owner) where T : Component
    {
        ChunkPlanter fresh = Empty("Fresh").AddComponent<ChunkPlanter>();
        if (owner is LivingWorld world)
            (world.loadAtOnce, world.frameBudget) = (fresh.loadAtOnce, fresh.frameBudget);
        UnityEngine.Object.DestroyImmediate(fresh.gameObject);
        return owner;
    }

    static void PlayUntil(Task task)
    {
        PlayUntil(() => task.IsCompleted);
        task.GetAwaiter().GetResult();
    }

    static void PlayUntil(Func<bool> isDone)
    {
        for (int frame = 0; frame < 30_000 && !isDone(); frame++)
        {
            Engine.Frame();
            Thread.Sleep(ScriptRuntime.IsRunning ? 0 : 2);
        }
        Assert.That(isDone(), Is.True);
    }

    sealed class CountedHost : IScriptHost
    {
        readonly Warmups test;
        readonly IScriptHost host;

        public CountedHost(Warmups test, IScriptHost host)
        {
            (this.test, this.host) = (test, host);
            Interlocked.Increment(ref test.unended);
        }

        public bool IsLua => host.IsLua;

        public void Connect(Bridge bridge) => host.Connect(bridge);

        public void Say(string text) => host.Say(text);

        public double Call(string operation, int handle, double amount) => host.Call(operation, handle, amount);

        public void Run(string code, string fileName) => host.Run(code, fileName);

        public void Tick() => host.Tick();

        public void CollectGarbage() => host.CollectGarbage();

        public void End()
        {
            host.End();
            Interlocked.Decrement(ref test.unended);
        }
    }
}
