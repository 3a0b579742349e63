import type { NavMesh } from "recast-navigation";
import { Detour, getNavMeshPositionsAndIndices, init, NavMeshQuery } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { badValue, InputError } from "../../core/input-error.js";
import type { Vector3 } from "../../core/values.js";
import { numberFrom } from "../../core/values.js";
import type { Navigation } from "../../wander/agents/ports.js";
import type { Terrain, TriangleMesh } from "../terrain/terrain.js";
import { extentOf, meshOf, MOST_TRIANGLES } from "../terrain/terrain.js";

/** The body that a NavMesh is built for. The defaults are those of Unity's Humanoid. */
export interface NavigationOptions {
  /** Metres. Default 0.5. */
  readonly radius?: number;
  /** Metres. Default 2. */
  readonly height?: number;
  /** The highest step, in metres. Default 0.75. */
  readonly climb?: number;
  /** Degrees. Default 45. */
  readonly maxSlope?: number;
}

const MOST_CELLS = 16_000_000;
const CELL_HEIGHT = 0.1;
const MOST_POLYGONS_ON_PATH = 1024;
/** How far a path's end may be from the mesh, in metres. Its corners lie on coarser polygons than the surface does. */
const END_REACH = 1;

const toPoint = ([x, y, z]: Vector3): { x: number; y: number; z: number } => ({ x, y, z });

/** The navigation port on Recast and Detour, which Unity's NavMesh descends from. Call `dispose` to free it. */
export class DetourNavigation implements Navigation {
  private readonly query: NavMeshQuery;

  /** @internal Use `createNavigation`. */
  constructor(private readonly mesh: NavMesh) {
    this.query = new NavMeshQuery(mesh, { maxNodes: 8192 });
  }

  /** The nearest walkable point within `reach` metres. */
  nearest(_agent: number, point: Vector3, reach: number): Vector3 | undefined {
    const found = this.polygonAt(point, reach)?.point;
    return found && Math.hypot(found[0] - point[0], found[1] - point[1], found[2] - point[2]) <= reach
      ? found
      : undefined;
  }

  /** The corners of a complete path, with one at each change of polygon so that it follows the ground. */
  path(_agent: number, from: Vector3, to: Vector3): Vector3[] | undefined {
    const [start, end] = [this.polygonAt(from, END_REACH), this.polygonAt(to, END_REACH)];
    if (start === undefined || end === undefined) return undefined;
    const ends = [toPoint(start.point), toPoint(end.point)] as const;
    const { success, polys } = this.query.findPath(start.polygon, end.polygon, ...ends, {
      maxPathPolys: MOST_POLYGONS_ON_PATH,
    });
    let corners: Vector3[] | undefined;
    // Detour calls a path a success even if it only gets near.
    if (success && polys.get(polys.size - 1) === end.polygon) {
      const options = {
        straightPathOptions: Detour.DT_STRAIGHTPATH_ALL_CROSSINGS,
        maxStraightPathPoints: polys.size + 2,
      };
      const { straightPath, straightPathCount, straightPathFlags, straightPathRefs } =
        this.query.findStraightPath(...ends, polys, options);
      const cornerAt = (at: number): Vector3 => [
        straightPath.get(at),
        straightPath.get(at + 1),
        straightPath.get(at + 2),
      ];
      corners = [
        from,
        ...Array.from({ length: Math.max(straightPathCount - 2, 0) }, (_, index) => cornerAt(3 * index + 3)),
        end.point,
      ];
      for (const array of [straightPath, straightPathFlags, straightPathRefs]) array.destroy();
    }
    polys.destroy();
    return corners;
  }

  /** The walkable surface. */
  surface(): TriangleMesh {
    const [positions, indices] = getNavMeshPositionsAndIndices(this.mesh);
    return { kind: "mesh", vertices: Float32Array.from(positions), triangles: Uint32Array.from(indices) };
  }

  /** Frees the mesh. */
  dispose(): void {
    this.query.destroy();
    this.mesh.destroy();
  }

  private polygonAt(point: Vector3, reach: number): { polygon: number; point: Vector3 } | undefined {
    const { nearestRef, nearestPoint } = this.query.findNearestPoly(toPoint(point), {
      halfExtents: { x: reach, y: reach, z: reach },
    });
    return nearestRef === 0
      ? undefined
      : { polygon: nearestRef, point: [nearestPoint.x, nearestPoint.y, nearestPoint.z] };
  }
}

/**
 * Builds a NavMesh over a level.
 * @throws InputError if the level is too large for the radius, or has nowhere to stand.
 * @example
 * ```ts
 * const herd = createHerd({ agents: 5, leash: 15 }, { navigation: await createNavigation(level) });
 * ```
 */
export async function createNavigation(
  level: Terrain,
  options: NavigationOptions = {},
): Promise<DetourNavigation> {
  const radius = numberFrom(0.001, 100)(options.radius ?? 0.5, "radius");
  const { width, length } = extentOf(level);
  // A third of the radius, as in Unity, and coarser where a level is too large for that.
  const cellsToRadius = [3, 2, 1].find((cells) => (width * length) / (radius / cells) ** 2 <= MOST_CELLS);
  if (cellsToRadius === undefined) {
    const least = Math.sqrt((width * length) / MOST_CELLS).toPrecision(2);
    throw badValue(
      "radius",
      radius,
      `A level this large needs one above ${least} m. Raise it, or use a part of the level.`,
    );
  }
  const count =
    level.kind === "grid" ? 2 * (level.columns - 1) * (level.rows - 1) : level.triangles.length / 3;
  if (count > MOST_TRIANGLES) {
    throw badValue(
      "The level's number of triangles",
      count,
      `Use at most ${MOST_TRIANGLES}: a coarser grid, or a part of it.`,
    );
  }
  await init();
  const { vertices, triangles } = meshOf(level);
  const { navMesh } = generateSoloNavMesh(vertices, triangles, {
    cs: radius / cellsToRadius,
    ch: CELL_HEIGHT,
    walkableRadius: cellsToRadius,
    walkableHeight: Math.ceil(numberFrom(0.3, 100)(options.height ?? 2, "height") / CELL_HEIGHT),
    walkableClimb: Math.floor(numberFrom(0, 100)(options.climb ?? 0.75, "climb") / CELL_HEIGHT),
    walkableSlopeAngle: numberFrom(0, 89)(options.maxSlope ?? 45, "maxSlope"),
    maxEdgeLen: 0,
    // The default lets an outline cut more than a cell into the clearance from a wall.
    maxSimplificationError: 1,
  });
  if (navMesh !== undefined) return new DetourNavigation(navMesh);
  const fix = "Check that its faces point up, and that it is in metres.";
  throw new InputError(
    "level",
    `The level has no ground that an agent of radius ${radius} m can stand on. ${fix}`,
  );
}
