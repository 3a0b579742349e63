using System.Collections.Generic;

namespace UnityEngine
{
    public record struct Vector2Int(int x, int y);

    public record struct Vector3Int(int x, int y, int z);

    public sealed class Grid : Behaviour
    {
        public Vector3 cellSize { get; set; } = new(1, 1, 0);
    }
}

namespace UnityEngine.Tilemaps
{
    public abstract class TileBase : ScriptableObject;

    public sealed class Tile : TileBase
    {
        public enum ColliderType { None, Sprite, Grid }

        public Sprite sprite { get; set; }
        public Color color { get; set; }
        public ColliderType colliderType { get; set; } = ColliderType.Sprite;
    }

    public sealed class TilemapRenderer : Behaviour;

    /// <summary>A box on a child for each solid tile. Like Unity's, it follows its tiles in LateUpdate, or when it is told to.</summary>
    public sealed class TilemapCollider2D : Behaviour
    {
        static readonly Queue<TilemapCollider2D> Behind = [];

        readonly Dictionary<Vector3Int, GameObject> boxes = [];
        readonly Dictionary<Vector3Int, TileBase> changes = [];

        public void ProcessTilemapChanges()
        {
            foreach ((Vector3Int cell, TileBase tile) in changes)
                Follow(cell, tile);
            changes.Clear();
        }

        internal static void ProcessAll()
        {
            while (Behind.TryDequeue(out TilemapCollider2D solid))
            {
                if (solid != null)
                    solid.ProcessTilemapChanges();
            }
        }

        internal void Note(Vector3Int cell, TileBase tile)
        {
            if (changes.Count == 0)
                Behind.Enqueue(this);
            changes[cell] = tile;
        }

        void Follow(Vector3Int cell, TileBase tile)
        {
            if (boxes.Remove(cell, out GameObject old) && old != null)
                DestroyImmediate(old);
            if (tile is not Tile { colliderType: Tile.ColliderType.Grid })
                return;
            boxes[cell] = new GameObject("Tile");
            boxes[cell].transform.SetParent(transform, false);
            boxes[cell].transform.localPosition = new Vector3(cell.x + 0.5f, cell.y + 0.5f, 0);
            boxes[cell].AddComponent<BoxCollider2D>();
        }
    }

    public sealed partial class Tilemap : Behaviour
    {
        internal Dictionary<Vector3Int, TileBase> Tiles = [];

        /// <summary>For the rig: from a cell's centre to the point that stands for it, such as its least corner.</summary>
        public Vector3 ToCellOrigin { get; set; } = new(-0.5f, -0.5f, 0);

        public Vector3 CellToWorld(Vector3Int cell) => transform.TransformPoint(Layout(cell.x, cell.y) + ToCellOrigin + Vector3.forward * cell.z);
        public TileBase GetTile(Vector3Int cell) => Alive(Tiles).GetValueOrDefault(cell);

        public void SetTile(Vector3Int cell, TileBase tile)
        {
            Alive(Tiles)[cell] = tile;
            if (TryGetComponent(out TilemapCollider2D solid))
                solid.Note(cell, tile);
        }
    }
}
