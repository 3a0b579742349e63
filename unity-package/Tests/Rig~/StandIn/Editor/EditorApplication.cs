using System;
using System.Diagnostics;
using Wildseed.StandIn;

namespace UnityEditor;

public sealed class InitializeOnLoadMethodAttribute : Attribute;

public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

public static partial class EditorApplication
{
    static readonly Stopwatch Clock = Stopwatch.StartNew();

    static (int LastId, int Count) hierarchy;

    public static CallbackFunction delayCall, update;

    public delegate void CallbackFunction();

    public static event Action<PlayModeStateChange> playModeStateChanged;
    public static event Action quitting, projectChanged, hierarchyChanged;

    public static bool isPaused { get; set; }

    public static double timeSinceStartup => Clock.Elapsed.TotalSeconds + User.SecondsWaited;

    public static void QueuePlayerLoopUpdate() => User.Repaints++;

    public static bool ExecuteMenuItem(string path)
    {
        User.Opened.Add(path);
        return true;
    }

    public static void RaiseQuitting() => quitting?.Invoke();

    public static void RaiseProjectChanged() => projectChanged?.Invoke();

    internal static void Raise(PlayModeStateChange change) => playModeStateChanged?.Invoke(change);

    internal static void Tick()
    {
        if (hierarchy != (hierarchy = (UnityEngine.Object.LastId, UnityEngine.Object.ById.Count)))
            hierarchyChanged?.Invoke();
        (CallbackFunction due, delayCall) = (delayCall, null);
        due?.Invoke();
        update?.Invoke();
    }
}

public static class AssemblyReloadEvents
{
    public static event Action beforeAssemblyReload;

    internal static void Raise() => beforeAssemblyReload?.Invoke();
}
