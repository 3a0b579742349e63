import { HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../../ts-src/index.js";

/** A ground from a height function, for tests that need many rays and no engine. NaN is a hole. */
export function groundFrom(heightAt) {
  return {
    rayCount: 0,
    castDown(query, rays, count, hits) {
      this.rayCount += count;
      for (let ray = 0; ray < count; ray++) {
        const [x, top, z] = rays.subarray(ray * RAY_STRIDE);
        const y = heightAt(x, z);
        const [dx, dz] = [heightAt(x + 1e-4, z), heightAt(x, z + 1e-4)].map((near) => (near - y) * 1e4 || 0);
        const length = Math.hypot(dx, 1, dz);
        const isHit = (query.layerMask & 1) === 1 && y < top && y >= query.bottom;
        const hit = isHit ? [0, y, -dx / length, 1 / length, -dz / length] : [NO_SURFACE, 0, 0, 0, 0];
        hits.set(hit.map(Math.fround), ray * HIT_STRIDE);
      }
    },
    tagOf: () => "Untagged",
  };
}

export const hills = () => groundFrom((x, z) => 10 + 6 * Math.sin(x / 11) * Math.cos(z / 8));

export const square = (side, x = 0, z = 0) => ({ x, z, width: side, length: side });

/** A navigation port on which every spot is walkable, and every path straight. */
export const OPEN_FLOOR = { nearest: (_, [x, , z]) => [x, 0, z], path: (_, from, to) => [from, to] };
