// What every way of laying out slots provides.
import type { IndexBuffer, NumberBuffer } from "#platform";
import { allocate, allocateIndexes } from "#platform";
import type { Figure } from "../../core/figures.js";
import type { Pair } from "../../core/values.js";
import type { Aim } from "../placements/aim.js";

/** The slots that share a column and a row in their ids. */
export interface SlotGroup {
  readonly column: number;
  readonly row: number;
  /** With a rank, the source of all that is random about a slot. */
  readonly hash: number;
  /** The direction that a yaw is measured from, where it is not north. */
  readonly heading?: Pair;
  /** In a spatial layer, each slot is a group of its own, with the ray that finds its ground. */
  readonly aim?: Aim;
  /** For a slot that a survey found: the least density that has it. */
  readonly place?: number;
}

/** One fixed place where a layer may put something. */
export interface Slot {
  readonly tile: SlotGroup;
  readonly rank: number;
  readonly x: number;
  readonly z: number;
  /** Known only for a slot with an aim. */
  readonly y?: number;
}

/** A slot that is in no layer's pattern, for asking what the rules say of a spot. */
export function looseSlot(x: number, z: number, aim?: Aim): Slot {
  return { tile: { column: 0, row: 0, hash: 0, aim }, rank: 0, x, z, y: aim?.point[1] };
}

/** What a slot's hash is used for. Added to the rank, each gives an independent number. */
export const DRAW = {
  jitter: 0,
  pose: 1024,
  variant: 2048,
  clump: 3072,
  weight: 4096,
  lean: 5120,
  stretch: 6144,
  children: 7168,
} as const;

/** Slots side by side, one array for each of their fields. */
export class SlotBatch {
  count = 0;
  readonly tiles: SlotGroup[] = [];
  readonly ranks: IndexBuffer;
  readonly xs: NumberBuffer;
  readonly zs: NumberBuffer;
  /** Filled only where distances are measured in space. */
  readonly ys: NumberBuffer;

  constructor(readonly capacity: number) {
    this.ranks = allocateIndexes(capacity);
    this.xs = allocate(capacity);
    this.zs = allocate(capacity);
    this.ys = allocate(capacity);
  }

  add(slot: Slot): void {
    this.tiles[this.count] = slot.tile;
    this.ranks[this.count] = slot.rank;
    this.xs[this.count] = slot.x;
    this.zs[this.count] = slot.z;
    if (slot.y !== undefined) this.ys[this.count] = slot.y;
    this.count++;
  }

  at(index: number): Slot {
    const tile = this.tiles[index];
    const y = tile.aim === undefined ? undefined : this.ys[index];
    return { tile, rank: this.ranks[index], x: this.xs[index], z: this.zs[index], y };
  }
}

/** The slots inside an area, in their layer's order. */
export interface SlotSource {
  isFinished(): boolean;
  /** Whether the next slot is one of those that cost more to find. */
  isAmongHeads(): boolean;
  /** Fills the batch with at most `budget` more slots of the area. Returns how many it looked at. */
  read(batch: SlotBatch, budget: number): number;
}

/** The same, for a reading that may stop anywhere in the order. It looks at no more slots than its budget. */
export interface SlotReader extends SlotSource {
  /** The share that has been read. */
  progress(): number;
  /** The place in the order up to which it has read. */
  place(): number;
}

/** All the slots of one layer that lies on the map. No two are nearer than its spacing. */
export interface Slots {
  /** Names this set of slots in ids. */
  readonly generation: string;
  /** The slot that an id names. */
  find(column: number, row: number, rank: number): Slot | undefined;
  nearestTo(x: number, z: number, y?: number): Slot | undefined;
  /** A slot's place in the order. */
  placeOf(tile: SlotGroup, rank: number): number;
  /** `density`, in slots to a square metre, ends the reading early. */
  readerOf(area: Figure, density?: number): SlotReader;
  /** The same slots as `readerOf`, by a way that is quicker for a small area. */
  inChunk?(area: Figure): SlotSource;
}
