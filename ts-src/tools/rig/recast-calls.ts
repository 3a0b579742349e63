import type { Vector3 } from "../../core/values.js";
import type { DetourNavigation } from "../../headless/index.js";
import { createNavigation, readTerrain } from "../../headless/index.js";

const meshes: DetourNavigation[] = [];

export const recastCalls = {
  /** The level is a file, or the corners of its triangles. */
  async buildNavMesh(level: string | number[], radius: number): Promise<number> {
    const mesh =
      typeof level === "string"
        ? readTerrain(level)
        : {
            kind: "mesh" as const,
            vertices: Float32Array.from(level),
            triangles: Uint32Array.from({ length: level.length / 3 }, (_, at) => at),
          };
    return meshes.push(await createNavigation(mesh, { radius })) - 1;
  },
  nearestOnMesh: (mesh: number, point: Vector3, reach: number): unknown =>
    meshes[mesh].nearest(0, point, reach),
  pathOnMesh: (mesh: number, from: Vector3, to: Vector3): unknown => meshes[mesh].path(0, from, to),
};
