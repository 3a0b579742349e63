import { NumberMap } from "#platform";
import { cellAt, cellsTouching } from "../../core/cells.js";
import type { Bounds } from "../../core/shapes.js";
import type { Thing } from "./thing.js";
import { intersection } from "../sources/layout.js";

const THINGS_TO_A_CELL = 8;
/** Keeps a cell's number within range, anywhere on the map. */
const LEAST_SIDE = 0.02;

/** The things of one crowded chunk, by where they stand. */
export class ThingGrid {
  private readonly cells = new NumberMap<Thing[]>();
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
    for (const thing of things) this.add(thing);
  }

  add(thing: Thing): void {
    const key = cellAt(thing.east, thing.north, this.side);
    const cell = this.cells.get(key);
    if (cell === undefined) this.cells.set(key, [thing]);
    else cell.push(thing);
  }

  remove(thing: Thing): void {
    const cell = this.cells.get(cellAt(thing.east, thing.north, this.side)) ?? [];
    cell.splice(cell.indexOf(thing), 1);
  }

  /** All that are in a box, and some that are near it. */
  near(box: Bounds): Thing[] {
    return cellsTouching(intersection(box, this.bounds), this.side).flatMap(
      (key) => this.cells.get(key) ?? [],
    );
  }
}
