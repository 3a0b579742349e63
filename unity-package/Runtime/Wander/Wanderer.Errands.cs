using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    // What the game can tell a wanderer to do. In each order, a number that is left at 0 takes its default.
    public abstract partial class Wanderer
    {
        [NonSerialized] Vector3? markedPoint;
        [NonSerialized] Transform markedMover;

        /// <summary>Those from whom an agent with a Flee Within flees. Wildlife flees from its world's players too.</summary>
        public static List<Transform> Players { get; } = new List<Transform>();

        /// <summary>The wildlife that it belongs to, if any.</summary>
        internal WorldWildlife Wild { get; set; }

        /// <summary>
        /// Sends it along a path to a point, or to the nearest free spot if that is taken, even if it is paused. It ends with the
        /// cause Arrived, Unreachable, Stuck or GaveUp, and then wanders on.
        /// </summary>
        /// <exception cref="WildseedException">The speed is out of range.</exception>
        public void GoTo(Vector3 point, float speed = 0) =>
            Order(point, null, (session, agent, time) => WanderOperations.GoTo(session, agent, time, speed));

        /// <summary>The same, to where a GameObject, a component or a thing that a world has found is now.</summary>
        public void GoTo(WorldPoint place, float speed = 0) => GoTo(WorldOrigin.ToScene(place.Position), speed);

        /// <summary>Makes it run until it is <paramref name="distance"/> from a point, within its area. It then wanders on.</summary>
        public void Flee(Vector3 from, float distance = 0, float speed = 0) =>
            Order(from, null, (session, agent, time) => WanderOperations.Flee(session, agent, time, distance, speed));

        /// <summary>The same, from something that moves.</summary>
        public void Flee(Transform from, float distance = 0, float speed = 0) =>
            Order(null, Required(from, nameof(from)), (session, agent, time) => WanderOperations.Flee(session, agent, time, distance, speed));

        /// <summary>Makes it keep up with a leader, until the seconds are over, the leader is gone or it gets another order.</summary>
        public void Follow(Transform leader, float distance = 0, float speed = 0, float seconds = 0) =>
            Order(null, Required(leader, nameof(leader)), (session, agent, time) => WanderOperations.Follow(session, agent, time, distance, speed, seconds));

        /// <summary>Ends its errand, so that it wanders on.</summary>
        public void CallOff()
        {
            if (isActiveAndEnabled)
                WanderSystem.Instance.Command(this, WanderOperations.CallOff);
        }

        /// <summary>Returns false if what it was told to flee or follow is gone.</summary>
        internal bool LocateMark(out Vector3 point)
        {
            bool isThere = markedMover != null && markedMover.gameObject.activeInHierarchy;
            point = isThere ? markedMover.position : markedPoint.GetValueOrDefault();
            return isThere || markedPoint != null;
        }

        static Transform Required(Transform mover, string name) =>
            mover != null ? mover : throw new WildseedException($"{name} is empty. Pass a Transform.", name);

        void Order(Vector3? point, Transform mover, WanderSystem.Operation operation)
        {
            if (point is Vector3 at && !(Math.Abs(at.x) + Math.Abs(at.y) + Math.Abs(at.z) <= 3e5f))
                throw new WildseedException($"point is {at}. Keep it within 100000 m of 0.", nameof(point));
            if (!isActiveAndEnabled)
                return;
            // A listener may give the next order before this returns, so these are set first.
            (Vector3?, Transform, bool) before = (markedPoint, markedMover, IsPaused);
            (markedPoint, markedMover, IsPaused) = (point, mover, false);
            try
            {
                WanderSystem.Instance.Command(this, operation);
            }
            catch (WildseedException)
            {
                (markedPoint, markedMover, IsPaused) = before;
                throw;
            }
        }
    }
}
