using System;

namespace Wildseed
{
    /// <summary>A setting with a tick box. The value is kept while the box is clear.</summary>
    [Serializable]
    public struct Optional<T>
    {
        public bool enabled;
        public T value;

        public Optional(T value, bool enabled = true)
        {
            this.value = value;
            this.enabled = enabled;
        }

        public static implicit operator Optional<T>(T value) => new Optional<T>(value);
    }
}
