import { clamp } from "./math.js";
import type { Bounds } from "./bounds.js";
import { enclose, overlaps } from "./bounds.js";

const MOST_CELLS_ACROSS = 32;
const MOST_CELLS_TO_A_THING = 32;
const NOTHING: readonly never[] = [];

/** A fixed list of things with bounds, sorted into a coarse grid. Each cell keeps the list's order. */
export class BoundsGrid<T extends { readonly bounds: Bounds }> {
  readonly bounds: Bounds;
  private readonly cells: T[][] = [];
  private across: number;

  constructor(items: readonly T[]) {
    this.bounds = enclose(items.map((item) => item.bounds));
    this.across = clamp(Math.ceil(Math.sqrt(items.length)), 1, MOST_CELLS_ACROSS);
    // Things that all overlap would each be listed in every cell, for no gain.
    while (this.countEntries(items) > MOST_CELLS_TO_A_THING * items.length)
      this.across = Math.floor(this.across / 2);
    for (let cell = 0; cell < this.across * this.across; cell++) this.cells.push([]);
    for (const item of items) {
      for (const cell of this.cellsUnder(item.bounds)) cell.push(item);
    }
  }

  /** The things that may hold a point. */
  at(x: number, z: number): readonly T[] {
    const bounds = this.bounds;
    if (x < bounds.minX || x > bounds.maxX || z < bounds.minZ || z > bounds.maxZ) return NOTHING;
    return this.cells[this.row(z) * this.across + this.column(x)];
  }

  /** The things whose bounds touch a box, each once. */
  touching(box: Bounds): T[] {
    const found = new Set<T>();
    if (!overlaps(this.bounds, box)) return [];
    for (const cell of this.cellsUnder(box)) {
      for (const item of cell) if (overlaps(item.bounds, box)) found.add(item);
    }
    return Array.from(found);
  }

  /** Whether the bounds of any thing that passes a test touch a box. */
  touchesAny(box: Bounds, passes: (this: void, item: T) => boolean): boolean {
    return this.cellsUnder(box).some((cell) =>
      cell.some((item) => passes(item) && overlaps(item.bounds, box)),
    );
  }

  private countEntries(items: readonly T[]): number {
    let count = 0;
    for (const { bounds } of items) {
      count +=
        (this.row(bounds.maxZ) - this.row(bounds.minZ) + 1) *
        (this.column(bounds.maxX) - this.column(bounds.minX) + 1);
    }
    return count;
  }

  private cellsUnder(box: Bounds): T[][] {
    const cells: T[][] = [];
    for (let row = this.row(box.minZ); row <= this.row(box.maxZ); row++) {
      for (let column = this.column(box.minX); column <= this.column(box.maxX); column++) {
        cells.push(this.cells[row * this.across + column]);
      }
    }
    return cells;
  }

  private column(x: number): number {
    return this.cellAlong(x, this.bounds.minX, this.bounds.maxX);
  }

  private row(z: number): number {
    return this.cellAlong(z, this.bounds.minZ, this.bounds.maxZ);
  }

  private cellAlong(value: number, least: number, most: number): number {
    const share = (value - least) / Math.max(most - least, 0.001);
    return clamp(Math.floor(share * this.across), 0, this.across - 1);
  }
}
