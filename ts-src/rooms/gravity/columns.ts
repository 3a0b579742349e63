// A room or a corridor as it is seen from the side: upright runs of open tiles, each with a place to stand at its foot.
import { NumberMap } from "#platform";
import { gridKey } from "../../core/cells.js";
import { DisjointSets } from "../../core/disjoint-sets.js";
import { sortBy } from "../../core/sort.js";
import type { Tile } from "../shapes/outline.js";

/** A place above a column's foot that the player must get to. */
export interface Ledge {
  readonly y: number;
  /** -1 if it lies west of the column, 1 if east, and 0 if in it. */
  readonly side: number;
}

export interface Column {
  readonly index: number;
  readonly x: number;
  /** Its lowest and its highest row. */
  readonly foot: number;
  readonly top: number;
  readonly ledges: Ledge[];
  /** The highest row of its ladder, which starts at its foot. Below the foot if it has none. */
  ladderTop: number;
  hasPlatform: boolean;
}

/** Two columns side by side, of which one has its foot no lower than the other's. */
interface Step {
  readonly low: Column;
  readonly high: Column;
}

/** Whether a tile of a doorway in a floor or a ceiling is the one that has the ladder. */
export function isLadderDoor(tiles: readonly string[], x: number, y: number): boolean {
  let west = x;
  let east = x;
  while (tiles[y].charAt(west - 1) === "+") west--;
  while (tiles[y].charAt(east + 1) === "+") east++;
  return tiles[y].charAt(x) === "+" && x === (west + east) >>> 1;
}

export function footOf(tiles: readonly string[], { x, y }: Tile): number {
  let foot = y;
  while (tiles[foot - 1].charAt(x) === ".") foot--;
  return foot;
}

/** The floor that can be reached from a tile without passing a door. */
export class Columns {
  readonly list: Column[] = [];
  private readonly byFoot = new NumberMap<Column>();
  private readonly steps: Step[] = [];

  /** `tiles` has its secret doors open. */
  constructor(
    private readonly tiles: readonly string[],
    first: Tile,
  ) {
    this.columnAt(first);
    for (let index = 0; index < this.list.length; index++) {
      for (const side of [-1, 1]) this.lookBeside(this.list[index], side);
    }
  }

  at(x: number, foot: number): Column | undefined {
    return this.byFoot.get(gridKey(x, foot));
  }

  /**
   * Adds the ledges that join all the columns, the lowest first. A ledge that can be climbed can also be dropped from, so
   * every place then leads to every other, and no pit is a trap.
   */
  join(): void {
    const groups = new DisjointSets(this.list.length);
    const riseOf = ({ low, high }: Step): number =>
      Math.max(high.foot - Math.max(low.foot, low.ladderTop), 0);
    for (const { low, high } of sortBy(this.steps, riseOf)) {
      if (groups.join(low.index, high.index) && high.foot > low.foot)
        low.ledges.push({ y: high.foot, side: high.x - low.x });
    }
  }

  private columnAt(tile: Tile): Column {
    const { tiles, list } = this;
    const { x } = tile;
    const foot = footOf(tiles, tile);
    const known = this.at(x, foot);
    if (known !== undefined) return known;
    let top = tile.y;
    while (tiles[top + 1].charAt(x) === ".") top++;
    // A ladder through a doorway goes down to the ground below, and ends one tile above the floor that it comes through.
    const ladderTop = isLadderDoor(tiles, x, top + 1)
      ? top
      : isLadderDoor(tiles, x, foot - 1)
        ? foot
        : foot - 1;
    const column = { index: list.length, x, foot, top, ledges: [], ladderTop, hasPlatform: false };
    list.push(column);
    this.byFoot.set(gridKey(x, foot), column);
    return column;
  }

  private lookBeside(column: Column, side: number): void {
    const { tiles } = this;
    const x = column.x + side;
    for (let y = column.foot; y <= column.top; y++) {
      const tile = tiles[y].charAt(x);
      if (y > column.foot && tile === tiles[y - 1].charAt(x)) continue;
      if (tile === "+" && y > column.foot) column.ledges.push({ y, side });
      if (tile !== ".") continue;
      const other = this.columnAt({ x, y });
      if (other.foot >= column.foot) this.steps.push({ low: column, high: other });
    }
  }
}
