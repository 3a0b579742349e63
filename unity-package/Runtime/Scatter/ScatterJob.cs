using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A scatter in progress. Dispose it to cancel it, or when you have its result.</summary>
    public sealed class ScatterJob : IDisposable
    {
        readonly PhysicsGround ground;
        readonly int groundHandle;
        readonly ScriptHandle job;

        /// <summary>Starts a scatter on the default physics scene.</summary>
        /// <exception cref="WildseedException">The settings are not valid, or there is no script host.</exception>
        public ScatterJob(SpawnerSettings settings) : this(settings, Physics.defaultPhysicsScene)
        {
        }

        /// <summary>Starts a scatter on the colliders of one physics scene.</summary>
        /// <exception cref="WildseedException">The settings are not valid, or there is no script host.</exception>
        public ScatterJob(SpawnerSettings settings, PhysicsScene scene)
        {
            string text = JsonUtility.ToJson((settings ?? throw new ArgumentNullException(nameof(settings))).ForScript());
            ScriptSession session = ScriptRuntime.Session;
            ground = new PhysicsGround(scene);
            groundHandle = session.Bridge.Objects.Add(ground);
            try
            {
                job = session.Create("scatter.start", groundHandle, text: text);
            }
            catch
            {
                session.Bridge.Objects.Release(groundHandle);
                throw;
            }
        }

        /// <summary>From 0 to 1.</summary>
        public float Progress { get; private set; }

        public bool IsDone => Progress >= 1;

        internal ScriptHandle Handle => job;

        /// <summary>Examines about this many slots. Returns true once the scatter is done.</summary>
        /// <exception cref="WildseedException">A filter failed. The job then has no result.</exception>
        public bool Step(int slots)
        {
            ground.Refresh();
            Progress = (float)job.Call("job.step", slots);
            return IsDone;
        }

        /// <summary>Does whatever work is left, and returns the placements.</summary>
        public BakedPlacements Finish()
        {
            while (!IsDone)
                Step(int.MaxValue);
            using ScriptHandle delivery = job.Create("scatter.deliver");
            return BakedPlacements.Receive(delivery);
        }

        /// <summary>Says, for each layer of a finished scatter, why a spot is bare.</summary>
        public Explanation[] Explain(float x, float z)
        {
            ground.Refresh();
            return JsonUtility.FromJson<ExplanationList>(job.Ask("scatter.explain", text: JsonUtility.ToJson(new Vector2(x, z)))).items;
        }

        public void Dispose()
        {
            job.Dispose();
            job.Session.Bridge.Objects.Release(groundHandle);
        }
    }
}
