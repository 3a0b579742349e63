using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Wildseed
{
    public enum DungeonTarget
    {
        Prefabs,
        Tilemap,
    }

    public enum DungeonPlane
    {
        XZ,
        XY,
    }

    /// <summary>What a dungeon is built from. Any piece may be left empty. One unit of a prefab is one tile.</summary>
    [Serializable]
    public sealed class DungeonOutput
    {
        [Group("Output")]
        [Tooltip("Whether the dungeon is built from prefabs or painted on a Tilemap.")]
        [Main(6)]
        public DungeonTarget target;

        [Tooltip("The plane that the floor lies in, through the generator's position. With gravity it is always XY.")]
        [ShowIf(nameof(target), DungeonTarget.Prefabs)]
        public DungeonPlane plane;

        [Tooltip("Metres to a tile. The prefabs are scaled by it.")]
        [ShowIf(nameof(target), DungeonTarget.Prefabs)]
        public float tileSize = 2;

        [ShowIf(nameof(target), DungeonTarget.Prefabs)]
        [Tooltip("Placed on each floor tile. One unit of it is one tile.")]
        [Main(7)]
        public GameObject floor;

        [ShowIf(nameof(target), DungeonTarget.Prefabs)]
        [Tooltip("Placed on each wall tile.")]
        [Main(7)]
        public GameObject wall;

        [Tooltip("Its grid sets the plane and the tile size.")]
        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        [Main(7)]
        public Tilemap tilemap;

        [Tooltip("A second Tilemap for the walls, such as one with a collider. Empty: the first.")]
        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        public Tilemap wallTilemap;

        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        [Tooltip("Painted on each floor tile.")]
        [Main(7)]
        public TileBase floorTile;

        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        [Tooltip("Painted on each wall tile.")]
        [Main(7)]
        public TileBase wallTile;

        [Tooltip("Empty: the floor tile.")]
        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        public TileBase doorTile;

        [Tooltip("With gravity, painted on each tile of a ladder.")]
        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        [Needs("isSideView")]
        public TileBase ladderTile;

        [Tooltip("A Tilemap for the ladders, such as one with a trigger. Empty: the first.")]
        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        [Needs("isSideView")]
        public Tilemap ladderTilemap;

        [Tooltip("With gravity, painted on each tile of a platform.")]
        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        [Needs("isSideView")]
        public TileBase platformTile;

        [Tooltip("A Tilemap for the platforms, such as one with a Platform Effector 2D. Empty: the first.")]
        [ShowIf(nameof(target), DungeonTarget.Tilemap)]
        [Needs("isSideView")]
        public Tilemap platformTilemap;

        [Tooltip("Made for a wall that runs along x, and turned for the others.")]
        [Group("Doors and markers")]
        public GameObject door;

        [Tooltip("Empty: the door. Its Dungeon Piece gives the key's index.")]
        public GameObject lockedDoor;

        [Tooltip("Stands in a secret doorway until it is revealed. Empty: the wall.")]
        public GameObject secretDoor;

        [Tooltip("Its Dungeon Piece gives its index.")]
        public GameObject key;

        [Tooltip("Placed in the middle of the first room.")]
        public GameObject startMarker;

        [Tooltip("Placed in the middle of the last room.")]
        public GameObject exitMarker;

        [Tooltip("With gravity, placed on each tile of a ladder.")]
        [Needs("isSideView")]
        public GameObject ladder;

        [Tooltip("With gravity, placed on each tile of a platform. The player jumps up through it, and stands on the tile's top.")]
        [Needs("isSideView")]
        public GameObject platform;

        [Tooltip("Shows each room's body while physics pushes them apart. It is stretched to the body's size.")]
        [Group("Running")]
        public GameObject bodyPreview;

        [Tooltip("Builds a NavMesh over the floor, in play.")]
        [Group("NavMesh")]
        public bool buildNavMesh;

        [Tooltip("The place of the NavMesh's agent type in the Navigation window. 0 is Humanoid.")]
        [Min(0)]
        [Needs(nameof(buildNavMesh))]
        public int agentType;
    }
}
