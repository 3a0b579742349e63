using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using Wildseed.Editor;
using Wildseed.Hosts;

namespace Wildseed.Rig;

/// <summary>What the setup window says about each version of a host.</summary>
public sealed class HostSetup : RigTest
{
    static string generated;

    [TearDown]
    public void ForgetOldHosts() => HostVersions.Unmet.Clear();

    [Test]
    public void AHostThatIsTooOldIsNamedWithTheVersionToGet()
    {
        HostVersions.Unmet.Add(HostVersions.OneJS3);
        const string advice = "The project's OneJS is too old for Wildseed. Upgrade it to OneJS 3.2.0 or later.";
        Assert.That(SetupCheck.Run([]).Select(finding => (finding.Text, finding.Buttons.Single().Label)), Is.EqualTo(new[] { (advice, "Get OneJS") }));
        Assert.That(SetupCheck.Run(["PuerTS 3 (V8)"]).Select(finding => finding.Text), Does.Contain(advice));
    }

    [TestCase("2.2.0", "An IL2CPP build", "Generate For xIl2cpp mode (all in one without wrapper)")]
    [TestCase("3.0.1", "A player build", "Generate For Il2cpp (all in one without wrapper)")]
    [TestCase("3.0.2", "A player build", "Generate il2cpp > Reflection Mode")]
    public void TheGenerateStepIsNamedAsThatVersionNamesItAndTheWarningClears(string version, string build, string item)
    {
        generated = Scratch;
        Finding finding = PuerTSGenerator.Check(TypesOf(version).GetValueOrDefault);
        finding.Buttons.Single().Act();
        Assert.That((finding.Kind, StandIn.User.Opened.Single()), Is.EqualTo((MessageType.Warning, $"Tools/PuerTS/{item.Replace(" > ", "/")}")));
        Assert.That(finding.Text, Does.StartWith($"{build} will fail").And.Contain($"choose Tools > PuerTS > {item}."));
        Write("Plugins/puerts_il2cpp/Puerts_il2cpp.cpp", "");
        Assert.That(PuerTSGenerator.Check(TypesOf(version).GetValueOrDefault).Kind, Is.EqualTo(MessageType.Info));
    }

    [Test]
    public void APuerTSWithNoGenerateStepGetsNoWarning() => Assert.That(PuerTSGenerator.Check(TypesOf("2.1.0").GetValueOrDefault), Is.Null);

    // The names are those of each release's UnityMenu.cs, PathHelper.cs and Configure.cs.
    static Dictionary<string, Type> TypesOf(string version) => version switch
    {
        "2.1.0" => new() { ["Puerts.Configure"] = typeof(Configure) },
        "2.2.0" => new() { ["PuertsIl2cpp.Editor.Generator.UnityMenu"] = typeof(Menu220), ["Puerts.Configure"] = typeof(Configure) },
        "3.0.1" => new() { ["PuertsIl2cpp.Editor.Generator.UnityMenu"] = typeof(Menu301), ["PuertsIl2cpp.Editor.Generator.PathHelper"] = typeof(PathHelper) },
        _ => new() { ["Puerts.Editor.Generator.UnityMenu"] = typeof(Menu302), ["Puerts.Editor.Generator.PathHelper"] = typeof(PathHelper) },
    };

    static class Configure
    {
        public static string GetCodeOutputDirectory() => generated;
    }

    static class PathHelper
    {
        public static string GetIl2cppPluginPath() => Path.Combine(generated, "Plugins/puerts_il2cpp/");
    }

    static class Menu220
    {
        [MenuItem("Tools/PuerTS/Generate For xIl2cpp mode (all in one with full wrapper)")]
        public static void Full() { }

        [MenuItem("Tools/PuerTS/Generate For xIl2cpp mode (all in one without wrapper)")]
        public static void Plain() { }
    }

    static class Menu301
    {
        [MenuItem("Tools/PuerTS/Generate For Il2cpp (all in one with minimum bridge and without wrapper)")]
        public static void Minimal() { }

        [MenuItem("Tools/PuerTS/Generate For Il2cpp (all in one without wrapper)")]
        public static void Plain() { }
    }

    static class Menu302
    {
        [MenuItem("Tools/PuerTS/Generate il2cpp/Minimal Bridge, Reflection Mode")]
        public static void Minimal() { }

        [MenuItem("Tools/PuerTS/Generate il2cpp/Reflection Mode")]
        public static void Plain() { }
    }
}
