/** Up to this many are quicker to go through than to index. */
const FEW_POINTS = 12;
const NONE = -1;

/** A square grid over some points, with about one cell for each. */
interface Grid {
  readonly minX: number;
  readonly minZ: number;
  readonly side: number;
  readonly cellsPerMetre: number;
  readonly newestInCell: number[];
  readonly olderInCell: number[];
}

function gridOver(xs: readonly number[], zs: readonly number[]): Grid {
  let [minX, minZ, maxX, maxZ] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let point = 0; point < xs.length; point++) {
    if (xs[point] < minX) minX = xs[point];
    if (xs[point] > maxX) maxX = xs[point];
    if (zs[point] < minZ) minZ = zs[point];
    if (zs[point] > maxZ) maxZ = zs[point];
  }
  const side = Math.ceil(Math.sqrt(xs.length));
  // The margin keeps the farthest point inside the last cell.
  const cellsPerMetre = side / (Math.max(maxX - minX, maxZ - minZ) + 0.01);
  const newestInCell: number[] = [];
  const olderInCell: number[] = [];
  for (let cell = 0; cell < side * side; cell++) newestInCell.push(NONE);
  for (let point = 0; point < xs.length; point++) {
    const cell =
      Math.floor((zs[point] - minZ) * cellsPerMetre) * side + Math.floor((xs[point] - minX) * cellsPerMetre);
    olderInCell.push(newestInCell[cell]);
    newestInCell[cell] = point;
  }
  return { minX, minZ, side, cellsPerMetre, newestInCell, olderInCell };
}

/** Where one chunk's things stand on the map. Add them all before asking about any. */
export class Points {
  readonly xs: number[] = [];
  readonly zs: number[] = [];
  readonly ys: number[] = [];
  private grid?: Grid;

  add(x: number, z: number, y = 0): void {
    this.ys.push(y);
    this.xs.push(x);
    this.zs.push(z);
  }

  /** With a `y`, the distance is in three dimensions. */
  hasWithin(x: number, z: number, distance: number, y?: number): boolean {
    const { xs, ys, zs } = this;
    const square = distance * distance;
    if (xs.length <= FEW_POINTS) {
      for (let point = 0; point < xs.length; point++) {
        const dx = xs[point] - x;
        const dz = zs[point] - z;
        const dy = y === undefined ? 0 : ys[point] - y;
        if (dx * dx + dz * dz + dy * dy < square) return true;
      }
      return false;
    }
    this.grid ??= gridOver(xs, zs);
    const { minX, minZ, side, cellsPerMetre, newestInCell, olderInCell } = this.grid;
    const west = (x - distance - minX) * cellsPerMetre;
    const east = (x + distance - minX) * cellsPerMetre;
    const south = (z - distance - minZ) * cellsPerMetre;
    const north = (z + distance - minZ) * cellsPerMetre;
    const firstColumn = west > 0 ? Math.floor(west) : 0;
    for (let row = south > 0 ? Math.floor(south) : 0; row <= north && row < side; row++) {
      for (let column = firstColumn; column <= east && column < side; column++) {
        for (let point = newestInCell[row * side + column]; point !== NONE; point = olderInCell[point]) {
          const dx = xs[point] - x;
          const dz = zs[point] - z;
          const dy = y === undefined ? 0 : ys[point] - y;
          if (dx * dx + dz * dz + dy * dy < square) return true;
        }
      }
    }
    return false;
  }
}
