import { Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import type { Rectangle } from "../core/shapes.js";
import * as read from "../core/values.js";
import type { Dungeon } from "./dungeon.js";
import type { TileRect } from "./recipe.js";

/** Where a dungeon lies in the world. A tile's row runs along z. */
export interface DungeonFrame {
  /** Metres to a tile. Default 1. */
  readonly tileSize?: number;
  /** Where the recipe's 0, 0 lies, in metres. Default 0. */
  readonly x?: number;
  /** Where the recipe's 0, 0 lies, in metres. Default 0. */
  readonly z?: number;
}

function toMetres({ origin }: Dungeon, frame: DungeonFrame, rects: readonly TileRect[]): Rectangle[] {
  const fields = new Fields(frame, "frame", ["tileSize", "x", "z"]);
  const size = fields.optional("tileSize", read.numberFrom(0.001, 1000)) ?? 1;
  const west = (fields.optional("x", read.readCoordinate) ?? 0) + origin.x * size;
  const south = (fields.optional("z", read.readCoordinate) ?? 0) + origin.y * size;
  return rects.map(({ x, y, width, height }) => ({
    x: west + x * size,
    z: south + y * size,
    width: width * size,
    length: height * size,
  }));
}

/**
 * A room's floor, as an area for scatter or wander.
 * @example
 * ```ts
 * const loot = scatter({ flat: "xz", area: roomArea(dungeon, dungeon.exit), layers: [{ name: "chest", count: 2 }] });
 * ```
 */
export function roomArea(dungeon: Dungeon, room: number, frame: DungeonFrame = {}): Rectangle {
  if (!(room >= 0 && room < dungeon.rooms.length && room === Math.floor(room))) {
    throw badValue("room", room, `Use an index from 0 to ${dungeon.rooms.length - 1}.`);
  }
  return toMetres(dungeon, frame, [dungeon.rooms[room]])[0];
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
 * All that can be walked on: rooms, doors and corridors.
 * @example
 * ```ts
 * const ground = floorArea(dungeon, { tileSize: 2 });
 * ```
 */
export function floorArea(dungeon: Dungeon, frame: DungeonFrame = {}): Rectangle[] {
  const doors = dungeon.doors.map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
  return toMetres(dungeon, frame, [...dungeon.rooms, ...doors, ...dungeon.passages]);
}
