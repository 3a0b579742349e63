import type { NumberBuffer } from "#platform";
import { allocate } from "#platform";
import { CurveTable } from "./common/curve.js";
import type { Gauge, GaugeContext, Sites } from "./common/source.js";
import { sourceOf } from "./sources.js";
import type { CheckedWeight } from "./weight.generated.js";
import type { Weight } from "./weight.js";

/** What one weight comes to at a spot. */
export interface WeightReading {
  /** What is measured. */
  readonly by: Weight["by"];
  /** What its curve gives here. */
  readonly weight: number;
  /** What was measured, in words, such as "the slope is 12 degrees". */
  readonly measured: string;
}

/** One weight, made ready. */
export interface Term {
  readonly by: Weight["by"];
  readonly gauge: Gauge;
  readonly curve: CurveTable;
}

/** Works out a list of weights for batches of spots. */
export class Weigher {
  readonly terms: readonly Term[];
  readonly needsGround: boolean;
  private readonly values: NumberBuffer;

  constructor(weights: readonly CheckedWeight[], context: GaugeContext) {
    this.terms = weights.map((weight) => ({
      by: weight.by,
      gauge: sourceOf(weight).gaugeOf(weight, context),
      curve: new CurveTable(weight.curve),
    }));
    this.needsGround = this.terms.some(({ gauge }) => gauge.needsGround);
    this.values = allocate(weights.length > 0 ? context.capacity : 0);
  }

  /** Multiplies each spot's entry in `products` by all the weights. */
  multiply(sites: Sites, products: NumberBuffer): void {
    const { values } = this;
    const { count } = sites;
    if (count === 0) return;
    for (const { gauge, curve } of this.terms) {
      gauge.measure(sites, values);
      for (let at = 0; at < count; at++) products[at] *= curve.weightOf(values[at]);
    }
  }

  /** Each weight at the first of the spots. With no ground there, those that need it are left out. */
  read(sites: Sites, hasGround: boolean): WeightReading[] {
    const { values } = this;
    return this.terms
      .filter(({ gauge }) => hasGround || !gauge.needsGround)
      .map(({ by, gauge, curve }) => {
        gauge.measure(sites, values);
        return { by, weight: curve.weightOf(values[0]), measured: gauge.describe(values[0]) };
      });
  }
}
