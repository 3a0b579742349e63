using System;

namespace Wildseed
{
    /// <summary>Bad input, a fault in a script, or a missing script host. The message says how to fix it.</summary>
    public sealed class WildseedException : Exception
    {
        public WildseedException(string message, string field = "", Exception cause = null) : base(message, cause)
        {
            Field = field ?? "";
        }

        /// <summary>The input at fault, such as <c>layers[0].spacing</c>. Empty for any other failure.</summary>
        public string Field { get; }
    }
}
