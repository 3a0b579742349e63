using System;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Wildseed
{
    /// <summary>A scatter in progress. Dispose it to cancel it, or when you have its result.</summary>
    public sealed class ScatterJob : IDisposable
    {
        readonly PhysicsGround ground;
        readonly int groundHandle;
        readonly ScriptHandle job;

        /// <summary>Starts a scatter on the colliders of a physics scene, or else of the default one.</summary>
        /// <exception cref="WildseedException">The settings are not valid, or there is no script host.</exception>
        public ScatterJob(SpawnerSettings settings, PhysicsScene? scene = null)
            : this(settings, default, new PhysicsGround(scene ?? Physics.defaultPhysicsScene, Physics2D.defaultPhysicsScene))
        {
        }

        /// <summary>Starts a scatter on the 3D and 2D colliders of a scene.</summary>
        /// <exception cref="WildseedException">The settings are not valid, or there is no script host.</exception>
        public ScatterJob(SpawnerSettings settings, Scene scene) : this(settings, default, scene)
        {
        }

        internal ScatterJob(SpawnerSettings settings, ScriptRecipe scriptRecipe, Scene scene)
            : this(settings, scriptRecipe, new PhysicsGround(scene.GetPhysicsScene(), scene.GetPhysicsScene2D()))
        {
        }

        internal ScatterJob(SpawnerSettings settings, ScriptRecipe scriptRecipe, PhysicsGround ground)
        {
            SpawnerSettings sent = (settings ?? throw new ArgumentNullException(nameof(settings))).ForScript();
            ScriptSession session = ScriptRuntime.Session;
            this.ground = ground;
            groundHandle = session.Bridge.Objects.Add(ground);
            try
            {
                job = ScatterOperations.Start(session, groundHandle, sent, scriptRecipe.TextFor(sent));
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
            Progress = (float)JobOperations.Step(job, slots);
            return IsDone;
        }

        /// <summary>Does whatever work is left, and returns the placements.</summary>
        public BakedPlacements Finish()
        {
            while (!IsDone)
                Step(int.MaxValue);
            using ScriptHandle delivery = ScatterOperations.Deliver(job);
            return BakedPlacements.Receive(delivery);
        }

        /// <summary>Says, for each layer of a finished scatter, why a spot is bare.</summary>
        public Explanation[] Explain(float x, float z)
        {
            ground.Refresh();
            return ScatterOperations.Explain(job, new Vector2(x, z));
        }

        /// <summary>The same at a point. A layer on all surfaces answers for the face that is nearest to it.</summary>
        public Explanation[] Explain(Vector3 point)
        {
            ground.Refresh();
            return ScatterOperations.ExplainAt(job, point);
        }

        /// <summary>The name of the biome that has most of a spot. Empty where most of it is in none.</summary>
        public string BiomeAt(float x, float z)
        {
            ground.Refresh();
            return ScatterOperations.BiomeAt(job, new Vector2(x, z));
        }

        /// <summary>Every biome that has a share of a spot, the greatest first.</summary>
        public BiomeShare[] BiomesAt(float x, float z)
        {
            ground.Refresh();
            return ScatterOperations.BiomesAt(job, new Vector2(x, z));
        }

        public void Dispose()
        {
            job.Dispose();
            job.Session.Bridge.Objects.Release(groundHandle);
        }
    }
}
