import { NumberMap } from "#platform";
import { cellAt, cellsTouching } from "../../core/cells.js";
import type { Bounds } from "../../core/bounds.js";
import type { Thing } from "./thing.js";
import { intersection } from "../../core/bounds.js";

const THINGS_TO_A_CELL = 8;
/** Keeps a cell's number within range, anywhere on the map. */
const LEAST_SIDE = 0.02;

/** The entries of one crowded chunk, by where their things stand. */
export class ThingGrid {
  private readonly cells = new NumberMap<number[]>();
  private readonly side: number;
  /** The grid is rebuilt with smaller cells once it holds more things than this. */
  readonly capacity: number;

  constructor(
    private readonly bounds: Bounds,
    things: readonly Thing[],
  ) {
    const [width, length] = [bounds.maxX - bounds.minX, bounds.maxZ - bounds.minZ];
    const share = THINGS_TO_A_CELL / things.length;
    this.side = Math.max(Math.sqrt(width * length * share), Math.max(width, length) * share, LEAST_SIDE);
    this.capacity = 4 * things.length;
    things.forEach((thing, entry) => this.add(entry, thing));
  }

  add(entry: number, thing: Thing): void {
    const key = cellAt(thing.east, thing.north, this.side);
    const cell = this.cells.get(key);
    if (cell === undefined) this.cells.set(key, [entry]);
    else cell.push(entry);
  }

  remove(entry: number, thing: Thing): void {
    const cell = this.cellOf(thing);
    cell.splice(cell.indexOf(entry), 1);
  }

  renumber(from: number, to: number, thing: Thing): void {
    const cell = this.cellOf(thing);
    cell[cell.indexOf(from)] = to;
  }

  /** All that are in a box, and some that are near it. */
  near(box: Bounds): number[] {
    return cellsTouching(intersection(box, this.bounds), this.side).flatMap(
      (key) => this.cells.get(key) ?? [],
    );
  }

  private cellOf({ east, north }: Thing): number[] {
    return this.cells.get(cellAt(east, north, this.side)) ?? [];
  }
}
