using System;
using System.IO;
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class HelpButtons
{
    [Test]
    public void EachOpensAPageOfThePackagedManual()
    {
        string package = Path.GetFullPath("Packages/com.wildseed.core");
        string[] addresses = [.. typeof(ScriptRuntime).Assembly.GetTypes().Select(type => type.GetCustomAttribute<ManualPageAttribute>()).OfType<ManualPageAttribute>()
            .Select(page => ManualPageAttribute.AddressOf("", $"guides/{page.Guide}"))];
        Assert.That(addresses, Has.Length.GreaterThan(12).And.All.StartWith("file:///"));
        Assert.That(addresses.Select(address => Path.Combine(Engine.Repository, "unity-package", Path.GetRelativePath(package, new Uri(address).LocalPath))), Has.All.Matches<string>(File.Exists));
        Assert.That(typeof(ChunkPlanter).GetCustomAttribute<HelpURLAttribute>().URL, Is.EqualTo(ManualPageAttribute.AddressOf(Release.Site, "guides/planting")));
    }

    [Test]
    public void AConfiguredSiteComesFirst() =>
        Assert.That(ManualPageAttribute.AddressOf("https://example.org/", "guides/rooms"), Is.EqualTo("https://example.org/docs/guides/rooms"));
}
