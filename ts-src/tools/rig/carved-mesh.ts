import type { NavMesh, Obstacle, TileCache } from "recast-navigation";
import { generateTileCache } from "recast-navigation/generators";
import { DetourNavigation } from "../../headless/recast/detour-navigation.js";
import type { TriangleMesh } from "../../headless/terrain/terrain.js";

const CELL_HEIGHT = 0.1;
const CELLS_TO_A_RADIUS = 3;
/** Metres below an obstacle in which an agent's head would meet it. */
const AGENT_HEIGHT = 2;

/** A mesh that obstacles can be cut out of, by Detour's tile cache. */
export class CarvedMesh {
  readonly navigation: DetourNavigation;
  private readonly cache: TileCache;
  private readonly mesh: NavMesh;
  private readonly obstacles = new Map<string, Obstacle>();

  constructor(
    { vertices, triangles }: TriangleMesh,
    private readonly radius: number,
  ) {
    const built = generateTileCache(vertices, triangles, {
      cs: radius / CELLS_TO_A_RADIUS,
      ch: CELL_HEIGHT,
      walkableRadius: CELLS_TO_A_RADIUS,
      walkableHeight: AGENT_HEIGHT / CELL_HEIGHT,
      walkableClimb: 7,
      walkableSlopeAngle: 45,
      maxSimplificationError: 1,
      tileSize: 64,
      expectedLayersPerTile: 4,
      maxObstacles: 8192,
    });
    if (!built.success) throw new Error(built.error);
    this.cache = built.tileCache;
    this.mesh = built.navMesh;
    this.navigation = new DetourNavigation(built.navMesh);
  }

  /** A shape is 1 for a cylinder, its centre, half its size and its turn. Each is widened by the agent's radius. */
  carve(shapes: readonly number[][]): void {
    const { cache, obstacles, radius } = this;
    const wanted = new Map(shapes.map((shape) => [shape.join(), shape]));
    for (const [key, obstacle] of obstacles) {
      if (wanted.delete(key)) continue;
      cache.removeObstacle(obstacle);
      obstacles.delete(key);
      this.update();
    }
    for (const [key, [isRound, x, y, z, wide, tall, deep, turn]] of wanted) {
      const { obstacle } =
        isRound === 1
          ? cache.addCylinderObstacle(
              { x, y: y - tall - AGENT_HEIGHT, z },
              wide + radius,
              2 * tall + AGENT_HEIGHT,
            )
          : cache.addBoxObstacle(
              { x, y: y - AGENT_HEIGHT / 2, z },
              { x: wide + radius, y: tall + AGENT_HEIGHT / 2, z: deep + radius },
              turn,
            );
      if (obstacle === undefined) throw new Error("The tile cache has no room for another obstacle.");
      obstacles.set(key, obstacle);
      this.update();
    }
  }

  private update(): void {
    while (!this.cache.update(this.mesh).upToDate);
  }
}
