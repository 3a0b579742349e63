import type { IndexBuffer } from "#platform";
import { allocateIndexes } from "#platform";
import type { TileRect } from "../recipe/recipe.js";
import type { Outline } from "../shapes/outline.js";

/** Nothing on the grid is narrower than a corridor with its walls, so testing every third tile finds every overlap. */
const PROBE_STRIDE = 3;

/** A flood keeps a coordinate in 11 bits. */
export const MOST_SIDE = 2047;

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
    readonly side: number,
    readonly corridorWidth: number,
  ) {
    this.noRoom = allocateIndexes(side * side);
    this.noCorridor = allocateIndexes(side * side);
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
    const { side, noRoom } = this;
    const rim = this.rim + spare;
    if (x < rim || y < rim || x + width + rim > side || y + height + rim > side) return false;
    for (const rect of rects) {
      const west = x + rect.x - spare;
      const east = west + rect.width + 2 * spare - 1;
      const north = y + rect.y + rect.height + spare - 1;
      for (let row = y + rect.y - spare; row < north + PROBE_STRIDE; row += PROBE_STRIDE) {
        const first = (row < north ? row : north) * side;
        if (noRoom[first + east] > 0) return false;
        for (let at = first + west; at < first + east; at += PROBE_STRIDE) if (noRoom[at] > 0) return false;
      }
    }
    return true;
  }

  /** How many of the eight tiles that are `far` from one are taken, or lie off the grid. */
  takenAround(x: number, y: number, far: number): number {
    const { side, noRoom } = this;
    let taken = -Math.min(noRoom[y * side + x], 1);
    for (let row = y - far; row <= y + far; row += far) {
      for (let column = x - far; column <= x + far; column += far)
        if (row < 0 || column < 0 || row >= side || column >= side || noRoom[row * side + column] > 0)
          taken++;
    }
    return taken;
  }

  /** Where a corridor's squares may lie, within a margin of what is built. Both edges belong to it. */
  around(margin: number): TileRect {
    const { extent } = this;
    const last = this.side - this.corridorWidth - 2;
    const x = Math.max(extent[0] - margin, 1);
    const y = Math.max(extent[1] - margin, 1);
    return {
      x,
      y,
      width: Math.min(extent[2] + margin, last) - x,
      height: Math.min(extent[3] + margin, last) - y,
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
    const { side } = this;
    const first = Math.max(west, 0);
    const end = Math.min(east, side);
    for (let row = Math.max(south, 0) * side, last = Math.min(north, side) * side; row < last; row += side) {
      for (let at = row + first; at < row + end; at++) counts[at] += change;
    }
  }
}
