// How good a position is for a new room, in tiles of corridor. The least wins.
import type { Opening } from "../shapes/openings.js";
import type { Tile } from "../shapes/outline.js";
import type { Flood, Square } from "./flood.js";
import { crosses } from "./flood.js";
import type { Move } from "./moves.js";
import type { OccupancyGrid } from "./occupancy-grid.js";
import { crossesWithin } from "./partial-layout.js";
import type { Placement } from "./route.js";

/** A new room, with the doorway by which its link arrives. */
export interface Site extends Placement {
  readonly opening: Opening;
}

/** Doorways that touch make a wall twice as thick, so a shared wall or a short corridor is preferred. */
export const TOUCHING_COST = 4;

/** A doorway in the middle of a long wall looks best, and so costs least. */
export function doorwayCostOf({ offCentre, wallLength }: Opening): number {
  return offCentre / 2 + (wallLength < 3 ? 2 : 0) + (2 * offCentre + 1 >= wallLength ? 1 : 0);
}

/** Adds the cost of the rooms around a position. A large branch needs open space, unless a loop must enclose it. */
export function withCrowding(
  cost: number,
  grid: OccupancyGrid,
  { x, y, outline }: Placement,
  { loop, isEnclosed }: Move,
  { branchSize, roomSpacing }: { readonly branchSize: number; readonly roomSpacing: number },
): number {
  const missing = loop?.missing ?? 0;
  const rings = branchSize + missing > 4 ? 3 : branchSize + missing > 2 ? 2 : 1;
  const weight = isEnclosed ? 0 : Math.min(0.8 * Math.sqrt(branchSize - 1 + 0.3 * missing), 3);
  let sum = cost;
  for (let ring = 1; ring <= rings && weight > 0; ring++)
    sum +=
      weight * grid.takenAround(x + (outline.width >>> 1), y + (outline.height >>> 1), ring * roomSpacing);
  return sum;
}

/** The way back to the room at which a loop must end. */
export interface WayBack {
  readonly flood: Flood;
  readonly ray: Tile;
  /** The links that the loop still lacks. */
  readonly missing: number;
}

/** The cost of a position that is too far from the loop's end, or too near, for the remaining links to be short. */
export function loopDetourOf(
  site: Placement,
  square: Square,
  { flood, ray, missing }: WayBack,
  roomSpacing: number,
): number {
  const { outline } = site;
  const x = site.x + (outline.width >>> 1);
  const y = site.y + (outline.height >>> 1);
  const found = flood.distanceTo(
    x,
    y,
    square.parity ^ crossesWithin(ray, site, square) ^ crosses(ray, site.x, x, y),
  );
  const distance = (found < 0 ? flood.distance + 4 : found) - (outline.width + outline.height) / 4;
  const ideal = 2 + Math.min(missing - 1, 2) * roomSpacing * 0.7;
  return distance > ideal ? 1.2 * (distance - ideal) : missing > 1 ? 0.3 * (ideal - distance) : 0;
}
