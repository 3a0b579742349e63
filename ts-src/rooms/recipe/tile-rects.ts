import { NumberMap } from "#platform";
import { cellsTouching, gridKey } from "../../core/cells.js";
import type { TileRect } from "./recipe.js";

/** The tiles between two rectangles, along the axis on which they are farthest apart. Below 0 they overlap. */
export function gapBetween(a: TileRect, b: TileRect): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** The least rectangle that holds all of these, with a margin. */
export function boundsOfRects(rects: readonly TileRect[], margin = 0): TileRect {
  let { x, y } = rects[0];
  let east = x;
  let north = y;
  for (const rect of rects) {
    x = Math.min(x, rect.x);
    y = Math.min(y, rect.y);
    east = Math.max(east, rect.x + rect.width);
    north = Math.max(north, rect.y + rect.height);
  }
  return { x: x - margin, y: y - margin, width: east - x + 2 * margin, height: north - y + 2 * margin };
}

/** Tiles, given in order as `y * stride + x`, as rectangles: each row's runs, joined to an equal run below. */
export function rectsOfTiles(tiles: readonly number[], stride: number): TileRect[] {
  const rects: { x: number; y: number; width: number; height: number }[] = [];
  const byRunAbove = new NumberMap<(typeof rects)[number]>();
  let index = 0;
  while (index < tiles.length) {
    const first = tiles[index];
    let run = 0;
    while (index + run < tiles.length && tiles[index + run] === first + run) run++;
    index += run;
    let rect = byRunAbove.get(first);
    if (rect?.width !== run) {
      const y = Math.floor(first / stride);
      rect = { x: first - y * stride, y, width: run, height: 0 };
      rects.push(rect);
    }
    rect.height++;
    byRunAbove.set(first + stride, rect);
  }
  return rects;
}

export function movedBy({ x, y, width, height }: TileRect, east: number, north: number): TileRect {
  return { x: x + east, y: y + north, width, height };
}

/** Each tile of a rectangle, row by row. */
export function tilesOf({ x, y, width, height }: TileRect): Pick<TileRect, "x" | "y">[] {
  const tiles: Pick<TileRect, "x" | "y">[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) tiles.push({ x: column, y: row });
  }
  return tiles;
}

export function holds(rect: TileRect, x: number, y: number): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/** Rooms by place, for "is any nearer than the padding?". */
export class RectIndex<T extends TileRect> {
  private readonly cells = new NumberMap<T[]>();
  private readonly cellSide: number;

  constructor(
    all: readonly TileRect[],
    private readonly padding: number,
  ) {
    let sides = 0;
    for (const { width, height } of all) sides += width + height;
    this.cellSide = Math.ceil(sides / all.length) + 2 * padding;
  }

  add(rect: T): void {
    const { x, y, width, height } = rect;
    const { padding } = this;
    const box = {
      minX: x - padding,
      minZ: y - padding,
      maxX: x + width + padding,
      maxZ: y + height + padding,
    };
    for (const cell of cellsTouching(box, this.cellSide)) {
      const rects = this.cells.get(cell);
      if (rects === undefined) this.cells.set(cell, [rect]);
      else rects.push(rect);
    }
  }

  /** The solver's inner loop, so it takes plain numbers and makes no objects. */
  findTooNear(x: number, y: number, width: number, height: number): T | undefined {
    const { cellSide, padding } = this;
    const east = x + width + padding;
    const north = y + height + padding;
    for (let row = Math.floor(y / cellSide); row * cellSide < y + height; row++) {
      for (let column = Math.floor(x / cellSide); column * cellSide < x + width; column++) {
        const rects = this.cells.get(gridKey(column, row));
        if (rects === undefined) continue;
        for (const rect of rects) {
          if (
            rect.x < east &&
            rect.y < north &&
            x < rect.x + rect.width + padding &&
            y < rect.y + rect.height + padding
          )
            return rect;
        }
      }
    }
    return undefined;
  }
}
