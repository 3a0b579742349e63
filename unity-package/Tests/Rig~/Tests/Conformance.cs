using System;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using Wildseed.StandIn;

namespace Wildseed.Rig;

/// <summary>Every host must give these hashes, through the components. Stored ids and shared seeds depend on them.</summary>
public sealed class Conformance : RigTest
{
    // FNV-1a. .NET's own hashes load an OpenSSL that may not be the one that a host's V8 needs.
    static string HashOf(params string[] lines) => $"{string.Join('\n', lines).Aggregate(14695981039346656037, (hash, letter) => (hash ^ letter) * 1099511628211):x16}";

    static string Bits(params float[] numbers) => string.Join(' ', numbers.Select(number => BitConverter.SingleToInt32Bits(number + 0f)));

    static string Spell(Placement each) =>
        $"{each.Id} {each.Variant} {Bits(each.Position.x, each.Position.y, each.Position.z, each.Rotation.x, each.Rotation.y, each.Rotation.z, each.Rotation.w, each.Scale)}";

    [Test]
    public void Scatter()
    {
        Hills();
        SpawnerLayer ore = Layer("erz ö 森 🌲", 99, 4), trees = Layer("tree", 400, 2.3f);
        (ore.slope, ore.tilt, trees.scale, trees.clumps) = (new FloatRange(0, 30), 0.7f, new FloatRange(0.8f, 1.3f), new Clumps(30));
        trees.variants.Add(new Variant { prefab = Prefab("birch"), weight = 0.3f });
        BakedPlacements baked = Scatter(Settings(ore, trees));
        Assert.That($"{baked.Count} {HashOf([.. baked.Select(Spell), .. baked.Warnings])}", Is.EqualTo("499 54e62de0fa12d602"));
    }

    [Test]
    public void Planting()
    {
        Hills();
        ChunkPlanter planter = Planter(Kind("tree"), Kind("herb", 2.5f));
        planter.followsGameTime = false;
        Engine.EnterPlayMode();
        Engine.Frame();
        for (int round = 0; round < 6; round++)
        {
            planter.Advance(17.3);
            planter.Harvest(planter.Standing.Select(each => each.Placement.Id).Order(StringComparer.Ordinal).ElementAt(round));
        }
        planter.Load(planter.Save());
        string[] standing = [.. planter.Standing.Select(each => Spell(each.Placement)).Order(StringComparer.Ordinal)];
        string checksum = (string)Newtonsoft.Json.Linq.JObject.Parse(planter.Save())["checksum"];
        Assert.That($"{standing.Length} {checksum} {HashOf(standing)}", Is.EqualTo("122 d36ea2b3 28f41de7eab4e5cb"));
    }

    [Test]
    public void SolverRooms()
    {
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        generator.settings = new DungeonSettings { seed = 9, count = 60, separation = Separation.Solver, locks = 2 };
        Dungeon dungeon = generator.GenerateNow();
        Assert.That(HashOf([.. dungeon.tiles, .. dungeon.doors.Select(door => $"{door.x} {door.y} {door.key}")]), Is.EqualTo("3e87523ac11f19ea"));
    }

    // Whole-number arithmetic, so that the ground is the same on every machine.
    void Hills() => Terrain((x, z) => 20 + ((int)x * 7 + (int)z * (int)z / 9) % 5 * 0.5f);
}
