using System;

namespace Wildseed
{
    /// <summary>An inclusive range.</summary>
    [Serializable]
    public struct FloatRange
    {
        public float min;
        public float max;

        public FloatRange(float min, float max)
        {
            this.min = min;
            this.max = max;
        }
    }
}
