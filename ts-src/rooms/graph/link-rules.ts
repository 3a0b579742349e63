// What a link asks of its corridor and of the doorways at its ends.
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { CheckedGraphLink, CheckedLevelGraph } from "../recipe/level-graph.generated.js";
import type { Opening } from "../shapes/openings.js";
import type { Outline } from "../shapes/outline.js";
import { NONE } from "./network.js";

/** The steps through two doorways that touch. A link of no more than this has no corridor. */
export const TOUCHING = 2;

export interface LinkRule {
  /** The fewest steps through it, both doorways included. */
  readonly least: number;
  /** The most, or `Infinity`. */
  readonly most: number;
  readonly isStraight: boolean;
  /** The settings that gave it, such as `graph.length`. Empty if its corridor may go any way. */
  readonly fields: readonly string[];
}

/** What a link asks of its doorway in one room. */
export interface DoorNeed {
  /** The name of the doors that it asks for, or an empty text. */
  readonly door: string;
  /** The wall by which it leaves, or `NONE` for any. */
  readonly way: number;
}

export interface Walls {
  readonly corridorWidth: number;
  /** Whether some rooms are models that bring their own walls, and so cannot share one. */
  readonly hasWalls: boolean;
}

export function ruleOf(
  link: CheckedGraphLink,
  field: string,
  graph: CheckedLevelGraph,
  walls: Walls,
): LinkRule {
  const length = link.length ?? graph.length;
  const lengthField = `${link.length === undefined ? "graph" : field}.length`;
  const isStraight = link.straight ?? graph.straight;
  const shortestBend = walls.corridorWidth + 3;
  const least =
    length === undefined ? walls.corridorWidth + 2 : Math.max(length[0], walls.hasWalls ? TOUCHING : 1);
  const most = length === undefined ? Infinity : Math.max(length[1], length[0] === 0 ? TOUCHING : 0);
  if (most < least)
    throw badValue(
      lengthField,
      most,
      "Rooms with hasWalls cannot share a wall. Use 0, so that their doorways touch.",
    );
  const fields: string[] = [];
  if (length !== undefined) fields.push(lengthField);
  if (isStraight) fields.push(`${link.straight === undefined ? "graph" : field}.straight`);
  if (link.side !== undefined) fields.push(`${field}.side`);
  return { least, most, isStraight: isStraight || most < shortestBend, fields };
}

/** Whether its corridor may bend and run as far as it must. */
export function isLoose({ most, isStraight }: LinkRule): boolean {
  return most === Infinity && !isStraight;
}

/** How freely its corridor may run. A bend counts for more than any range of lengths. */
export function slackOf({ least, most, isStraight }: LinkRule): number {
  return Math.min(most - least, LIMITS.linkLength) + (isStraight ? 0 : 2 * LIMITS.linkLength);
}

/** The doorways that a link may use. A room without the door that it names offers its ordinary ones. */
export function openingsFor(outline: Outline, { door, way }: DoorNeed): readonly Opening[] {
  let openings = outline.openings();
  if (outline.doors.length > 0) {
    const wanted = openings.some(({ name }) => name === door) ? door : "";
    openings = openings.filter(({ name }) => name === wanted);
  }
  return way === NONE ? openings : openings.filter((opening) => opening.way === way);
}
