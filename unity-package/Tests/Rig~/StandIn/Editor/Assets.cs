using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using Wildseed.StandIn;
using Object = UnityEngine.Object;

namespace UnityEditor;

/// <summary>Assets by path, in memory.</summary>
public static partial class AssetDatabase
{
    internal static readonly Dictionary<Object, int> Dirty = [];
    static readonly Dictionary<string, Object> Assets = [];

    /// <summary>The path of each import that was asked for. A refresh has an empty one.</summary>
    public static List<string> Imports { get; } = [];

    public static void Refresh() => Imports.Add("");
    public static void ImportAsset(string path) => Imports.Add(path);

    public static void CreateAsset(Object asset, string path)
    {
        asset.name = Path.GetFileNameWithoutExtension(path);
        Assets[path] = asset;
    }

    public static string GetAssetPath(Object asset) =>
        asset is Material { IsPipelineDefault: true } ? "Packages/com.unity.render-pipelines.universal/Runtime/Materials/Lit.mat" : Assets.FirstOrDefault(pair => pair.Value == asset).Key ?? "";
    public static T LoadAssetAtPath<T>(string path) where T : Object => (Assets.GetValueOrDefault(path) ?? PictureOfPackage(path)) as T;
    public static void SaveAssetIfDirty(Object asset) => Dirty.Remove(asset);
    public static string CreateFolder(string parent, string name) => $"{parent}/{name}";

    static Texture2D PictureOfPackage(string path) =>
        path.EndsWith(".png", StringComparison.Ordinal) && File.Exists(path.Replace("Packages/com.wildseed.core", $"{Engine.Repository}/unity-package") + ".meta") ? new(1, 1) : null;

    public static string GenerateUniqueAssetPath(string path) =>
        Enumerable.Range(0, int.MaxValue)
            .Select(number => number == 0 ? path : $"{Path.ChangeExtension(path, null)} {number}{Path.GetExtension(path)}")
            .First(candidate => !Assets.ContainsKey(candidate));

    public static bool DeleteAsset(string path)
    {
        string[] doomed = [.. Assets.Keys.Where(key => key == path || key.StartsWith(path + "/", StringComparison.Ordinal))];
        foreach (string key in doomed)
        {
            Object.DestroyImmediate(Assets[key]);
            Assets.Remove(key);
        }
        return doomed.Length > 0;
    }
}

public static class EditorUtility
{
    public static void SetDirty(Object target) => AssetDatabase.Dirty[target] = GetDirtyCount(target) + 1;
    public static int GetDirtyCount(Object target) => AssetDatabase.Dirty.GetValueOrDefault(target);
    public static bool IsDirty(Object target) => GetDirtyCount(target) > 0;
    public static bool IsPersistent(Object target) => AssetDatabase.GetAssetPath(target).Length > 0;
    public static void RevealInFinder(string path) => User.Opened.Add(path);

    /// <summary>One that is not saved belongs to no scene.</summary>
    public static GameObject CreateGameObjectWithHideFlags(string name, HideFlags flags)
    {
        var item = new GameObject(name) { hideFlags = flags };
        if (flags.HasFlag(HideFlags.DontSave))
            item.LeaveScenes();
        return item;
    }

    public static void ClearProgressBar() => User.SeesProgressBar = false;
    public static string OpenFilePanel(string title, string directory, string extension) => User.ChoosesFile;
    public static string SaveFilePanel(string title, string directory, string defaultName, string extension) => User.ChoosesFile;

    public static bool DisplayCancelableProgressBar(string title, string info, float progress)
    {
        User.SeesProgressBar = true;
        return User.Cancels;
    }

    public static bool DisplayDialog(string title, string message, string ok, string cancel = "")
    {
        User.Dialogs.Add(message);
        return cancel.Length == 0 || !User.Cancels;
    }
}
