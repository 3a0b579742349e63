using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Wildseed.Editor;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace Wildseed.Rig;

/// <summary>
/// Counts the moments of a clean run at which the game's code could act, and runs it again with a fault at each. A
/// moment inside a query stands for a filter or a score, which also run inside the script.
/// </summary>
public sealed class FaultsEndToEnd : RigTest
{
    const string Injected = "Injected fault";

    readonly List<string> moments = [];
    int target;
    Action strike;

    public enum Fault { Throw, CallBackIn, DestroyOwner, DestroyPrefab, UnloadScene, Shutdown }

    [Test]
    public void ABakeIsReplacedWholeOrNotAtAll([Values(Fault.Throw, Fault.CallBackIn, Fault.DestroyOwner, Fault.DestroyPrefab, Fault.Shutdown)] Fault fault)
    {
        AtEachMoment(() =>
        {
            ResourceSpawner spawner = Spawner(Settings(Layer("ore", 3), Layer("fern", 3)));
            SpawnerAsset asset = spawner.asset;
            SpawnerBaker.Bake(spawner);
            string old = JsonUtility.ToJson(asset.Baked);
            asset.settings.layers[0].count = 300;
            strike = Striker(fault, spawner, asset.settings.layers[0].variants[0].prefab, () => new ScatterJob(asset.settings).Dispose());
            bool isBaked = false;
            Tolerate(() => isBaked = SpawnerBaker.Bake(spawner, _ => !Moment("progress"), _ => Moment("question")));
            Assert.That(isBaked ? asset.Baked.Count == 303 : JsonUtility.ToJson(asset.Baked) == old, Is.True);
            Assert.That(isBaked || target >= 0, Is.True);
        });
    }

    [Test]
    public void AWorldKeepsItsSave([Values] Fault fault, [Values] bool isScattered)
    {
        Engine.EnterPlayMode();
        AtEachMoment(() =>
        {
            LivingWorld world = isScattered ? Ore(out LayerRules rules) : Trees(out rules);
            (world.followsGameTime, world.loadAtOnce, world.frameBudget) = (false, false, 1e-6f);
            (rules.respawn, rules.prewarm) = (new FloatRange(50, 50), 2);
            world.Appeared += _ => Moment("appeared");
            world.Removed += _ => Moment("removed");
            Reporter.On(rules.variants[0].prefab, () => Moment("placed"));
            strike = Striker(fault, world, rules.variants[0].prefab, () => world.Load(world.Save()));
            Frames(30);
            string id = world.Standing.Select(each => each.Placement.Id).FirstOrDefault();
            bool isHarvested = false;
            Tolerate(() => isHarvested = id != null && world.Harvest(id));
            Frames(2);
            strike = null;

            // Only a scatter that failed has nothing to save.
            if (world == null || (isScattered && id == null && fault is Fault.Throw or Fault.CallBackIn))
                return;
            string save = world.Save();
            Assert.That(save.Contains("harvested", StringComparison.Ordinal) || !isHarvested, Is.True, save);
            world.Load(save);
            world.Advance(60);
            Frames(30);
            Assert.That((world.IsReady, world.Standing.Count()), Is.EqualTo((true, 4)));
            if (fault != Fault.DestroyPrefab)
                Assert.That(ItemsOf(world).Where(item => item.gameObject.activeSelf).Distinct().Count(), Is.EqualTo(4));
        });
    }

    [Test]
    public void ADungeonIsFinishedOrGone([Values] Fault fault)
    {
        Engine.EnterPlayMode();
        AtEachMoment(() =>
        {
            DungeonGenerator generator = Rooms();
            generator.onProgress.AddListener(_ => Moment(generator.Run?.Bodies.Count > 0 ? "pushing" : "building"));
            generator.Generated += _ => Moment("generated");
            bool hasEnded = false;
            generator.onGenerated.AddListener(_ => hasEnded = true);
            strike = Striker(fault, generator, generator.output.floor, generator.Generate);
            for (int frame = 0; frame < 500 && generator != null && (frame == 0 || generator.IsGenerating); frame++)
                Frames(1);
            Assert.That(generator.IsGenerating, Is.False);
            if (fault is Fault.Throw or Fault.CallBackIn or Fault.DestroyPrefab)
                Assert.That((hasEnded, generator.Dungeon.rooms.Length), Is.EqualTo((true, 2)));
        });
    }

    [Test]
    public void ADungeonThatLosesItsPhysicsSceneOrItsRootReportsAFailure([Values] bool isPushing)
    {
        Engine.EnterPlayMode();
        DungeonGenerator generator = Rooms();
        var failures = new List<string>();
        generator.onFailed.AddListener(failures.Add);
        Holdings before = Holdings.Now();
        for (int frame = 0; frame < 500 && (isPushing ? SceneManager.sceneCount == 1 : generator.Scenery.root == null); frame++)
            Engine.Frame();
        if (isPushing)
            SceneManager.UnloadSceneAsync(SceneManager.GetSceneAt(1));
        else
            Object.Destroy(generator.Scenery.root);
        LogAssert.Expect(LogType.Error, new(isPushing ? "^Wildseed: .*physics scene was unloaded" : "^Wildseed: "));
        Frames(30);
        Assert.That((failures.Count, generator.IsGenerating, generator.Dungeon, Holdings.Now()), Is.EqualTo((1, false, (Dungeon)null, before)));
    }

    [Test]
    public void OtherWanderersGoOn([Values(Fault.Throw, Fault.CallBackIn, Fault.DestroyOwner, Fault.UnloadScene, Fault.Shutdown)] Fault fault)
    {
        Engine.EnterPlayMode();
        _ = WanderSystem.Instance;
        AtEachMoment(() =>
        {
            Time.captureDeltaTime = 0.25f;
            Wanderer2D[] herd = [.. Enumerable.Range(0, 3).Select(index => Empty("Animal", Vector3.right * 50 * index).AddComponent<Wanderer2D>())];
            var choosers = new HashSet<Wanderer>();
            foreach (Wanderer2D animal in herd)
            {
                (animal.settings.range, animal.settings.minHop, animal.settings.wait) = (2, 1f, new FloatRange(0, 0));
                animal.Changed += each => _ = each.Cause == WanderCause.Chose && choosers.Add(each);
                animal.Changed += _ => Moment("changed");
            }
            strike = Striker(fault, herd[0], null, herd[0].ApplySettings);
            Frames(6);
            strike = null;
            choosers.Clear();
            Frames(12);
            Wanderer2D[] able = [.. herd.Where(animal => animal != null && animal.Cause != WanderCause.Failed)];
            Assert.That(choosers, Is.EquivalentTo(able).And.Count.GreaterThan(1));
        });
    }

    [Test]
    public void AFaultAsTheEnvironmentEndsCostsNoWorldItsSave()
    {
        Engine.EnterPlayMode();
        ScriptSession session = ScriptRuntime.Session;
        session.Ending += () => throw new InvalidOperationException(Injected);
        ChunkPlanter planter = Trees(out _);
        planter.Block("hut", Shape.Circle(0, 0, 1));
        LogAssert.Expect(LogType.Exception, new(Injected));
        ScriptRuntime.Shutdown();
        Assert.That((session.IsAlive, planter.Save().Contains("hut", StringComparison.Ordinal)), Is.EqualTo((false, true)));
        Object.DestroyImmediate(planter);
        Assert.That(Assert.Throws<WildseedException>(() => planter.Unblock("hut")).Message, Does.Contain("destroyed"));
    }

    static Action Striker(Fault fault, Component owner, GameObject prefab, Action callBackIn)
    {
        Scene scene = fault == Fault.UnloadScene ? SceneManager.CreateScene("Level", default) : default;
        if (scene.IsValid())
            SceneManager.MoveGameObjectToScene(owner.gameObject, scene);
        return fault switch
        {
            Fault.Throw => () => throw new InvalidOperationException(Injected),
            Fault.CallBackIn => callBackIn,
            Fault.DestroyOwner => () => Object.DestroyImmediate(owner.gameObject),
            Fault.DestroyPrefab => () => Object.DestroyImmediate(prefab),
            Fault.UnloadScene => () => SceneManager.UnloadSceneAsync(scene),
            _ => ScriptRuntime.Shutdown,
        };
    }

    /// <summary>The caller of a method may get Wildseed's own error, or its own fault back.</summary>
    static void Tolerate(Action action)
    {
        try
        {
            action();
        }
        catch (Exception error) when (error is WildseedException || error.Message == Injected)
        {
            Debug.Log(error.Message);
        }
    }

    /// <summary>A short run takes the first and the last moment of each kind, and a full one takes all.</summary>
    void AtEachMoment(Action run)
    {
        using var physics = new TrappedPhysics(isInScript => Moment(isInScript ? "query" : "sweep"));
        Once(-1, run);
        Assert.That(moments, Has.Count.GreaterThan(5));
        var kinds = Enumerable.Range(0, moments.Count).GroupBy(index => moments[index]).ToArray();
        int[] targets = [.. kinds.SelectMany(kind => Effort.IsFull ? kind.AsEnumerable() : [kind.First(), kind.Last()]).Distinct()];
        foreach (int each in targets)
            Once(each, run);
        TestContext.Out.WriteLine($"{targets.Length} faults");
    }

    void Once(int moment, Action run)
    {
        Holdings before = Holdings.Now();
        (target, strike) = (moment, null);
        moments.Clear();
        Floor();
        run();
        strike = null;
        string where = $"A fault at moment {moment}, {moments.ElementAtOrDefault(moment)}";
        ClearScenery();
        if (SceneManager.sceneCount > 1 && SceneManager.GetSceneAt(1).name == "Level")
            SceneManager.UnloadSceneAsync(SceneManager.GetSceneAt(1));
        Engine.Frame();
        Assert.That(Holdings.Now(), Is.EqualTo(before), where);
        IEnumerable<string> complaints = LogAssert.Logs.Where(log => log.Type is LogType.Error or LogType.Exception).Select(log => log.Message);
        Assert.That(complaints, Has.All.Match($"{Injected}|Only listeners may"), where);
        LogAssert.Logs.Clear();
    }

    bool Moment(string kind)
    {
        if (strike == null)
            return true;
        moments.Add(kind);
        // None of the game's code runs inside a mover's own sweep, but the engine may throw there.
        if (moments.Count - 1 == target && (kind != "sweep" || TestContext.CurrentContext.Test.Arguments[0] is Fault.Throw))
            strike();
        return true;
    }

    void Frames(int count)
    {
        for (int frame = 0; frame < count; frame++)
        {
            Tolerate(() => Moment("frame"));
            Engine.Frame();
        }
    }

    ResourceSpawner Ore(out LayerRules rules)
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 4)));
        (spawner.source, rules) = (PlacementSource.ScatterOnStart, spawner.asset.settings.layers[0]);
        return spawner;
    }

    ChunkPlanter Trees(out LayerRules rules)
    {
        PlantedKind trees = Kind("tree");
        (trees.shapes[0], rules) = (Shape.Rectangle(0, 0, 25, 25), trees.kind.rules);
        return Planter(trees);
    }

    DungeonGenerator Rooms()
    {
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        (generator.settings.seed, generator.settings.count, generator.settings.size) = (1, 2, new IntRange(2, 2));
        (generator.frameBudget, generator.output.floor, generator.output.bodyPreview) = (1e-6f, Prefab("floor"), Prefab("body"));
        return generator;
    }

    /// <summary>A prefab's reset hook.</summary>
    public sealed class Reporter : MonoBehaviour, IPlacedHandler
    {
        static Action report;

        public static void On(GameObject prefab, Action action)
        {
            report = action;
            prefab.AddComponent<Reporter>();
        }

        public void OnPlaced(PlacedItem item) => report();
    }
}
