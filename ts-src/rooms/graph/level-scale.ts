// How large a level will be, judged from its rooms and links before any is placed.
import type { Assignment } from "./assign-rooms.js";
import type { Level } from "./read-graph.js";
import type { Spacing } from "./route.js";

/** The side of a grid, before it is stretched, is never more than this. */
const MOST_SQUARE = 2047;

export interface LevelScale {
  /** The usual distance between the middles of two linked rooms. */
  readonly roomSpacing: number;
  /** Corridors no longer than this in all are good enough. */
  readonly goal: number;
  /** The side of a square grid that should hold it. */
  readonly side: number;
  /** A room nearer than this to the grid's edge may have no space for its neighbours. */
  readonly edge: number;
}

/** The grid grows with `failed`, the attempts that found no layout. */
export function scaleOf(
  { links }: Level,
  assignments: readonly Assignment[],
  { padding, corridorWidth }: Spacing,
  failed: number,
): LevelScale {
  let area = 0;
  let longestRoom = 0;
  for (const { outlines } of assignments) {
    const { width, height } = outlines[0];
    area += (width + padding) * (height + padding);
    longestRoom = Math.max(longestRoom, width, height);
  }
  const roomSpacing = Math.floor(Math.sqrt(area / assignments.length));
  const usualLink =
    (links.length > assignments.length ? 3 : 2) * Math.max(padding, corridorWidth + 2, roomSpacing / 4);
  let goal = 0;
  let longestLink = 0;
  for (const { least, most } of links) {
    goal += most === Infinity ? usualLink : most;
    longestLink = Math.max(longestLink, least);
  }
  const side =
    Math.floor(Math.sqrt(area) * (2.6 + failed / 4)) + 2 * longestRoom + 4 * (padding + corridorWidth) + 20;
  return {
    roomSpacing,
    goal,
    side: Math.min(side, MOST_SQUARE),
    edge: longestRoom + longestLink + 2 * corridorWidth + 4,
  };
}
