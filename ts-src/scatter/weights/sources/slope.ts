import { quickAcosDegrees } from "../../../core/math.js";
import { rounded } from "../../../core/text.js";
import type { Curve } from "../common/curve.js";
import type { Source } from "../common/source.js";

/** A weight by the ground's angle from level, in degrees. */
export interface SlopeWeight {
  /** What is measured. */
  readonly by: "slope";
  /** From degrees to a weight. */
  readonly curve: Curve;
}

export const slope: Source<SlopeWeight> = {
  gaugeOf: () => ({
    needsGround: true,
    measure({ count, indexes, local, hitOffsets }, values) {
      for (let at = 0; at < count; at++) values[at] = quickAcosDegrees(local[hitOffsets[indexes[at]] + 3]);
    },
    describe: (value) => `the slope is ${rounded(value)} degrees`,
  }),
};
