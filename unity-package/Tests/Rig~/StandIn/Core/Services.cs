using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Wildseed.StandIn;

namespace UnityEngine;

public enum LogType { Error, Assert, Warning, Log, Exception }

public static class Application
{
    public static event Action quitting;
    public static event Action<string, string, LogType> logMessageReceived;

    public static bool isPlaying { get; internal set; }
    public static bool isEditor => true;
    public static bool isBatchMode => false;
    public static string unityVersion => "(the rig's stand-in)";

    public static void OpenURL(string address) => User.Opened.Add(address);

    internal static void RaiseLog(string message, LogType type) => logMessageReceived?.Invoke(message, "", type);

    internal static void RaiseQuitting() => quitting?.Invoke();
}

public static class Debug
{
    public static void Log(object message, Object context = null) => Engine.Write(LogType.Log, message, context);
    public static void LogWarning(object message, Object context = null) => Engine.Write(LogType.Warning, message, context);
    public static void LogError(object message, Object context = null) => Engine.Write(LogType.Error, message, context);

    public static void LogException(Exception error, Object context = null) =>
        Engine.Write(LogType.Exception, $"{error.GetType().Name}: {error.Message}\n{error.StackTrace}", context);
}

public static class Time
{
    public static float timeScale { get; set; } = 1;
    public static float captureDeltaTime { get; set; }
    public static float fixedDeltaTime { get; set; } = 0.02f;
    public static float deltaTime { get; internal set; }
    public static float maximumDeltaTime => 1f / 3;

    /// <summary>Real time, which <see cref="captureDeltaTime"/> does not affect.</summary>
    public static float unscaledDeltaTime { get; internal set; } = 1f / 60;
    public static double timeAsDouble { get; internal set; }
    public static float unscaledTime { get; internal set; }
    public static float time => (float)timeAsDouble;
    public static int frameCount { get; internal set; }
}

public static class Resources
{
    static readonly Dictionary<string, TextAsset> Loaded = [];

    /// <summary>As in Unity, a path has no extension: the last one is dropped from each file's name.</summary>
    public static T Load<T>(string path) where T : Object => Find(name => name == path).FirstOrDefault() as T;

    public static T[] LoadAll<T>(string folder) where T : Object =>
        [.. Find(name => name.StartsWith(folder + "/", StringComparison.Ordinal)).OfType<T>()];

    /// <summary>Inactive objects and assets too. Unity promises no order, so the newest come first.</summary>
    public static T[] FindObjectsOfTypeAll<T>() where T : Object => [.. Object.ById.Values.OfType<T>().OrderByDescending(item => item.Id)];

    static IEnumerable<Object> Find(Func<string, bool> isWanted)
    {
        Engine.RequireMainThread();
        return
            from folder in Engine.ResourceFolders.Where(Directory.Exists)
            from file in Directory.EnumerateFiles(folder, "*.txt", SearchOption.AllDirectories)
            where isWanted(Path.ChangeExtension(Path.GetRelativePath(folder, file), null).Replace('\\', '/'))
            select AssetOf(file);
    }

    /// <summary>As in Unity, a file is one asset until it changes.</summary>
    static TextAsset AssetOf(string file)
    {
        string text = File.ReadAllText(file);
        if (!Loaded.TryGetValue(file, out TextAsset asset) || asset == null || asset.text != text)
            Loaded[file] = asset = new TextAsset(text) { name = Path.GetFileNameWithoutExtension(file) };
        return asset;
    }
}

/// <summary>Records what is drawn.</summary>
public static class Gizmos
{
    public static Color color { get; set; }

    public static void DrawLine(Vector3 from, Vector3 to) => Engine.Drawn.Add(("line", color, (from + to) / 2));
    public static void DrawCube(Vector3 center, Vector3 size) => Engine.Drawn.Add(("box", color, center));
    public static void DrawWireCube(Vector3 center, Vector3 size) => Engine.Drawn.Add(("cube", color, center));
    public static void DrawWireSphere(Vector3 center, float radius) => Engine.Drawn.Add(("sphere", color, center));
}

public static class JsonUtility
{
    public static string ToJson(object item) => UnityJson.Write(item);

    public static void FromJsonOverwrite(string json, object target) => UnityJson.Overwrite(json, target);

    public static T FromJson<T>(string json)
    {
        object target = Activator.CreateInstance(typeof(T), true);
        UnityJson.Overwrite(json, target);
        return (T)target;
    }
}

public class AsyncOperation
{
    public bool isDone { get; internal set; }
}
