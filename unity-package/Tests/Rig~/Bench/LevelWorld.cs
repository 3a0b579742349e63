using Unity.Collections;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>Endless ground on layer 0, answered in process, since a round trip to PhysX would swamp what is measured.</summary>
sealed class LevelWorld : IPhysicsWorld
{
    readonly Collider ground = new GameObject("Ground") { tag = "Ground" }.AddComponent<BoxCollider>();

    public bool CastFirst(Vector3 origin, float distance, int layerMask, bool hitTriggers, out RaycastHit hit)
    {
        bool isHit = (layerMask & 1) != 0;
        // One strip in eight is too steep.
        Vector3 normal = ((int)origin.x & 7) == 0 ? new Vector3(0.8f, 0.6f, 0) : Vector3.up;
        hit = isHit ? new RaycastHit(ground, new Vector3(origin.x, 0, origin.z), normal, origin.y) : default;
        return isHit;
    }

    public RaycastHit[] CastAll(Vector3 origin, float distance, int layerMask, bool hitTriggers) =>
        CastFirst(origin, distance, layerMask, hitTriggers, out RaycastHit hit) ? [hit] : [];

    public void CastEach(NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results)
    {
        for (int index = 0; index < commands.Length; index++)
        {
            RaycastCommand command = commands[index];
            CastFirst(command.from, command.distance, command.queryParameters.layerMask, false, out RaycastHit hit);
            results[index] = hit;
        }
    }

    public int Overlap(Bounds box, int layerMask, bool hitTriggers, Collider[] results)
    {
        results[0] = ground;
        return layerMask & 1;
    }
}
