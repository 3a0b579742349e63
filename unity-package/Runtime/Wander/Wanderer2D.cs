using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Wanders in the XY plane among 2D colliders, freely, along ledges or through the air, and keeps apart from other wanderers there.</summary>
    // The script decides where and when to go. The stride and the look ahead repeat ts-src/wander/walkers.ts, so that a
    // frame of walking makes no call into the script. tests/wander/walks.json holds both to the same walks.
    [ManualPage("wander-2d"), Icon(Icons.Folder + "Wanderer.png")]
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
        [Group("Body")]
        public Optional<float> radius = new Optional<float>(0.5f, false);

        [Tooltip("A collider whose outline the body stays inside, in place of the area. Make it a trigger.")]
        [Main(3)]
        public Collider2D confiner;

        [Tooltip("The physics layers whose colliders are in its way. Triggers never are.")]
        [LayerMaskField]
        public int obstacleMask = ~(1 << 2);

        [Tooltip("For a swimmer: the physics layers that are water, triggers included.")]
        [LayerMaskField]
        public int waterMask = 1 << 4;

        [NonSerialized] readonly BodyClaim claim = new BodyClaim();
        [NonSerialized] readonly List<Vector2> planned = new List<Vector2>();

        /// <summary>The corners before its target, the next one last. They are counted from the target, and so follow the origin.</summary>
        [NonSerialized] readonly List<Vector2> corners = new List<Vector2>();
        [NonSerialized] Transform own;
        [NonSerialized] Rigidbody2D body;
        [NonSerialized] PhysicsScene2D scene;
        [NonSerialized] ContactFilter2D filter;
        [NonSerialized] BodyClaims claims;

        /// <summary>Metres ahead that it has claimed.</summary>
        [NonSerialized] float claimed;
        [NonSerialized] float untilLook;
        [NonSerialized] bool isWalking;

        /// <summary>On a ledge, from its pivot to the centre of its disc. A sprite's pivot is often at its feet.</summary>
        [NonSerialized] Vector3 toCentre;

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
            // It may swim in water, so water is in its way only if it does not.
            filter = new ContactFilter2D { useLayerMask = true, layerMask = settings.depth.enabled ? obstacleMask & ~waterMask : obstacleMask };
            Collider2D shape = OwnCollider();
            toCentre = settings.ground == WanderGround.Ledge && shape != null ? (Vector3)(Vector2)(shape.bounds.center - own.position) : Vector3.zero;
            claims?.Remove(claim);
            claims = WanderSystem.Instance.Claims;
            (claim.Radius, claim.Scene, claim.Layer, claim.ObstacleMask) = (radius.enabled ? radius.value : RadiusOf(shape), scene, gameObject.layer, obstacleMask);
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

        internal override Vector3 ForScript(Vector3 point) => base.ForScript(point + toCentre);

        internal override Vector3 FromScript(double x, double y, double z) => base.FromScript(x, y, z) - toCentre;

        internal override float CastBall(Vector3 from, Vector3 to, float ballRadius)
        {
            Vector2 way = to - from;
            if (!IsClear(from, ballRadius, false))
                return 0;
            float least = -1;
            for (int index = way.magnitude > 0 ? scene.CircleCast(from, ballRadius, way, way.magnitude, filter, Hits) - 1 : -1; index >= 0; index--)
            {
                if (IsObstacle(Hits[index].collider, false) && (least < 0 || Hits[index].distance < least))
                    least = Hits[index].distance;
            }
            return least;
        }

        internal override float WaterOver(Vector3 point, Vector3 top)
        {
            Vector2 way = point - top;
            var water = new ContactFilter2D { useLayerMask = true, layerMask = waterMask, useTriggers = true };
            if (scene.OverlapCircle(top, Skin, water, Touched) > 0)
                return way.magnitude;
            int count = way.magnitude > 0 ? scene.Raycast(top, way, way.magnitude, water, Hits) : 0;
            return count == 0 ? -1 : way.magnitude - Hits.Min(hit => hit.distance);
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
                Vector2 centre = at + (Vector2)toCentre;
                if (!CanSlide(centre, new Vector2(centre.x + east * ahead, centre.y + north * ahead), claim.Radius + Skin, false))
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

        Collider2D OwnCollider() => Array.Find(GetComponentsInChildren<Collider2D>(), each => each.enabled && !each.isTrigger && each != confiner);

        // On a ledge the disc must reach its feet and no farther, or it would float.
        float RadiusOf(Collider2D collider)
        {
            if (collider == null)
                return 0.5f;
            Vector2 reach = collider.bounds.extents;
            return collider is CircleCollider2D || settings.ground == WanderGround.Ledge ? reach.y : reach.magnitude;
        }
    }
}
