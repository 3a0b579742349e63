using System;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>For a rule that every component with run state must keep.</summary>
public abstract class FeatureTest : ScriptTest
{
    public enum Feature { Planter, Spawner, Dungeon, NavMeshWanderer, AstarWanderer, Wanderer2D, AirWanderer }

    protected static void RunUntil(Func<bool> isDone)
    {
        for (int frame = 0; frame < 2000 && !isDone(); frame++)
            Engine.Frame();
        Assert.That(isDone(), Is.True);
    }

    /// <summary>A small one, with all that it needs but the floor. A world has the layer "ore".</summary>
    protected Component Make(Feature feature)
    {
        Component owner = feature switch
        {
            Feature.Planter => Planter(Kind("ore")),
            Feature.Spawner => ScatteringSpawner(),
            Feature.Dungeon => Generator(),
            Feature.NavMeshWanderer => NavMeshCreature(),
            Feature.AstarWanderer => AstarCreature(),
            Feature.AirWanderer => Empty("Creature", new Vector3(50, 3, 50)).AddComponent<AirWanderer>(),
            _ => Empty("Creature").AddComponent<Wanderer2D>(),
        };
        if (owner is Wanderer creature)
            (creature.settings.range, creature.settings.wait) = (4, new FloatRange(0, 0.2f));
        return owner;
    }

    ResourceSpawner ScatteringSpawner()
    {
        ResourceSpawner spawner = Spawner(Settings(Layer("ore", 20)));
        spawner.source = PlacementSource.ScatterOnStart;
        return spawner;
    }

    DungeonGenerator Generator()
    {
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        (generator.settings.count, generator.settings.seed, generator.stepsPerSecond) = (3, new Optional<int>(7, true), 100);
        (generator.output.startMarker, generator.output.bodyPreview) = (Empty("Start"), Empty("Body"));
        return generator;
    }

    NavMeshWanderer NavMeshCreature()
    {
        GameObject patch = Empty("NavMesh", new Vector3(50, 0, 50));
        patch.SetActive(false);
        patch.AddComponent<NavMeshPatch>().size = Vector3.one * 130;
        patch.SetActive(true);
        return Empty("Creature", new Vector3(50, 0, 50)).AddComponent<NavMeshWanderer>();
    }

    // It follows a target, so that the wanderer has to make a waypoint.
    AstarWanderer AstarCreature()
    {
        static Type Astar(string name) => System.Reflection.Assembly.Load("Astar53").GetType(name, true);
        ((dynamic)Empty("A*").AddComponent(Astar("AstarPath"))).Scan(Enumerable.Repeat("................", 16).ToArray());
        GameObject creature = Empty("Creature", new Vector3(8, 0, 8));
        creature.AddComponent(Astar("Pathfinding.AIPath"));
        ((dynamic)creature.AddComponent(Astar("Pathfinding.AIDestinationSetter"))).target = Empty("Player", new Vector3(8, 0, 8)).transform;
        return creature.AddComponent<AstarWanderer>();
    }
}
