using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Queries, planting, blockers, recovery and kept animals, from C#.</summary>
public sealed class BuildersAndWorkers : DrawingTest
{
    static readonly Shape Map = Shape.Rectangle(0, 0, 100, 100);

    [Test]
    public void WorkersEachFindAThingOfTheirOwnAndATestsFaultReachesTheCaller()
    {
        ChunkPlanter planter = Started(Kind("oak"), Kind("pine"), Kind("ore"));
        var taken = new HashSet<string>();
        var query = new WorldQuery { layers = ["oak", "pine"], where = thing => !taken.Contains(thing.Placement.Id) };
        while (planter.Nearest(new(50, 0, 50), query) is WorldEvent tree)
            Assert.That(taken.Add(tree.Placement.Id), Is.True);
        Assert.That(taken, Is.EquivalentTo(planter.Standing.Where(each => each.Placement.Layer != "ore").Select(each => each.Placement.Id)).And.Count.EqualTo(128));
        Assert.That(planter.Find(Map, new WorldQuery { layers = ["ore"] }, 5).Select(each => each.Placement.Layer), Has.Exactly(5).EqualTo("ore").And.Exactly(5).Items);
        Assert.That(() => planter.Find(Map, new WorldQuery { where = _ => throw new FormatException("mine") }), Throws.Exception.With.Message.Contains("mine"));
        Assert.That(planter.Find(Map), Has.Count.EqualTo(192));
    }

    [Test]
    public void AMineHidesTheTreesAndNotTheOreAndNothingIsPlantedOnIt()
    {
        ChunkPlanter planter = Started(Kind("oak"), Kind("ore"));
        planter.Block("mine", Map, new BlockOptions { layers = ["oak"] });
        Run(1);
        WorldEvent ore = planter.Standing.First();
        Assert.That(planter.Standing.Select(each => each.Placement.Layer).Distinct().Single(), Is.EqualTo("ore"));
        Assert.That((planter.CanPlant("oak", ore).reason, planter.CanPlant("ore", ore.Instance).reason), Is.EqualTo(("blocker", "occupied")));
    }

    [Test]
    public void APartMinedNodeRecoversAndItsItemHearsOfIt()
    {
        PlantedKind ore = Kind("ore");
        (ore.kind.rules.health, ore.kind.rules.recovery) = (20, 0.5f);
        ChunkPlanter planter = Started(ore);
        PlacedItem node = ItemsOf(planter)[0];
        node.Damage(19);
        var heard = new List<float>();
        planter.Updated += _ => heard.Add(node.Health);
        Run(400);
        Assert.That(heard, Is.EqualTo(Enumerable.Range(2, 19)).Within(0.1));
    }

    [Test]
    public void PennedSheepAreInThePenAfterAWalkAndAfterALoad()
    {
        PlantedKind sheep = Kind("sheep", 2);
        (sheep.chunkSize, sheep.shapes) = (40, [Shape.Rectangle(0, 0, 40, 40)]);
        (sheep.kind.rules.capPerChunk, sheep.kind.rules.group, sheep.kind.rules.wander) = (1, new IntRange(4, 4), new WanderSettings { leash = 15 });
        sheep.kind.rules.variants[0].prefab = Empty("sheep", new Vector3(-9000, 0, 0));
        ChunkPlanter planter = Planter(sheep);
        Transform player = Empty("Player", new Vector3(50, 10, 0)).transform;
        (planter.ground.mode, planter.viewDistance, planter.viewers) = (GroundMode.FlatXY, 60, [player]);
        Run(5);
        foreach ((WorldEvent animal, int at) in planter.Standing.Select((each, at) => (each, at)))
            animal.Instance.GetComponent<Wanderer>().MoveTo(new Vector3(76, 3 + 2 * at, 0));
        foreach ((float x, float y, float width, float height) in ((float, float, float, float)[])[(76, 0, 12, 1), (76, 12, 12, 1), (70, 6, 1, 12), (82, 6, 1, 12)])
            Empty("Fence", new Vector3(x, y, 0)).AddComponent<BoxCollider2D>().size = new Vector2(width, height);
        int CountInPenAfterWalkTo(float x)
        {
            player.position = new Vector3(x, 6, 0);
            Run(50);
            IReadOnlyList<WorldEvent> found = planter.Find(Shape.Rectangle(70, 0, 12, 12));
            Assert.That(found.Select(each => Vector3.Distance(each.Placement.Position, each.Instance.transform.position)), Is.All.LessThan(0.01f));
            return found.Count;
        }

        Assert.That(((float[])[76, 5000, 120]).Select(CountInPenAfterWalkTo), Is.EqualTo((int[])[4, 0, 4]));
        planter.Load(planter.Save());
        Assert.That(CountInPenAfterWalkTo(120), Is.EqualTo(4));
    }

    [Test]
    public void NothingAppearsOrWandersInsideALakeOfOutlinesButAnIslandInItIsPlanted()
    {
        CompositeCollider2D lake = Empty("Lake").AddComponent<CompositeCollider2D>();
        lake.Paths = [Shape.Rectangle(10, 10, 80, 80).Outline(), Shape.Rectangle(25, 25, 25, 25).Outline()];
        ChunkPlanter planter = Planter(Kind("oak"));
        (planter.ground.mode, planter.obstacleMask) = (GroundMode.FlatXY, 1);
        Run(3);
        int CountIn(float from, float side) => planter.Find(Shape.Rectangle(from, from, side, side)).Count;
        Assert.That((CountIn(10, 80) - CountIn(25, 25), CountIn(25, 25) > 1, CountIn(0, 100) > CountIn(10, 80)), Is.EqualTo((0, true, true)));
    }

    [Test]
    public void AMaskTakesOneChannelOfASplatMapAndAsksForOne()
    {
        Texture2D splat = Own(new Texture2D(4, 1));
        splat.SetPixels32([new(255, 0, 0, 0), new(0, 255, 0, 0), new(0, 0, 255, 0), new(0, 0, 0, 255)]);
        var mask = new ImageMask();
        Assert.That(() => mask.CopyFrom(splat), Throws.TypeOf<WildseedException>().With.Message.Contains("Name the channel"));
        foreach (MaskChannel channel in (MaskChannel[])[MaskChannel.Red, MaskChannel.Green, MaskChannel.Blue, MaskChannel.Alpha])
        {
            mask.CopyFrom(splat, channel);
            Assert.That(Convert.FromBase64String(mask.bytes), Is.EqualTo(Enumerable.Range(1, 4).Select(at => at == (int)channel ? 255 : 0)));
        }
    }

    [Test]
    public void ADistanceOfALayerThatIsNotInstancedIsWarnedOf()
    {
        PlantedKind oak = Kind("oak");
        oak.kind.rules.drawDistance = 50;
        LogAssert.Expect(LogType.Warning, new("\"oak\" sets a Real, Draw or Shadow Distance, with no effect"));
        Assert.That(Started(oak).IsReady, Is.True);
    }

    ChunkPlanter Started(params PlantedKind[] kinds)
    {
        Floor();
        ChunkPlanter planter = Planter(kinds);
        Run(3);
        return planter;
    }
}
