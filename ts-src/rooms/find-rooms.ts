import { Fields } from "../core/fields.js";
import { LIMITS } from "../core/limits.js";
import * as read from "../core/values.js";
import type { Dungeon } from "./dungeon/dungeon.js";

/** What a room must be. Leave out what does not matter. */
export interface RoomQuery {
  /** Its name in the level graph, or one of several. */
  readonly name?: string | readonly string[];
  /** Its template's name, or one of several. */
  readonly template?: string | readonly string[];
  /** Its depth, or the least and the most. */
  readonly depth?: number | read.Range;
}

const readNames = read.oneOrMore(read.textUpTo(3 * LIMITS.nameLength), 0, LIMITS.rooms);

/**
 * The indexes of the rooms that fit a query.
 * @throws InputError if the query is not valid.
 * @example
 * ```ts
 * const deep = findRooms(dungeon, { depth: [3, 99] }).map((room) => roomArea(dungeon, room));
 * ```
 */
export function findRooms({ rooms }: Dungeon, query: RoomQuery): number[] {
  const fields = new Fields(query, "query", ["name", "template", "depth"]);
  const names = fields.optional("name", readNames);
  const templates = fields.optional("template", readNames);
  const [least, most] = fields.optional("depth", read.rangeFrom(0, 1e9)) ?? [0, Infinity];
  return rooms
    .map((_, index) => index)
    .filter((index) => {
      const { name = "", template = "", depth } = rooms[index];
      return (
        depth >= least &&
        depth <= most &&
        (names?.includes(name) ?? true) &&
        (templates?.includes(template) ?? true)
      );
    });
}
