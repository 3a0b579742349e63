import { NumberMap } from "#platform";
import { BoundsGrid } from "../../core/bounds-grid.js";
import { cellAt, cellBounds, cellsTouching, columnOf, gridKey, rowOf } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import { figureOfBox } from "../../core/figures.js";
import { LIMITS } from "../../core/limits.js";
import { floorMod } from "../../core/math.js";
import { regionOf } from "../../core/region.js";
import type { Bounds } from "../../core/bounds.js";
import { distanceTo, intersection, widen } from "../../core/bounds.js";
import type { PlantedLayer } from "../../planting/read-recipe.js";

/** Where a set of chunks lies. Each has a whole number as its key. */
export interface Layout {
  readonly isEndless: boolean;
  /** The longest side of any chunk. */
  readonly widest: number;
  /** Empty for a map without bounds. */
  allKeys(): number[];
  has(key: number): boolean;
  keysTouching(box: Bounds): number[];
  boundsOf(key: number): Bounds;
  /** No two chunks' figures share a point. */
  figureOf(key: number): Figure;
  /** `y` counts only where chunks are cubes. */
  keyAt(x: number, z: number, y?: number): number | undefined;
}

/** Waves pick chunks within a region. This is a chunk's region, and its index among that region's chunks. */
export interface WavePosition {
  readonly region: number;
  readonly index: number;
}

export interface WaveLayout extends Layout {
  /** How many chunks a wave picks from. */
  readonly chunksInRegion: number;
  wavePositionOf(key: number): WavePosition;
}

export function layoutOf({ grid, list, keepCount }: PlantedLayer): WaveLayout {
  if (grid === undefined) return new ListedLayout(list.map((area) => regionOf(area)));
  if (grid.area === undefined) return new EndlessLayout(grid.size, grid.region);
  return new BoundedLayout(grid.size, regionOf(grid.area), keepCount);
}

class ListedLayout implements WaveLayout {
  readonly isEndless = false;
  readonly chunksInRegion: number;
  readonly widest: number;
  private readonly index: BoundsGrid<{ readonly key: number; readonly bounds: Bounds }>;

  constructor(private readonly figures: readonly Figure[]) {
    this.chunksInRegion = figures.length;
    let widest = 0.001;
    for (const { bounds } of figures)
      widest = Math.max(widest, bounds.maxX - bounds.minX, bounds.maxZ - bounds.minZ);
    this.widest = widest;
    this.index = new BoundsGrid(figures.map(({ bounds }, key) => ({ key, bounds })));
  }

  allKeys(): number[] {
    return this.figures.map((_, key) => key);
  }

  has(key: number): boolean {
    return key >= 0 && key < this.chunksInRegion;
  }

  keysTouching(box: Bounds): number[] {
    return this.index.touching(box).map(({ key }) => key);
  }

  boundsOf(key: number): Bounds {
    return this.figures[key].bounds;
  }

  figureOf(key: number): Figure {
    const own = this.figures[key];
    if (!this.index.touchesAny(own.bounds, (other) => other.key < key)) return own;
    return {
      bounds: own.bounds,
      contains: (x, z) => own.contains(x, z) && this.keyAt(x, z) === key,
      cover: (box) => (own.cover(box) === "none" ? "none" : "some"),
    };
  }

  keyAt(x: number, z: number): number | undefined {
    return this.index.at(x, z).find(({ key }) => this.figures[key].contains(x, z))?.key;
  }

  wavePositionOf(key: number): WavePosition {
    return { region: 0, index: key };
  }
}

/** The cells of a grid that an area reaches. They have the keys of an endless grid's, which last when the area changes. */
class BoundedLayout implements WaveLayout {
  readonly isEndless = false;
  readonly chunksInRegion: number;
  private readonly keys: readonly number[];
  private readonly indexes = new NumberMap<number>();

  constructor(
    readonly widest: number,
    private readonly area: Figure,
    private readonly isCutToArea: boolean,
  ) {
    // An area that ends exactly on a cell's side has nothing in the cell beyond.
    this.keys = cellsTouching(area.bounds, widest).filter(
      (key) => area.cover(widen(this.boundsOf(key), -1e-6)) !== "none",
    );
    this.keys.forEach((key, index) => this.indexes.set(key, index));
    this.chunksInRegion = this.keys.length;
  }

  allKeys(): number[] {
    return [...this.keys];
  }

  has(key: number): boolean {
    return this.indexes.has(key);
  }

  keysTouching(box: Bounds): number[] {
    // A box beside the area may still touch a cell on its rim.
    const near = intersection(box, widen(this.area.bounds, this.widest));
    return cellsTouching(near, this.widest).filter((key) => this.indexes.has(key));
  }

  boundsOf(key: number): Bounds {
    return cellBounds(key, this.widest);
  }

  figureOf(key: number): Figure {
    return figureOfBox(this.boundsOf(key), this.isCutToArea ? this.area : undefined);
  }

  keyAt(x: number, z: number): number | undefined {
    const key = cellAt(x, z, this.widest);
    return this.indexes.has(key) ? key : undefined;
  }

  wavePositionOf(key: number): WavePosition {
    return { region: 0, index: this.indexes.get(key) ?? 0 };
  }
}

class EndlessLayout implements WaveLayout {
  readonly isEndless = true;
  readonly chunksInRegion: number;

  constructor(
    readonly widest: number,
    private readonly across: number,
  ) {
    this.chunksInRegion = across * across;
  }

  allKeys(): number[] {
    return [];
  }

  has(key: number): boolean {
    return distanceTo(this.boundsOf(key), 0, 0) <= 2 * LIMITS.coordinate;
  }

  keysTouching(box: Bounds): number[] {
    return cellsTouching(box, this.widest);
  }

  boundsOf(key: number): Bounds {
    return cellBounds(key, this.widest);
  }

  figureOf(key: number): Figure {
    return figureOfBox(this.boundsOf(key));
  }

  keyAt(x: number, z: number): number {
    return cellAt(x, z, this.widest);
  }

  wavePositionOf(key: number): WavePosition {
    const { across } = this;
    const column = columnOf(key);
    const row = rowOf(key);
    return {
      region: gridKey(Math.floor(column / across), Math.floor(row / across)),
      index: floorMod(row, across) * across + floorMod(column, across),
    };
  }
}
