import type { NumberBuffer } from "#platform";
import { allocate, enlarge } from "#platform";
import type { Frame } from "./frame.js";
import type { Bounds, Volume } from "./bounds.js";
import type { Ground, SpaceQuery } from "./ground.js";
import { AIMED_RAY_STRIDE, BOX_STRIDE, HIT_STRIDE, NO_SURFACE } from "./ground.js";
import type { Vector3 } from "./values.js";

/** Casts rays and tests boxes in map space. Add some, send them, and read the answers. */
export class SpaceProbe {
  /** The answers of the last `cast`. A hit has its surface, its distance and its normal. */
  hits: NumberBuffer = allocate(0);
  /** The answers of the last `overlap`. */
  found: NumberBuffer = allocate(0);
  private rays: NumberBuffer = allocate(0);
  private boxes: NumberBuffer = allocate(0);
  private rayCount = 0;
  private boxCount = 0;
  private readonly query: SpaceQuery;
  private readonly north: number;
  private readonly lift: number;

  constructor(
    private readonly ground: Ground,
    frame: Frame,
    layerMask: number,
    hitTriggers = false,
  ) {
    this.query = { layerMask, hitTriggers, isPlanar: frame.isSideView };
    this.north = frame.north;
    this.lift = frame.lift;
  }

  /** Adds a ray that starts `ahead` of a point, and comes back along that direction for `length`. */
  addRay(point: Vector3, facing: Vector3, ahead: number, length: number): void {
    const { north, lift } = this;
    const at = this.rayCount * AIMED_RAY_STRIDE;
    if (at === this.rays.length) this.rays = enlarge(this.rays, 2 * at + 8 * AIMED_RAY_STRIDE);
    const { rays } = this;
    rays[at] = point[0] + facing[0] * ahead;
    rays[at + lift] = point[1] + facing[1] * ahead;
    rays[at + north] = point[2] + facing[2] * ahead;
    rays[at + 3] = -facing[0];
    rays[at + 3 + lift] = -facing[1];
    rays[at + 3 + north] = -facing[2];
    rays[at + 6] = length;
    this.rayCount++;
  }

  /** Casts the rays that were added. */
  cast(): void {
    const { rayCount: count } = this;
    this.rayCount = 0;
    if (count === 0) return;
    if (this.hits.length < count * HIT_STRIDE) this.hits = allocate(2 * count * HIT_STRIDE);
    const { hits } = this;
    this.ground.castRays?.(this.query, this.rays, count, hits);
    for (let at = 0; this.query.isPlanar && at < count * HIT_STRIDE; at += HIT_STRIDE) {
      hits[at + 4] = hits[at + 3];
      hits[at + 3] = 0;
    }
  }

  /** How far a ray went to a face. Undefined if it met none, or started inside a collider. */
  distanceOf(ray: number): number | undefined {
    const distance = this.hits[ray * HIT_STRIDE + 1];
    return this.hits[ray * HIT_STRIDE] === NO_SURFACE || distance <= 0 ? undefined : distance;
  }

  normalOf(ray: number): Vector3 {
    const { hits } = this;
    return [hits[ray * HIT_STRIDE + 2], hits[ray * HIT_STRIDE + 3], hits[ray * HIT_STRIDE + 4]];
  }

  addCube(centre: Vector3, half: number): void {
    this.addBox(centre[0], centre[1], centre[2], half, half, half);
  }

  /** Tests the cubes that were added. */
  overlap(): void {
    const { boxCount: count } = this;
    this.boxCount = 0;
    if (count === 0) return;
    if (this.found.length < count) this.found = allocate(2 * count);
    this.ground.findOverlaps?.(this.query, this.boxes, count, this.found);
  }

  /** Whether each box touches anything. A box of a side view needs no heights. */
  touches(boxes: readonly Bounds[]): boolean[] {
    for (const { minX, minZ, maxX, maxZ, minY = -1, maxY = 1 } of boxes) {
      const x = (minX + maxX) / 2;
      const y = (minY + maxY) / 2;
      const z = (minZ + maxZ) / 2;
      this.addBox(x, y, z, maxX - x, maxY - y, maxZ - z);
    }
    this.overlap();
    return boxes.map((_, index) => this.found[index] !== 0);
  }

  /** A box with the empty space cut from its sides, to within `slack`. Undefined if it is all empty. */
  trimmed(box: Volume, slack: number): Volume | undefined {
    if (!this.touches([box])[0]) return undefined;
    const least = [box.minX, box.minY, box.minZ];
    const most = [box.maxX, box.maxY, box.maxZ];
    const boxOf = (low: readonly number[], high: readonly number[]): Volume => ({
      minX: low[0],
      minZ: low[2],
      maxX: high[0],
      maxZ: high[2],
      minY: low[1],
      maxY: high[1],
    });
    for (const axis of this.query.isPlanar ? [0, 2] : [1, 0, 2]) {
      for (let step = (most[axis] - least[axis]) / 2; step >= slack; step /= 2) {
        const [lowEnd, highStart] = [[...most], [...least]];
        lowEnd[axis] = least[axis] + step;
        highStart[axis] = most[axis] - step;
        const [isLowUsed, isHighUsed] = this.touches([boxOf(least, lowEnd), boxOf(highStart, most)]);
        if (!isLowUsed) least[axis] += step;
        if (!isHighUsed) most[axis] -= step;
      }
    }
    return boxOf(least, most);
  }

  private addBox(x: number, y: number, z: number, halfX: number, halfY: number, halfZ: number): void {
    const { north, lift } = this;
    const at = this.boxCount * BOX_STRIDE;
    if (at === this.boxes.length) this.boxes = enlarge(this.boxes, 2 * at + 8 * BOX_STRIDE);
    const { boxes } = this;
    boxes[at] = x;
    boxes[at + lift] = y;
    boxes[at + north] = z;
    boxes[at + 3] = halfX;
    boxes[at + 3 + lift] = halfY;
    boxes[at + 3 + north] = halfZ;
    this.boxCount++;
  }
}
