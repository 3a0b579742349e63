import { NumberMap } from "#platform";
import type { Bounds } from "../../core/bounds.js";
import { cellAt, cellsTouching, countCells } from "../../core/cells.js";
import type { Vector3 } from "../../core/values.js";

/** Metres. */
const CELL = 64;

interface LeftAnimal {
  readonly chunk: number;
  readonly key: number;
  readonly position: Vector3;
}

/** The animals of one source whose records say where they were left, by place. */
export class LeftAnimals {
  private readonly cells = new NumberMap<NumberMap<LeftAnimal>>();

  /** `north` is the part of a position that runs north. */
  constructor(private readonly north: number) {}

  move(chunk: number, key: number, from: Vector3 | undefined, to: Vector3 | undefined): void {
    const { cells } = this;
    if (from !== undefined) {
      const old = cells.get(this.cellOf(from));
      old?.delete(key);
      if (old?.size === 0) cells.delete(this.cellOf(from));
    }
    if (to === undefined) return;
    const cell = cells.get(this.cellOf(to)) ?? new NumberMap<LeftAnimal>();
    cell.set(key, { chunk, key, position: to });
    cells.set(this.cellOf(to), cell);
  }

  /** Visits all that are in a box, and some others. */
  visitNear(box: Bounds, visit: (this: void, animal: LeftAnimal) => void): void {
    const { cells } = this;
    if (countCells(box, CELL) > cells.size) cells.forEach((cell) => cell.forEach((animal) => visit(animal)));
    else
      for (const key of cellsTouching(box, CELL)) {
        const cell = cells.get(key);
        cell?.forEach((animal) => visit(animal));
      }
  }

  private cellOf(position: Vector3): number {
    return cellAt(position[0], position[this.north], CELL);
  }
}
