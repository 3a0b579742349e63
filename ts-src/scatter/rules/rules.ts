// A layer's rules as the algorithms use them: checked, and with every default filled in.
import { combine, hashText } from "../../core/hash.js";
import type { Cells, Shape } from "../../core/shapes.js";
import type { Pair, Range } from "../../core/values.js";
import type { LandscapeSettings } from "../weights/read-landscape.js";
import type { CheckedGroundOptions, CheckedLayerRules, CheckedVariant } from "./layer-rules.generated.js";

/** A recipe's settings that all its layers share. */
export interface Common extends CheckedGroundOptions, LandscapeSettings {
  readonly seed: number;
  readonly exclude: readonly Shape[];
  /** True in a world from a version 1 save, whose land was made before heights counted in the XY plane. */
  readonly ignoresUprightHeights?: boolean;
}

/** The name that the recipe gave a layer. A group's homes go by that of its animals. */
export function givenNameOf(rules: Rules): string {
  return rules.isHome === true ? rules.children[0].name : rules.name;
}

/** Whether a point's height is its y on the map. */
export function isHeightOnMap({ flat, ignoresUprightHeights }: Common): boolean {
  return flat === "xy" && ignoresUprightHeights !== true;
}

/** What a layer is placed along. */
export interface Lines {
  readonly lines: readonly (readonly Pair[])[];
  readonly interval: number;
  /** About how many they hold. */
  readonly slots: number;
}

/** How a child stands around its parent. */
export interface Around {
  /** The names of the layers above it, its parent's last. */
  readonly ancestors: readonly string[];
  readonly count: Range;
  readonly distance: Range;
}

/** `LayerRules`, with the defaults that depend on other fields filled in too. */
export interface Rules extends CheckedLayerRules {
  readonly common: Common;
  readonly jitter: number;
  readonly variants: readonly CheckedVariant[];
  readonly radius: number;
  readonly yaw: Range;
  /** Whether the yaw is measured from a slot's heading. */
  readonly isHeaded: boolean;
  /** Missing for a map without bounds. */
  readonly area?: readonly Shape[];
  /** The grid on whose centres the slots lie. */
  readonly cells?: Cells;
  readonly along?: Lines;
  readonly around?: Around;
  /** Whether its slots are only the homes of groups, and show nothing. */
  readonly isHome?: boolean;
  /** A child has its top layer's. */
  readonly remember: boolean;
  readonly children: readonly ChildRules[];
}

export interface ChildRules extends Rules {
  readonly around: Around;
}

/** The name that seeds a layer and starts its slots' ids. A renamed layer keeps its first one. */
export function idNameOf({ name, formerly }: Rules): string {
  return formerly.length > 0 ? formerly[0] : name;
}

/** Whether a layer has this name, or once had it. */
export function answersTo({ name, formerly }: Rules, given: string): boolean {
  return name === given || formerly.includes(given);
}

/** The seed of everything random in one layer. */
export function layerSeed(rules: Rules): number {
  return combine(hashText(rules.common.seed, idNameOf(rules)), rules.seed);
}

/** A layer, and then each child with its own children. Every list of layers has this order. */
export function familyOf(rules: Rules): Rules[] {
  const family = [rules];
  for (const child of rules.children) family.push(...familyOf(child));
  return family;
}

/** The same layer with some fields changed, in its children too. */
export function withChanges<Layer extends Rules>(
  rules: Layer,
  changesTo: (this: void, rules: Rules) => Partial<Pick<Rules, "common" | "layerMask">>,
): Layer {
  return {
    ...rules,
    ...changesTo(rules),
    children: rules.children.map((child) => withChanges(child, changesTo)),
  };
}

/** The farthest that any part of a place stands from its centre. */
export function placeRadiusOf({ children }: Pick<Rules, "children">): number {
  return Math.max(0, ...children.map((child) => child.around.distance[1] + placeRadiusOf(child)));
}

/** The most things that one slot stands for. */
export function thingsInPlace({ children }: Pick<Rules, "children">): number {
  let things = 1;
  for (const child of children) things += child.around.count[1] * thingsInPlace(child);
  return things;
}

/** The least distance between a point of `later` and a point of `earlier`. */
export function distanceBetween(earlier: Rules, later: Rules): number {
  for (const { layer, distance } of later.avoid) if (layer === earlier.name) return distance;
  return later.around?.ancestors.includes(earlier.name) === true ? 0 : earlier.radius + later.radius;
}

/** The least and the greatest scale that a layer can give. */
export function scalesOf({ scale, scaleBy }: Rules): Range {
  let [least, most] = scale;
  for (const { curve } of scaleBy) {
    const weights = curve.map((point) => point[1]);
    least *= Math.min(...weights);
    most *= Math.max(...weights);
  }
  return [least, most];
}
