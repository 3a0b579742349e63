import { allocate } from "#platform";
import { badValue } from "../../../core/input-error.js";
import type { Curve } from "../common/curve.js";
import type { Source } from "../common/source.js";
import { percent } from "../common/source.js";

/** A weight by how strongly a terrain layer is painted, from 0 to 1. */
export interface PaintWeight {
  /** What is measured. */
  readonly by: "paint";
  /** The terrain layer's name. @names terrainLayer */
  readonly terrainLayer: string;
  /** From the paint's strength to a weight. @default [[0, 0], [1, 1]] (the value is the weight) */
  readonly curve?: Curve;
}

export const paint: Source<PaintWeight> = {
  gaugeOf({ terrainLayer }, { ground, owner, capacity }) {
    if (ground?.terrainLayerWeights === undefined) {
      const fix = "This ground has no painted layers. Remove the weight, or use a mask.";
      throw badValue(`The terrainLayer of a weight of ${owner}`, terrainLayer, fix);
    }
    const points = allocate(3 * capacity);
    return {
      needsGround: true,
      measure({ count, indexes, xs, zs, hits, hitOffsets }, values) {
        for (let at = 0; at < count; at++) {
          points[3 * at] = hits[hitOffsets[indexes[at]]];
          points[3 * at + 1] = xs[indexes[at]];
          points[3 * at + 2] = zs[indexes[at]];
        }
        ground.terrainLayerWeights?.(terrainLayer, points, count, values);
      },
      describe: (value) => `the terrain is ${percent(value)} "${terrainLayer}"`,
    };
  },
};
