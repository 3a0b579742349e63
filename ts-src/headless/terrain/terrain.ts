import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Rectangle } from "../../core/shapes.js";

/** Samples along one side of a height grid. Unity's largest terrain has 4,097. */
export const MOST_SAMPLES_ACROSS = 8193;

/** What marks a hole in an ESRI grid that names no other value. */
export const DEFAULT_NO_DATA = -9999;

/** Hears of a guess that a reader had to make, or of ground that looks misread. */
export type Warn = (message: string) => void;

/** Triangles, or vertices, in a mesh file or under a NavMesh. */
export const MOST_TRIANGLES = 5_000_000;

/** Heights on a regular grid whose south-west sample is at x = 0, z = 0. */
export interface HeightGrid {
  /** Tells it from a mesh. */
  readonly kind: "grid";
  /** Samples along x, 2 to 8,193. */
  readonly columns: number;
  /** Samples along z, 2 to 8,193. */
  readonly rows: number;
  /** Metres between samples along x. */
  readonly cellWidth: number;
  /** Metres between samples along z. */
  readonly cellLength: number;
  /** Row by row from the south. NaN is a hole, and takes the four cells around it. */
  readonly heights: Float32Array;
}

/** Triangles whose front is the side from which they run counter-clockwise, as OBJ has it. */
export interface TriangleMesh {
  /** Tells it from a grid. */
  readonly kind: "mesh";
  /** x, y and z of each vertex. */
  readonly vertices: Float32Array;
  /** Three vertex numbers for each triangle. */
  readonly triangles: Uint32Array;
}

/** Ground to cast rays at, or to build a NavMesh on. */
export type Terrain = HeightGrid | TriangleMesh;

/**
 * Makes a grid from a function of x and z.
 * @example
 * ```ts
 * const ramp = sampleHeights({ columns: 101, rows: 101, cellSize: 1 }, (x) => x / 10);
 * ```
 */
export function sampleHeights(
  size: { readonly columns: number; readonly rows: number; readonly cellSize: number },
  heightAt: (x: number, z: number) => number,
): HeightGrid {
  const { columns, rows, cellSize } = size;
  const heights = Float32Array.from({ length: columns * rows }, (_, index) =>
    heightAt((index % columns) * cellSize, Math.floor(index / columns) * cellSize),
  );
  return { kind: "grid", columns, rows, cellWidth: cellSize, cellLength: cellSize, heights };
}

/** A terrain as triangles. A cell with a hole at any corner is left out. */
export function meshOf(terrain: Terrain): TriangleMesh {
  if (terrain.kind === "mesh") return terrain;
  const { columns, rows, cellWidth, cellLength, heights } = terrain;
  const [lowest] = spanOf(heights);
  const vertices = new Float32Array(heights.length * 3);
  const triangles: number[] = [];
  heights.forEach((height, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    vertices.set([column * cellWidth, Number.isNaN(height) ? lowest : height, row * cellLength], at * 3);
    const corners = [at, at + columns, at + 1, at + 1, at + columns, at + columns + 1];
    if (column + 1 < columns && row + 1 < rows && corners.every((corner) => !Number.isNaN(heights[corner])))
      triangles.push(...corners);
  });
  return { kind: "mesh", vertices, triangles: Uint32Array.from(triangles) };
}

export function checkGridSize(fileName: string, columns: number, rows: number): void {
  for (const [name, count] of [
    ["columns", columns],
    ["rows", rows],
  ] as const) {
    if (Number.isInteger(count) && count >= 2 && count <= MOST_SAMPLES_ACROSS) continue;
    throw badValue(`The number of ${name} of ${fileName}`, count, `A grid has 2 to ${MOST_SAMPLES_ACROSS}.`);
  }
}

/** The least and greatest of every `stride`th number, from `offset`. NaN is skipped. */
export function spanOf(values: Float32Array, offset = 0, stride = 1): [least: number, most: number] {
  let least = Infinity;
  let most = -Infinity;
  for (let index = offset; index < values.length; index += stride) {
    if (values[index] < least) least = values[index];
    if (values[index] > most) most = values[index];
  }
  return [least, most];
}

/**
 * The rectangle that a terrain covers.
 * @example
 * ```ts
 * const { placements } = scatter({ area: extentOf(terrain), layers: [{ name: "ore", count: 99 }] }, ground);
 * ```
 */
export function extentOf(terrain: Terrain): Rectangle {
  if (terrain.kind === "grid") {
    const { columns, rows, cellWidth, cellLength } = terrain;
    return { x: 0, z: 0, width: (columns - 1) * cellWidth, length: (rows - 1) * cellLength };
  }
  return extentAlong(terrain, 2);
}

/** The rectangle that a mesh covers on a map whose north is an axis of the scene. */
export function extentAlong({ vertices }: TriangleMesh, northAxis: number): Rectangle {
  const [west, east] = spanOf(vertices, 0, 3);
  const [south, north] = spanOf(vertices, northAxis, 3);
  return { x: west, z: south, width: east - west, length: north - south };
}

export function checkExtent(fileName: string, terrain: Terrain): void {
  const { width, length: onMap } = extentOf(terrain);
  // A side view has no depth.
  const length = terrain.kind === "mesh" && onMap < 0.001 ? extentAlong(terrain, 1).length : onMap;
  const limit = terrain.kind === "grid" ? LIMITS.coordinate : 2 * LIMITS.coordinate;
  for (const [name, side] of [
    ["width", width],
    ["length", length],
  ] as const) {
    if (side >= 0.001 && side <= limit) continue;
    throw badValue(
      `The ${name} of ${fileName}`,
      side,
      `Ground must be 0.001 to ${limit} m across. Check its scale.`,
    );
  }
}
