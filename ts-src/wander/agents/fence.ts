import { BoundsGrid } from "../../core/bounds-grid.js";
import type { Cover, Figure } from "../../core/figures.js";
import { edgesOfCells, outlineOf } from "../../core/outlines.js";
import { directionOf } from "../../core/polyline.js";
import { regionOf } from "../../core/region.js";
import type { Segment } from "../../core/segment-tree.js";
import { segmentsOf } from "../../core/segment-tree.js";
import type { Bounds } from "../../core/bounds.js";
import type { Shape } from "../../core/shapes.js";
import { squareAround, widen } from "../../core/bounds.js";
import { boundsOfPoints, isCells, isCircle, isPath, isPolygon, lineOf } from "../../core/shapes.js";

/** A straight piece of a shape's border, or a whole circle's. */
interface Border {
  readonly bounds: Bounds;
  readonly x: number;
  readonly z: number;
  readonly dx: number;
  readonly dz: number;
  readonly radius: number;
}

/** How far past a border the other side is looked at, in metres. */
const BEYOND = 1e-4;

function straight([from, to]: Segment): Border {
  const [x, z] = from;
  return { bounds: boundsOfPoints([from, to]), x, z, dx: to[0] - x, dz: to[1] - z, radius: 0 };
}

function round(x: number, z: number, radius: number): Border {
  return { bounds: squareAround(x, z, radius), x, z, dx: 0, dz: 0, radius };
}

function bordersOf(shape: Shape): Border[] {
  if (isCircle(shape)) return [round(shape.x, shape.z, shape.radius)];
  if (isCells(shape)) return edgesOfCells(shape).map((edge) => straight(edge));
  if (!isPath(shape)) return segmentsOf(outlineOf(shape)).map((side) => straight(side));
  const line = lineOf(shape);
  const half = (shape.width ?? 0) / 2;
  const borders = line.map(([x, z]) => round(x, z, half));
  for (const [from, to] of segmentsOf(line)) {
    const [east, north] = directionOf(from, to);
    for (const side of [half, -half]) {
      const [dx, dz] = [north * side, -east * side];
      borders.push(
        straight([
          [from[0] + dx, from[1] + dz],
          [to[0] + dx, to[1] + dz],
        ]),
      );
    }
  }
  return borders;
}

/** An area that paths, and a margin on each side of them, must stay in. */
export class Fence {
  readonly bounds: Bounds;
  /** The diagonal of its bounds. */
  readonly span: number;
  private readonly whole: Figure;
  private readonly inner: Figure;
  /** Absent for a convex area, which holds a line if it holds both ends. */
  private readonly borders?: BoundsGrid<Border>;

  constructor(
    shapes: readonly Shape[],
    private readonly margin: number,
  ) {
    const only = shapes[0];
    const whole = regionOf(shapes);
    const { minX, minZ, maxX, maxZ } = whole.bounds;
    this.whole = whole;
    this.bounds = whole.bounds;
    this.span = Math.sqrt((maxX - minX) * (maxX - minX) + (maxZ - minZ) * (maxZ - minZ));
    if (shapes.length > 1 || isPolygon(only) || isPath(only) || isCells(only)) {
      this.inner = whole;
      this.borders = new BoundsGrid(shapes.flatMap((shape) => bordersOf(shape)));
    } else if (isCircle(only))
      this.inner = regionOf([{ ...only, radius: Math.max(only.radius - margin, 0) }]);
    else
      this.inner = regionOf([
        {
          x: minX + margin,
          z: minZ + margin,
          width: only.width - 2 * margin,
          length: only.length - 2 * margin,
        },
      ]);
  }

  /** Whether a point is in it, however near its edge. */
  covers(x: number, z: number): boolean {
    return this.whole.contains(x, z);
  }

  /** How much of a box it holds. "some" is always a safe answer. */
  cover(box: Bounds): Cover {
    const cover = this.whole.cover(box);
    return cover === "all" && this.whole.cover(widen(box, this.margin)) !== "all" ? "some" : cover;
  }

  holds(x: number, z: number): boolean {
    if (!this.inner.contains(x, z)) return false;
    if (this.borders === undefined || this.margin === 0) return true;
    const reach = this.margin;
    const slant = reach * Math.sqrt(0.5);
    return (
      this.holdsLine(x - reach, z, 2 * reach, 0) &&
      this.holdsLine(x, z - reach, 0, 2 * reach) &&
      this.holdsLine(x - slant, z - slant, 2 * slant, 2 * slant) &&
      this.holdsLine(x - slant, z + slant, 2 * slant, -2 * slant)
    );
  }

  /** For a way whose start is held. */
  holdsWay(fromX: number, fromZ: number, toX: number, toZ: number): boolean {
    if (this.borders === undefined) return this.inner.contains(toX, toZ);
    const dx = toX - fromX;
    const dz = toZ - fromZ;
    const side = this.margin / Math.max(Math.sqrt(dx * dx + dz * dz), BEYOND);
    if (!this.holdsLine(fromX, fromZ, dx, dz)) return false;
    return (
      side === 0 ||
      (this.holdsLine(fromX - dz * side, fromZ + dx * side, dx, dz) &&
        this.holdsLine(fromX + dz * side, fromZ - dx * side, dx, dz))
    );
  }

  /** A line leaves a union only by crossing a border, so the far side of each crossing is all there is to check. */
  private holdsLine(x: number, z: number, dx: number, dz: number): boolean {
    const squared = dx * dx + dz * dz;
    if (!this.inner.contains(x, z)) return false;
    if (squared === 0) return true;
    const step = BEYOND / Math.sqrt(squared);
    const leavesAt = (share: number): boolean =>
      share >= 0 && share <= 1 && !this.inner.contains(x + dx * (share + step), z + dz * (share + step));
    const box = {
      minX: Math.min(x, x + dx),
      minZ: Math.min(z, z + dz),
      maxX: Math.max(x, x + dx),
      maxZ: Math.max(z, z + dz),
    };
    for (const border of this.borders?.touching(box) ?? []) {
      const toX = border.x - x;
      const toZ = border.z - z;
      if (border.radius > 0) {
        const middle = (toX * dx + toZ * dz) / squared;
        const half = middle * middle - (toX * toX + toZ * toZ - border.radius * border.radius) / squared;
        if (half >= 0 && leavesAt(middle + Math.sqrt(half))) return false;
      } else {
        const cross = dx * border.dz - dz * border.dx;
        if (cross !== 0 && leavesAt((toX * border.dz - toZ * border.dx) / cross)) return false;
      }
    }
    return true;
  }
}
