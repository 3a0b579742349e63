import { NumberMap } from "#platform";
import type { Frame } from "../../core/frame.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import { ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type { RejectionCounts } from "../../scatter/sites/rejection.js";
import { Points } from "../land/points.js";
import type { SeenChunk } from "../land/seen-chunk.js";
import { NO_ERA } from "../land/seen-chunk.js";
import type { Miss } from "../sources/watched-ground.js";

export const ABSENCES = ["lost", "missing", "excluded"] as const;

/** Why a slot of a plan is empty: its ground no longer suits it, has not arrived, or lies in an exclusion now. */
export type Absence = (typeof ABSENCES)[number];

/** What a later layer knows of one chunk's slots. */
export interface View {
  /** The chunk's plan has these. */
  readonly sure: Points;
  /** It may have some of these too, and has no others. Undefined if the plan is known. */
  readonly doubtful?: Points;
}

/** How other layers kept a chunk from its count. */
export interface Crowding {
  /** How many turns found a slot, whether or not the ground suited it. */
  readonly turns: number;
  /** How many found none. */
  readonly shortfall: number;
  /** How many slots each layer was in the way of, by its name. */
  readonly byLayer: ReadonlyMap<string, number>;
}

/** The slots that one chunk uses, posed on the present ground: those that it was seen with, and any new ones. */
export class Plan {
  /** Each row's turn, which decides the wave that plants it. */
  readonly turns: number[] = [];
  /** How many turns the waves have. Without `keepCount`, a rejected slot uses one up and has no row. */
  turnCount = 0;
  /** The rows that seen land does not have yet. */
  readonly newRows: number[] = [];
  /** The new rows of the rest of its layer's family. */
  readonly children: Plan[] = [];
  /** For a child layer's plan, the one that it is part of. */
  top?: Plan;
  /** What seen land is to hold for the chunk. Undefined if it is to hold nothing. */
  seen?: SeenChunk;
  /** For a review after a dig, the new height of each slot whose ground has moved, by its key. */
  moved?: NumberMap<number>;
  /** Whether any ray under a seen slot found ground. */
  hasFoundGround = false;
  /** Whether it has looked at slots that seen land does not have. */
  isSampled = false;
  /** True until a plan that has sampled slots is shown. */
  isNew = false;
  /** True if it has rows that stand whatever is near them: those that a version 1 save holds in place. */
  mayCrowd = false;
  /** See `SeenChunk.era`. */
  era = NO_ERA;
  rejected?: RejectionCounts;
  crowding?: Crowding;
  /** The rays that found no ground where that would change the plan. */
  readonly misses: Miss[] = [];
  /** When those were last cast, and how many times any has been. */
  probed = { time: 0, rays: 0 };
  /** Set from the start for a shortlist, which is no true plan. */
  view?: View;
  // Most plans never need these.
  private rowsByKey?: NumberMap<number>;
  private absences?: NumberMap<{ readonly key: number; readonly why: Absence }>;

  constructor(readonly table: PlacementTable) {}

  /** Gives one turn to the rows just added, children included, so that a parent and its children appear together. */
  giveTurn(turn: number): void {
    while (this.turns.length < this.table.count) {
      this.newRows.push(this.turns.length);
      this.turns.push(turn);
    }
    for (const plan of this.children) plan.giveTurn(turn);
  }

  rowOf(key: number): number | undefined {
    this.rowsByKey ??= new NumberMap<number>();
    for (let row = this.rowsByKey.size; row < this.table.count; row++)
      this.rowsByKey.set(this.table.keyAt(row), row);
    return this.rowsByKey.get(key);
  }

  viewOf({ north }: Frame): View {
    if (this.view !== undefined) return this.view;
    const { rows, count } = this.table;
    const sure = new Points();
    for (let at = 0; at < count * ROW_LENGTH; at += ROW_LENGTH)
      sure.add(rows[at + ROW.position], rows[at + ROW.position + north], rows[at + ROW.position + 1]);
    this.view = { sure };
    return this.view;
  }

  absenceOf(key: number): Absence | undefined {
    return this.absences?.get(key)?.why;
  }

  setAbsence(key: number, why: Absence | undefined): void {
    this.absences ??= new NumberMap();
    if (why === undefined) this.absences.delete(key);
    else this.absences.set(key, { key, why });
  }

  allAbsences(): { readonly key: number; readonly why: Absence }[] {
    return this.absences === undefined ? [] : [...this.absences.values()];
  }

  /** Whether the same slots stand in the same poses. One that is absent has no pose. */
  hasSameRows(other: Plan): boolean {
    const { rows, count } = this.table;
    if (count !== other.table.count) return false;
    for (let row = 0; row < count; row++) {
      const key = this.table.keyAt(row);
      const absence = this.absenceOf(key);
      if (key !== other.table.keyAt(row) || absence !== other.absenceOf(key)) return false;
      for (let at = row * ROW_LENGTH; absence === undefined && at < (row + 1) * ROW_LENGTH; at++)
        if (rows[at] !== other.table.rows[at]) return false;
    }
    return true;
  }
}
