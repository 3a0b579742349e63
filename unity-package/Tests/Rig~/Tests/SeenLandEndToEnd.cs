using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace Wildseed.Rig;

/// <summary>What a player has seen, through updates, roofs and late ground, from C#, the Inspector and a script.</summary>
public sealed class SeenLandEndToEnd : ScriptTest
{
    static readonly Shape Map = Shape.Rectangle(-100, -100, 300, 300);

    [Test]
    public void AnUpdateKeepsWhatWasSeenUntilItIsRegenerated()
    {
        Floor();
        ChunkPlanter first = Grown(Planter(Kind("tree")));
        string felled = first.Standing.First().Placement.Id;
        first.Harvest(felled);
        (string[] seen, string save) = (Spots(first), first.SavePacked());
        Object.DestroyImmediate(first.gameObject);

        PlantedKind oak = Kind("oak", 5);
        oak.kind.rules.formerly.Add("tree");
        ChunkPlanter second = Grown(Planter(oak));
        Assert.That(second.Load(save), Is.Empty);
        Assert.That(Spots(second), Is.EqualTo(seen).And.Not.Empty);
        Assert.That(second.Standing.Select(each => each.Placement.Layer), Is.All.EqualTo("oak"));
        Assert.That(second.Inspect(felled).state, Is.EqualTo("harvested"));
        LayerLand land = second.SeenLand().Single();
        Assert.That((land.name, land.seenThings, land.olderChunks > 0), Is.EqualTo(("oak", seen.Length + 1, true)));
        Assert.That(second.Harvest(second.Standing.First().Placement.Id), Is.True);

        var causes = new HashSet<WorldCause>();
        second.Removed += gone => causes.Add(gone.Cause);
        second.Regenerate(Map, "oak");
        Assert.That(Spots(second).Intersect(seen), Is.Empty);
        Assert.That(Spots(second), Is.Not.Empty);
        Assert.That(causes, Is.EqualTo((WorldCause[])[WorldCause.Regenerated]));
        Assert.That(second.Inspect(felled).state, Is.EqualTo("harvested"));
    }

    [Test]
    public void DecorationFollowsTodaysRules()
    {
        Floor();
        PlantedKind grass = Kind("grass");
        grass.kind.rules.isDecoration = true;
        ChunkPlanter planter = Grown(Planter(grass));
        Assert.That((planter.Standing.Any(), planter.SeenLand().Single().seenThings), Is.EqualTo((true, 0)));
    }

    [Test]
    public void ARoofLiftsNothingAfterALoad()
    {
        Floor();
        ChunkPlanter planter = Grown(Planter(Kind("tree")));
        string[] seen = Spots(planter);
        Box(new Vector3(50, 6, 50), new Vector3(120, 0.2f, 120));
        planter.Load(planter.Save());
        Assert.That(Spots(planter), Is.EqualTo(seen).And.Not.Empty);
    }

    [Test]
    public void GroundThatComesLateIsPlantedWithNoCall()
    {
        ChunkPlanter planter = Planter(Kind("tree"));
        LogAssert.Expect(LogType.Warning, new Regex("no valid slot"));
        Run(5);
        Assert.That(planter.Standing, Is.Empty);
        Floor();
        Run(20);
        Assert.That(planter.Standing, Is.Not.Empty);
    }

    [Test]
    public void TheInspectorTellsAndDrawsWhatAnUpdateDoes()
    {
        Floor();
        ChunkPlanter played = Grown(Planter(Kind("tree"), Kind("herb")));
        int CountOf(string layer) => played.Standing.Count(each => each.Placement.Layer == layer);
        (int trees, int herbs) = (CountOf("tree"), CountOf("herb"));
        User.ChoosesFile = Write("save.txt", "\uFEFF" + played.SavePacked() + "\r\n");
        Engine.ExitPlayMode();

        Floor();
        ChunkPlanter planter = Planter(Kind("ore", 2), Kind("tree", 6));
        UpdatePreview preview = planter.PreviewUpdate(File.ReadAllText(User.ChoosesFile));
        Assert.That(preview.layers.Select(layer => (layer.name, layer.stays, layer.goes, layer.comes > 0)),
            Is.EqualTo(((string, int, int, bool)[])[("ore", 0, 0, true), ("tree", trees, 0, false), ("herb", 0, herbs, false)]));
        Assert.That((preview.staying.Length, preview.going.Length, preview.coming.Length), Is.EqualTo((trees, herbs, preview.layers[0].comes)));
        UnityEditor.Editor editor = Own(UnityEditor.Editor.CreateEditor(planter));
        User.Inspects(editor.target, "Import and export");
        User.Looks(editor.OnInspectorGUI, "Preview Update of a Save");
        Assert.That(User.Looks(editor.OnInspectorGUI), Has.Member($"tree: {trees} stay, 0 go, 0 come"));
        User.InScene(editor);
        Assert.That(Engine.Drawn.Count(line => line.Colour == Color.red), Is.EqualTo(herbs));
    }

    [Test]
    public void AScriptsWorldGoesOnThroughAReloadWithAChangedRecipe()
    {
        Install("tests/unity/scripts/updated.ts");
        Floor();
        ScriptEntry entry = Entry("game", (Object[])[Prefab("tree"), Prefab("ore")]);
        Run(10);
        string felled = Ask(entry, "fell");
        string[] seen = Spots(All<LivingWorld>().Single());
        entry.name = "second";
        ScriptRuntime.Shutdown();
        Run(30);
        LivingWorld forest = All<LivingWorld>().Single(world => world.Standing.Any(each => each.Placement.Layer == "oak"));
        Assert.That(Spots(forest), Is.EqualTo(seen).And.Length.EqualTo(11));
        Assert.That(Ask(entry, felled), Is.EqualTo("harvested"));
        Assert.That(Ask(entry, "regenerate"), Is.EqualTo("11 stay in 1 older"));
        Assert.That(Spots(forest).Intersect(seen), Is.Empty);
    }

    static string[] Spots(LivingWorld world) => [.. world.Standing.Select(each => $"{each.Placement.Id} {each.Placement.Position}").Order()];

    static ChunkPlanter Grown(ChunkPlanter planter)
    {
        planter.followsGameTime = false;
        Run(2);
        planter.Advance(1000);
        return planter;
    }
}
