import { cosDegrees, sinDegrees } from "../../ts-src/core/math.js";
import type { Ground } from "../../ts-src/index.js";

const coarse = (value: number): number => Math.floor(value * 65536) / 65536;

/** Hills from the core's own arithmetic, so that every engine gets the same answers. */
export const rollingGround: Ground = {
  castDown(query, rays, count, hits) {
    for (let ray = 0; ray < count; ray++) {
      const x = rays[ray * 3] * 5;
      const z = rays[ray * 3 + 2] * 7;
      const slopeX = 0.5 * cosDegrees(x) * cosDegrees(z);
      const slopeZ = -0.7 * sinDegrees(x) * sinDegrees(z);
      const length = Math.sqrt(slopeX * slopeX + 1 + slopeZ * slopeZ);
      hits[ray * 5] = (query.layerMask & 1) === 1 ? 0 : -1;
      hits[ray * 5 + 1] = coarse(10 + 5.73 * sinDegrees(x) * cosDegrees(z));
      hits[ray * 5 + 2] = coarse(-slopeX / length);
      hits[ray * 5 + 3] = coarse(1 / length);
      hits[ray * 5 + 4] = coarse(-slopeZ / length);
    }
  },
  tagOf: () => "Ground",
};
