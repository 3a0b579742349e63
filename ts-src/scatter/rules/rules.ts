// A layer's rules as the algorithms use them: checked, and with every default filled in.
import type { Bounds, Volume } from "../../core/bounds.js";
import { withHeights } from "../../core/bounds.js";
import { Frame } from "../../core/frame.js";
import { combine, hashText } from "../../core/hash.js";
import type { Cells, Shape } from "../../core/shapes.js";
import type { Pair, Range } from "../../core/values.js";
import type { FacePattern } from "../slots/face-slots.js";
import type { PointPattern } from "../slots/point-slots.js";
import type { LandscapeSettings } from "../weights/read-landscape.js";
import type { CheckedGroundOptions, CheckedLayerRules, CheckedVariant } from "./layer-rules.generated.js";

/** A recipe's settings that all its layers share. */
export interface Common extends CheckedGroundOptions, LandscapeSettings {
  readonly seed: number;
  readonly exclude: readonly Shape[];
  readonly frame: Frame;
  /** True in a world from a version 1 save, whose land was made before heights counted in the XY plane. */
  readonly ignoresUprightHeights?: boolean;
}

/** The name that the recipe gave a layer. A group's homes go by that of its animals. */
export function givenNameOf(rules: Rules): string {
  return rules.isHome === true ? rules.children[0].name : rules.name;
}

/** Whether a point's height is its y on the map. */
export function isHeightOnMap({ common, isSpatial }: Siting): boolean {
  return common.frame.isSideView && !isSpatial && common.ignoresUprightHeights !== true;
}

export function frameOf({ flat, up }: CheckedGroundOptions): Frame {
  return new Frame(flat === "xy", up?.awayFrom);
}

/** How a layer meets the ground. */
export type Siting = Pick<Rules, "common" | "isSpatial">;

/** On a flat plane, only a layer on all surfaces meets colliders. A child has its top layer's `surface` there. */
export function castsRays({ common, surface }: Pick<Rules, "common" | "surface">): boolean {
  return common.flat === undefined || surface === "all";
}

/** Whether a layer's up, or its ground's normal, can point anywhere. */
export function isTurned({ common, isSpatial }: Siting): boolean {
  return isSpatial || (common.flat === undefined && common.up !== undefined);
}

/** Whether a layer's things can stand above each other, so that distances from them count y too. */
export function isInSpace({ common, isSpatial }: Siting): boolean {
  return isSpatial && common.flat === undefined;
}

/** Whether a top layer's square chunks are cubes. */
export function isStacked({ faces }: Pick<Rules, "faces">): boolean {
  return faces?.isSideView === false;
}

/** Whether the distance between two layers' things is measured in three dimensions. */
export function areInSpace(one: Siting, other: Siting): boolean {
  return isInSpace(one) || isInSpace(other);
}

/** The heights between which rays find ground. */
export function withRayHeights(box: Bounds, { rayHeight, rayDepth }: Common): Volume {
  return withHeights(box, rayHeight - rayDepth, rayHeight);
}

/** The most radii by which `embed` lowers a thing on a face. */
export const DEEPEST_SEAT = 3;

/** The farthest that a spatial layer's thing is sunk or lifted from its ground. */
export function sinkageOf(rules: Rules): number {
  return Math.abs(rules.sink) + (rules.embed ? DEEPEST_SEAT * rules.radius * scalesOf(rules)[1] : 0);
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
  /** The distances that it can turn out to stand at. On a bent face, a narrow range needs some leeway. */
  readonly allowed: Range;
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
  readonly given?: PointPattern;
  /** Set for a top layer whose slots are found on all surfaces. */
  readonly faces?: FacePattern;
  /** Whether its slots have aims: on all surfaces, at whole positions of the user's, or around either. */
  readonly isSpatial: boolean;
  /** Whether it keeps a distance in three dimensions from any layer. */
  readonly looksInSpace: boolean;
  /** True where a slot was chosen before, and stays though a collider now covers its face. */
  readonly mayBeBuried?: boolean;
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
  return Math.max(0, ...children.map((child) => child.around.allowed[1] + placeRadiusOf(child)));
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
