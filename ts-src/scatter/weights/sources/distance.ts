import { depthInAny } from "../../../core/depth.js";
import type { Area, Shape } from "../../../core/shapes.js";
import { isPath } from "../../../core/shapes.js";
import { rounded } from "../../../core/text.js";
import type { Curve } from "../common/curve.js";
import { reachOf } from "../common/curve.js";
import { measureNearEdges } from "../common/near-edges.js";
import type { Source } from "../common/source.js";

/** A weight by the metres to the edge of a shape, which are 0 inside it. */
export interface DistanceWeight {
  /** What is measured. */
  readonly by: "distance";
  /** The shapes, of which the nearest counts. */
  readonly to: Area;
  /** From metres to a weight. */
  readonly curve: Curve;
}

export const distance: Source<DistanceWeight & { readonly to: readonly Shape[] }> = {
  gaugeOf({ to, curve }) {
    const reach = reachOf(curve);
    const depthAt = depthInAny(to, reach);
    const thing = `the ${to.length > 1 ? "nearest " : ""}${to.every((shape) => isPath(shape)) ? "path" : "shape"}`;
    const measure = measureNearEdges(to, {
      outerReach: reach,
      outside: Infinity,
      innerReach: 0,
      inside: 0,
      valueAt(x, z) {
        const depth = depthAt(x, z);
        return depth < 0 ? -depth : 0;
      },
    });
    return {
      needsGround: false,
      measure: (sites, values) => measure(sites, values),
      describe(value) {
        if (value >= reach) return `${thing} is ${rounded(reach)} m away or more`;
        return value === 0 ? `it is on ${thing}` : `${thing} is ${rounded(value)} m away`;
      },
    };
  },
};
