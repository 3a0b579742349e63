import type { Vector3 } from "../../core/values.js";
import type { Box, ColliderOptions, HeightGrid, PhysXGround } from "../../headless/index.js";
import { createGround, readTerrain } from "../../headless/index.js";

type ShapeData =
  | Box
  | { readonly kind: "file"; readonly path: string }
  | (Omit<HeightGrid, "heights"> & { readonly heights: readonly (number | null)[] });

let loading: Promise<PhysXGround> | undefined;
const world = (): Promise<PhysXGround> => (loading ??= createGround());

export const physXCalls = {
  async addCollider(shape: ShapeData, options: ColliderOptions): Promise<number> {
    const ground = await world();
    if (shape.kind === "box") return ground.add(shape, options);
    if (shape.kind === "file") return ground.add(readTerrain(shape.path), options);
    const heights = Float32Array.from(shape.heights, (height) => height ?? NaN);
    return ground.add({ ...shape, heights }, options);
  },

  async removeCollider(surface: number): Promise<void> {
    (await world()).remove(surface);
  },

  /** A ray is x, y, z and length. Answers with each ray's hits, highest first, as surface, height and normal. */
  async castDown(layerMask: number, hitTriggers: boolean, rays: number[][]): Promise<number[][][]> {
    const ground = await world();
    return rays.map(([x, y, z, length]) =>
      ground
        .castThrough({ layerMask, hitTriggers, bottom: y - length }, x, y, z)
        .map((hit) => [hit.surface, hit.height, ...hit.normal]),
    );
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
