using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.SceneManagement;
using Wildseed.Editor;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace Wildseed.Rig;

/// <summary>What is edited is what is seen.</summary>
public sealed class EditModePreview : SceneViewTest
{
    const string FirstLayer = "settings.layers.Array.data[0]";

    [Test]
    public void ASpawnerDrawsItsMeshesUnselectedInEachPipelineAndView([Values] bool isBuiltIn)
    {
        GraphicsSettings.currentRenderPipeline = isBuiltIn ? null : GraphicsSettings.currentRenderPipeline;
        Terrain((x, z) => x / 10);
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 40), Visible("rock", 10)));
        List<DrawnInstance> drawn = Settled();
        Assert.That(PlacesOf(drawn), Is.EquivalentTo(PlacesOf(Scatter(spawner.asset.settings))));
        Assert.That(drawn.Count(each => each.Mesh.name == "rock" && each.Settings.camera == SceneCamera), Is.EqualTo(10));
        Camera game = MainCamera(default);
        Assert.That(Render(game).Select(each => each.Settings.camera), Has.Exactly(50).SameAs(game));
        game.cameraType = CameraType.Reflection;
        Assert.That(Render(game), Is.Empty);
        Assert.That(spawner.asset.settings.layers[0].variants[0].prefab.GetComponent<Renderer>().sharedMaterial.enableInstancing, Is.False);
    }

    [Test]
    public void NothingOfItIsSavedOrHitByRaysAndNothingIsLeftOfIt([Values("play", "recompile", "delete", "disable")] string end)
    {
        Floor();
        SpawnerLayer sprites = Layer("bush", 10);
        sprites.variants[0].prefab.AddComponent<SpriteRenderer>();
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 40), sprites));
        ChunkPlanter planter = Planter(Kind("herb"));
        Render();
        Samples.Props.MaterialOf(Samples.Props.Stone);
        (int, int, int) Saved() => (SceneManager.GetActiveScene().GetRootGameObjects().Length, Resources.FindObjectsOfTypeAll<Collider>().Length,
            new Object[] { spawner, spawner.asset, planter }.Sum(EditorUtility.GetDirtyCount));
        (int, int) Held() => (Engine.GameObjectCount, Resources.FindObjectsOfTypeAll<Material>().Count(each => each.hideFlags != HideFlags.None));
        ((int, int, int) saved, (int, int) held) = (Saved(), Held());
        Assert.That(Settled(), Has.Count.GreaterThan(80));
        Assert.That((Saved(), spawner.asset.IsBaked, planter.Seconds), Is.EqualTo((saved, false, 0.0)));
        Assert.That(Held(), Is.Not.EqualTo(held));

        (spawner.enabled, planter.enabled) = (end is "recompile" or "delete", end is "recompile" or "delete");
        if (end == "play")
            Engine.EnterPlayMode();
        else if (end == "recompile")
            Engine.BeginDomainReload();
        else if (end == "delete")
            Array.ForEach(new Object[] { spawner, planter }, Object.DestroyImmediate);
        if (end is "delete" or "disable")
            Assert.That(Settled(), Is.Empty);
        Assert.That(Held(), Is.EqualTo(held));
        Assert.That(Holdings.Now() with { GameObjects = 0, Scenes = 0 }, Is.EqualTo(default(Holdings)));
    }

    [Test]
    public void ABakeThatIsUpToDateShowsWithNoScript()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 40)));
        SpawnerBaker.Bake(spawner);
        ScriptRuntime.Shutdown();
        Assert.That(PlacesOf(Settled()), Is.EquivalentTo(PlacesOf(spawner.asset.Baked)));
        Assert.That(ScriptRuntime.IsRunning, Is.False);
        BakeStore.Replace(spawner.asset, Scatter(Settings(Layer("tree", 7))), "Import Placements");
        Assert.That(Settled(0), Has.Count.EqualTo(7));
    }

    [Test]
    public void TheBakeShowsWhileItsGroundIsAwayAndTheLastPictureWhileASettingIsWrong()
    {
        BoxCollider floor = Floor();
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 40)));
        SpawnerBaker.Bake(spawner);
        floor.enabled = false;
        Assert.That(Settled(), Has.Count.EqualTo(40));
        floor.enabled = true;
        User.Enters(spawner, $"{FirstLayer}.count", 50);
        Assert.That(Settled(), Has.Count.EqualTo(50));
        User.Enters(spawner, $"{FirstLayer}.spacing", 0f);
        Assert.That(Settled(0), Has.Count.EqualTo(50));
        Assert.That(Previews.Of(spawner).Fault, Does.Contain("spacing is 0"));
        Undo.PerformUndo();
        Undo.PerformUndo();
        Assert.That((Settled(0).Count, Previews.Of(spawner).Fault), Is.EqualTo((40, (string)null)));
    }

    [Test]
    public void TheInspectorSaysWhyItShowsLessThanWasAskedFor()
    {
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 40)));
        UnityEditor.Editor editor = Open(spawner);
        string[] Notices()
        {
            Settled();
            return [.. User.Looks(editor.OnInspectorGUI).Where(line => line.StartsWith("Info: Preview", StringComparison.Ordinal))];
        }
        Assert.That(Notices(), Has.One.Contains("ground"));
        Floor();
        Assert.That(Notices(), Is.Empty);
        spawner.asset.settings.layers[0].filter = "unheard of";
        Assert.That(Notices(), Has.One.Contains("unheard of"));
    }

    [Test]
    public void LookingAtAStoredSceneChangesNothingInIt([Values("baked-resources", "chunk-planting")] string sample)
    {
        string folder = System.IO.Path.Combine(Engine.Repository, "unity-package/Samples~", sample);
        LivingWorld world = new SampleFiles(folder).Open(System.IO.Directory.GetFiles(folder, "*.unity").Single()).Values.OfType<LivingWorld>().Single();
        RequireJavaScript();
        Engine.ResourceFolders.Add(System.IO.Path.Combine(folder, "Resources"));
        Object[] stored = [world, .. WorldSettings.Of(world).Owners];
        string Saved() => JsonUtility.ToJson(world.ToWorldRecipe()) + stored.Sum(EditorUtility.GetDirtyCount);
        string before = Saved();
        User.Unfolds(world);
        User.InScene(OpenTool(world, "Paint"));
        Assert.That(Settled().Select(each => each.Mesh.name).Distinct(), Has.Member("Sphere").And.Member("Cube"));
        Assert.That(Saved(), Is.EqualTo(before));
    }

    // The model is a fresh scatter, which shares no memory of rays and no list of what is shown.
    [Test]
    public void AfterAnyEditsItShowsWhatABakeWouldGive([Values(1, 2, 3, 4)] int seed)
    {
        var random = new System.Random(seed);
        BoxCollider floor = Floor(), hill = Box(new Vector3(30, 2, 30), new Vector3(30, 4, 30)), pond = Box(new Vector3(70, 1, 70), new Vector3(30, 1, 30), WaterLayer);
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 600), Visible("rock", 60, 3)));
        SpawnerSettings Now() => spawner.asset.settings;
        GameObject[] prefabs = [WithMesh(Prefab("oak")), WithMesh(Prefab("pine"))];
        Action[] edits =
        [
            () => Now().layers[0].count = random.Next(300, 900),
            () => Now().seed++,
            () => Now().layers[0].scale = new FloatRange(1, 1 + random.Next(3)),
            () => Now().layers[0].yaw = new FloatRange(0, random.Next(90)),
            () => Now().layers[0].stretch = new FloatRange(1, 1 + random.Next(3)),
            () => Now().layers[0].sink = random.Next(3),
            () => Now().layers.Reverse(),
            () => Now().layers[1].blockingMask ^= 1 << WaterLayer,
            () => Now().layers[0].layerMask ^= 1 << WaterLayer,
            () => (Now().layers[0].variants[0].name, Now().layers[0].variants[0].prefab) = ("any", prefabs[random.Next(2)]),
            () => Now().ground.rayDepth = random.Next(2) == 0 ? 20_000 : 9999,
            () => hill.transform.position = new Vector3(random.Next(100), random.Next(5), random.Next(100)),
            () => pond.enabled = !pond.enabled,
            () => SpawnerBaker.Bake(spawner, _ => false, _ => true),
        ];
        for (int round = 0; round < 40; round++)
        {
            int edit = random.Next(edits.Length);
            try
            {
                edits[edit]();
            }
            catch (WildseedException) when (Now().ground.rayDepth < 10_000)
            {
                continue;
            }
            // Some edits come while the last is still being followed.
            User.Waits(600);
            if (random.Next(3) == 0 || (spawner.asset.IsBaked && Now().ground.rayDepth < 10_000))
                continue;
            IEnumerable<(Matrix4x4, string)> due = Scatter(Now()).Select(each =>
                (Matrix4x4.TRS(each.Position, each.Rotation, each.ScaleOf(Quaternion.identity)), Now().FindLayer(each.Layer).variants[0].prefab.name));
            Assert.That(Settled().Select(each => $"{(each.Matrix, each.Mesh.name)}").Order(), Is.EqualTo(due.Select(each => $"{each}").Order()), $"After edit {edit}");
        }
        Assert.That(floor.enabled, Is.True);
    }

    [Test]
    public void ARememberedRayToADeletedColliderFindsNoGround()
    {
        BoxCollider floor = Floor();
        var ground = new RememberedGround(floor.gameObject.scene);
        int Count()
        {
            using var job = new ScatterJob(Settings(new SpawnerLayer { count = 5, spacing = 20, tags = ["Untagged"] }), default, ground);
            return job.Finish().Count;
        }
        Assert.That(Count(), Is.EqualTo(5));
        Object.DestroyImmediate(floor.gameObject);
        Assert.That(Count(), Is.Zero);
    }

    [Test]
    public void ItMakesWayForATreeThatIsPaintedOnTheTerrain()
    {
        TerrainCollider ground = Terrain((x, z) => 0);
        ground.gameObject.AddComponent<Terrain>().terrainData = ground.terrainData;
        ResourceSpawner spawner = Spawner(Settings(Visible("fern", 200)));
        Vector3[] before = PlacesOf(Settled());
        PaintTree(ground);
        Assert.That(PlacesOf(Settled()), Is.EquivalentTo(PlacesOf(Scatter(spawner.asset.settings))).And.Not.EquivalentTo(before));
    }

    [Test]
    public void ATickKeepsToItsBudgetAndWorkThatLosesItsScriptStartsAgain()
    {
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 5000, 1)));
        spawner.asset.settings.ground.mode = GroundMode.FlatXZ;
        WorldPreview preview = Previews.Of(spawner);
        preview.Tick(new FrameClock(0.001f), 1);
        Assert.That((preview.IsWorking, preview.Scenery.Count), Is.EqualTo((true, 0)));
        ScriptRuntime.Shutdown();
        Assert.That(Settled(), Has.Count.EqualTo(5000));
    }

    [Test]
    public void OnlyAnInstancedLayerKeepsToItsDrawDistance()
    {
        Floor();
        SpawnerLayer grass = Visible("grass", 200);
        grass.drawDistance = 30;
        Spawner(Settings(grass));
        SceneCamera.transform.position = new Vector3(50, 0, 50);
        Assert.That(Settled(), Has.Count.EqualTo(200));
        grass.drawInstanced = true;
        Assert.That(PlacesOf(Settled()).Select(at => Vector3.Distance(at, SceneCamera.transform.position)), Is.Not.Empty.And.All.AtMost(30));
    }

    [Test]
    public void SpritesStopAtTheirLimit()
    {
        SpawnerLayer bushes = Layer("bush", PreviewModel.MostSprites + 9, 1);
        bushes.variants[0].prefab.AddComponent<SpriteRenderer>();
        Spawner(Settings(bushes)).asset.settings.ground.mode = GroundMode.FlatXY;
        Settled();
        Assert.That(Resources.FindObjectsOfTypeAll<SpriteRenderer>(), Has.Length.EqualTo(PreviewModel.MostSprites + 1));
    }

    [Test]
    public void ItFollowsItsPrefabsMeshesAndMaterials()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 5)));
        GameObject prefab = spawner.asset.settings.layers[0].variants[0].prefab;
        Settled();
        prefab.GetComponent<MeshFilter>().sharedMesh = new Mesh { name = "taller" };
        Assert.That(Settled().Select(each => each.Mesh.name), Is.EqualTo(Enumerable.Repeat("taller", 5)));
        Material bark = prefab.GetComponent<Renderer>().sharedMaterial;
        bark.color = Color.red;
        EditorUtility.SetDirty(bark);
        Assert.That(Settled(0).Select(each => each.Settings.material.color), Has.Exactly(5).EqualTo(Color.red));
    }

    [Test]
    public void ANewPrefabForOneVariantReachesEachOfItsThings()
    {
        Floor();
        SpawnerLayer trees = Visible("oak", 60);
        trees.variants.Add(new Variant { name = "other", prefab = WithMesh(Prefab("fir")) });
        Spawner(Settings(trees));
        int firs = Settled().Count(each => each.Mesh.name == "fir");
        trees.variants[1].prefab = WithMesh(Prefab("elm"));
        Assert.That(Settled().Where(each => each.Mesh.name != "oak").Select(each => each.Mesh.name), Is.Not.Empty.And.EqualTo(Enumerable.Repeat("elm", firs)));
    }

    [Test]
    public void EverySortOfPrefabShowsAsSomething()
    {
        SpawnerLayer[] layers = [Layer("skinned", 3), Layer("sprite", 4), Layer("empty", 5), Layer("missing", 6)];
        layers[0].variants[0].prefab.AddComponent<SkinnedMeshRenderer>().sharedMesh = new Mesh { name = "deer" };
        SpriteRenderer leaf = Empty("Leaf").AddComponent<SpriteRenderer>();
        leaf.transform.SetParent(layers[1].variants[0].prefab.transform, false);
        (leaf.transform.localPosition, leaf.color, layers[3].variants[0].prefab) = (Vector3.up, Color.red, null);
        ResourceSpawner spawner = Spawner(Settings(layers));
        spawner.asset.settings.ground.mode = GroundMode.FlatXY;
        Assert.That(Settled().GroupBy(each => each.Mesh.name).Select(mesh => (mesh.Key, mesh.Count())), Is.EquivalentTo(new[] { ("deer", 3), ("Cube", 11) }));
        SpriteRenderer[] copies = [.. Resources.FindObjectsOfTypeAll<SpriteRenderer>().Where(each => each != leaf)];
        Assert.That(copies.Select(each => each.transform.position), Is.EquivalentTo(Scatter(spawner.asset.settings).Where(each => each.Layer == "sprite").Select(each => each.Position + Vector3.up)));
        Assert.That(copies.Select(each => (each.color, each.gameObject.hideFlags)), Is.All.EqualTo((Color.red, HideFlags.HideAndDontSave)));
    }

    [Test]
    public void ItKeepsToItsStageAndHidesWithItsObject()
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Visible("tree", 5)));
        Camera game = MainCamera(default);
        Settled();
        User.EditsPrefab = Empty("Prefab");
        Assert.That((Render().Count, Render(game).Count), Is.EqualTo((0, 5)));
        User.EditsPrefab = null;
        SceneVisibilityManager.instance.Hide(spawner.gameObject, false);
        Assert.That((Render().Count, Render(game).Count), Is.EqualTo((0, 5)));
    }

    [Test]
    public void APlanterShowsAtAnyTimeWhatPlayHasThen()
    {
        Terrain((x, z) => z / 10);
        PlantedKind trees = Kind("tree");
        (trees.kind.rules.perChunk, trees.kind.rules.chunksPerWave, trees.kind.rules.capPerChunk) = (new IntRange(1, 2), 3, 12);
        WithMesh(trees.kind.rules.variants[0].prefab);
        ChunkPlanter planter = Planter(trees);
        UnityEditor.Editor editor = Open(planter);
        var shown = new SortedDictionary<float, Vector3[]>();
        foreach (float seconds in (float[])[300, 0, 45])
        {
            User.Enters(() => User.Looks(editor.OnInspectorGUI), "Preview at Second", seconds);
            shown[seconds] = PlacesOf(Settled(0));
        }
        User.Enters(() => User.Looks(editor.OnInspectorGUI), "slider", 0.5f);
        shown[5400] = PlacesOf(Settled(0));
        Assert.That(shown.Values.Select(places => places.Length), Is.Ordered.And.Unique.And.All.Positive);
        planter.followsGameTime = false;
        Engine.EnterPlayMode();
        foreach ((float seconds, Vector3[] places) in shown)
        {
            planter.Advance(seconds - planter.Seconds);
            Run(1);
            Assert.That(places, Is.EquivalentTo(PlacesOf(planter.Standing.Select(each => each.Placement))), $"At {seconds} s");
        }
    }

    [Test]
    public void AnEndlessPlanterShowsAroundTheViewsFocusAndGainsNoViewer()
    {
        PlantedKind trees = Kind("tree");
        trees.source = ChunkSource.Endless;
        WithMesh(trees.kind.rules.variants[0].prefab);
        ChunkPlanter planter = Planter(trees);
        (planter.ground.mode, planter.viewDistance) = (GroundMode.FlatXZ, 40);
        foreach (Vector3 focus in (Vector3[])[new(900, 0, 0), new(-500, 0, 300)])
        {
            SceneView.lastActiveSceneView.pivot = focus;
            Assert.That(PlacesOf(Settled()).Select(at => Vector3.Distance(at, focus)), Is.Not.Empty.And.All.LessThan(80));
        }
        Assert.That(planter.viewers, Is.Empty);
    }

    [Test]
    public void AHundredThousandTreesTakeAtMostAThousandCallsAndAStrokeCastsNoRayAgain()
    {
        if (RigAttribute.Host is null or "Jint")
            Assert.Ignore("Skipped: Jint takes too long to scatter this many.");
        Floor(2000);
        SpawnerLayer trees = Layer("tree", 100_000);
        trees.variants[0].prefab = new Placeholders(Own).For(LayerPreset.Forest);
        ResourceSpawner spawner = Spawner(Settings(trees));
        spawner.asset.settings.area = [Shape.Rectangle(-450, -450, 1000, 1000)];
        UnityEditor.Editor editor = OpenTool(spawner, "Paint");
        Graphics.Calls = [];
        Assert.That(Settled(), Has.Count.EqualTo(200_000));
        (int calls, Graphics.Calls) = (Graphics.Calls.Count, null);
        Assert.That(calls, Is.InRange(200_000 / InstanceCell.BatchLimit, 1000));

        long rays = RaycastCommand.CastCount;
        Stroke(editor, 20, 80, shift: true);
        Vector3[] after = PlacesOf(Settled(0));
        Assert.That((after.Length, after.Count(at => Math.Abs(at.z - 50) < 2 && at.x is > 20 and < 80)), Is.EqualTo((200_000, 0)));
        Assert.That(RaycastCommand.CastCount - rays, Is.LessThan(1000));
    }

    [Test]
    public void AnInstancedForestShowsWhilePlayIsPausedAndTheSceneCameraCountsWhileItRenders()
    {
        ResourceSpawner forest = Forest(300);
        Camera game = MainCamera(new Vector3(-2000, 2, 0));
        Run(1);
        Assert.That((Drawn().Count, Render().Count), Is.EqualTo((0, 0)), "All is culled from so far, and only a frame draws while frames pass.");
        SceneCamera.transform.position = forest.asset.Baked[0].Position;
        Render();
        int near = Drawn().Count;
        Assert.That(near, Is.Positive);
        EditorApplication.isPaused = true;
        Assert.That((Render().Count, Render(game).Count), Is.EqualTo((near, near)));
        EditorApplication.isPaused = false;
        for (int frame = 0; frame < 100; frame++)
            Engine.Frame();
        Assert.That(Drawn(), Is.Empty);
    }
}
