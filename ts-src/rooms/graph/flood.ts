import type { IndexBuffer } from "#platform";
import { allocateIndexes } from "#platform";
import type { TileRect } from "../recipe/recipe.js";
import type { Opening } from "../shapes/openings.js";
import { WAY_X, WAY_Y } from "../shapes/openings.js";
import type { Tile } from "../shapes/outline.js";
import type { OccupancyGrid } from "./occupancy-grid.js";
import { MOST_SIDE } from "./occupancy-grid.js";

/** A square of corridor that a flood has reached. */
export interface Square extends Tile {
  /** 1 if the way to it has crossed the ray an odd number of times, and otherwise 0. */
  readonly parity: number;
  /** The way in which it was entered. */
  readonly way: number;
}

/** Where a flood starts: the square outside a doorway. A costly doorway starts after a delay, so that better ones win. */
export interface FloodStart extends Square {
  readonly opening: Opening;
  readonly delay: number;
}

/**
 * 1 if a step along x crosses a ray that runs north from a tile, and otherwise 0. A loop crosses the ray an odd number
 * of times just when it encloses the tile, so this parity tells which side of the tile a corridor passes.
 */
export function crosses(ray: Tile, fromX: number, toX: number, y: number): number {
  return y > ray.y && fromX <= ray.x !== toX <= ray.x ? 1 : 0;
}

const X_UNIT = 8;
const Y_UNIT = 131072;

export const NO_RAY: Tile = { x: -1, y: 0 };

/**
 * A breadth-first search over the free squares, from a room's doorways. It keeps a distance for each parity, and so
 * finds the shortest way round a tile on either side.
 */
export class Flood {
  distance = 0;
  /** The squares that all its floods have reached. */
  squares = 0;

  /** The squares that are `distance` away. From the lowest bit up, each holds its way, its parity, its x and its y. */
  private front: number[] = [];
  private bounds: TileRect = { x: 0, y: 0, width: 0, height: 0 };

  /** Distances are counted on from the last flood's, so that nothing has to be cleared. */
  private readonly marks: IndexBuffer;
  private base = 0;
  private starts: readonly FloodStart[] = [];
  /** The delay of the last start. */
  latest = 0;
  private ray = NO_RAY;

  constructor(private readonly grid: OccupancyGrid) {
    this.marks = allocateIndexes(2 * grid.columns * grid.rows);
  }

  /** It keeps within `margin` of what is built. */
  start(starts: readonly FloodStart[], ray: Tile, margin: number): void {
    this.bounds = this.grid.around(margin);
    this.base += this.distance + 2;
    this.distance = -1;
    this.front = [];
    this.starts = starts;
    this.ray = ray;
    this.latest = -1;
    for (const { delay } of starts) this.latest = Math.max(this.latest, delay);
  }

  /** Returns false once there is nowhere left to go. */
  spread(): boolean {
    const { marks, base, front } = this;
    const { columns, rows, noCorridor } = this.grid;
    const { x: rayX, y: rayY } = this.ray;
    const { x: west, y: south, width, height } = this.bounds;
    const area = columns * rows;
    const mark = base + ++this.distance;
    const next: number[] = [];
    for (const { x, y, parity, way, delay } of this.distance <= this.latest ? this.starts : []) {
      if (delay !== this.distance || marks[parity * area + y * columns + x] >= base) continue;
      marks[parity * area + y * columns + x] = mark;
      next.push(way + 4 * parity + x * X_UNIT + y * Y_UNIT);
    }
    // The layout's inner loop, so each way is written out.
    for (let index = 0; index < front.length; index++) {
      const x = (front[index] >>> 3) & MOST_SIDE;
      const y = front[index] >>> 17;
      const parity = (front[index] >>> 2) & 1;
      const at = y * columns + x;
      const state = parity * area + at;
      const place = x * X_UNIT + y * Y_UNIT;
      const westParity = x === rayX + 1 && y > rayY ? 1 - parity : parity;
      const eastParity = x === rayX && y > rayY ? 1 - parity : parity;
      if (x > west && marks[westParity * area + at - 1] < base && noCorridor[at - 1] === 0) {
        marks[westParity * area + at - 1] = mark;
        next.push(place - X_UNIT + 4 * westParity);
      }
      if (x < west + width && marks[eastParity * area + at + 1] < base && noCorridor[at + 1] === 0) {
        marks[eastParity * area + at + 1] = mark;
        next.push(place + X_UNIT + 4 * eastParity + 1);
      }
      if (y > south && marks[state - columns] < base && noCorridor[at - columns] === 0) {
        marks[state - columns] = mark;
        next.push(place - Y_UNIT + 4 * parity + 2);
      }
      if (y < south + height && marks[state + columns] < base && noCorridor[at + columns] === 0) {
        marks[state + columns] = mark;
        next.push(place + Y_UNIT + 4 * parity + 3);
      }
    }
    this.front = next;
    this.squares += next.length;
    return next.length > 0 || this.distance < this.latest;
  }

  /** How many squares are `distance` away. */
  count(): number {
    return this.front.length;
  }

  /** Whether a room could not even have floor just beyond a square. `offsets` lead there, for each way. */
  isDeadEnd(index: number, offsets: readonly number[]): boolean {
    const packed = this.front[index];
    const { columns, noRoom } = this.grid;
    const offset = offsets[packed & 3];
    return (
      offset !== 0 && (noRoom[(packed >>> 17) * columns + ((packed >>> 3) & MOST_SIDE) + offset] ?? 1) > 0
    );
  }

  square(index: number): Square {
    const packed = this.front[index];
    return { x: (packed >>> 3) & MOST_SIDE, y: packed >>> 17, parity: (packed >>> 2) & 1, way: packed & 3 };
  }

  /** Below 0 for a square that has not been reached. */
  distanceTo(x: number, y: number, parity: number): number {
    const { columns, rows } = this.grid;
    return this.marks[(parity * rows + y) * columns + x] - this.base;
  }

  /** The corners of a shortest way back from a square, which sets out along `firstWay` and bends only where it must. */
  trace(end: Square, firstWay: number): { corners: Tile[]; start: FloodStart } {
    let { x, y, parity } = end;
    let way = firstWay;
    const corners: Tile[] = [{ x, y }];
    for (let distance = this.distanceTo(x, y, parity); ; distance--) {
      for (const start of distance <= this.latest ? this.starts : []) {
        if (start.delay !== distance || start.x !== x || start.y !== y || start.parity !== parity) continue;
        corners.push({ x, y });
        return { corners, start };
      }
      const nearer = distance - 1;
      const leadsBack = (each: number): boolean =>
        this.distanceTo(
          x + WAY_X[each],
          y + WAY_Y[each],
          parity ^ crosses(this.ray, x, x + WAY_X[each], y),
        ) === nearer;
      if (!leadsBack(way)) {
        way = [0, 1, 2, 3].findIndex((each) => leadsBack(each));
        corners.push({ x, y });
      }
      parity ^= crosses(this.ray, x, x + WAY_X[way], y);
      x += WAY_X[way];
      y += WAY_Y[way];
    }
  }
}
