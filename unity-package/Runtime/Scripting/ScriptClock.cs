using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Resumes what scripts wait for. It calls the script only in a frame in which a wait may be over.</summary>
    [AddComponentMenu("")]
    internal sealed class ScriptClock : MonoBehaviour
    {
        static ScriptClock instance;

        [NonSerialized] double nextDue = double.PositiveInfinity;

        /// <summary>Makes the clock. A wait may be scheduled while a scene closes, when no GameObject should be made.</summary>
        public static void Prepare()
        {
            if (instance != null)
                return;
            instance = new GameObject("Wildseed clock").AddComponent<ScriptClock>();
            DontDestroyOnLoad(instance.gameObject);
        }

        public static Moment WakeIn(double seconds)
        {
            if (!Application.isPlaying)
                throw new WildseedException("Game time runs only in play. Wait in a behaviour or a handler, and not while the script loads.");
            Prepare();
            var moment = new Moment { time = Time.timeAsDouble + seconds, frame = Time.frameCount };
            instance.nextDue = Math.Min(instance.nextDue, moment.time);
            return moment;
        }

        // After a recompile in play, this one is left over and a script may have made another.
        void OnEnable()
        {
            if (instance != null && instance != this)
                Destroy(gameObject);
            else
                instance = this;
        }

        void Update()
        {
            if (Time.timeAsDouble < nextDue)
                return;
            nextDue = double.PositiveInfinity;
            if (!ScriptRuntime.IsRunning)
                return;
            // The code that goes on may schedule more waits before this call returns.
            double next = EntryOperations.Resume(ScriptRuntime.Current, Time.timeAsDouble, Time.frameCount, Time.deltaTime);
            nextDue = Math.Min(nextDue, next);
            ScriptHandlers.RunPending(this);
        }
    }
}
