import { NumberMap } from "#platform";
import { gridKey } from "../../core/cells.js";
import { NearestPoints } from "../../core/nearest-points.js";
import { PointIndex } from "../../core/point-index.js";
import type { AnyIndex } from "../../core/space-index.js";
import { SpaceIndex } from "../../core/space-index.js";
import type { Rules } from "../rules/rules.js";
import { areInSpace, distanceBetween } from "../rules/rules.js";
import { reachOf } from "../weights/common/curve.js";

/** Whether a point is too near another layer. `index` is its slot's in the batch that is being judged. */
export type Crowding = (this: void, x: number, z: number, y: number, index: number) => boolean;

/** The other layers' points, as one layer sees them. */
export interface Surroundings {
  /** Missing if the layer keeps clear of none. */
  readonly isCrowded?: Crowding;
  /** The first layer that a point is too near to, and the distance to keep from it. */
  crowderAt(
    x: number,
    z: number,
    y: number,
  ): { readonly layer: string; readonly distance: number } | undefined;
  pointsOf(layer: string, reach: number): NearestPoints | undefined;
}

export const ALONE: Surroundings = { crowderAt: () => undefined, pointsOf: () => undefined };

/** How far some weights look for another layer. One entry for each weight that does. */
export function sightsOf(weights: Rules["weights"], layer: string): number[] {
  const reaches: number[] = [];
  for (const weight of weights)
    if (weight.by === "near" && weight.layer === layer) reaches.push(reachOf(weight.curve));
  return reaches;
}

function allSightsOf({ weights, scaleBy }: Rules, layer: string): number[] {
  return weights.length + scaleBy.length === 0 ? [] : sightsOf([...weights, ...scaleBy], layer);
}

/** How far from one of its own slots a layer, or any of its children, looks for another layer's points. 0 if it never does. */
export function reachFor(rules: Rules, other: Rules): number {
  let reach = Math.max(distanceBetween(other, rules), ...allSightsOf(rules, other.name));
  for (const child of rules.children) {
    const onward = reachFor(child, other);
    if (onward > 0) reach = Math.max(reach, child.around.allowed[1] + onward);
  }
  return reach;
}

/** The power of two that a length is rounded up to. */
function powerOf(length: number): number {
  let power = 1;
  while (power < length) power *= 2;
  while (power / 2 >= length) power /= 2;
  return power;
}

/**
 * The points of some layers, indexed for those that come after them. Layers of like spacing that are kept at like
 * distances share an index, so a slot's cost does not grow with the number of layers.
 */
export class LayerPoints {
  private readonly shared = new NumberMap<AnyIndex>();
  private readonly indexes: AnyIndex[][];
  private readonly nearest: NearestPoints[][];

  constructor(private readonly layers: readonly Rules[]) {
    this.indexes = layers.map(() => []);
    this.nearest = layers.map(() => []);
  }

  /** Whether any layer looks at this one, by its place in the list. */
  isWatched(layer: number): boolean {
    return this.indexes[layer].length + this.nearest[layer].length > 0;
  }

  add(layer: number, x: number, z: number, y: number): void {
    const indexes = this.indexes[layer];
    const nearest = this.nearest[layer];
    // QuickJS makes an object for each `for of`, and this runs for each point.
    for (let index = 0; index < indexes.length; index++) indexes[index].add(x, z, layer, y);
    for (let index = 0; index < nearest.length; index++) nearest[index].add(x, z, y);
  }

  /** `distances` has one to keep from each layer. Only points that are added after this call are seen. */
  surroundingsOf(rules: Rules, distances: readonly number[]): Surroundings {
    const { layers } = this;
    const crowds: { readonly points: AnyIndex; most: number }[] = [];
    distances.forEach((distance, layer) => {
      if (distance === 0) return;
      const points = this.indexOf(layer, distance, areInSpace(rules, layers[layer]));
      const crowd = crowds.find((other) => other.points === points);
      if (crowd === undefined) crowds.push({ points, most: distance });
      else crowd.most = Math.max(crowd.most, distance);
    });
    const isWithin = (x: number, z: number, y: number, byLayer: readonly number[]): boolean => {
      for (let index = 0; index < crowds.length; index++)
        if (crowds[index].points.findWithin(x, z, crowds[index].most, byLayer, y) !== undefined) return true;
      return false;
    };
    if (rules.weights.length + rules.scaleBy.length > 0)
      layers.forEach(({ name }, layer) =>
        allSightsOf(rules, name).forEach((reach) => this.nearestOf(layer, reach, rules)),
      );
    return {
      isCrowded: crowds.length === 0 ? undefined : (x, z, y) => isWithin(x, z, y, distances),
      crowderAt(x, z, y) {
        const layer = distances.findIndex((_, one) =>
          isWithin(
            x,
            z,
            y,
            distances.map((distance, other) => (other === one ? distance : 0)),
          ),
        );
        return layer < 0 ? undefined : { layer: layers[layer].name, distance: distances[layer] };
      },
      pointsOf: (name, reach) => {
        const layer = layers.findIndex((other) => other.name === name);
        return layer < 0 ? undefined : this.nearestOf(layer, reach, rules);
      },
    };
  }

  private indexOf(layer: number, distance: number, isInSpace: boolean): AnyIndex {
    const spacing = powerOf(this.layers[layer].spacing);
    const cell = Math.max(powerOf(1.5 * distance), spacing);
    const key = gridKey(spacing * 128, cell * 128) * (isInSpace ? -1 : 1);
    let points = this.shared.get(key);
    if (points === undefined) {
      points = isInSpace ? new SpaceIndex(2 * cell) : new PointIndex(cell);
      this.shared.set(key, points);
    }
    if (!this.indexes[layer].includes(points)) this.indexes[layer].push(points);
    return points;
  }

  private nearestOf(layer: number, reach: number, seer: Rules): NearestPoints {
    const isInSpace = areInSpace(seer, this.layers[layer]);
    let points = this.nearest[layer].find((other) => other.reach === reach && other.isInSpace === isInSpace);
    if (points === undefined) {
      points = new NearestPoints(reach, isInSpace);
      this.nearest[layer].push(points);
    }
    return points;
  }
}
