using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;
using UnityEngine.Tilemaps;
using Wildseed.StandIn;

namespace Wildseed.Rig;

public sealed class SideViewDungeons : FeatureTest
{
    static readonly string Castle = Path.Combine(Engine.Repository, "samples/castle/recipe.json");

    static (int X, int Y)[] CellsOf(Tilemap map, TileBase tile, Dungeon dungeon) =>
    [
        .. from x in Enumerable.Range(map.cellBounds.xMin, map.cellBounds.wide)
           from y in Enumerable.Range(map.cellBounds.yMin, map.cellBounds.tall)
           where map.GetTile(new Vector3Int(x, y, 0)) is TileBase found && (tile == null || found == tile)
           select (x - dungeon.origin.x, y - dungeon.origin.y),
    ];

    static IEnumerable<Transform> Pieces(DungeonGenerator generator, string name) =>
        generator.Scenery.root.GetComponentsInChildren<Transform>(true).Where(each => each.name.StartsWith(name, StringComparison.Ordinal));

    [Test]
    public void TheCastleIsPaintedAsTheCommandFurnishesItAndClearsWithoutATrace([Values] bool hasOwnTilemaps)
    {
        Run(0);
        DungeonGenerator generator = OnTilemap(hasOwnTilemaps);
        generator.settings = DungeonSettings.FromRecipe(File.ReadAllText(Castle));
        DungeonOutput output = generator.output;
        Dungeon dungeon = generator.GenerateNow();
        Command("rooms", Castle, "--furnish", "--out", Scratch);
        JToken fittings = JObject.Parse(File.ReadAllText(Path.Combine(Scratch, "furnishing.json")))["fittings"];
        Assert.That(dungeon.tiles, Is.EqualTo(JObject.Parse(File.ReadAllText(Path.Combine(Scratch, "dungeon.json")))["tiles"].Values<string>()));
        Assert.That((dungeon.hasGravity, dungeon.jump), Is.EqualTo((true, 4)));

        Tilemap[] maps = hasOwnTilemaps ? [output.ladderTilemap, output.platformTilemap] : [output.tilemap, output.tilemap];
        foreach ((string kind, Tilemap map, TileBase tile) in ((string, Tilemap, TileBase)[])[("ladder", maps[0], output.ladderTile), ("platform", maps[1], output.platformTile)])
        {
            var listed = fittings.Where(each => (string)each["kind"] == kind).Select(each => ((int)((double)each["x"] - 0.5), (int)((double)each["y"] - 0.5)));
            Assert.That(CellsOf(map, tile, dungeon), Is.Not.Empty.And.EquivalentTo(listed));
        }
        generator.Clear();
        Assert.That(maps.Append(output.tilemap).SelectMany(map => CellsOf(map, null, dungeon)), Is.Empty);
    }

    [Test]
    public void ALadderThroughASecretTrapdoorIsPaintedOnceThatIsRevealed()
    {
        DungeonGenerator generator = OnTilemap(false);
        generator.settings = TwoRooms(new GraphLink { side = LinkSide.South, secret = true });
        Dungeon dungeon = generator.GenerateNow();
        Door door = dungeon.doors.Single();
        Assert.That(CellsOf(generator.output.tilemap, generator.output.wallTile, dungeon), Has.Member((door.x, door.y)));
        generator.RevealSecret(door.corridor);
        Assert.That(CellsOf(generator.output.tilemap, generator.output.ladderTile, dungeon), Has.Member((door.x, door.y)));
    }

    [Test]
    public void ClearingOneOfTwoCastlesOnOneTilemapLeavesTheOthersLadders([Values] bool hasOwnTilemaps)
    {
        (DungeonGenerator one, DungeonGenerator other) = (OnTilemap(hasOwnTilemaps), Empty("Other").AddComponent<DungeonGenerator>());
        (one.settings, other.settings, other.output) = (TwoRooms(new GraphLink { side = LinkSide.North }), TwoRooms(new GraphLink { side = LinkSide.North }), one.output);
        Dungeon dungeon = one.GenerateNow();
        (int X, int Y)[] Ladders() => CellsOf(hasOwnTilemaps ? one.output.ladderTilemap : one.output.tilemap, one.output.ladderTile, dungeon);
        (int X, int Y)[] before = Ladders();
        other.GenerateNow();
        other.Clear();
        Assert.That(Ladders(), Is.Not.Empty.And.EqualTo(before));
    }

    [Test]
    public void PrefabsStandUprightUnderGravityWithOneDoorInASharedWallThatBothRoomsKeepClear()
    {
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        generator.settings = TwoRooms(new GraphLink { side = LinkSide.North });
        generator.output = new DungeonOutput { door = Empty("Door"), ladder = Empty("Ladder"), tileSize = 1 };
        Dungeon dungeon = generator.GenerateNow();
        Vector3 door = Pieces(generator, "Door").Single().position;
        Assert.That(Pieces(generator, "Ladder").Select(ladder => ladder.position), Is.EquivalentTo(Enumerable.Range(-7, 9).Select(rise => door + Vector3.up * rise)));
        Assert.That(generator.ClearRoomArea(1).cells[0][dungeon.doors[0].x - dungeon.rooms[1].x], Is.EqualTo('.'));
    }

    [Test]
    public void MirroredModelsWithWallsMeetAtOneDoorAndNoBoxHasANegativeSize()
    {
        GameObject model = Empty("Cell");
        BoxCollider pillar = Empty("Pillar").AddComponent<BoxCollider>();
        pillar.transform.SetParent(model.transform, false);
        (pillar.center, pillar.size) = (new Vector3(2, 0, 0), new Vector3(1, 3, 2));
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        generator.settings = TwoRooms(new GraphLink());
        generator.settings.gravity.enabled = false;
        generator.settings.templates.Add(new RoomTemplate { prefab = model, hasWalls = true, mirror = true, doors = { new DoorPosition { x = 7, y = 3 } } });
        generator.output = new DungeonOutput { door = Empty("Door"), wall = Empty("Wall"), tileSize = 1 };
        Dungeon dungeon = generator.GenerateNow();
        Assert.That((dungeon.corridors[0].length, Pieces(generator, "Door").Count(), Pieces(generator, "Wall").Count()), Is.EqualTo((2, 1, 0)));
        BoxCollider[] boxes = generator.Scenery.root.GetComponentsInChildren<BoxCollider>();
        Assert.That(boxes.Select(box => box.transform.lossyScale.x), Is.EquivalentTo((float[])[-1, 1]));
        Assert.That(boxes.Select(box => Vector3.Scale(box.size, box.transform.lossyScale)), Has.All.EqualTo(new Vector3(1, 3, 2)));
        LogAssert.NoUnexpectedReceived();
    }

    static DungeonSettings TwoRooms(GraphLink link)
    {
        (link.from, link.to, link.length) = ("a", "b", new Optional<IntRange>(new IntRange(0, 0), true));
        var graph = new LevelGraph { rooms = { new GraphRoom { name = "a" }, new GraphRoom { name = "b" } }, links = { link } };
        return new DungeonSettings { seed = 1, size = new IntRange(7, 7), graph = graph, gravity = new DungeonGravity { jump = 3 } };
    }

    DungeonGenerator OnTilemap(bool hasOwnTilemaps)
    {
        Tile NewTile() => Own(ScriptableObject.CreateInstance<Tile>());
        Tilemap NewMap() => Empty("Tilemap").AddComponent<Tilemap>();
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        generator.generateOnStart = false;
        generator.output = new DungeonOutput { target = DungeonTarget.Tilemap, tilemap = NewMap(), floorTile = NewTile(), wallTile = NewTile(), ladderTile = NewTile(), platformTile = NewTile() };
        if (hasOwnTilemaps)
            (generator.output.ladderTilemap, generator.output.platformTilemap) = (NewMap(), NewMap());
        return generator;
    }
}
