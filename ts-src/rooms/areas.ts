import { Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import type { Cells, Rectangle } from "../core/shapes.js";
import * as read from "../core/values.js";
import type { Dungeon } from "./dungeon/dungeon.js";
import type { TileRect } from "./recipe/recipe.js";
import { roomCells } from "./room-cells.js";
import { floorOf, hasTile } from "./dungeon/room-tiles.js";

/** Where a dungeon lies in the world. A tile's row runs along z. */
export interface DungeonFrame {
  /** Metres to a tile. Default 1. */
  readonly tileSize?: number;
  /** Where the recipe's 0, 0 lies, in metres. Default 0. */
  readonly x?: number;
  /** Where the recipe's 0, 0 lies, in metres. Default 0. */
  readonly z?: number;
}

/** The options of `roomArea`. */
export interface RoomAreaOptions extends DungeonFrame {
  /** Whether to leave out the tiles inside each doorway, and a way from each to the room's middle and its key. Default false. */
  readonly keepClear?: boolean;
}

/** A room's bounds. Where its area is not all of them, it has the fields of `Cells` too, and counts as those. */
export type RoomArea = Rectangle & Partial<Cells>;

const FRAME_FIELDS = ["tileSize", "x", "z"] as const;

/** Where tile 0, 0 lies in metres, and a tile's size. */
function readFrame(
  { origin }: Dungeon,
  fields: Fields<(typeof FRAME_FIELDS)[number]>,
): { west: number; south: number; size: number } {
  const size = fields.optional("tileSize", read.numberFrom(0.001, 1000)) ?? 1;
  const west = (fields.optional("x", read.readCoordinate) ?? 0) + origin.x * size;
  return { west, south: (fields.optional("z", read.readCoordinate) ?? 0) + origin.y * size, size };
}

function toMetres(dungeon: Dungeon, frame: DungeonFrame, rects: readonly TileRect[]): Rectangle[] {
  const { west, south, size } = readFrame(dungeon, new Fields(frame, "frame", FRAME_FIELDS));
  return rects.map(({ x, y, width, height }) => ({
    x: west + x * size,
    z: south + y * size,
    width: width * size,
    length: height * size,
  }));
}

/**
 * A room's floor, as an area for scatter or wander. It follows the outline of a shaped room.
 * @example
 * ```ts
 * const area = roomArea(dungeon, dungeon.exit, { keepClear: true });
 * const loot = scatter({ flat: "xz", area, layers: [{ name: "chest", count: 2 }] });
 * ```
 */
export function roomArea(dungeon: Dungeon, room: number, frame: RoomAreaOptions = {}): RoomArea {
  if (!(room >= 0 && room < dungeon.rooms.length && room === Math.floor(room))) {
    throw badValue("room", room, `Use an index from 0 to ${dungeon.rooms.length - 1}.`);
  }
  const fields = new Fields(frame, "frame", [...FRAME_FIELDS, "keepClear"]);
  const keepClear = fields.optional("keepClear", read.readFlag) ?? false;
  const { west, south, size } = readFrame(dungeon, fields);
  const { x, y, width, height, floor } = dungeon.rooms[room];
  const bounds = { x: west + x * size, z: south + y * size, width: width * size, length: height * size };
  return floor === undefined && !keepClear
    ? bounds
    : { ...bounds, cells: roomCells(dungeon, room, keepClear), cellWidth: size };
}

/**
 * The index of the room whose floor a point is on. Undefined in a doorway, a corridor or a wall.
 * @example
 * ```ts
 * const room = roomAt(dungeon, 12.5, -3, { tileSize: 2 });
 * ```
 */
export function roomAt(dungeon: Dungeon, x: number, z: number, frame: DungeonFrame = {}): number | undefined {
  const { west, south, size } = readFrame(dungeon, new Fields(frame, "frame", FRAME_FIELDS));
  const column = Math.floor((read.readCoordinate(x, "x") - west) / size);
  const row = Math.floor((read.readCoordinate(z, "z") - south) / size);
  const index = dungeon.rooms.findIndex((room) => hasTile(room, column, row));
  return index < 0 ? undefined : index;
}

/**
 * The floor of all corridors, as an area for scatter or wander.
 * @example
 * ```ts
 * const traps = scatter({ flat: "xz", area: corridorArea(dungeon), layers: [{ name: "trap", count: 5 }] });
 * ```
 */
export function corridorArea(dungeon: Dungeon, frame: DungeonFrame = {}): Rectangle[] {
  return toMetres(dungeon, frame, dungeon.passages);
}

/**
 * All that can be walked on: rooms, corridors, and doors that are not secret.
 * @example
 * ```ts
 * const ground = floorArea(dungeon, { tileSize: 2 });
 * ```
 */
export function floorArea(dungeon: Dungeon, frame: DungeonFrame = {}): Rectangle[] {
  const doors = dungeon.doors
    .filter(({ secret }) => secret === undefined)
    .map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
  return toMetres(dungeon, frame, [
    ...dungeon.rooms.flatMap((room) => floorOf(room)),
    ...doors,
    ...dungeon.passages,
  ]);
}
