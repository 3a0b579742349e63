using System;

namespace Wildseed
{
    /// <summary>Why a request was not done.</summary>
    public enum Refusal
    {
        None,

        /// <summary>The server's rule did not allow it.</summary>
        Denied,

        /// <summary>The thing was not there, as when another player was first.</summary>
        Gone,

        /// <summary>It makes no sense in the server's world.</summary>
        Invalid,

        /// <summary>The connection ended first. It may or may not have been done.</summary>
        Disconnected,
    }

    /// <summary>What came of a request. The client's world shows the result by then.</summary>
    [Serializable]
    public sealed class WorldAnswer
    {
        public Refusal refusal;

        /// <summary>For an invalid request, what was wrong.</summary>
        public string message = "";

        /// <summary>The id of what was planted.</summary>
        public string id = "";

        /// <summary>The health that a damaged thing has left. At 0 this client has harvested it.</summary>
        public float health;

        public bool IsDone => refusal == Refusal.None;
    }
}
