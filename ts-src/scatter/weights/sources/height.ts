import { rounded } from "../../../core/text.js";
import type { Curve } from "../common/curve.js";
import type { Source } from "../common/source.js";

/** A weight by the height of the ground in metres, or in the XY plane by y. */
export interface HeightWeight {
  /** What is measured. */
  readonly by: "height";
  /**
   * Points of a measured value and its weight, by rising value. It is straight between them, and level beyond.
   * @start [[0, 0], [1, 1]]
   */
  readonly curve: Curve;
}

export const height: Source<HeightWeight> = {
  gaugeOf: (_, { isHeightOnMap }) => ({
    needsGround: true,
    measure({ count, indexes, zs, local, hitOffsets }, values) {
      for (let at = 0; at < count; at++)
        values[at] = isHeightOnMap ? zs[indexes[at]] : local[hitOffsets[indexes[at]] + 1];
    },
    describe: (value) => `the ground is ${rounded(value)} m high`,
  }),
};
