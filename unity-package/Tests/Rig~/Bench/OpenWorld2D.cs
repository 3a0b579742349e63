using System;
using System.Collections.Generic;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>A round post every 8 m, without end, answered in process. Both sides of a comparison use it.</summary>
sealed class OpenWorld2D : IPhysicsWorld2D
{
    const float Pitch = 8, PostRadius = 1.4f;

    readonly List<RaycastHit2D> hits = [];
    Collider2D post;

    public static void Install()
    {
        Physics2D.World = new OpenWorld2D();
        new GameObject("Posts").AddComponent<CircleCollider2D>();
    }

    public void Add(Collider2D collider) => post = collider;

    public void Remove(Collider2D collider) { }

    public void Move(Collider2D collider) { }

    public void Step(float seconds) { }

    public List<RaycastHit2D> Sweep(Vector2 from, Vector2 to, float radius)
    {
        hits.Clear();
        float reach = PostRadius + radius, dx = to.x - from.x, dy = to.y - from.y, length = MathF.Sqrt(dx * dx + dy * dy) + 1e-9f;
        for (float x = MathF.Ceiling((Math.Min(from.x, to.x) - reach) / Pitch) * Pitch; x <= Math.Max(from.x, to.x) + reach; x += Pitch)
        {
            for (float y = MathF.Ceiling((Math.Min(from.y, to.y) - reach) / Pitch) * Pitch; y <= Math.Max(from.y, to.y) + reach; y += Pitch)
            {
                float toX = x - from.x, toY = y - from.y, outside = toX * toX + toY * toY - reach * reach, along = (toX * dx + toY * dy) / length;
                float distance = outside <= 0 ? 0 : along > 0 && along * along >= outside ? along - MathF.Sqrt(along * along - outside) : float.MaxValue;
                if (distance <= length)
                    hits.Add(new RaycastHit2D(post, distance));
            }
        }
        return hits;
    }
}
