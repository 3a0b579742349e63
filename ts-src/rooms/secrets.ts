import { badValue } from "../core/input-error.js";
import type { Door, Dungeon } from "./dungeon/dungeon.js";

/** The tiles, with these doors open. */
function revealed(tiles: readonly string[], doors: readonly Door[]): string[] {
  const rows = tiles.slice();
  for (const { x, y } of doors) rows[y] = `${rows[y].substring(0, x)}+${rows[y].substring(x + 1)}`;
  return rows;
}

/** A dungeon's tiles, with every secret door open. */
export function openTiles({ tiles, doors }: Dungeon): string[] {
  return revealed(
    tiles,
    doors.filter(({ secret }) => secret !== undefined),
  );
}

/**
 * The same dungeon, with both doorways of a secret corridor open. A door's `secret` is its corridor's index.
 * @throws InputError if there is no such corridor.
 * @example
 * ```ts
 * const hidden = dungeon.doors.find((door) => door.secret !== undefined)?.secret;
 * const opened = hidden === undefined ? dungeon : revealSecret(dungeon, hidden);
 * ```
 */
export function revealSecret(dungeon: Dungeon, corridor: number): Dungeon {
  const { corridors, doors } = dungeon;
  if (!(corridor >= 0 && corridor < corridors.length && corridor === Math.floor(corridor)))
    throw badValue("corridor", corridor, `Use an index from 0 to ${corridors.length - 1}.`);
  return {
    ...dungeon,
    tiles: revealed(
      dungeon.tiles,
      doors.filter(({ secret }) => secret === corridor),
    ),
    doors: doors.map((door) =>
      door.secret === corridor ? { room: door.room, x: door.x, y: door.y, lock: door.lock } : door,
    ),
    corridors: corridors.map((each, index) =>
      index === corridor
        ? { from: each.from, to: each.to, isLoop: each.isLoop, lock: each.lock, length: each.length }
        : each,
    ),
  };
}
