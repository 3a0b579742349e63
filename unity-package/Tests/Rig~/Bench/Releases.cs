using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed.Rig.Bench;

/// <summary>What the workloads do differently when they are compiled against the last release, as their peer.</summary>
static class Releases
{
#if RELEASED
    public static List<double> Warmup() => [Measure.Milliseconds(ScriptRuntime.Warmup)];

    public static void SkipRehearsal()
    {
        // It has none.
    }

    public static WorldServer Share(LivingWorld world, Func<ulong, Vector3> _) => world.Share();
#else
    /// <summary>Returns the time of each frame that it took.</summary>
    public static List<double> Warmup()
    {
        System.Threading.Tasks.Task warmup = null;
        return [Measure.Milliseconds(() => warmup = ScriptRuntime.WarmupAsync()), .. Loading.PlayUntil(() => warmup.IsCompleted)];
    }

    public static void SkipRehearsal() => ScriptWarmup.HasRehearsed = true;

    public static WorldServer Share(LivingWorld world, Func<ulong, Vector3> placeOf) => world.Share(null, (peer, places) => places.Add(placeOf(peer)));
#endif
}
