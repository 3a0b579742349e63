using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using UnityEngine;
using Wildseed.Hosts;

namespace Wildseed
{
    /// <summary>Starts the script environment without a long frame: first on a worker thread, and then by a rehearsal.</summary>
    [AddComponentMenu("")]
    internal sealed class ScriptWarmup : MonoBehaviour
    {
        /// <summary>Milliseconds a frame.</summary>
        const float Budget = 2;

        /// <summary>Null unless a warm-up is under way.</summary>
        static IEnumerator<bool> steps;
        static ScriptWarmup driver;
        static WorkerStart worker;
        static TaskCompletionSource<bool> outcome;
        static bool isInStep;

        /// <summary>After a failure, each component starts the host for itself, and so reports the cause.</summary>
        static bool hasFailed;

        /// <summary>What a rehearsal compiles lasts as long as this does.</summary>
        internal static bool HasRehearsed { get; set; }

        /// <summary>Hosts that a worker cannot start have no rehearsal either.</summary>
        static bool NeedsRehearsal => !HasRehearsed && (worker != null || ScriptHosts.CanUseWorker(ScriptRuntime.HostName));

        /// <summary>For a component that would start the host. Where a worker can, it begins that, and returns true until all is ready.</summary>
        public static bool IsWorthWaiting()
        {
            if (steps == null && !ScriptRuntime.IsRunning && !hasFailed && ScriptHosts.ForWorker() != null)
                Begin();
            return steps != null;
        }

        public static Task RunInFrames()
        {
            // Edit mode has no frames to count on.
            if (!Application.isPlaying)
                return Attempt(RunAtOnce) is Exception error ? Task.FromException(error) : Task.CompletedTask;
            if (steps == null)
                Begin();
            return (outcome ??= new TaskCompletionSource<bool>()).Task;
        }

        public static void RunAtOnce()
        {
            _ = ScriptRuntime.Session;
            if (steps == null && Application.isPlaying && NeedsRehearsal)
            {
                // The script's part, which a worker would have done.
                SessionOperations.Rehearse(ScriptRuntime.Current);
                Begin();
            }
            if (steps != null)
                Advance(default);
        }

        /// <summary>Waits for any worker, and gives the environment that it has made.</summary>
        public static ScriptSession FinishWorker()
        {
            using WorkerStart finishing = worker;
            worker = null;
            return finishing?.Finish();
        }

        /// <summary>Ends any warm-up, and gives what is waiting for it.</summary>
        public static TaskCompletionSource<bool> End()
        {
            FinishWorker()?.Dispose();
            // A script that the warm-up loads can end it, and a step that is on the stack cannot be disposed.
            if (!isInStep)
                steps?.Dispose();
            if (driver != null)
                Destroy(driver.gameObject);
            Application.quitting -= ScriptRuntime.Shutdown;
            TaskCompletionSource<bool> awaited = outcome;
            (steps, driver, outcome, hasFailed) = (null, null, null, false);
            return awaited;
        }

        static void Begin()
        {
            steps = Steps().GetEnumerator();
            driver = new GameObject("Wildseed warm-up").AddComponent<ScriptWarmup>();
            DontDestroyOnLoad(driver.gameObject);
            Application.quitting += ScriptRuntime.Shutdown;
        }

        /// <summary>A step gives false when nothing more can be done in this frame.</summary>
        static IEnumerable<bool> Steps()
        {
            // This is in an Update, so a game that makes a PuerTS environment of its own in Awake or Start has done so.
            if (!ScriptRuntime.IsRunning && ScriptHosts.ForWorker() is ScriptHosts.Entry host)
                worker = new WorkerStart(host);
            bool rehearses = NeedsRehearsal;
            // The main thread would be idle until the worker is done, and so compiles.
            foreach (bool step in rehearses ? Rehearsal.Compile() : Array.Empty<bool>())
            {
                worker?.Serve();
                yield return step;
            }
            while (worker != null && !worker.Serve())
                yield return false;
            _ = ScriptRuntime.Session;
            foreach (bool step in rehearses ? Rehearsal.Load() : Array.Empty<bool>())
                yield return step;
            HasRehearsed |= rehearses;
        }

        static void Advance(FrameClock clock)
        {
            if (isInStep)
                return;
            IEnumerator<bool> own = steps;
            bool hasMore = true;
            isInStep = true;
            Exception error = Attempt(() =>
            {
                do
                    hasMore = own.MoveNext();
                while (hasMore && steps == own && own.Current && !clock.IsSpent);
            });
            isInStep = false;
            if (steps != own)
                own.Dispose();
            else if (error != null || !hasMore)
                Conclude(error);
        }

        static void Conclude(Exception error)
        {
            TaskCompletionSource<bool> awaited = End();
            hasFailed = error != null;
            // Each component that goes on now reports a host's or a script's fault for itself, but would report no other.
            if (hasFailed && error is not WildseedException)
                Debug.LogException(error);
            if (hasFailed)
                awaited?.SetException(error);
            else
                awaited?.SetResult(true);
        }

        static Exception Attempt(Action work)
        {
            try
            {
                work();
                return null;
            }
            catch (Exception error)
            {
                return error;
            }
        }

        void Update()
        {
            // After a recompile in play, this one is left over.
            if (driver != this)
                Destroy(gameObject);
            else
                Advance(new FrameClock(Budget));
        }

        // The game may destroy every object, and those who wait must not wait for ever.
        void OnDestroy()
        {
            if (ReferenceEquals(driver, this))
                End()?.SetCanceled();
        }
    }
}
