import { hashCell, hashDigits, hashText } from "../../core/hash.js";
import { floorMod } from "../../core/math.js";
import { PointIndex } from "../../core/point-index.js";
import { directionOf, gapBetween } from "../../core/polyline.js";
import type { Pair } from "../../core/values.js";
import { stepsAlong } from "./guide-lines.js";
import { GOLDEN_FRACTION, ListedSlots, RANKS } from "./listed-slots.js";
import type { Slot, SlotGroup } from "./slots.js";

/** Slots at an interval along lines. An id's row is the line's number, and its column and rank count along it. */
export class LineSlots extends ListedSlots {
  constructor(lines: readonly (readonly Pair[])[], seed: number, interval: number, spacing: number) {
    const generation = hashDigits(hashText(hashCell(seed, Math.floor(interval * 1e4 + 0.5), 0), "along"));
    super(generation, slotsAlong(lines, hashText(seed, "slot"), interval, spacing));
  }

  placeOf({ column, row }: SlotGroup, rank: number): number {
    return floorMod((column * RANKS + rank) * GOLDEN_FRACTION + row * Math.sqrt(2), 1);
  }
}

function slotsAlong(
  lines: readonly (readonly Pair[])[],
  seed: number,
  interval: number,
  spacing: number,
): Slot[] {
  const slots: Slot[] = [];
  const taken = new PointIndex(2 * spacing);
  lines.forEach((line, row) => {
    const steps = stepsAlong(line, interval);
    steps.forEach(([x, z], step) => {
      // Where lines meet or double back, the earlier slot has the ground.
      if (taken.findWithin(x, z, spacing - 5e-10) !== undefined) return;
      taken.add(x, z);
      const column = Math.floor(step / RANKS);
      const tile = { column, row, hash: hashCell(seed, column, row), heading: headingAt(steps, step, line) };
      slots.push({ tile, rank: step - column * RANKS, x, z });
    });
  });
  return slots;
}

/** Toward the next point. The last faces the line's end, or goes on as the one before it did. */
function headingAt(steps: readonly Pair[], step: number, line: readonly Pair[]): Pair {
  const next = step + 1 < steps.length ? steps[step + 1] : line[line.length - 1];
  if (step === 0 || gapBetween(steps[step], next) > 1e-6) return directionOf(steps[step], next);
  return directionOf(steps[step - 1], steps[step]);
}
