using System;

namespace Wildseed.Editor
{
    /// <summary>What is wrong with a setting, and where the Inspector shows that setting.</summary>
    internal sealed class Fault
    {
        public Fault(string path, string message) => (Path, Message) = (path, message);

        /// <summary>As a <see cref="Setting.Key"/>. It may go deeper than the Inspector's fields do.</summary>
        public string Path { get; }

        public string Message { get; }

        public override bool Equals(object obj) => obj is Fault other && (Path, Message) == (other.Path, other.Message);

        public override int GetHashCode() => (Path, Message).GetHashCode();

        public bool IsIn(string propertyPath) => Path == propertyPath || Path.StartsWith(propertyPath + ".", StringComparison.Ordinal);
    }
}
