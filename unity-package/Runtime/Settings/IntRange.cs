using System;

namespace Wildseed
{
    /// <summary>An inclusive range of whole numbers.</summary>
    [Serializable]
    public struct IntRange
    {
        public int min;
        public int max;

        public IntRange(int min, int max)
        {
            this.min = min;
            this.max = max;
        }
    }
}
