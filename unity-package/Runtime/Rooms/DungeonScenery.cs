using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.Tilemaps;
using Object = UnityEngine.Object;

namespace Wildseed
{
    /// <summary>What a dungeon has put in the scene. It is saved with the scene, so that the next one can clear it.</summary>
    [Serializable]
    internal sealed class DungeonScenery
    {
        public Dungeon dungeon = new Dungeon();
        public DungeonFrame frame;
        public GameObject root;
        public Tilemap floors;
        public Tilemap walls;

        public static void DestroyAnyTime(Object item)
        {
            if (Application.isPlaying)
                Object.Destroy(item);
            else
                Object.DestroyImmediate(item);
        }

        /// <summary>Builds a piece for each step. The GameObjects stay inactive until the last.</summary>
        public IEnumerable<float> Build(DungeonGenerator owner, Dungeon built, DungeonFrame grid)
        {
            DungeonOutput output = owner.output;
            (dungeon, frame) = (built, grid.From(built.origin));
            root = new GameObject($"{owner.name}: dungeon");
            root.SetActive(false);
            SceneManager.MoveGameObjectToScene(root, owner.gameObject.scene);
            if (output.target == DungeonTarget.Tilemap)
                (floors, walls) = (output.tilemap, output.wallTilemap != null ? output.wallTilemap : output.tilemap);

            var furnished = new HashSet<(int, int)>();
            for (int index = 0; index < dungeon.rooms.Length; index++)
            {
                Room room = dungeon.rooms[index];
                if (Place(owner.settings.PrefabOf(room.template), frame.CentreOf(room), index) != null)
                    furnished.UnionWith(Enumerable.Range(0, room.width * room.height).Select(at => (room.x + at % room.width, room.y + at / room.width)));
                yield return 0;
            }
            foreach ((int x, int y, char tile) in Tiles())
            {
                if (floors != null)
                    (tile == '#' ? walls : floors).SetTile(Cell(x, y), tile == '#' ? output.wallTile : tile == '+' && output.doorTile != null ? output.doorTile : output.floorTile);
                else if (!furnished.Contains((x, y)))
                    Place(tile == '#' ? output.wall : output.floor, frame.At(x + 0.5f, y + 0.5f));
                yield return (float)y / dungeon.tiles.Length;
            }
            foreach (Door door in dungeon.doors)
            {
                Room room = dungeon.rooms[door.room];
                GameObject prefab = door.key >= 0 && output.lockedDoor != null ? output.lockedDoor : output.door;
                Place(prefab, frame.At(door.x + 0.5f, door.y + 0.5f), door.room, door.key, door.x < room.x || door.x >= room.x + room.width);
                yield return 1;
            }
            for (int key = 0; key < dungeon.keys.Length; key++)
                Place(output.key, frame.At(dungeon.keys[key].x + 0.5f, dungeon.keys[key].y + 0.5f), dungeon.keys[key].room, key);
            Place(output.startMarker, frame.CentreOf(dungeon.rooms[dungeon.start]), dungeon.start);
            Place(output.exitMarker, frame.CentreOf(dungeon.rooms[dungeon.exit]), dungeon.exit);
        }

        /// <summary>Leaves the Tilemap's other tiles alone.</summary>
        public void Clear()
        {
            if (root != null)
                root.SetActive(false);
            DestroyAnyTime(root);
            foreach ((int x, int y, char tile) in floors != null ? Tiles() : Array.Empty<(int, int, char)>())
            {
                Tilemap map = tile == '#' ? walls : floors;
                if (map != null)
                    map.SetTile(Cell(x, y), null);
            }
            (dungeon, root, floors, walls) = (new Dungeon(), null, null, null);
        }

        IEnumerable<(int X, int Y, char Tile)> Tiles() =>
            dungeon.tiles.SelectMany((row, y) => row.Select((tile, x) => (x, y, tile))).Where(each => each.tile != ' ');

        Vector3Int Cell(int x, int y) => new Vector3Int(dungeon.origin.x + x, dungeon.origin.y + y, 0);

        GameObject Place(GameObject prefab, Vector3 position, int room = -1, int key = -1, bool isTurned = false)
        {
            if (prefab == null)
                return null;
            Quaternion turn = Quaternion.AngleAxis(isTurned ? 90 : 0, frame.IsUpright ? Vector3.forward : Vector3.up);
            GameObject instance = Object.Instantiate(prefab, position, turn * prefab.transform.localRotation, root.transform);
            instance.transform.localScale = prefab.transform.localScale * frame.TileSize;
            if (room >= 0)
            {
                DungeonPiece piece = instance.TryGetComponent(out DungeonPiece own) ? own : instance.AddComponent<DungeonPiece>();
                (piece.room, piece.key) = (room, key);
            }
            return instance;
        }
    }
}
