import { NumberSet } from "#platform";
import { gridKey } from "../core/cells.js";
import { Fields } from "../core/fields.js";
import { LIMITS } from "../core/limits.js";
import { withoutAbsent } from "../core/records.js";
import { sortBy } from "../core/sort.js";
import * as read from "../core/values.js";
import type { Door, Dungeon, Room } from "./dungeon/dungeon.js";
import type { TileRect } from "./recipe/recipe.js";
import { floorOf, spotOf, stepOut } from "./dungeon/room-tiles.js";
import { openTiles } from "./secrets.js";
import { gapBetween, tilesOf } from "./recipe/tile-rects.js";

/** Where something stands, in the tile map. The middle of tile 0, 0 is at 0.5, 0.5. */
export interface Spot {
  /** The index of the room that it belongs to. -1 for a ladder or a platform in a corridor. */
  readonly room: number;
  /** Its middle, in columns. */
  readonly x: number;
  /** Its middle, in rows. */
  readonly y: number;
}

/** A model of a whole room, which brings its own floor. */
export interface RoomModel extends Spot {
  /** The name of the room's template. */
  readonly template: string;
  /** Degrees by which it is turned, from x toward y. Absent for 0. */
  readonly turn?: number;
  /** Whether it is mirrored along x, before it is turned. Absent if not. */
  readonly isMirrored?: boolean;
}

/** Something that stands on one tile. */
export interface Fitting extends Spot {
  /** What it is. */
  readonly kind:
    "door" | "lockedDoor" | "secretDoor" | "key" | "startMarker" | "exitMarker" | "ladder" | "platform";
  /** Degrees about the floor's normal: 90 for a door whose wall runs along y, and otherwise 0. */
  readonly turn: number;
  /** A key's own index, or that of the key which opens a locked door. Absent for the rest. */
  readonly key?: number;
  /** The index of a secret door's corridor. Make the door look like a wall. */
  readonly secret?: number;
}

/** All that a dungeon is built from. As JSON, it is a furnishing file. */
export interface Furnishing {
  /** The format's version. */
  readonly version: 1;
  /** One for each room whose template has a model. */
  readonly models: readonly RoomModel[];
  /** The dungeon's tiles, with a space wherever a model brings the floor or a wall, and a door tile under each secret door. */
  readonly tiles: readonly string[];
  /** The doors, then the keys, then the start and the exit, and then each tile of a ladder or a platform. */
  readonly fittings: readonly Fitting[];
}

/** What you have to build with. */
export interface FurnishOptions {
  /** The names of the templates that you have a model of. Other rooms are laid tile by tile. Default: none. */
  readonly models?: readonly string[];
}

function middleOf({ rooms }: Dungeon, room: number): Spot {
  const { x, y, width, height } = rooms[room];
  return { room, x: x + width / 2, y: y + height / 2 };
}

/** In a plain room without a graph it stands in the very middle, which may be between tiles. */
function stairsOf(dungeon: Dungeon, room: number, marker: string): Spot {
  const { name, floor, markers } = dungeon.rooms[room];
  const { x, y } = spotOf(dungeon.rooms[room], marker);
  return (name ?? floor ?? markers) === undefined
    ? middleOf(dungeon, room)
    : { room, x: x + 0.5, y: y + 0.5 };
}

/** `fitted` has the tiles of the doorways that have a door. */
function doorFittings({ rooms }: Dungeon, { room, x, y, lock, secret }: Door, fitted: NumberSet): Fitting[] {
  const { x: outX, y: outY } = stepOut(rooms[room], x, y);
  // Two doorways that touch need only one door.
  if ((lock ?? secret) === undefined && fitted.has(gridKey(x + outX, y + outY))) return [];
  fitted.add(gridKey(x, y));
  const turn = outX === 0 ? 0 : 90;
  const spot = { room, x: x + 0.5, y: y + 0.5, turn };
  const locked: Fitting[] = lock === undefined ? [] : [{ kind: "lockedDoor", ...spot, key: lock }];
  if (secret !== undefined) return [{ kind: "secretDoor", ...spot, secret }, ...locked];
  return lock === undefined ? [{ kind: "door", ...spot }] : locked;
}

function fittingsOf(dungeon: Dungeon): Fitting[] {
  const fitted = new NumberSet();
  for (const { x, y, lock } of dungeon.doors) if (lock !== undefined) fitted.add(gridKey(x, y));
  const fittings = dungeon.doors.flatMap((door) => doorFittings(dungeon, door, fitted));
  dungeon.keys.forEach(({ room, x, y }, key) => {
    fittings.push({ kind: "key", room, x: x + 0.5, y: y + 0.5, turn: 0, key });
  });
  fittings.push({ kind: "startMarker", ...stairsOf(dungeon, dungeon.start, "start"), turn: 0 });
  fittings.push({ kind: "exitMarker", ...stairsOf(dungeon, dungeon.exit, "exit"), turn: 0 });
  for (const kind of ["ladder", "platform"] as const) {
    for (const climb of (kind === "ladder" ? dungeon.ladders : dungeon.platforms) ?? [])
      for (const { x, y } of tilesOf(climb))
        fittings.push({ kind, room: climb.room, x: x + 0.5, y: y + 0.5, turn: 0 });
  }
  return fittings;
}

/** The tiles that a room's model brings: its floor, and its walls if it has them. */
function broughtBy(room: Room, tiles: readonly string[]): readonly TileRect[] {
  const { closedDoors } = room;
  if (closedDoors === undefined) return floorOf(room);
  const brought = floorOf(room).slice();
  for (let y = room.y - 1; y <= room.y + room.height; y++) {
    for (let x = room.x - 1; x <= room.x + room.width; x++) {
      const tile = { x, y, width: 1, height: 1 };
      if (tiles[y].charAt(x) !== "#" || closedDoors.some((door) => door.x === tile.x && door.y === tile.y))
        continue;
      if (floorOf(room).some((rect) => gapBetween(rect, tile) === 0)) brought.push(tile);
    }
  }
  return brought;
}

/** Each row is put together once, however many rooms it crosses. */
function without(tiles: readonly string[], rects: readonly TileRect[]): string[] {
  const parts = tiles.map((): string[] => []);
  const copiedUpTo = tiles.map(() => 0);
  for (const { x, y, width, height } of sortBy(rects, (rect) => rect.x)) {
    const blank = " ".repeat(width);
    for (let row = y; row < y + height; row++) {
      // Rooms that are only separated can share a wall.
      if (x < copiedUpTo[row]) continue;
      parts[row].push(tiles[row].substring(copiedUpTo[row], x), blank);
      copiedUpTo[row] = x + width;
    }
  }
  return tiles.map((text, row) => parts[row].join("") + text.substring(copiedUpTo[row]));
}

/**
 * Says what to put where to build a dungeon, in any engine. Unity's Dungeon Generator builds from the same answer.
 * @throws InputError if the options are not valid.
 * @example
 * ```ts
 * const { fittings } = furnishDungeon(dungeon, { models: ["hall"] });
 * for (const { kind, x, y, turn } of fittings) console.log(kind, x, y, turn);
 * ```
 */
export function furnishDungeon(dungeon: Dungeon, options: FurnishOptions = {}): Furnishing {
  const fields = new Fields(options, "options", ["models"]);
  const modelled = new Set(fields.optional("models", read.listOf(read.readName, 0, LIMITS.variants)) ?? []);
  const models: RoomModel[] = [];
  dungeon.rooms.forEach(({ template, turn, isMirrored }, room) => {
    if (template !== undefined && modelled.has(template))
      models.push({ template, ...middleOf(dungeon, room), ...withoutAbsent({ turn, isMirrored }) });
  });
  const tiles = openTiles(dungeon);
  const covered = models.flatMap(({ room }) => broughtBy(dungeon.rooms[room], tiles));
  return { version: 1, models, tiles: without(tiles, covered), fittings: fittingsOf(dungeon) };
}
