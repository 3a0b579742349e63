import { NumberMap } from "#platform";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import { ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type { RejectionCounts } from "../../scatter/sites/rejection.js";

/**
 * The slots that one chunk uses, and what was seen of its ground. It depends on the rules, the ground, the records
 * of lost ground and the plans of earlier layers, and on nothing that is loaded or standing.
 */
export class Plan {
  /**
   * The keys of the slots, in the order in which waves plant them. A slot's index here is its turn. Without
   * `keepCount`, a rejected slot uses up a turn and has no row.
   */
  readonly order: number[] = [];
  /** Each row's turn, which decides the wave that plants it. */
  readonly turns: number[] = [];
  /** The plans of the rest of its layer's family. */
  readonly children: Plan[] = [];
  rejected?: RejectionCounts;
  /** For a child layer's plan, the one that it is part of. */
  private whole?: Plan;
  // Most plans never need these.
  private rowsByKey?: NumberMap<number>;
  private unsuited?: NumberMap<number>;
  private footings?: NumberMap<number>;

  constructor(readonly table: PlacementTable) {}

  addChildren(table: PlacementTable, rejected: RejectionCounts): void {
    const plan = new Plan(table);
    plan.rejected = rejected;
    plan.whole = this;
    this.children.push(plan);
  }

  /** Gives one turn to the rows just added, children included, so that a parent and its children appear together. */
  giveTurn(turn: number): void {
    while (this.turns.length < this.table.count) this.turns.push(turn);
    for (const plan of this.children) plan.giveTurn(turn);
  }

  rowOf(key: number): number | undefined {
    if (this.rowsByKey === undefined) {
      this.rowsByKey = new NumberMap<number>();
      for (let row = 0; row < this.table.count; row++) this.rowsByKey.set(this.table.keyAt(row), row);
    }
    return this.rowsByKey.get(key);
  }

  /** False for a slot or a fixed row that has lost its ground and not got it back. */
  suits(key: number): boolean {
    return this.unsuited === undefined || !this.unsuited.has(key);
  }

  setSuited(key: number, isSuited: boolean): void {
    this.unsuited ??= new NumberMap<number>();
    if (isSuited) this.unsuited.delete(key);
    else this.unsuited.set(key, key);
  }

  unsuitedKeys(): number[] {
    return this.unsuited === undefined ? [] : [...this.unsuited.values()];
  }

  /** The height of the ground that was seen under a thing which was placed by hand. */
  footingOf(key: number): number | undefined {
    return this.footings?.get(key);
  }

  setFooting(key: number, height: number): void {
    this.footings ??= new NumberMap<number>();
    this.footings.set(key, height);
  }

  /** Whether any ray found no ground at all, as when it has not arrived yet. */
  hasHoles(): boolean {
    const whole = this.whole ?? this;
    return [whole, ...whole.children].some(({ rejected }) => (rejected?.noGround ?? 0) > 0);
  }

  /** Whether the same slots stand in the same poses. One with no ground has no pose. */
  hasSameRows(other: Plan): boolean {
    const { rows, count } = this.table;
    if (count !== other.table.count) return false;
    for (let row = 0; row < count; row++) {
      const key = this.table.keyAt(row);
      if (key !== other.table.keyAt(row) || this.suits(key) !== other.suits(key)) return false;
      for (let at = row * ROW_LENGTH; this.suits(key) && at < (row + 1) * ROW_LENGTH; at++)
        if (rows[at] !== other.table.rows[at]) return false;
    }
    return this.children.every((plan, index) => plan.hasSameRows(other.children[index]));
  }
}
