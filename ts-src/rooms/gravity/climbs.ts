// Gives a side-view level the ladders and platforms that make it playable, a room or a corridor at a time. Each of those is
// made whole by itself, so it stays playable whichever doors are shut.
import { NumberMap, NumberSet } from "#platform";
import { gridKey } from "../../core/cells.js";
import type { Climb, Dungeon } from "../dungeon/dungeon.js";
import { floorOf, spotOf, stepOut } from "../dungeon/room-tiles.js";
import type { Tile } from "../shapes/outline.js";
import type { Column } from "./columns.js";
import { Columns, footOf, isLadderDoor } from "./columns.js";

/** The widths of platform that are tried. A flight of them is twice as wide. */
const PLATFORM_WIDTHS = [3, 2];
/** Platforms are at least this far apart, which leaves a tile to stand in between them. */
const LEAST_RISE = 2;
const NO_ROOM = -1;

export class ClimbPlanner {
  private readonly ladders: Climb[] = [];
  private readonly platforms: Climb[] = [];
  /** A tile of each room and of each stretch of corridor. */
  private readonly seeds: readonly (Tile & { readonly room: number })[];
  private done = 0;
  /** The feet of the columns that are planned. */
  private readonly seen = new NumberSet();
  /** The rows of the keys, the start and the exit, by the foot of their column. */
  private readonly goals = new NumberMap<number[]>();

  /** `tiles` has the secret doors open. */
  constructor(
    private readonly dungeon: Dungeon,
    private readonly tiles: readonly string[],
    private readonly jump: number,
  ) {
    const { rooms, passages, keys, start, exit } = dungeon;
    this.seeds = [
      ...rooms.map((room, index) => ({ x: floorOf(room)[0].x, y: floorOf(room)[0].y, room: index })),
      ...passages.map(({ x, y }) => ({ x, y, room: NO_ROOM })),
    ];
    for (const goal of [spotOf(rooms[start], "start"), spotOf(rooms[exit], "exit"), ...keys]) {
      const key = gridKey(goal.x, footOf(tiles, goal));
      this.goals.set(key, [...(this.goals.get(key) ?? []), goal.y]);
    }
  }

  /** The last call returns the dungeon with its ladders and platforms. */
  advance(): Dungeon | undefined {
    const { ladders, platforms, tiles } = this;
    if (this.done === this.seeds.length) {
      this.coverTrapdoors();
      return { ...this.dungeon, ladders, platforms };
    }
    const seed = this.seeds[this.done++];
    if (!this.seen.has(gridKey(seed.x, footOf(tiles, seed)))) this.plan(new Columns(tiles, seed), seed.room);
    return undefined;
  }

  private plan(columns: Columns, room: number): void {
    columns.join();
    for (const { x, foot, ledges } of columns.list) {
      this.seen.add(gridKey(x, foot));
      for (const y of this.goals.get(gridKey(x, foot)) ?? []) if (y > foot) ledges.push({ y, side: 0 });
    }
    for (const column of columns.list) {
      const { x, foot, ledges } = column;
      const highest = Math.max(foot, ...ledges.map(({ y }) => y));
      // A ladder may stand over a doorway, where there is no ground to jump from.
      const isHigh = highest - foot > this.jump || column.ladderTop >= foot;
      if (isHigh && !PLATFORM_WIDTHS.some((width) => this.addPlatforms(columns, column, width, room)))
        column.ladderTop = Math.max(column.ladderTop, highest);
      if (column.ladderTop >= foot)
        this.ladders.push({ room, x, y: foot, width: 1, height: column.ladderTop - foot + 1 });
    }
  }

  /** Zigzags up to a column's only ledge, if there is level ground beside it that nothing else needs. */
  private addPlatforms(columns: Columns, first: Column, width: number, room: number): boolean {
    const { foot, ledges } = first;
    if (ledges.length !== 1 || ledges[0].side === 0) return false;
    const [{ y, side }] = ledges;
    const rise = y - foot;
    // A jump that is a tile short of the highest is easier to make.
    const count = Math.min(
      Math.ceil(rise / Math.max(this.jump - 1, LEAST_RISE)),
      Math.floor(rise / LEAST_RISE),
    );
    if (rise > count * this.jump) return false;
    const under: Column[] = [];
    for (let step = 0; step < 2 * width; step++) {
      const column = columns.at(first.x - side * step, foot);
      if (column === undefined || column.top < y || column.ladderTop >= foot || column.hasPlatform)
        return false;
      if (step > 0 && column.ledges.length > 0) return false;
      under.push(column);
    }
    for (const column of under) column.hasPlatform = true;
    for (let level = count; level > 0; level--) {
      const near = ((count - level) & 1) * width;
      const x = Math.min(under[near].x, under[near + width - 1].x);
      this.platforms.push({ room, x, y: foot + Math.floor((rise * level) / count) - 1, width, height: 1 });
    }
    return true;
  }

  /** A doorway in a floor has a ladder through it, and platforms beside that, so that it can be walked over. */
  private coverTrapdoors(): void {
    const { dungeon, tiles } = this;
    for (const { room, x, y } of dungeon.doors) {
      if (stepOut(dungeon.rooms[room], x, y).y === 0) continue;
      if (isLadderDoor(tiles, x, y)) this.ladders.push({ room, x, y, width: 1, height: 1 });
      else if (tiles[y + 1].charAt(x) === ".") this.platforms.push({ room, x, y, width: 1, height: 1 });
    }
  }
}
