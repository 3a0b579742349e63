import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE, RAY_STRIDE } from "../../core/ground.js";
import { LIMITS } from "../../core/limits.js";
import { clamp } from "../../core/math.js";
import type { HeightGrid, Terrain } from "../terrain/terrain.js";
import { spanOf } from "../terrain/terrain.js";
import type { MapSheet } from "./map-sheet.js";

/** The ground's height at each pixel of a map, from the top left. NaN where there is none. */
export function heightRaster(sheet: MapSheet, terrain: Terrain, ground: Ground): Float32Array {
  const { width, height } = sheet.frame;
  const xOf = (column: number): number => sheet.bounds.minX + (column + 0.5) / sheet.pixelsPerMetre;
  const zOf = (row: number): number => sheet.bounds.maxZ - (row + 0.5) / sheet.pixelsPerMetre;
  if (terrain.kind === "grid") {
    return Float32Array.from({ length: width * height }, (_, pixel) =>
      smoothHeight(terrain, xOf(pixel % width), zOf(Math.floor(pixel / width))),
    );
  }
  const heights = new Float32Array(width * height);
  const rays = new Float64Array(width * RAY_STRIDE);
  const hits = new Float64Array(width * HIT_STRIDE);
  const top = spanOf(terrain.vertices, 1, 3)[1] + 1;
  const query = { layerMask: 0xffffffff, hitTriggers: false, bottom: -LIMITS.coordinate - 1 };
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      rays.set([xOf(column), top, zOf(row)], column * RAY_STRIDE);
    ground.castDown(query, rays, width, hits);
    for (let column = 0; column < width; column++) {
      const at = column * HIT_STRIDE;
      heights[row * width + column] = hits[at] === NO_SURFACE ? NaN : hits[at + 1];
    }
  }
  return heights;
}

function catmullRom(before: number, from: number, to: number, after: number, t: number): number {
  // Beside a hole or an edge, the curve runs straight on.
  const a = Number.isNaN(before) ? 2 * from - to : before;
  const d = Number.isNaN(after) ? 2 * to - from : after;
  return from + 0.5 * t * (to - a + t * (2 * a - 5 * from + 4 * to - d + t * (3 * (from - to) + d - a)));
}

/** Shading a coarse grid's own triangles would hide the land behind facets. */
function smoothHeight(grid: HeightGrid, x: number, z: number): number {
  const { columns, rows, heights } = grid;
  const u = x / grid.cellWidth;
  const v = z / grid.cellLength;
  if (u < 0 || v < 0 || u > columns - 1 || v > rows - 1) return NaN;
  const column = clamp(Math.floor(u), 0, columns - 2);
  const row = clamp(Math.floor(v), 0, rows - 2);
  const along = (each: number): number => {
    if (each < 0 || each >= rows) return NaN;
    const at = each * columns + column;
    const after = column + 2 < columns ? heights[at + 2] : NaN;
    return catmullRom(column > 0 ? heights[at - 1] : NaN, heights[at], heights[at + 1], after, u - column);
  };
  return catmullRom(along(row - 1), along(row), along(row + 1), along(row + 2), v - row);
}
