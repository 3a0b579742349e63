using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Pathfinding;

public interface IAstarAI
{
    Vector3 position { get; }
    Vector3 velocity { get; }
    Vector3 destination { get; set; }
    float maxSpeed { get; set; }
    float remainingDistance { get; }
    bool pathPending { get; }
    bool reachedEndOfPath { get; }
    bool isStopped { get; set; }

    void SearchPath();

    void GetRemainingPath(List<Vector3> buffer, out bool stale);
#if !ASTAR_42
    void GetRemainingPath(List<Vector3> buffer, List<object> partsBuffer, out bool stale) => GetRemainingPath(buffer, out stale);
#endif
}

/// <summary>A path takes two frames to arrive, and until then reachedEndOfPath is stale. It searches again twice a second.</summary>
public sealed class AIPath : MonoBehaviour, IAstarAI
{
    List<Vector3> ahead;
    int framesToPath;
    float nextSearch;
    Vector3 searchedFor;

    internal event Action Searching;

    public Vector3 position => transform.position;
    public Vector3 velocity { get; private set; }
    public Vector3 destination { get; set; } = Vector3.one * float.PositiveInfinity;
    public float maxSpeed { get; set; } = 1;
    public bool isStopped { get; set; }
    public bool pathPending => framesToPath > 0;
    public bool reachedEndOfPath => remainingDistance <= 0.2f;
    public float remainingDistance => ahead?.Zip(ahead.Prepend(position), Vector3.Distance).Sum() ?? float.PositiveInfinity;

    public void SearchPath()
    {
        Searching?.Invoke();
        if (!float.IsInfinity(destination.x))
            (searchedFor, framesToPath, nextSearch) = (destination, 2, Time.time + 0.5f);
    }

    public void GetRemainingPath(List<Vector3> buffer, out bool stale)
    {
        buffer.Clear();
        buffer.AddRange((ahead ?? []).Prepend(position));
        stale = ahead == null;
    }

    void Update()
    {
        if (pathPending && --framesToPath == 0)
            ahead = AstarPath.active.Search(position, searchedFor);
        else if (!pathPending && Time.time >= nextSearch && !isStopped)
            SearchPath();
        Vector3 before = position;
        if (!isStopped && ahead is { Count: > 0 })
            transform.position = Vector3.MoveTowards(position, ahead[0], maxSpeed * Time.deltaTime);
        if (ahead is { Count: > 1 } && position == ahead[0])
            ahead.RemoveAt(0);
        velocity = (position - before) / Time.deltaTime;
    }
}

public sealed class AIDestinationSetter : MonoBehaviour
{
    public Transform target;

    void OnEnable() => GetComponent<AIPath>().Searching += Update;

    void Update()
    {
        if (target != null)
            GetComponent<AIPath>().destination = target.position;
    }
}
