import type { Curve } from "../common/curve.js";
import type { LoadedMask } from "../common/masks.js";
import { greyReaderOf } from "../common/masks.js";
import type { Source } from "../common/source.js";
import { checkName, mapGauge, percent } from "../common/source.js";

/** A weight by a mask's grey: 0 on black and outside the mask, and 1 on white. */
export interface MaskWeight {
  /** What is measured. */
  readonly by: "mask";
  /** The name of one of the recipe's masks. @names mask */
  readonly mask: string;
  /** From the grey to a weight. @default [[0, 0], [1, 1]] (the value is the weight) */
  readonly curve?: Curve;
}

export const mask: Source<MaskWeight> = {
  check: (weight, field, { masks }) =>
    checkName(weight.mask, `${field}.mask`, masks, "The recipe has no such mask.", "Add it to masks."),
  gaugeOf: (weight, { masks }) =>
    mapGauge(
      greyReaderOf(masks.find(({ name }) => name === weight.mask) as LoadedMask),
      (value) => `the mask "${weight.mask}" is ${percent(value)} white`,
    ),
};
