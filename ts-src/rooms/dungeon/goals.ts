// The tiles of the start, the exit and the keys.
import { tilesOf } from "../recipe/tile-rects.js";
import type { Tile } from "../shapes/outline.js";
import type { Dungeon, Key, Room } from "./dungeon.js";
import { floorOf, spotOf } from "./room-tiles.js";

/** A dungeon whose keys have rooms, and no tiles yet. */
export interface UnplacedDungeon extends Omit<Dungeon, "keys"> {
  readonly keys: readonly Omit<Key, "x" | "y">[];
}

/** Each is more than any distance within a room, and the next is more than the sum of those before. */
const COST = { nextToAnother: 1e3, overDoor: 1e4, inMidAir: 1e5, taken: 1e6 } as const;

/** A room's marker if that is free. Otherwise the nearest tile that is free and, under gravity, on the ground. */
function freeTile(dungeon: UnplacedDungeon, room: Room, marker: string, taken: readonly Tile[]): Tile {
  const wanted = spotOf(room, marker);
  const isMarked = room.markers?.some(({ name }) => name === marker) ?? false;
  if (isMarked && !taken.some(({ x, y }) => x === wanted.x && y === wanted.y)) return wanted;
  let best = wanted;
  let least = Infinity;
  for (const { x, y } of floorOf(room).flatMap((rect) => tilesOf(rect))) {
    let gap = Infinity;
    for (const other of taken) gap = Math.min(gap, Math.max(Math.abs(other.x - x), Math.abs(other.y - y)));
    const below = dungeon.gravity === undefined ? "#" : dungeon.tiles[y - 1].charAt(x);
    const cost =
      Math.abs(x - wanted.x) +
      Math.abs(y - wanted.y) +
      (gap === 0 ? COST.taken : gap === 1 ? COST.nextToAnother : 0) +
      (below === "." ? COST.inMidAir : below === "+" ? COST.overDoor : 0);
    if (cost >= least) continue;
    best = { x, y };
    least = cost;
  }
  return best;
}

/** Gives each key a tile of its own. Under gravity, the start and the exit get markers on the ground too. */
export function placeGoals(dungeon: UnplacedDungeon): Dungeon {
  const rooms = dungeon.rooms.slice();
  const taken: Tile[] = [];
  for (const name of ["start", "exit"] as const) {
    const room = rooms[dungeon[name]];
    const markers = room.markers ?? [];
    if (dungeon.gravity !== undefined && !markers.some((marker) => marker.name === name))
      rooms[dungeon[name]] = {
        ...room,
        markers: [...markers, { name, ...freeTile(dungeon, room, name, taken) }],
      };
    taken.push(spotOf(rooms[dungeon[name]], name));
  }
  const keys = dungeon.keys.map((key) => {
    const tile = freeTile(dungeon, rooms[key.room], "key", taken);
    taken.push(tile);
    return { ...key, ...tile };
  });
  return { ...dungeon, rooms, keys };
}
