using System.Diagnostics;
using System.IO;
using NUnit.Framework;
using Wildseed.StandIn;
using Wildseed.Tests;

namespace Wildseed.Rig;

/// <summary>For tests that need Node, the repository or the stand-in's controls, and so cannot run in an Editor.</summary>
public abstract class RigTest : SceneTest
{
    protected string Scratch { get; private set; }

    [SetUp]
    public void MakeScratch()
    {
        Scratch = Directory.CreateTempSubdirectory("wildseed-rig").FullName;
        Engine.ResourceFolders.Add(Scratch);
    }

    [TearDown]
    public void DeleteScratch()
    {
        Engine.ResourceFolders.Remove(Scratch);
        Directory.Delete(Scratch, true);
    }

    protected static string SharedTerrain(string name)
    {
        string path = Path.GetFullPath(Path.Combine(Engine.Repository, "../shared/terrain", name));
        if (!File.Exists(path))
            Assert.Ignore($"Skipped: {path} does not exist.");
        return path;
    }

    protected static void RequireJavaScript()
    {
        if (ScriptRuntime.Session.IsLua)
            Assert.Ignore("Skipped: its script is JavaScript, and this host runs Lua.");
    }

    protected static string Node(params string[] arguments)
    {
        using Process process = NodeProcess.Start(arguments);
        string output = process.StandardOutput.ReadToEnd();
        process.WaitForExit();
        Assert.That(process.ExitCode, Is.Zero, output);
        return output;
    }

    protected static string Command(params string[] arguments) => Node(["ts-src/cli/main.ts", .. arguments]);

    protected string Write(string name, string text)
    {
        string path = Path.Combine(Scratch, name);
        Directory.CreateDirectory(Path.GetDirectoryName(path));
        File.WriteAllText(path, text);
        return path;
    }
}
