using System.Linq;
using UnityEngine;
using UnityEngine.AI;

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

            Vector3 Size(int columns, int rows, float height) => new Vector3(columns * frame.across.magnitude, height, rows * frame.along.magnitude);
            var slabs = dungeon.rooms.SelectMany(room => room.Floor).Concat(dungeon.passages)
                .Concat(dungeon.doors.Where(door => !door.isSecret).Select(door => new TileRect { x = door.x, y = door.y, width = 1, height = 1 }))
                .Select(rect => new NavMeshBuildSource
                {
                    shape = NavMeshBuildSourceShape.Box,
                    size = Size(rect.width, rect.height, SlabThickness),
                    transform = Matrix4x4.TRS(frame.CentreOf(rect) + frame.Lean * Vector3.down * (SlabThickness / 2), frame.Lean, Vector3.one),
                }).ToList();
            Vector3 whole = Size(dungeon.tiles[0].Length, dungeon.tiles.Length, 0);
            NavMeshData data = NavMeshBuilder.BuildNavMeshData(agent, slabs, new Bounds(whole / 2, whole + Vector3.up * 4), frame.corner, frame.Lean);
            return new NavMeshPiece(data, frame.corner, frame.Lean);
        }
    }
}
