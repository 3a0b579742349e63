using System;

namespace Wildseed
{
    /// <summary>How one id stands now, and why.</summary>
    [Serializable]
    public struct Inspection
    {
        /// <summary>
        /// "standing", "growing", "harvested", "moved", "removed", "unplanted", "spare", "blocked", "held", "excluded",
        /// "inactive", "lost", "waiting" or "unknown".
        /// </summary>
        public string state;

        /// <summary>When that began, on the world's clock. -1 if that is not recorded.</summary>
        public double since;

        /// <summary>When it is fully grown. -1 if it is, or if no time is set.</summary>
        public double until;

        /// <summary>The id of the blocker or the player's plant that covers it. Empty for none.</summary>
        public string blocker;

        /// <summary>All of that as a sentence.</summary>
        public string message;
    }
}
