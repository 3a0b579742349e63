using System;
using System.Linq;

namespace Wildseed
{
    /// <summary>A rectangle of whole tiles in a dungeon's map. x, y is its least corner.</summary>
    [Serializable]
    public class TileRect
    {
        public int x;
        public int y;
        public int width;
        public int height;

        internal bool Holds(int column, int row) => column >= x && row >= y && column < x + width && row < y + height;

        /// <summary>Whether a tile is in it, or in the wall around it.</summary>
        internal bool Touches(int column, int row) => column >= x - 1 && row >= y - 1 && column <= x + width && row <= y + height;
    }

    /// <summary>A ladder, or a platform that the player can jump up through and stand on top of.</summary>
    [Serializable]
    public sealed class Climb : TileRect
    {
        /// <summary>The index of the room that it is in, or -1 in a corridor.</summary>
        public int room;
    }

    /// <summary>A room. Its rectangle is the least that holds its floor.</summary>
    [Serializable]
    public sealed class Room : TileRect
    {
        /// <summary>Its name in the level graph. Empty without one.</summary>
        public string name = "";

        /// <summary>Empty if it has none.</summary>
        public string template = "";

        /// <summary>How many rooms one must enter to reach it from the start.</summary>
        public int depth;

        /// <summary>Whether it has only one doorway.</summary>
        public bool isDeadEnd;

        /// <summary>Its floor, as rectangles that do not overlap. Empty if it fills its rectangle.</summary>
        public TileRect[] floor = Array.Empty<TileRect>();

        /// <summary>Degrees by which its template is turned, from x toward y.</summary>
        public int turn;

        /// <summary>Whether its template is mirrored along x, before it is turned.</summary>
        public bool isMirrored;

        /// <summary>Its template's markers, in the dungeon's map.</summary>
        public NamedTile[] markers = Array.Empty<NamedTile>();

        /// <summary>Whether its template has walls of its own.</summary>
        public bool hasWalls;

        /// <summary>The gaps in those walls that no corridor uses.</summary>
        public DoorPosition[] closedDoors = Array.Empty<DoorPosition>();

        internal TileRect[] Floor => floor.Length > 0 ? floor : new TileRect[] { this };

        /// <summary>Whether a tile of the dungeon's map is part of its floor.</summary>
        public bool HasTile(int column, int row) => Holds(column, row) && (floor.Length == 0 || Array.Exists(floor, rect => rect.Holds(column, row)));
    }

    /// <summary>One tile of a doorway, in a room's wall. Where two rooms share the wall, it belongs to the one that is reached first.</summary>
    [Serializable]
    public struct Door
    {
        public int room;
        public int x;
        public int y;

        /// <summary>The index of the key that opens it, or -1 if it is not locked.</summary>
        public int key;

        /// <summary>Whether it is a wall until it is revealed.</summary>
        public bool isSecret;

        /// <summary>A secret door's corridor.</summary>
        public int corridor;
    }

    /// <summary>The tile on which a key lies. It can be reached with the keys before it.</summary>
    [Serializable]
    public struct DungeonKey
    {
        /// <summary>Its name in the level graph. Empty without one.</summary>
        public string name;

        public int room;
        public int x;
        public int y;
    }

    /// <summary>Two rooms that a corridor was dug between.</summary>
    [Serializable]
    public struct Corridor
    {
        public int from;
        public int to;
        public bool isLoop;

        /// <summary>With a graph, whether it is locked, and the index of the key that then opens it.</summary>
        public bool isLocked;
        public int key;

        /// <summary>Whether it is a secret that has not been revealed.</summary>
        public bool isSecret;

        /// <summary>With a graph, the steps through it, both doorways included: 1 through a shared wall, and 2 where two doorways touch.</summary>
        public int length;
    }

    [Serializable]
    public sealed class DungeonReport
    {
        /// <summary>"physics", "solver", or "both" if the solver finished what physics began.</summary>
        public string separatedBy = "";
        public int steps;

        /// <summary>The rooms' floors over their bounding box.</summary>
        public float fill;
        public string[] warnings = Array.Empty<string>();
    }

    /// <summary>A finished level, in tiles.</summary>
    [Serializable]
    public sealed class Dungeon
    {
        /// <summary>The settings' seed, or the one that was drawn.</summary>
        public int seed;

        /// <summary>Its x and y are where tile 0, 0 lies, in tiles from the generator.</summary>
        public TileRect origin = new TileRect();

        /// <summary>The least gap between floors, in tiles.</summary>
        public int padding;

        /// <summary>False if the rooms were only separated.</summary>
        public bool isConnected = true;

        /// <summary>Whether a level graph directed it, so that its corridors are the only ways between its rooms.</summary>
        public bool hasGraph;

        /// <summary>Whether it is seen from the side. Row 0 is then the lowest.</summary>
        public bool hasGravity;

        /// <summary>With gravity, the highest ledge that the player can jump onto, in tiles.</summary>
        public int jump;
        public Room[] rooms = Array.Empty<Room>();
        public Door[] doors = Array.Empty<Door>();
        public Corridor[] corridors = Array.Empty<Corridor>();

        /// <summary>The corridors' floor, as rectangles that do not overlap.</summary>
        public TileRect[] passages = Array.Empty<TileRect>();

        /// <summary>A room's index.</summary>
        public int start;

        /// <summary>A room's index.</summary>
        public int exit;
        public DungeonKey[] keys = Array.Empty<DungeonKey>();

        /// <summary>With gravity, its ladders. Each is one tile wide.</summary>
        public Climb[] ladders = Array.Empty<Climb>();

        /// <summary>With gravity, its platforms. Each is one tile high.</summary>
        public Climb[] platforms = Array.Empty<Climb>();

        /// <summary>tiles[y][x] is '.' floor, '+' door, '#' wall or ' ' nothing.</summary>
        public string[] tiles = Array.Empty<string>();
        public DungeonReport report = new DungeonReport();

        /// <summary>The indexes of the rooms that fit. Leave out what does not matter.</summary>
        public int[] FindRooms(string name = null, string template = null, int leastDepth = 0, int mostDepth = int.MaxValue) =>
            Enumerable.Range(0, rooms.Length)
                .Where(index => rooms[index].depth >= leastDepth && rooms[index].depth <= mostDepth)
                .Where(index => (name == null || rooms[index].name == name) && (template == null || rooms[index].template == template))
                .ToArray();
    }
}
