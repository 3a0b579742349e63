import type { Vector3 } from "../../core/values.js";
import type { Box, ColliderOptions, HeightGrid, PhysXGround, Sphere } from "../../headless/index.js";
import { createGround, readTerrain } from "../../headless/index.js";

type ShapeData =
  | Box
  | Sphere
  | { readonly kind: "file"; readonly path: string }
  | (Omit<HeightGrid, "heights"> & { readonly heights: readonly (number | null)[] });

let loading: Promise<PhysXGround> | undefined;
const world = (): Promise<PhysXGround> => (loading ??= createGround());

export const physXCalls = {
  async addCollider(shape: ShapeData, options: ColliderOptions): Promise<number> {
    const ground = await world();
    if (shape.kind === "box" || shape.kind === "sphere") return ground.add(shape, options);
    if (shape.kind === "file") return ground.add(readTerrain(shape.path), options);
    const heights = Float32Array.from(shape.heights, (height) => height ?? NaN);
    return ground.add({ ...shape, heights }, options);
  },

  async removeCollider(surface: number): Promise<void> {
    (await world()).remove(surface);
  },

  /** A ray is its start, its direction and its length. Answers with each ray's hits, nearest first, as surface, distance, point and normal. */
  async castRays(layerMask: number, hitTriggers: boolean, rays: number[][]): Promise<number[][][]> {
    const { queries } = await world();
    return rays.map(([x, y, z, east, up, north, length]) =>
      (queries.select({ layerMask, hitTriggers })
        ? queries.castThrough([x, y, z], [east, up, north], length)
        : []
      ).map(({ surface, distance, position, normal }) => [surface, distance, ...position, ...normal]),
    );
  },

  /** Answers with each surface that the ball meets, and how far it had gone. With no length, it only overlaps. */
  async sweepBall(
    layerMask: number,
    hitTriggers: boolean,
    from: Vector3,
    way: Vector3,
    length: number,
    radius: number,
  ): Promise<number[][]> {
    const { queries } = await world();
    if (!queries.select({ layerMask, hitTriggers })) return [];
    if (length === 0) return queries.overlapBall(from, radius).map((surface) => [surface, 0]);
    return queries.sweepBall(from, way, length, radius).map(({ surface, distance }) => [surface, distance]);
  },

  async overlapBox(
    layerMask: number,
    hitTriggers: boolean,
    centre: Vector3,
    size: Vector3,
  ): Promise<number[]> {
    return (await world()).overlapBox({ layerMask, hitTriggers }, centre, size);
  },
};
