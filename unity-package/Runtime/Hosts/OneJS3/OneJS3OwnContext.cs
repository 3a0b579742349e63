using System;
using System.Diagnostics;
using System.Reflection;
using OneJS;
using UnityEngine;

namespace Wildseed.Hosts
{
    /// <summary>A context with no UI. It does for itself what a JSRunner would do for it.</summary>
    internal sealed class OneJS3OwnContext : IDisposable
    {
        // In a browser, OneJS has taken over the page's timers, and they all stand still until its own loop runs.
        const string Timers = "globalThis.__startWebGLTick?.(); globalThis.__wildseedTick = globalThis.__startWebGLTick ? () => {} : __tick";

        // OneJS forgets the objects that every context holds when its count of UIs falls to 0, as it does at a reload.
        // It has no public way to count a context that has no UI.
        static readonly FieldInfo UICount = typeof(QuickJSContext).Assembly.GetType("OneJS.QuickJSUIBridge")
            ?.GetField("_liveBridgeCount", BindingFlags.NonPublic | BindingFlags.Static);

        readonly Stopwatch sinceLastTick = new Stopwatch();
        readonly Action<double> runTimers;
        double milliseconds;
        int lastFrame;

        public OneJS3OwnContext()
        {
            Context.Eval(Timers, "wildseed-glue.js");
            runTimers = Context.GetJSFunction<Action<double>>("__wildseedTick");
            CountAsUI(1);
        }

        public QuickJSContext Context { get; } = new QuickJSContext();

        public void Tick()
        {
            // Promise jobs run after each start and message too, but requestAnimationFrame must fire once a frame.
            if (Time.frameCount != lastFrame)
                RunTimers();
            QuickJSNative.ProcessCompletedTasks(Context);
            Context.ExecutePendingJobs();
        }

        public void Dispose()
        {
            CountAsUI(-1);
            Context.Dispose();
        }

        void RunTimers()
        {
            // OneJS counts a delay from the last tick. Its clock stands still between frames with no tick, or a new timer would be due at once.
            if (Time.frameCount - lastFrame <= 1)
                milliseconds += sinceLastTick.Elapsed.TotalMilliseconds;
            lastFrame = Time.frameCount;
            sinceLastTick.Restart();
            runTimers(milliseconds);
        }

        static void CountAsUI(int change)
        {
            if (UICount?.GetValue(null) is int count)
                UICount.SetValue(null, count + change);
        }
    }
}
