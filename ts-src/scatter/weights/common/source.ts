// What a source of weights is given, and what it must provide. Each is one file in `sources/`.
import type { IndexBuffer, NumberBuffer } from "#platform";
import type { Ground } from "../../../core/ground.js";
import { badValue } from "../../../core/input-error.js";
import type { NearestPoints } from "../../../core/nearest-points.js";
import { alternatives, closestName } from "../../../core/text.js";
import type { Site, WeightFunction } from "./site.js";
import type { GroundProbe } from "../../../core/ground-probe.js";
import type { LoadedMask } from "./masks.js";

/** The spots to measure: those of a batch that the first `count` of `indexes` name. */
export interface Sites {
  count: number;
  indexes: IndexBuffer;
  readonly xs: NumberBuffer;
  readonly zs: NumberBuffer;
  /** Known only on a planet, and where distances are measured in space. */
  readonly ys: NumberBuffer;
  /** The ground under spot `index` is the hit that starts at `hitOffsets[index]`. */
  readonly hits: NumberBuffer;
  /** The same hits, with the height and the normal measured against the recipe's up. */
  readonly local: NumberBuffer;
  readonly hitOffsets: IndexBuffer;
  /** How far the ground rises from each spot's own plane, at `spokes` points around it. Undefined where up is always y. */
  reliefAround(radius: number, spokes: number): number[] | undefined;
  siteAt(index: number): Site;
  pointsOf(layer: string, reach: number): NearestPoints | undefined;
}

/** Measures one thing, for one weight. */
export interface Gauge {
  /** One that does not read the hits runs before the rays are cast, and saves some. */
  readonly needsGround: boolean;
  /** Writes the value of spot `indexes[at]` to `values[at]`. */
  measure(sites: Sites, values: NumberBuffer): void;
  /** A value in a designer's words, such as "the slope is 12 degrees". */
  describe(value: number): string;
}

/** What a layer or a biome gives its gauges. */
export interface GaugeContext {
  /** Such as `layer "pine"`. */
  readonly owner: string;
  /** The owner's own seed. */
  readonly seed: number;
  readonly recipeSeed: number;
  /** The most spots in one batch. */
  readonly capacity: number;
  readonly rayHeight: number;
  /** True in the XY plane, where a spot's height is its second coordinate. */
  readonly isHeightOnMap: boolean;
  /** Whether up points away from a centre. */
  readonly isOnPlanet: boolean;
  /** Whether the owner's spots can lie above each other. */
  readonly isInSpace: boolean;
  /** Missing on a flat plane. */
  readonly ground?: Ground;
  readonly masks: readonly LoadedMask[];
  readonly functions: Readonly<Record<string, WeightFunction>>;
  /** For more rays at the owner's ground. Undefined on a flat plane. */
  newProbe(capacity: number): GroundProbe | undefined;
  /** Measures how much of a spot these biomes have together. */
  biomeGauge(names: readonly string[]): Omit<Gauge, "describe">;
}

/** The names that a weight may use. */
export interface Names {
  readonly layers: readonly string[];
  readonly biomes: readonly string[];
  readonly masks: readonly string[];
}

export interface Source<Weight> {
  /** Throws if the weight names something that is not there. */
  check?(weight: Weight, field: string, names: Names): void;
  gaugeOf(weight: Weight, context: GaugeContext): Gauge;
}

/** A gauge for a value that depends on the position alone. */
export function mapGauge(
  valueAt: (this: void, x: number, z: number, y: number) => number,
  describe: (this: void, value: number) => string,
): Gauge {
  return {
    needsGround: false,
    measure({ count, indexes, xs, ys, zs }, values) {
      for (let at = 0; at < count; at++)
        values[at] = valueAt(xs[indexes[at]], zs[indexes[at]], ys[indexes[at]]);
    },
    describe: (value) => describe(value),
  };
}

/** `fix` is for when there is nothing to choose from. */
export function checkName(
  name: string,
  field: string,
  known: readonly string[],
  rule: string,
  fix: string,
): void {
  if (known.includes(name)) return;
  const guess = closestName(name, known);
  const choice = guess === undefined ? `Use ${alternatives(known)}.` : `Did you mean "${guess}"?`;
  throw badValue(field, name, `${rule} ${known.length === 0 ? fix : choice}`);
}

export function percent(share: number): string {
  return `${Math.floor(share * 100 + 0.5)}%`;
}
