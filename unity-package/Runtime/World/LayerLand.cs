using System;

namespace Wildseed
{
    /// <summary>The land that has been seen for one layer, loaded or not.</summary>
    [Serializable]
    public struct LayerLand
    {
        public string name;
        public int seenChunks;

        /// <summary>How many slots the seen chunks use.</summary>
        public int seenThings;

        /// <summary>How many of the seen chunks keep what older rules gave them.</summary>
        public int olderChunks;

        /// <summary>The size of those, in square metres.</summary>
        public double olderArea;
    }
}
