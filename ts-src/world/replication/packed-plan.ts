// A chunk's placements: a checksum to compare them by, and the placements themselves where that differs.
import { combine, HASH_RANGE } from "../../core/hash.js";
import { LIMITS } from "../../core/limits.js";
import { PlacementTable, ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import { isSlot } from "../../scatter/placements/slot-id.js";
import { Plan } from "../plans/plan.js";
import type { PlacementSource } from "../sources/source.js";
import type { PackedReader, PackedWriter } from "../packing/packed-text.js";
import { PackingError } from "../packing/packed-text.js";

/** Heights count to about a millimetre, so that rounding between platforms costs little. */
const STEPS = 1024;
/** What the ground can change in a slot's row, besides whether it has one. */
const ON_GROUND = [ROW.position + 1, ROW.rotation, ROW.rotation + 2, ROW.scale];
const MOST_ROWS = 2 * LIMITS.plantsLoaded;

export function checksumOfPlan(plan: Plan): number {
  const { rows, count } = plan.table;
  let sum = combine(0, count);
  for (let row = 0; row < count; row++) {
    const at = row * ROW_LENGTH;
    let mix = (rows[at + ROW.column] * 61 + rows[at + ROW.row]) * 1024 + rows[at + ROW.rank];
    for (const part of ON_GROUND) mix = (mix * 8191 + Math.floor(rows[at + part] * STEPS + 0.5)) >>> 0;
    sum = combine(sum + plan.turns[row], mix);
  }
  // They are listed in no fixed order.
  for (const key of plan.unsuitedKeys()) sum += combine(Math.floor(key / HASH_RANGE), key >>> 0);
  return sum >>> 0;
}

export function packPlan(out: PackedWriter, plan: Plan): void {
  const { rows, count } = plan.table;
  out.whole(count);
  for (let row = 0; row < count; row++) {
    out.whole(plan.turns[row]);
    // A packed 0 has no sign, and a rotation's often has.
    let minusZeros = 0;
    for (let part = 0; part < ROW_LENGTH; part++) {
      const value = rows[row * ROW_LENGTH + part];
      out.number(value);
      if (value === 0 && 1 / value < 0) minusZeros += 1 << part;
    }
    out.whole(minusZeros);
  }
  const unsuited = plan.unsuitedKeys();
  out.whole(unsuited.length);
  for (const key of unsuited) {
    const high = Math.floor(key / HASH_RANGE);
    out.signed(high);
    out.whole(key - high * HASH_RANGE);
  }
}

export function unpackPlan(from: PackedReader, { layer, lattice, fixed }: PlacementSource): Plan {
  const table = new PlacementTable(layer.rules.name, lattice.generation, layer.variants, fixed.parent);
  const plan = new Plan(table);
  for (let left = from.whole(MOST_ROWS); left > 0; left--) {
    plan.turns.push(from.whole(2 * LIMITS.capPerChunk));
    table.reserve(1);
    const { rows } = table;
    const at = table.count * ROW_LENGTH;
    for (let part = 0; part < ROW_LENGTH; part++) rows[at + part] = from.number();
    const minusZeros = from.whole(1 << ROW_LENGTH);
    for (let part = 0; part < ROW_LENGTH; part++) if ((minusZeros & (1 << part)) !== 0) rows[at + part] *= -1;
    table.count++;
    if (!isSlot(rows[at + ROW.column], rows[at + ROW.row], rows[at + ROW.rank]))
      throw new PackingError("an id is not valid");
  }
  for (let left = from.whole(MOST_ROWS); left > 0; left--) {
    const high = from.signed(HASH_RANGE);
    plan.setSuited(high * HASH_RANGE + from.whole(HASH_RANGE), false);
  }
  return plan;
}
