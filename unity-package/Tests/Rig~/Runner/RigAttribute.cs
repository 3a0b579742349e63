using System;
using System.IO;
using NUnit.Framework;
using NUnit.Framework.Interfaces;
using Unity.Collections;
using UnityEditor;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.Hosts;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Does what Unity's Test Runner would around each test. Those in Wildseed.Tests run in play mode.</summary>
[AttributeUsage(AttributeTargets.Assembly)]
public sealed class RigAttribute : Attribute, ITestAction
{
    static RigAttribute()
    {
        // PuerTS's loader for plain .NET reads its own scripts from the working folder.
        if (Environment.GetEnvironmentVariable("WILDSEED_PUERTS") is { Length: > 0 } puerts)
        {
            Directory.SetCurrentDirectory(puerts);
            Engine.ResourceFolders.Add(Path.Combine(puerts, "Resources"));
        }
        Engine.Logged += (type, message, context) => LogAssert.Logs.Add((type, message, context));
        Engine.Load(typeof(ScriptRuntime).Assembly);
        RigHosts.Register();
    }

    public static string Host => Environment.GetEnvironmentVariable("WILDSEED_HOST");

    public ActionTargets Targets => ActionTargets.Test;

    public void BeforeTest(ITest test)
    {
        ScriptHosts.Preferred = Host;
        User.Reset();
        Engine.Drawn.Clear();
        // The tests that Unity runs too get no steady frame rate there.
        Engine.FrameSeconds = test.TypeInfo.Namespace == "Wildseed.Rig" ? Engine.SteadyFrames : Engine.UnevenFrames(test.FullName.Length);
        if (test.TypeInfo.Name == "SampleTests")
            ImportSamples();
        if (test.TypeInfo.Namespace == "Wildseed.Tests")
            Engine.EnterPlayMode();
    }

    public void AfterTest(ITest test)
    {
        if (Application.isPlaying)
            Engine.ExitPlayMode();
        Engine.ClearScenes();
        Engine.ResourceFolders.RemoveAll(folder => folder.Contains("Samples~", StringComparison.Ordinal));
        Undo.ClearAll();
        LogAssert.Check();
        Assert.That(NativeLeaks.Count, Is.Zero, "A NativeArray was not disposed.");
    }

    // The samples' scripts are JavaScript.
    static void ImportSamples()
    {
        foreach (string scene in Host?.Contains("Lua", StringComparison.Ordinal) == true ? [] : Directory.GetFiles(Path.Combine(Engine.Repository, "unity-package/Samples~"), "*.unity", SearchOption.AllDirectories))
        {
            string folder = Path.GetDirectoryName(scene);
            Engine.ResourceFolders.Add(Path.Combine(folder, "Resources"));
            User.SavedScenes[$"Assets/Samples/Wildseed/{Path.GetFileName(scene)}"] = () => new SampleFiles(folder).Open(scene);
        }
    }
}
