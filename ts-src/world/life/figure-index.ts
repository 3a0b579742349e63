import { NumberMap } from "#platform";
import type { Bounds } from "../../core/bounds.js";
import { cellAt, cellsTouching, countCells } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import { overlaps } from "../../core/bounds.js";

const CELL = 16;
const MOST_CELLS = 100;

/** Things with a figure that come and go, for "does any cover this point?". */
export class FigureIndex<Item extends { readonly figure: Figure }> {
  count = 0;
  private readonly byCell = new NumberMap<Set<Item>>();
  private readonly large = new Set<Item>();

  add(item: Item): void {
    const { bounds } = item.figure;
    this.count++;
    if (countCells(bounds, CELL) > MOST_CELLS) this.large.add(item);
    else
      for (const cell of cellsTouching(bounds, CELL))
        this.byCell.set(cell, (this.byCell.get(cell) ?? new Set<Item>()).add(item));
  }

  remove(item: Item): void {
    this.count--;
    if (this.large.delete(item)) return;
    for (const cell of cellsTouching(item.figure.bounds, CELL)) {
      const items = this.byCell.get(cell) as Set<Item>;
      items.delete(item);
      if (items.size === 0) this.byCell.delete(cell);
    }
  }

  /** Each whose bounds touch a box, once. */
  touching(box: Bounds): Item[] {
    const cells = this.byCell.size === 0 ? [] : cellsTouching(box, CELL);
    const near = cells.flatMap((cell) => [...(this.byCell.get(cell) ?? [])]);
    return [...new Set([...this.large, ...near])].filter(({ figure }) => overlaps(figure.bounds, box));
  }

  /** The first that covers a point, of those that count. */
  over(x: number, z: number, y?: number, counts?: (this: void, item: Item) => boolean): Item | undefined {
    if (this.count === 0) return undefined;
    return (
      firstOver(this.large, x, z, y, counts) ??
      firstOver(this.byCell.get(cellAt(x, z, CELL)), x, z, y, counts)
    );
  }
}

function firstOver<Item extends { readonly figure: Figure }>(
  items: Set<Item> | undefined,
  x: number,
  z: number,
  y: number | undefined,
  counts?: (this: void, item: Item) => boolean,
): Item | undefined {
  if (items === undefined || items.size === 0) return undefined;
  for (const item of items)
    if (item.figure.contains(x, z, y) && (counts === undefined || counts(item))) return item;
  return undefined;
}
