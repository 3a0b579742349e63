using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Wanders on an A* Pathfinding Project graph, by its movement script.</summary>
    [ManualPage("wander"), Icon(Icons.Folder + "Wanderer.png")]
    [AddComponentMenu("Wildseed/A* Wanderer")]
    public sealed class AstarWanderer : PathWanderer
    {
        /// <summary>Metres by which a path may end short of its target, or grow when it is searched again.</summary>
        const float Tolerance = 1;

        /// <summary>Seconds between measurements of the path that is left.</summary>
        const float MeasureInterval = 0.5f;

        static readonly List<Vector3> Remaining = new List<Vector3>();

        [NonSerialized] AstarMover mover;
        [NonSerialized] (float MaxSpeed, bool IsStopped, Transform Followed)? borrowed;
        [NonSerialized] Transform waypoint;

        /// <summary>The target whose path has been searched for, and is not being walked yet.</summary>
        [NonSerialized] Vector3? asked;
        [NonSerialized] Vector3 destination;

        /// <summary>The last destination that it gave the mover. Unlike the one that was searched for, it follows the origin.</summary>
        [NonSerialized] Vector3? given;
        [NonSerialized] float leastRemaining;
        [NonSerialized] float untilMeasure;
        [NonSerialized] bool isUnderWay;
        [NonSerialized] bool hasCheckedGraphs;

        /// <summary>Whether its graphs lie in the XY plane. The script then gets each point with y and z exchanged.</summary>
        [NonSerialized] bool isUpright;

        bool CanMove => mover != null && mover.Script != null && mover.Script.isActiveAndEnabled;

        private protected override Vector3 Velocity => CanMove ? mover.Velocity() : Vector3.zero;

        internal override bool IsUpright => isUpright;

        internal override AgentRequest Prepare()
        {
            (mover, hasCheckedGraphs) = (AstarMover.On(gameObject), false);
            return new AgentRequest { settings = settings };
        }

        internal override Vector3 ForScript(Vector3 point)
        {
            if (!hasCheckedGraphs && CanMove)
                Locate(out _);
            return LaidFlat(base.ForScript(point));
        }

        internal override Vector3 FromScript(double x, double y, double z) => isUpright ? base.FromScript(x, z, y) : base.FromScript(x, y, z);

        internal override bool Locate(out Vector3 position)
        {
            position = CanMove ? mover.Position() : default;
            if (!CanMove || !mover.AreGraphsReady)
                return false;
            mover.ReadSearchSettings();
            // This waits for the first node, since a graph may be made or scanned after its agents start.
            if (!hasCheckedGraphs && mover.FindNearest(position, out _))
            {
                (hasCheckedGraphs, isUpright) = (true, mover.IsUpright);
                if (mover.GraphFault is string fault)
                    WanderSystem.Instance.LogOnce(fault, this);
            }
            return true;
        }

        internal override bool FindNearest(Vector3 point, float reach, out Vector3 nearest)
        {
            nearest = default;
            return mover.AreGraphsReady && mover.FindNearest(point, out nearest) && Vector3.Distance(point, nearest) <= reach;
        }

        internal override bool FindPath(Vector3 target, List<Vector3> corners)
        {
            if (!CanMove || !mover.AreGraphsReady)
                return true;
            if (asked != target)
            {
                if (!mover.MayReach(target))
                    return true;
                Search(target);
                // One that stands waits until the script has approved the path. One that is under way must not brake for it.
                mover.SetStopped(!isUnderWay);
                asked = target;
                return false;
            }
            if (mover.IsPathPending())
                return false;
            asked = null;
            mover.ReadPath(corners, out bool isStale);
            if (isStale || corners.Count == 0 || Vector3.Distance(corners[^1], target) > Tolerance)
                corners.Clear();
            return true;
        }

        internal override void Stop()
        {
            (asked, isUnderWay) = (null, false);
            if (CanMove && borrowed != null)
                mover.SetStopped(true);
        }

        // A teleported mover sets off for its old destination, even when it has been handed back. One of the game's is left alone.
        internal override void Shift(Vector3 lost)
        {
            if (given is Vector3 old && mover != null && mover.Script != null && mover.TakesDestination && mover.Destination() == old)
                Give(old - lost);
            base.Shift(lost);
        }

        private protected override WanderSignal WatchPath(float seconds)
        {
            if (CanMove && mover.IsPathPending())
            {
                untilMeasure = 0;
                return WanderSignal.None;
            }
            if (asked != null)
                return WanderSignal.PathReady;
            if (!CanMove)
                return WanderSignal.Blocked;
            // A FollowerEntity's distance is infinite while its path is stale.
            if (mover.HasReachedEnd() && float.IsFinite(mover.RemainingDistance()))
            {
                Vector3 left = LaidFlat(Target - mover.Position());
                return new Vector2(left.x, left.z).magnitude <= mover.RemainingDistance() + Tolerance ? WanderSignal.Arrived : WanderSignal.Blocked;
            }
            untilMeasure -= seconds;
            if (untilMeasure > 0)
                return WanderSignal.None;
            untilMeasure = MeasureInterval;
            return HasPathGrown() ? WanderSignal.Blocked : WanderSignal.None;
        }

        // RichAI and FollowerEntity would clamp a moved transform to where they were on the mesh.
        private protected override void Teleport(Vector3 position)
        {
            base.Teleport(position);
            if (CanMove && mover.AreGraphsReady)
                mover.Teleport(position, true);
        }

        private protected override void HandBack()
        {
            if (borrowed is not { } old)
                return;
            (borrowed, isUnderWay) = (null, false);
            if (mover.Script == null)
                return;
            mover.SetMaxSpeed(old.MaxSpeed);
            mover.SetStopped(old.IsStopped);
            // What the game has given the setter since is left alone.
            if (waypoint != null && mover.FollowedTarget == waypoint)
                mover.FollowedTarget = old.Followed;
            if (!mover.TakesDestination)
                return;
            Give(mover.Position());
            if (CanMove && mover.AreGraphsReady)
                mover.SearchPath();
        }

        private protected override void StartWalking()
        {
            if (Vector3.Distance(destination, Target) > Tolerance / 100)
                Search(Target);
            (leastRemaining, untilMeasure, isUnderWay) = (float.PositiveInfinity, 0, true);
            mover.SetMaxSpeed(WalkSpeed);
            mover.SetStopped(false);
        }

        private protected override void OnDestroy()
        {
            Destroy(waypoint != null ? waypoint.gameObject : null);
            (waypoint, mover, given) = (null, null, null);
            base.OnDestroy();
        }

        Vector3 LaidFlat(Vector3 point) => isUpright ? new Vector3(point.x, point.z, point.y) : point;

        /// <summary>A* searches again by itself, and a path that has grown goes round something that has closed.</summary>
        bool HasPathGrown()
        {
            // RichAI's and FollowerEntity's remainingDistance counts only the next corners, so it rises on an open way too.
            mover.ReadPath(Remaining, out bool isStale);
            if (isStale)
                return false;
            float length = 0;
            for (int corner = 1; corner < Remaining.Count; corner++)
                length += Vector3.Distance(Remaining[corner - 1], Remaining[corner]);
            leastRemaining = Math.Min(leastRemaining, length);
            return length > leastRemaining + Tolerance;
        }

        void Search(Vector3 target)
        {
            borrowed ??= (mover.MaxSpeed(), mover.IsStopped(), mover.FollowedTarget);
            // A setter would overwrite the destination. It gets a target of our own to follow, since its own may be the player.
            if (mover.FollowedTarget != null)
            {
                if (waypoint == null)
                {
                    waypoint = new GameObject($"{name}: waypoint").transform;
                    RootOrder.KeepFromJanitor(waypoint.gameObject);
                }
                mover.FollowedTarget = waypoint;
            }
            Give(destination = target);
            mover.SearchPath();
        }

        void Give(Vector3 point)
        {
            given = point;
            if (waypoint != null)
                waypoint.position = point;
            mover.SetDestination(point);
        }
    }
}
