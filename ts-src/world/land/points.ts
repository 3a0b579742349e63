import { PointIndex } from "../../core/point-index.js";

/** Up to this many are quicker to go through than to index. */
const FEW_POINTS = 24;

/** Where one chunk's things stand on the map. Add them all before asking about any. */
export class Points {
  readonly xs: number[] = [];
  readonly zs: number[] = [];
  private index?: { readonly cell: number; readonly points: PointIndex };

  add(x: number, z: number): void {
    this.xs.push(x);
    this.zs.push(z);
  }

  hasWithin(x: number, z: number, distance: number): boolean {
    const { xs, zs } = this;
    if (xs.length > FEW_POINTS) return this.indexFor(distance).findWithin(x, z, distance) !== undefined;
    for (let point = 0; point < xs.length; point++) {
      const dx = xs[point] - x;
      const dz = zs[point] - z;
      if (dx * dx + dz * dz < distance * distance) return true;
    }
    return false;
  }

  /** Its cells only grow, so layers that keep different distances do not rebuild it in turn. */
  private indexFor(distance: number): PointIndex {
    if (this.index !== undefined && this.index.cell >= distance) return this.index.points;
    const points = new PointIndex(2 * distance);
    for (let point = 0; point < this.xs.length; point++) points.add(this.xs[point], this.zs[point]);
    this.index = { cell: 2 * distance, points };
    return points;
  }
}
