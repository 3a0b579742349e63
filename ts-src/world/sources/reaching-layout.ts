import type { Bounds, Volume } from "../../core/bounds.js";
import { intersection, overlaps, widen } from "../../core/bounds.js";
import { cubeKey, Grid, squareOf } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { clamp } from "../../core/math.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { familyOf, isTurned, sinkageOf } from "../../scatter/rules/rules.js";
import type { Edition } from "../land/edition.js";
import type { WaveLayout, WavePosition } from "./layout.js";

/**
 * The chunks of a layer whose things may stand a little outside their own, as on a wall. On all surfaces, each square of
 * a grid is a stack of cubes.
 */
export class ReachingLayout implements WaveLayout {
  readonly isEndless: boolean;
  readonly widest: number;
  readonly chunksInRegion: number;
  private readonly grid: Grid;

  /** `space` is given for cubes. It holds all of them. */
  constructor(
    private readonly name: string,
    private readonly flat: WaveLayout,
    private readonly reach: number,
    private readonly space?: Volume,
  ) {
    this.isEndless = flat.isEndless;
    this.widest = flat.widest;
    this.chunksInRegion = flat.chunksInRegion;
    this.grid = new Grid(flat.widest, true);
  }

  allKeys(): number[] {
    const { flat, space, grid } = this;
    const squares = flat.allKeys();
    if (space === undefined) return squares;
    const count = squares.length * (grid.levelAt(space.maxY) - grid.levelAt(space.minY) + 1);
    if (count <= LIMITS.chunks) return grid.stack(squares, space);
    const fix = `At most ${LIMITS.chunks} load at once. Set viewers, or narrow rayHeight and rayDepth.`;
    throw badValue(`The number of chunks of "${this.name}"`, count, fix);
  }

  has(key: number): boolean {
    const { flat, space, grid } = this;
    return space === undefined
      ? flat.has(key)
      : flat.has(squareOf(key)) && overlaps(grid.boundsOf(key), space);
  }

  keysTouching(box: Bounds): number[] {
    const { flat, space } = this;
    const wide = widen(box, this.reach);
    if (space === undefined) return flat.keysTouching(wide);
    const near = intersection(wide, space) as Volume;
    return near.minY > near.maxY ? [] : this.grid.stack(flat.keysTouching(near), near);
  }

  boundsOf(key: number): Bounds {
    return widen(this.space === undefined ? this.flat.boundsOf(key) : this.grid.boundsOf(key), this.reach);
  }

  figureOf(key: number): Figure {
    return this.flat.figureOf(this.space === undefined ? key : squareOf(key));
  }

  keyAt(x: number, z: number, y?: number): number | undefined {
    const { space } = this;
    const square = this.flat.keyAt(x, z);
    if (square === undefined || space === undefined) return square;
    return cubeKey(square, this.grid.levelAt(clamp(y ?? 0, space.minY, space.maxY)));
  }

  wavePositionOf(key: number): WavePosition {
    return this.flat.wavePositionOf(this.space === undefined ? key : squareOf(key));
  }
}

/** How far outside its chunk one of a family's things may stand, besides by its distance from its parent. */
export function overhangOf(rules: Rules, edition: Edition): number {
  return (
    edition.reach + (isTurned(rules) ? Math.max(...familyOf(rules).map((member) => sinkageOf(member))) : 0)
  );
}
