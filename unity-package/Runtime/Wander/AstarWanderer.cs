using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Wanders on an A* Pathfinding Project graph, by its movement script.</summary>
    [AddComponentMenu("Wildseed/A* Wanderer")]
    public sealed class AstarWanderer : PathWanderer
    {
        /// <summary>Metres by which a path may end short of its target, or grow when it is searched again.</summary>
        const float Tolerance = 1;

        [NonSerialized] AstarMover mover;
        [NonSerialized] (float MaxSpeed, bool IsStopped, Transform Followed)? borrowed;
        [NonSerialized] Transform waypoint;

        /// <summary>The target whose path has been searched for, and is not being walked yet.</summary>
        [NonSerialized] Vector3? asked;
        [NonSerialized] Vector3 destination;
        [NonSerialized] float leastRemaining;

        bool CanMove => mover != null && mover.Script != null && mover.Script.isActiveAndEnabled;

        private protected override Vector3 Velocity => CanMove ? mover.Velocity() : Vector3.zero;

        internal override AgentRequest Prepare()
        {
            mover = AstarMover.On(gameObject);
            return new AgentRequest { settings = settings };
        }

        internal override bool Locate(out Vector3 position)
        {
            position = CanMove ? mover.Position() : default;
            return CanMove && mover.Graphs.IsReady;
        }

        internal override bool FindNearest(Vector3 point, float reach, out Vector3 nearest)
        {
            nearest = default;
            return mover.Graphs.IsReady && mover.Graphs.NodeNear(point, out nearest) != null && Vector3.Distance(point, nearest) <= reach;
        }

        internal override bool FindPath(Vector3 target, List<Vector3> corners)
        {
            if (!CanMove || !mover.Graphs.IsReady)
                return true;
            if (asked != target)
            {
                if (!mover.Graphs.AreConnected(mover.Position(), target))
                    return true;
                // It stands still until the script has approved the path.
                Search(target);
                mover.SetStopped(true);
                asked = target;
                return false;
            }
            asked = null;
            mover.ReadPath(corners, out bool isStale);
            if (mover.IsPathPending() || isStale || corners.Count == 0 || Vector3.Distance(corners[^1], target) > Tolerance)
                corners.Clear();
            return true;
        }

        internal override void Stop()
        {
            asked = null;
            if (CanMove && borrowed != null)
                mover.SetStopped(true);
        }

        internal override WanderSignal Watch(float seconds)
        {
            if (CanMove && mover.IsPathPending())
                return WanderSignal.None;
            if (asked != null)
                return WanderSignal.PathReady;
            if (!CanMove)
                return WanderSignal.Blocked;
            if (mover.HasReachedEnd())
            {
                Vector3 left = Target - mover.Position();
                return new Vector2(left.x, left.z).magnitude <= mover.RemainingDistance() + Tolerance ? WanderSignal.Arrived : WanderSignal.Blocked;
            }
            // A* searches again by itself, and a path that has grown goes round something that has closed.
            leastRemaining = Math.Min(leastRemaining, mover.RemainingDistance());
            return mover.RemainingDistance() > leastRemaining + Tolerance ? WanderSignal.Blocked : WanderSignal.None;
        }

        internal override void HandBack()
        {
            if (mover?.Script != null && borrowed is { } old)
            {
                mover.SetMaxSpeed(old.MaxSpeed);
                mover.SetDestination(mover.Position());
                // What the game has given the setter since is left alone.
                if (waypoint != null && mover.FollowedTarget == waypoint)
                    mover.FollowedTarget = old.Followed;
                if (CanMove && mover.Graphs.IsReady)
                    mover.SearchPath();
                mover.SetStopped(old.IsStopped);
            }
            borrowed = null;
        }

        private protected override void StartWalking()
        {
            if (Vector3.Distance(destination, Target) > Tolerance / 100)
                Search(Target);
            leastRemaining = float.PositiveInfinity;
            mover.SetStopped(false);
        }

        void OnDestroy() => Destroy(waypoint != null ? waypoint.gameObject : null);

        void Search(Vector3 target)
        {
            borrowed ??= (mover.MaxSpeed(), mover.IsStopped(), mover.FollowedTarget);
            // A setter would overwrite the destination. It gets a target of our own to follow, since its own may be the player.
            if (mover.FollowedTarget != null)
            {
                if (waypoint == null)
                    waypoint = new GameObject($"{name}: waypoint").transform;
                waypoint.position = target;
                mover.FollowedTarget = waypoint;
            }
            mover.SetMaxSpeed(settings.speed);
            mover.SetDestination(destination = target);
            mover.SearchPath();
        }
    }
}
