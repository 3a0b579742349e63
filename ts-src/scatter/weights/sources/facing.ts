import { cosDegrees, floorMod, quickAcosDegrees, sinDegrees } from "../../../core/math.js";
import { rounded } from "../../../core/text.js";
import type { Curve } from "../common/curve.js";
import type { Source } from "../common/source.js";

/** A weight by the way a slope faces: 0 degrees when it faces `toward`, and 180 when away. Level ground gives 90. */
export interface FacingWeight {
  /** What is measured. */
  readonly by: "facing";
  /**
   * A compass bearing: 0 is north, along z, and 90 is east, along x.
   * @unit degrees @range -360 to 360 @default 0
   */
  readonly toward?: number;
  /** From degrees to a weight. */
  readonly curve: Curve;
}

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
/** The sine of 5 degrees. A gentler slope hardly faces anywhere, and its value fades to level ground's. */
const LEAST_LEAN = 0.087;

export const facing: Source<FacingWeight> = {
  gaugeOf({ toward = 0 }) {
    const east = sinDegrees(toward);
    const north = cosDegrees(toward);
    const point = floorMod(toward, 360) / 45;
    const bearing = point === Math.floor(point) ? COMPASS[Math.floor(point)] : `bearing ${rounded(toward)}`;
    return {
      needsGround: true,
      measure({ count, indexes, local, hitOffsets }, values) {
        for (let at = 0; at < count; at++) {
          const x = local[hitOffsets[indexes[at]] + 2];
          const z = local[hitOffsets[indexes[at]] + 4];
          const lean = Math.sqrt(x * x + z * z);
          values[at] = quickAcosDegrees((x * east + z * north) / (lean > LEAST_LEAN ? lean : LEAST_LEAN));
        }
      },
      describe: (value) => `the ground faces ${rounded(value)} degrees away from ${bearing}`,
    };
  },
};
