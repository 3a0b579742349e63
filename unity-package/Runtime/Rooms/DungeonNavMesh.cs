using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Rendering;

namespace Wildseed
{
    /// <summary>A NavMesh over a dungeon's floor, made from its rectangles, so that no collider or extra package is needed.</summary>
    internal static class DungeonNavMesh
    {
        const float SlabThickness = 0.1f;

        public static NavMeshPiece Of(DungeonScenery scenery, DungeonGenerator owner)
        {
            (Dungeon dungeon, DungeonFrame frame, int agentType) = (scenery.dungeon, scenery.frame, owner.output.agentType);
            if (agentType < 0 || agentType >= NavMesh.GetSettingsCount())
                throw new WildseedException($"output.agentType is {agentType}. Use 0 to {NavMesh.GetSettingsCount() - 1}.", "output.agentType");
            NavMeshBuildSettings agent = NavMesh.GetSettingsByIndex(agentType);
            float width = owner.settings.corridorWidth * frame.TileSize;
            if (dungeon.doors.Length > 0 && width < 3 * agent.agentRadius)
                Debug.LogWarning($"Wildseed: corridors {width} m wide may close for an agent of radius {agent.agentRadius} m. Widen them, or raise the tile size.", owner);

            TileRect[] floors = dungeon.rooms.SelectMany(room => room.Floor).Concat(dungeon.passages)
                .Concat(dungeon.doors.Where(door => !door.isSecret).Select(door => new TileRect { x = door.x, y = door.y, width = 1, height = 1 }))
                .ToArray();
            Mesh mesh = frame.IsSquare ? null : MeshOf(floors, frame);
            List<NavMeshBuildSource> sources = mesh == null ? floors.Select(rect => SlabOf(rect, frame)).ToList()
                : new List<NavMeshBuildSource> { new NavMeshBuildSource { shape = NavMeshBuildSourceShape.Mesh, sourceObject = mesh, transform = Matrix4x4.identity } };
            var bounds = new Bounds(Vector3.zero, Vector3.up * 4);
            foreach (Vector3 corner in frame.CornersOf(new TileRect { width = dungeon.tiles[0].Length, height = dungeon.tiles.Length }))
                bounds.Encapsulate(Quaternion.Inverse(frame.Lean) * (corner - frame.corner));
            NavMeshData data = NavMeshBuilder.BuildNavMeshData(agent, sources, bounds, frame.corner, frame.Lean);
            if (mesh != null)
                DungeonScenery.DestroyAnyTime(mesh);
            return new NavMeshPiece(data, frame.corner, frame.Lean);
        }

        static NavMeshBuildSource SlabOf(TileRect rect, DungeonFrame frame) => new NavMeshBuildSource
        {
            shape = NavMeshBuildSourceShape.Box,
            size = new Vector3(rect.width * frame.across.magnitude, SlabThickness, rect.height * frame.along.magnitude),
            transform = Matrix4x4.TRS(frame.CentreOf(rect) + frame.Lean * Vector3.down * (SlabThickness / 2), frame.Lean, Vector3.one),
        };

        /// <summary>A box cannot be slanted, so diamonds and hexagons get a mesh, with a strip for each row.</summary>
        static Mesh MeshOf(TileRect[] floors, DungeonFrame frame)
        {
            Vector3[] vertices = floors
                .SelectMany(rect => Enumerable.Range(rect.y, rect.height).Select(y => new TileRect { x = rect.x, y = y, width = rect.width, height = 1 }))
                .SelectMany(frame.CornersOf).ToArray();
            int[] quad = Vector3.Dot(Vector3.Cross(frame.across, frame.along), frame.Lean * Vector3.up) > 0 ? new[] { 0, 1, 2, 0, 2, 3 } : new[] { 0, 2, 1, 0, 3, 2 };
            int[] triangles = Enumerable.Range(0, vertices.Length / 4).SelectMany(strip => quad.Select(corner => 4 * strip + corner)).ToArray();
            return new Mesh { indexFormat = IndexFormat.UInt32, vertices = vertices, triangles = triangles };
        }
    }
}
