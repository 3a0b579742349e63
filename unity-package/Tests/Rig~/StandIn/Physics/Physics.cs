using System;
using System.Collections.Generic;
using System.Linq;
using Unity.Collections;
using Unity.Jobs;
using UnityEngine.SceneManagement;
using Wildseed.StandIn;

namespace UnityEngine;

public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

public record struct RaycastHit(Collider collider, Vector3 point, Vector3 normal, float distance);

public record struct QueryParameters(int layerMask, bool hitMultipleFaces, QueryTriggerInteraction hitTriggers, bool hitBackfaces);

public static class Physics
{
    public const int DefaultRaycastLayers = ~4;

    internal static readonly HashSet<Collider> Changed = [], Moved = [];

    /// <summary>What answers queries. Benchmarks put an in-process world here.</summary>
    public static IPhysicsWorld World { get; set; } = new PhysXWorld();

    public static PhysicsScene defaultPhysicsScene => default;

    public static void SyncTransforms()
    {
        foreach (Collider collider in Moved)
        {
            if (collider == null)
                continue;
            collider.Sync();
            Changed.Add(collider);
        }
        Moved.Clear();
    }

    public static bool Raycast(
        Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance = float.PositiveInfinity,
        int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = default)
    {
        if (IsDown(direction))
            return World.CastFirst(origin, Math.Min(maxDistance, 1e6f), layerMask, HitsTriggers(queryTriggerInteraction), out hitInfo);
        hitInfo = CastAll(origin, direction, maxDistance, layerMask, queryTriggerInteraction).FirstOrDefault();
        return hitInfo.collider is not null;
    }

    public static PhysicsScene GetPhysicsScene(this Scene scene) =>
        scene.IsValid() ? default : throw new ArgumentException("Cannot get physics scene; Unity scene is invalid.");

    // Triggers are hit unless a query says otherwise, as in a new project.
    internal static bool HitsTriggers(QueryTriggerInteraction triggers) => triggers != QueryTriggerInteraction.Ignore;

    internal static RaycastHit[] CastAll(Vector3 origin, Vector3 direction, float distance, int layerMask, QueryTriggerInteraction triggers) => IsDown(direction)
        ? World.CastAll(origin, distance, layerMask, HitsTriggers(triggers))
        : World.CastAimed([new RaycastCommand(default, origin, direction, default, Math.Min(distance, 1e6f))], layerMask, HitsTriggers(triggers))[0];

    static bool IsDown(Vector3 direction) => direction.y < 0 && direction.x == 0 && direction.z == 0;
}

public readonly record struct PhysicsScene
{
    public bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance, int layerMask, QueryTriggerInteraction triggers) =>
        Physics.Raycast(origin, direction, out hitInfo, maxDistance, layerMask, triggers);

    /// <summary>Unity promises no order, so the farthest come first.</summary>
    public int Raycast(Vector3 origin, Vector3 direction, RaycastHit[] raycastHits, float maxDistance, int layerMask, QueryTriggerInteraction triggers) =>
        Fill(raycastHits, Enumerable.Reverse(Physics.CastAll(origin, direction, maxDistance, layerMask, triggers)));

    /// <summary>It leaves out the colliders that the ball starts on, which is the less convenient of the two ways that Unity's casts have.</summary>
    public int SphereCast(Vector3 origin, float radius, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask, QueryTriggerInteraction triggers) =>
        Fill(results, Physics.World.Sweep(origin, direction, maxDistance, radius, layerMask, Physics.HitsTriggers(triggers)).Where(hit => hit.distance > 0).OrderBy(hit => -hit.distance));

    public int OverlapSphere(Vector3 position, float radius, Collider[] results, int layerMask, QueryTriggerInteraction triggers) =>
        Fill(results, Physics.World.Sweep(position, Vector3.down, 0, radius, layerMask, Physics.HitsTriggers(triggers)).Select(hit => hit.collider).Distinct());

    public int OverlapBox(Vector3 center, Vector3 halfExtents, Collider[] results, Quaternion orientation, int layerMask, QueryTriggerInteraction triggers) =>
        orientation == Quaternion.identity
            ? Physics.World.Overlap(new Bounds(center, halfExtents * 2), layerMask, Physics.HitsTriggers(triggers), results)
            : throw new NotSupportedException("The stand-in overlaps only upright boxes.");

    internal static int Fill<T>(T[] buffer, IEnumerable<T> found)
    {
        T[] taken = [.. found.Take(buffer.Length)];
        taken.CopyTo(buffer, 0);
        return taken.Length;
    }
}

public record struct RaycastCommand(PhysicsScene physicsScene, Vector3 from, Vector3 direction, QueryParameters queryParameters, float distance)
{
    public static int BatchCount { get; private set; }
    public static long CastCount { get; private set; }

    /// <summary>The results are there only after Complete.</summary>
    public static JobHandle ScheduleBatch(NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results, int minCommandsPerJob, int maxHits)
    {
        if (maxHits != 1 || minCommandsPerJob < 1 || results.Length < commands.Length)
            throw new ArgumentException("The stand-in takes one hit a command, and room for each.");
        (BatchCount, CastCount) = (BatchCount + 1, CastCount + commands.Length);
        return new JobHandle(() => Physics.World.CastEach(commands, results));
    }
}
