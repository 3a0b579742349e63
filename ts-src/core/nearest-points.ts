import { NumberMap } from "#platform";

const MOST_IN_A_LEAF = 8;
/** Points that coincide, as hand edits may, cannot be told apart by splitting. */
const LEAST_HALF_SIDE = 0.005;
const ROW_KEY = 67108864;

/** A square that holds points, as x, z and y in turn, until it is split. */
interface Quad {
  readonly x: number;
  readonly z: number;
  readonly half: number;
  points: number[];
  quarters?: Quad[];
}

function quadAround(x: number, z: number, half: number): Quad {
  return { x, z, half, points: [], quarters: undefined };
}

/** Points on the map or in space, for "how far is the nearest?" up to a reach, however dense or sparse they are. */
export class NearestPoints {
  private readonly roots = new NumberMap<Quad>();
  private readonly side: number;

  constructor(
    readonly reach: number,
    readonly isInSpace = false,
  ) {
    this.side = Math.max(4 * reach, 0.01);
  }

  add(x: number, z: number, y = 0): void {
    const { side } = this;
    const column = Math.floor(x / side);
    const row = Math.floor(z / side);
    let root = this.roots.get(row * ROW_KEY + column);
    if (root === undefined) {
      root = quadAround((column + 0.5) * side, (row + 0.5) * side, side / 2);
      this.roots.set(row * ROW_KEY + column, root);
    }
    insert(root, x, z, this.isInSpace ? y : 0);
  }

  /** Infinity if no point is nearer than the reach. */
  distanceFrom(x: number, z: number, y = 0): number {
    const { reach, side, roots } = this;
    const firstColumn = Math.floor((x - reach) / side);
    const lastColumn = Math.floor((x + reach) / side);
    const lastRow = Math.floor((z + reach) / side);
    let least = reach * reach;
    for (let row = Math.floor((z - reach) / side); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const root = roots.get(row * ROW_KEY + column);
        if (root !== undefined) least = leastSquare(root, x, z, this.isInSpace ? y : 0, least);
      }
    }
    return least < reach * reach ? Math.sqrt(least) : Infinity;
  }
}

function insert(root: Quad, x: number, z: number, y: number): void {
  let quad = root;
  while (quad.quarters !== undefined) quad = quad.quarters[(x < quad.x ? 0 : 1) + (z < quad.z ? 0 : 2)];
  const { points } = quad;
  points.push(x, z, y);
  if (points.length <= 3 * MOST_IN_A_LEAF || quad.half < LEAST_HALF_SIDE) return;
  const half = quad.half / 2;
  quad.quarters = [
    quadAround(quad.x - half, quad.z - half, half),
    quadAround(quad.x + half, quad.z - half, half),
    quadAround(quad.x - half, quad.z + half, half),
    quadAround(quad.x + half, quad.z + half, half),
  ];
  quad.points = [];
  for (let at = 0; at < points.length; at += 3) insert(quad, points[at], points[at + 1], points[at + 2]);
}

/** The least squared distance to a point in a quad, or `most` if that is less. */
function leastSquare(quad: Quad, x: number, z: number, y: number, most: number): number {
  const { points, quarters } = quad;
  let least = most;
  if (quarters === undefined) {
    for (let at = 0; at < points.length; at += 3) {
      const dx = points[at] - x;
      const dz = points[at + 1] - z;
      const dy = points[at + 2] - y;
      const square = dx * dx + dz * dz + dy * dy;
      if (square < least) least = square;
    }
    return least;
  }
  const own = (x < quad.x ? 0 : 1) + (z < quad.z ? 0 : 2);
  for (let turn = 0; turn < 4; turn++) {
    const quarter = quarters[own ^ turn];
    const dx = Math.max(Math.abs(x - quarter.x) - quarter.half, 0);
    const dz = Math.max(Math.abs(z - quarter.z) - quarter.half, 0);
    if (dx * dx + dz * dz < least) least = leastSquare(quarter, x, z, y, least);
  }
  return least;
}
