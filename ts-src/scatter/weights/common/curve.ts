import { badValue } from "../../../core/input-error.js";
import { describe } from "../../../core/text.js";
import type { Pair } from "../../../core/values.js";

/**
 * Points of `[value, weight]`, by rising value. It is straight between them, and level beyond its ends.
 * @range -LIMITS.coordinate to LIMITS.coordinate @items 1 to LIMITS.curvePoints
 */
export type Curve = readonly (readonly [value: number, weight: number])[];

/** `most` is the greatest weight that the curve may give. */
export function checkCurve(curve: Curve, field: string, most: number): void {
  curve.forEach((point, index) => {
    if (index > 0 && point[0] <= curve[index - 1][0]) {
      const fix = `A curve's values must rise, and the one before is ${describe(curve[index - 1][0])}. Put the points in order.`;
      throw badValue(`${field}[${index}]`, point, fix);
    }
    if (point[1] < 0 || point[1] > most)
      throw badValue(`${field}[${index}]`, point, `Make its second number 0 to ${describe(most)}.`);
  });
}

/** The value from which a curve no longer changes, or 0 if that is less. */
export function reachOf(curve: readonly Pair[]): number {
  return Math.max(curve[curve.length - 1][0], 0);
}

/** A curve made ready for many values. */
export class CurveTable {
  readonly values: number[];
  readonly weights: number[];
  /** Of the piece that ends at each point. */
  readonly slopes: number[];

  constructor(curve: Curve) {
    this.values = curve.map((point) => point[0]);
    this.weights = curve.map((point) => point[1]);
    this.slopes = curve.map(([value, weight], index) =>
      index === 0 ? 0 : (weight - curve[index - 1][1]) / (value - curve[index - 1][0]),
    );
  }

  weightOf(value: number): number {
    const { values, weights } = this;
    if (value <= values[0]) return weights[0];
    const length = values.length;
    let end = 1;
    while (end < length && values[end] < value) end++;
    return end === length ? weights[end - 1] : weights[end] + (value - values[end]) * this.slopes[end];
  }
}
