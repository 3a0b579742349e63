using System;
using System.Linq;
using Unity.Collections;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>A ball about the origin, on layer 0. It is hollow, as a mesh collider is. A query costs what a ray of <see cref="LevelWorld"/> does.</summary>
sealed class BallWorld(double radius) : IPhysicsWorld
{
    readonly Collider ground = new GameObject("Ball") { tag = "Ground" }.AddComponent<SphereCollider>();

    public long Queries { get; private set; }

    public bool CastFirst(Vector3 origin, float distance, int layerMask, bool hitTriggers, out RaycastHit hit) =>
        (hit = Cast(origin, Vector3.down, distance, layerMask)).collider is not null;

    public RaycastHit[] CastAll(Vector3 origin, float distance, int layerMask, bool hitTriggers) => Listed(Cast(origin, Vector3.down, distance, layerMask));

    public RaycastHit[][] CastAimed(RaycastCommand[] rays, int layerMask, bool hitTriggers) =>
        [.. rays.Select(ray => Listed(Cast(ray.from, ray.direction, ray.distance, layerMask)))];

    public void CastEach(NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results)
    {
        for (int index = 0; index < commands.Length; index++)
        {
            RaycastCommand command = commands[index];
            results[index] = Cast(command.from, command.direction, command.distance, command.queryParameters.layerMask);
        }
    }

    public int Overlap(Bounds box, int layerMask, bool hitTriggers, Collider[] results)
    {
        Pay();
        (Vector3 centre, Vector3 half) = (box.center, box.extents);
        double SquareOf(int outward)
        {
            double x = Math.Max(Math.Abs(centre.x) + outward * half.x, 0), y = Math.Max(Math.Abs(centre.y) + outward * half.y, 0), z = Math.Max(Math.Abs(centre.z) + outward * half.z, 0);
            return x * x + y * y + z * z;
        }
        results[0] = ground;
        return SquareOf(-1) <= radius * radius && SquareOf(1) >= radius * radius ? layerMask & 1 : 0;
    }

    static RaycastHit[] Listed(RaycastHit hit) => hit.collider is null ? [] : [hit];

    void Pay()
    {
        Queries++;
        LevelWorld.Toil();
    }

    RaycastHit Cast(Vector3 from, Vector3 way, float length, int layerMask)
    {
        Pay();
        double x = from.x, y = from.y, z = from.z, toward = -(x * way.x + y * way.y + z * way.z);
        double far = toward - Math.Sqrt(toward * toward - (x * x + y * y + z * z) + radius * radius);
        if ((layerMask & 1) == 0 || !(far >= 0 && far <= length))
            return default;
        var point = new Vector3((float)(x + far * way.x), (float)(y + far * way.y), (float)(z + far * way.z));
        return new RaycastHit(ground, point, point / (float)radius, (float)far);
    }
}
