// The spots that a child may take around one slot of its parent.
import { combine, HASH_RANGE, hashCell } from "../../core/hash.js";
import { cosDegrees, sinDegrees } from "../../core/math.js";
import type { ChildRules } from "../rules/rules.js";
import { layerSeed } from "../rules/rules.js";
import { CHILD_SLOTS_ACROSS } from "../placements/slot-id.js";
import type { Slot, Slots } from "../slots/slots.js";
import { DRAW } from "../slots/slots.js";

/** Successive slots turn by this much, so that the first few, however many, are spread around the parent. */
const GOLDEN_ANGLE = 137.50776405003785;
const WOBBLE = 40;

/** How many of its slots a child tries around each parent. */
export function triesOf({ around }: ChildRules): number {
  return Math.min(32 + 8 * around.count[1], CHILD_SLOTS_ACROSS * CHILD_SLOTS_ACROSS);
}

/** The source of all that is random about one child layer around one parent. */
export function placeHashOf({ tile, rank }: Slot, childSeed: number): number {
  return combine(combine(tile.hash, rank + DRAW.children), childSeed);
}

/** A child's slot by its number. Its id is its parent's, with the number spread over the column and the row. */
export function slotAround(parent: Slot, { around }: ChildRules, placeHash: number, number: number): Slot {
  const down = Math.floor(number / CHILD_SLOTS_ACROSS);
  const column = parent.tile.column * CHILD_SLOTS_ACROSS + number - down * CHILD_SLOTS_ACROSS;
  const row = parent.tile.row * CHILD_SLOTS_ACROSS + down;
  const hash = hashCell(placeHash, 1, number);
  const start = (360 * combine(placeHash, 0)) / HASH_RANGE;
  const angle = start + number * GOLDEN_ANGLE + ((hash & 65535) / 65536 - 0.5) * WOBBLE;
  const [near, far] = around.distance;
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

/** Finds a child layer's slots by their ids. */
export function childSlotsOf(
  rules: ChildRules,
  generation: string,
  parents: Pick<Slots, "find">,
): Pick<Slots, "generation" | "find"> {
  const seed = layerSeed(rules);
  return {
    generation,
    find(column, row, rank) {
      const parentColumn = Math.floor(column / CHILD_SLOTS_ACROSS);
      const parentRow = Math.floor(row / CHILD_SLOTS_ACROSS);
      const number =
        (row - parentRow * CHILD_SLOTS_ACROSS) * CHILD_SLOTS_ACROSS +
        column -
        parentColumn * CHILD_SLOTS_ACROSS;
      const parent = number < triesOf(rules) ? parents.find(parentColumn, parentRow, rank) : undefined;
      return parent === undefined ? undefined : slotAround(parent, rules, placeHashOf(parent, seed), number);
    },
  };
}
