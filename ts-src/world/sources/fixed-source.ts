import { NumberMap } from "#platform";
import { Grid } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import { figureOfBox } from "../../core/figures.js";
import type { Bounds } from "../../core/bounds.js";
import { enclose, overlaps } from "../../core/bounds.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import type { Rules } from "../../scatter/rules/rules.js";
import type { Tract } from "../land/tract.js";
import type { Layout } from "./layout.js";
import type { Layer, RecordLocation } from "./source.js";
import { PlacementSource } from "./source.js";

/** The least side of the chunks that fixed things are sorted into, in metres. */
const LEAST_SIDE = 32;
/** Gives a point some size, so that it lies in one tile of ground. */
const POINT_SIDE = 1e-6;
const NO_ROWS: readonly number[] = [];

/**
 * The side of the chunks that a layer's fixed things are sorted into. It is wide enough to hold spare slots to respawn
 * on.
 */
export function fixedSideOf({ spacing }: Rules): number {
  return Math.max(LEAST_SIDE, 8 * spacing);
}

/** Things whose place is given: a baked layer, or what players planted. It is its own layout. */
export abstract class FixedSource extends PlacementSource implements Layout {
  readonly layout: Layout = this;
  readonly isEndless = false;
  readonly widest: number;
  readonly grid: Grid;
  /** The height of the ground that was found under each row that was placed by hand, by its key. */
  readonly footings = new NumberMap<number>();
  private readonly cells = new NumberMap<{ readonly key: number; readonly rows: number[] }>();
  private readonly entriesByRow: number[] = [];
  private readonly rowsByKey = new NumberMap<number>();

  constructor(layer: Layer, tract: Tract, fixed: PlacementTable) {
    super(layer, tract, fixed);
    this.widest = fixedSideOf(layer.rules);
    this.grid = new Grid(this.widest, this.edition.isStacked);
    for (let row = 0; row < fixed.count; row++) this.indexRow(row);
  }

  /** Whether a fixed row's height was chosen freely, so that the ground's height cannot be worked out from it. */
  abstract isPlacedByHand(row: number): boolean;

  /** Adds a row of `fixed` to the index of its chunk. */
  protected indexRow(row: number): void {
    const { chunk, key } = this.locationOf(row);
    const rows = this.openCell(chunk);
    this.entriesByRow[row] = rows.length;
    rows.push(row);
    this.rowsByKey.set(key, row);
  }

  /** Makes a cell one of its chunks, and returns its rows. */
  protected openCell(key: number): number[] {
    const cell = this.cells.get(key) ?? { key, rows: [] };
    this.cells.set(key, cell);
    return cell.rows;
  }

  /** Removes a row from the index. Its chunk's last row moves into the gap. */
  protected unindexRow(row: number): void {
    const { chunk, key } = this.locationOf(row);
    const rows = this.openCell(chunk);
    const last = rows[rows.length - 1];
    rows[this.entriesByRow[row]] = last;
    this.entriesByRow[last] = this.entriesByRow[row];
    rows.pop();
    this.rowsByKey.delete(key);
    this.footings.delete(key);
    if (rows.length === 0) this.cells.delete(chunk);
  }

  locationOf(row: number): RecordLocation {
    const chunk = this.keyAt(
      this.eastOf(this.fixed, row),
      this.northOf(this.fixed, row),
      this.heightOf(this.fixed, row),
    );
    return { source: this, chunk, key: this.fixed.keyAt(row) };
  }

  fixedRowsIn(chunk: number): readonly number[] {
    const cell = this.cells.get(chunk);
    return cell === undefined ? NO_ROWS : cell.rows;
  }

  fixedRowOf(key: number): number | undefined {
    return this.rowsByKey.get(key);
  }

  /** A fixed row's index among those of its chunk. */
  fixedEntryOf(key: number): number | undefined {
    const row = this.rowsByKey.get(key);
    return row === undefined ? undefined : this.entriesByRow[row];
  }

  usedPartOf(chunk: number): Bounds {
    const { fixed } = this;
    return enclose(
      this.fixedRowsIn(chunk).map((row) => {
        const [minX, minZ] = [this.eastOf(fixed, row), this.northOf(fixed, row)];
        return { minX, minZ, maxX: minX + POINT_SIDE, maxZ: minZ + POINT_SIDE };
      }),
    );
  }

  /** A fixed row needs only the ground under it. */
  override groundOf(chunk: number): Bounds {
    return this.usedPartOf(chunk);
  }

  wavesIn(): undefined {
    return undefined;
  }

  allKeys(): number[] {
    return [...this.cells.values()].map(({ key }) => key);
  }

  has(key: number): boolean {
    return this.cells.has(key);
  }

  keysTouching(box: Bounds): number[] {
    if (this.grid.countTouching(box) > this.cells.size) {
      return this.allKeys().filter((key) => overlaps(box, this.boundsOf(key)));
    }
    return this.grid.keysTouching(box).filter((key) => this.cells.has(key));
  }

  boundsOf(key: number): Bounds {
    return this.grid.boundsOf(key);
  }

  figureOf(key: number): Figure {
    return figureOfBox(this.boundsOf(key));
  }

  keyAt(x: number, z: number, y?: number): number {
    return this.grid.keyAt(x, z, y);
  }

  override isStacked(): boolean {
    return this.grid.isStacked;
  }
}
