import type { Vector3 } from "../../core/values.js";
import type { DetourNavigation } from "../../headless/index.js";
import { createNavigation, readTerrain } from "../../headless/index.js";
import type { Terrain } from "../../headless/terrain/terrain.js";
import { meshOf } from "../../headless/terrain/terrain.js";
import { CarvedMesh } from "./carved-mesh.js";

const meshes: {
  readonly level: Terrain;
  readonly radius: number;
  navigation: DetourNavigation;
  carved?: CarvedMesh;
}[] = [];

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
    return meshes.push({ level: mesh, radius, navigation: await createNavigation(mesh, { radius }) }) - 1;
  },
  /** The shapes replace all that were cut out before. */
  carveMesh(number: number, shapes: number[][]): void {
    const mesh = meshes[number];
    mesh.carved ??= new CarvedMesh(meshOf(mesh.level), mesh.radius);
    mesh.navigation = mesh.carved.navigation;
    mesh.carved.carve(shapes);
  },
  nearestOnMesh: (mesh: number, point: Vector3, reach: number): unknown =>
    meshes[mesh].navigation.nearest(0, point, reach),
  pathOnMesh: (mesh: number, from: Vector3, to: Vector3): unknown =>
    meshes[mesh].navigation.path(0, from, to),
};
