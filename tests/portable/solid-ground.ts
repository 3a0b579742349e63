// Balls and upright boxes as a ground port, in arithmetic that every engine does alike.
import type { Ground, Space, Vector3 } from "../../ts-src/index.js";

/** A box has half its size along each axis. A ball has a radius. */
export interface Solid {
  readonly centre: Vector3;
  readonly half?: Vector3;
  readonly radius?: number;
  readonly tag?: string;
}

/** The distance along a ray, and the normal there. */
type Entry = readonly [number, number, number, number];

const coarse = (value: number): number => Math.floor(value * 65536 + 0.5) / 65536;
const ORIGIN: Vector3 = [0, 0, 0];

function entryOf(solid: Solid, from: Vector3, way: Vector3, axes: number, grown = 0): Entry | undefined {
  const { centre, half, radius = 0 } = solid;
  const [x, y, z] = [from[0] - centre[0], from[1] - centre[1], axes === 2 ? 0 : from[2] - centre[2]];
  if (half === undefined) {
    const size = radius + grown;
    const toward = -(x * way[0] + y * way[1] + z * way[2]);
    const square = toward * toward - (x * x + y * y + z * z) + size * size;
    const far = toward - Math.sqrt(Math.max(square, 0));
    if (square < 0 || far < 0) return undefined;
    return [far, (x + far * way[0]) / size, (y + far * way[1]) / size, (z + far * way[2]) / size];
  }
  const start = [x, y, z];
  let [near, far, face] = [-Infinity, Infinity, 0];
  for (let axis = 0; axis < axes; axis++) {
    const reach = half[axis] + grown;
    if (way[axis] === 0) {
      if (Math.abs(start[axis]) > reach) return undefined;
      continue;
    }
    const [a, b] = [(-reach - start[axis]) / way[axis], (reach - start[axis]) / way[axis]];
    if (Math.min(a, b) > near) [near, face] = [Math.min(a, b), axis];
    far = Math.min(far, Math.max(a, b));
  }
  const sign = way[face] > 0 ? -1 : 1;
  if (near < 0 || near > far) return undefined;
  return [near, face === 0 ? sign : 0, face === 1 ? sign : 0, face === 2 ? sign : 0];
}

/** How far a box is from a solid. It is 0 or less if they touch. */
export function gapTo(
  { centre, half = ORIGIN, radius = 0 }: Solid,
  point: Vector3,
  size = ORIGIN,
  axes = 3,
): number {
  let sum = 0;
  for (let axis = 0; axis < axes; axis++) {
    const gap = Math.max(Math.abs(point[axis] - centre[axis]) - half[axis] - size[axis], 0);
    sum += gap * gap;
  }
  return Math.sqrt(sum) - radius;
}

/** Its solids are on layer 0, and may be changed at any time. */
export class SolidGround implements Ground {
  queries = 0;

  constructor(public solids: readonly Solid[]) {}

  castDown(...[query, rays, count, hits]: Parameters<Ground["castDown"]>): void {
    for (let ray = 0; ray < count; ray++) {
      const top = rays[3 * ray + 1];
      const from: Vector3 = [rays[3 * ray], top, rays[3 * ray + 2]];
      const hit = this.first(query.layerMask, from, [0, -1, 0], top - query.bottom, 3);
      for (let part = 0; part < 5; part++)
        hits[5 * ray + part] = coarse(part === 1 ? top - hit[1] : hit[part]);
    }
  }

  castRays(...[query, rays, count, hits]: Parameters<Required<Ground>["castRays"]>): void {
    for (let ray = 0; ray < count; ray++) {
      const at = 7 * ray;
      const from: Vector3 = [rays[at], rays[at + 1], rays[at + 2]];
      const way: Vector3 = [rays[at + 3], rays[at + 4], rays[at + 5]];
      const hit = this.first(query.layerMask, from, way, rays[at + 6], query.isPlanar ? 2 : 3);
      for (let part = 0; part < 5; part++) hits[5 * ray + part] = coarse(hit[part]);
    }
  }

  findOverlaps(...[query, boxes, count, found]: Parameters<Required<Ground>["findOverlaps"]>): void {
    this.queries += count;
    for (let box = 0; box < count; box++) {
      const at = 6 * box;
      const centre: Vector3 = [boxes[at], boxes[at + 1], boxes[at + 2]];
      const half: Vector3 = [boxes[at + 3], boxes[at + 4], boxes[at + 5]];
      const isTouched = this.solids.some((solid) => gapTo(solid, centre, half, query.isPlanar ? 2 : 3) <= 0);
      found[box] = isTouched && (query.layerMask & 1) === 1 ? 1 : 0;
    }
  }

  tagOf(surface: number): string {
    return this.solids[surface].tag ?? "Untagged";
  }

  /** A ball is stopped a little early at the corner of a box. */
  space(axes: number, waterLevel?: number): Space {
    return {
      isPlanar: axes === 2,
      castBall: (_, from, to, radius) => {
        if (this.solids.some((solid) => gapTo(solid, from, ORIGIN, axes) < radius)) return 0;
        const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
        const far = Math.sqrt(x * x + y * y + z * z);
        const hit = far === 0 ? [-1] : this.first(1, from, [x / far, y / far, z / far], far, axes, radius);
        return hit[0] < 0 ? undefined : coarse(hit[1]);
      },
      waterOver: (_, point, top) =>
        waterLevel !== undefined && point[1] < waterLevel
          ? Math.min(waterLevel, top[1]) - point[1]
          : undefined,
    };
  }

  private first(
    mask: number,
    from: Vector3,
    way: Vector3,
    length: number,
    axes: number,
    grown = 0,
  ): number[] {
    this.queries++;
    let best = [-1, length, 0, 0, 0];
    if ((mask & 1) === 0) return best;
    for (let surface = 0; surface < this.solids.length; surface++) {
      const entry = entryOf(this.solids[surface], from, way, axes, grown);
      if (entry !== undefined && entry[0] <= best[1])
        best = [surface, entry[0], entry[1], entry[2], entry[3]];
    }
    return best;
  }
}
