using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace Wildseed.Rig;

/// <summary>A recompile carries over private fields too, in part, and turns a null one into a blank.</summary>
public sealed class Recompiling : SceneViewTest
{
    /// <summary>The fields that are meant to outlast a recompile, so that play goes on after one.</summary>
    static readonly Dictionary<string, string> Carried = new()
    {
        ["LivingWorld"] = "suspended containers Seconds IsReady",
        ["ChunkPlanter"] = "scriptRecipe bakedParent",
        ["SpawnerAsset"] = "scriptRecipe",
        ["PlacedItem"] = "World Stage Health Data IsKept",
        ["OriginAnchor"] = "unshifted",
        ["OriginKeeper"] = "x y z",
        ["DungeonGenerator"] = "scriptRecipe Progress",
        ["ScriptEntry"] = "creations keptState",
        ["Wanderer"] = "scriptRecipe State Cause Target LastSeen IsPaused LastHeading WalkSpeed",
        ["NavMeshWanderer"] = "waitsForMesh",
        ["ScriptedSample"] = "entry status",
    };

    // A field that is read-only, or of a type that Unity cannot save, is never carried.
    [Test]
    public void EachPrivateFieldIsNonSerializedOrListed()
    {
        IEnumerable<string> loose = typeof(Shape).Assembly.GetTypes().Where(type => typeof(Object).IsAssignableFrom(type)).SelectMany(Recompile.FieldsOf)
            .Where(field => !field.IsPublic && Serialized.CanCarry(field) && !field.IsDefined(typeof(SerializeField)))
            .Select(field => $"{field.DeclaringType.Name}.{field.Name.Split('>')[0].TrimStart('<')}").Distinct();
        Assert.That(loose, Is.EquivalentTo(Carried.SelectMany(type => type.Value.Split(' ').Select(name => $"{type.Key}.{name}"))));
    }

    [Test]
    public void AnInspectorShowsTheSameAfterOne([Values] Feature feature)
    {
        Floor();
        Component component = Make(feature);
        User.Unfolds(component);
        ShowsTheSame(Open(component), component);
    }

    [Test]
    public void AnAssetsInspectorShowsTheSameAfterOne([Values(typeof(LevelGraphAsset), typeof(SpawnerAsset), typeof(PlantKind))] Type type) =>
        ShowsTheSame(Open(Own(ScriptableObject.CreateInstance(type))));

    [Test]
    public void AToolStillWorksAfterOne([Values("Shapes", "Paint", "Points", "Explain")] string name)
    {
        Floor();
        ResourceSpawner spawner = Spawner(Settings(Visible("ore", 20)));
        SpawnerBaker.Bake(spawner);
        UnityEditor.Editor editor = OpenTool(spawner, name);
        string Shown()
        {
            Settled();
            User.InScene(editor);
            return $"{Engine.Drawn.Count} {string.Join("\n", User.Looks(editor.OnInspectorGUI))}";
        }
        string before = Shown();
        Recompile.Reload(spawner, editor, SceneTool.Active);
        Assert.That(Shown(), Is.EqualTo(before));
    }

    [Test]
    public void AWorldGoesOnFromWhereItWasAfterOneInPlay([Values(Feature.Planter, Feature.Spawner)] Feature feature)
    {
        Floor();
        var world = (LivingWorld)Make(feature);
        Run(1);
        RunUntil(() => world.IsReady);
        world.Harvest(world.Standing.First().Placement.Id);
        string[] Ids() => [.. world.Standing.Select(each => each.Placement.Id).Order()];
        (string[] before, double seconds) = (Ids(), world.Seconds);
        Recompile.Reload([world, .. Resources.FindObjectsOfTypeAll<PlacedItem>()]);
        Run(1);
        RunUntil(() => Ids().Length >= before.Length);
        Assert.That(Ids(), Is.EqualTo(before));
        Assert.That(world.Seconds, Is.AtLeast(seconds));
        Engine.Frame();
        Assert.That(All<PlacedItem>(), Has.Length.EqualTo(before.Length));
    }

    [Test]
    public void AWandererWalksOnAfterOneInPlay([Values(Feature.NavMeshWanderer, Feature.Wanderer2D, Feature.AirWanderer)] Feature feature)
    {
        Floor();
        Component creature = Make(feature);
        Run(3);
        Recompile.Reload([creature, .. Resources.FindObjectsOfTypeAll<NavMeshPatch>()]);
        Vector3 start = creature.transform.position;
        RunUntil(() => Vector3.Distance(creature.transform.position, start) > 1);
    }

    static void ShowsTheSame(UnityEditor.Editor editor, params Object[] others)
    {
        List<string> before = User.Looks(editor.OnInspectorGUI);
        Recompile.Reload([editor, .. others]);
        Assert.That(User.Looks(editor.OnInspectorGUI), Is.EqualTo(before).And.Not.Empty);
    }
}
