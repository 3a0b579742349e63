import { NumberMap } from "#platform";
import { hashCell } from "../../core/hash.js";
import { TILE_DATA } from "./tile-data.js";
import { STEPS_PER_SPACING, TILE_CELLS, TILE_POINTS, TILE_SIDE, ZERO_DIGIT } from "./tile-format.js";

/** Positions in a tile, from 0 to 32 on each axis, by rank. Every prefix is evenly spread. */
export interface Pattern {
  readonly xs: readonly number[];
  readonly zs: readonly number[];
}

/** A pattern that visits each unit cell once, by its south-west corner. */
export interface CellPattern extends Pattern {
  /** The rank of cell `z * 32 + x`. */
  readonly ranks: readonly number[];
}

// Decoded on first use, so that loading the bundle stays quick.
const pointPatterns = new NumberMap<Pattern>();
const cellPatterns = new NumberMap<CellPattern>();

/** Which tile lies at a place. Neighbours hash the same corners, so they always fit. */
export function tileKindAt(seed: number, column: number, row: number): number {
  const south = (hashCell(seed, column, row) & 1) + 2 * (hashCell(seed, column + 1, row) & 1);
  const north = (hashCell(seed, column, row + 1) & 1) + 2 * (hashCell(seed, column + 1, row + 1) & 1);
  return south + 4 * north;
}

/** A tile's blue-noise points, at least 1 apart. */
export function pointPattern(kind: number): Pattern {
  const known = pointPatterns.get(kind);
  if (known !== undefined) return known;
  const data = TILE_DATA[kind];
  const zero = ZERO_DIGIT * 65;
  const xs: number[] = [];
  const zs: number[] = [];
  for (let at = 0; at < TILE_POINTS * 4; at += 4) {
    xs.push((data.charCodeAt(at) * 64 + data.charCodeAt(at + 1) - zero) / STEPS_PER_SPACING);
    zs.push((data.charCodeAt(at + 2) * 64 + data.charCodeAt(at + 3) - zero) / STEPS_PER_SPACING);
  }
  const pattern = { xs, zs };
  pointPatterns.set(kind, pattern);
  return pattern;
}

/** A tile's cells: those that hold a point in the order of their points, and then the rest. */
export function cellPattern(kind: number): CellPattern {
  const known = cellPatterns.get(kind);
  if (known !== undefined) return known;
  const xs: number[] = [];
  const zs: number[] = [];
  const ranks: number[] = [];
  for (let cell = 0; cell < TILE_CELLS; cell++) ranks.push(-1);
  const visit = (x: number, z: number): void => {
    if (ranks[z * TILE_SIDE + x] >= 0) return;
    ranks[z * TILE_SIDE + x] = xs.length;
    xs.push(x);
    zs.push(z);
  };
  const points = pointPattern(kind);
  for (let rank = 0; rank < TILE_POINTS; rank++)
    visit(Math.floor(points.xs[rank]), Math.floor(points.zs[rank]));
  for (let step = 0; step < TILE_CELLS; step++) {
    // An odd stride reaches every cell, and this one keeps successive cells far apart.
    const cell = (step * 397 + kind * 64) & (TILE_CELLS - 1);
    visit(cell & (TILE_SIDE - 1), cell >>> 5);
  }
  const pattern = { xs, zs, ranks };
  cellPatterns.set(kind, pattern);
  return pattern;
}
