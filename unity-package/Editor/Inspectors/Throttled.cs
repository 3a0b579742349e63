using System;
using UnityEditor;

namespace Wildseed.Editor
{
    /// <summary>A costly answer that is worked out again now and then, on a small share of the Editor's time.</summary>
    internal sealed class Throttled<T> : IDisposable
    {
        const double LeastSeconds = 0.5;

        readonly Func<T> compute;
        readonly Action changedLater;
        double due = double.NegativeInfinity;

        /// <summary>With <paramref name="changedLater"/>, a refresh that comes too soon is made when due, and a new answer calls it.</summary>
        public Throttled(Func<T> compute, Action changedLater = null) => (this.compute, this.changedLater) = (compute, changedLater);

        public T Value { get; private set; }

        /// <summary>How many times as long as the last refresh took it waits for the next.</summary>
        public int Rest { get; set; } = 20;

        public void Expire() => due = double.NegativeInfinity;

        public void Refresh()
        {
            EditorApplication.update -= CatchUp;
            double start = EditorApplication.timeSinceStartup;
            if (start >= due)
            {
                Value = compute();
                due = start + Math.Max(LeastSeconds, Rest * (EditorApplication.timeSinceStartup - start));
            }
            else if (changedLater != null)
                EditorApplication.update += CatchUp;
        }

        public void Dispose() => EditorApplication.update -= CatchUp;

        void CatchUp()
        {
            if (EditorApplication.timeSinceStartup < due)
                return;
            T before = Value;
            Refresh();
            if (!Equals(before, Value))
                changedLater();
        }
    }
}
