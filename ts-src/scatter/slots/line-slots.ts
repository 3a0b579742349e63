import { NumberMap } from "#platform";
import { BoundsGrid } from "../../core/bounds-grid.js";
import type { Figure } from "../../core/figures.js";
import { hashCell, hashDigits, hashText } from "../../core/hash.js";
import { floorMod } from "../../core/math.js";
import { PointIndex } from "../../core/point-index.js";
import { directionOf, gapBetween } from "../../core/polyline.js";
import type { Bounds } from "../../core/shapes.js";
import { squareAround } from "../../core/shapes.js";
import { sortBy } from "../../core/sort.js";
import type { Pair } from "../../core/values.js";
import { slotKey } from "../placements/slot-id.js";
import { stepsAlong } from "./guide-lines.js";
import type { Slot, SlotBatch, SlotGroup, SlotReader, Slots } from "./slots.js";

const RANKS = 1024;
/** Its multiples spread evenly over 0 to 1, so that a count is spread along the whole line. */
const GOLDEN_FRACTION = 0.6180339887498949;

interface LineSlot extends Slot {
  readonly bounds: Bounds;
}

/** Slots at an interval along lines. An id's row is the line's number, and its column and rank count along it. */
export class LineSlots implements Slots {
  readonly generation: string;
  private readonly byKey = new NumberMap<LineSlot>();
  private readonly index: BoundsGrid<LineSlot>;

  constructor(lines: readonly (readonly Pair[])[], seed: number, interval: number, spacing: number) {
    this.generation = hashDigits(hashText(hashCell(seed, Math.floor(interval * 1e4 + 0.5), 0), "along"));
    const slotSeed = hashText(seed, "slot");
    const taken = new PointIndex(2 * spacing);
    lines.forEach((line, row) => {
      const steps = stepsAlong(line, interval);
      steps.forEach(([x, z], step) => {
        // Where lines meet or double back, the earlier slot has the ground.
        if (taken.findWithin(x, z, spacing - 5e-10) !== undefined) return;
        taken.add(x, z);
        const column = Math.floor(step / RANKS);
        const rank = step - column * RANKS;
        const tile = {
          column,
          row,
          hash: hashCell(slotSeed, column, row),
          heading: headingAt(steps, step, line),
        };
        this.byKey.set(slotKey(column, row, rank), { tile, rank, x, z, bounds: squareAround(x, z, 0) });
      });
    });
    this.index = new BoundsGrid([...this.byKey.values()]);
  }

  find(column: number, row: number, rank: number): Slot | undefined {
    return this.byKey.get(slotKey(column, row, rank));
  }

  nearestTo(x: number, z: number): Slot | undefined {
    let nearest: Slot | undefined;
    let least = Infinity;
    for (const slot of this.byKey.values()) {
      const gap = gapBetween([x, z], [slot.x, slot.z]);
      if (gap < least) [nearest, least] = [slot, gap];
    }
    return nearest;
  }

  placeOf({ column, row }: SlotGroup, rank: number): number {
    return floorMod((column * RANKS + rank) * GOLDEN_FRACTION + row * Math.sqrt(2), 1);
  }

  readerOf(area: Figure): SlotReader {
    const inside = this.index.touching(area.bounds).filter(({ x, z }) => area.contains(x, z));
    return new ListReader(sortBy(inside, ({ tile, rank }) => this.placeOf(tile, rank)));
  }
}

/** Toward the next point. The last faces the line's end, or goes on as the one before it did. */
function headingAt(steps: readonly Pair[], step: number, line: readonly Pair[]): Pair {
  const next = step + 1 < steps.length ? steps[step + 1] : line[line.length - 1];
  if (step === 0 || gapBetween(steps[step], next) > 1e-6) return directionOf(steps[step], next);
  return directionOf(steps[step - 1], steps[step]);
}

class ListReader implements SlotReader {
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
