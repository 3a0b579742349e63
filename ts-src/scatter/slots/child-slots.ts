// The spots that a child may take around one slot of its parent.
import { combine, HASH_RANGE, hashCell, hashDigits, hashText } from "../../core/hash.js";
import { cosDegrees, floorMod, sinDegrees } from "../../core/math.js";
import { gapBetween } from "../../core/polyline.js";
import type { Pair, Range, Vector3 } from "../../core/values.js";
import { across, cross, moved, scaled } from "../../core/vectors.js";
import type { Aim, Stance } from "../placements/aim.js";
import { sideOf } from "../placements/aim.js";
import { CHILD_SLOTS_ACROSS, slotKey, slotOfKey } from "../placements/slot-id.js";
import type { Slot } from "./slots.js";
import { DRAW } from "./slots.js";

/** Successive slots turn by this much, so that the first few, however many, are spread around the parent. */
const GOLDEN_ANGLE = 137.50776405003785;
const WOBBLE = 40;

/** How many of its slots a child tries around each parent. */
export function triesOf(count: Range): number {
  return Math.min(32 + 8 * count[1], CHILD_SLOTS_ACROSS * CHILD_SLOTS_ACROSS);
}

/** The source of all that is random about one child layer around one parent. */
export function placeHashOf({ tile, rank }: Slot, childSeed: number): number {
  return combine(combine(tile.hash, rank + DRAW.children), childSeed);
}

/** A child's slot by its number. Its id is its parent's, with the number spread over the column and the row. */
export function slotAround(parent: Slot, [near, far]: Range, placeHash: number, number: number): Slot {
  const down = Math.floor(number / CHILD_SLOTS_ACROSS);
  const column = parent.tile.column * CHILD_SLOTS_ACROSS + number - down * CHILD_SLOTS_ACROSS;
  const row = parent.tile.row * CHILD_SLOTS_ACROSS + down;
  const hash = hashCell(placeHash, 1, number);
  const start = (360 * combine(placeHash, 0)) / HASH_RANGE;
  const angle = start + number * GOLDEN_ANGLE + ((hash & 65535) / 65536 - 0.5) * WOBBLE;
  const distance = Math.sqrt(near * near + ((far * far - near * near) * (hash >>> 16)) / 65536);
  const east = sinDegrees(angle);
  const north = cosDegrees(angle);
  return {
    tile: { column, row, hash, heading: [-east, -north] },
    rank: parent.rank,
    x: parent.x + east * distance,
    z: parent.z + north * distance,
  };
}

/** A child's aim is rounded, so that a save can hold it exactly. These are its steps to a metre, and to a heading of 1. */
export const AIM_STEPS = { point: 256, heading: 127 } as const;

/** On a bent face, a child at a fixed distance may stand this share nearer or farther. */
export const BEND = 0.1;

/** The aim of a child that stands up to `far` from its parent, from parts that are whole numbers of `AIM_STEPS`. */
export function childAim(point: Vector3, heading: Vector3, side: number, far: number): Aim {
  const reach = 0.25 + far / 2;
  return {
    point: scaled(point, 1 / AIM_STEPS.point),
    heading: scaled(heading, 1 / AIM_STEPS.heading),
    side,
    front: reach,
    back: reach,
    seeksNearest: true,
  };
}

export function inSteps([x, y, z]: Vector3, steps: number): Vector3 {
  return [Math.floor(x * steps + 0.5), Math.floor(y * steps + 0.5), Math.floor(z * steps + 0.5)];
}

/** Lays a child's slot, as `slotAround` gave it, in the plane of the face that its parent stands on. */
export function slotOnFace(
  slot: Slot,
  parent: Slot,
  { position, normal }: Stance,
  far: number,
  isSideView: boolean,
): Slot {
  const [west, south] = slot.tile.heading as Pair;
  const north = across(normal, [0, 0, 1]);
  const way = west > 0 ? -1 : 1;
  const outward: Vector3 = isSideView
    ? [normal[2] * way, 0, -normal[0] * way]
    : moved(scaled(north, -south), cross(normal, north), -west);
  const point = moved(position, outward, gapBetween([slot.x, slot.z], [parent.x, parent.z]));
  const side = sideOf(normal[0], normal[1], normal[2]);
  return withAim(
    slot,
    childAim(inSteps(point, AIM_STEPS.point), inSteps(outward, -AIM_STEPS.heading), side, far),
  );
}

export function withAim({ tile: { column, row, hash }, rank }: Slot, aim: Aim): Slot {
  const [x, y, z] = aim.point;
  return { tile: { column, row, hash, aim }, rank, x, z, y };
}

/** A child's ids last as long as its parent's, its seed and its distance. */
export function childGenerationOf(parentGeneration: string, seed: number, distance: Range): string {
  const [least, most] = distance.map((metres) => Math.floor(metres * 1e4 + 0.5));
  return hashDigits(hashCell(hashText(seed, parentGeneration), least, most));
}

/** The key of the slot that a child's slot lies around. */
export function parentKeyOf(key: number): number {
  const { column, row, rank } = slotOfKey(key);
  return slotKey(Math.floor(column / CHILD_SLOTS_ACROSS), Math.floor(row / CHILD_SLOTS_ACROSS), rank);
}

/** A child's slot's number around its parent. */
export function childNumberOf(key: number): number {
  const { column, row } = slotOfKey(key);
  return floorMod(row, CHILD_SLOTS_ACROSS) * CHILD_SLOTS_ACROSS + floorMod(column, CHILD_SLOTS_ACROSS);
}

export function childKeyOf(parentKey: number, number: number): number {
  const { column, row, rank } = slotOfKey(parentKey);
  const down = Math.floor(number / CHILD_SLOTS_ACROSS);
  return slotKey((column - down) * CHILD_SLOTS_ACROSS + number, row * CHILD_SLOTS_ACROSS + down, rank);
}
