using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>What an update does to one layer, in the land that a player has seen.</summary>
    [Serializable]
    public struct LayerUpdate
    {
        public string name;

        /// <summary>How many things stand where they stood.</summary>
        public int stays;

        /// <summary>How many no longer show, since their layer or their ground is gone or they are excluded.</summary>
        public int goes;

        /// <summary>How many are added.</summary>
        public int comes;
    }

    /// <summary>What a planter's present settings do to a player's save.</summary>
    [Serializable]
    public sealed class UpdatePreview
    {
        /// <summary>In the units of a job's budget: a few milliseconds.</summary>
        const int StepBudget = 5000;

        public LayerUpdate[] layers = Array.Empty<LayerUpdate>();

        /// <summary>A message for each saved thing that has no place.</summary>
        public string[] warnings = Array.Empty<string>();

        /// <summary>Where things stay, go and come, in world space. A list of more than 30,000 is thinned.</summary>
        public Vector3[] staying = Array.Empty<Vector3>(), going = Array.Empty<Vector3>(), coming = Array.Empty<Vector3>();

        /// <summary>It makes a world of its own, which shows nothing. Null if <paramref name="isCancelled"/> returns true for some progress.</summary>
        internal static UpdatePreview Of(ChunkPlanter planter, string save, Func<float, bool> isCancelled)
        {
            using ScriptWorld world = ScriptWorld.Apart(planter);
            world.Refresh();
            using ScriptHandle job = LandOperations.StartPreview(world.Handle, save ?? "");
            for (double progress = 0; progress < 1; progress = JobOperations.Step(job, StepBudget))
            {
                if (isCancelled((float)progress))
                    return null;
            }
            return LandOperations.TakePreview(job);
        }
    }
}
