using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.AI;

public enum NavMeshCollectGeometry { RenderMeshes, PhysicsColliders }

public struct NavMeshBuildMarkup;

public static partial class NavMeshBuilder
{
    public static void CollectSources(
        Bounds bounds, int layerMask, NavMeshCollectGeometry geometry, int defaultArea, List<NavMeshBuildMarkup> markups, List<NavMeshBuildSource> results)
    {
        if (geometry != NavMeshCollectGeometry.PhysicsColliders)
            throw new NotSupportedException("The stand-in collects only colliders.");
        var found = new Collider[4096];
        results.Clear();
        results.AddRange(found.Take(Physics.World.Overlap(bounds, layerMask, false, found)).Select(collider => collider is TerrainCollider terrain
            ? new NavMeshBuildSource(NavMeshBuildSourceShape.Terrain, default, Matrix4x4.TRS(terrain.Centre, Quaternion.identity, Vector3.one), terrain.terrainData)
            : new NavMeshBuildSource(NavMeshBuildSourceShape.Box, ((BoxCollider)collider).size, collider.transform.localToWorldMatrix, null)));
    }
}
