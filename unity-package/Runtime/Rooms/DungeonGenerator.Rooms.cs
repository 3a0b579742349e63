using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    // What a game asks of a finished dungeon.
    public sealed partial class DungeonGenerator
    {
        /// <summary>The middle of a tile of the dungeon's map, in world space.</summary>
        public Vector3 TileCentre(int x, int y) => scenery.frame.At(x + 0.5f, y + 0.5f);

        /// <summary>The middle of a room's rectangle, in world space.</summary>
        public Vector3 RoomCentre(int room) => scenery.frame.CentreOf(Finished().rooms[room]);

        /// <summary>A room's floor, as an area for a spawner or a wanderer. It follows the outline of a shaped room.</summary>
        public Shape RoomArea(int room)
        {
            Room found = Finished().rooms[room];
            return found.floor.Length == 0 ? scenery.frame.AreaOf(found) : scenery.frame.AreaOf(found, found.HasTile);
        }

        /// <summary>The same, without the tiles inside each doorway and a way from each to the room's middle and its key.</summary>
        public Shape ClearRoomArea(int room)
        {
            Dungeon whole = Finished();
            Room found = whole.rooms[room];
            var alone = new Dungeon
            {
                rooms = new[] { found },
                doors = whole.doors.Where(door => found.Touches(door.x, door.y)).Select(door => new Door { x = door.x, y = door.y }).ToArray(),
                keys = whole.keys.Where(key => key.room == room).Select(key => new DungeonKey { x = key.x, y = key.y }).ToArray(),
                start = whole.start - room,
                exit = whole.exit - room,
            };
            string[] rows = RoomsOperations.ClearFloor(ScriptRuntime.Session, alone);
            return scenery.frame.AreaOf(found, (x, y) => rows[y - found.y][x - found.x] == '#');
        }

        /// <summary>The floor of all corridors, as an area for a spawner or a wanderer.</summary>
        public List<Shape> CorridorArea() => Finished().passages.Select(scenery.frame.AreaOf).ToList();

        /// <summary>The index of the room that a point in world space is over. -1 in a corridor or outside.</summary>
        public int RoomAt(Vector3 position)
        {
            (Room[] rooms, Vector2Int tile) = (Finished().rooms, scenery.frame.TileAt(position));
            for (int room = 0; room < rooms.Length; room++)
            {
                if (rooms[room].HasTile(tile.x, tile.y))
                    return room;
            }
            return -1;
        }

        /// <summary>Where the markers of one name are, in world space.</summary>
        public List<Vector3> Markers(string marker) =>
            Finished().rooms.SelectMany(room => room.markers).Where(each => each.name == marker).Select(each => TileCentre(each.x, each.y)).ToList();

        /// <summary>Opens both doorways of a secret corridor. A secret door and its Dungeon Piece give the corridor's index.</summary>
        /// <exception cref="WildseedException">There is no such corridor.</exception>
        public void RevealSecret(int corridor)
        {
            Corridor[] corridors = Finished().corridors;
            if (corridor < 0 || corridor >= corridors.Length)
                throw new WildseedException($"corridor is {corridor}. Use an index from 0 to {corridors.Length - 1}.", "corridor");
            if (!corridors[corridor].isSecret)
                return;
            scenery.Reveal(corridor, output);
            RemoveNavMesh();
            AddNavMesh();
        }

        /// <summary>Takes a key, and the doors that it opens, out of the scene. Their Dungeon Pieces give the key's index.</summary>
        /// <exception cref="WildseedException">There is no such key.</exception>
        public void Unlock(int key)
        {
            if (key < 0 || key >= Finished().keys.Length)
                throw new WildseedException($"key is {key}, and the dungeon has {Finished().keys.Length}. Use an index of its keys.", "key");
            scenery.RemovePieces(piece => piece.key == key);
        }

        Dungeon Finished() => Dungeon ?? throw new InvalidOperationException("There is no dungeon yet. Wait for Generated.");
    }
}
