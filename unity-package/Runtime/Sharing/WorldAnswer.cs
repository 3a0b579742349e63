using System;

namespace Wildseed
{
    /// <summary>Why a request was not done.</summary>
    public enum Refusal
    {
        None,

        /// <summary>The server did not allow it.</summary>
        Denied,

        /// <summary>The thing was not there, as when another player was first.</summary>
        Gone,

        /// <summary>It makes no sense in the server's world.</summary>
        Invalid,

        /// <summary>The client has left, or its server no longer knows it. It may or may not have been done.</summary>
        Disconnected,

        /// <summary>It is too far from where the server has this player.</summary>
        OutOfView,

        /// <summary>A dedicated server could not store it.</summary>
        DiskFailed,
    }

    /// <summary>What came of a request. The client's world shows the result by then.</summary>
    [Serializable]
    public sealed class WorldAnswer
    {
        public Refusal refusal;

        /// <summary>What was wrong, where the refusal alone does not say.</summary>
        public string message = "";

        /// <summary>The id of what was planted.</summary>
        public string id = "";

        /// <summary>The health that a damaged thing has left. At 0 this client has harvested it.</summary>
        public float health;

        public bool IsDone => refusal == Refusal.None;
    }
}
