using System.Collections.Generic;
using System.Linq;
using Wildseed.StandIn;

namespace UnityEngine.AI;

/// <summary>Walks its corners at an even speed. As in Unity, using it off the mesh logs an error.</summary>
/// <remarks>One that is enabled with no mesh under it warns. Whether Warp revives it in Unity is unknown, so here it does not.</remarks>
public sealed class NavMeshAgent : Behaviour
{
    public float speed = 3.5f, stoppingDistance, radius = 0.5f, height = 2, baseOffset;
    public bool autoRepath = true;
    public int agentTypeID, areaMask = NavMesh.AllAreas;

    readonly List<Vector3> ahead = [];
    (NavMeshData, int) meshOfPath;
    bool isCreated, owesWarning, isAttached, stopped;

    public bool isOnNavMesh => isActiveAndEnabled && isAttached && NavMesh.Current is not null;
    public bool isOnOffMeshLink => false;
    public bool pathPending => false;
    public bool hasPath => ahead.Count > 0;
    public bool isPathStale => hasPath && meshOfPath != (NavMesh.Current, NavMesh.Changes);
    public NavMeshPathStatus pathStatus { get; private set; }
    public Vector3 velocity { get; private set; }
    public bool isStopped { get => Guard(stopped); set => stopped = Guard(value); }

    /// <summary>As in Unity, it is unknown while a corner lies ahead.</summary>
    public float remainingDistance => Guard(ahead.Count > 1 ? float.PositiveInfinity : hasPath ? Vector3.Distance(Feet, ahead[0]) : 0);

    Vector3 Feet
    {
        get => transform.position - Vector3.up * baseOffset;
        set => transform.position = value + Vector3.up * baseOffset;
    }

    public bool CalculatePath(Vector3 target, NavMeshPath path) => Guard(NavMesh.CalculatePath(Feet, target, areaMask, path));

    public void ResetPath() => Guard(ahead).Clear();

    public bool SetPath(NavMeshPath path)
    {
        ResetPath();
        ahead.AddRange(path.corners.Skip(1));
        (pathStatus, meshOfPath) = (path.status, (NavMesh.Current, NavMesh.Changes));
        return hasPath;
    }

    public bool Warp(Vector3 position)
    {
        isAttached = NavMesh.SamplePosition(position, out NavMeshHit hit, radius, areaMask) && isCreated;
        if (isAttached)
            Feet = hit.position;
        return isAttached;
    }

    internal override void LivenessChanged()
    {
        ahead.Clear();
        Engine.Stepped -= Step;
        if (IsLive)
            Engine.Stepped += Step;
        isCreated = IsLive && NavMesh.SamplePosition(Feet, out _, radius, areaMask);
        isAttached = isCreated && Warp(Feet);
        owesWarning = IsLive && !isCreated;
        WarnInPlay();
    }

    void WarnInPlay()
    {
        if (!owesWarning || !Application.isPlaying)
            return;
        owesWarning = false;
        Debug.LogWarning("Failed to create agent because there is no valid NavMesh", this);
    }

    void Step(float seconds)
    {
        WarnInPlay();
        Vector3 before = Feet;
        float stride = isOnNavMesh && !stopped && !isPathStale && remainingDistance > stoppingDistance ? speed * seconds : 0;
        while (stride > 0 && hasPath)
        {
            float left = Vector3.Distance(Feet, ahead[0]);
            Feet = Vector3.MoveTowards(Feet, ahead[0], stride);
            if (stride >= left)
                ahead.RemoveAt(0);
            stride -= left;
        }
        velocity = seconds > 0 ? (Feet - before) / seconds : velocity;
    }

    T Guard<T>(T value)
    {
        if (!isOnNavMesh)
            Debug.LogError("This can only be called on an active agent that has been placed on a NavMesh.", this);
        return value;
    }
}
