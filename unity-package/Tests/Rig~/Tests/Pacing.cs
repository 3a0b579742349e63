using System.Linq;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>What a frame may spend, and when the script's garbage is collected. A slow machine fails none of these.</summary>
public sealed class Pacing : FeatureTest
{
    ChunkPlanter planter;
    Transform viewer;
    StreamingPace pace;

    [SetUp]
    public void MakeWorld()
    {
        planter = Planter(Kind("tree"));
        viewer = Empty("Viewer", new Vector3(500, 0, 0)).transform;
        (planter.frameBudget, planter.ground.mode, planter.kinds[0].source) = (2, GroundMode.FlatXZ, ChunkSource.Endless);
        planter.viewers.Add(viewer);
        pace = new StreamingPace(planter);
    }

    [TestCase(0, 2, 2)]
    [TestCase(6, 2, 2)]
    [TestCase(30, 5, 5.5f)]
    [TestCase(600, 10, 10)]
    public void TheBudgetGrowsWithSpeedUpToFiveTimes(float speed, float least, float most)
    {
        Assert.That(Frame(0, false), Is.EqualTo(2), "A viewer's first place is no move.");
        Assert.That(Frame(speed / 60, false), Is.InRange(least, most));
    }

    [Test]
    public void ItGrowsWhileAWalkerLeavesTheWorldBehindAndEndsWhenThatHasCaughtUp()
    {
        float[] budgets = [.. Enumerable.Range(0, 300).Select(_ => Frame(0.1f, true))];
        Assert.That(budgets, Is.Ordered);
        Assert.That((budgets[5], budgets[^1], Frame(0, false), Frame(0, false)), Is.EqualTo((2f, 10f, 10f, 2f)));
    }

    [Test]
    public void ATeleportStretchesItAndWarnsOfNothing()
    {
        Frame(0, false);
        Assert.That(Enumerable.Range(0, 500).Select(frame => Frame(frame == 0 ? 5000 : 0, true)).ToArray(), Has.All.EqualTo(10));
        Assert.That(LogAssert.Logs, Is.Empty);
    }

    [Test]
    public void AShiftOfTheOriginIsNoMove()
    {
        planter.enabled = false;
        Engine.EnterPlayMode();
        Frame(0, false);
        viewer.position -= new Vector3(500, 0, 0);
        WorldOrigin.Shift(new Vector3(500, 0, 0));
        Assert.That(Frame(0, false), Is.EqualTo(2));
    }

    [Test]
    public void AViewerThatOutrunsAWorldIsWarnedOfOnce()
    {
        // It is spent at once, so each frame does one step.
        (planter.frameBudget, planter.viewDistance) = (1e-6f, 100);
        Run(1);
        Drive(10);
        Assert.That(LogAssert.Logs, Is.Empty);
        LogAssert.Expect(LogType.Warning, new Regex("cannot keep up with its viewer at 5 times its Frame Budget"));
        Drive(40);
        Assert.That(LogAssert.Logs, Has.Count.EqualTo(1));
    }

    [Test]
    public void AFrameAfterATeleportGoesOnForTheWholeStretchedBudget()
    {
        // It is far more than any host loads in one frame, so the frame can only be longer than this, however slow the machine.
        (planter.frameBudget, planter.loadAtOnce, planter.viewDistance) = (40, false, 300);
        PlantRules rules = planter.kinds[0].kind.rules;
        (rules.spacing, rules.capPerChunk) = (0.5f, 500);
        Run(3);
        viewer.position += Vector3.right * 100;
        var watch = System.Diagnostics.Stopwatch.StartNew();
        Engine.Frame();
        Assert.That((watch.ElapsedMilliseconds >= 199, planter.IsReady), Is.EqualTo((true, false)));
    }

    [Test]
    public void AWorldThatKeepsUpWarnsOfNothing()
    {
        (planter.frameBudget, planter.viewDistance) = (1e6f, 20);
        Run(1);
        Drive(30);
        Assert.That(planter.Standing.Select(thing => thing.Placement.Position.x), Has.Some.GreaterThan(viewer.position.x));
        Assert.That(LogAssert.Logs, Is.Empty);
    }

    [Test]
    public void GarbageIsCollectedOnlyWhenTheLastWorldEndsAndWasLarge()
    {
        if (!RigHosts.Includes(RigAttribute.Host))
            Assert.Ignore("Skipped: only the rig's own hosts count collections.");
        planter.enabled = false;
        ChunkPlanter Started(int count)
        {
            ChunkPlanter world = Planter(Kind("grass", 0.5f));
            PlantedKind entry = world.kinds[0];
            (world.ground.mode, entry.kind.rules.capPerChunk, entry.kind.rules.perChunk) = (GroundMode.FlatXZ, count, new IntRange(count, count));
            Run(1);
            return world;
        }
        int CollectionsOf(System.Action ending)
        {
            int before = HostCounts.Collections;
            ending();
            return HostCounts.Collections - before;
        }
        int Ending(ChunkPlanter world) => CollectionsOf(() => Object.DestroyImmediate(world.gameObject));
        Assert.That(Ending(Started(1)), Is.Zero);
        ChunkPlanter[] large = [Started(130), Started(130)];
        Assert.That((Ending(large[0]), Ending(large[1])), Is.EqualTo((0, 1)));
        Started(130);
        Assert.That(CollectionsOf(ScriptRuntime.Shutdown), Is.Zero);
    }

    float Frame(float metres, bool isBehind)
    {
        viewer.position += Vector3.right * metres;
        float budget = pace.NextBudget();
        pace.EndFrame(isBehind);
        return budget;
    }

    void Drive(int frames)
    {
        for (int frame = 0; frame < frames; frame++)
        {
            viewer.position += Vector3.right * 9;
            Engine.Frame();
        }
    }
}
