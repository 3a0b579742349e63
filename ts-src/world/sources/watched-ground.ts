import type { NumberBuffer } from "#platform";
import type { Bounds } from "../../core/bounds.js";
import type { Ground, RayQuery } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../../core/ground.js";

/** A ray that found no ground, or a box that held none. */
export type Miss = MissedRay | { readonly layerMask: number; readonly box: Bounds };

export interface MissedRay {
  readonly layerMask: number;
  readonly x: number;
  readonly top: number;
  readonly z: number;
}

/** A layer's ground as its rules meet it. It notes the rays that miss, and can hide what lies above or below a storey. */
export class WatchedGround implements Ground {
  /** Rays start no higher than this. */
  ceiling = Infinity;
  /** Rays end no lower than this. */
  floor = -Infinity;
  readonly hasColliders?: Ground["hasColliders"];
  readonly terrainLayerWeights?: Ground["terrainLayerWeights"];
  readonly castRays?: Ground["castRays"];
  readonly findOverlaps?: Ground["findOverlaps"];
  private misses?: MissedRay[];

  constructor(
    private readonly ground: Ground,
    private readonly rayHeight: number,
  ) {
    this.hasColliders = (layerMask) => ground.hasColliders?.(layerMask) ?? true;
    if (ground.castRays !== undefined)
      this.castRays = (query, rays, count, hits) => ground.castRays?.(query, rays, count, hits);
    if (ground.findOverlaps !== undefined)
      this.findOverlaps = (query, boxes, count, found) => ground.findOverlaps?.(query, boxes, count, found);
    if (ground.terrainLayerWeights !== undefined)
      this.terrainLayerWeights = (name, points, count, weights) =>
        ground.terrainLayerWeights?.(name, points, count, weights);
  }

  castDown(query: RayQuery, rays: NumberBuffer, count: number, hits: NumberBuffer): void {
    const { ceiling, floor, misses } = this;
    // Water and the like rule out all the ground beneath them, under a roof or not.
    if (query.hitTriggers) return this.ground.castDown(query, rays, count, hits);
    for (let ray = 0; ceiling < Infinity && ray < count; ray++)
      rays[ray * RAY_STRIDE + 1] = Math.min(rays[ray * RAY_STRIDE + 1], ceiling);
    this.ground.castDown(floor > query.bottom ? { ...query, bottom: floor } : query, rays, count, hits);
    for (let ray = 0; misses !== undefined && ray < count; ray++) {
      const at = ray * RAY_STRIDE;
      if (hits[ray * HIT_STRIDE] === NO_SURFACE && rays[at + 1] === this.rayHeight)
        misses.push({ layerMask: query.layerMask, x: rays[at], top: rays[at + 1], z: rays[at + 2] });
    }
  }

  tagOf(surface: number): string {
    return this.ground.tagOf(surface);
  }

  /** Shows the whole ground again. From now on, `misses` gains each ray from the top that finds no ground. */
  watch(misses?: MissedRay[]): void {
    this.ceiling = Infinity;
    this.floor = -Infinity;
    this.misses = misses;
  }
}
