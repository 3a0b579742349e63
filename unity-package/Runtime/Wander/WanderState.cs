namespace Wildseed
{
    public enum WanderState
    {
        Waiting,
        Walking,
        Paused,
    }

    /// <summary>Why an agent is in its state.</summary>
    public enum WanderCause
    {
        Started,
        Chose,
        Redirected,
        Arrived,
        Timer,
        Blocked,

        /// <summary>The walk took far longer than it should.</summary>
        Stuck,

        /// <summary>It found no target, and is backing off.</summary>
        Nowhere,

        /// <summary>There is no mesh or graph under it yet.</summary>
        NotReady,
        Paused,
        Resumed,

        /// <summary>Its settings are not valid, or its score threw. The Console has the message.</summary>
        Failed,

        /// <summary>No viewer is within its sleep distance.</summary>
        Asleep,

        /// <summary>It is on its way to where <see cref="Wanderer.GoTo"/> sent it.</summary>
        Sent,

        /// <summary>It is following the path home.</summary>
        Returning,
        Fleeing,
        Following,

        /// <summary>No path leads to where it was sent.</summary>
        Unreachable,

        /// <summary>A 2D search met its limit, so there may be a path or not.</summary>
        GaveUp,
    }

    /// <summary>What a body reports to the script.</summary>
    internal enum WanderSignal
    {
        None = -1,
        Arrived,
        Blocked,
        PathReady,
    }
}
