import type { NumberSet } from "#platform";
import { NumberMap } from "#platform";
import { cellAt, cellBounds, cellsTouching, countCells } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import { figureOfBox } from "../../core/figures.js";
import type { Bounds } from "../../core/shapes.js";
import { enclose, overlaps } from "../../core/shapes.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import { checkNeeds } from "../../scatter/sites/site-judge.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { slotKey } from "../../scatter/placements/slot-id.js";
import { slotsOf } from "../../scatter/rules/layer-slots.js";
import type { Slots } from "../../scatter/slots/slots.js";
import type { Layer, RecordLocation } from "./source.js";
import { PlacementSource } from "./source.js";
import type { Layout } from "./layout.js";
import { intersection } from "./layout.js";

/** The least side of the chunks that fixed things are sorted into, in metres. */
const LEAST_SIDE = 32;
/** Gives a point some size, so that it lies in one tile of ground. */
const POINT_SIDE = 1e-6;
const NO_ROWS: readonly number[] = [];

/** What a bake's recipe says of one layer. */
export interface BakeFacts {
  /** Where it may find spare slots. */
  readonly area: Figure;
  /** The slots whose points were deleted by hand. */
  readonly deleted: NumberSet;
  /** The slots whose points were moved or changed by hand. */
  readonly moved: NumberSet;
}

/**
 * The side of the chunks that a layer's fixed things are sorted into. It is wide enough to hold spare slots to respawn
 * on.
 */
export function fixedSideOf({ rules }: Layer): number {
  return Math.max(LEAST_SIDE, 8 * rules.spacing);
}

/** Things whose place is given: a baked layer, or what players planted. It is its own layout. */
export class FixedSource extends PlacementSource implements Layout {
  readonly layout: Layout = this;
  readonly isEndless = false;
  readonly cap = 0;
  readonly keepsCount = true;
  readonly widest: number;
  private readonly spareGround?: BakeFacts;
  private readonly cells = new NumberMap<{ readonly key: number; readonly rows: number[] }>();
  private readonly entriesByRow: number[] = [];
  private readonly rowsByKey = new NumberMap<number>();
  private readonly rowsByName = new Map<string, number>();

  constructor(
    layer: Layer,
    readonly fixed: PlacementTable,
    private readonly bake?: BakeFacts,
    private readonly ownSlots = slotsOf(layer.rules),
  ) {
    super(layer, ownSlots);
    this.widest = fixedSideOf(layer);
    // Placements from another generation stand on none of this lattice's slots.
    if (bake !== undefined && super.movesOnRespawn() && fixed.generation === this.lattice.generation) {
      checkNeeds(layer.rules, layer.ground, layer.options);
      this.spareGround = bake;
    }
    for (let row = 0; row < fixed.count; row++) this.index(row);
  }

  slots(): Slots {
    return this.ownSlots;
  }

  isInArea(x: number, z: number): boolean {
    return this.bake?.area.contains(x, z) === true;
  }

  /** Adds a row of `fixed` to the index of its chunk. */
  protected index(row: number): void {
    const { fixed } = this;
    const { chunk, key } = this.locationOf(row);
    const cell = this.cells.get(chunk) ?? { key: chunk, rows: [] };
    this.cells.set(chunk, cell);
    this.entriesByRow[row] = cell.rows.length;
    cell.rows.push(row);
    this.rowsByKey.set(key, row);
    if (fixed.names.length > 0 && key < 0) this.rowsByName.set(fixed.idAt(row), row);
  }

  /** Removes a row from the index. Its chunk's last row moves into the gap. */
  protected unindex(row: number): void {
    const { chunk, key } = this.locationOf(row);
    const { rows } = this.cells.get(chunk) ?? { rows: [row] };
    const last = rows[rows.length - 1];
    rows[this.entriesByRow[row]] = last;
    this.entriesByRow[last] = this.entriesByRow[row];
    rows.pop();
    this.rowsByKey.delete(key);
    if (rows.length === 0) this.cells.delete(chunk);
  }

  locationOf(row: number): RecordLocation {
    const chunk = this.keyAt(this.eastOf(this.fixed, row), this.northOf(this.fixed, row));
    return { source: this, chunk, key: this.fixed.keyAt(row) };
  }

  fixedRowsIn(chunk: number): readonly number[] {
    const cell = this.cells.get(chunk);
    return cell === undefined ? NO_ROWS : cell.rows;
  }

  fixedEntryOf(key: number): number | undefined {
    const row = this.rowsByKey.get(key);
    return row === undefined ? undefined : this.entriesByRow[row];
  }

  isPlacedByHand(row: number): boolean {
    const key = this.fixed.keyAt(row);
    // An embedded thing is sunk by an amount that is not stored, so it counts as placed by hand.
    return key < 0 || this.layer.rules.embed || this.bake?.moved.has(key) === true;
  }

  hasSlots(): boolean {
    return this.spareGround !== undefined;
  }

  usedPartOf(chunk: number): Bounds {
    const { fixed, spareGround } = this;
    const points = this.fixedRowsIn(chunk).map((row) => {
      const [minX, minZ] = [this.eastOf(fixed, row), this.northOf(fixed, row)];
      return { minX, minZ, maxX: minX + POINT_SIDE, maxZ: minZ + POINT_SIDE };
    });
    if (spareGround !== undefined) points.push(intersection(this.boundsOf(chunk), spareGround.area.bounds));
    return enclose(points);
  }

  refills(): boolean {
    return false;
  }

  refillTime(): number {
    return Infinity;
  }

  override movesOnRespawn(): boolean {
    return this.spareGround !== undefined;
  }

  slotsWantedIn(chunk: number): number {
    return this.spareGround === undefined ? 0 : this.fixedRowsIn(chunk).length;
  }

  isTaken(key: number): boolean {
    return this.rowsByKey.has(key) || this.spareGround?.deleted.has(key) === true;
  }

  birthsIn(): () => number {
    return () => Infinity;
  }

  locate(id: string, address: SlotAddress | undefined): RecordLocation | undefined {
    let row = this.rowsByName.get(id);
    if (address?.layer === this.fixed.layer && address.generation === this.fixed.generation) {
      row ??= this.rowsByKey.get(slotKey(address.column, address.row, address.rank));
    }
    if (row !== undefined) return this.locationOf(row);
    const spare = this.spareGround === undefined ? undefined : this.locateSlot(address);
    return spare !== undefined && this.cells.has(spare.chunk) ? spare : undefined;
  }

  allKeys(): number[] {
    return [...this.cells.values()].map(({ key }) => key);
  }

  has(key: number): boolean {
    return this.cells.has(key);
  }

  keysTouching(box: Bounds): number[] {
    if (countCells(box, this.widest) > this.cells.size) {
      return this.allKeys().filter((key) => overlaps(box, this.boundsOf(key)));
    }
    return cellsTouching(box, this.widest).filter((key) => this.cells.has(key));
  }

  boundsOf(key: number): Bounds {
    return cellBounds(key, this.widest);
  }

  figureOf(key: number): Figure {
    return figureOfBox(this.boundsOf(key), this.spareGround?.area);
  }

  keyAt(x: number, z: number): number {
    return cellAt(x, z, this.widest);
  }
}
