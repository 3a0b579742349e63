using System;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Wildseed
{
    /// <summary>Makes locked and secret doors stop agents. A barrier is part of its door's object, so it goes when that does.</summary>
    internal static class DoorBarriers
    {
        public static void AddTo(DungeonScenery scenery, DungeonOutput output)
        {
            if (scenery.root == null)
                return;
            DungeonFrame frame = scenery.frame;
            ILookup<Vector2Int, DungeonPiece> pieces = scenery.root.GetComponentsInChildren<DungeonPiece>(true).Where(IsShut).ToLookup(piece => frame.TileAt(piece.transform.position));
            foreach (Door door in scenery.dungeon.doors.Where(each => each.isSecret || each.key >= 0))
            {
                DungeonPiece piece = pieces[new Vector2Int(door.x, door.y)].FirstOrDefault();
                // A door with a prefab and no object has been deleted by hand.
                if (piece == null && DungeonScenery.PrefabFor(door.isSecret ? nameof(output.secretDoor) : nameof(output.lockedDoor), output) == null)
                    piece = NewPiece(scenery, door);
                if (piece != null)
                    Fit(piece.gameObject, frame);
            }
        }

        /// <summary>Opens the way at once, though the door's object is destroyed only as the frame ends.</summary>
        public static void Open(GameObject door, DungeonFrame frame)
        {
            door.SetActive(false);
            Carving.NoteOpening();
            AstarApi.UpdateGraphs(new Bounds(door.transform.position, Vector3.one * (3 * frame.TileSize)));
        }

        static bool IsShut(DungeonPiece piece) => piece.key >= 0 || piece.secret >= 0;

        static DungeonPiece NewPiece(DungeonScenery scenery, Door door)
        {
            var item = new GameObject("Shut door");
            item.transform.SetParent(scenery.root.transform, false);
            item.transform.position = scenery.frame.At(door.x + 0.5f, door.y + 0.5f);
            DungeonPiece piece = item.AddComponent<DungeonPiece>();
            (piece.room, piece.key, piece.secret) = (door.room, door.key, door.isSecret ? door.corridor : -1);
            return piece;
        }

        static void Fit(GameObject door, DungeonFrame frame)
        {
            Vector3 scale = door.transform.lossyScale;
            float Side(float factor) => frame.TileSize / Math.Max(Math.Abs(factor), 1e-3f);
            var size = new Vector3(Side(scale.x), Side(scale.y), Side(scale.z));
            if (door.GetComponentsInChildren<NavMeshObstacle>(true).Length == 0)
                Carving.AddBox(door, Vector3.zero, size);
            // A GameObject cannot have both 2D and 3D colliders, and a door that has its own keeps them as they are.
            if (frame.IsUpright && !PrefabSolids.HasCollider(door) && !door.TryGetComponent(out Rigidbody _))
                door.AddComponent<BoxCollider2D>().size = size;
        }
    }
}
