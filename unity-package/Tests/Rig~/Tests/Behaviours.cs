using System;
using System.IO;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace Wildseed.Rig;

/// <summary>Classes on a Script Entry. A frame lasts a tenth of a second.</summary>
[TestFixture(false), TestFixture(true)]
public sealed class Behaviours(bool runsJobsAtOnce) : ScriptTest
{
    const string Script = "tests/unity/scripts/behaviours.ts";

    GameObject log;

    [SetUp]
    public void InstallScript()
    {
        RequireJavaScript();
        Install(Script);
        JintHost.RunsJobsAtOnce = runsJobsAtOnce;
        Run(0);
        log = Empty("log");
    }

    [TearDown]
    public void StopBehaviours()
    {
        (Time.timeScale, JintHost.RunsJobsAtOnce) = (1, false);
        Array.ForEach(All<ScriptEntry>(), Object.DestroyImmediate);
    }

    [Test]
    public void ItGetsItsValuesWaitsByGameTimeAndHearsEarlyMessages()
    {
        ScriptEntry entry = Clock();
        entry.Send("early");
        Run(1);
        Assert.That(News(), Is.EqualTo("Été:0.45:Entry early"));
        Run(5);
        Assert.That(News(), Is.EqualTo("frame:0.10"));
        Run(1);
        Assert.That(News(), Is.EqualTo("beat"));
        Time.timeScale = 0;
        Run(20);
        Assert.That(News(), Is.Empty);
        Time.timeScale = 5;
        Run(3);
        Assert.That(News(), Is.EqualTo("beat beat beat"));
    }

    [Test]
    public void AMessageWaitsForABehaviourThatIsRegisteredLate()
    {
        ScriptEntry entry = Behave("Later");
        Run(1);
        entry.Send("early");
        Write("WildseedScripts/later.js.txt", "Wildseed.registerBehaviour('Later', class { constructor(entry) { this.message = (text) => entry.objects.log.name += text; } })");
        ScriptRuntime.Warmup();
        Run(1);
        Assert.That(News(), Is.EqualTo("early"));
    }

    [Test]
    public void OnlyUpdateCostsACallInAFrame()
    {
        Clock().numbers[0] = new NamedNumber { name = "pause", value = 100 };
        long CallsIn(int frames)
        {
            long before = ScriptRuntime.Current.CallCount;
            Run(frames);
            return ScriptRuntime.Current.CallCount - before;
        }
        Run(3);
        Assert.That((CallsIn(20), News()), Is.EqualTo((0L, "Été:100:Entry frame:0.10")));
        Behave("Updating");
        Run(1);
        News();
        Assert.That((CallsIn(3), News()), Is.EqualTo((3L, "0.10 0.10 0.10")));
    }

    [Test]
    public void ItStopsWithItsEntryAndStartsAfreshWhenEnabled()
    {
        ScriptEntry entry = Clock();
        Run(3);
        News();
        entry.enabled = false;
        entry.Send("unheard");
        Run(20);
        Assert.That((News(), entry.HasStarted), Is.EqualTo(("stop", false)));
        entry.enabled = true;
        Run(2);
        Assert.That(News(), Is.EqualTo("Été:0.45:Entry frame:0.10"));
        Object.Destroy(entry.gameObject);
        Run(20);
        Assert.That((News(), SessionOperations.CountHandles(ScriptRuntime.Current)), Is.EqualTo(("stop", 0)));
    }

    [Test]
    public void EachFaultNamesItsLineAndItsGameObject()
    {
        Floor();
        ResourceSpawner world = World();
        ScriptEntry faulty = Behave("Faulty", world), late = Behave("lateHandler");
        Wanderer2D boar = Empty("Boar").AddComponent<Wanderer2D>();
        boar.handler = "lateHandler";
        Run(3);
        boar.Pause();
        foreach ((ScriptEntry entry, string message) in ((ScriptEntry, string)[])[(faulty, "now"), (faulty, "listen"), (late, "")])
            entry.Send(message);
        Run(2);

        string[] lines = File.ReadAllLines(Path.Combine(Engine.Repository, Script));
        (Object Context, string Fault, string Code)[] faults =
            [(faulty, "late start", "late start"), (faulty, "at once", "at once"), (faulty, "in a listener", "in a listener"),
             (late, "after start", "`after"), (late, "after message", "`after"), (boar, "after changed", "`after")];
        foreach ((Object context, string fault, string code) in faults)
        {
            int line = Array.FindIndex(lines, each => each.Contains(code, StringComparison.Ordinal)) + 1;
            (_, string message, Object named) = LogAssert.Logs.First(each => each.Message.Contains(fault, StringComparison.Ordinal));
            Assert.That(named, Is.SameAs(context), fault);
            Assert.That(message, Does.Contain($"behaviours.ts:{line}"));
        }
        Assert.That(LogAssert.Logs.Count(each => each.Context != boar), Is.EqualTo(5));
        LogAssert.Logs.Clear();
    }

    [Test]
    public void AReloadKeepsItsStateAndItsWorldAndEndsItsListeners([Values] bool replacesEnvironment)
    {
        Floor();
        ResourceSpawner world = World();
        ScriptEntry entry = Behave("Miner", world, Prefab("ore"));
        Run(10);
        entry.Send("");
        entry.Send("");
        LivingWorld Mine() => All<LivingWorld>().Single(each => each != world);
        (LivingWorld old, string[] ids) = (Mine(), [.. Mine().Standing.Select(each => each.Placement.Id)]);

        string path = Path.Combine(Scratch, UserScripts.Folder, "behaviours.js.txt");
        File.WriteAllText(path, File.ReadAllText(path).Replace("RESPAWN = 500", "RESPAWN = 400", StringComparison.Ordinal));
        (replacesEnvironment ? ScriptRuntime.Shutdown : (Action)ScriptRuntime.Warmup)();
        Run(10);
        world.Damage(world.Standing.First().Placement.Id, 1);
        Assert.That((News(), old == null), Is.EqualTo(("kept:0 left:4 kept:2 2:gem", true)));
        Assert.That(Mine().Standing.Select(each => each.Placement.Id), Is.EquivalentTo(ids));
        Mine().Advance(399.5);
        Run(2);
        Assert.That(Mine().Standing.Count(), Is.EqualTo(6));
    }

    [Test]
    public void WhatItKeepsEndsWithThePlay()
    {
        Engine.ExitPlayMode();
        Write("WildseedScripts/count.js.txt", "Wildseed.registerBehaviour('Count', class { start({ objects, keep }) { const kept = keep({}); objects.log.name += kept.starts = (kept.starts ?? 0) + 1; } })");
        log = Empty("log");
        ScriptEntry entry = Behave("Count");
        for (int play = 0; play < 2; play++)
        {
            Engine.EnterPlayMode(reloadScene: false);
            Run(1);
            ScriptRuntime.Shutdown();
            Run(1);
            Assert.That((News(), entry.HasStarted), Is.EqualTo(("12", true)));
            Engine.ExitPlayMode();
        }
    }

    [Test]
    public void AnErrandCanBeAwaitedHoweverItEnds()
    {
        (GameObject boar, GameObject goal) = (Empty("boar"), Empty("goal", new Vector3(6, 0, 0)));
        ScriptEntry entry = Behave("Walker", boar, goal);
        Run(1);
        string After(int frames, params string[] messages)
        {
            Array.ForEach(messages, entry.Send);
            Run(frames);
            return News();
        }
        Assert.That(After(30, "go"), Is.EqualTo("arrived"));
        Assert.That(After(0, "status"), Is.EqualTo("waiting:arrived:6"));
        Assert.That(After(30, "go", "flee"), Is.EqualTo("interrupted fled:arrived"));
        Assert.That(After(2, "go", "redirect"), Is.EqualTo("interrupted"));
        Assert.That(After(2, "go", "pause"), Is.EqualTo("paused"));
        Assert.That(After(20, "follow"), Is.EqualTo("resumed"));

        Wanderer wanderer = boar.GetComponent<Wanderer>();
        After(0, "tie");
        Assert.That(wanderer.home, Is.SameAs(goal.transform));
        After(0, "home", "go");
        Assert.That(wanderer.Home, Is.EqualTo(new Vector3(1, 2, 0)));
        wanderer.enabled = false;
        Assert.That(After(2), Is.EqualTo("interrupted"));
        Assert.That((After(0, "go"), After(1)), Is.EqualTo(("", "interrupted")));

        wanderer.enabled = true;
        After(0, "go");
        entry.enabled = false;
        Assert.That(After(30), Is.Empty);
    }

    [Test]
    public void AnOrderThatIsRefusedHearsOfNoLaterErrand()
    {
        GameObject boar = Empty("boar"), goal = Empty("goal");
        Load("Order", "class { start({ objects }) { this.message = () => legs.follow(objects.goal, {}, (end) => objects.log.name += end); const legs = Wildseed.wander(objects.boar, { ground: 'plane', home: { x: 3, y: 4, z: 0 } }); } }");
        ScriptEntry entry = Behave("Order", boar, goal);
        Run(1);
        Object.DestroyImmediate(goal);
        LogAssert.Expect(LogType.Error, new("leader"));
        entry.Send("");
        boar.GetComponent<Wanderer>().GoTo(Vector3.right);
        Run(30);
        Assert.That((News(), boar.GetComponent<Wanderer>().Home), Is.EqualTo(("", new Vector3(3, 4, 0))));

        SendCommand("setHome", """{"place":{},"roles":["wanderer","mover"]}""", boar, Vector3.up);
        Assert.That(boar.GetComponent<Wanderer>().Home, Is.EqualTo(Vector3.up));
    }

    [Test]
    public void AHandlerThatReplacesABehaviourStartsAndItsListenersOutlastItsEntry()
    {
        Floor();
        (ResourceSpawner world, GameObject boar) = (World(), Empty("boar"));
        ScriptEntry entry = Behave("Clock", world, boar);
        entry.numbers.Add(new NamedNumber { name = "pause", value = 100 });
        Run(3);
        News();
        Write("WildseedScripts/later.js.txt", "Wildseed.registerHandler('Clock', ({ objects }) => Wildseed.worldOf(objects.world).on(() => Wildseed.wander(objects.boar, { ground: 'plane' })))");
        ScriptRuntime.Warmup();
        Run(1);
        Object.DestroyImmediate(entry);
        world.Harvest(world.Standing.First().Placement.Id);
        Assert.That((News(), boar.TryGetComponent(out Wanderer _)), Is.EqualTo(("stop", true)));
    }

    [Test]
    public void OneThatDisablesItselfAsItStartsGetsNoUpdateOrOldMessage()
    {
        Load("Shy", "class { start({ objects, source, keep }) { this.update = this.message = () => objects.log.name += 'x'; source.enabled = keep({ starts: 0 }).starts++ > 1; } }");
        ScriptEntry entry = Behave("Shy");
        for (int start = 0; start < 2; start++)
        {
            entry.enabled = true;
            entry.Send("old");
            Run(2);
            Assert.That((News(), entry.enabled), Is.EqualTo(("", false)));
        }
    }

    [Test]
    public void AMessageThatIsStillWaitingEndsWhenItsEntryIsDisabled()
    {
        ScriptEntry entry = Clock();
        entry.Send("old");
        entry.enabled = false;
        entry.enabled = true;
        Run(1);
        Assert.That(News(), Is.EqualTo("Été:0.45:Entry"));
    }

    [Test]
    public void TheEnvironmentIsTickedOnceInAFrameHoweverManyEntriesThereAre()
    {
        if (!RigHosts.Includes(RigAttribute.Host))
            Assert.Ignore("Skipped: only the rig's own hosts count their ticks.");
        Behave("Updating");
        Behave("Updating");
        Run(1);
        int before = HostCounts.Ticks;
        Run(5);
        Assert.That(HostCounts.Ticks - before, Is.EqualTo(5));
    }

    [Test]
    public void ADungeonThatFailsTellsThoseWhoAwaitIt([Values] bool isAtOnce)
    {
        DungeonGenerator fort = Empty("fort").AddComponent<DungeonGenerator>();
        (fort.generateOnStart, fort.settings.count) = (false, -1);
        Load("Waiter", "class { start({ objects }) { Wildseed.dungeonOf(objects.fort).onReady(() => {}, (fault) => objects.log.name += fault); } }");
        Behave("Waiter", fort);
        Run(1);
        if (isAtOnce)
            Assert.Throws<WildseedException>(() => fort.GenerateNow());
        else
        {
            LogAssert.Expect(LogType.Error, new("count is -1"));
            fort.Generate();
        }
        Assert.That(News(), Does.Contain("count is -1"));
    }

    [TestCase("plain", "6")]
    [TestCase("again", "6")]
    [TestCase("cancel", "true")]
    [TestCase("early", "true")]
    [TestCase("destroy", "true")]
    public void ADungeonCanBeAwaited(string message, string news)
    {
        Behave("Builder", Prefab("floor")).Send(message);
        for (int frame = 0; frame < 2000 && log.name == "log"; frame++)
            Run(1);
        Assert.That(News(), Is.EqualTo(news));
    }

    [Test]
    public void ARequestCanBeAwaitedUntilItsBehaviourStops()
    {
        ScriptEntry entry = Behave("Asker", Prefab("tree"));
        for (int frame = 0; frame < 200 && log.name == "log"; frame++)
            Run(1);
        entry.enabled = false;
        Assert.That(News().Split(' '), Has.Length.InRange(1, 2).And.All.EqualTo("true"));
        Run(20);
        Assert.That(News(), Is.Empty);
    }

    [Test]
    public void ANewStartSharesTheSameWorldAgainAndHearsOnlyItsOwnAnswers()
    {
        Floor();
        ScriptEntry entry = Behave("Host", World());
        Run(2);
        entry.enabled = false;
        entry.enabled = true;
        Run(1);
        entry.Send("");
        Assert.That(News(), Is.EqualTo("shared shared disconnected"));
    }

    [Test]
    public void AVectorIsAPointOfTheSceneAfterAShiftToo()
    {
        Floor();
        GameObject hero = Empty("hero", new Vector3(90, 0, 90));
        ScriptEntry entry = Behave("Finder", World(), hero);
        Run(2);
        entry.Send("");
        WorldOrigin.Shift(new Vector3(80, 0, 80));
        hero.transform.position = new Vector3(10, 0, 10);
        entry.Send("");
        Assert.That(News(), Is.EqualTo("11111 11110"));

        // PuerTS passes a Vector3 as an object with no fields of its own, which only C# can read.
        string answer = SendCommand("absolutePositionOf", """{"roles":["item"]}""", hero.transform.position);
        Assert.That(JsonUtility.FromJson<Vector3>(answer), Is.EqualTo(new Vector3(90, 0, 90)));
    }

    [Test]
    public void ABehaviourInAnotherComponentsHandlerFieldIsNamedAsOne()
    {
        Wanderer2D boar = Empty("Boar").AddComponent<Wanderer2D>();
        boar.handler = "Clock";
        Run(1);
        boar.Pause();
        Assert.That(LogAssert.Logs.Select(each => each.Message), Is.Not.Empty.And.All.Contain("Put it on a Script Entry"));
        LogAssert.Logs.Clear();
    }

    /// <summary>Sends a command as a script would, with objects that the rig's own host would not pass as they are.</summary>
    static string SendCommand(string name, string request, params object[] objects)
    {
        Bridge bridge = ScriptRuntime.Current.Bridge;
        bridge.LoadTray();
        bridge.Tray.AddRange(objects);
        return bridge.Command(name, request)[1..];
    }

    void Load(string name, string code)
    {
        Write($"WildseedScripts/{name}.js.txt", $"Wildseed.registerBehaviour('{name}', {code})");
        ScriptRuntime.Warmup();
    }

    /// <summary>What the script has said since the last call.</summary>
    string News()
    {
        string news = log.name["log".Length..].Trim();
        log.name = "log";
        return news;
    }

    ScriptEntry Behave(string name, params Object[] objects) => Entry(name, [log, .. objects]);

    ScriptEntry Clock()
    {
        ScriptEntry entry = Behave("Clock");
        entry.numbers.Add(new NamedNumber { name = "pause", value = 0.45 });
        entry.texts.Add(new NamedText { name = "title", value = "Été" });
        return entry;
    }

    ResourceSpawner World()
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("gem", 30)));
        (spawner.name, spawner.source, spawner.asset.settings.layers[0].health) = ("world", PlacementSource.ScatterOnStart, 3);
        return spawner;
    }
}
