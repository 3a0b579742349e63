import { NumberMap } from "#platform";
import { cellAt, cellsTouching, countCells } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import type { Bounds } from "../../core/shapes.js";
import { overlaps } from "../../core/shapes.js";

const CELL = 16;
const MOST_CELLS = 100;

/** Figures that come and go, for "does any cover this point?". */
export class FigureIndex {
  count = 0;
  private readonly byCell = new NumberMap<Figure[]>();
  private large: Figure[] = [];

  add(figure: Figure): void {
    this.count++;
    if (countCells(figure.bounds, CELL) > MOST_CELLS) this.large.push(figure);
    else {
      for (const cell of cellsTouching(figure.bounds, CELL)) {
        const figures = this.byCell.get(cell);
        if (figures === undefined) this.byCell.set(cell, [figure]);
        else figures.push(figure);
      }
    }
  }

  remove(figure: Figure): void {
    this.count--;
    const without = (figures: Figure[]): Figure[] => figures.filter((other) => other !== figure);
    if (countCells(figure.bounds, CELL) > MOST_CELLS) this.large = without(this.large);
    else {
      for (const cell of cellsTouching(figure.bounds, CELL)) {
        const left = without(this.byCell.get(cell) ?? []);
        if (left.length > 0) this.byCell.set(cell, left);
        else this.byCell.delete(cell);
      }
    }
  }

  /** Each whose bounds touch a box, once. */
  touching(box: Bounds): Figure[] {
    const near =
      this.byCell.size === 0 ? [] : cellsTouching(box, CELL).flatMap((cell) => this.byCell.get(cell) ?? []);
    return [...new Set([...this.large, ...near])].filter(({ bounds }) => overlaps(bounds, box));
  }

  covers(x: number, z: number): boolean {
    for (const figure of this.large) if (figure.contains(x, z)) return true;
    const near = this.byCell.size === 0 ? undefined : this.byCell.get(cellAt(x, z, CELL));
    return near !== undefined && near.some((figure) => figure.contains(x, z));
  }
}
