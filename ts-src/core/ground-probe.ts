import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocate, allocateIndexes } from "#platform";
import type { Ground, RayQuery } from "./ground.js";
import { HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "./ground.js";

export const MOST_SURFACES_STACKED = 16;
// Far enough under a surface to miss it, even at the coordinate limit.
export const STEP_BELOW = 0.02;

/** Finds the surface that counts under each of some points. Fill `rays`, call `cast`, and read `hits`. */
export class GroundProbe {
  readonly rays: NumberBuffer;
  readonly hits: NumberBuffer;
  private readonly deeperHits: NumberBuffer;
  private readonly owners: IndexBuffer;

  constructor(
    private readonly ground: Ground,
    private readonly query: RayQuery,
    private readonly surface: "top" | "bottom",
    capacity: number,
  ) {
    const deeperCapacity = surface === "bottom" ? capacity : 0;
    this.rays = allocate(capacity * RAY_STRIDE);
    this.hits = allocate(capacity * HIT_STRIDE);
    this.deeperHits = allocate(deeperCapacity * HIT_STRIDE);
    this.owners = allocateIndexes(deeperCapacity);
  }

  aim(ray: number, x: number, y: number, z: number): void {
    this.rays[ray * RAY_STRIDE] = x;
    this.rays[ray * RAY_STRIDE + 1] = y;
    this.rays[ray * RAY_STRIDE + 2] = z;
  }

  /** Leaves `rays` undefined. */
  cast(count: number): void {
    if (count === 0) return;
    this.ground.castDown(this.query, this.rays, count, this.hits);
    if (this.surface === "bottom") this.descend(count);
  }

  private descend(count: number): void {
    const { rays, hits, deeperHits, owners } = this;
    for (let ray = 0; ray < count; ray++) owners[ray] = ray;
    let latest = hits;
    let active = count;
    for (let depth = 1; depth < MOST_SURFACES_STACKED; depth++) {
      let kept = 0;
      for (let ray = 0; ray < active; ray++) {
        const start = latest[ray * HIT_STRIDE + 1] - STEP_BELOW;
        if (latest[ray * HIT_STRIDE] === NO_SURFACE || start <= this.query.bottom) continue;
        this.aim(kept, rays[ray * RAY_STRIDE], start, rays[ray * RAY_STRIDE + 2]);
        owners[kept] = owners[ray];
        kept++;
      }
      active = kept;
      if (active === 0) return;
      this.ground.castDown(this.query, rays, active, deeperHits);
      latest = deeperHits;
      for (let ray = 0; ray < active; ray++) {
        if (deeperHits[ray * HIT_STRIDE] === NO_SURFACE) continue;
        for (let part = 0; part < HIT_STRIDE; part++) {
          hits[owners[ray] * HIT_STRIDE + part] = deeperHits[ray * HIT_STRIDE + part];
        }
      }
    }
  }
}
