using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>One NavMesh that Wildseed has built and added to the scene.</summary>
    internal sealed class NavMeshPiece : IDisposable
    {
        readonly NavMeshData data;
        readonly Quaternion rotation;
        NavMeshDataInstance instance;

        /// <summary>Where the data's 0, 0, 0 lies in the scene.</summary>
        Vector3 place;
        AsyncOperation building;

        public NavMeshPiece(NavMeshData data, Vector3 place, Quaternion rotation)
        {
            (this.data, this.place, this.rotation) = (data, place, rotation);
            instance = NavMesh.AddNavMeshData(data);
        }

        public bool IsBuilding => building is { isDone: false };

        static NavMeshBuildSettings Settings => NavMesh.GetSettingsByIndex(0);

        public static NavMeshPiece BuildNow(List<NavMeshBuildSource> sources, Bounds box) =>
            new NavMeshPiece(NavMeshBuilder.BuildNavMeshData(Settings, sources, new Bounds(Vector3.zero, box.size), box.center, Quaternion.identity), box.center, Quaternion.identity);

        public static NavMeshPiece Empty() => new NavMeshPiece(new NavMeshData(Settings.agentTypeID), Vector3.zero, Quaternion.identity);

        /// <summary>Builds it again in the background, for a box of the scene. Agents keep the old mesh meanwhile.</summary>
        public void Rebuild(List<NavMeshBuildSource> sources, Bounds box)
        {
            // Sources are taken relative to the data's own position, and the bounds are given that way.
            data.position = place;
            building = NavMeshBuilder.UpdateNavMeshDataAsync(data, Settings, sources, new Bounds(box.center - place, box.size));
        }

        public void Shift(Vector3 lost)
        {
            StopBuilding();
            instance.Remove();
            instance = NavMesh.AddNavMeshData(data, place -= lost, rotation);
        }

        public void Dispose()
        {
            StopBuilding();
            instance.Remove();
            DungeonScenery.DestroyAnyTime(data);
        }

        void StopBuilding()
        {
            if (IsBuilding)
                NavMeshBuilder.Cancel(data);
            building = null;
        }
    }
}
