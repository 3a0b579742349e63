using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class SpawnerEndToEnd : RigTest
{
    [Test]
    public void TheBakeButtonMatchesTheCommandLineOnRealTerrain()
    {
        string terrain = SharedTerrain("bijou_gully_5m.asc");
        Empty("Gully").AddComponent<MeshCollider>().TerrainFile = terrain;
        SpawnerLayer ore = Layer("ore", 99, 4), trees = Layer("tree", 5000, 2.3f);
        ore.slope = trees.slope = new FloatRange(0, 30);
        ore.tilt = 0.7f;
        trees.scale = new FloatRange(0.8f, 1.3f);
        trees.variants.Add(new Variant { prefab = Prefab("birch"), weight = 0.3f });
        ResourceSpawner spawner = Spawner(Settings(ore, trees));
        spawner.asset.settings.area[0] = Shape.Rectangle(0, 0, 500, 370);
        int batches = RaycastCommand.BatchCount;

        User.Inspects(spawner, "Bake");
        User.ChoosesFile = Path.Combine(Scratch, "recipe.json");
        User.Inspects(spawner, "Import and export");
        User.Inspects(spawner, "Export Recipe");
        Command("scatter", User.ChoosesFile, "--terrain", terrain, "--out", Scratch);

        Assert.That(ScriptRuntime.HostName, Is.EqualTo(RigAttribute.Host ?? ScriptRuntime.HostName));
        Assert.That(RaycastCommand.BatchCount, Is.GreaterThan(batches));
        JToken[] expected = [.. JObject.Parse(File.ReadAllText(Path.Combine(Scratch, "placements.json")))["placements"]];
        Assert.That(spawner.asset.Baked, Has.Count.EqualTo(5099).And.Count.EqualTo(expected.Length));
        foreach ((Placement baked, JToken node) in spawner.asset.Baked.Zip(expected))
        {
            float[] at = node["position"].ToObject<float[]>(), turn = node["rotation"].ToObject<float[]>();
            Assert.That((baked.Id, baked.Variant, baked.Scale), Is.EqualTo(((string)node["id"], (string)node["variant"], (float)node["scale"])));
            Assert.That(baked.Position, Is.EqualTo(new Vector3(at[0], at[1], at[2])));
            Assert.That(Quaternion.Angle(baked.Rotation, new Quaternion(turn[0], turn[1], turn[2], turn[3])), Is.LessThan(0.01f));
        }

        Engine.EnterPlayMode();
        Engine.Frame();
        Assert.That(ItemsOf(spawner).Select(item => item.transform.position), Is.EquivalentTo(spawner.asset.Baked.Select(each => each.Position)));
        Assert.That(ScriptRuntime.IsRunning, Is.False);
    }

    [Test]
    public void TheInspectorShowsTheStateOfTheBake()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 12)));
        User.Unfolds(spawner);
        Assert.That(User.Inspects(spawner), Has.Some.Contains("This is a preview").And.Some.EndsWith(".count").And.None.EndsWith(".density"));
        User.Cancels = true;
        User.Inspects(spawner, "Bake");
        Assert.That((spawner.asset.IsBaked, User.SeesProgressBar), Is.EqualTo((false, false)));
        User.Cancels = false;
        User.Inspects(spawner, "Bake");
        Assert.That(User.Inspects(spawner), Has.Some.Contains("up to date").And.Some.EqualTo("ore: 12 baked"));

        spawner.asset.settings.layers[0].clumps = new Clumps(-1);
        LogAssert.Expect(LogType.Error, new("clumps.size is -1"));
        Assert.That(User.Inspects(spawner, "Bake"), Has.Some.Contains("settings have changed").And.Some.EndsWith("clumps.value.size"));
        Assert.That(User.Dialogs.Single(), Does.Contain("layers[0].clumps.size"));
    }

    [Test]
    public void BakeAllFailsOnASceneWithNoGroundAndKeepsItsBake()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 20)));
        SpawnerBaker.Bake(spawner);
        SpawnerAsset asset = spawner.asset;
        User.SavedScenes["Assets/Props.unity"] = () => Empty("Ore").AddComponent<ResourceSpawner>().asset = asset;
        Assert.That(Assert.Throws<WildseedException>(BatchBake.All).Message, Does.Match("Ore: .*found no ground"));
        Assert.That(asset.Baked.Count, Is.EqualTo(20));
    }

    [Test]
    public void OnValidateOnlyGivesNewElementsTheirDefaults()
    {
        SpawnerAsset asset = Spawner(Settings(new SpawnerLayer { spacing = 0, hasDefaults = false }, Layer("ore", 1))).asset;
        asset.settings.layers[1].variants.Add(new Variant { weight = 0, hasDefaults = false });
        ScriptRuntime.Shutdown();
        Messages.Send(asset, "OnValidate");
        Assert.That((asset.settings.layers[0].spacing, asset.settings.layers[1].variants[1].weight), Is.EqualTo((2f, 1f)));
        Assert.That((asset.IsBaked, ScriptRuntime.IsRunning), Is.EqualTo((false, false)));
    }

    [Test]
    public void TheUsersOwnFilterRunsAndARebuildTakesEffect()
    {
        RequireJavaScript();
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 30)));
        spawner.asset.settings.layers[0].filter = "side";
        Write("WildseedScripts/rules.js.txt", "Wildseed.registerFilter('side', (site) => site.position[0] < 50)");
        SpawnerBaker.Bake(spawner);
        Assert.That(spawner.asset.Baked.Count(each => each.Position.x < 50), Is.EqualTo(30));

        Write("WildseedScripts/rules.js.txt", "\uFEFFWildseed.registerFilter('side', () => { throw new Error('no luck') })");
        Assert.That(BakeStatus.Of(spawner), Is.EqualTo(BakeState.SettingsChanged));
        Assert.That(Assert.Throws<WildseedException>(() => SpawnerBaker.Bake(spawner)).Message, Does.Contain("no luck").And.Contain("rules.js"));
        Write("WildseedScripts/rules.js.txt", "this is not a script");
        Assert.That(Assert.Throws<WildseedException>(() => SpawnerBaker.Bake(spawner)).Message, Does.Contain("WildseedScripts/rules.js"));
        Assert.That(spawner.asset.Baked, Has.Count.EqualTo(30));
    }

    [Test]
    public void TheEnvironmentEndsBeforeAReloadAndAroundPlay()
    {
        foreach (System.Action change in (System.Action[])[Engine.BeginDomainReload, Engine.EnterPlayMode, Engine.ExitPlayMode, EditorApplication.RaiseQuitting])
        {
            ScriptSession session = ScriptRuntime.Session;
            change();
            Assert.That((session.IsAlive, ScriptRuntime.IsRunning), Is.EqualTo((false, false)), change.Method.Name);
        }
    }
}
