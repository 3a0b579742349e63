using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed.StandIn;

/// <summary>Holds 2D colliders, steps their bodies, and sweeps discs among them.</summary>
public interface IPhysicsWorld2D
{
    void Add(Collider2D collider);

    void Remove(Collider2D collider);

    void Move(Collider2D collider);

    void Step(float seconds);

    /// <summary>Nearest first. The list is good until the next call.</summary>
    List<RaycastHit2D> Sweep(Vector2 from, Vector2 to, float radius);

    /// <summary>Each shape that a ray crosses into, nearest first.</summary>
    RaycastHit2D[] CastRay(Vector2 from, Vector2 to) => throw new NotSupportedException("This world casts no rays.");

    Collider2D[] Overlap(Vector2 centre, Vector2 half) => throw new NotSupportedException("This world overlaps no boxes.");
}

/// <summary>Mirrors one scene's 2D colliders into the headless host's Box2D.</summary>
public sealed class Box2DWorld : IPhysicsWorld2D
{
    readonly Lazy<int> world = new(() => NodeProcess.Call<int>("newWorld2D"));
    readonly Dictionary<int, Collider2D> colliders = [];
    readonly List<Collider2D> added = [], dynamics = [];
    readonly HashSet<Collider2D> moved = [];

    public void Add(Collider2D collider) => added.Add(collider);

    public void Move(Collider2D collider) => moved.Add(collider);

    public void Remove(Collider2D collider)
    {
        if (collider.Body is { } body && colliders.Remove(body))
            NodeProcess.Call("removeBody", world.Value, body);
        collider.Body = null;
        added.Remove(collider);
        dynamics.Remove(collider);
        moved.Remove(collider);
    }

    public void Step(float seconds)
    {
        if (added.Count + dynamics.Count == 0)
            return;
        SendChanges();
        float[][] states = NodeProcess.Call<float[][]>("step2D", world.Value, seconds, dynamics.Select(collider => collider.Body));
        for (int index = 0; index < states.Length; index++)
        {
            Collider2D collider = dynamics[index];
            collider.Synced = new Vector2(states[index][0], states[index][1]);
            collider.transform.position = (Vector3)collider.Synced with { z = collider.transform.position.z };
            collider.attachedRigidbody.IsAwake = states[index][2] != 0;
        }
    }

    public List<RaycastHit2D> Sweep(Vector2 from, Vector2 to, float radius)
    {
        SendChanges();
        float[][] hits = NodeProcess.Call<float[][]>("sweepDisc", world.Value, new[] { from.x, from.y }, new[] { to.x, to.y }, radius);
        return [.. hits.Select(hit => new RaycastHit2D(colliders[(int)hit[0]], hit[1])).OrderBy(hit => hit.distance)];
    }

    public RaycastHit2D[] CastRay(Vector2 from, Vector2 to)
    {
        SendChanges();
        float[][] hits = NodeProcess.Call<float[][]>("castRay2D", world.Value, new[] { from.x, from.y }, new[] { to.x, to.y });
        return [.. hits.Select(hit => new RaycastHit2D(colliders[(int)hit[0]], hit[1] * (to - from).magnitude, new Vector2(hit[2], hit[3])))];
    }

    public Collider2D[] Overlap(Vector2 centre, Vector2 half)
    {
        SendChanges();
        return [.. NodeProcess.Call<int[]>("overlapBox2D", world.Value, new[] { centre.x, centre.y }, new[] { half.x, half.y }).Select(body => colliders[body])];
    }

    void SendChanges()
    {
        foreach (Collider2D collider in added)
        {
            Rigidbody2D body = collider.attachedRigidbody;
            int layer = collider.gameObject.layer;
            bool isDynamic = body is { bodyType: RigidbodyType2D.Dynamic };
            bool isSensor = collider.isTrigger || (Physics2D.GetIgnoreLayerCollision(layer, layer) && (collider.includeLayers >> layer & 1) == 0);
            var options = new { collider.Synced.x, collider.Synced.y, shape = collider.Shape(), isDynamic, isSensor, damping = body?.drag, body?.gravityScale };
            collider.Body = NodeProcess.Call<int>("addBody", world.Value, options);
            colliders[collider.Body.Value] = collider;
            if (isDynamic)
                dynamics.Add(collider);
        }
        added.Clear();
        if (moved.Count > 0)
            NodeProcess.Call("moveBodies", world.Value, moved.Select(collider => new[] { collider.Body.Value, collider.Synced.x, collider.Synced.y }));
        moved.Clear();
    }
}
