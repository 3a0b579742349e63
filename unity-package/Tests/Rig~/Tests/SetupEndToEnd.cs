using System.Linq;
using System.Reflection;
using NUnit.Framework;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Wildseed.Editor;
using Wildseed.Hosts;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class SetupEndToEnd : RigTest
{
    static readonly Assembly Package = typeof(BatchBake).Assembly;

    static string[] Window(string button = null)
    {
        User.ChoosesMenu(Package, "Tools/Wildseed/Setup");
        return [.. User.Looks(() => Messages.Send(EditorWindow.focusedWindow, "OnGUI"), button)];
    }

    static string RunSelfTest()
    {
        Window("Run Self-Test");
        for (int frame = 0; frame < 10_000 && SelfTestRun.IsRunning; frame++)
        {
            Engine.Frame();
            User.Looks(() => { });
        }
        Window("Copy Report");
        return EditorGUIUtility.systemCopyBuffer;
    }

    static T Create<T>(string item)
    {
        User.ChoosesMenu(Package, $"GameObject/Wildseed/{item}");
        return Selection.activeGameObject.GetComponent<T>();
    }

    [TearDown]
    public void DeleteAssets() => AssetDatabase.DeleteAsset("Assets");

    [Test]
    public void TheWindowIsOfferedOnce()
    {
        EditorUserSettings.SetConfigValue("Wildseed.SetupOffered", null);
        bool IsOffered()
        {
            EditorWindow.focusedWindow = null;
            SetupWindow.OfferOnFirstImport();
            Engine.Frame();
            return EditorWindow.focusedWindow is SetupWindow;
        }
        Assert.That((IsOffered(), IsOffered()), Is.EqualTo((true, false)));
    }

    [Test]
    public void EachLackComesWithItsFix()
    {
        Finding noHost = SetupCheck.Run([]).Single();
        System.Array.ForEach(noHost.Buttons, button => button.Act());
        Assert.That(noHost.Kind, Is.Not.EqualTo(MessageType.Error), "A first import has done nothing wrong.");
        Assert.That(User.Opened.Select(System.IO.Path.GetFileName), Is.EqualTo((string[])["releases", "manifest.json", "getting-started.html"]));
        Assert.That(SetupCheck.Run(["PuerTS 3 (V8)"]).Select(finding => finding.Kind), Is.All.EqualTo(MessageType.Info));
    }

    [Test]
    public void TheSelfTestPassesEachFeatureAndReopensTheUsersScene()
    {
        User.SavedScenes["Assets/Mine.unity"] = () => Empty("Mine");
        EditorSceneManager.OpenScene("Assets/Mine.unity");
        string report = RunSelfTest();
        Assert.That(report.Split('\n').Count(line => line.StartsWith("PASS", System.StringComparison.Ordinal)), Is.EqualTo(8), report);
        Assert.That(report, Does.Match(@"^Wildseed \d+\.\d+\.\d+\nUnity").And.Contain($"{ScriptRuntime.HostName} started"));
        Assert.That((Application.isPlaying, SceneManager.GetActiveScene().GetRootGameObjects().Single().name), Is.EqualTo((false, "Mine")));
    }

    [Test]
    public void TheSelfTestFailsWithTheCause()
    {
        RequireJavaScript();
        Write("WildseedScripts/broken.js.txt", "throw new Error('no luck')");
        string report = RunSelfTest();
        LogAssert.Logs.Clear();
        Assert.That(report, Does.Match("FAIL Spawner: .*no luck").And.Not.Contain("PASS"));
    }

    [Test]
    public void TheMenuMakesSetUpsThatWorkUntouched()
    {
        ResourceSpawner spawner = Create<ResourceSpawner>("Resource Spawner");
        ChunkPlanter planter = Create<ChunkPlanter>("Chunk Planter");
        Wanderer[] wanderers = [Create<Wanderer>("NavMesh Wanderer"), Create<Wanderer>("Wanderer 2D")];
        Assert.That((BakeStatus.Of(spawner), EditorUtility.IsPersistent(spawner.asset), planter.transform.childCount), Is.EqualTo((BakeState.Current, true, 0)));
        DungeonGenerator generator = Create<DungeonGenerator>("Dungeon Generator");
        Undo.IncrementCurrentGroup();
        Wanderer unwanted = Create<Wanderer>("Wanderer 2D");
        Undo.PerformUndo();

        Engine.EnterPlayMode();
        for (int frame = 0; frame < 900; frame++)
            Engine.Frame();
        Assert.That((ItemsOf(spawner).Length, generator.Dungeon.rooms.Length, unwanted == null), Is.EqualTo((100, 12, true)));
        Assert.That(ItemsOf(planter), Has.Length.GreaterThan(20));
        foreach (Wanderer wanderer in wanderers)
        {
            for (int frame = 0; frame < 600 && wanderer.State != WanderState.Walking; frame++)
                Engine.Frame();
            Assert.That(User.Inspects(wanderer), Has.Member("State: Walking (Chose), last chose again: Arrived"));
        }
        // The agent loads with the scene, before the patch has built its mesh.
        Assert.That(LogAssert.Logs.Single().Message, Does.StartWith("Failed to create agent"));
    }

    [Test]
    public void BakeAllGoesOnPastAFailureAndThenThrows()
    {
        SpawnerAsset AddScene(string name, int count)
        {
            var asset = ScriptableObject.CreateInstance<SpawnerAsset>();
            asset.settings.layers[0].count = count;
            AssetDatabase.CreateAsset(asset, $"Assets/{name}.asset");
            User.SavedScenes[$"Assets/{name}.unity"] = () => Floor().gameObject.AddComponent<ResourceSpawner>().asset = asset;
            return asset;
        }
        SpawnerAsset bad = AddScene("Bad", -1), good = AddScene("Good", 9);
        User.SavedScenes["Assets/Groundless.unity"] = () => Empty("Sharer").AddComponent<ResourceSpawner>().asset = good;

        Assert.That(Assert.Throws<WildseedException>(BatchBake.All).Message, Does.Contain("count is -1"));
        Assert.That((bad.IsBaked, good.Baked.Count, EditorUtility.IsDirty(good), User.Dialogs.Count), Is.EqualTo((false, 9, false, 0)));
    }
}
