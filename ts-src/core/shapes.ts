import type { Bounds } from "./bounds.js";
import { squareAround, widen } from "./bounds.js";
import type { CellLayout } from "./cell-grid.js";
import { CellGrid } from "./cell-grid.js";
import { Fields } from "./fields.js";
import { badValue } from "./input-error.js";
import { LIMITS } from "./limits.js";
import { doubledAreaOf, lengthOf, smoothed } from "./polyline.js";
import {
  CELLS_FIELDS,
  checkCellsFields,
  checkPathFields,
  PATH_FIELDS,
  POLYGON_FIELDS,
  CIRCLE_FIELDS,
  checkCircleFields,
  checkPolygonFields,
  checkRectangleFields,
  RECTANGLE_FIELDS,
} from "./shapes.generated.js";
import type { Pair } from "./values.js";
import { numberFrom, oneOrMore } from "./values.js";

/** A rectangle. It holds its south and west sides but not the others, so neighbours never share a point. */
export interface Rectangle {
  /** The west side. @format coordinate */
  readonly x: number;
  /** The south side. @format coordinate */
  readonly z: number;
  /** The size along x. @format extent */
  readonly width: number;
  /** The size along z. @format extent */
  readonly length: number;
}

/** A disc around `x`, `z`. */
export interface Circle {
  /** The centre. @format coordinate */
  readonly x: number;
  /** The centre. @format coordinate */
  readonly z: number;
  /** From the centre to the rim. @format extent */
  readonly radius: number;
  /**
   * The centre's height, which makes it a ball for layers on all surfaces.
   * @format coordinate @default it has every height
   */
  readonly y?: number;
}

/** A closed outline, in either winding. Where it crosses itself, the even-odd rule decides. */
export interface Polygon {
  /**
   * The corners. The last joins the first.
   * @format coordinate @items 3 to LIMITS.polygonPoints
   */
  readonly points: readonly (readonly [x: number, z: number])[];
}

/** A road or a river: all that is within half its width of a line. Its ends are round. */
export interface Path {
  /**
   * The points of its middle line. End on the first to make a loop.
   * @format coordinate @items 2 to LIMITS.pathPoints
   */
  readonly path: readonly (readonly [x: number, z: number])[];
  /** From one edge to the other. @format distance @default 0 */
  readonly width?: number;
  /** Whether it curves through its points, in place of turning at each. @default false */
  readonly smooth?: boolean;
}

/** Some cells of a grid, such as a Tilemap's. */
export interface Cells {
  /**
   * A text for each row, from the south. `#` is a cell of the shape, and `.` is not.
   * @items 1 to LIMITS.cellsAcross @range 1 to LIMITS.cellsAcross
   */
  readonly cells: readonly string[];
  /** The west side of the first row's first cell. @format coordinate @default 0 */
  readonly x?: number;
  /** The south side of that cell. @format coordinate @default 0 */
  readonly z?: number;
  /**
   * A cell's size along x.
   * @unit metres @range 0.1 to 1,000 @default 1
   */
  readonly cellWidth?: number;
  /**
   * A cell's size along z.
   * @unit metres @range 0.1 to 1,000 @default its width
   */
  readonly cellLength?: number;
  /**
   * Isometric rows run north-east. Odd rows of hexagons shift east, and odd columns of flat ones north.
   * @default "rectangle"
   */
  readonly layout?: CellLayout;
}

/** A part of the ground, seen from above. */
export type Shape = Rectangle | Circle | Polygon | Path | Cells;

/** A shape that has one simple outline. */
export type PlainShape = Rectangle | Circle | Polygon;

/** One shape, or the union of several. @items 1 to LIMITS.shapes */
export type Area = Shape | readonly Shape[];

export function isCircle(shape: Shape): shape is Circle {
  return "radius" in shape;
}

export function isPolygon(shape: Shape): shape is Polygon {
  return "points" in shape;
}

export function isPath(shape: Shape): shape is Path {
  return "path" in shape;
}

export function isCells(shape: Shape): shape is Cells {
  return "cells" in shape;
}

/** A path's middle line, as straight pieces. */
export function lineOf(shape: Path): readonly Pair[] {
  return shape.smooth === true ? smoothed(shape.path) : shape.path;
}

export function gridOf({ layout, x, z, cellWidth, cellLength }: Cells): CellGrid {
  return new CellGrid(layout ?? "rectangle", x ?? 0, z ?? 0, cellWidth ?? 1, cellLength ?? cellWidth ?? 1);
}

export function hasCell({ cells }: Cells, column: number, row: number): boolean {
  return row >= 0 && row < cells.length && column >= 0 && cells[row].charAt(column) === "#";
}

export function boundsOfPoints(points: readonly Pair[]): Bounds {
  const box = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
  for (const point of points) {
    if (point[0] < box.minX) box.minX = point[0];
    if (point[0] > box.maxX) box.maxX = point[0];
    if (point[1] < box.minZ) box.minZ = point[1];
    if (point[1] > box.maxZ) box.maxZ = point[1];
  }
  return box;
}

function boundsOfCells(shape: Cells): Bounds {
  const grid = gridOf(shape);
  const ends: Pair[] = [];
  // Flat hexagons zigzag, so a row's second cell reaches farther north than its first.
  shape.cells.forEach((text, row) => {
    const last = text.length - 1;
    for (const column of [0, Math.min(1, last), last]) ends.push(grid.centreOf(column, row));
  });
  const { minX, minZ, maxX, maxZ } = boundsOfPoints(ends);
  const [halfX, halfZ] = [grid.width / 2, grid.length / 2];
  return { minX: minX - halfX, minZ: minZ - halfZ, maxX: maxX + halfX, maxZ: maxZ + halfZ };
}

export function boundsOf(shape: Shape): Bounds {
  if (isPolygon(shape)) return boundsOfPoints(shape.points);
  if (isPath(shape)) return widen(boundsOfPoints(lineOf(shape)), (shape.width ?? 0) / 2);
  if (isCells(shape)) return boundsOfCells(shape);
  const { x, z } = shape;
  if (!isCircle(shape)) return { minX: x, minZ: z, maxX: x + shape.width, maxZ: z + shape.length };
  return squareAround(x, z, shape.radius, shape.y);
}

/** Square metres, roughly where a shape crosses itself. */
export function sizeOf(shape: Shape): number {
  if (isCircle(shape)) return Math.PI * shape.radius * shape.radius;
  if (isPolygon(shape)) return Math.abs(doubledAreaOf(shape.points)) / 2;
  if (isPath(shape)) return (lengthOf(lineOf(shape)) + (shape.width ?? 0)) * (shape.width ?? 0);
  if (!isCells(shape)) return shape.width * shape.length;
  let count = 0;
  for (const row of shape.cells) count += row.split("#").length - 1;
  return (count * doubledAreaOf(gridOf(shape).corners)) / 2;
}

const SHAPE_FIELDS = [
  ...new Set([...RECTANGLE_FIELDS, ...CIRCLE_FIELDS, ...POLYGON_FIELDS, ...PATH_FIELDS, ...CELLS_FIELDS]),
];
const FORMS = "A shape is {x, z, width, length}, {x, z, radius}, {points}, {path, width} or {cells}.";
export const readExtent = numberFrom(0.001, 2 * LIMITS.coordinate);

export function readShape(value: unknown, field: string): Shape {
  const shape = readForm(new Fields(value, field, SHAPE_FIELDS));
  const box = boundsOf(shape);
  const farthest = Math.max(-box.minX, -box.minZ, box.maxX, box.maxZ);
  if (farthest > LIMITS.coordinate) {
    throw badValue(`${field}'s farthest coordinate`, farthest, `Keep it within ${LIMITS.coordinate} m of 0.`);
  }
  return shape;
}

function readForm(fields: Fields<(typeof SHAPE_FIELDS)[number]>): Shape {
  if (fields.has("path")) return checkPathFields(fields.only(PATH_FIELDS, "A path"));
  if (fields.has("cells")) {
    // A shaped room's area gives its bounds too, which say nothing that its cells do not.
    const hasBounds = fields.has("cellWidth") && fields.has("width") && fields.has("length");
    const shape = checkCellsFields(
      fields.only([...CELLS_FIELDS, ...(hasBounds ? RECTANGLE_FIELDS : [])], "A grid of cells"),
    );
    shape.cells.forEach((row, index) => {
      if (row.split("#").join("").split(".").join("") !== "")
        throw badValue(`${fields.pathOf("cells")}[${index}]`, row, 'Use "#" for a cell and "." for a gap.');
    });
    return shape;
  }
  if (fields.has("points")) {
    const stray = SHAPE_FIELDS.find((name) => name !== "points" && fields.has(name));
    if (stray !== undefined) throw fields.conflict(stray, `Remove it or "points". ${FORMS}`);
    return checkPolygonFields(fields);
  }
  if (!fields.has("radius")) return checkRectangleFields(fields.only(RECTANGLE_FIELDS, "A rectangle"));
  if (fields.has("width") || fields.has("length"))
    throw fields.conflict("radius", `Remove it, or "width" and "length". ${FORMS}`);
  return checkCircleFields(fields.only(CIRCLE_FIELDS, "A circle"));
}

export const readArea = oneOrMore(readShape, 1, LIMITS.shapes);
export const readExclusions = oneOrMore(readShape, 0, LIMITS.shapes);
