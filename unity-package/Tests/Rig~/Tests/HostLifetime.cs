using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Xml.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.Hosts;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class HostLifetime : RigTest
{
    [TearDown]
    public void GiveBack() => ScriptRuntime.GiveBack();

    [Test]
    public void ALentLuaEnvironmentIsSwitchedToGenerationalCollection()
    {
        if (!ScriptRuntime.Session.IsLua)
            Assert.Ignore("Skipped: this host does not run Lua.");
        ScriptRuntime.GiveBack();
        using GameEnvironment game = GameEnvironment.Lend();
        // Setting a mode gives the one that it had.
        Assert.That(game.Evaluate("collectgarbage('generational')"), Is.EqualTo("generational"));
    }

    [Test]
    public void WhatScriptCallsSurvivesStripping()
    {
        const BindingFlags declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
        Type[] types = [typeof(Bridge), typeof(GuardedBridge), .. typeof(Pipe).Assembly.GetTypes().Where(typeof(Pipe).IsAssignableFrom)];
        MemberInfo[] called =
        [
            .. types, .. types.SelectMany(type => type.GetMethods(declared)), typeof(ScriptRuntime),
            typeof(ScriptRuntime).GetMethod(nameof(ScriptRuntime.Attach)), typeof(ScriptRuntime).GetMethod(nameof(ScriptRuntime.GiveBack)),
        ];
        Assert.That(called.Where(member => member.GetCustomAttributes(false).All(mark => mark.GetType().Name != "PreserveAttribute")), Is.Empty);
        XDocument linkerFile = XDocument.Load(Path.Combine(Engine.Repository, "unity-package/Editor/Linking/wildseed-link.xml"));
        Assert.That(called.OfType<Type>().Select(type => type.FullName), Is.SubsetOf(linkerFile.Descendants("type").Select(type => (string)type.Attribute("fullname"))));
    }

    [Test]
    public void TwoHundredCyclesOfEveryFeatureLeakNoHandle()
    {
        Floor();
        (SpawnerSettings settings, PlantedKind kind) = (Settings(Layer("ore", 2)), Kind("tree"));
        kind.shapes[0] = Shape.Rectangle(0, 0, 8, 8);
        Engine.EnterPlayMode();
        (int, int, int) Held() => (SessionOperations.CountHandles(ScriptRuntime.Session), ScriptRuntime.Session.Bridge.Objects.Count, Engine.GameObjectCount);
        (double, int, int) first = default;
        for (int cycle = 0; cycle < 200; cycle++)
        {
            GameObject owner = Empty("Owner");
            Action[] features =
            [
                () => Assert.That(Scatter(settings), Has.Count.EqualTo(2)),
                () => owner.AddComponent<ChunkPlanter>().kinds.Add(kind),
                () => owner.AddComponent<DungeonGenerator>().settings.count = 2,
                () => owner.AddComponent<Wanderer2D>(),
            ];
            features[cycle % features.Length]();
            Engine.Frame();
            UnityEngine.Object.Destroy(owner);
            Engine.Frame();
            if (cycle == features.Length - 1)
                first = Held();
        }
        Assert.That(Held(), Is.EqualTo(first));
    }

    [Test]
    public void EnvironmentsComeAndGoAndNoneIsKept()
    {
        Floor();
        SpawnerSettings settings = Settings(Layer("ore", 2));
        int cycles = Effort.IsFull ? 200 : 5;
        WeakReference[] bridges = [.. Enumerable.Range(0, cycles).Select(_ =>
        {
            Scatter(settings);
            var bridge = new WeakReference(ScriptRuntime.Session.Bridge);
            ScriptRuntime.Shutdown();
            return bridge;
        })];
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
        Assert.That(bridges.Count(bridge => bridge.IsAlive), Is.LessThanOrEqualTo(1));
    }

    [Test]
    public void ABundleOfAnotherVersionIsRefused()
    {
        bool isLua = ScriptRuntime.Session.IsLua;
        ScriptRuntime.Shutdown();
        Write($"Wildseed/wildseed.{(isLua ? "lua" : "js")}.txt", Bundles.Text(isLua).Replace($"\"{Release.Version}\"", "\"9.9.9\"", StringComparison.Ordinal));
        Engine.ResourceFolders.Reverse();
        try
        {
            Assert.That(Assert.Throws<WildseedException>(ScriptRuntime.Warmup).Message, Does.Contain($"bundle is version 9.9.9, and its C# is {Release.Version}"));
            Assert.That(ScriptRuntime.IsRunning, Is.False);
        }
        finally
        {
            Engine.ResourceFolders.Reverse();
        }
    }

    [Test]
    public void AWorldMovesIntoTheGamesEnvironmentAndSurvivesItsReload()
    {
        Floor();
        ChunkPlanter planter = Planter(Kind("tree"));
        Engine.EnterPlayMode();
        Engine.Frame();
        int standing = ItemsOf(planter).Length;
        for (int reload = 1; reload <= 2; reload++)
        {
            using GameEnvironment game = GameEnvironment.Lend();
            Engine.Frame();
            Assert.That(planter.Harvest(ItemsOf(planter)[0].gameObject), Is.True);
            Assert.That(ScriptRuntime.HostName, Does.StartWith("The game's"));
            ScriptRuntime.Shutdown();
            Assert.That(game.IsAlive(), Is.True, "Wildseed disposed what it had borrowed.");
            Engine.Frame();
            Assert.That(ItemsOf(planter), Has.Length.EqualTo(standing - reload));
        }
        Engine.Frame();
        Assert.That((ScriptRuntime.HostName, ItemsOf(planter).Length), Is.EqualTo((RigAttribute.Host, standing - 2)));
    }

#if WILDSEED_ONEJS_3
    [Test]
    public void OneJSMayForgetEveryHandle()
    {
        Floor();
        ScriptRuntime.Shutdown();
        OneJS.QuickJSNative.ClearAllHandles();
        ScriptRuntime.Warmup();
        OneJS.QuickJSNative.ClearAllHandles();
        Assert.That(Scatter(Settings(Layer("ore", 3))), Has.Count.EqualTo(3));
    }
#endif
}
