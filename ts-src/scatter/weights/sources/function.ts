import { badValue } from "../../../core/input-error.js";
import { rounded } from "../../../core/text.js";
import { callbackNamed } from "../common/callbacks.js";
import type { WeightFunction } from "../common/site.js";
import type { Curve } from "../common/curve.js";
import type { Source } from "../common/source.js";

/** A weight by your own function. */
export interface FunctionWeight {
  /** What is measured. */
  readonly by: "function";
  /** The function, or the name of one in the `weights` option. */
  readonly call: WeightFunction | string;
  /** From its answer to a weight. @default [[0, 0], [1, 1]] (the value is the weight, kept within 0 to 1) */
  readonly curve?: Curve;
}

export const ownFunction: Source<FunctionWeight> = {
  gaugeOf({ call }, { functions, owner }) {
    const subject = `weight function of ${owner}`;
    const valueAt = callbackNamed(call, functions, `The ${subject}`, "remove the weight");
    return {
      needsGround: true,
      measure(sites, values) {
        for (let at = 0; at < sites.count; at++) {
          const value: unknown = valueAt(sites.siteAt(sites.indexes[at]));
          if (typeof value !== "number" || !(value >= -Infinity))
            throw badValue(`The answer of the ${subject}`, value, "Return a number.");
          values[at] = value;
        }
      },
      describe: (value) =>
        `${typeof call === "string" ? `"${call}"` : "its own function"} gives ${rounded(value)}`,
    };
  },
};
