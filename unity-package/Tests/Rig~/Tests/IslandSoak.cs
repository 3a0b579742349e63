using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.Samples;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class IslandSoak : RigTest
{
    const int FramesToASecond = 4;
    const int WarmUpHours = 6;

    static readonly string Folder = Path.Combine(Engine.Repository, "unity-package/Samples~/survival-island");

    readonly float usualStep = Time.fixedDeltaTime;

    [TearDown]
    public void Close()
    {
        Engine.ResourceFolders.Remove(Path.Combine(Folder, "Resources"));
        PlayerPrefs.DeleteAll();
        Time.fixedDeltaTime = usualStep;
    }

    [Test]
    public void ADayOfSavingAndLoadingLeavesTheHeapsAndHandlesFlat()
    {
        if (!Effort.IsFull)
            Assert.Ignore("Skipped: the soak runs under npm run test:full.");
        if (!ScriptHeap.CanBeMeasured)
            Assert.Ignore("Skipped: the soak measures the heaps of PuerTS 3's V8 and QuickJS.");
        Engine.ResourceFolders.Add(Path.Combine(Folder, "Resources"));
        SurvivalIsland island = new SampleFiles(Folder).Open(Path.Combine(Folder, "SurvivalIsland.unity")).Values.OfType<SurvivalIsland>().Single();
        Engine.EnterPlayMode();
        Time.captureDeltaTime = Time.fixedDeltaTime = 1f / FramesToASecond;

        var hours = new List<(long Script, long Managed, Holdings Held, int Save)>();
        for (int hour = 1; hour <= 24; hour++)
        {
            string atStart = island.Status;
            for (int round = 0; round < 6; round++)
            {
                Play(island, 540, "Save", "Saved.");
                Play(island, 60, round == 0 ? "Sleep" : "Load", round == 0 ? "grown back." : "Loaded.");
            }
            Assert.That(island.Status.Split(',')[0], Is.Not.EqualTo(atStart.Split(',')[0]), "The castaway has stopped gathering.");
            hours.Add(Measure(island));
            TestContext.Out.WriteLine($"{hour} h: {hours[^1]} {island.Status.Split('\n')[0]}");
        }

        // A leak of one small object for each harvest would be several times these margins.
        var (early, late) = (hours[..WarmUpHours], hours[WarmUpHours..]);
        Assert.That(late.Max(hour => hour.Script), Is.LessThan(early.Max(hour => hour.Script) + 100_000));
        Assert.That(late.Max(hour => hour.Managed), Is.LessThan(early.Max(hour => hour.Managed) + 100_000));
        Assert.That(late.Max(hour => hour.Save), Is.LessThan(2 * early.Max(hour => hour.Save)));
        Assert.That(late.Select(hour => hour.Held with { GameObjects = 0 }), Is.All.EqualTo(early[0].Held with { GameObjects = 0 }));
        Assert.That(late[^1].Held.GameObjects, Is.LessThan(1.05 * early[^1].Held.GameObjects));
    }

    static void Play(SurvivalIsland island, int seconds, string button, string answer)
    {
        for (int frame = 0; frame < seconds * FramesToASecond; frame++)
            Engine.Frame();
        User.Looks(() => Messages.Send(island, "OnGUI"), button);
        Assert.That(island.Status, Does.EndWith(answer));
    }

    static (long, long, Holdings, int) Measure(SurvivalIsland island)
    {
        GC.GetTotalMemory(true);
        long script = ScriptHeap.Bytes();
        return (script, GC.GetTotalMemory(true), Holdings.Now(), island.ReadSave().Length);
    }
}
