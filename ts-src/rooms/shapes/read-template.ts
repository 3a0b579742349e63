import { NumberSet } from "#platform";
import { gridKey } from "../../core/cells.js";
import { badValue, InputError } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { alternatives, describe } from "../../core/text.js";
import type { CheckedRoomDesign } from "../recipe/recipe.generated.js";
import type { NamedTile, TileRect } from "../recipe/recipe.js";
import { boundsOfRects, gapBetween, rectsOfTiles } from "../recipe/tile-rects.js";
import type { DoorRules } from "./openings.js";
import { WAY_X, WAY_Y } from "./openings.js";
import type { Drawing, Tile } from "./outline.js";
import { Outline } from "./outline.js";

/** `RoomDesign`, checked and with defaults filled in. */
export interface Template {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly weight: number;
  readonly least: number;
  readonly most: number;
  readonly hasWalls: boolean;
  /** Each orientation that it may take. The first is as it was drawn. */
  readonly outlines: readonly Outline[];
}

/** Wider than any row, so that no run of tiles goes on into the next. */
const STRIDE = LIMITS.roomSide + 2;
const MOST_RECTS = 1024;
const MOST_LISTED = 50;

/** What the texts of `tiles` show, in their own columns and rows. */
function readTiles(tiles: readonly string[], field: string): { rects: TileRect[]; doors: Tile[] } {
  const floor: number[] = [];
  const doors: Tile[] = [];
  tiles.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const letter = row.charAt(x);
      if (letter === ".") floor.push(y * STRIDE + x);
      else if (letter === "+") doors.push({ x, y });
      else if (letter !== " " && letter !== "#")
        throw badValue(
          `${field}[${y}]`,
          row,
          'Use "." for floor, "+" for a door, and "#" or a space for neither.',
        );
    }
  });
  if (floor.length === 0) throw badValue(field, tiles, 'Draw its floor with ".".');
  const isFloor = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && y < tiles.length && tiles[y].charAt(x) === ".";
  const reached = new NumberSet();
  const queue = [floor[0]];
  reached.add(floor[0]);
  for (let index = 0; index < queue.length; index++) {
    const y = Math.floor(queue[index] / STRIDE);
    const x = queue[index] - y * STRIDE;
    for (let way = 0; way < 4; way++) {
      const next = queue[index] + WAY_Y[way] * STRIDE + WAY_X[way];
      if (way < 2 && isFloor(x + WAY_X[way], y + 1) && !isFloor(x + WAY_X[way], y) && !isFloor(x, y + 1))
        throw badValue(
          `${field}[${y}]`,
          tiles[y],
          `Column ${x} meets the next row only at a corner. Add a tile there.`,
        );
      if (!isFloor(x + WAY_X[way], y + WAY_Y[way]) || reached.has(next)) continue;
      reached.add(next);
      queue.push(next);
    }
  }
  const stray = floor.find((tile) => !reached.has(tile));
  if (stray !== undefined) {
    const y = Math.floor(stray / STRIDE);
    throw badValue(
      `${field}[${y}]`,
      tiles[y],
      `Column ${stray - y * STRIDE} is cut off. Join it to the rest of the floor.`,
    );
  }
  const rects = rectsOfTiles(floor, STRIDE);
  if (rects.length > MOST_RECTS)
    throw new InputError(
      field,
      `${field} takes ${rects.length} rectangles, and the limit is ${MOST_RECTS}. Draw a simpler outline.`,
    );
  return { rects, doors };
}

function floorOf({ tiles, width, height }: CheckedRoomDesign, field: string): ReturnType<typeof readTiles> {
  if (tiles.length > 0) {
    if ((width ?? height) === undefined) return readTiles(tiles, `${field}.tiles`);
    throw badValue(
      `${field}.${width === undefined ? "height" : "width"}`,
      width ?? height,
      "Remove it, or the tiles.",
    );
  }
  if (width !== undefined && height !== undefined)
    return { rects: [{ x: 0, y: 0, width, height }], doors: [] };
  const fix = `Use a whole number from 1 to ${LIMITS.roomSide}, or give its tiles.`;
  throw badValue(`${field}.${width === undefined ? "width" : "height"}`, undefined, fix);
}

function drawingOf(
  design: CheckedRoomDesign,
  field: string,
  rules: DoorRules,
  faults: InputError[],
): Drawing {
  const floor = floorOf(design, field);
  const { x: west, y: south, width, height } = boundsOfRects(floor.rects);
  const moved = ({ name, x, y }: NamedTile): NamedTile => ({ name, x: x - west, y: y - south });
  const listed = [
    ...design.doors.map(([x, y], index) => ({ name: "", x, y, field: `doors[${index}]` })),
    ...floor.doors.map(({ x, y }) => ({ name: "", x, y, field: `tiles[${y}]'s door` })),
    ...design.namedDoors.map((door, index) => ({ ...door, field: `namedDoors[${index}]` })),
  ];
  const named = new NumberSet();
  for (const { x, y } of design.namedDoors) named.add(gridKey(x, y));
  const isInWall = ({ x, y }: Tile): boolean => {
    const gaps = floor.rects.map((rect) => gapBetween(rect, { x, y, width: 1, height: 1 }));
    return Math.min(...gaps) === 0;
  };
  const drawing: Drawing = {
    width,
    height,
    rows:
      design.tiles.length === 0
        ? undefined
        : design.tiles.slice(south, south + height).map((row) => row.substring(west)),
    rects: floor.rects.map((rect) => ({ ...rect, x: rect.x - west, y: rect.y - south })),
    // A door in the wall is kept even if no corridor can reach it, since a model has a gap there to close.
    doors: listed
      .filter((door) => isInWall(door) && (door.name !== "" || !named.has(gridKey(door.x, door.y))))
      .map((door) => moved(door)),
    isDoorAnywhere: !design.hasWalls && listed.every(({ name }) => name !== ""),
    markers: design.markers.map((marker) => moved(marker)),
  };

  const outline = new Outline(drawing, rules);
  const usable = new Set(listed.length > 0 ? outline.openings().map(({ name }) => name) : []);
  for (const door of listed) {
    if (usable.has(door.name) || (door.name === "" && named.has(gridKey(door.x, door.y)))) continue;
    usable.add(door.name);
    const fix =
      design.tiles.length === 0
        ? `Use a wall tile that is no corner: x is -1 or ${width}, or y is -1 or ${height}.`
        : "Use a wall tile that has floor on one side, and room for the corridor and its walls on the other.";
    const kind = door.name === "" ? "ordinary door" : `door named ${describe(door.name)}`;
    faults.push(
      badValue(`${field}.${door.field}`, [door.x, door.y], `No ${kind} of this template can be used. ${fix}`),
    );
  }
  design.markers.forEach(({ x, y }, index) => {
    if (!outline.hasFloor(x - west, y - south))
      faults.push(badValue(`${field}.markers[${index}]`, [x, y], "Use a tile of the floor."));
  });
  if (design.hasWalls && listed.length === 0)
    faults.push(badValue(`${field}.hasWalls`, true, "List the gaps in its walls as doors."));
  return drawing;
}

function templateOf(design: CheckedRoomDesign, drawing: Drawing, rules: DoorRules): Template {
  const { name, weight, least, most = LIMITS.rooms, hasWalls } = design;
  const outlines: Outline[] = [];
  for (const isMirrored of design.mirror ? [false, true] : [false]) {
    for (let quarters = 0; quarters < (design.rotate ? 4 : 1); quarters++)
      outlines.push(new Outline(drawing, rules, quarters, isMirrored));
  }
  return { name, width: drawing.width, height: drawing.height, weight, least, most, hasWalls, outlines };
}

/** @throws InputError with a line for each fault, so that a room set can be mended in one go. */
export function readTemplates(designs: readonly CheckedRoomDesign[], rules: DoorRules): Template[] {
  const faults: InputError[] = [];
  const lines: string[] = [];
  const templates: Template[] = [];
  designs.forEach((design, index) => {
    const field = `templates[${index}]`;
    const { name, least, most = LIMITS.rooms } = design;
    if (designs.findIndex((other) => other.name === name) !== index)
      faults.push(badValue(`${field}.name`, name, "Give each template its own name."));
    try {
      templates.push(templateOf(design, drawingOf(design, field, rules, faults), rules));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
    }
    if (least > most) faults.push(badValue(`${field}.least`, least, "Keep it at or below most."));
    for (const { message } of faults.slice(lines.length)) lines.push(`${describe(name)}: ${message}`);
  });
  if (faults.length === 0) return templates;
  if (faults.length === 1) throw faults[0];
  const shown = lines.slice(0, MOST_LISTED);
  const more = lines.length > shown.length ? ` These are the first ${shown.length}.` : "";
  throw new InputError(
    faults[0].field,
    `The templates have ${lines.length} faults.${more}\n${shown.join("\n")}`,
  );
}

export function templateNamed(templates: readonly Template[], name: string, field: string): Template {
  const template = templates.find((each) => each.name === name);
  if (template !== undefined) return template;
  const names = templates.map((each) => each.name);
  throw badValue(field, name, names.length === 0 ? "Add it to templates." : `Use ${alternatives(names)}.`);
}
