using System;

namespace Wildseed
{
    /// <summary>What a blocker hides.</summary>
    [Serializable]
    public sealed class BlockOptions
    {
        /// <summary>The layers' names. Their children are hidden too. Empty: all layers.</summary>
        public string[] layers = Array.Empty<string>();
    }
}
