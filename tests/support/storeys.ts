import { HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../../ts-src/index.js";

export const isIn = (shape, x, z) =>
  shape.radius === undefined
    ? x >= shape.x && x < shape.x + shape.width && z >= shape.z && z < shape.z + shape.length
    : Math.hypot(x - shape.x, z - shape.z) <= shape.radius;

/** Terrain with pits and tiles that may be missing, under roofs that are colliders of their own. */
export class Storeys {
  /** Each has an `area` and a `depth`. NaN is a hole. */
  digs = [];
  /** Each has an `area` and a `height`. */
  roofs = [];
  /** The areas in which nothing has a collider yet. */
  missing = [];
  rayCount = 0;
  /** How far from the origin, on either axis, a ray has been cast. */
  farthest = 0;

  constructor(base = (x, z) => 10 + 3 * Math.sin(x / 17) * Math.cos(z / 13)) {
    this.base = base;
  }

  heightAt(x, z) {
    return this.base(x, z) - (this.digs.findLast(({ area }) => isIn(area, x, z))?.depth ?? 0);
  }

  isMissing(x, z) {
    return this.missing.some((tile) => isIn(tile, x, z));
  }

  castDown(query, rays, count, hits) {
    this.rayCount += count;
    for (let ray = 0; ray < count; ray++) {
      const [x, top, z] = [0, 1, 2].map((axis) => rays[ray * RAY_STRIDE + axis]);
      this.farthest = Math.max(this.farthest, Math.abs(x), Math.abs(z));
      const [east, north] = [this.base(x + 1e-4, z), this.base(x, z + 1e-4)].map(
        (near) => (near - this.base(x, z)) * 1e4,
      );
      const length = Math.hypot(east, 1, north);
      let hit = [0, this.heightAt(x, z), -east / length, 1 / length, -north / length];
      if (!(hit[1] < top && hit[1] >= query.bottom)) hit = undefined;
      this.roofs.forEach(({ area, height }, index) => {
        if (height < top && height >= query.bottom && !(hit?.[1] > height) && isIn(area, x, z))
          hit = [index + 1, height, 0, 1, 0];
      });
      if ((query.layerMask & 1) === 0 || this.isMissing(x, z)) hit = undefined;
      hits.set((hit ?? [NO_SURFACE, 0, 0, 0, 0]).map(Math.fround), ray * HIT_STRIDE);
    }
  }

  tagOf() {
    return "Untagged";
  }
}
