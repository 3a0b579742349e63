// How far inside a shape a point is.
import { BoundsGrid } from "./bounds-grid.js";
import { figureOf, treeOfPath } from "./figures.js";
import { clamp, cosDegrees, sinDegrees } from "./math.js";
import { edgesOfCells, outlineOf } from "./outlines.js";
import { regionOf } from "./region.js";
import { segmentsOf, SegmentTree } from "./segment-tree.js";
import type { Bounds } from "./bounds.js";
import type { Shape } from "./shapes.js";
import { distanceTo, extentOfBox, widen } from "./bounds.js";
import { boundsOf, isCells, isCircle, isPath, isPolygon } from "./shapes.js";

/** Metres from the edge: positive inside, and negative outside. Past its reach it gives the reach, or more. */
export type Depth = (this: void, x: number, z: number) => number;

export function depthOf(shape: Shape, reach: number): Depth {
  const box = boundsOf(shape);
  if (isCircle(shape)) {
    const { x: centreX, z: centreZ, radius } = shape;
    return (x, z) => radius - Math.sqrt((x - centreX) * (x - centreX) + (z - centreZ) * (z - centreZ));
  }
  if (isPath(shape)) {
    const half = (shape.width ?? 0) / 2;
    // A hair more, so that rounding cannot leave a far point just within reach.
    const distance = treeOfPath(shape).distancesUpTo(half + reach + 1e-6, extentOfBox(box));
    return (x, z) => half - distance(x, z);
  }
  if (!isPolygon(shape) && !isCells(shape)) {
    return (x, z) => {
      const inside = Math.min(x - box.minX, box.maxX - x, z - box.minZ, box.maxZ - z);
      return inside >= 0 ? inside : -distanceTo(box, x, z);
    };
  }
  const edges = isCells(shape) ? edgesOfCells(shape) : segmentsOf(outlineOf(shape));
  if (edges.length === 0) return () => -Infinity;
  const distance = new SegmentTree(edges).distancesUpTo(reach, extentOfBox(box));
  const figure = figureOf(shape);
  return (x, z) => (figure.contains(x, z) ? distance(x, z) : -distance(x, z));
}

interface Part {
  readonly bounds: Bounds;
  readonly depth: Depth;
}

function partsOf(shapes: readonly Shape[], reach: number): BoundsGrid<Part> {
  return new BoundsGrid(
    shapes.map((shape) => ({ bounds: widen(boundsOf(shape), reach), depth: depthOf(shape, reach) })),
  );
}

/** The greatest depth in any of the shapes. Outside them, that is the depth in their union. */
export function depthInAny(shapes: readonly Shape[], reach: number): Depth {
  if (shapes.length === 1) return depthOf(shapes[0], reach);
  const parts = partsOf(shapes, reach);
  return (x, z) => {
    let most = -Infinity;
    for (const { depth } of parts.at(x, z)) most = Math.max(most, depth(x, z));
    return most;
  };
}

/** 1 within an area and 0 outside, fading across a band of `width` on its edge. Shapes that abut leave no seam. */
export function softAreaOf(
  shapes: readonly Shape[],
  width: number,
): (this: void, x: number, z: number) => number {
  if (width === 0) {
    const region = regionOf(shapes);
    return (x, z) => (region.contains(x, z) ? 1 : 0);
  }
  if (shapes.length === 1) {
    const depth = depthOf(shapes[0], width / 2);
    return (x, z) => {
      const share = 0.5 + depth(x, z) / width;
      return share < 0 ? 0 : share > 1 ? 1 : share;
    };
  }
  const parts = partsOf(shapes, width / 2);
  return (x, z) => {
    let sum = 0;
    for (const { depth } of parts.at(x, z)) sum += clamp(0.5 + depth(x, z) / width, 0, 1);
    return Math.min(sum, 1);
  };
}

const RINGS = 4;
const SPOKES_TO_A_RING = 12;
// A right-angled corner that slips between two of the outer ring's points still stays clear of the disc.
const RING_MARGIN = 1.07;

/** Whether a disc around a point lies wholly in an area. Where it spans several shapes, points on it are tested. */
export function discTestOf(
  shapes: readonly Shape[],
  radius: number,
): (this: void, x: number, z: number) => boolean {
  const region = regionOf(shapes);
  if (radius === 0) return (x, z) => region.contains(x, z);
  const depth = depthInAny(shapes, radius);
  const rimX: number[] = [];
  const rimZ: number[] = [];
  for (let ring = RINGS; ring > 0; ring--) {
    for (let spoke = 0; spoke < ring * SPOKES_TO_A_RING; spoke++) {
      const angle = (360 * spoke) / (ring * SPOKES_TO_A_RING);
      rimX.push((cosDegrees(angle) * RING_MARGIN * radius * ring) / RINGS);
      rimZ.push((sinDegrees(angle) * RING_MARGIN * radius * ring) / RINGS);
    }
  }
  return (x, z) => {
    const inside = depth(x, z);
    if (inside >= radius - 1e-9) return true;
    if (inside < 0 || shapes.length === 1) return false;
    return rimX.every((dx, index) => region.contains(x + dx, z + rimZ[index]));
  };
}
