import { NumberMap } from "#platform";
import { dot, moved } from "../../core/vectors.js";
import { SIDES } from "../../scatter/placements/aim.js";
import { AIM_STEPS, childAim, inSteps, parentKeyOf } from "../../scatter/slots/child-slots.js";
import type { BakeSource } from "../sources/bake-source.js";
import type { Clearance } from "./clearance.js";
import { bakedFooting, positionAt } from "./footing.js";
import type { Openings } from "./openings.js";
import type { PlanContext, Stage } from "./plan-context.js";
import type { Plan } from "./plan.js";

const ROWS_TO_A_PIECE = 128;

/** Copies the rows of today's bake that a chunk shows: hand edits, those it was seen with, and those it has room for. */
export class BakedRows implements Stage {
  /** Today's index of the variant that each seen slot has, or -1. */
  private readonly variants = new NumberMap<number>();
  private next = 0;

  constructor(
    private readonly source: BakeSource,
    private readonly key: number,
    private readonly plan: Plan,
    private readonly openings: Openings | undefined,
    private readonly clearance: Clearance | undefined,
  ) {
    if (openings?.seen === undefined) return;
    const numbers = openings.seen.stamp.variants.map((name) => source.layer.variants.indexOf(name));
    openings.rows.keys.forEach((slot, row) => this.variants.set(slot, numbers[openings.rows.variants[row]]));
  }

  advance(context: PlanContext): boolean {
    const { source, plan } = this;
    const { table } = plan;
    const rows = source.fixedRowsIn(this.key);
    const end = Math.min(this.next + ROWS_TO_A_PIECE, rows.length);
    table.reserve(rows.length - this.next);
    for (; this.next < end; this.next++) {
      const row = rows[this.next];
      const variant = source.isPlacedByHand(row) ? -1 : this.variants.get(source.fixed.keyAt(row));
      const isOnItsSlot = variant === undefined && source.isOnItsSlot(row);
      const isShown = variant !== undefined || this.hasRoomFor(context, row, isOnItsSlot);
      if (isShown === undefined) return false;
      context.spent++;
      if (!isShown) continue;
      if (isOnItsSlot) plan.newRows.push(table.count);
      if (isOnItsSlot) this.noteGround(row);
      plan.turns.push(table.count);
      table.copyRow(source.fixed, row);
      if (variant !== undefined && variant >= 0) table.setVariant(table.count - 1, variant);
    }
    return this.next === rows.length;
  }

  /** Notes, for seen land, the ground of a row that is about to be added. */
  private noteGround(row: number): void {
    const { source } = this;
    const { edition, fixed, frame } = source;
    const { footings, aims, count } = this.plan.table;
    if (footings === undefined) return;
    footings[count] = bakedFooting(source, row);
    const aim = edition.isAimed ? edition.slotOf(fixed.keyAt(row)).tile.aim : undefined;
    if (aim === undefined) return;
    const position = frame.mapped(positionAt(fixed, row));
    footings[count] = aims === undefined ? dot(moved(position, aim.point, -1), SIDES[aim.side]) : 0;
    if (aims === undefined) return;
    const heading = inSteps(aim.heading ?? [0, 0, 0], AIM_STEPS.heading);
    aims[count] = childAim(inSteps(position, AIM_STEPS.point), heading, aim.side, edition.childDistance());
  }

  /** Undefined if that needs work which the context has no budget for. */
  private hasRoomFor(context: PlanContext, row: number, isOnItsSlot: boolean): boolean | undefined {
    const { source, openings, clearance } = this;
    const { fixed, parent } = source;
    if ((openings ?? clearance) === undefined && parent === undefined) return true;
    const [key, x, z] = [fixed.keyAt(row), source.eastOf(fixed, row), source.northOf(fixed, row)];
    const y = source.heightOf(fixed, row);
    if (openings !== undefined && !openings.isOpen(key)) {
      // Seen land cannot keep a row that is off its slot, so its absence there says nothing.
      if (!isOnItsSlot && openings.seen !== undefined) return true;
      const turn = source.turnOf(row);
      const spot = { x, z, y: source.isInSpace ? y : undefined };
      if (openings.isCovered(spot, turn) || !openings.admits(key, spot, turn, 0)) return false;
    }
    if (clearance?.obstacleAt(0, x, z, y) !== undefined) return false;
    const parentRow =
      parent === undefined || !context.hasLoadedLand ? undefined : parent.fixedRowOf(parentKeyOf(key));
    if (parent === undefined || parentRow === undefined) return true;
    const parents = context.planOf(parent, parent.locationOf(parentRow).chunk);
    return parents === undefined ? undefined : parents.rowOf(parentKeyOf(key)) !== undefined;
  }
}
