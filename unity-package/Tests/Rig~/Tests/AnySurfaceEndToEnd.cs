using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.Editor;

namespace Wildseed.Rig;

public sealed class AnySurfaceEndToEnd : FeatureTest
{
    static readonly Vector3 Centre = new(50, 10, 50);

    [Test]
    public void ABakeCoversAPlanetWhereverTheOriginIs([Values(0, 3000)] int shift)
    {
        var by = new Vector3(shift, shift / 2f, -shift);
        Run(0);
        WorldOrigin.Shift(by);
        Empty("Planet", Centre - by).AddComponent<SphereCollider>().radius = 20;
        SpawnerLayer tree = Layer("tree", 200), start = Layer("start", 2);
        (tree.surface, tree.slope) = (Surface.All, new FloatRange(0, 5));
        start.points = [GivenPoint.Dropped(50, 50), GivenPoint.Standing(Centre + Vector3.down * 20)];
        SpawnerSettings settings = Settings(start, tree);
        settings.ground.up = new Optional<UpSettings>(new UpSettings { awayFrom = Centre }, true);

        using var job = new ScatterJob(settings);
        Placement[] placed = [.. job.Finish()];
        Assert.That(placed, Has.Length.EqualTo(202));
        Assert.That(placed.Select(each => Vector3.Dot(each.Rotation * Vector3.up, each.Position - Centre)), Is.All.EqualTo(20).Within(0.01));
        Assert.That(placed.Count(each => each.Position.y < Centre.y), Is.InRange(85, 115));
        Assert.That(job.Explain(placed.Last(each => each.Position.y < 0).Position)[1].message, Is.EqualTo("One stands 0 m away."));
    }

    [Test]
    public void ASideViewFollowsOutlinesAndItsBakeNoticesAMovedPlatform()
    {
        BoxCollider2D platform = Platform(50, 20, 60);
        Platform(50, 40, 60).isTrigger = true;
        SpawnerLayer chest = Layer("chest", 10), lamp = Layer("lamp", 10);
        (chest.surface, chest.slope, lamp.surface, lamp.slope) = (Surface.All, new FloatRange(0, 10), Surface.All, new FloatRange(170, 180));
        (chest.radius, lamp.radius) = (new Optional<float>(0.2f, true), new Optional<float>(0.2f, true));
        ResourceSpawner spawner = Spawner(Settings(chest, lamp));
        spawner.asset.settings.ground.mode = GroundMode.FlatXY;
        SpawnerBaker.Bake(spawner);
        Assert.That(spawner.asset.Baked.Select(each => each.Position.y), Is.EqualTo(Enumerable.Repeat(20.5, 10).Concat(Enumerable.Repeat(19.5, 10))).Within(0.02));
        Assert.That(BakeStatus.Of(spawner), Is.EqualTo(BakeState.Current));
        platform.transform.position += Vector3.up;
        Assert.That(BakeStatus.Of(spawner), Is.EqualTo(BakeState.GroundChanged));
    }

    [Test]
    public void APlanterPassesOverItsOwnThingsAndPlantsADugCeiling()
    {
        BoxCollider hill = Box(new Vector3(50, 0, 50), new Vector3(20, 20, 20));
        PlantedKind moss = Kind("moss", 3);
        (moss.kind.rules.surface, moss.kind.rules.capPerChunk, moss.kind.rules.perChunk) = (Surface.All, 500, new IntRange(500, 500));
        ChunkPlanter planter = Planter(moss);
        (planter.ground.rayHeight, planter.ground.rayDepth) = (20, 40);
        Run(2);
        float[] Heights() => [.. planter.Standing.Select(each => each.Placement.Position).Where(at => Math.Abs(at.x - 50) < 9.9f && Math.Abs(at.z - 50) < 9.9f).Select(at => MathF.Round(at.y)).Distinct().Order()];
        Assert.That(Heights(), Is.EqualTo(new[] { -10f, 10 }));

        (hill.transform.position, hill.size) = (new Vector3(50, 7, 50), new Vector3(20, 6, 20));
        Box(new Vector3(50, -7, 50), new Vector3(20, 6, 20));
        planter.GroundChanged(Shape.Ball(new Vector3(50, 0, 50), 16));
        planter.Advance(60);
        Run(2);
        Assert.That(Heights(), Is.EqualTo(new[] { -10f, -4, 4, 10 }));
    }

    [Test]
    public void AFlierStopsForAWallThatIsPutInItsWayAndAFishStaysUnderWater()
    {
        Floor();
        Box(new Vector3(20, 3, 20), new Vector3(30, 6, 30), WaterLayer).isTrigger = true;
        (AirWanderer bat, AirWanderer fish) = (Empty("Bat", new Vector3(60, 3, 60)).AddComponent<AirWanderer>(), Empty("Fish", new Vector3(20, 3, 20)).AddComponent<AirWanderer>());
        bat.gameObject.AddComponent<SphereCollider>();
        Rigidbody body = bat.gameObject.AddComponent<Rigidbody>();
        (fish.settings.depth, fish.settings.wait) = (new Optional<FloatRange>(new FloatRange(2, 4), true), new FloatRange(0, 0));
        var causes = new List<WanderCause>();
        bat.Changed += _ => causes.Add(bat.Cause);
        Run(2);
        bat.GoTo(new Vector3(90, 3, 60), 8);
        Run(5);
        Assert.That((body.isKinematic, bat.Speed), Is.EqualTo((true, 8)).Within(0.01));
        Box(new Vector3(70, 5, 60), new Vector3(0.1f, 30, 60));
        List<Vector3>[] ways = Follow(300, bat, fish);
        Assert.That(ways[0].Max(at => at.x), Is.InRange(66, 69.45f));
        Assert.That(causes, Has.Member(WanderCause.Unreachable));
        Assert.That(ways[1].Select(at => at.y), Is.All.InRange(1.99f, 4.01f));
        Assert.That(ways[1].Distinct().Count(), Is.GreaterThan(200));
        bat.enabled = false;
        Assert.That(body.isKinematic, Is.False);
    }

    [Test]
    public void FliersKeepApartWithOrWithoutColliders([Values] bool hasColliders, [Values(0, 3000)] int shift)
    {
        var floor = Floor();
        AirWanderer[] flock = [.. Enumerable.Range(0, 8).Select(index => Bat(new Vector3(46 + 1.2f * index, 3, 60), hasColliders))];
        foreach (AirWanderer bat in flock)
            (bat.Home, bat.settings.wait, bat.settings.speed) = (new Vector3(50, 3, 60), new FloatRange(0, 0), 4);
        Run(1);
        // An order makes each join at once, where the frame budget would spread that over frames.
        foreach (AirWanderer bat in flock)
            bat.GoTo(new Vector3(50, 5, 62));
        List<Vector3>[] ways = Follow(20, flock);
        var by = new Vector3(shift, 0, -shift);
        floor.transform.position -= by;
        WorldOrigin.Shift(by);
        ways = [.. ways.Zip(Follow(400, flock), (before, after) => before.Concat(after).ToList())];
        IEnumerable<float> gaps = ways.SelectMany((way, index) => ways.Take(index).SelectMany(other => way.Zip(other, Vector3.Distance)));
        Assert.That(gaps.Min(), Is.InRange(0.995f, 1.2f));
        Assert.That(ways.Select(way => way.Skip(300).Distinct().Count()), Is.All.GreaterThan(10));
    }

    [Test]
    public void AFlierPassesOverAnotherAndThroughWhereOneWasButNotThroughAnotherKindOfCreature()
    {
        Floor();
        AirWanderer bat = Bat(new Vector3(50, 3, 60), true), below = Bat(new Vector3(53, 1.8f, 60), true), gone = Bat(new Vector3(56, 3, 60), false);
        Run(2);
        RunUntil(() => new[] { bat, below, gone }.All(each => each.Number != 0));
        gone.enabled = false;
        bat.GoTo(new Vector3(60, 3, 60), 8);
        List<Vector3> way = Follow(100, bat)[0];
        Assert.That(way.Max(at => at.x), Is.EqualTo(60).Within(0.01));
        Assert.That(way.Select(at => Vector3.Distance(at, new Vector3(at.x, 3, 60))), Is.All.LessThan(0.01));

        below.GoTo(new Vector3(56, 3, 60));
        Run(100);
        bat.GoTo(new Vector3(52, 3, 60), 8);
        Assert.That(Follow(100, bat)[0].Min(at => at.x), Is.EqualTo(52).Within(0.01));

        Wanderer2D other = Empty("Giant", new Vector3(65, 3, 60)).AddComponent<Wanderer2D>();
        other.settings.wait = below.settings.wait;
        other.gameObject.AddComponent<SphereCollider>().radius = 2;
        Run(2);
        bat.GoTo(new Vector3(70, 3, 60), 8);
        Assert.That(Follow(100, bat)[0].Max(at => at.x), Is.LessThan(62.5));
    }

    [Test]
    public void ALedgeWalkerWhosePivotIsAtItsFeetKeepsThemOnThePlatform()
    {
        Platform(0, -0.5f, 10);
        Wanderer2D crab = Empty("Crab").AddComponent<Wanderer2D>();
        BoxCollider2D shell = Platform(0, 0.5f, 1);
        shell.transform.SetParent(crab.transform, true);
        (crab.settings.ground, crab.settings.speed, crab.settings.wait) = (WanderGround.Ledge, 6, new FloatRange(0, 0));
        List<Vector3> way = Follow(600, crab)[0];
        Assert.That(way.Select(at => at.y), Is.All.InRange(0, 0.08f));
        Assert.That((way.Min(at => at.x), way.Max(at => at.x)), Is.EqualTo((-4.7f, 4.7f)).Within(0.35));
    }

    [Test]
    public void AScriptMakesEachKindOfCreature()
    {
        Install("tests/unity/scripts/any-surface.ts");
        Floor();
        Platform(0, -0.5f, 40);
        BoxCollider2D water = Platform(-10, 3, 20);
        (water.size, water.isTrigger, water.gameObject.layer) = (new Vector2(20, 6), true, WaterLayer);
        GameObject[] bodies = [Empty("Bat", new Vector3(50, 0, 50)), Empty("Fish", new Vector3(-10, 2, 0)), Empty("Crab", new Vector3(10, 3, 0))];
        Entry("anySurface", bodies);
        Run(200);
        List<Vector3>[] ways = Follow(200, [.. bodies.Select(each => each.GetComponent<Wanderer>())]);
        Assert.That(ways.Select(way => way.Average(at => at.y)), Is.EqualTo(new[] { 4.5, 4.5, 0.5 }).Within(0.5));
        Assert.That(ways.Select(way => way.Max(at => at.x) - way.Min(at => at.x)), Is.All.GreaterThan(3));
    }

    static List<Vector3>[] Follow(int frames, params Wanderer[] creatures)
    {
        List<Vector3>[] ways = [.. creatures.Select(_ => new List<Vector3>())];
        for (int frame = 0; frame < frames; frame++)
        {
            Run(1);
            for (int index = 0; index < creatures.Length; index++)
                ways[index].Add(creatures[index].transform.position);
        }
        return ways;
    }

    AirWanderer Bat(Vector3 position, bool hasCollider)
    {
        AirWanderer bat = Empty("Bat", position).AddComponent<AirWanderer>();
        bat.settings.wait = new FloatRange(1000, 1000);
        if (hasCollider)
            bat.gameObject.AddComponent<SphereCollider>();
        return bat;
    }

    BoxCollider2D Platform(float x, float y, float width)
    {
        BoxCollider2D box = Empty("Platform", new Vector3(x, y, 0)).AddComponent<BoxCollider2D>();
        box.size = new Vector2(width, 1);
        return box;
    }
}
