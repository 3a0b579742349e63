using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Flies or swims in straight lines among 3D colliders, and keeps apart from other air wanderers.</summary>
    // The script decides where and when to go. The look ahead repeats ts-src/wander/walkers.ts, so that a frame of flying
    // makes no call into the script.
    [ManualPage("any-surface"), Icon(Icons.Folder + "Wanderer.png")]
    [AddComponentMenu("Wildseed/Air Wanderer")]
    public sealed class AirWanderer : Wanderer
    {
        /// <summary>Seconds between looks ahead.</summary>
        const float LookInterval = 0.1f;

        /// <summary>Seconds of flying that it claims at once, where there is room.</summary>
        const float ClaimSeconds = 0.25f;

        /// <summary>Half the gap that the script's plans keep, so that only what has moved since stops the body.</summary>
        const float Skin = 0.02f;

        /// <summary>The radius of the ball that stands for its centre.</summary>
        const float Thread = 0.01f;

        static Collider[] touched = new Collider[16];
        static RaycastHit[] hits = new RaycastHit[16];

        [Tooltip("The body's ball, in metres. Unticked: from its own collider, or 0.5.")]
        [Group("Body")]
        public Optional<float> radius = new Optional<float>(0.5f, false);

        [Tooltip("The physics layers whose colliders are in its way. Triggers and water never are.")]
        [LayerMaskField]
        public int obstacleMask = ~(1 << 2);

        [Tooltip("For a swimmer: the physics layers that are water, triggers included.")]
        [LayerMaskField]
        public int waterMask = 1 << 4;

        [Tooltip("Degrees a second by which it turns to face where it goes. 0 leaves its rotation to you.")]
        [Min(0)]
        public float turnSpeed = 360;

        [NonSerialized] readonly BodyClaim claim = new BodyClaim();
        [NonSerialized] BodyClaims claims;
        [NonSerialized] PhysicsScene scene;

        /// <summary>Its Rigidbody, if it had to make that kinematic.</summary>
        [NonSerialized] Rigidbody heldBody;

        /// <summary>Metres ahead that it has claimed.</summary>
        [NonSerialized] float claimed;
        [NonSerialized] float untilLook;
        [NonSerialized] bool isFlying;

        private protected override Vector3 Velocity => isFlying ? LastHeading * WalkSpeed : Vector3.zero;

        internal override AgentRequest Prepare()
        {
            scene = gameObject.scene.GetPhysicsScene();
            claims?.Remove(claim);
            claims = WanderSystem.Instance.AirClaims;
            (claim.Radius, claim.AirScene, claim.Layer, claim.ObstacleMask) = (radius.enabled ? radius.value : RadiusOfOwnCollider(), scene, gameObject.layer, obstacleMask);
            // The script refuses a radius that is out of range.
            if (claim.Radius is > 0 and <= 100)
                Hover(transform.position);
            return new AgentRequest { settings = settings, isInAir = true, radius = claim.Radius };
        }

        internal override bool Locate(out Vector3 position)
        {
            // Gravity would pull it down while it waits.
            if (heldBody == null && TryGetComponent(out Rigidbody body) && !body.isKinematic)
                (heldBody, body.isKinematic) = (body, true);
            position = transform.position;
            // The game may have moved it while it hovered.
            if (!isFlying)
                Hover(position);
            return true;
        }

        internal override float CastBall(Vector3 from, Vector3 to, float ballRadius)
        {
            int mask = obstacleMask & ~waterMask, count;
            // A full buffer may have left out the one that counts.
            while ((count = scene.OverlapSphere(from, ballRadius, touched, mask, QueryTriggerInteraction.Ignore)) == touched.Length)
                touched = new Collider[2 * touched.Length];
            for (int index = 0; index < count; index++)
            {
                if (IsObstacle(touched[index]))
                    return 0;
            }
            Vector3 way = to - from;
            if (way.magnitude == 0)
                return -1;
            while ((count = scene.SphereCast(from, ballRadius, way / way.magnitude, hits, way.magnitude, mask, QueryTriggerInteraction.Ignore)) == hits.Length)
                hits = new RaycastHit[2 * hits.Length];
            float least = -1;
            for (int index = 0; index < count; index++)
            {
                if ((least < 0 || hits[index].distance < least) && IsObstacle(hits[index].collider))
                    least = hits[index].distance;
            }
            return least;
        }

        internal override float WaterOver(Vector3 point, Vector3 top)
        {
            Vector3 way = point - top;
            if (scene.OverlapSphere(top, Thread, touched, waterMask, QueryTriggerInteraction.Collide) > 0)
                return way.magnitude;
            return way.magnitude > 0 && scene.Raycast(top, way / way.magnitude, out RaycastHit hit, way.magnitude, waterMask, QueryTriggerInteraction.Collide)
                ? way.magnitude - hit.distance
                : -1;
        }

        internal override void Stop()
        {
            if (isFlying)
                Hover(transform.position);
        }

        internal override WanderSignal Watch(float seconds)
        {
            Vector3 at = transform.position, way = Target - at;
            float left = way.magnitude, stride = WalkSpeed * seconds;
            if (left > 0)
                LastHeading = way / left;
            untilLook -= seconds;
            bool isInTheWay = left > 0 && untilLook <= 0 && !MayGoOn(at, Math.Min(2 * WalkSpeed * (LookInterval + seconds), left));
            if (isInTheWay || !ClaimAhead(at, Math.Min(stride, left), left))
            {
                Hover(at);
                return WanderSignal.Blocked;
            }
            claimed -= stride;
            transform.position = LastSeen = stride < left ? at + LastHeading * stride : Target;
            Turn(seconds);
            if (stride < left)
                return WanderSignal.None;
            Hover(Target);
            return WanderSignal.Arrived;
        }

        private protected override void Teleport(Vector3 position)
        {
            base.Teleport(position);
            claimed = 0;
            if (claim.IsHeld)
                Claim(position, Vector3.zero);
        }

        private protected override void StartWalking() => (isFlying, untilLook, claimed) = (true, LookInterval, 0);

        private protected override void HandBack()
        {
            claims?.Remove(claim);
            if (heldBody != null)
                heldBody.isKinematic = false;
            heldBody = null;
        }

        // Claims keep air wanderers apart. While the game has one's body, it is an obstacle like any other.
        bool IsObstacle(Collider collider)
        {
            AirWanderer other = collider.GetComponentInParent<AirWanderer>();
            return other == null || (other != this && !other.claim.IsHeld);
        }

        void Hover(Vector3 at)
        {
            isFlying = false;
            Claim(at, Vector3.zero);
        }

        void Claim(Vector3 at, Vector3 way) => claims.Set(claim, at.x, at.z, way.x, way.z, at.y, way.y);

        /// <summary>Returns false if another has some of the air that the step needs.</summary>
        bool ClaimAhead(Vector3 at, float step, float left)
        {
            if (step <= claimed)
                return true;
            bool Takes(float metres)
            {
                Vector3 way = LastHeading * metres;
                if (!claims.IsFree(claim, at.x, at.z, way.x, way.z, at.y, way.y))
                    return false;
                Claim(at, way);
                claimed = metres;
                return true;
            }
            return Takes(Math.Min(Math.Max(step, WalkSpeed * ClaimSeconds), left)) || Takes(step);
        }

        /// <summary>A body that touches something may leave it, as long as the way of its centre is open.</summary>
        bool MayGoOn(Vector3 at, float metres)
        {
            untilLook = LookInterval;
            Vector3 ahead = at + LastHeading * metres;
            float distance = CastBall(at, ahead, claim.Radius + Skin);
            return distance < 0 || (distance == 0 && CastBall(at, ahead, Thread) <= 0);
        }

        void Turn(float seconds)
        {
            Vector3 up = settings.up.enabled ? (WorldOrigin.ToAbsolute(LastSeen) - settings.up.value.awayFrom).normalized : Vector3.up;
            // Straight up or down, it has no way to face.
            if (turnSpeed > 0 && Math.Abs(Vector3.Dot(LastHeading, up)) < 0.99f)
                transform.rotation = Quaternion.RotateTowards(transform.rotation, Quaternion.LookRotation(LastHeading, up), turnSpeed * seconds);
        }

        float RadiusOfOwnCollider()
        {
            Collider collider = Array.Find(GetComponentsInChildren<Collider>(), each => each.enabled && !each.isTrigger);
            if (collider == null)
                return 0.5f;
            Vector3 reach = collider.bounds.extents;
            return collider is SphereCollider ? reach.x : reach.magnitude;
        }
    }
}
