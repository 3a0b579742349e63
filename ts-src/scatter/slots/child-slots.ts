// The spots that a child may take around one slot of its parent.
import { combine, HASH_RANGE, hashCell, hashDigits, hashText } from "../../core/hash.js";
import { cosDegrees, floorMod, sinDegrees } from "../../core/math.js";
import type { Range } from "../../core/values.js";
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
