using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>Chooses the colliders that a NavMesh is built from.</summary>
    internal static class NavMeshSources
    {
        /// <summary>The solid scenery in a box.</summary>
        public static List<NavMeshBuildSource> In(PhysicsScene scene, Bounds box, int layerMask)
        {
            var sources = new List<NavMeshBuildSource>();
            Physics.SyncTransforms();
            NavMeshBuilder.CollectSources(box, layerMask, NavMeshCollectGeometry.PhysicsColliders, 0, new List<NavMeshBuildMarkup>(), sources);
            sources.RemoveAll(source => source.component != null && !IsScenery(source.component));
            // Unity collects a Terrain, but not a TerrainCollider whose Terrain is missing or disabled.
            foreach (TerrainCollider terrain in ColliderSearch.In(scene, box, layerMask).OfType<TerrainCollider>())
            {
                Vector3 corner = terrain.transform.position;
                if (sources.Exists(source => source.sourceObject == terrain.terrainData && source.transform.MultiplyPoint3x4(Vector3.zero) == corner))
                    continue;
                sources.Add(new NavMeshBuildSource
                {
                    shape = NavMeshBuildSourceShape.Terrain,
                    sourceObject = terrain.terrainData,
                    transform = Matrix4x4.TRS(corner, Quaternion.identity, Vector3.one),
                });
            }
            return sources;
        }

        /// <summary>Removes the meshes that only the Editor could build on, so that it shows what a player will. Returns their names.</summary>
        public static List<string> RemoveUnreadable(List<NavMeshBuildSource> sources)
        {
            static bool IsUnreadable(NavMeshBuildSource source) => source.sourceObject is Mesh { isReadable: false };
            List<string> names = sources.Where(IsUnreadable).Select(source => source.sourceObject.name).Distinct().OrderBy(name => name).ToList();
            sources.RemoveAll(IsUnreadable);
            return names;
        }

        // What moves would leave a hole where it first stood. An obstacle carves its own, and so does a placed thing, which may go.
        static bool IsScenery(Component part) =>
            part is not Collider { isTrigger: true }
            && part.GetComponentInParent<NavMeshAgent>() == null
            && part.GetComponentInParent<NavMeshObstacle>() == null
            && part.GetComponentInParent<PlacedItem>() == null
            && part.GetComponentInParent<Wanderer>() == null
            && part.GetComponentInParent<CharacterController>() == null;
    }
}
