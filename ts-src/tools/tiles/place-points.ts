// Builds corner tiles (Lagae and Dutré 2006). Tiles that meet share the points around that corner or along
// that edge, and each tile's own points keep a spacing from those, so any legal tiling has no close pair.
import { STEPS_PER_SPACING, TILE_COUNT, TILE_POINTS, TILE_SIDE } from "../../scatter/slots/tile-format.js";

export type Point = readonly [x: number, z: number];
export type Random = () => number;
type Zone = (point: Point) => boolean;

export const SIDE = TILE_SIDE * STEPS_PER_SPACING;
// A little over one spacing, so that rounding to float32 leaves the spacing whole.
const LEAST_GAP = STEPS_PER_SPACING * 1.002;
// Shared zones are as narrow as the spacing allows, since they are what repeats most.
const EDGE_REACH = 70;
const CORNER_REACH = 168;
// Shared points are cut from a wider fill, because darts pile up against the border of one.
const MARGIN = 3 * STEPS_PER_SPACING;
const DARTS_PER_SQUARE_SPACING = 400;

/** Points that keep a gap from each other. */
class Packing {
  private readonly cells = new Map<number, Point[]>();

  constructor(fixed: readonly Point[]) {
    for (const point of fixed) this.add(point);
  }

  add(point: Point): void {
    const key = cellKey(point, 0, 0);
    this.cells.set(key, [...(this.cells.get(key) ?? []), point]);
  }

  remove(point: Point): void {
    const key = cellKey(point, 0, 0);
    this.cells.set(key, this.cells.get(key)?.filter((other) => other !== point) ?? []);
  }

  hasRoomFor(point: Point): boolean {
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++) {
        for (const [x, z] of this.cells.get(cellKey(point, column, row)) ?? []) {
          if ((x - point[0]) ** 2 + (z - point[1]) ** 2 < LEAST_GAP ** 2) return false;
        }
      }
    }
    return true;
  }
}

function cellKey([x, z]: Point, column: number, row: number): number {
  return (Math.floor(z / LEAST_GAP) + row) * 1000 + Math.floor(x / LEAST_GAP) + column;
}

function dart([west, south]: Point, [east, north]: Point, random: Random): Point {
  return [west + Math.floor(random() * (east - west)), south + Math.floor(random() * (north - south))];
}

function fill(least: Point, most: Point, zone: Zone, fixed: readonly Point[], random: Random): Point[] {
  const packing = new Packing(fixed);
  const points: Point[] = [];
  const squareSpacings = ((most[0] - least[0]) * (most[1] - least[1])) / STEPS_PER_SPACING ** 2;
  for (let thrown = 0; thrown < squareSpacings * DARTS_PER_SQUARE_SPACING; thrown++) {
    const point = dart(least, most, random);
    if (!zone(point) || !packing.hasRoomFor(point)) continue;
    packing.add(point);
    points.push(point);
  }
  return points;
}

const shift = (points: readonly Point[], dx: number, dz: number): Point[] =>
  points.map(([x, z]) => [x + dx, z + dz]);
const transpose = (points: readonly Point[]): Point[] => points.map(([x, z]) => [z, x]);
const fromBorder = (value: number): number => Math.min(Math.abs(value), Math.abs(value - SIDE));
const nearCorner: Zone = ([x, z]) => fromBorder(x) < CORNER_REACH && fromBorder(z) < CORNER_REACH;
const inTile: Zone = ([x, z]) => x >= 0 && x < SIDE && z >= 0 && z < SIDE;
const inInterior: Zone = (point) =>
  inTile(point) &&
  !nearCorner(point) &&
  fromBorder(point[0]) >= EDGE_REACH &&
  fromBorder(point[1]) >= EDGE_REACH;

function makeCorner(random: Random): Point[] {
  const reach = CORNER_REACH + MARGIN;
  return fill([-reach, -reach], [reach, reach], () => true, [], random).filter(nearCorner);
}

/** The points along the x axis between two corners. */
function makeEdge(start: readonly Point[], end: readonly Point[], random: Random): Point[] {
  const reach = EDGE_REACH + MARGIN;
  const corners = [...start, ...shift(end, SIDE, 0)];
  const points = fill([0, -reach], [SIDE, reach], (point) => !nearCorner(point), corners, random);
  return points.filter(([, z]) => Math.abs(z) < EDGE_REACH);
}

/** Darts alone jam near the wanted count, so points are nudged about to open more room. */
function makeInterior(shared: readonly Point[], count: number, random: Random): Point[] {
  const packing = new Packing(shared);
  const points: Point[] = [];
  for (let thrown = 0; points.length < count; thrown++) {
    if (thrown > 1e7) throw new Error(`A tile has no room for ${TILE_POINTS} points.`);
    const point = dart([0, 0], [SIDE, SIDE], random);
    if (inInterior(point) && packing.hasRoomFor(point)) {
      packing.add(point);
      points.push(point);
    } else if (thrown > 100_000) {
      const index = Math.floor(random() * points.length);
      const [x, z] = points[index];
      const nudged = dart([x - 8, z - 8], [x + 9, z + 9], random);
      packing.remove(points[index]);
      if (inInterior(nudged) && packing.hasRoomFor(nudged)) points[index] = nudged;
      packing.add(points[index]);
    }
  }
  return points;
}

/** The points of every tile, unranked. */
export function placePoints(random: Random): Point[][] {
  const corners = [makeCorner(random), makeCorner(random)];
  const eastward = corners.map((start) => corners.map((end) => makeEdge(start, end, random)));
  const northward = corners.map((start) =>
    corners.map((end) => transpose(makeEdge(transpose(start), transpose(end), random))),
  );
  return Array.from({ length: TILE_COUNT }, (_, tile) => {
    const [southWest, southEast, northWest, northEast] = [0, 1, 2, 3].map((bit) => (tile >> bit) & 1);
    const shared = [
      ...corners[southWest],
      ...shift(corners[southEast], SIDE, 0),
      ...shift(corners[northWest], 0, SIDE),
      ...shift(corners[northEast], SIDE, SIDE),
      ...eastward[southWest][southEast],
      ...shift(eastward[northWest][northEast], 0, SIDE),
      ...northward[southWest][northWest],
      ...shift(northward[southEast][northEast], SIDE, 0),
    ];
    const own = shared.filter(inTile);
    return [...own, ...makeInterior(shared, TILE_POINTS - own.length, random)];
  });
}
