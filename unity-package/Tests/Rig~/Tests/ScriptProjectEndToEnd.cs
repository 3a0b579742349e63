using System;
using System.IO;
using System.Linq;
using System.Threading;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.Editor;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>The setup window's script project, in a scratch folder, with the machine's own Node and npm.</summary>
public sealed class ScriptProjectEndToEnd : ScriptTest
{
    ScriptProject before;

    ScriptProject Project { get; set; }

    string Game => Path.Combine(Scratch, "My Game é");

    string Bundle => Path.Combine(Game, ScriptProject.Bundle);

    static string Window(string button = null)
    {
        User.ChoosesMenu(typeof(BatchBake).Assembly, "Tools/Wildseed/Setup");
        return string.Join("\n", User.Looks(() => Messages.Send(EditorWindow.focusedWindow, "OnGUI"), button));
    }

    static void Await(Func<bool> isDone)
    {
        for (int look = 0; look < 3000 && !isDone(); look++, Thread.Sleep(50))
            User.Looks(() => { });
        Assert.That(isDone(), Is.True, $"{ScriptProjectRunner.Status} {string.Join("\n", LogAssert.Logs.Select(each => each.Message))}");
    }

    static string NextError()
    {
        Await(() => LogAssert.Logs.Exists(each => each.Type == LogType.Error));
        string message = LogAssert.Logs.Single(each => each.Type == LogType.Error).Message;
        LogAssert.Logs.Clear();
        return message;
    }

    [SetUp]
    public void OpenGame()
    {
        (before, Project) = (ScriptProjectRunner.Project, new ScriptProject(Game));
        ScriptProjectRunner.Project = Project;
        Engine.ResourceFolders.Add(Path.Combine(Game, "Assets/Resources"));
    }

    [TearDown]
    public void CloseGame()
    {
        ScriptProjectRunner.Stop();
        ScriptProjectRunner.Project = before;
        Engine.ResourceFolders.Remove(Path.Combine(Game, "Assets/Resources"));
    }

    [Test]
    public void TheButtonsProjectBuildsRunsReloadsAndReportsItsFaults()
    {
        RequireJavaScript();
        Window("Create Script Project");
        Await(() => Window().Contains("The script is built", StringComparison.Ordinal));
        string[] installed = [.. Directory.GetDirectories(Path.Combine(Project.Folder, "node_modules")).Select(Path.GetFileName)];
        Assert.That(installed, Is.EquivalentTo((string[])[".bin", "@esbuild", "esbuild", "typescript", "wildseed"]));
        Assert.That(AssetDatabase.Imports, Is.Not.Empty);

        Floor();
        ScriptEntry entry = Entry("game", Prefab("ore"));
        ScriptRuntime.Shutdown();
        Edit("main.ts", "console.log(`Ore: ${++score.ore}`)", "Object.assign(entry.gameObject, { name: `Ore: ${++score.ore}` })");
        Rebuild();
        // The starter loads under a budget, and digs once a second from then on.
        void RunOnceLoaded(int frames)
        {
            Run(2);
            for (int frame = 0; frame < 5000 && !All<ResourceSpawner>().Single().IsReady; frame++)
                Run(1);
            Run(frames);
        }
        RunOnceLoaded(66);
        Assert.That((entry.name, All<PlacedItem>().Length), Is.EqualTo(("Ore: 2", 97)));

        Edit("mine.ts", "respawn: 60", "respawn: 50");
        Edit("main.ts", "    for (;;) {", "    void (async () => {\n await wildseed.wait(3.5);\n throw new Error(`after await`);\n })();\n for (;;) {");
        Rebuild();
        RunOnceLoaded(38);
        Assert.That((entry.name, All<PlacedItem>().Length, LogAssert.Logs.Single().Context), Is.EqualTo(("Ore: 3", 96, (UnityEngine.Object)entry)));
        int line = Array.FindIndex(File.ReadAllLines(Source("main.ts")), each => each.Contains("after await", StringComparison.Ordinal)) + 1;
        Assert.That(NextError(), Does.Contain("after await").And.Contain($"src/main.ts:{line}"));

        ScriptProjectRunner.PrepareBuild(true);
        Assert.That(File.ReadAllText(Bundle), Does.Contain("sourceMappingURL"));
        ScriptProjectRunner.PrepareBuild(false);
        Assert.That(File.ReadAllText(Bundle), Does.Not.Contain("sourceMappingURL").And.Contain("registerBehaviour"));
        Await(() => File.ReadAllText(Bundle).Contains("sourceMappingURL", StringComparison.Ordinal));

        Edit("mine.ts", "{ layer: \"ore\" }", "{ layer: \"oer\" }");
        Assert.That(NextError(), Does.Match("src/mine.ts\\(\\d+,\\d+\\): error .*\"oer\""));
        Edit("mine.ts", "export function", "export functoin");
        Assert.That(NextError(), Does.Match("src/mine.ts\\(\\d+,\\d+\\): Unexpected \"functoin\""));
        Await(() => Window().Contains("The last build failed", StringComparison.Ordinal));

        File.WriteAllText(Path.Combine(Project.Folder, "esbuild.config.mjs"), "throw new Error('no config');");
        Window("Restart Watcher");
        Assert.That(NextError(), Does.Contain("has stopped").And.Contain("no config"));
        Assert.That(Window(), Does.Contain("Start Watcher"));
    }

    [TestCase("TypeScript/src/main.ts")]
    [TestCase("TypeScript/package.json")]
    [TestCase(ScriptProject.Bundle)]
    public void ItWritesNothingIfAUsersFileIsInTheWay(string path)
    {
        string mine = Write(Path.Combine(Game, path), "mine");
        Assert.That(Assert.Throws<WildseedException>(ScriptProjectRunner.Create).Message, Does.Contain(Path.GetFullPath(mine)));
        Assert.That((Project.Exists, Project.RemoveSourceMap()), Is.EqualTo((false, false)));
        Assert.That(Directory.GetFiles(Game, "*", SearchOption.AllDirectories).Select(File.ReadAllText), Is.EqualTo((string[])["mine"]));
    }

    [Test]
    public void AFailedWriteLeavesNoFile()
    {
        Directory.CreateDirectory(Path.Combine(Project.Folder, "tsconfig.json"));
        Assert.That(Assert.Throws<WildseedException>(Project.Create).Message, Does.Contain("tsconfig.json"));
        Assert.That(Directory.GetFiles(Game, "*", SearchOption.AllDirectories), Is.Empty);
    }

    [Test]
    public void AnUpdateRewritesOnlyWhatIsStaleInTheModule()
    {
        Project.Create();
        (string stale, string converted) = (Path.Combine(Project.Folder, "wildseed/unity.js"), Path.Combine(Project.Folder, "wildseed/index.js"));
        (string current, string withCrLf) = (File.ReadAllText(stale), File.ReadAllText(converted).ReplaceLineEndings("\r\n"));
        File.WriteAllText(stale, "an older version");
        File.WriteAllText(converted, withCrLf);
        File.WriteAllText(Source("main.ts"), "mine");
        Project.UpdateModule();
        Assert.That(((string[])[stale, converted, Source("main.ts")]).Select(File.ReadAllText), Is.EqualTo((string[])[current, withCrLf, "mine"]));
    }

    [Test, Platform(Exclude = "Win", Reason = "Skipped: it stands in for Node and the shell with shell scripts.")]
    public void NodeIsFoundThroughTheShellOrIsPlainlyMissing()
    {
        string Program(string name, string answer)
        {
            string path = Write(name, $"#!/bin/sh\necho '{answer}'\n");
            if (!OperatingSystem.IsWindows())
                File.SetUnixFileMode(path, UnixFileMode.UserRead | UnixFileMode.UserExecute);
            return path;
        }
        (string old, string shell) = (Program("old", "v18.20.1/usr/bin/node"), Program("shell", "Welcome\nv20.19.0/my tools/node"));
        string Fault(string command, string through) => Assert.Throws<WildseedException>(() => NodeSearch.Find(command, through)).Message;
        Assert.That(NodeSearch.Find(old, shell), Is.EqualTo("/my tools/node"));
        Assert.That(Fault("no-such-node", null), Does.StartWith("Node.js was not found. The script project needs Node.js 20.19 or later. Install"));
        Assert.That(Fault(old, Program("bare", "not found")), Does.StartWith("The Node.js at /usr/bin/node is version 18.20.1."));
    }

    string Source(string name) => Path.Combine(Project.Folder, "src", name);

    void Edit(string name, string old, string replacement)
    {
        string text = File.ReadAllText(Source(name));
        Assert.That(text, Does.Contain(old));
        File.WriteAllText(Source(name), text.Replace(old, replacement, StringComparison.Ordinal));
    }

    /// <summary>Waits until the bundle holds the present sources, and then does what the Editor does on importing it.</summary>
    void Rebuild()
    {
        bool IsCurrent(string name) => Newtonsoft.Json.Linq.JObject.Parse(UserScripts.SourceMapOf("main.js"))["sourcesContent"].Values<string>().Contains(File.ReadAllText(Source(name)));
        Await(() => IsCurrent("main.ts") && IsCurrent("mine.ts"));
        ScriptRuntime.Warmup();
    }
}
