import type { IndexBuffer } from "#platform";
import { allocateIndexes } from "#platform";
import type { TileRect } from "../recipe/recipe.js";

/** What a tile is. `wall` is a room's own; a corridor's walls are worked out at the end. */
export const TILE = { nothing: 0, wall: 1, room: 2, door: 3, corridor: 4 } as const;
const LETTERS = [" ", "#", ".", "+", "."];

/** A dungeon's tiles, row by row. Its outermost tiles are never floor, so every floor has eight neighbours. */
export class TileGrid {
  readonly tiles: IndexBuffer;
  /** Every corridor tile, in the order of digging. */
  readonly dug: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.tiles = allocateIndexes(width * height);
  }

  addRoom({ x, y, width, height }: TileRect): void {
    for (let row = y - 1; row <= y + height; row++) {
      for (let column = x - 1; column <= x + width; column++) {
        const at = row * this.width + column;
        if (row >= y && row < y + height && column >= x && column < x + width) this.tiles[at] = TILE.room;
        else if (this.tiles[at] === TILE.nothing) this.tiles[at] = TILE.wall;
      }
    }
  }

  open({ x, y, width, height }: TileRect): void {
    for (let tile = 0; tile < width * height; tile++)
      this.tiles[y * this.width + x + tile * (width === 1 ? this.width : 1)] = TILE.door;
  }

  digOut({ x, y, width, height }: TileRect): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.dig(row * this.width + column);
    }
  }

  private dig(at: number): void {
    if (this.tiles[at] !== TILE.nothing) return;
    this.tiles[at] = TILE.corridor;
    this.dug.push(at);
  }

  /** Joins corridors that touch only at a corner, where a body could not pass and light would. Then walls them in. */
  finishCorridors(): void {
    const { tiles, width, dug } = this;
    for (let index = 0; index < dug.length; index++) {
      const at = dug[index];
      for (let corner = 0; corner < 4; corner++) {
        const beside = at + ((corner & 1) === 0 ? 1 : -1);
        const above = at + (corner < 2 ? width : -width);
        if (
          tiles[beside + above - at] !== TILE.corridor ||
          tiles[beside] > TILE.wall ||
          tiles[above] > TILE.wall
        )
          continue;
        this.dig(tiles[beside] === TILE.nothing ? beside : above);
      }
    }
    for (const at of dug) {
      for (let row = at - width; row <= at + width; row += width) {
        for (let near = row - 1; near <= row + 1; near++)
          if (tiles[near] === TILE.nothing) tiles[near] = TILE.wall;
      }
    }
  }

  text(y: number, { x, width }: TileRect): string {
    const { tiles } = this;
    const runs: string[] = [];
    const end = y * this.width + x + width;
    let first = end - width;
    for (let at = first + 1; at <= end; at++) {
      if (at < end && tiles[at] === tiles[first]) continue;
      runs.push(LETTERS[tiles[first]].repeat(at - first));
      first = at;
    }
    return runs.join("");
  }
}
