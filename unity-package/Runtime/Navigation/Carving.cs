using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>Cuts shapes out of whatever NavMesh lies under them.</summary>
    internal static class Carving
    {
        /// <summary>Unity carves after the frame's scripts, so a query sees a change only this many frames later.</summary>
        public const int Frames = 3;

        static int lastOpening = int.MinValue;

        /// <summary>Whether a way has opened that the mesh may not show yet.</summary>
        public static bool IsUnderWay => Time.frameCount < lastOpening + Frames;

        public static void NoteOpening() => lastOpening = Time.frameCount;

        public static NavMeshObstacle AddBox(GameObject owner, Vector3 centre, Vector3 size)
        {
            NavMeshObstacle obstacle = Add(owner, NavMeshObstacleShape.Box, centre);
            obstacle.size = size;
            return obstacle;
        }

        public static NavMeshObstacle AddCapsule(GameObject owner, Vector3 centre, float radius, float height)
        {
            NavMeshObstacle obstacle = Add(owner, NavMeshObstacleShape.Capsule, centre);
            (obstacle.radius, obstacle.height) = (radius, height);
            return obstacle;
        }

        static NavMeshObstacle Add(GameObject owner, NavMeshObstacleShape shape, Vector3 centre)
        {
            NavMeshObstacle obstacle = owner.AddComponent<NavMeshObstacle>();
            // The shape comes first, in case setting it resets the rest. By default an obstacle carves only once it has stood for a while.
            obstacle.shape = shape;
            (obstacle.center, obstacle.carving, obstacle.carveOnlyStationary) = (centre, true, false);
            return obstacle;
        }

        // Statics outlive a play when domain reload is off, and the count of frames does not.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Forget() => lastOpening = int.MinValue;
    }
}
