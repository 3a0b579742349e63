// Square cells on the ground plane, each named by one whole number.
import type { Bounds, Volume } from "./bounds.js";
import { isVolume } from "./bounds.js";

const ROW_KEY = 16777216;

/** One number for a place on a grid. */
export function gridKey(column: number, row: number): number {
  return row * ROW_KEY + column;
}

export function rowOf(key: number): number {
  return Math.floor(key / ROW_KEY + 0.5);
}

export function columnOf(key: number): number {
  return key - rowOf(key) * ROW_KEY;
}

/** Agrees with `cellBounds` even where the division rounds the other way. */
function cellAlong(value: number, size: number): number {
  const cell = Math.floor(value / size);
  return value < cell * size ? cell - 1 : value >= (cell + 1) * size ? cell + 1 : cell;
}

export function cellAt(x: number, z: number, size: number): number {
  return gridKey(cellAlong(x, size), cellAlong(z, size));
}

export function cellBounds(key: number, size: number): Bounds {
  const row = rowOf(key);
  const column = key - row * ROW_KEY;
  return { minX: column * size, minZ: row * size, maxX: (column + 1) * size, maxZ: (row + 1) * size };
}

/** At least the number of cells that touch a box. It is Infinity for the cubes in a box with every height. */
export function countCells(box: Bounds, size: number, areCubes = false): number {
  const levels = !areCubes ? 1 : isVolume(box) ? (box.maxY - box.minY) / size + 2 : Infinity;
  return levels * ((box.maxX - box.minX) / size + 2) * ((box.maxZ - box.minZ) / size + 2);
}

export function cellsTouching(box: Bounds, size: number): number[] {
  const keys: number[] = [];
  const firstColumn = cellAlong(box.minX, size);
  const lastColumn = cellAlong(box.maxX, size);
  const lastRow = cellAlong(box.maxZ, size);
  for (let row = cellAlong(box.minZ, size); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) keys.push(row * ROW_KEY + column);
  }
  return keys;
}

/** Rows that one level of cubes has room for. */
const ROWS_IN_LEVEL = 16384;
/** No cube is this many from the origin, along z or y. */
export const CUBES_FROM_ORIGIN = 8000;
/** No key of a square or a cube has a row beyond this. */
export const MOST_ROWS = (CUBES_FROM_ORIGIN + 2) * ROWS_IN_LEVEL;

/** Squares on the map or, if it is stacked, cubes. Level 0 is centred on y = 0, where most floors lie. */
export class Grid {
  constructor(
    readonly size: number,
    readonly isStacked = false,
  ) {}

  keyAt(x: number, z: number, y = 0): number {
    const square = cellAt(x, z, this.size);
    return this.isStacked ? cubeKey(square, this.levelAt(y)) : square;
  }

  levelAt(y: number): number {
    return cellAlong(y + this.size / 2, this.size);
  }

  boundsOf(key: number): Bounds {
    const { size } = this;
    if (!this.isStacked) return cellBounds(key, size);
    const level = levelOf(key);
    const { minX, minZ, maxX, maxZ } = cellBounds(cubeKey(key, -level), size);
    return { minX, minZ, maxX, maxZ, minY: (level - 0.5) * size, maxY: (level + 0.5) * size };
  }

  /** At least the number of keys that `keysTouching` gives. */
  countTouching(box: Bounds): number {
    return countCells(box, this.size, this.isStacked);
  }

  keysTouching(box: Bounds): number[] {
    const squares = cellsTouching(box, this.size);
    return this.isStacked ? this.stack(squares, box as Volume) : squares;
  }

  /** The cubes over some squares that touch a box's heights. */
  stack(squares: readonly number[], { minY, maxY }: Volume): number[] {
    const keys: number[] = [];
    const last = this.levelAt(maxY);
    for (let level = this.levelAt(minY); level <= last; level++)
      for (let index = 0; index < squares.length; index++)
        keys.push(squares[index] + level * ROWS_IN_LEVEL * ROW_KEY);
    return keys;
  }
}

export function cubeKey(square: number, level: number): number {
  return square + level * ROWS_IN_LEVEL * ROW_KEY;
}

export function levelOf(cube: number): number {
  return Math.floor(rowOf(cube) / ROWS_IN_LEVEL + 0.5);
}

/** The square that a cube lies over. */
export function squareOf(cube: number): number {
  return cubeKey(cube, -levelOf(cube));
}
