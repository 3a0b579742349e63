using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class DungeonEndToEnd : RigTest
{
    [TearDown]
    public void RestorePreviews() => EditorSceneManager.PreviewsHaveOwnWorld2D = true;

    [TestCase(Separation.Physics)]
    [TestCase(Separation.Solver)]
    public void TheGenerateButtonMatchesTheCommandLine(Separation separation)
    {
        DungeonGenerator generator = Empty("Generator").AddComponent<DungeonGenerator>();
        User.ChoosesFile = Write("r.json", $$"""{"seed": 4000000000, "locks": 2, "start": "ellipse", "separation": "{{separation}}"}""");
        User.Inspects(generator, "Import and export");
        User.Inspects(generator, "Import Recipe");
        Press(generator, "Generate");
        User.Inspects(generator, "Export Recipe");
        Command("rooms", User.ChoosesFile, "--out", Scratch);
        Assert.That(generator.Dungeon.tiles, Is.EqualTo(JObject.Parse(File.ReadAllText(Path.Combine(Scratch, "dungeon.json")))["tiles"].Values<string>()));
        Assert.That(SceneManager.sceneCount, Is.EqualTo(1));
    }

    [Test]
    public void WithNoPrivateWorldTheSolverFinishesAndTheReportSaysSo()
    {
        EditorSceneManager.PreviewsHaveOwnWorld2D = false;
        DungeonGenerator generator = Empty("Generator").AddComponent<DungeonGenerator>();
        Press(generator, "New Seed");
        Assert.That(generator.Dungeon.report.warnings.Single(), Does.Contain("no private"));
        Assert.That((generator.Dungeon.seed, SceneManager.sceneCount), Is.EqualTo((generator.settings.seed.value, 1)));
    }

    [Test]
    public void ARecompileOrADeletionMidwayLeavesNothing()
    {
        foreach (bool isDeleted in (bool[])[false, true])
        {
            DungeonGenerator generator = Empty("Generator").AddComponent<DungeonGenerator>();
            (generator.stepsPerSecond, generator.frameBudget) = (1, 0);
            User.Inspects(generator, "Generate");
            Engine.Frame();
            Assert.That(SceneManager.sceneCount, Is.EqualTo(2));
            if (isDeleted)
                UnityEngine.Object.DestroyImmediate(generator.gameObject);
            else
                Engine.BeginDomainReload();
            Engine.Frame();
            Assert.That(SceneManager.sceneCount, Is.EqualTo(1));
        }
    }

    static void Press(DungeonGenerator generator, string button)
    {
        User.Inspects(generator, button);
        for (int frame = 0; generator.IsGenerating && frame < 100_000; frame++)
            Engine.Frame();
    }
}
