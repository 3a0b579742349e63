using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Wildseed.Hosts;

namespace Wildseed.Rig;

/// <summary>Asks PuerTS 3's engines what they hold. Reflection keeps the rig building where there is no PuerTS.</summary>
internal static class ScriptHeap
{
    // Compiled code is left out: V8 goes on optimising rarely run functions for many hours.
    const string V8DataBytes = """
        String(Object.entries(v8.getHeapSpaceStatistics())
            .filter(([space]) => !/code|trusted/.test(space))
            .reduce((sum, [, space]) => sum + space.space_used_size, v8.getHeapStatistics().external_memory))
        """;

    public static bool CanBeMeasured => ScriptHosts.Preferred is "PuerTS 3 (V8)" or "PuerTS 3 (QuickJS)";

    /// <summary>After a full collection.</summary>
    public static long Bytes()
    {
        object environment = FieldOf(FieldOf(ScriptRuntime.Current, "host"), "environment");
        object backend = Use(environment, "Backend");
        // The tick lets go of the script's objects whose C# wrappers have been collected.
        ScriptRuntime.Current.Tick();
        Use(backend, "LowMemoryNotification");
        if (ScriptHosts.Preferred.Contains("V8", StringComparison.Ordinal))
        {
            MethodInfo evaluate = environment.GetType().GetMethods().First(method => method.Name == "Eval" && method.IsGenericMethod);
            return long.Parse((string)evaluate.MakeGenericMethod(typeof(string)).Invoke(environment, [V8DataBytes, "heap.js"]), CultureInfo.InvariantCulture);
        }

        // An environment's reference starts with its context, and QuickJS's usage with the bytes allocated.
        long[] usage = new long[64];
        ComputeMemoryUsage(GetRuntime(Marshal.ReadIntPtr((IntPtr)FieldOf(backend, "envRef"))), usage);
        return usage.First();
    }

    static object Use(object owner, string member) => owner.GetType().InvokeMember(
        member, BindingFlags.Instance | BindingFlags.Public | BindingFlags.InvokeMethod | BindingFlags.GetField | BindingFlags.GetProperty, null, owner, [], CultureInfo.InvariantCulture);

    static object FieldOf(object owner, string name) => owner.GetType().GetField(name, BindingFlags.Instance | BindingFlags.NonPublic).GetValue(owner);

    [DllImport("PapiQuickjs", EntryPoint = "JS_GetRuntime")]
    static extern IntPtr GetRuntime(IntPtr context);

    [DllImport("PapiQuickjs", EntryPoint = "JS_ComputeMemoryUsage")]
    static extern void ComputeMemoryUsage(IntPtr runtime, [Out] long[] usage);
}
