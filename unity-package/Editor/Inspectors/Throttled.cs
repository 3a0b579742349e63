using System;
using UnityEditor;

namespace Wildseed.Editor
{
    /// <summary>A costly answer that is worked out again now and then, on at most a twentieth of the Editor's time.</summary>
    internal sealed class Throttled<T>
    {
        const double LeastSeconds = 0.5;

        readonly Func<T> compute;
        double due = double.NegativeInfinity;

        public Throttled(Func<T> compute)
        {
            this.compute = compute;
        }

        public T Value { get; private set; }

        public void Expire() => due = double.NegativeInfinity;

        public void Refresh()
        {
            double start = EditorApplication.timeSinceStartup;
            if (start < due)
                return;
            Value = compute();
            due = start + Math.Max(LeastSeconds, 20 * (EditorApplication.timeSinceStartup - start));
        }
    }
}
