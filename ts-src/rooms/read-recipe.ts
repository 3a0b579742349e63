import { freshSeed } from "#platform";
import { hashText } from "../core/hash.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { sortBy } from "../core/sort.js";
import { describe } from "../core/text.js";
import type { ListedRoom, RoomsSettings } from "./dungeon/settings.js";
import { remainingOf } from "./dungeon/settings.js";
import { RoomAssigner } from "./graph/assign-rooms.js";
import type { Level } from "./graph/read-graph.js";
import { readGraph } from "./graph/read-graph.js";
import type { CheckedGivenRoom, CheckedDungeonRecipe } from "./recipe/recipe.generated.js";
import { checkDungeonRecipe } from "./recipe/recipe.generated.js";
import type { TileRect } from "./recipe/recipe.js";
import type { Template } from "./shapes/read-template.js";
import { readTemplates, templateNamed } from "./shapes/read-template.js";
import { gapBetween } from "./recipe/tile-rects.js";

/** The settings, with the level graph if the recipe has one. */
export interface DungeonSettings extends RoomsSettings {
  readonly graph?: { readonly level: Level; readonly assigner: RoomAssigner };
}

const USUAL_ASPECT = { disc: 1, square: 1, ellipse: 2, strip: 5 };

export function readRoomsRecipe(recipe: unknown): DungeonSettings {
  return settingsOf(checkDungeonRecipe(recipe, ""));
}

export function settingsOf(checked: CheckedDungeonRecipe): DungeonSettings {
  const { start, aspect, corridorWidth, connect, locks } = checked;
  const wideDoors = checked.wideDoors ?? checked.graph !== undefined;
  const templates = readTemplates(checked.templates, { ...checked, wideDoors });
  const rooms = checked.rooms.map((room, index) => listedRoomOf(room, `rooms[${index}]`, templates));
  const count = checked.count ?? (rooms.length > 0 ? rooms.length : 30);
  const seed = checked.seed ?? freshSeed();
  const level =
    checked.graph === undefined ? undefined : readGraph(checked.graph, templates, { seed, corridorWidth });
  // Rooms that meet door to door stand as near to their other neighbours.
  let leastPadding = corridorWidth + 2;
  for (const { least } of level?.links ?? []) leastPadding = Math.min(leastPadding, least);
  const padding = checked.padding ?? leastPadding;
  const settings: DungeonSettings = {
    ...checked,
    templates,
    rooms,
    count,
    padding,
    wideDoors,
    graph: undefined,
    warnings: checked.wideDoors === undefined && corridorWidth > 1 ? narrowDoorWarnings(templates) : [],
    aspect: USUAL_ASPECT[start] === 1 ? 1 : (aspect ?? USUAL_ASPECT[start]),
    seed,
    stepLimit: checked.stepLimit ?? 1000 + 15 * Math.min(count, LIMITS.physicsRooms),
  };

  if (aspect !== undefined && aspect !== settings.aspect)
    throw badValue("aspect", aspect, 'Remove it, or set start to "ellipse" or "strip".');
  if (connect && padding < leastPadding) {
    const reason =
      leastPadding < corridorWidth + 2
        ? "the length of its shortest link"
        : "the corridor's width and two walls";
    const need = `A dungeon needs ${leastPadding}: ${reason}.`;
    throw badValue(
      "padding",
      padding,
      `${need} Raise it, or set connect to false to separate the rooms only.`,
    );
  }
  if (!connect && locks > 0) throw badValue("locks", locks, "Locks need doors. Set connect to true.");
  if (level !== undefined) {
    checkUnused(checked);
    const assigner = new RoomAssigner(level, settings, hashText(settings.seed, "cast"));
    return { ...settings, separation: "solver", graph: { level, assigner } };
  }
  if (settings.separation === "physics" && count > LIMITS.physicsRooms)
    throw badValue(
      "count",
      count,
      `Physics separates up to ${LIMITS.physicsRooms}. Set separation to "solver".`,
    );
  checkTemplates(settings);
  checkCounts(settings);
  checkPinned(settings);
  return settings;
}

/** The count and the loops are let pass, since the Inspector always gives them. */
function checkUnused({ rooms, locks, connect, startTemplate, exitTemplate }: CheckedDungeonRecipe): void {
  if (rooms.length > 0)
    throw badValue(
      "The number of rooms with a place",
      rooms.length,
      "A graph places every room. Remove rooms, or the graph.",
    );
  if (locks > 0)
    throw badValue("locks", locks, "A graph has its own. Give a link a lock, and a room its key.");
  if (!connect) throw badValue("connect", connect, "A graph needs corridors. Remove one or the other.");
  if ((startTemplate ?? exitTemplate) !== undefined)
    throw badValue(
      startTemplate === undefined ? "exitTemplate" : "startTemplate",
      startTemplate ?? exitTemplate,
      "With a graph, name it in that room's templates.",
    );
}

function checkTemplates({ templates, connect, startTemplate, exitTemplate }: RoomsSettings): void {
  if (startTemplate !== undefined) templateNamed(templates, startTemplate, "startTemplate");
  if (exitTemplate !== undefined) templateNamed(templates, exitTemplate, "exitTemplate");
  templates.forEach(({ name, outlines }, index) => {
    if (connect && !outlines[0].openings().some((opening) => opening.name === ""))
      throw badValue(
        `templates[${index}].name`,
        name,
        "It has only named doors, and only a graph's links use those. Add to its doors.",
      );
  });
}

function narrowDoorWarnings(templates: readonly Template[]): string[] {
  return templates
    .filter(({ outlines: [{ doors }] }) =>
      doors.some((one) => doors.some(({ x, y }) => Math.abs(x - one.x) + Math.abs(y - one.y) === 1)),
    )
    .map(
      ({ name }) =>
        `Template ${describe(name)} has doors side by side, and each is a doorway of one tile. Set wideDoors to true to join them, or to false to keep them so.`,
    );
}

/** What the rooms cover, with their padding, if every draw gives the largest that is still allowed. */
function mostTiles(settings: RoomsSettings): number {
  const { rooms, templates, size, padding } = settings;
  const tilesOf = ({ width, height }: Pick<TileRect, "width" | "height">): number =>
    (width + padding) * (height + padding);
  let left = settings.count - rooms.length;
  let tiles = templates.length === 0 ? left * tilesOf({ width: size[1], height: size[1] }) : 0;
  for (const room of rooms) tiles += tilesOf(room);
  for (const template of sortBy(templates, (each) => -tilesOf(each))) {
    const drawn = Math.min(left, remainingOf(template, settings)[1]);
    tiles += drawn * tilesOf(template);
    left -= drawn;
  }
  return tiles;
}

function checkCounts(settings: RoomsSettings): void {
  const { count, rooms, templates } = settings;
  let least = rooms.length;
  let most = templates.length === 0 ? LIMITS.rooms : rooms.length;

  for (const template of templates) {
    const remaining = remainingOf(template, settings);
    least += remaining[0];
    most += remaining[1];
  }
  if (count < least)
    throw badValue(
      "count",
      count,
      `The given rooms and the templates' least counts need ${least}. Raise it.`,
    );
  if (count > most)
    throw badValue(
      "count",
      count,
      `The templates' most counts and weights allow ${most}. Lower it, or raise a most.`,
    );
  const tiles = mostTiles(settings);
  if (tiles > LIMITS.tiles) {
    throw badValue(
      "count",
      count,
      `Rooms this large may need ${tiles} tiles, and the limit is ${LIMITS.tiles}. Use fewer or smaller ones.`,
    );
  }
}

function checkPinned({ rooms, padding, startAt }: RoomsSettings): void {
  if (startAt !== undefined && rooms.some(({ pinned }) => pinned))
    throw badValue("startAt", startAt, "It would move the pinned rooms. Remove it, or unpin them.");
  rooms.forEach((room, index) => {
    for (let other = 0; room.pinned && other < index; other++) {
      const gap = gapBetween(room, rooms[other]);
      if (!rooms[other].pinned || gap >= padding) continue;
      throw badValue(
        `The gap between the pinned rooms[${other}] and rooms[${index}]`,
        gap,
        `padding is ${padding}. Move or unpin one.`,
      );
    }
  });
}

function listedRoomOf(room: CheckedGivenRoom, field: string, templates: readonly Template[]): ListedRoom {
  const { x, y, pinned, template: name } = room;
  const template = name === undefined ? undefined : templateNamed(templates, name, `${field}.template`);
  if (name !== undefined && (room.width !== undefined || room.height !== undefined))
    throw badValue(`${field}.template`, name, "Remove it, or the width and height.");
  const { width, height } = template ?? room;
  if (width === undefined || height === undefined) {
    const missing = `${field}.${width === undefined ? "width" : "height"}`;
    throw badValue(missing, undefined, "Give the room a width and a height, or a template.");
  }
  return { x, y, width, height, template, pinned };
}
