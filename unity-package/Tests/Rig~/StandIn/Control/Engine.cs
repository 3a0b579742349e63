using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace Wildseed.StandIn;

/// <summary>Drives the stand-in: what Unity's player loop and the Editor's buttons would do.</summary>
public static class Engine
{
    internal static readonly List<Object> Doomed = [];
    internal static readonly List<MonoBehaviour> Behaviours = [];
    static Assembly[] scripts = [];
    static double fixedTime;
    static KeptScene kept;

    /// <summary>Known only in play, since a test runner may change threads between tests.</summary>
    static int? mainThread;

    public static event Action<LogType, string, Object> Logged;

    /// <summary>The engines' own work in a physics step and in a frame.</summary>
    internal static event Action<float> FixedStepped, Stepped;

    public static string Repository { get; } = FindRepository();
    public static List<string> ResourceFolders { get; } = [Path.Combine(Repository, "unity-package/Runtime/Resources"), Path.Combine(Repository, "unity-package/Editor/Resources")];
    public static List<(string Kind, Color Colour, Vector3 Centre)> Drawn { get; } = [];
    public static int InstantiateCount { get; internal set; }
    public static int GameObjectCount => Object.ById.Values.OfType<GameObject>().Count();

    public static Func<float> SteadyFrames { get; } = () => 1f / 60;

    /// <summary>Gives the real time that each frame takes.</summary>
    public static Func<float> FrameSeconds { get; set; } = SteadyFrames;

    /// <summary>Frames of 1 to 30 ms, as a batch run or a busy Editor has them, and now and then a stall of half a second.</summary>
    public static Func<float> UnevenFrames(int seed)
    {
        var random = new System.Random(seed);
        return () => random.Next(25) == 0 ? 0.5f : 0.001f * MathF.Pow(30, (float)random.NextDouble());
    }

    /// <summary>Loads scripts as the Editor does on opening a project.</summary>
    public static void Load(params Assembly[] assemblies)
    {
        scripts = assemblies;
        RunMarked<InitializeOnLoadMethodAttribute>(_ => true);
    }

    /// <summary>Enters play with no domain reload, which is the harder case: statics survive.</summary>
    public static void EnterPlayMode() => EnterPlayMode(reloadScene: true);

    /// <summary>With <paramref name="reloadScene"/> off, what the scene holds now outlives this play.</summary>
    public static void EnterPlayMode(bool reloadScene)
    {
        EditorApplication.Raise(PlayModeStateChange.ExitingEditMode);
        kept = reloadScene ? null : new KeptScene();
        // One that runs in edit mode too is disabled there, and enabled again in play.
        MonoBehaviour[] running = [.. Object.ById.Values.OfType<MonoBehaviour>().Where(script => script.IsLive)];
        Array.ForEach(running, script => script.SetEnabled(false));
        Array.ForEach(running, script => script.IsEnabled = true);
        Application.isPlaying = true;
        mainThread = Environment.CurrentManagedThreadId;
        (Time.timeAsDouble, fixedTime) = (0, 0);
        RunMarked<RuntimeInitializeOnLoadMethodAttribute>(mark => mark.loadType == RuntimeInitializeLoadType.SubsystemRegistration);
        Wake(Object.ById.Values.OfType<GameObject>());
        EditorApplication.Raise(PlayModeStateChange.EnteredPlayMode);
    }

    public static void ExitPlayMode()
    {
        EditorApplication.Raise(PlayModeStateChange.ExitingPlayMode);
        Application.RaiseQuitting();
        if (kept == null)
            Array.ForEach(SceneManager.All(), SceneManager.Clear);
        kept?.EndPlay();
        DestroyDoomed();
        SceneManager.EndPlay();
        Application.isPlaying = false;
        kept?.Restore();
        kept = null;
        EditorApplication.Raise(PlayModeStateChange.EnteredEditMode);
        mainThread = null;
    }

    /// <summary>What LoadScene does in its default mode: an empty scene takes the place of all that are open.</summary>
    public static void LoadEmptyScene() => SceneManager.LoadEmpty();

    public static void BeginDomainReload() => AssemblyReloadEvents.Raise();

    public static void ClearScenes()
    {
        foreach (GameObject item in Object.ById.Values.OfType<GameObject>().Where(item => item.transform.parent is null).ToArray())
            Object.DestroyImmediate(item);
        DestroyDoomed();
    }

    /// <summary>One frame. Like Unity's, it allocates nothing of its own.</summary>
    public static void Frame()
    {
        if (!Application.isPlaying)
        {
            EditorApplication.Tick();
            return;
        }
        // A test resumes after Update, so the frame that it was in ends first.
        Each(static behaviour => behaviour.OnLateUpdate);
        UnityEngine.Tilemaps.TilemapCollider2D.ProcessAll();
        DestroyDoomed();
        Time.unscaledDeltaTime = FrameSeconds();
        float seconds = (Time.captureDeltaTime > 0 ? Time.captureDeltaTime : Math.Min(Time.unscaledDeltaTime, Time.maximumDeltaTime)) * Time.timeScale;
        Time.timeAsDouble += seconds;
        Time.unscaledTime += Time.unscaledDeltaTime;
        Time.frameCount++;
        UnityEngine.AI.NavMesh.BeginFrame();
        Time.deltaTime = seconds;
        StartNewBehaviours();
        for (; fixedTime + Time.fixedDeltaTime <= Time.timeAsDouble; fixedTime += Time.fixedDeltaTime)
        {
            Time.deltaTime = Time.fixedDeltaTime;
            Each(static behaviour => behaviour.OnFixedUpdate);
            Physics.SyncTransforms();
            FixedStepped?.Invoke(Time.fixedDeltaTime);
        }
        Time.deltaTime = seconds;
        Stepped?.Invoke(seconds);
        Each(static behaviour => behaviour.OnUpdate);
    }

    /// <summary>Wakes the objects of a scene that has loaded, by their scripts' execution order.</summary>
    internal static void Wake(IEnumerable<GameObject> items)
    {
        static int OrderOf(GameObject item) => item.Components.Min(each => each.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0);
        foreach (GameObject item in items.OrderBy(OrderOf).ToArray())
            item.RefreshActivity();
    }

    internal static void RequireMainThread()
    {
        if (mainThread != null && mainThread != Environment.CurrentManagedThreadId)
            throw new InvalidOperationException("This can only be called from the main thread.");
    }

    internal static void Write(LogType type, object message, Object context)
    {
        Logged?.Invoke(type, message?.ToString(), context);
        Application.RaiseLog(message?.ToString(), type);
    }

    static void StartNewBehaviours()
    {
        for (int index = 0; index < Behaviours.Count; index++)
        {
            MonoBehaviour behaviour = Behaviours[index];
            if (!behaviour.IsLive || behaviour.HasStarted)
                continue;
            behaviour.HasStarted = true;
            Messages.Send(behaviour, "Start");
        }
        Behaviours.RemoveAll(static each => !(each.IsListed = each.IsLive && (each.OnUpdate ?? each.OnFixedUpdate ?? each.OnLateUpdate) != null));
    }

    static void Each(Func<MonoBehaviour, Action> message)
    {
        for (int index = 0; index < Behaviours.Count; index++)
        {
            MonoBehaviour behaviour = Behaviours[index];
            if (behaviour.IsLive && behaviour.HasStarted)
                Messages.Run(message(behaviour), behaviour);
        }
    }

    static void DestroyDoomed()
    {
        for (int index = 0; index < Doomed.Count; index++)
            Object.DestroyImmediate(Doomed[index]);
        Doomed.Clear();
    }

    static void RunMarked<T>(Func<T, bool> isDue) where T : Attribute
    {
        const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
        foreach (MethodInfo method in scripts.SelectMany(assembly => assembly.GetTypes()).SelectMany(type => type.GetMethods(Statics)))
        {
            if (method.GetCustomAttribute<T>() is { } mark && isDue(mark))
                method.Invoke(null, null);
        }
    }

    static string FindRepository()
    {
        var folder = new DirectoryInfo(AppDomain.CurrentDomain.BaseDirectory);
        while (!Directory.Exists(Path.Combine(folder.FullName, "ts-src")))
            folder = folder.Parent ?? throw new DirectoryNotFoundException("The rig runs only inside Wildseed's repository.");
        return folder.FullName;
    }
}
