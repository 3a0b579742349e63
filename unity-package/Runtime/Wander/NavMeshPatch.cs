using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>Builds a NavMesh over the colliders around it while it is enabled in play. It needs no AI Navigation package.</summary>
    [HelpURL(Manual.Wander)]
    [AddComponentMenu("Wildseed/NavMesh Patch"), DefaultExecutionOrder(-100)]
    public sealed class NavMeshPatch : MonoBehaviour
    {
        [Tooltip("The box that it covers, centred on this object, in metres.")]
        public Vector3 size = new Vector3(60, 60, 60);

        [Tooltip("The physics layers to walk on and around. Leave out the agents' own.")]
        [LayerMaskField]
        public int layerMask = Physics.DefaultRaycastLayers;

        NavMeshData data;
        NavMeshDataInstance instance;

        void OnEnable()
        {
            var sources = new List<NavMeshBuildSource>();
            Physics.SyncTransforms();
            NavMeshBuilder.CollectSources(
                new Bounds(transform.position, size), layerMask, NavMeshCollectGeometry.PhysicsColliders, 0, new List<NavMeshBuildMarkup>(), sources);
            if (sources.Count == 0)
            {
                Debug.LogWarning($"Wildseed: no collider lies within size {size} of this NavMesh Patch. Move it over the ground, or check its layerMask.", this);
                return;
            }
            data = NavMeshBuilder.BuildNavMeshData(NavMesh.GetSettingsByIndex(0), sources, new Bounds(Vector3.zero, size), transform.position, Quaternion.identity);
            instance = NavMesh.AddNavMeshData(data);
        }

        void OnDisable()
        {
            instance.Remove();
            Destroy(data);
        }
    }
}
