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
        const string BuildStep = "Generate Dungeon", ClearStep = "Clear Dungeon";

        public Dungeon dungeon = new Dungeon();
        public DungeonFrame frame;
        public GameObject root;
        public Tilemap floors;
        public Tilemap walls;
        public Tilemap ladders;
        public Tilemap platforms;

        /// <summary>A point on the tile of the exit that was built last.</summary>
        [NonSerialized] public Vector3 exit;

        [NonSerialized] DungeonGenerator heir;
        [NonSerialized] bool isUnfinished;

        public static void DestroyAnyTime(Object item)
        {
            if (Application.isPlaying)
                Object.Destroy(item);
            else
                Object.DestroyImmediate(item);
        }

        /// <summary>False if the dungeon was deleted by hand, or if these fields were copied from the generator that has it.</summary>
        public bool StandsFor(DungeonGenerator generator) => dungeon.rooms.Length > 0 && (OwnsRoot(generator) || OwnsTiles(generator));

        /// <summary>Replaces the last dungeon, and builds a piece for each step. The GameObjects stay inactive until <see cref="Show"/>.</summary>
        public IEnumerable<float> Build(DungeonGenerator owner, DungeonRun run)
        {
            DungeonOutput output = owner.output;
            Dungeon built = run.Result();
            // Each answer is long for a large dungeon, so they need not share a frame.
            yield return 0;
            DungeonPlan plan = run.Furnish(owner.settings);
            UndoableEdits.Resume(run.UndoStep);
            Clear(owner, BuildStep);
            UndoableEdits.BeforeChanging(owner, BuildStep);
            (dungeon, frame, isUnfinished) = (built, run.Frame.From(built.origin), true);
            root = new GameObject(DungeonRoot.NameFor(owner));
            root.SetActive(false);
            root.AddComponent<DungeonRoot>().owner = owner;
            SceneManager.MoveGameObjectToScene(root, owner.gameObject.scene);
            if (output.target == DungeonTarget.Tilemap)
            {
                Tilemap OrFirst(Tilemap map) => map != null ? map : output.tilemap;
                (floors, walls, ladders, platforms) = (output.tilemap, OrFirst(output.wallTilemap), OrFirst(output.ladderTilemap), OrFirst(output.platformTilemap));
            }
            ForEachTilemap(map => UndoableEdits.BeforeChanging(map, BuildStep));

            var brought = new HashSet<Vector2Int>();
            var doorways = new HashSet<Vector2Int>(dungeon.doors.Select(door => new Vector2Int(door.x, door.y)));
            foreach (PlannedPiece model in plan.models)
            {
                brought.UnionWith(PlaceModel(owner.settings.templates.Find(each => each.Name == model.name), model, plan, doorways));
                yield return 0;
            }
            // A Tilemap is painted under the models too, wherever they bring no tile.
            foreach ((int x, int y, char tile) in Tiles(floors != null ? dungeon.tiles : plan.tiles))
            {
                if (brought.Contains(new Vector2Int(x, y)))
                    continue;
                if (floors != null)
                    MapFor(tile).SetTile(Cell(x, y), PaintFor(tile, output));
                else
                    Place(tile == '#' ? output.wall : output.floor, frame.At(x + 0.5f, y + 0.5f));
                yield return (float)y / dungeon.tiles.Length;
            }
            foreach ((Tilemap map, Vector3Int cell, TileBase paint) in ClimbTiles(output))
            {
                map.SetTile(cell, paint);
                yield return 1;
            }
            foreach (PlannedPiece fitting in plan.fittings)
            {
                Place(PrefabFor(fitting.name, output), fitting);
                if (fitting.name == nameof(output.exitMarker))
                    exit = frame.At((float)Math.Floor(fitting.x) + 0.5f, (float)Math.Floor(fitting.y) + 0.5f);
                yield return 1;
            }
        }

        public void Show(DungeonGenerator owner)
        {
            isUnfinished = false;
            root.SetActive(true);
            UndoableEdits.AfterCreating(root, BuildStep);
            ForEachTilemap(UndoableEdits.AfterChanging);
            ForEachTilemap(UpdateCollider);
            Array.ForEach(root.GetComponentsInChildren<Tilemap>(), UpdateCollider);
            UndoableEdits.AfterChanging(owner);
        }

        /// <summary>Opens a secret corridor's doorways, in the dungeon's map and in the scene.</summary>
        public void Reveal(int corridor, DungeonOutput output)
        {
            dungeon.corridors[corridor].isSecret = false;
            for (int index = 0; index < dungeon.doors.Length; index++)
            {
                Door door = dungeon.doors[index];
                if (!door.isSecret || door.corridor != corridor)
                    continue;
                dungeon.doors[index].isSecret = false;
                dungeon.tiles[door.y] = dungeon.tiles[door.y].Remove(door.x, 1).Insert(door.x, "+");
                if (walls != null)
                    walls.SetTile(Cell(door.x, door.y), null);
                if (floors != null)
                    floors.SetTile(Cell(door.x, door.y), PaintFor('+', output));
                foreach ((Tilemap map, Vector3Int cell, TileBase paint) in ClimbTiles(output).Where(each => each.Cell == Cell(door.x, door.y)))
                    map.SetTile(cell, paint);
            }
            ForEachTilemap(UpdateCollider);
            RemovePieces(piece => piece.secret == corridor);
        }

        public void RemovePieces(Predicate<DungeonPiece> isDoomed)
        {
            foreach (DungeonPiece piece in root != null ? root.GetComponentsInChildren<DungeonPiece>(true) : Array.Empty<DungeonPiece>())
            {
                if (!isDoomed(piece))
                    continue;
                if (Application.isPlaying)
                    DoorBarriers.Open(piece.gameObject, frame);
                UndoableEdits.Destroy(piece.gameObject);
            }
        }

        /// <summary>Removes what is this generator's own, and leaves the Tilemap's other tiles alone.</summary>
        public void Clear(DungeonGenerator generator, string undoName = ClearStep)
        {
            if (dungeon.rooms.Length == 0)
                return;
            heir = null;
            (GameObject doomed, bool wasUnfinished) = (OwnsRoot(generator) ? root : null, isUnfinished);
            DungeonGenerator[] others = floors != null ? DungeonRoot.Generators().Where(other => other != generator && SharesTilemap(other.Scenery)).ToArray() : Array.Empty<DungeonGenerator>();
            if (OwnsTiles(generator))
                Erase(generator.output, Array.FindAll(others, other => other.Scenery.OwnsTiles(other)), undoName);
            // Once the root has gone, a duplicate could no longer tell that these tiles were not its own.
            foreach (DungeonGenerator duplicate in Array.FindAll(others, other => doomed != null && other.Scenery.root == doomed))
                duplicate.Scenery.Forget(duplicate, undoName);
            Forget(generator, undoName);
            if (doomed == null)
                return;
            // Undo has not heard of an unfinished root, and must not bring it back.
            if (wasUnfinished)
                DestroyAnyTime(doomed);
            else
                UndoableEdits.Destroy(doomed);
        }

        static IEnumerable<(int X, int Y, char Tile)> Tiles(string[] rows) =>
            rows.SelectMany((row, y) => row.Select((tile, x) => (x, y, tile))).Where(each => each.tile != ' ');

        public static GameObject PrefabFor(string kind, DungeonOutput output) => kind switch
        {
            nameof(output.door) => output.door,
            nameof(output.lockedDoor) => output.lockedDoor != null ? output.lockedDoor : output.door,
            nameof(output.secretDoor) => output.secretDoor != null || output.target == DungeonTarget.Tilemap ? output.secretDoor : output.wall,
            nameof(output.key) => output.key,
            nameof(output.startMarker) => output.startMarker,
            nameof(output.exitMarker) => output.exitMarker,
            nameof(output.ladder) => output.ladder,
            nameof(output.platform) => output.platform,
            _ => throw new ArgumentOutOfRangeException(nameof(kind), kind, "The output has no prefab for this kind of fitting."),
        };

        static TileBase PaintFor(char tile, DungeonOutput output) =>
            tile == '#' ? output.wallTile : tile == '+' && output.doorTile != null ? output.doorTile : output.floorTile;

        // Unity would wait for LateUpdate, and a game sends a creature through a new doorway at once.
        static void UpdateCollider(Tilemap map)
        {
            if (map != null && map.TryGetComponent(out TilemapCollider2D solid))
                solid.ProcessTilemapChanges();
        }

        // Unity logs a warning for each box whose size comes out negative once it is scaled, so the size is mirrored too.
        static void Mirror(GameObject model)
        {
            model.transform.localScale = Vector3.Scale(model.transform.localScale, new Vector3(-1, 1, 1));
            foreach (BoxCollider box in model.GetComponentsInChildren<BoxCollider>(true))
            {
                (Vector3 scale, Vector3 size) = (box.transform.lossyScale, Vector3.Max(box.size, -box.size));
                box.size = new Vector3(scale.x < 0 ? -size.x : size.x, scale.y < 0 ? -size.y : size.y, scale.z < 0 ? -size.z : size.z);
                UndoableEdits.AfterChanging(box);
            }
        }

        DungeonGenerator RootOwner()
        {
            if (root.TryGetComponent(out DungeonRoot mark) && mark.owner != null)
                return mark.owner;
            if (heir == null || heir.Scenery.root != root)
                heir = DungeonRoot.HeirOf(root);
            return heir;
        }

        bool OwnsRoot(DungeonGenerator generator) => root != null && RootOwner() == generator;

        // Tiles outlast a root that was deleted, and a Tilemap that was duplicated with its generator has tiles of its own.
        bool OwnsTiles(DungeonGenerator generator) =>
            floors != null && (root == null || OwnsRoot(generator) || RootOwner()?.Scenery.floors != floors);

        bool SharesTilemap(DungeonScenery other) =>
            other.floors != null && (other.floors == floors || other.floors == walls || other.walls == floors || other.walls == walls);

        void Forget(DungeonGenerator generator, string undoName)
        {
            UndoableEdits.BeforeChanging(generator, undoName);
            (dungeon, root, floors, walls, ladders, platforms, isUnfinished) = (new Dungeon(), null, null, null, null, null, false);
            UndoableEdits.AfterChanging(generator);
        }

        /// <summary>A cell that another dungeon also covers goes back to that one.</summary>
        void Erase(DungeonOutput output, DungeonGenerator[] neighbours, string undoName)
        {
            ForEachTilemap(map => UndoableEdits.BeforeChanging(map, undoName));
            var kept = neighbours.SelectMany(other => other.Scenery.ClimbTiles(other.output)).ToArray();
            foreach ((Tilemap map, Vector3Int cell, _) in Climbs(output))
                map.SetTile(cell, map == floors ? PaintFor(TileAt(cell), output) : null);
            foreach ((int x, int y, char tile) in Tiles(dungeon.tiles).Where(each => MapFor(each.Tile) != null))
            {
                (Tilemap map, Vector3Int cell) = (MapFor(tile), Cell(x, y));
                DungeonGenerator neighbour = Array.Find(neighbours, other => other.Scenery.Covers(map, cell));
                if (neighbour == null)
                    map.SetTile(cell, null);
                else if (map.GetTile(cell) == PaintFor(tile, output))
                    map.SetTile(cell, PaintFor(neighbour.Scenery.TileAt(cell), neighbour.output));
            }
            foreach ((Tilemap map, Vector3Int cell, TileBase paint) in kept.Where(each => TileAt(each.Cell) != ' '))
                map.SetTile(cell, paint);
            ForEachTilemap(UndoableEdits.AfterChanging);
            ForEachTilemap(UpdateCollider);
        }

        void ForEachTilemap(Action<Tilemap> action)
        {
            foreach (Tilemap map in new[] { floors, walls, ladders, platforms }.Where(each => each != null).Distinct())
                action(map);
        }

        /// <summary>The cells of the ladders and platforms. Those in a secret doorway wait until it is revealed.</summary>
        IEnumerable<(Tilemap Map, Vector3Int Cell, TileBase Paint)> Climbs(DungeonOutput output) =>
            from layer in new[] { (Map: ladders, All: dungeon.ladders, Paint: output.ladderTile), (Map: platforms, All: dungeon.platforms, Paint: output.platformTile) }
            where layer.Map != null
            from climb in layer.All
            from y in Enumerable.Range(climb.y, climb.height)
            from x in Enumerable.Range(climb.x, climb.width)
            where dungeon.tiles[y][x] != '#'
            select (layer.Map, Cell(x, y), layer.Paint);

        IEnumerable<(Tilemap Map, Vector3Int Cell, TileBase Paint)> ClimbTiles(DungeonOutput output) => Climbs(output).Where(each => each.Paint != null);

        Tilemap MapFor(char tile) => tile == '#' ? walls : floors;

        bool Covers(Tilemap map, Vector3Int cell) => TileAt(cell) != ' ' && MapFor(TileAt(cell)) == map;

        char TileAt(Vector3Int cell)
        {
            (int x, int y) = (cell.x - dungeon.origin.x, cell.y - dungeon.origin.y);
            return (uint)y < dungeon.tiles.Length && (uint)x < dungeon.tiles[y].Length ? dungeon.tiles[y][x] : ' ';
        }

        Vector3Int Cell(int x, int y) => new Vector3Int(dungeon.origin.x + x, dungeon.origin.y + y, 0);

        /// <summary>Returns the tiles that the model brings.</summary>
        IEnumerable<Vector2Int> PlaceModel(RoomTemplate template, PlannedPiece model, DungeonPlan plan, HashSet<Vector2Int> doorways)
        {
            // From x toward z is a negative turn about up.
            model.turn = frame.IsUpright ? model.turn : -model.turn;
            GameObject instance = Place(template.prefab, model);
            if (model.isMirrored)
                Mirror(instance);
            var tiles = new PrefabTiles(instance);
            if (template.readsPrefab || template.tiles.Count > 0)
                tiles.CentreOnFloor();
            UndoableEdits.AfterChanging(instance.transform);
            Room room = dungeon.rooms[model.room];
            bool IsOwn(Vector2Int tile) => Array.Exists(room.Floor, rect => rect.Touches(tile.x, tile.y));
            if (tiles.HasAny)
                return tiles.Open(frame, doorways).Where(IsOwn);
            return !room.hasWalls ? Enumerable.Empty<Vector2Int>() : Enumerable.Range(room.y - 1, room.height + 2)
                .SelectMany(y => Enumerable.Range(room.x - 1, room.width + 2).Select(x => new Vector2Int(x, y)))
                .Where(tile => plan.tiles[tile.y][tile.x] == ' ' && IsOwn(tile));
        }

        GameObject Place(GameObject prefab, PlannedPiece planned)
        {
            GameObject instance = Place(prefab, frame.At((float)planned.x, (float)planned.y), planned.turn);
            if (instance == null)
                return null;
            DungeonPiece piece = instance.TryGetComponent(out DungeonPiece own) ? own : instance.AddComponent<DungeonPiece>();
            (piece.room, piece.key, piece.secret) = (planned.room, planned.key, planned.secret);
            UndoableEdits.AfterChanging(piece);
            return instance;
        }

        GameObject Place(GameObject prefab, Vector3 position, float degrees = 0)
        {
            if (prefab == null)
                return null;
            Quaternion turn = Quaternion.AngleAxis(degrees, frame.IsUpright ? Vector3.forward : Vector3.up);
            GameObject instance = UndoableEdits.Instantiate(prefab, position, turn * prefab.transform.localRotation, root.transform);
            instance.transform.localScale = prefab.transform.localScale * frame.TileSize;
            UndoableEdits.AfterChanging(instance.transform);
            return instance;
        }
    }
}
