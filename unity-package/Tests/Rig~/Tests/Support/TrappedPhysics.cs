using System;
using System.Collections.Generic;
using Unity.Collections;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Until it is disposed, runs an action before each query of the 3D and the default 2D world.</summary>
internal sealed class TrappedPhysics : IPhysicsWorld, IPhysicsWorld2D, IDisposable
{
    readonly IPhysicsWorld world = Physics.World;
    readonly IPhysicsWorld2D world2D = Physics2D.World;
    readonly Action<bool> onQuery;

    /// <summary>The action is told whether the query is one that only the script makes.</summary>
    public TrappedPhysics(Action<bool> onQuery) => (this.onQuery, Physics.World, Physics2D.World) = (onQuery, this, this);

    public void Dispose() => (Physics.World, Physics2D.World) = (world, world2D);

    public bool CastFirst(Vector3 origin, float distance, int layerMask, bool hitTriggers, out RaycastHit hit) =>
        Sprung().CastFirst(origin, distance, layerMask, hitTriggers, out hit);

    public RaycastHit[] CastAll(Vector3 origin, float distance, int layerMask, bool hitTriggers) => Sprung().CastAll(origin, distance, layerMask, hitTriggers);
    public void CastEach(NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results) => Sprung().CastEach(commands, results);
    public int Overlap(Bounds box, int layerMask, bool hitTriggers, Collider[] results) => Sprung().Overlap(box, layerMask, hitTriggers, results);
    public void Add(Collider2D collider) => world2D.Add(collider);
    public void Remove(Collider2D collider) => world2D.Remove(collider);
    public void Move(Collider2D collider) => world2D.Move(collider);
    public void Step(float seconds) => world2D.Step(seconds);

    public List<RaycastHit2D> Sweep(Vector2 from, Vector2 to, float radius)
    {
        onQuery(from == to);
        return world2D.Sweep(from, to, radius);
    }

    IPhysicsWorld Sprung()
    {
        onQuery(true);
        return world;
    }
}
