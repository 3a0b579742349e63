using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Wildseed.Samples;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Opens a sample's scene from the copy that the package ships, and plays it.</summary>
public abstract class SampleTest : RigTest
{
    protected const int FramesToASecond = 20;

    protected static readonly string Root = Path.Combine(Engine.Repository, "unity-package/Samples~");

    protected Sample Shown { get; set; }

    protected static T[] All<T>() => [.. SceneManager.GetActiveScene().GetRootGameObjects().Where(root => root.activeSelf).SelectMany(root => root.GetComponentsInChildren<T>())];

    protected static void Play(int seconds, Action eachFrame = null)
    {
        if (!Application.isPlaying)
            Engine.EnterPlayMode();
        Time.captureDeltaTime = 1f / FramesToASecond;
        for (int frame = 0; frame < seconds * FramesToASecond; frame++)
        {
            Engine.Frame();
            eachFrame?.Invoke();
        }
        Assert.That(LogAssert.Logs, Is.Empty);
    }

    protected static string[] Standing() => [.. All<LivingWorld>().SelectMany(world => world.Standing).Select(each => $"{each.Placement.Id} {each.Stage}").Order()];

    [TearDown]
    public void Close()
    {
        AssetDatabase.DeleteAsset("Assets");
        PlayerPrefs.DeleteAll();
    }

    protected void Open(string name)
    {
        RequireJavaScript();
        string folder = Path.Combine(Root, name);
        if (!Engine.ResourceFolders.Contains(Path.Combine(folder, "Resources")))
            Engine.ResourceFolders.Add(Path.Combine(folder, "Resources"));
        Shown = new SampleFiles(folder).Open(Directory.GetFiles(folder, "*.unity").Single()).Values.OfType<Sample>().Single();
    }

    /// <summary>As with the old Input Manager, where no frame has to pass.</summary>
    protected void Press(string button)
    {
        (Pointer pointer, Pointer.current) = (Pointer.current, null);
        User.Looks(() => Messages.Send(Shown, "OnGUI"), button);
        Pointer.current = pointer;
    }

    protected int Number(string label) => int.Parse(Regex.Match(Shown.Status, $@"{label} (\d+)").Groups[1].Value, System.Globalization.CultureInfo.InvariantCulture);
}
