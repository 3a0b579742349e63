// A platformer's player, a tile at a time, written apart from `checkDungeon`. It reads only what `furnishDungeon` lists.
import { furnishDungeon } from "../../ts-src/index.js";

/**
 * A state is a tile, the rise that is left of a jump, and whether the player may still steer. A nimble player steers once
 * for each tile of rise or fall, and drops through platforms. A clumsy one steers once, and then falls straight.
 */
function explore({ width, isOpen, isLadder, isPlatform }, start, jump, isNimble) {
  const key = (x, y, rise, steers) => ((y * width + x) * (jump + 1) + rise) * 2 + steers;
  const first = [...start, 0, 0];
  const [queue, sources, touched] = [[first], new Map([[key(...first), []]]), new Set()];
  for (const state of queue) {
    const [x, y, rise, steers] = state;
    touched.add(y * width + x);
    const go = (...next) => {
      if (!isOpen(next[0], next[1])) return;
      if (!sources.has(key(...next))) {
        sources.set(key(...next), []);
        queue.push(next);
      }
      sources.get(key(...next)).push(key(...state));
    };
    const stands = !isOpen(x, y - 1) || isPlatform(x, y - 1);
    if (stands || isLadder(x, y) || steers)
      for (const side of [-1, 1]) go(x + side, y, isNimble ? rise : 0, 0);
    if (rise > 0) go(x, y + 1, rise - 1, 1);
    if (jump > 0 && (stands || (isNimble && isLadder(x, y)))) go(x, y + 1, jump - 1, 1);
    if (isLadder(x, y)) go(x, y + 1, 0, 0);
    if (!stands || isNimble) go(x, y - 1, 0, isNimble ? 1 : 0);
  }
  // The start may be in mid-air, so home is the first tile on which the player comes to rest.
  const home = queue.find(([x, y]) => !isOpen(x, y - 1) || isPlatform(x, y - 1) || isLadder(x, y));
  const returning = new Set(
    queue.filter(([x, y]) => x === home[0] && y === home[1]).map((state) => key(...state)),
  );
  for (const state of returning) for (const source of sources.get(state)) returning.add(source);
  return { touched, trap: queue.find((state) => !returning.has(key(...state))) };
}

/** Plays a side-view level, picking up keys as they are reached. Returns what went wrong. */
export function jumpFaults(dungeon, jump, isNimble) {
  const { tiles, fittings } = furnishDungeon(dungeon);
  const width = tiles[0].length;
  const tileOf = ({ x, y }) => Math.floor(y) * width + Math.floor(x);
  const all = (kind) => fittings.filter((fitting) => fitting.kind === kind);
  const [ladders, platforms] = ["ladder", "platform"].map((kind) => new Set(all(kind).map(tileOf)));
  const start = [all("startMarker")[0].x, all("startMarker")[0].y].map(Math.floor);
  const play = (shutDoors) => {
    const shut = new Set(shutDoors.map(tileOf));
    const level = {
      width,
      isOpen: (x, y) => ".+".includes(tiles[y][x]) && !shut.has(y * width + x),
      isLadder: (x, y) => ladders.has(y * width + x),
      isPlatform: (x, y) => platforms.has(y * width + x),
    };
    return explore(level, start, jump, isNimble);
  };
  const faults = [];
  const held = new Set();
  for (let count = -1; held.size > count;) {
    count = held.size;
    const { touched, trap } = play([
      ...all("secretDoor"),
      ...all("lockedDoor").filter(({ key }) => !held.has(key)),
    ]);
    if (trap) faults.push(`trapped at ${trap[0]}, ${trap[1]}`);
    for (const key of all("key")) if (touched.has(tileOf(key))) held.add(key.key);
    if (held.size === count && !touched.has(tileOf(all("exitMarker")[0]))) faults.push("no way to the exit");
  }
  if (held.size < dungeon.keys.length) faults.push("no way to a key");
  if (all("secretDoor").length > 0 && play([]).trap) faults.push("trapped behind a secret");
  return faults;
}
