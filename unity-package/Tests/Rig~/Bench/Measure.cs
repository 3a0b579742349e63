using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

namespace Wildseed.Rig.Bench;

static class Measure
{
    public static double Milliseconds(Action work)
    {
        long start = Stopwatch.GetTimestamp();
        work();
        return MillisecondsSince(start);
    }

    public static double MillisecondsSince(long timestamp) => (Stopwatch.GetTimestamp() - timestamp) * 1000.0 / Stopwatch.Frequency;

    /// <summary>The fewest milliseconds that each took, run in turn. A shared machine only ever adds time.</summary>
    public static double[] InTurn(int rounds, params Action[] works)
    {
        double[][] times = [.. Enumerable.Range(0, rounds).Select(_ => works.Select(Milliseconds).ToArray())];
        return [.. works.Select((_, index) => times.Min(round => round[index]))];
    }

    public static double Bytes(Action work)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static double PeakMegabytes()
    {
        using var process = Process.GetCurrentProcess();
        return process.PeakWorkingSet64 / 1048576.0;
    }

    public static double Percentile(IEnumerable<double> values, double share)
    {
        double[] sorted = [.. values.OrderBy(value => value)];
        return sorted[Math.Min((int)(sorted.Length * share), sorted.Length - 1)];
    }

    /// <summary>The managed heap and the script engine's together.</summary>
    public static double Megabytes()
    {
        GC.Collect();
        using var process = Process.GetCurrentProcess();
        return process.WorkingSet64 / 1048576.0;
    }
}
