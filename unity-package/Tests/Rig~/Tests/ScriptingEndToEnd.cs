using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>A user's own script, built from TypeScript for whichever host is running.</summary>
public sealed class ScriptingEndToEnd : ScriptTest
{
    [Test]
    public void AScriptDrivesAllFourFeaturesWithItsOwnObjects()
    {
        Install("tests/unity/scripts/game.ts");
        Floor();
        Empty("NavMesh", new Vector3(50, 0, 50)).AddComponent<NavMeshPatch>().size = Vector3.one * 130;
        (GameObject parent, GameObject boar) = (Empty("Minerals"), Empty("Boar", new Vector3(50, 0, 50)));
        ScriptEntry entry = Entry("game", Prefab("rock"), Prefab("tree"), Prefab("floor"));
        entry.objects.AddRange([new NamedObject { name = "parent", value = parent.transform }, new NamedObject { name = "boar", value = boar }]);
        Run(150);

        PlacedItem[] Ore() => parent.GetComponentsInChildren<PlacedItem>();
        Assert.That(Ore().Select(item => item.transform.position.x), Has.Exactly(12).Items.And.All.LessThan(40));
        Assert.That(ItemsOf(All<ChunkPlanter>().Single()), Is.Not.Empty);
        Assert.That(Ask(entry, "news"), Does.Contain("ore appeared").And.Contain("4 rooms").And.Contain("boar arrived"));
        Assert.That((Ask(entry, "harvest"), Ore().Length), Is.EqualTo(("true false", 11)));
        Assert.That((Ask(entry, "load"), Ore().Length), Is.EqualTo(("0 orphans", 12)));
        string planted = Ask(entry, "plant");
        Assert.That(All<ChunkPlanter>().Single().Standing.Single(each => each.Placement.Id == planted).Placement.Position.x, Is.EqualTo(-20));
        Assert.That(Ask(entry, "probe"), Is.EqualTo("9 physics"));

        LogAssert.Expect(LogType.Error, new Regex(Regex.Escape("scene.prefabs[\"ore\"]")));
        Ask(entry, "misuse");
        Ask(entry, "end");
        Run(2);
        Assert.That((All<LivingWorld>().Length, All<PlacedItem>().Length, All<DungeonPiece>().Length, All<Wanderer>().Length), Is.EqualTo((0, 0, 0, 0)));
    }

    [Test]
    public void AFaultNamesItsLineAndItsGameObjectAndStopsNothingElse()
    {
        Install("tests/unity/scripts/faulty.ts");
        Floor();
        (ResourceSpawner broken, ResourceSpawner sound) = (Spawner(Settings(Layer("ore", 5))), Spawner(Settings(Layer("gem", 5))));
        broken.asset.settings.layers[0].filter = "broken";
        broken.source = sound.source = PlacementSource.ScatterOnStart;
        ScriptEntry entry = Entry("broken");
        Run(5);

        foreach ((UnityEngine.Object context, string fault, int line) in ((UnityEngine.Object, string, int)[])[(broken, "no luck", 5), (entry, "no joy", 8)])
        {
            Assert.That(LogAssert.Logs.Single(log => log.Context == context).Message, Does.Contain(fault).And.Contain($"faulty.ts:{line}"));
            LogAssert.Expect(LogType.Error, new Regex(fault));
        }
        Assert.That((ItemsOf(broken).Length, ItemsOf(sound).Length), Is.EqualTo((0, 5)));
    }

    [TestCase("ground", "60 same")]
    [TestCase("bodies", "physics 0 same")]
    [TestCase("navigation", "true true")]
    public void APortInPlainTypeScriptWorks(string port, string answer)
    {
        RequireJavaScript();
        if (!ScriptRuntime.HostName.StartsWith("PuerTS", StringComparison.Ordinal))
            Assert.Ignore("Skipped: the example ports need PuerTS.");
        Install("tests/unity/scripts/own-ports.ts");
        if (port == "ground")
            Terrain((x, z) => 20 + 6 * MathF.Sin(x / 9) * MathF.Cos(z / 13));
        Box(new Vector3(0, -0.5f, 0), new Vector3(12, 1, 12));
        if (port == "navigation")
            Empty("NavMesh").AddComponent<NavMeshPatch>();
        ScriptEntry entry = Entry("ports");
        Run(1);
        Assert.That(Ask(entry, port), Is.EqualTo(answer));
    }

    // The install test gives the bundle that it built outside the checkout.
    [Test]
    public void TheStarterBakesInEditModeAndSpawnsInPlay()
    {
        RequireJavaScript();
        if (Environment.GetEnvironmentVariable("WILDSEED_STARTER_BUNDLE") is { } built)
            Write("WildseedScripts/main.js.txt", File.ReadAllText(built));
        else
            Install("starter/src/main.ts");
        Terrain((x, z) => Math.Abs(z - 50) / 5);
        ResourceSpawner spawner = Spawner(Settings(Layer("vine", 30)));
        spawner.asset.settings.layers[0].filter = "southFacing";
        Entry("game", Prefab("ore"));
        SpawnerBaker.Bake(spawner);
        Assert.That(spawner.asset.Baked.Select(each => each.Position.z), Has.Exactly(30).Items.And.All.GreaterThan(50));
        Assert.That(All<PlacedItem>(), Is.Empty);
        Run(25);
        Assert.That(All<PlacedItem>(), Has.Length.EqualTo(30 + 99));
    }

    [Test]
    public void TheManualsOrchardAwaitsItsWorldAndHarvests()
    {
        RequireJavaScript();
        Install("docs/examples/orchard.ts");
        Floor();
        Entry("game", Prefab("apple"));
        Run(5);
        Assert.That(All<PlacedItem>(), Has.Length.EqualTo(39));
    }

    [Test]
    public void TheManualsBoarGoesToItsTroughWhenItIsHungry()
    {
        RequireJavaScript();
        Install("docs/examples/boar.ts");
        GameObject boar = Empty("boar");
        Entry("pasture", boar, Empty("trough", Vector3.right * 5)).numbers.Add(new NamedNumber { name = "hunger", value = 2 });
        Run(15);
        Assert.That(boar.GetComponent<Wanderer>().Cause, Is.Not.EqualTo(WanderCause.Sent));
        Run(8);
        Assert.That((boar.GetComponent<Wanderer>().Cause, boar.GetComponent<Wanderer>().Target), Is.EqualTo((WanderCause.Sent, Vector3.right * 5)));
    }

    [Test]
    public void AHandWrittenLuaScriptCallsIt()
    {
        if (!ScriptRuntime.Session.IsLua)
            Assert.Ignore("Skipped: this host runs JavaScript.");
        Write("WildseedScripts/game.lua.txt", File.ReadAllText(Path.Combine(Engine.Repository, "docs/examples/game.lua")));
        Floor();
        Entry("game", Prefab("ore"));
        Run(60);
        Assert.That(All<PlacedItem>().Select(item => item.transform.position.x), Has.Exactly(20).Items.And.All.LessThan(50));
        Write("WildseedScripts/game.lua.txt", "Wildseed.registerFilter('west', 5)");
        Assert.That(Assert.Throws<WildseedException>(ScriptRuntime.Warmup).Message, Does.Contain("game.lua").And.Contain("Pass a function"));
    }
}
