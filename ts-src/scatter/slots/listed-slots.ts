import { NumberMap } from "#platform";
import { BoundsGrid } from "../../core/bounds-grid.js";
import type { Bounds } from "../../core/bounds.js";
import { squareAround } from "../../core/bounds.js";
import type { Figure } from "../../core/figures.js";
import { sortBy } from "../../core/sort.js";
import { distanceInSpace } from "../../core/vectors.js";
import { slotKey } from "../placements/slot-id.js";
import type { Slot, SlotBatch, SlotGroup, SlotReader, Slots } from "./slots.js";

/** Slots that are counted off take this many ranks to a column. */
export const RANKS = 1024;
/** Its multiples spread evenly over 0 to 1, so that a count is spread along a whole line. */
export const GOLDEN_FRACTION = 0.6180339887498949;

/** Slots that are few enough to be listed. */
export abstract class ListedSlots implements Slots {
  private readonly byKey = new NumberMap<Slot>();
  private readonly index: BoundsGrid<{ readonly slot: Slot; readonly bounds: Bounds }>;

  constructor(
    readonly generation: string,
    private readonly slots: readonly Slot[],
  ) {
    for (const slot of slots) this.byKey.set(slotKey(slot.tile.column, slot.tile.row, slot.rank), slot);
    this.index = new BoundsGrid(slots.map((slot) => ({ slot, bounds: squareAround(slot.x, slot.z, 0) })));
  }

  abstract placeOf(tile: SlotGroup, rank: number): number;

  find(column: number, row: number, rank: number): Slot | undefined {
    return this.byKey.get(slotKey(column, row, rank));
  }

  nearestTo(x: number, z: number, y?: number): Slot | undefined {
    let nearest: Slot | undefined;
    let least = Infinity;
    for (const slot of this.slots) {
      const rise = y === undefined || slot.tile.aim?.normal === undefined ? 0 : y - (slot.y ?? y);
      const gap = distanceInSpace([x, rise, z], [slot.x, 0, slot.z]);
      if (gap < least) [nearest, least] = [slot, gap];
    }
    return nearest;
  }

  readerOf(area: Figure): SlotReader {
    const near = this.index.touching(area.bounds).map(({ slot }) => slot);
    const inside = near.filter(({ x, z }) => area.contains(x, z));
    return new ListReader(sortBy(inside, ({ tile, rank }) => this.placeOf(tile, rank)));
  }
}

export class ListReader implements SlotReader {
  private next = 0;

  constructor(private readonly slots: readonly Slot[]) {}

  isFinished(): boolean {
    return this.next >= this.slots.length;
  }

  isAmongHeads(): boolean {
    return false;
  }

  progress(): number {
    return this.isFinished() ? 1 : this.next / this.slots.length;
  }

  place(): number {
    return this.progress();
  }

  read(batch: SlotBatch, budget: number): number {
    const end = Math.min(this.next + Math.min(budget, batch.capacity), this.slots.length);
    batch.count = 0;
    for (; this.next < end; this.next++) batch.add(this.slots[this.next]);
    return batch.count;
  }
}
