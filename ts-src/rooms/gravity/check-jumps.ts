// Plays a side-view level as a clumsy player would: one who jumps straight up, steers by one tile at most, never jumps from a
// ladder and never drops through a platform. A nimbler one can go wherever this one can.
import { NumberMap, NumberSet } from "#platform";
import { gridKey } from "../../core/cells.js";
import type { Door, Dungeon } from "../dungeon/dungeon.js";
import { isWalkable, spotOf } from "../dungeon/room-tiles.js";
import { tilesOf } from "../recipe/tile-rects.js";
import type { Tile } from "../shapes/outline.js";

/** Where the player can stand, with the places that lead there in one move. */
interface Stand extends Tile {
  readonly from: Stand[];
  leadsBack: boolean;
}

class Playthrough {
  /** Every tile that the player can pass through. */
  readonly touched = new NumberSet();
  readonly stands: Stand[] = [];
  private readonly byTile = new NumberMap<Stand>();

  constructor(
    private readonly isOpen: (this: void, x: number, y: number) => boolean,
    private readonly ladders: NumberSet,
    private readonly platforms: NumberSet,
  ) {}

  play(start: Tile, jump: number): void {
    this.fall(start.x, start.y, undefined);
    for (let index = 0; index < this.stands.length; index++) {
      const stand = this.stands[index];
      const { x, y } = stand;
      const isOnGround = this.hasGround(x, y);
      for (let row = y; row <= y + (isOnGround ? jump : 0) && this.isOpen(x, row); row++) {
        for (let side = -1; side <= 1; side++) this.fall(x + side, row, stand);
      }
      if (!this.ladders.has(gridKey(x, y))) continue;
      this.fall(x, y + 1, stand);
      if (!isOnGround) this.fall(x, y - 1, stand);
    }
    const queue = this.stands.slice(0, 1);
    for (let stand = queue.pop(); stand !== undefined; stand = queue.pop()) {
      if (stand.leadsBack) continue;
      stand.leadsBack = true;
      for (const before of stand.from) queue.push(before);
    }
  }

  hasGround(x: number, y: number): boolean {
    return !this.isOpen(x, y - 1) || this.platforms.has(gridKey(x, y - 1));
  }

  canStand(x: number, y: number): boolean {
    return this.byTile.has(gridKey(x, y));
  }

  /** Lets the player go at a tile, if it is open, and notes where they come to rest. */
  private fall(x: number, top: number, from: Stand | undefined): void {
    if (!this.isOpen(x, top)) return;
    let y = top;
    for (; !this.hasGround(x, y) && !this.ladders.has(gridKey(x, y)); y--) this.touched.add(gridKey(x, y));
    this.touched.add(gridKey(x, y));
    let stand = this.byTile.get(gridKey(x, y));
    if (stand === undefined) {
      stand = { x, y, from: [], leadsBack: false };
      this.byTile.set(gridKey(x, y), stand);
      this.stands.push(stand);
    }
    if (from !== undefined && from !== stand) stand.from.push(from);
  }
}

/**
 * Plays once with each number of keys, and once more with the secrets found. Each time the next goal must be reached, and
 * every place must lead back to the start. The dungeon has its secret doors open.
 */
export function checkJumps(dungeon: Dungeon, jump: number, doors: NumberMap<Door>, problems: string[]): void {
  const { rooms, keys, tiles } = dungeon;
  const [ladders, platforms] = [dungeon.ladders ?? [], dungeon.platforms ?? []].map((rects) => {
    const set = new NumberSet();
    for (const { x, y } of rects.flatMap((rect) => tilesOf(rect))) {
      if (!isWalkable(dungeon, x, y)) problems.push(`The ladder or platform at ${x}, ${y} is in a wall.`);
      set.add(gridKey(x, y));
    }
    return set;
  });
  const playWith = (held: number, findsSecrets: boolean): Playthrough => {
    const isOpen = (x: number, y: number): boolean => {
      const door = tiles[y].charAt(x) === "+" ? doors.get(gridKey(x, y)) : undefined;
      return (
        isWalkable(dungeon, x, y) && (door?.lock ?? -1) < held && (findsSecrets || door?.secret === undefined)
      );
    };
    const run = new Playthrough(isOpen, ladders, platforms);
    run.play(spotOf(rooms[dungeon.start], "start"), jump);
    const trap = run.stands.find(({ leadsBack }) => !leadsBack);
    const line = trap === undefined ? undefined : `The player is trapped at ${trap.x}, ${trap.y}.`;
    if (line !== undefined && !problems.includes(line)) problems.push(line);
    return run;
  };
  [...keys, spotOf(rooms[dungeon.exit], "exit")].forEach(({ x, y }, held) => {
    if (playWith(held, false).touched.has(gridKey(x, y))) return;
    problems.push(
      `${held < keys.length ? `Key ${held}` : "The exit"} cannot be reached with a jump of ${jump}.`,
    );
  });
  // A nimbler player may land anywhere, so every place to stand must be one that was proved to lead back.
  const whole = playWith(keys.length, true);
  for (let y = 0; y < tiles.length; y++) {
    for (let x = 0; x < tiles[y].length; x++) {
      if (!isWalkable(dungeon, x, y) || !whole.hasGround(x, y) || whole.canStand(x, y)) continue;
      problems.push(`The ground at ${x}, ${y} cannot be reached with a jump of ${jump}.`);
      return;
    }
  }
}
