import { NumberMap } from "#platform";

const NONE = -1;
/** Cells this many apart share a list, which keeps each key a small integer. */
const PERIOD = 1024;

/** As `PointIndex`, for points in space. Fastest for distances near half of `cellSize`. */
export class SpaceIndex {
  private readonly newestInCell = new NumberMap<number>();
  private readonly olderInCell: number[] = [];
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];
  private readonly zs: number[] = [];
  private readonly kinds: number[] = [];
  private readonly cellsPerMetre: number;

  constructor(cellSize: number) {
    this.cellsPerMetre = 1 / Math.max(cellSize, 0.01);
  }

  add(x: number, z: number, kind = 0, y = 0): void {
    const { cellsPerMetre } = this;
    const level = Math.floor(y * cellsPerMetre) & (PERIOD - 1);
    const row = Math.floor(z * cellsPerMetre) & (PERIOD - 1);
    const key = (level * PERIOD + row) * PERIOD + (Math.floor(x * cellsPerMetre) & (PERIOD - 1));
    this.olderInCell.push(this.newestInCell.get(key) ?? NONE);
    this.newestInCell.set(key, this.xs.length);
    this.xs.push(x);
    this.ys.push(y);
    this.zs.push(z);
    this.kinds.push(kind);
  }

  findWithin(x: number, z: number, distance: number, byKind?: readonly number[], y = 0): number | undefined {
    const { cellsPerMetre, newestInCell, olderInCell, xs, ys, zs, kinds } = this;
    const firstColumn = Math.floor((x - distance) * cellsPerMetre);
    const lastColumn = Math.floor((x + distance) * cellsPerMetre);
    const firstRow = Math.floor((z - distance) * cellsPerMetre);
    const lastRow = Math.floor((z + distance) * cellsPerMetre);
    const lastLevel = Math.floor((y + distance) * cellsPerMetre);
    for (let level = Math.floor((y - distance) * cellsPerMetre); level <= lastLevel; level++) {
      for (let row = firstRow; row <= lastRow; row++) {
        const start = ((level & (PERIOD - 1)) * PERIOD + (row & (PERIOD - 1))) * PERIOD;
        for (let column = firstColumn; column <= lastColumn; column++) {
          let point = newestInCell.get(start + (column & (PERIOD - 1))) ?? NONE;
          for (; point !== NONE; point = olderInCell[point]) {
            const dx = xs[point] - x;
            const dy = ys[point] - y;
            const dz = zs[point] - z;
            const least = byKind === undefined ? distance : byKind[kinds[point]];
            if (dx * dx + dy * dy + dz * dz < least * least) return point;
          }
        }
      }
    }
    return undefined;
  }
}

/** What the two kinds of index have in common. One on the map takes no notice of `y`. */
export type AnyIndex = Pick<SpaceIndex, "add" | "findWithin">;
