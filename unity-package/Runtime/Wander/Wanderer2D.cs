using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Wanders in the XY plane among 2D colliders, and keeps apart from other wanderers there.</summary>
    // The script decides where and when to go. The stride and the look ahead repeat ts-src/wander/walkers.ts, so that a
    // frame of walking makes no call into the script. tests/wander/walks.json holds both to the same walks.
    [ManualPage("wander-2d")]
    [AddComponentMenu("Wildseed/Wanderer 2D")]
    public sealed class Wanderer2D : Wanderer
    {
        /// <summary>Seconds between looks ahead.</summary>
        const float LookInterval = 0.1f;

        /// <summary>Seconds of walking that it claims at once, where there is room.</summary>
        const float ClaimSeconds = 0.25f;

        /// <summary>Half the gap that the script's plans keep, so that only what has moved since stops the body.</summary>
        const float Skin = 0.02f;

        /// <summary>The share of a disc's radius that stands for its centre.</summary>
        const float Core = 0.25f;

        static readonly List<Collider2D> Touched = new List<Collider2D>();
        static readonly List<RaycastHit2D> Hits = new List<RaycastHit2D>();

        [Tooltip("The body's disc, in metres. Unticked: from its own collider, or 0.5.")]
        public Optional<float> radius = new Optional<float>(0.5f, false);

        [Tooltip("A collider whose outline the body stays inside, in place of the area. Make it a trigger.")]
        public Collider2D confiner;

        [Tooltip("The physics layers whose colliders are in its way. Triggers never are.")]
        [LayerMaskField]
        public int obstacleMask = ~(1 << 2);

        [NonSerialized] readonly PlaneClaim claim = new PlaneClaim();
        [NonSerialized] readonly List<Vector2> planned = new List<Vector2>();

        /// <summary>The corners before its target, the next one last. They are counted from the target, and so follow the origin.</summary>
        [NonSerialized] readonly List<Vector2> corners = new List<Vector2>();
        [NonSerialized] Transform own;
        [NonSerialized] Rigidbody2D body;
        [NonSerialized] PhysicsScene2D scene;
        [NonSerialized] ContactFilter2D filter;
        [NonSerialized] PlaneClaims claims;

        /// <summary>Metres ahead that it has claimed.</summary>
        [NonSerialized] float claimed;
        [NonSerialized] float untilLook;
        [NonSerialized] bool isWalking;

        internal override bool MovesInFixedUpdate => body is not null;

        private protected override Vector3 Velocity => isWalking ? LastHeading * WalkSpeed : Vector3.zero;

        /// <summary>All that decides which colliders are in its way.</summary>
        internal (PhysicsScene2D, int, Collider2D) ObstacleKey => (scene, obstacleMask, confiner);

        Vector2 Position => body != null ? body.position : (Vector2)own.position;

        internal override AgentRequest Prepare()
        {
            if (obstacleMask == 0)
                Debug.LogWarning("Wildseed: obstacleMask is empty, so this wanderer walks through everything.", this);
            own = transform;
            body = TryGetComponent(out Rigidbody2D found) && found.bodyType != RigidbodyType2D.Static ? found : null;
            scene = gameObject.scene.GetPhysicsScene2D();
            filter = new ContactFilter2D { useLayerMask = true, layerMask = obstacleMask };
            claims?.Remove(claim);
            claims = WanderSystem.Instance.Claims;
            (claim.Radius, claim.Scene, claim.Layer, claim.ObstacleMask) = (radius.enabled ? radius.value : RadiusOfOwnCollider(), scene, gameObject.layer, obstacleMask);
            // The script refuses a radius that is out of range.
            if (claim.Radius is > 0 and <= 100)
                Stand(Position);
            LastHeading = Vector3.right;
            WanderSettings confined = confiner != null ? settings.Within(new List<Shape> { ColliderOutline.Of(confiner) }) : settings;
            return new AgentRequest { settings = confined, isPlanar = true, radius = claim.Radius };
        }

        internal override bool Locate(out Vector3 position)
        {
            position = new Vector3(Position.x, Position.y, own.position.z);
            // The game may have moved it while it stood.
            if (!isWalking)
                Stand(position);
            return true;
        }

        internal bool IsClear(Vector2 point, float discRadius, bool countsWanderers = true)
        {
            for (int index = scene.OverlapCircle(point, discRadius, filter, Touched) - 1; index >= 0; index--)
            {
                if (IsObstacle(Touched[index], countsWanderers))
                    return false;
            }
            return true;
        }

        internal bool IsWayClear(Vector2 to, float discRadius) => CanSlide(Position, to, discRadius, true);

        /// <summary>The same between any two points, with no wanderer counting.</summary>
        internal bool IsWayOpen(Vector2 from, Vector2 to, float discRadius) =>
            from == to ? IsClear(to, discRadius, false) : CanSlide(from, to, discRadius, false);

        internal bool IsEnclosed(Vector2 point) => new HollowOutlines(scene, filter).Around(point).Any(outline => IsObstacle(outline, false));

        internal bool HasRoom(Vector2 from, Vector2 to) => claims.IsFree(claim, from.x, from.y, to.x - from.x, to.y - from.y);

        /// <summary>Adds a corner to the walk that begins next, before those that it has.</summary>
        internal void PlanCorner(Vector2 corner) => planned.Add(corner);

        internal override void Stop()
        {
            if (isWalking)
                Stand(Position);
        }

        internal override WanderSignal Watch(float seconds)
        {
            Vector3 at = body is null || body == null ? own.position : (Vector3)body.position;
            float stride = WalkSpeed * seconds;
            untilLook -= seconds;
            WanderSignal signal = WanderSignal.None;
            while (signal == WanderSignal.None && stride >= 0)
            {
                Vector2 offset = corners.Count > 0 ? corners[^1] : default;
                float dx = Target.x + offset.x - at.x, dy = Target.y + offset.y - at.y;
                float left = (float)Math.Sqrt(dx * dx + dy * dy), step = Math.Min(stride, left);
                if (left > 0 && !MayStep(at, dx / left, dy / left, step, left, seconds))
                {
                    signal = WanderSignal.Blocked;
                    break;
                }
                float share = stride < left ? stride / left : 1;
                at.x += dx * share;
                at.y += dy * share;
                claimed -= step;
                if (stride < left)
                    break;
                stride -= left;
                if (corners.Count == 0)
                    signal = WanderSignal.Arrived;
                else
                    TurnCorner();
            }
            LastSeen = at;
            if (body is null || body == null)
                own.position = at;
            else
                body.MovePosition(at);
            if (signal != WanderSignal.None)
                Stand(at);
            return signal;
        }

        // A body keeps a position of its own.
        private protected override void Teleport(Vector3 position)
        {
            base.Teleport(position);
            if (body != null)
                body.position = position;
            // This replaces a move to the old coordinates that may be waiting for the next step.
            if (body != null && isWalking)
                body.MovePosition(position);
            claimed = 0;
            if (claim.IsHeld)
                claims.Set(claim, position.x, position.y, 0, 0);
        }

        private protected override void StartWalking()
        {
            corners.Clear();
            foreach (Vector2 corner in planned)
                corners.Add(corner - (Vector2)Target);
            planned.Clear();
            (isWalking, untilLook, claimed) = (true, LookInterval, 0);
        }

        // While the game has the body, it is an obstacle like any other.
        private protected override void HandBack() => claims?.Remove(claim);

        void Stand(Vector2 at)
        {
            isWalking = false;
            claims.Set(claim, at.x, at.y, 0, 0);
        }

        // What has moved since the path was planned may lie just round the corner.
        void TurnCorner()
        {
            corners.RemoveAt(corners.Count - 1);
            (claimed, untilLook) = (0, 0);
        }

        /// <summary>Looks ahead when that is due, and claims the ground that the step needs.</summary>
        bool MayStep(Vector2 at, float east, float north, float step, float left, float seconds)
        {
            if (untilLook <= 0)
            {
                untilLook = LookInterval;
                // Twice its own stride, for something that is coming head on.
                float ahead = Math.Min(2 * WalkSpeed * (LookInterval + seconds), left);
                if (!CanSlide(at, new Vector2(at.x + east * ahead, at.y + north * ahead), claim.Radius + Skin, false))
                    return false;
            }
            if (step <= claimed)
                return true;
            LastHeading = new Vector3(east, north, 0);
            claimed = Math.Min(Math.Max(step, WalkSpeed * ClaimSeconds), left);
            if (!claims.IsFree(claim, at.x, at.y, east * claimed, north * claimed))
            {
                claimed = step;
                if (!claims.IsFree(claim, at.x, at.y, east * step, north * step))
                    return false;
            }
            claims.Set(claim, at.x, at.y, east * claimed, north * claimed);
            return true;
        }

        /// <summary>What the disc starts on counts only if it lies across the way of its centre, so that it can leave.</summary>
        bool CanSlide(Vector2 from, Vector2 to, float discRadius, bool countsWanderers) =>
            !HitsAhead(from, to, discRadius, countsWanderers, out bool startsOnOne) && !(startsOnOne && HitsAhead(from, to, discRadius * Core, countsWanderers, out _));

        bool HitsAhead(Vector2 from, Vector2 to, float discRadius, bool countsWanderers, out bool startsOnOne)
        {
            startsOnOne = false;
            for (int index = scene.CircleCast(from, discRadius, to - from, (to - from).magnitude, filter, Hits) - 1; index >= 0; index--)
            {
                if (!IsObstacle(Hits[index].collider, countsWanderers))
                    continue;
                if (Hits[index].distance > 0)
                    return true;
                startsOnOne = true;
            }
            return false;
        }

        bool IsObstacle(Collider2D collider, bool countsWanderers) =>
            !ReferenceEquals(collider, confiner) && !collider.transform.IsChildOf(own)
            && (countsWanderers || collider.GetComponentInParent<Wanderer2D>() is not Wanderer2D other || other == null || !other.claim.IsHeld);

        float RadiusOfOwnCollider()
        {
            Collider2D collider = Array.Find(GetComponentsInChildren<Collider2D>(), each => each.enabled && !each.isTrigger && each != confiner);
            if (collider == null)
                return 0.5f;
            Vector2 reach = collider.bounds.extents;
            return collider is CircleCollider2D ? reach.x : reach.magnitude;
        }
    }
}
