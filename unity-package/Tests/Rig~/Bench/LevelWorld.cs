using System.Runtime.CompilerServices;
using Unity.Collections;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>Endless ground on layer 0, answered in process, since a round trip to PhysX would swamp what is measured.</summary>
sealed class LevelWorld : IPhysicsWorld
{
    static int toilSteps;
    static uint toiled = 1;

    readonly Collider ground = new GameObject("Ground") { tag = "Ground" }.AddComponent<BoxCollider>();

    /// <summary>Makes each later ray do idle work, and returns the microseconds that it takes.</summary>
    public static double CostAboutOneMicrosecond()
    {
        static double Cost() => Measure.InTurn(9, () =>
        {
            for (int ray = 0; ray < 10_000; ray++)
                Toil();
        })[0] / 10;
        for (int trial = 0; trial < 3; trial++)
            toilSteps = toilSteps == 0 ? 500 : (int)(toilSteps / Cost());
        return Cost();
    }

    // 512 is AggressiveOptimization. Without it .NET speeds this up after it has been timed, and a ray then costs half as much.
    [MethodImpl(MethodImplOptions.NoInlining | (MethodImplOptions)512)]
    public static void Toil()
    {
        uint value = toiled;
        for (int step = toilSteps; step > 0; step--)
            value = (value ^ (value >> 7)) * 2654435761;
        toiled = value;
    }

    public bool CastFirst(Vector3 origin, float distance, int layerMask, bool hitTriggers, out RaycastHit hit)
    {
        Toil();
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
