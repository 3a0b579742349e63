// A chunk's placements: a checksum to compare them by, and the placements themselves where that differs.
import { combine, hashCell } from "../../core/hash.js";
import { LIMITS } from "../../core/limits.js";
import { NAMED, ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import { isSlot } from "../../scatter/placements/slot-id.js";
import { ABSENCES, Plan } from "../plans/plan.js";
import { BakeSource } from "../sources/bake-source.js";
import type { PlacementSource } from "../sources/source.js";
import type { PackedReader, PackedWriter } from "../packing/packed-text.js";
import { PackingError } from "../packing/packed-text.js";

/** Heights count to about a millimetre, so that rounding between platforms costs little. */
const STEPS = 1024;
/** What the ground can change in a slot's row, besides whether it has one. */
const ON_GROUND = [ROW.position + 1, ROW.rotation, ROW.rotation + 2, ROW.scale];
const ON_FACES = [...ON_GROUND, ROW.position, ROW.position + 2];
const MOST_ROWS = 2 * LIMITS.plantsLoaded;

/** It does not depend on the order of the rows, which a save may change. */
export function checksumOfPlan(plan: Plan, source: PlacementSource): number {
  const { table, turns } = plan;
  const { rows, count } = table;
  let sum = combine(0, count);
  for (let row = 0; row < count; row++) {
    const at = row * ROW_LENGTH;
    const key = table.keyAt(row);
    const absence = plan.absenceOf(key);
    // Both have the same bake, but Unity's rounds its poses.
    const isBaked = source instanceof BakeSource && source.fixedRowOf(key) !== undefined;
    let mix = (rows[at + ROW.column] * 61 + rows[at + ROW.row]) * 1024 + rows[at + ROW.rank];
    for (const part of isBaked || absence !== undefined ? [] : source.edition.isAimed ? ON_FACES : ON_GROUND)
      mix = (mix * 8191 + Math.floor(rows[at + part] * STEPS + 0.5)) >>> 0;
    const look = absence === undefined ? table.variantAt(row) : -1;
    sum = (sum + hashCell(mix >>> 0, isBaked ? 0 : turns[row], look)) >>> 0;
  }
  return sum;
}

export function packPlan(out: PackedWriter, plan: Plan): void {
  const { rows, count } = plan.table;
  out.whole(plan.turnCount);
  out.whole(count);
  for (let row = 0; row < count; row++) {
    out.signed(plan.turns[row]);
    // A packed 0 has no sign, and a rotation's often has.
    let minusZeros = 0;
    for (let part = 0; part < ROW_LENGTH; part++) {
      const value = rows[row * ROW_LENGTH + part];
      out.number(value);
      if (value === 0 && 1 / value < 0) minusZeros += 1 << part;
    }
    out.whole(minusZeros);
    const absence = plan.absenceOf(plan.table.keyAt(row));
    out.whole(absence === undefined ? 0 : ABSENCES.indexOf(absence) + 1);
  }
}

export function unpackPlan(from: PackedReader, { fixed }: PlacementSource): Plan {
  const table = fixed.emptyCopy();
  const plan = new Plan(table);
  plan.turnCount = from.whole(LIMITS.placements);
  for (let left = from.whole(MOST_ROWS); left > 0; left--) {
    plan.turns.push(from.signed(LIMITS.placements));
    table.reserve(1);
    const { rows } = table;
    const at = table.count * ROW_LENGTH;
    for (let part = 0; part < ROW_LENGTH; part++) rows[at + part] = from.number();
    const minusZeros = from.whole(1 << ROW_LENGTH);
    for (let part = 0; part < ROW_LENGTH; part++) if ((minusZeros & (1 << part)) !== 0) rows[at + part] *= -1;
    table.count++;
    const [column, rank] = [rows[at + ROW.column], rows[at + ROW.rank]];
    const isNamed = rank === NAMED && column >= 0 && column < table.names.length;
    if (!isNamed && !isSlot(column, rows[at + ROW.row], rank)) throw new PackingError("an id is not valid");
    const absence = from.whole(ABSENCES.length);
    if (absence > 0) plan.setAbsence(table.keyAt(table.count - 1), ABSENCES[absence - 1]);
  }
  return plan;
}
