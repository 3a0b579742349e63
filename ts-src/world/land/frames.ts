// Where the chunks of seen land lie: on a grid, or each in an area of its own.
import { BoundsGrid } from "../../core/bounds-grid.js";
import { Grid } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import { figureOfBox } from "../../core/figures.js";
import { hashDigits } from "../../core/hash.js";
import { hashValue } from "../../core/hash-value.js";
import { regionOf } from "../../core/region.js";
import type { Bounds } from "../../core/bounds.js";
import type { Shape } from "../../core/shapes.js";
import { widen } from "../../core/bounds.js";
import { areaBounds } from "../../scatter/read-recipe.js";

/** A listed chunk. */
export interface Outline {
  readonly area: readonly Shape[];
  /** A hash of the chunks that were listed before it, if any of them overlaps it and so has some of its ground. */
  readonly under: number;
}

export interface Frames {
  /** The side of a grid's cells. 0 for listed chunks. */
  readonly size: number;
  boundsOf(key: number): Bounds;
  figureOf(key: number): Figure;
  /** Undefined if there are more than `most`, where going through the chunks that were seen is quicker. */
  keysTouching(box: Bounds, most: number): number[] | undefined;
}

export class GridFrames implements Frames {
  private readonly grid: Grid;

  constructor(
    readonly size: number,
    isStacked: boolean,
  ) {
    this.grid = new Grid(size, isStacked);
  }

  boundsOf(key: number): Bounds {
    return this.grid.boundsOf(key);
  }

  figureOf(key: number): Figure {
    return figureOfBox(this.boundsOf(key));
  }

  keysTouching(box: Bounds, most: number): number[] | undefined {
    return this.grid.countTouching(box) > Math.max(most, 16) ? undefined : this.grid.keysTouching(box);
  }
}

interface Listed {
  readonly key: number;
  readonly bounds: Bounds;
  readonly area: readonly Shape[];
}

function nameOf({ area, under }: Outline): string {
  const { minX, minZ } = areaBounds(area);
  return `${Math.floor(minX)},${Math.floor(minZ)},${hashDigits(hashValue(under, area))}`;
}

/** A chunk's key is its place in the list. */
export class ListedFrames implements Frames {
  readonly size = 0;
  private readonly listed: Listed[];
  private readonly outlines: Outline[] = [];
  private readonly keysByName = new Map<string, number>();
  private index?: BoundsGrid<Listed>;

  constructor(areas: readonly (readonly Shape[])[] = []) {
    this.listed = areas.map((area, key) => ({ key, area, bounds: areaBounds(area) }));
  }

  boundsOf(key: number): Bounds {
    return this.listed[key].bounds;
  }

  figureOf(key: number): Figure {
    return regionOf(this.listed[key].area);
  }

  keysTouching(box: Bounds): number[] {
    this.index ??= new BoundsGrid(this.listed);
    return this.index.touching(box).map(({ key }) => key);
  }

  outlineOf(key: number): Outline {
    this.describeAll();
    return this.outlines[key];
  }

  keyOf(outline: Outline): number | undefined {
    this.describeAll();
    return this.keysByName.get(nameOf(outline));
  }

  /** Returns its key. */
  add(outline: Outline): number {
    const known = this.keyOf(outline);
    if (known !== undefined) return known;
    const key = this.listed.length;
    this.listed.push({ key, area: outline.area, bounds: areaBounds(outline.area) });
    this.index = undefined;
    this.name(outline);
    return key;
  }

  private name(outline: Outline): void {
    this.keysByName.set(nameOf(outline), this.outlines.length);
    this.outlines.push(outline);
  }

  /** Only a save needs the outlines of a recipe's chunks. */
  private describeAll(): void {
    if (this.outlines.length === this.listed.length) return;
    this.index ??= new BoundsGrid(this.listed);
    let earlier = 0;
    for (const { key, area, bounds } of this.listed) {
      const inside = widen(bounds, -1e-6);
      this.name({ area, under: this.index.touchesAny(inside, (other) => other.key < key) ? earlier : 0 });
      earlier = hashValue(earlier, area);
    }
  }
}
