using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig.Bench;

/// <summary>A viewer crosses the streaming scene at 60 frames a second, under the default budget.</summary>
static class StreamingWalk
{
    static readonly Vector3 Heading = new(0.8f, 0, 0.6f);

    /// <summary>10 km at 10 m/s.</summary>
    public static object Walk()
    {
        Releases.Warmup();
        ChunkPlanter planter = Loading.Scene();
        return Walk(planter, () => planter.transform.position += Heading * (10f / 60));
    }

    public static object Walk(ChunkPlanter planter, Action step)
    {
        const int Frames = 60_000;
        List<double> load = Load(planter);
        double longestCall = 0, early = 0;
        TimeEachCall(milliseconds => longestCall = Math.Max(longestCall, milliseconds));
        var times = new double[Frames];
        for (int frame = 0; frame < Frames; frame++)
        {
            step();
            times[frame] = Measure.Milliseconds(Engine.Frame);
            if (frame == Frames / 5)
                early = Measure.Megabytes();
        }
        return new
        {
            mean = times.Average(),
            p99 = Measure.Percentile(times, 0.99),
            worst = times.Max(),
            longestCall,
            loadFrames = load.Count,
            worstOfLoad = load.Max(),
            things = planter.Standing.Count(),
            growth = Measure.Megabytes() / early,
            heap = ScriptHeap.Bytes() / 1048576.0,
        };
    }

    /// <summary>The argument is the speed. After each of six legs of 15 seconds, what shows is compared with what would with no budget.</summary>
    public static object Drive(string[] arguments)
    {
        float speed = float.Parse(arguments[0], CultureInfo.InvariantCulture);
        Releases.Warmup();
        ChunkPlanter planter = Loading.Scene();
        Load(planter);
        var (times, shares, budget) = (new List<double>(), new List<double>(), planter.frameBudget);
        for (int leg = 0; leg < 6; leg++)
        {
            for (int frame = 0; frame < 900; frame++)
                times.Add(Move(planter, speed));
            HashSet<string> shown = [.. planter.Standing.Select(thing => thing.Placement.Id)];
            planter.frameBudget = 0;
            Engine.Frame();
            shares.Add(planter.Standing.Average(thing => shown.Contains(thing.Placement.Id) ? 100.0 : 0));
            planter.frameBudget = budget;
        }
        return new { shown = shares.Average(), mean = times.Average(), worst = times.Max() };
    }

    static List<double> Load(ChunkPlanter planter)
    {
        var frames = new List<double>();
        planter.loadAtOnce = false;
        while (!planter.IsReady)
            frames.Add(Measure.Milliseconds(Engine.Frame));
        return frames;
    }

    static double Move(ChunkPlanter planter, float speed)
    {
        planter.transform.position += Heading * (speed / 60);
        return Measure.Milliseconds(Engine.Frame);
    }

    // The package keeps no such figure, so this goes between its host and the script's entry point.
    static void TimeEachCall(Action<double> take)
    {
        const BindingFlags Private = BindingFlags.Instance | BindingFlags.NonPublic;
        object host = typeof(ScriptSession).GetField("host", Private).GetValue(ScriptRuntime.Current);
        FieldInfo field = host.GetType().GetField("entry", Private);
        var entry = (Func<string, int, double, double>)field.GetValue(host);
        field.SetValue(host, (Func<string, int, double, double>)((operation, handle, amount) =>
        {
            double start = Measure.Now();
            double answer = entry(operation, handle, amount);
            take(Measure.Now() - start);
            return answer;
        }));
    }
}
