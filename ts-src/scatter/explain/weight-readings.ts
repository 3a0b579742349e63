import type { Ground } from "../../core/ground.js";
import { rounded } from "../../core/text.js";
import type { FilterOptions } from "../rules/layer-rules.js";
import type { Rules } from "../rules/rules.js";
import { layerSeed } from "../rules/rules.js";
import { gaugeContextOf } from "../sites/batch-sites.js";
import { Spot } from "../sites/spot.js";
import type { Surroundings } from "../sites/surroundings.js";
import type { Slot } from "../slots/slots.js";
import { percent } from "../weights/common/source.js";
import type { WeightReading } from "../weights/weigher.js";
import { Weigher } from "../weights/weigher.js";

interface Readings {
  readonly weights?: readonly WeightReading[];
  readonly scaleBy?: readonly WeightReading[];
  readonly sentences: readonly string[];
}

/** What a layer's weights come to at a spot. */
export function readWeights(
  rules: Rules,
  ground: Ground | undefined,
  options: FilterOptions,
  surroundings: Surroundings,
  slot: Slot,
): Readings {
  const context = gaugeContextOf(rules, layerSeed(rules), ground, options, 1);
  const spot = new Spot(rules, ground);
  spot.sites.surroundings = surroundings;
  const hasGround = spot.moveTo(slot);
  const sentences: string[] = [];
  const read = (
    weights: Rules["weights"],
    opening: string,
    amountOf: (this: void, weight: number) => string,
  ): WeightReading[] | undefined => {
    const readings = new Weigher(weights, context).read(spot.sites, hasGround);
    if (readings.length === 0) return undefined;
    let product = 1;
    for (const { weight } of readings) product *= weight;
    const parts = readings.map(({ measured, weight }) =>
      readings.length === 1 ? measured : `${measured} (${amountOf(weight)})`,
    );
    if (hasGround) sentences.push(`${opening} ${amountOf(product)} here: ${parts.join("; ")}.`);
    return readings;
  };
  const weights = read(rules.weights, "Its weights keep", (weight) => percent(weight));
  const scaleBy = read(rules.scaleBy, "Its size is", (weight) => `×${rounded(weight)}`);
  return { weights, scaleBy, sentences };
}
