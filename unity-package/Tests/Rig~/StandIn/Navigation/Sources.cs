using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.AI;

public enum NavMeshCollectGeometry { RenderMeshes, PhysicsColliders }

public struct NavMeshBuildMarkup;

public enum NavMeshObstacleShape { Capsule, Box }

/// <summary>It carves from the next frame on, and only if it need not stand still first. It turns only about y.</summary>
public sealed class NavMeshObstacle : Behaviour
{
    internal static readonly List<NavMeshObstacle> Live = [];

    public NavMeshObstacleShape shape = NavMeshObstacleShape.Box;
    public Vector3 center, size = Vector3.one;
    public float radius = 0.5f, height = 2;
    public bool carving, carveOnlyStationary = true;

    internal static bool HaveChanged { get; set; }

    /// <summary>1 for a capsule, its centre, half its size, and its turn in radians.</summary>
    internal float[] Numbers(Vector3 meshOffset)
    {
        bool isRound = shape == NavMeshObstacleShape.Capsule;
        Vector3 half = Vector3.Scale(isRound ? new Vector3(radius, height / 2, radius) : size / 2, transform.lossyScale), ahead = transform.rotation * Vector3.forward;
        Vector3 at = transform.TransformPoint(center) - meshOffset;
        return [isRound ? 1 : 0, at.x, at.y, at.z, half.x, half.y, half.z, MathF.Atan2(ahead.x, ahead.z)];
    }

    internal override void LivenessChanged()
    {
        Live.Remove(this);
        if (IsLive)
            Live.Add(this);
        HaveChanged = true;
    }

    internal override void Moved() => HaveChanged = true;
}

public static partial class NavMeshBuilder
{
    /// <summary>
    /// As in Unity, it takes triggers and agents' colliders, and no TerrainCollider.
    /// </summary>
    public static void CollectSources(
        Bounds bounds, int layerMask, NavMeshCollectGeometry geometry, int defaultArea, List<NavMeshBuildMarkup> markups, List<NavMeshBuildSource> results)
    {
        if (geometry != NavMeshCollectGeometry.PhysicsColliders)
            throw new NotSupportedException("The stand-in collects only colliders.");
        var found = new Collider[4096];
        results.Clear();
        results.AddRange(
            from collider in found.Take(Physics.World.Overlap(bounds, layerMask, true, found))
            where collider is not TerrainCollider
            select collider is MeshCollider mesh
                ? new NavMeshBuildSource(NavMeshBuildSourceShape.Mesh, default, mesh.transform.localToWorldMatrix, mesh.sharedMesh, mesh)
                : new NavMeshBuildSource(NavMeshBuildSourceShape.Box, ((BoxCollider)collider).size, collider.transform.localToWorldMatrix, null, collider));
    }
}
