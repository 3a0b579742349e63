// Shapes made ready for many queries.
import type { CellGrid } from "./cell-grid.js";
import { columnOf, rowOf } from "./cells.js";
import { clamp } from "./math.js";
import { segmentsOf, SegmentTree } from "./segment-tree.js";
import type { Bounds } from "./bounds.js";
import type { Cells, Circle, Path, Polygon, Shape } from "./shapes.js";
import { distanceTo, extentOfBox, isVolume, overlaps } from "./bounds.js";
import { boundsOf, gridOf, hasCell, isCells, isCircle, isPath, isPolygon, lineOf } from "./shapes.js";

/** How much of a box a figure covers. "some" is always a safe answer. */
export type Cover = "none" | "some" | "all";

export interface Figure {
  readonly bounds: Bounds;
  /** With no `y`, it answers as seen from above. */
  contains(x: number, z: number, y?: number): boolean;
  cover(box: Bounds): Cover;
}

export function figureOf(shape: Shape): Figure {
  if (isPolygon(shape)) return new PolygonFigure(shape);
  if (isPath(shape)) return new PathFigure(shape);
  if (isCells(shape)) return new CellsFigure(shape);
  return isCircle(shape) ? new CircleFigure(shape) : new BoxFigure(boundsOf(shape));
}

/** The part of a box that an area covers, or the whole box. */
export function figureOfBox(box: Bounds, area?: Figure): Figure {
  const whole = new BoxFigure(box);
  if (area === undefined || area.cover(box) === "all") return whole;
  return {
    bounds: box,
    contains: (x, z, y) => whole.contains(x, z, y) && area.contains(x, z, y),
    cover: (other) => (whole.cover(other) === "none" ? "none" : "some"),
  };
}

class BoxFigure implements Figure {
  constructor(readonly bounds: Bounds) {}

  contains(x: number, z: number, y?: number): boolean {
    const bounds = this.bounds;
    if (y !== undefined && isVolume(bounds) && (y < bounds.minY || y >= bounds.maxY)) return false;
    return x >= bounds.minX && x < bounds.maxX && z >= bounds.minZ && z < bounds.maxZ;
  }

  cover(box: Bounds): Cover {
    if (!overlaps(this.bounds, box)) return "none";
    return this.contains(box.minX, box.minZ) && this.contains(box.maxX, box.maxZ) ? "all" : "some";
  }
}

class CircleFigure implements Figure {
  readonly bounds: Bounds;

  constructor(private readonly circle: Circle) {
    this.bounds = boundsOf(circle);
  }

  contains(x: number, z: number, y?: number): boolean {
    const circle = this.circle;
    const dx = x - circle.x;
    const dz = z - circle.z;
    const dy = y === undefined ? 0 : y - (circle.y ?? y);
    return dx * dx + dz * dz + dy * dy < circle.radius * circle.radius;
  }

  cover(box: Bounds): Cover {
    const { x, z, y } = this.circle;
    if (y !== undefined && isVolume(box))
      return distanceTo(box, x, z, y) < this.circle.radius ? "some" : "none";
    if (!this.contains(clamp(x, box.minX, box.maxX), clamp(z, box.minZ, box.maxZ))) return "none";
    const farX = x - box.minX > box.maxX - x ? box.minX : box.maxX;
    const farZ = z - box.minZ > box.maxZ - z ? box.minZ : box.maxZ;
    return this.contains(farX, farZ) ? "all" : "some";
  }
}

// Every layer of a recipe shares its exclusions, and a road can have thousands of points.
const trees = new WeakMap<Path, SegmentTree>();

export function treeOfPath(path: Path): SegmentTree {
  const tree = trees.get(path) ?? new SegmentTree(segmentsOf(lineOf(path)));
  trees.set(path, tree);
  return tree;
}

class PathFigure implements Figure {
  readonly bounds: Bounds;
  private readonly half: number;
  private readonly tree: SegmentTree;
  private readonly distance: (this: void, x: number, z: number) => number;

  constructor(path: Path) {
    this.bounds = boundsOf(path);
    this.half = (path.width ?? 0) / 2;
    this.tree = treeOfPath(path);
    this.distance = this.tree.distancesUpTo(this.half, extentOfBox(this.bounds));
  }

  contains(x: number, z: number): boolean {
    return this.distance(x, z) < this.half;
  }

  cover({ minX, minZ, maxX, maxZ }: Bounds): Cover {
    const toCorner = Math.sqrt((maxX - minX) * (maxX - minX) + (maxZ - minZ) * (maxZ - minZ)) / 2;
    const gap = this.tree.distance((minX + maxX) / 2, (minZ + maxZ) / 2, this.half + toCorner);
    return gap >= this.half + toCorner ? "none" : gap + toCorner < this.half ? "all" : "some";
  }
}

class CellsFigure implements Figure {
  readonly bounds: Bounds;
  private readonly grid: CellGrid;

  constructor(private readonly shape: Cells) {
    this.bounds = boundsOf(shape);
    this.grid = gridOf(shape);
  }

  contains(x: number, z: number): boolean {
    const cell = this.grid.cellAt(x, z);
    return hasCell(this.shape, columnOf(cell), rowOf(cell));
  }

  cover(box: Bounds): Cover {
    return overlaps(this.bounds, box) ? "some" : "none";
  }
}

/** A polygon's side, from its south end to its north end. */
interface Side {
  readonly x0: number;
  readonly z0: number;
  readonly x1: number;
  readonly z1: number;
}

const MOST_BANDS = 128;

class PolygonFigure implements Figure {
  readonly bounds: Bounds;
  // The sides that cross each east-west band, so that a query reads few of them.
  private readonly bands: Side[][] = [];
  private readonly bandsPerMetre: number;

  constructor(polygon: Polygon) {
    const points = polygon.points;
    this.bounds = boundsOf(polygon);
    const bandCount = Math.min(points.length, MOST_BANDS);
    this.bandsPerMetre = bandCount / Math.max(this.bounds.maxZ - this.bounds.minZ, 0.001);
    for (let band = 0; band < bandCount; band++) this.bands.push([]);
    let previous = points[points.length - 1];
    for (const point of points) {
      const south = previous[1] < point[1] ? previous : point;
      const north = previous[1] < point[1] ? point : previous;
      const side = { x0: south[0], z0: south[1], x1: north[0], z1: north[1] };
      for (let band = this.bandAt(side.z0); band <= this.bandAt(side.z1); band++) this.bands[band].push(side);
      previous = point;
    }
  }

  contains(x: number, z: number): boolean {
    let isInside = false;
    for (const side of this.bands[this.bandAt(z)]) {
      if (z >= side.z0 && z < side.z1 && leftOf(side, x, z) > 0) isInside = !isInside;
    }
    return isInside;
  }

  cover(box: Bounds): Cover {
    if (!overlaps(this.bounds, box)) return "none";
    for (let band = this.bandAt(box.minZ); band <= this.bandAt(box.maxZ); band++) {
      for (const side of this.bands[band]) if (touches(side, box)) return "some";
    }
    return this.contains(box.minX, box.minZ) ? "all" : "none";
  }

  private bandAt(z: number): number {
    return clamp(Math.floor((z - this.bounds.minZ) * this.bandsPerMetre), 0, this.bands.length - 1);
  }
}

function leftOf(side: Side, x: number, z: number): number {
  return (side.x1 - side.x0) * (z - side.z0) - (side.z1 - side.z0) * (x - side.x0);
}

function touches(side: Side, box: Bounds): boolean {
  if (side.z1 < box.minZ || side.z0 > box.maxZ) return false;
  if (Math.max(side.x0, side.x1) < box.minX || Math.min(side.x0, side.x1) > box.maxX) return false;
  const leansEast = side.x1 >= side.x0;
  const mostLeft = leftOf(side, box.minX, leansEast ? box.maxZ : box.minZ);
  const mostRight = leftOf(side, box.maxX, leansEast ? box.minZ : box.maxZ);
  return mostLeft >= 0 && mostRight <= 0;
}
