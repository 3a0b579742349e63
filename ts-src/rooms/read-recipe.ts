import { freshSeed } from "#platform";
import { checkVersion, Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { sortBy } from "../core/sort.js";
import { alternatives } from "../core/text.js";
import type { Range } from "../core/values.js";
import * as read from "../core/values.js";
import type { RoomsRecipe, RoomTemplate, TileRect } from "./recipe.js";
import { gapBetween } from "./tile-rects.js";

export type Template = Required<RoomTemplate>;

export interface ListedRoom extends TileRect {
  readonly template?: Template;
  readonly pinned: boolean;
}

/** `RoomsRecipe`, checked and with defaults filled in. */
export interface RoomsSettings extends Required<
  Omit<RoomsRecipe, "version" | "size" | "templates" | "rooms">
> {
  readonly hasSeed: boolean;
  readonly size: Range;
  readonly templates: readonly Template[];
  readonly rooms: readonly ListedRoom[];
}

const FIELDS = [
  "version",
  "seed",
  "count",
  "size",
  "templates",
  "rooms",
  "padding",
  "separation",
  "start",
  "aspect",
  "stepLimit",
  "connect",
  "corridorWidth",
  "loops",
  "locks",
  "$schema",
] as const;
const USUAL_ASPECT = { disc: 1, square: 1, ellipse: 2, strip: 5 };

const readSide = read.wholeNumberFrom(1, LIMITS.roomSide);
const readCount = read.wholeNumberFrom(0, LIMITS.rooms);

export function usualStepLimit(count: number): number {
  return 1000 + 15 * Math.min(count, LIMITS.physicsRooms);
}

export function readRoomsRecipe(recipe: unknown): RoomsSettings {
  checkVersion(recipe, 1);
  const fields = new Fields(recipe, "", FIELDS);
  const templates = fields.optional("templates", readTemplates) ?? [];
  const readRooms = read.listOf((value, field) => readRoom(value, field, templates), 0, LIMITS.physicsRooms);
  const rooms = fields.optional("rooms", readRooms) ?? [];
  const count =
    fields.optional("count", read.wholeNumberFrom(1, LIMITS.rooms)) ?? (rooms.length > 0 ? rooms.length : 30);
  const corridorWidth = fields.optional("corridorWidth", read.wholeNumberFrom(1, 16)) ?? 1;
  const start = fields.optional("start", read.oneOf(["disc", "ellipse", "strip", "square"])) ?? "disc";
  const aspect = fields.optional("aspect", read.numberFrom(0.05, 20));
  const settings: RoomsSettings = {
    templates,
    rooms,
    count,
    corridorWidth,
    start,
    aspect: USUAL_ASPECT[start] === 1 ? 1 : (aspect ?? USUAL_ASPECT[start]),
    hasSeed: fields.has("seed"),
    seed: fields.optional("seed", read.readBits) ?? freshSeed(),
    size: fields.optional("size", read.wholeRangeFrom(1, LIMITS.roomSide)) ?? [4, 11],
    padding: fields.optional("padding", read.wholeNumberFrom(0, LIMITS.roomSide)) ?? corridorWidth + 2,
    separation: fields.optional("separation", read.oneOf(["physics", "solver"])) ?? "physics",
    stepLimit: fields.optional("stepLimit", read.wholeNumberFrom(0, 100_000)) ?? usualStepLimit(count),
    connect: fields.optional("connect", read.readFlag) ?? true,
    loops: fields.optional("loops", read.readShare) ?? 0.15,
    locks: fields.optional("locks", read.wholeNumberFrom(0, 64)) ?? 0,
  };

  if (aspect !== undefined && aspect !== settings.aspect)
    throw fields.conflict("aspect", 'Remove it, or set start to "ellipse" or "strip".');
  if (settings.connect && settings.padding < corridorWidth + 2) {
    const need = `A dungeon needs ${corridorWidth + 2}: the corridor's width and two walls.`;
    throw fields.conflict("padding", `${need} Raise it, or set connect to false to separate the rooms only.`);
  }
  if (!settings.connect && settings.locks > 0)
    throw fields.conflict("locks", "Locks need doors. Set connect to true.");
  if (settings.separation === "physics" && count > LIMITS.physicsRooms) {
    throw fields.conflict(
      "count",
      `Physics separates up to ${LIMITS.physicsRooms}. Set separation to "solver".`,
    );
  }
  checkCounts(settings);
  checkPinned(settings);
  return settings;
}

/** How many more of a template the recipe needs, and allows, beyond the given rooms. */
export function remainingOf(template: Template, { rooms }: RoomsSettings): Range {
  const given = rooms.filter((room) => room.template === template).length;
  const least = Math.max(template.least - given, 0);
  if (given > template.most)
    throw badValue(`most of template "${template.name}"`, template.most, `rooms lists ${given}. Raise it.`);
  return [least, template.weight > 0 ? template.most - given : least];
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

function checkPinned({ rooms, padding }: RoomsSettings): void {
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

function readTemplates(value: unknown, field: string): Template[] {
  const templates = read.listOf(readTemplate, 0, LIMITS.variants)(value, field);
  templates.forEach(({ name }, index) => {
    if (templates.findIndex((other) => other.name === name) === index) return;
    throw badValue(`${field}[${index}].name`, name, "Give each template its own name.");
  });
  return templates;
}

function readTemplate(value: unknown, field: string): Template {
  const fields = new Fields(value, field, ["name", "width", "height", "weight", "least", "most", "doors"]);
  const width = fields.required("width", readSide);
  const height = fields.required("height", readSide);
  const readDoor = (door: unknown, path: string): [number, number] => {
    const [x, y] = read.listOf(read.wholeNumberFrom(-1, LIMITS.roomSide), 2, 2)(door, path);
    const isAcross = x >= 0 && x < width;
    const isAlong = y >= 0 && y < height;
    if ((isAlong && (x === -1 || x === width)) || (isAcross && (y === -1 || y === height))) return [x, y];
    throw badValue(
      path,
      door,
      `Use a wall tile that is no corner: x is -1 or ${width}, or y is -1 or ${height}.`,
    );
  };
  const template = {
    name: fields.required("name", read.readName),
    width,
    height,
    weight: fields.optional("weight", read.numberFrom(0, 1e9)) ?? 1,
    least: fields.optional("least", readCount) ?? 0,
    most: fields.optional("most", readCount) ?? LIMITS.rooms,
    doors: fields.optional("doors", read.listOf(readDoor, 0, 256)) ?? [],
  };
  if (template.least > template.most) throw fields.conflict("least", "Keep it at or below most.");
  return template;
}

function readRoom(value: unknown, field: string, templates: readonly Template[]): ListedRoom {
  const fields = new Fields(value, field, ["x", "y", "width", "height", "template", "pinned"]);
  const name = fields.optional("template", read.readName);
  const template = templates.find((each) => each.name === name);
  if (name !== undefined && template === undefined) {
    throw fields.conflict(
      "template",
      templates.length === 0
        ? "Add it to templates."
        : `Use ${alternatives(templates.map((each) => each.name))}.`,
    );
  }
  if (name !== undefined && (fields.has("width") || fields.has("height")))
    throw fields.conflict("template", "Remove it, or the width and height.");
  const readPlace = read.wholeNumberFrom(-LIMITS.roomPlace, LIMITS.roomPlace);
  return {
    x: fields.required("x", readPlace),
    y: fields.required("y", readPlace),
    width: template?.width ?? fields.required("width", readSide),
    height: template?.height ?? fields.required("height", readSide),
    template,
    pinned: fields.optional("pinned", read.readFlag) ?? false,
  };
}
