using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>Wanders on the NavMesh, by its NavMeshAgent.</summary>
    [ManualPage("wander"), Icon(Icons.Folder + "Wanderer.png")]
    [AddComponentMenu("Wildseed/NavMesh Wanderer"), RequireComponent(typeof(NavMeshAgent))]
    public sealed class NavMeshWanderer : PathWanderer
    {
        /// <summary>Metres beyond the stopping distance that count as there.</summary>
        const float ArrivalMargin = 0.15f;

        /// <summary>Metres by which its path may grow when the mesh changes under it, as for a tree that has appeared.</summary>
        const float Detour = 3;

        static readonly Vector3[] Corners = new Vector3[128];

        [NonSerialized] NavMeshAgent agent;
        [NonSerialized] NavMeshPath path;
        [NonSerialized] Vector3? pathEnd;
        [NonSerialized] (float Speed, bool AutoRepath)? borrowed;

        /// <summary>Metres, as its path was when it was last set.</summary>
        [NonSerialized] float pathLength;
        [NonSerialized] Vector3 pathStart;

        /// <summary>Whether it has found no path while the mesh was being carved, and will ask again.</summary>
        [NonSerialized] bool isAsking;
        [NonSerialized] int askedFrame;

        // Unity carries plain private fields over a recompile in play.
        bool waitsForMesh;

        // Off the mesh, most of a NavMeshAgent's members log an error.
        bool IsOnMesh => agent != null && agent.isActiveAndEnabled && agent.isOnNavMesh;

        NavMeshQueryFilter Filter => new NavMeshQueryFilter { agentTypeID = agent.agentTypeID, areaMask = agent.areaMask };

        Vector3 Feet => transform.position - Vector3.up * (agent.baseOffset * transform.lossyScale.y);

        private protected override Vector3 Velocity => IsOnMesh ? agent.velocity : Vector3.zero;

        internal override AgentRequest Prepare()
        {
            if (!TryGetComponent(out agent))
                throw new WildseedException("A NavMesh Wanderer needs a NavMeshAgent beside it. Add one.");
            path ??= new NavMeshPath();
            return new AgentRequest { settings = settings };
        }

        /// <summary>For an animal that is about to be placed. Unity warns of an agent that is enabled off the mesh, so it stays disabled until there is one.</summary>
        internal void WaitForMesh()
        {
            if (!TryGetComponent(out agent) || !(agent.enabled || waitsForMesh))
                return;
            (agent.enabled, waitsForMesh) = (false, true);
        }

        internal override bool Locate(out Vector3 position)
        {
            if (waitsForMesh && agent != null)
            {
                waitsForMesh = !FindNearest(Feet, 2 * agent.height, out Vector3 ground);
                Wild?.NoteMesh(!waitsForMesh);
                if (!waitsForMesh)
                    Rejoin(transform.position + ground - Feet);
            }
            position = default;
            if (agent == null || !agent.isActiveAndEnabled || agent.isOnOffMeshLink)
                return false;
            if (!agent.isOnNavMesh && FindNearest(Feet, 2 * agent.height, out Vector3 nearest))
                PutOnMesh(nearest);
            position = Feet;
            return agent.isOnNavMesh;
        }

        internal override bool FindNearest(Vector3 point, float reach, out Vector3 nearest)
        {
            bool isFound = NavMesh.SamplePosition(point, out NavMeshHit hit, reach, Filter);
            nearest = isFound ? hit.position : default;
            return isFound;
        }

        internal override bool FindPath(Vector3 target, List<Vector3> corners)
        {
            // CalculatePath returns true for a partial path too.
            bool isComplete = agent.CalculatePath(target, path) && path.status == NavMeshPathStatus.PathComplete;
            isAsking = !isComplete && !isAsking && Carving.IsUnderWay;
            askedFrame = Time.frameCount;
            if (isAsking)
                return false;
            int count = isComplete ? path.GetCornersNonAlloc(Corners) : 0;
            corners.AddRange(count == Corners.Length ? path.corners : new ArraySegment<Vector3>(Corners, 0, count));
            pathEnd = count > 0 ? corners[^1] : (Vector3?)null;
            return true;
        }

        internal override void Stop()
        {
            isAsking = false;
            if (IsOnMesh && borrowed != null)
                agent.ResetPath();
        }

        private protected override WanderSignal WatchPath(float seconds)
        {
            if (isAsking)
                return Time.frameCount < askedFrame + Carving.Frames ? WanderSignal.None : WanderSignal.PathReady;
            if (!IsOnMesh)
                return WanderSignal.Blocked;
            if (agent.pathPending || agent.isOnOffMeshLink)
                return WanderSignal.None;
            float near = agent.stoppingDistance + ArrivalMargin;
            if (agent.hasPath && agent.pathStatus == NavMeshPathStatus.PathComplete && !agent.isPathStale)
                return agent.remainingDistance <= near ? WanderSignal.Arrived : WanderSignal.None;
            return Vector3.Distance(Feet, Target) <= near + agent.radius ? WanderSignal.Arrived : GoesOn() ? WanderSignal.None : WanderSignal.Blocked;
        }

        private protected override void Teleport(Vector3 position)
        {
            base.Teleport(position);
            pathEnd = null;
            // An agent keeps a position of its own. If its mesh has not come yet, Locate puts it there later.
            if (agent != null && agent.isActiveAndEnabled && FindNearest(Feet, agent.height, out Vector3 nearest))
                PutOnMesh(nearest);
            else if (IsOnMesh)
                Rejoin(position);
        }

        private protected override void HandBack()
        {
            if (agent != null && borrowed is (float speed, bool autoRepath))
                (agent.speed, agent.autoRepath) = (speed, autoRepath);
            borrowed = null;
        }

        private protected override void StartWalking()
        {
            borrowed ??= (agent.speed, agent.autoRepath);
            // A new path of Unity's own could leave the leash.
            (agent.speed, agent.autoRepath, agent.isStopped) = (WalkSpeed, false, false);
            if (pathEnd != Target)
                agent.CalculatePath(Target, path);
            agent.SetPath(path);
            (pathEnd, pathLength, pathStart) = (null, LengthOfPath(), Feet);
        }

        private protected override void OnDestroy()
        {
            (agent, pathEnd, waitsForMesh, isAsking) = (null, null, false, false);
            base.OnDestroy();
        }

        /// <summary>Unity drops a path when the mesh changes near it. This takes a new one if that is much the same.</summary>
        bool GoesOn()
        {
            float most = pathLength - Vector3.Distance(pathStart, Feet) + Detour;
            if (!agent.CalculatePath(Target, path) || path.status != NavMeshPathStatus.PathComplete || LengthOfPath() > most)
                return false;
            (pathLength, pathStart) = (most - Detour, Feet);
            return agent.SetPath(path);
        }

        float LengthOfPath()
        {
            float length = 0;
            for (int corner = path.GetCornersNonAlloc(Corners) - 1; corner > 0; corner--)
                length += Vector3.Distance(Corners[corner - 1], Corners[corner]);
            return length;
        }

        void PutOnMesh(Vector3 point)
        {
            if (agent.Warp(point) && agent.isOnNavMesh)
                return;
            // An agent that was enabled before its mesh existed may join it only when it is enabled again.
            Rejoin(transform.position + point - Feet);
        }

        void Rejoin(Vector3 position)
        {
            agent.enabled = false;
            transform.position = position;
            agent.enabled = true;
        }
    }
}
