using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;

namespace Wildseed.Rig.Bench;

static class Measure
{
    /// <summary>Linux's CLOCK_THREAD_CPUTIME_ID.</summary>
    const int ThreadClock = 3;

    static readonly bool IsLinux = RuntimeInformation.IsOSPlatform(OSPlatform.Linux);

    public static double Milliseconds(Action work)
    {
        double start = Now();
        work();
        return Now() - start;
    }

    /// <summary>In milliseconds. On Linux it is this thread's processor time, so that a worst frame is not another program's.</summary>
    public static double Now() =>
        IsLinux && ReadClock(ThreadClock, out TimeSpec time) == 0 ? time.Seconds * 1e3 + time.Nanoseconds / 1e6 : Stopwatch.GetTimestamp() * 1e3 / Stopwatch.Frequency;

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

    [DllImport("libc", EntryPoint = "clock_gettime")]
    static extern int ReadClock(int clock, out TimeSpec time);

    [StructLayout(LayoutKind.Sequential)]
    struct TimeSpec
    {
        public long Seconds, Nanoseconds;
    }
}
