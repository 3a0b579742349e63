import { rounded } from "../../../core/text.js";
import type { Curve } from "../common/curve.js";
import { reachOf } from "../common/curve.js";
import type { Source } from "../common/source.js";
import { checkName } from "../common/source.js";

/** A weight by the metres to the centre of an earlier layer's nearest point. */
export interface NearWeight {
  /** What is measured. */
  readonly by: "near";
  /** The name of a layer that is listed before this one. @names layer */
  readonly layer: string;
  /** From metres to a weight. */
  readonly curve: Curve;
}

const RULE = "A weight can only look at a layer that is listed before its own, and outside its place.";

export const near: Source<NearWeight> = {
  check: ({ layer }, field, { layers }) =>
    checkName(layer, `${field}.layer`, layers, RULE, "Move this layer below that one."),
  gaugeOf({ layer, curve }) {
    const reach = reachOf(curve);
    return {
      needsGround: false,
      measure(sites, values) {
        const { count, indexes, xs, ys, zs } = sites;
        const points = sites.pointsOf(layer, reach);
        for (let at = 0; at < count; at++)
          values[at] =
            points === undefined
              ? Infinity
              : points.distanceFrom(xs[indexes[at]], zs[indexes[at]], ys[indexes[at]]);
      },
      describe: (value) =>
        value > reach
          ? `no "${layer}" is within ${rounded(reach)} m`
          : `the nearest "${layer}" is ${rounded(value)} m away`,
    };
  },
};
