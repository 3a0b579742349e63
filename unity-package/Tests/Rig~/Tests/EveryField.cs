using System.Collections;
using System.IO;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>The recipes in tests/support/every-field give each field a value that is not its default.</summary>
public sealed class EveryField : RigTest
{
    static string PathOf(string name) => Path.Combine(Engine.Repository, $"tests/support/every-field/{name}.json");

    static string Recipe(string name) => File.ReadAllText(PathOf(name));

    static string Stored(string name) => File.ReadAllText(Path.Combine(Engine.Repository, $"tests/formats/1/inspector/{name}.json"));

    [Test]
    public void AScatterRecipeComesBackFromItsAsset([Values("scatter", "scatter-surfaces")] string name) =>
        AssertHolds(SpawnerSettings.FromRecipe(Recipe(name)).ToRecipe(), Recipe(name));

    [Test]
    public void ARoomsRecipeComesBackFromItsSettings([Values("rooms", "rooms-apart", "rooms-graph")] string name) =>
        AssertHolds(DungeonSettings.FromRecipe(Recipe(name)).ToRecipe(), Recipe(name));

    [Test]
    public void AWorldRecipeComesBackFromItsPlanterAndKinds()
    {
        ChunkPlanter planter = Planter();
        PlanterFiles.ImportRecipe(planter, PathOf("plant"));
        AssertHolds(planter.ToRecipe(), Recipe("plant"));
    }

    // A wanderer exports nothing. tests/unity/settings.test.ts takes its settings the rest of the way.
    [Test]
    public void AHerdRecipeReachesAWanderersSettings()
    {
        AgentRequest agent = WanderOperations.ImportRecipe(ScriptRuntime.Session, true, Recipe("wander"));
        AssertHolds(JsonUtility.ToJson(agent), Stored("wander"));
    }

    // Unity is said to give a field that an asset lacks its initial value, but nothing shows that for a list's elements.
    [Test]
    public void AFieldThatStoredSettingsLackStartsAsZero()
    {
        AssertOpensWithZeros<SpawnerSettings>("scatter");
        AssertOpensWithZeros<WorldRecipe>("plant");
        AssertOpensWithZeros<DungeonSettings>("rooms");
        AssertOpensWithZeros<AgentRequest>("wander");
    }

    [Test]
    public void ABakeWithAnOlderStampOpensWholeAndIsOutOfDateUntilItIsBakedAgain()
    {
        Floor();
        ResourceSpawner spawner = Spawner(new SpawnerSettings());
        JsonUtility.FromJsonOverwrite(Stored("spawner-asset"), spawner.asset);
        Placement[] stored = [.. spawner.asset.Baked];
        Assert.That((stored.Length > 0, BakeStatus.Of(spawner)), Is.EqualTo((true, BakeState.SettingsChanged)));
        Assert.That(SpawnerBaker.Bake(spawner, _ => false), Is.True);
        Assert.That(spawner.asset.Baked.Select(each => (each.Id, each.Position)), Is.EqualTo(stored.Select(each => (each.Id, each.Position))));
        Assert.That(BakeStatus.Of(spawner), Is.EqualTo(BakeState.Current));
        spawner.asset.settings.layers[0].clumps.value.softness = 0.25f;
        Assert.That(BakeStatus.Of(spawner), Is.EqualTo(BakeState.SettingsChanged));
    }

    static void AssertHolds(string actual, string expected)
    {
        JObject whole = JObject.Parse(actual);
        foreach (JToken part in JObject.Parse(expected).Descendants())
        {
            if (part is JArray list)
                Assert.That(whole.SelectToken(part.Path)?.Count(), Is.EqualTo(list.Count), part.Path);
            else if (part is JValue value)
                Assert.That((whole.SelectToken(part.Path) as JValue)?.Value, Is.EqualTo(value.Value), part.Path);
        }
    }

    static void AssertOpensWithZeros<T>(string name) => AssertNewFieldsAreZero(JsonUtility.FromJson<T>(Stored(name)), JToken.Parse(Stored(name)));

    static void AssertNewFieldsAreZero(object opened, JToken stored)
    {
        if (stored is JArray items)
        {
            for (int index = 0; index < items.Count; index++)
                AssertNewFieldsAreZero(((IList)opened)[index], items[index]);
        }
        if (stored is not JObject || opened is null or Object)
            return;
        foreach (FieldInfo field in Serialized.FieldsOf(opened.GetType()))
        {
            if (stored[field.Name] is { } part)
                AssertNewFieldsAreZero(field.GetValue(opened), part);
            else
                Assert.That(IsZero(field.GetValue(opened)), $"{field.Name} must start as zero. Declare it with @tick.");
        }
    }

    static bool IsZero(object value) => value switch
    {
        null or "" or ICollection { Count: 0 } => true,
        _ when value.GetType().GetField("enabled") is { } tick => !(bool)tick.GetValue(value),
        _ => value.GetType().IsValueType && value.Equals(System.Activator.CreateInstance(value.GetType())),
    };
}
