using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.SceneManagement;
using Wildseed.StandIn;

namespace UnityEngine;

public record struct RaycastHit2D(Collider2D collider, float distance, Vector2 normal = default);

/// <summary>As in Unity, a new one leaves out triggers.</summary>
public struct ContactFilter2D
{
    public bool useTriggers, useLayerMask;
    public LayerMask layerMask;

    internal readonly bool Passes(Collider2D collider) =>
        (useTriggers || !collider.isTrigger) && (!useLayerMask || (layerMask >> collider.Owner.layer & 1) != 0);
}

public static class Physics2D
{
    internal static readonly List<Collider2D> Moved = [];
    internal static readonly List<Rigidbody2D> Moving = [];
    static readonly HashSet<(int, int)> Ignored = [];

    static Physics2D() => Engine.FixedStepped += seconds => defaultPhysicsScene.Simulate(seconds);

    /// <summary>What answers for the default scene. Benchmarks put an in-process world here.</summary>
    public static IPhysicsWorld2D World { get; set; } = new Box2DWorld();

    public static PhysicsScene2D defaultPhysicsScene => new(World);

    public static bool queriesStartInColliders { get; set; } = true;

    public static bool GetIgnoreLayerCollision(int a, int b) => Ignored.Contains((a, b));

    public static void IgnoreLayerCollision(int a, int b, bool ignore) => _ = ignore ? Ignored.Add((a, b)) : Ignored.Remove((a, b));

    public static void SyncTransforms()
    {
        foreach (Collider2D collider in Moved)
        {
            collider.HasMoved = false;
            if (collider.World == null || collider.Synced == (Vector2)collider.transform.position)
                continue;
            collider.Synced = collider.transform.position;
            collider.World.Move(collider);
        }
        Moved.Clear();
    }
}

public readonly record struct PhysicsScene2D
{
    readonly IPhysicsWorld2D world;

    internal PhysicsScene2D(IPhysicsWorld2D world) => this.world = world;

    public bool IsValid() => world != null;

    public bool Simulate(float seconds)
    {
        foreach (Rigidbody2D body in Physics2D.Moving)
        {
            if (body != null)
                body.transform.position = (Vector3)body.Target.Value with { z = body.transform.position.z };
            body.Target = null;
        }
        Physics2D.Moving.Clear();
        Physics2D.SyncTransforms();
        world.Step(seconds);
        return true;
    }

    public int OverlapCircle(Vector2 point, float radius, ContactFilter2D contactFilter, List<Collider2D> results)
    {
        results.Clear();
        foreach (RaycastHit2D hit in world.Sweep(point, point, radius))
        {
            if (contactFilter.Passes(hit.collider))
                results.Add(hit.collider);
        }
        return results.Count;
    }

    public int OverlapBox(Vector2 point, Vector2 size, float angle, ContactFilter2D contactFilter, List<Collider2D> results)
    {
        results.Clear();
        results.AddRange(angle == 0 ? world.Overlap(point, size / 2).Where(contactFilter.Passes) : throw new NotSupportedException("The stand-in overlaps only upright boxes."));
        return results.Count;
    }

    /// <summary>
    /// One hit for each collider, the farthest first. A collider that it starts in is hit at distance 0, or with
    /// queriesStartInColliders off is left out whole, though it has other shapes in the way.
    /// </summary>
    public int Raycast(Vector2 origin, Vector2 direction, float distance, ContactFilter2D contactFilter, List<RaycastHit2D> results)
    {
        Collider2D[] around = [.. world.Sweep(origin, origin, 0).Select(hit => hit.collider).Where(collider => collider is not CompositeCollider2D)];
        IEnumerable<RaycastHit2D> inside = around.Where(_ => Physics2D.queriesStartInColliders).Select(collider => new RaycastHit2D(collider, 0, -direction));
        IEnumerable<RaycastHit2D> crossed = world.CastRay(origin, origin + direction.normalized * distance).Where(hit => !around.Contains(hit.collider));
        results.Clear();
        results.AddRange(inside.Concat(crossed.GroupBy(hit => hit.collider, (_, hits) => hits.First())).Where(hit => contactFilter.Passes(hit.collider)).Reverse());
        return results.Count;
    }

    /// <summary>Nearest first. A collider that the disc starts in is hit at distance 0.</summary>
    public int CircleCast(Vector2 origin, float radius, Vector2 direction, float distance, ContactFilter2D contactFilter, List<RaycastHit2D> results)
    {
        results.Clear();
        foreach (RaycastHit2D hit in world.Sweep(origin, origin + direction.normalized * distance, radius))
        {
            if (contactFilter.Passes(hit.collider))
                results.Add(hit);
        }
        return results.Count;
    }
}

public static class PhysicsSceneExtensions2D
{
    public static PhysicsScene2D GetPhysicsScene2D(this Scene scene) => new(scene.Data.World2D ?? Physics2D.World);
}
