using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;

namespace Wildseed.Rig;

/// <summary>The script decides who flees and who sleeps. These show that C# sends it each position that matters, and few others.</summary>
public sealed class ShyAndSleepy : WanderRigTest
{
    Transform Person(List<Transform> people, Vector3 position)
    {
        people.Add(Empty("Person", position).transform);
        return people[^1];
    }

    /// <summary>It has made one walk, and now waits for good.</summary>
    static T Standing<T>(T agent) where T : Wanderer
    {
        agent.settings.wait = new FloatRange(1e5f, 1e5f);
        Run(200);
        Assert.That(agent.State, Is.Not.EqualTo(WanderState.Walking));
        return agent;
    }

    Wanderer2D Shy()
    {
        Wanderer2D agent = Empty("Hare").AddComponent<Wanderer2D>();
        agent.settings.fleeWithin = 5f;
        return Standing(agent);
    }

    [Test]
    public void AFarPlayerCostsNoCallAndOneWhoWalksUpIsNoticedInTime()
    {
        Transform player = Person(Wanderer.Players, new Vector3(300, 0, 0));
        Wanderer2D hare = Shy();
        long calls = ScriptRuntime.Session.CallCount;
        for (int frame = 0; frame < 100; frame++, Run(1))
            player.position += Vector3.up;
        Assert.That(ScriptRuntime.Session.CallCount, Is.EqualTo(calls));

        player.position = hare.transform.position + Vector3.right * 30;
        for (int frame = 0; frame < 400 && hare.Cause != WanderCause.Fleeing; frame++, Run(1))
            player.position -= Vector3.right * 0.1f;
        Assert.That(Vector3.Distance(player.position, hare.transform.position), Is.InRange(4, 5.5));
    }

    [Test]
    public void APlayerWhoIsSwitchedOnBesideAnAgentIsNoticed()
    {
        Wanderer2D hare = Shy();
        Transform player = Person(Wanderer.Players, hare.transform.position + Vector3.right);
        player.gameObject.SetActive(false);
        Run(7);
        Assert.That(hare.Cause, Is.Not.EqualTo(WanderCause.Fleeing));
        player.gameObject.SetActive(true);
        Run(7);
        Assert.That(hare.Cause, Is.EqualTo(WanderCause.Fleeing));
    }

    [Test]
    public void AnAgentStillFleesAfterTheScriptHasStartedAgain()
    {
        Transform player = Person(Wanderer.Players, new Vector3(300, 0, 0));
        Wanderer2D hare = Shy();
        ScriptRuntime.Shutdown();
        hare.transform.position = player.position + Vector3.right;
        Run(7);
        Assert.That(hare.Cause, Is.EqualTo(WanderCause.Fleeing));
    }

    [Test]
    public void OnAnUprightGraphAnAgentRunsAwayFromThePlayer()
    {
        ((dynamic)Graph("53")).Scan(Enumerable.Repeat("................", 16).ToArray(), 0, "grid XY");
        AstarWanderer agent = AstarAgent("53", new Vector3(8, 8, 0));
        (agent.settings.fleeWithin, agent.settings.leash) = (2.5f, 1f);
        Standing(agent);
        Transform player = Person(Wanderer.Players, agent.transform.position + Vector3.up * 2);
        Run(40);
        Assert.That((agent.LastReason, player.position.y - agent.transform.position.y > 3), Is.EqualTo((WanderCause.Arrived, true)));
    }

    [Test]
    public void ASleeperThatTheGameCarriesToAViewerWakes([Values(50, float.PositiveInfinity)] float sleepDistance)
    {
        Transform viewer = Person(Wanderer.Viewers, new Vector3(500, 0, 0));
        Wanderer2D pet = Empty("Pet").AddComponent<Wanderer2D>();
        pet.sleepDistance = sleepDistance;
        Run(3);
        Assert.That(pet.Cause == WanderCause.Asleep, Is.EqualTo(sleepDistance == 50));
        pet.transform.position = viewer.position;
        Run(31);
        Assert.That(pet.State, Is.Not.EqualTo(WanderState.Paused));
    }

    [Test]
    public void AGroupKeepsItsPrefabsSettingsAndGetsASpreadAndATameOneIsNotAfraid([Values] bool hasOwnSpread)
    {
        PlantedKind deer = Kind("deer", 2);
        (deer.source, deer.shapes) = (ChunkSource.Shapes, [Shape.Rectangle(0, 0, 40, 40)]);
        PlantRules rules = deer.kind.rules;
        (rules.capPerChunk, rules.group) = (1, new IntRange(2, 2));
        WanderSettings own = rules.variants[0].prefab.AddComponent<Wanderer2D>().settings;
        (own.speed, own.fleeWithin, own.together) = (0.3f, 200f, new Optional<float>(9, hasOwnSpread));
        ChunkPlanter planter = Planter(deer);
        planter.ground.mode = GroundMode.FlatXY;
        Run(5);
        WorldEvent[] herd = [.. planter.Standing];
        Wanderer[] agents = [.. herd.Select(each => each.Instance.GetComponent<Wanderer>())];
        Assert.That(
            agents.Select(each => (each.settings.speed, each.settings.together.enabled, each.settings.together.value)),
            Has.Exactly(2).EqualTo((0.3f, true, hasOwnSpread ? 9f : 5f)));

        planter.Tame(herd[1].Placement.Id);
        Assert.That(() => planter.Tame(herd[1].Placement.Id), Throws.TypeOf<WildseedException>().With.Message.Contains("No animal with that id has a body"));
        Person(planter.players, new Vector3(-20, 0, 0));
        Run(7);
        Assert.That(agents.Select(each => each.Cause == WanderCause.Fleeing), Is.EqualTo((bool[])[true, false]));
    }
}
