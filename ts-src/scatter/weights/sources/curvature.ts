import { HIT_STRIDE, NO_SURFACE } from "../../../core/ground.js";
import { rounded } from "../../../core/text.js";
import type { Curve } from "../common/curve.js";
import type { Source } from "../common/source.js";

/** A weight by how many metres the ground stands above its surroundings: more than 0 on a ridge, and less in a hollow. */
export interface CurvatureWeight {
  /** What is measured. */
  readonly by: "curvature";
  /**
   * How far away the surroundings are measured. It costs four rays.
   * @unit metres @range LIMITS.leastSpacing to LIMITS.greatestSpacing @default 10
   */
  readonly radius?: number;
  /** From metres to a weight. */
  readonly curve: Curve;
}

export const curvature: Source<CurvatureWeight> = {
  gaugeOf({ radius = 10 }, context) {
    const probe = context.newProbe(4 * context.capacity);
    const top = context.rayHeight;
    return {
      needsGround: true,
      measure(sites, values) {
        const { count, indexes, xs, zs, hits, hitOffsets } = sites;
        for (let at = 0; at < count; at++) values[at] = 0;
        const rises = sites.reliefAround(radius, 4);
        for (let one = 0; rises !== undefined && one < rises.length; one += 2) {
          const sum = rises[one] + rises[one + 1];
          if (!Number.isNaN(sum)) values[one >>> 2] -= sum / 4;
        }
        if (probe === undefined || rises !== undefined) return;
        for (let at = 0; at < count; at++) {
          const x = xs[indexes[at]];
          const z = zs[indexes[at]];
          probe.aim(4 * at, x - radius, top, z);
          probe.aim(4 * at + 1, x + radius, top, z);
          probe.aim(4 * at + 2, x, top, z - radius);
          probe.aim(4 * at + 3, x, top, z + radius);
        }
        probe.cast(4 * count);
        const around = probe.hits;
        for (let at = 0; at < count; at++) {
          for (let one = 4 * at * HIT_STRIDE; one < 4 * (at + 1) * HIT_STRIDE; one += 2 * HIT_STRIDE) {
            const other = one + HIT_STRIDE;
            // At the terrain's edge, one ray without its opposite would read a slope as a bend.
            if (around[one] === NO_SURFACE || around[other] === NO_SURFACE) continue;
            values[at] += (hits[hitOffsets[indexes[at]] + 1] - (around[one + 1] + around[other + 1]) / 2) / 2;
          }
        }
      },
      describe: (value) =>
        `the ground lies ${rounded(Math.abs(value))} m ${value < 0 ? "below" : "above"} its surroundings`,
    };
  },
};
