import type { IndexBuffer } from "#platform";
import { allocateIndexes } from "#platform";
import type { TileRect } from "../recipe/recipe.js";
import type { Outline } from "../shapes/outline.js";

/** Nothing on the grid is narrower than a corridor with its walls, so testing every third tile finds every overlap. */
const PROBE_STRIDE = 3;

/** A flood keeps a coordinate in 14 bits. */
export const MOST_SIDE = 16383;

/** The tiles that a level is laid out on. Each counts how many things rule it out, so that any of them can be undone. */
export class OccupancyGrid {
  /** Above 0 where no room may have floor. */
  readonly noRoom: IndexBuffer;
  /** Above 0 where no square of corridor may have its least corner. */
  readonly noCorridor: IndexBuffer;
  /** How far rooms keep from the edge. */
  private readonly rim: number;
  /** The least and greatest x and y that were ever built on. */
  private readonly extent = [MOST_SIDE, MOST_SIDE, 0, 0];

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly corridorWidth: number,
  ) {
    this.noRoom = allocateIndexes(columns * rows);
    this.noCorridor = allocateIndexes(columns * rows);
    this.rim = 2 * corridorWidth + 4;
  }

  /** Keeps rooms' floors `gap` tiles from a rectangle. A `change` of -1 takes that back. */
  keepRooms({ x, y, width, height }: TileRect, gap: number, change: number): void {
    const { extent } = this;
    extent[0] = Math.min(extent[0], x);
    extent[1] = Math.min(extent[1], y);
    extent[2] = Math.max(extent[2], x + width);
    extent[3] = Math.max(extent[3], y + height);
    this.count(this.noRoom, x - gap, y - gap, x + width + gap, y + height + gap, change);
  }

  /** The same for corridors' floors. */
  keepCorridors({ x, y, width, height }: TileRect, gap: number, change: number): void {
    const before = gap + this.corridorWidth - 1;
    this.count(this.noCorridor, x - before, y - before, x + width + gap, y + height + gap, change);
  }

  /** Whether a room fits at a place, with `spare` more tiles all round than the padding. */
  fits({ rects, width, height }: Outline, x: number, y: number, spare: number): boolean {
    const { columns, rows, noRoom } = this;
    const rim = this.rim + spare;
    if (x < rim || y < rim || x + width + rim > columns || y + height + rim > rows) return false;
    for (const rect of rects) {
      const west = x + rect.x - spare;
      const east = west + rect.width + 2 * spare - 1;
      const north = y + rect.y + rect.height + spare - 1;
      for (let row = y + rect.y - spare; row < north + PROBE_STRIDE; row += PROBE_STRIDE) {
        const first = (row < north ? row : north) * columns;
        if (noRoom[first + east] > 0) return false;
        for (let at = first + west; at < first + east; at += PROBE_STRIDE) if (noRoom[at] > 0) return false;
      }
    }
    return true;
  }

  /** Whether a square of corridor may have its least corner on a tile. */
  isFree(x: number, y: number): boolean {
    const { columns, rows, corridorWidth } = this;
    const isInside = x > 0 && y > 0 && x + corridorWidth < columns && y + corridorWidth < rows;
    return isInside && this.noCorridor[y * columns + x] === 0;
  }

  /** From a square of corridor to the floor behind a door at its end, as an offset into `noRoom`. */
  offsetBehindDoor(way: number): number {
    const { columns, corridorWidth } = this;
    const ahead = (way & 1) === 1 ? corridorWidth + 1 : -2;
    const aside = (corridorWidth - 1) >>> 1;
    return way < 2 ? aside * columns + ahead : ahead * columns + aside;
  }

  /** How many of the eight tiles that are `far` from one are taken, or lie off the grid. */
  takenAround(x: number, y: number, far: number): number {
    const { columns, rows, noRoom } = this;
    let taken = -Math.min(noRoom[y * columns + x], 1);
    for (let row = y - far; row <= y + far; row += far) {
      for (let column = x - far; column <= x + far; column += far)
        if (row < 0 || column < 0 || row >= rows || column >= columns || noRoom[row * columns + column] > 0)
          taken++;
    }
    return taken;
  }

  /** Where a corridor's squares may lie, within a margin of what is built. Both edges belong to it. */
  around(margin: number): TileRect {
    const { extent } = this;
    const edge = this.corridorWidth + 2;
    const x = Math.max(extent[0] - margin, 1);
    const y = Math.max(extent[1] - margin, 1);
    return {
      x,
      y,
      width: Math.min(extent[2] + margin, this.columns - edge) - x,
      height: Math.min(extent[3] + margin, this.rows - edge) - y,
    };
  }

  private count(
    counts: IndexBuffer,
    west: number,
    south: number,
    east: number,
    north: number,
    change: number,
  ): void {
    const { columns, rows } = this;
    const first = Math.max(west, 0);
    const end = Math.min(east, columns);
    for (
      let row = Math.max(south, 0) * columns, last = Math.min(north, rows) * columns;
      row < last;
      row += columns
    ) {
      for (let at = row + first; at < row + end; at++) counts[at] += change;
    }
  }
}
