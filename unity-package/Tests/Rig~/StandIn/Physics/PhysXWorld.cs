using System;
using System.Collections.Generic;
using System.Linq;
using Unity.Collections;
using UnityEngine;

namespace Wildseed.StandIn;

/// <summary>Answers rays, overlaps and sweeps. Only the world on PhysX casts other than straight down.</summary>
public interface IPhysicsWorld
{
    bool CastFirst(Vector3 origin, float distance, int layerMask, bool hitTriggers, out RaycastHit hit);

    /// <summary>Nearest first.</summary>
    RaycastHit[] CastAll(Vector3 origin, float distance, int layerMask, bool hitTriggers);

    void CastEach(NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results);

    int Overlap(Bounds box, int layerMask, bool hitTriggers, Collider[] results);

    /// <summary>Each ray's hits, nearest first.</summary>
    RaycastHit[][] CastAimed(RaycastCommand[] rays, int layerMask, bool hitTriggers) => throw new NotSupportedException("This world casts only straight down.");

    /// <summary>With no distance, it only overlaps. A collider that the ball starts on is hit at distance 0.</summary>
    RaycastHit[] Sweep(Vector3 origin, Vector3 direction, float distance, float radius, int layerMask, bool hitTriggers) =>
        throw new NotSupportedException("This world casts no balls.");
}

/// <summary>Mirrors the scene's colliders into the headless host's PhysX.</summary>
public sealed class PhysXWorld : IPhysicsWorld
{
    readonly Dictionary<int, Collider> colliders = [];

    /// <summary>A terrain's painted trees are further shapes of its collider.</summary>
    readonly Dictionary<Collider, int[]> trunks = [];

    public bool CastFirst(Vector3 origin, float distance, int layerMask, bool hitTriggers, out RaycastHit hit)
    {
        hit = CastAll(origin, distance, layerMask, hitTriggers).FirstOrDefault();
        return hit.collider is not null;
    }

    public RaycastHit[] CastAll(Vector3 origin, float distance, int layerMask, bool hitTriggers) =>
        CastAimed([new RaycastCommand(default, origin, Vector3.down, default, distance)], layerMask, hitTriggers)[0];

    public void CastEach(NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results)
    {
        foreach (IGrouping<QueryParameters, int> group in Enumerable.Range(0, commands.Length).GroupBy(index => commands[index].queryParameters))
        {
            RaycastHit[][] found = CastAimed([.. group.Select(index => commands[index])], group.Key.layerMask, Physics.HitsTriggers(group.Key.hitTriggers));
            foreach ((int index, RaycastHit[] hits) in group.Zip(found, (a, b) => (a, b)))
                results[index] = hits.FirstOrDefault();
        }
    }

    public int Overlap(Bounds box, int layerMask, bool hitTriggers, Collider[] results)
    {
        SendChanges();
        int[] surfaces = NodeProcess.Call<int[]>("overlapBox", layerMask, hitTriggers, Numbers(box.center), Numbers(box.size));
        return PhysicsScene.Fill(results, surfaces.Select(surface => colliders[surface]).Distinct());
    }

    internal static double[] Numbers(Vector3 vector) => [vector.x, vector.y, vector.z];

    public RaycastHit[][] CastAimed(RaycastCommand[] rays, int layerMask, bool hitTriggers)
    {
        SendChanges();
        var numbers = rays.Select(ray => Numbers(ray.from).Concat(Numbers(ray.direction.normalized)).Append(ray.distance));
        return [.. NodeProcess.Call<float[][][]>("castRays", layerMask, hitTriggers, numbers).Select(hits => hits.Select(hit =>
            new RaycastHit(colliders[(int)hit[0]], new Vector3(hit[2], hit[3], hit[4]), new Vector3(hit[5], hit[6], hit[7]), hit[1])).ToArray())];
    }

    public RaycastHit[] Sweep(Vector3 origin, Vector3 direction, float distance, float radius, int layerMask, bool hitTriggers)
    {
        SendChanges();
        float[][] hits = NodeProcess.Call<float[][]>("sweepBall", layerMask, hitTriggers, Numbers(origin), Numbers(direction.normalized), distance, radius);
        return [.. hits.Select(hit => new RaycastHit(colliders[(int)hit[0]], default, default, hit[1]))];
    }

    void SendChanges()
    {
        foreach (Collider collider in Physics.Changed)
        {
            if (collider.Surface is { } old)
                Remove(old);
            if (trunks.Remove(collider, out int[] oldTrunks))
                Array.ForEach(oldTrunks, Remove);
            collider.Surface = null;
            if (!collider.IsLive || collider.Shape() is not { } shape)
                continue;
            collider.Surface = Add(collider, shape, collider.Centre);
            if (collider is TerrainCollider terrain)
                trunks[terrain] = [.. terrain.terrainData.Trunks().Select(box => Add(terrain, new { kind = "box", size = Numbers(box.size) }, terrain.Centre + box.center))];
        }
        Physics.Changed.Clear();
    }

    int Add(Collider collider, object shape, Vector3 centre)
    {
        Quaternion turn = collider.Turn;
        var options = new { position = Numbers(centre), rotation = new[] { turn.x, turn.y, turn.z, turn.w }, collider.gameObject.layer, collider.isTrigger };
        int surface = NodeProcess.Call<int>("addCollider", shape, options);
        colliders[surface] = collider;
        return surface;
    }

    void Remove(int surface)
    {
        if (colliders.Remove(surface))
            NodeProcess.Call("removeCollider", surface);
    }
}
