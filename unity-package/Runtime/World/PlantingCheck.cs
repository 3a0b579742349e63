using System;

namespace Wildseed
{
    /// <summary>Whether a layer's rules allow a player's plant on a spot.</summary>
    [Serializable]
    public struct PlantingCheck
    {
        public bool isAllowed;

        /// <summary>
        /// Empty where it is allowed. Otherwise a rule's name, such as "slope" or "otherLayer", or "occupied", "outsideArea",
        /// "blocker", "obstacle", "inactive" or "waiting".
        /// </summary>
        public string reason;

        /// <summary>That as a sentence, with the values that were measured.</summary>
        public string message;
    }
}
