using System;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Tilemaps;

namespace Wildseed.Rig;

public sealed class DungeonGrids : FeatureTest
{
    static readonly (string Name, Func<int, int, Vector3> Layout, Vector3 ToOrigin)[] Grids =
    [
        ("rectangle", (x, y) => new Vector3(2 * x + 1, 1.5f * y + 0.75f, 0), new Vector3(-1, -0.75f, 0)),
        ("swapped", (x, y) => new Vector3(y + 0.5f, x + 0.5f, 0), new Vector3(-0.5f, -0.5f, 0)),
        ("isometric", (x, y) => new Vector3((x - y) / 2f, (x + y + 1) / 4f, 0), new Vector3(0, -0.25f, 0)),
        ("hexagon", (x, y) => new Vector3(0.866f * (x + (y & 1) / 2f), 0.75f * y, 0), Vector3.zero),
        ("flat hexagon", (x, y) => new Vector3(0.75f * y, 0.866f * (x + (y & 1) / 2f), 0), Vector3.zero),
    ];

    [Test]
    public void EveryTileIsWhereItsTilemapHasItAndLootLandsInItsRoom([Values(0, 1, 2, 3, 4)] int grid, [Values(0, 1)] int row)
    {
        DungeonGenerator generator = On(grid, row);
        Tilemap map = generator.output.tilemap;
        Dungeon dungeon = generator.GenerateNow();
        for (int index = 0; index < dungeon.rooms.Length; index++)
        {
            Room room = dungeon.rooms[index];
            for (int y = room.y - 1; y <= room.y + room.height; y++)
            {
                for (int x = room.x - 1; x <= room.x + room.width; x++)
                {
                    Vector3 centre = map.GetCellCenterWorld(new Vector3Int(dungeon.origin.x + x, dungeon.origin.y + y, 0));
                    Assert.That(Vector3.Distance(generator.TileCentre(x, y), centre), Is.LessThan(0.001), Grids[grid].Name);
                    Assert.That(generator.RoomAt(centre), Is.EqualTo(room.HasTile(x, y) ? index : -1));
                }
            }
            SpawnerSettings loot = Settings(Layer("coin", 60, 0.1f));
            (loot.area[0], loot.ground.mode) = (generator.RoomArea(index), GroundMode.FlatXY);
            Assert.That(Scatter(loot).Select(coin => generator.RoomAt(coin.Position)), Has.Exactly(60).EqualTo(index), Grids[grid].Name);
        }
    }

    [Test]
    public void ANavMeshCoversTheRoomsOfASlantedGridAndNothingElse([Values(2, 3)] int grid)
    {
        Run(0);
        DungeonGenerator generator = On(grid, 0);
        (generator.output.tilemap.transform.localScale, generator.output.tilemap.transform.rotation) = (Vector3.one * 8, Quaternion.Euler(90, 0, 0));
        generator.output.buildNavMesh = true;
        Dungeon dungeon = generator.GenerateNow();
        bool IsOnMesh(int x, int y) => NavMesh.SamplePosition(generator.TileCentre(x, y), out _, 0.6f, NavMesh.AllAreas);
        Assert.That(dungeon.rooms.Select(room => IsOnMesh(room.x + 1, room.y + 1)), Has.All.True);
        Assert.That(dungeon.rooms.Select(room => IsOnMesh(room.x - 1, room.y - 1)), Has.All.False);
    }

    DungeonGenerator On(int grid, int row)
    {
        Tilemap map = Empty("Tilemap", new Vector3(3.25f, -7.5f, 0)).AddComponent<Tilemap>();
        (map.Layout, map.ToCellOrigin) = (Grids[grid].Layout, Grids[grid].ToOrigin);
        DungeonGenerator generator = Empty("Dungeon").AddComponent<DungeonGenerator>();
        generator.generateOnStart = false;
        generator.settings = new DungeonSettings { seed = 3, count = 3, size = new IntRange(4, 5), separation = Separation.Solver, startAt = new Vector2(0, row) };
        generator.output = new DungeonOutput { target = DungeonTarget.Tilemap, tilemap = map };
        return generator;
    }
}
