// A level as far as it is laid out. Every change can be undone.
import type { TileRect } from "../recipe/recipe.js";
import type { Opening } from "../shapes/openings.js";
import type { Outline, Tile } from "../shapes/outline.js";
import { movedBy } from "../recipe/tile-rects.js";
import { crosses } from "./flood.js";
import type { Level } from "./read-graph.js";
import type { OccupancyGrid } from "./occupancy-grid.js";

export interface Placement extends Tile {
  readonly outline: Outline;
}

/** A corridor, from the doorway of `rooms[0]` to that of `rooms[1]`. */
export interface Route {
  readonly rooms: readonly [number, number];
  readonly openings: readonly [Opening, Opening];
  readonly corners: readonly Tile[];
}

/** The floor of a corridor's straight stretches. They overlap at the corners. */
export function legsOf(corners: readonly Tile[], width: number): TileRect[] {
  return corners.slice(1).map(({ x, y }, index) => ({
    x: Math.min(x, corners[index].x),
    y: Math.min(y, corners[index].y),
    width: Math.abs(x - corners[index].x) + width,
    height: Math.abs(y - corners[index].y) + width,
  }));
}

/** The steps through a corridor, both doorways included. */
export function lengthOf({ corners }: Route, width: number): number {
  let length = width + 2;
  for (let at = 1; at < corners.length; at++)
    length += Math.abs(corners[at].x - corners[at - 1].x) + Math.abs(corners[at].y - corners[at - 1].y);
  return length;
}

/** 1 if the step from a room's west side to a square beside the room crosses a ray, and otherwise 0. */
export function crossesWithin(ray: Tile, { x, y, outline }: Placement, square: Tile): number {
  return crosses(ray, x, square.x, Math.min(Math.max(square.y, y), y + outline.height - 1));
}

export class PartialLayout {
  /** Each room's placement and each link's corridor. Undoing does not clear them, so read only those that are placed. */
  readonly rooms: Placement[] = [];
  readonly routes: Route[] = [];
  /** The steps through all its corridors. */
  length = 0;
  /** How many of each room's links are still to be made. */
  readonly linksLeft: number[];
  /** The links of each closed loop that a room is on. */
  readonly loopsAt: (readonly number[])[][];

  /** The tiles that each room keeps free around itself, so that its remaining links have space to leave it. */
  private readonly clearances: number[];
  private readonly undoing: ((this: void) => void)[] = [];

  constructor(
    readonly grid: OccupancyGrid,
    private readonly level: Level,
    private readonly padding: number,
  ) {
    this.linksLeft = level.network.linksOf.map((links) => links.length);
    this.loopsAt = level.rooms.map(() => []);
    this.clearances = level.rooms.map(() => 0);
  }

  /** A point in the history that `undoTo` can return to. */
  checkpoint(): number {
    return this.undoing.length;
  }

  undoTo(checkpoint: number): void {
    while (this.undoing.length > checkpoint) this.undoing.pop()?.();
  }

  place(room: number, placement: Placement, clearance: number): void {
    this.rooms[room] = placement;
    const floor = placement.outline.rects.map((rect) => movedBy(rect, placement.x, placement.y));
    this.change((by) => this.mark(floor, this.padding, by));
    if (clearance > 0) this.change((by) => this.reserveClearance(room, clearance, by));
  }

  dig(link: number, route: Route): void {
    this.routes[link] = route;
    const legs = legsOf(route.corners, this.grid.corridorWidth);
    this.change((by) => {
      this.mark(legs, 1, by);
      for (const room of route.rooms) this.linksLeft[room] -= by;
      this.length += by * lengthOf(route, this.grid.corridorWidth);
    });
  }

  closeLoop(links: readonly number[]): void {
    const rooms = links.flatMap((link) => [this.level.links[link].from, this.level.links[link].to]);
    for (const room of rooms.filter((each, index) => rooms.indexOf(each) === index))
      this.change((by) => (by > 0 ? this.loopsAt[room].push(links) : this.loopsAt[room].pop()));
  }

  /** Frees the tiles that a room kept clear, once its links no longer need them. */
  releaseClearance(room: number): void {
    const clearance = this.clearances[room];
    if (clearance > 0) this.change((by) => this.reserveClearance(room, clearance, -by));
  }

  /** With -1, lets corridors cross a room's clearance. With 1, shuts them out again. */
  shutOutCorridors(room: number, change: number): void {
    if (this.clearances[room] > 0)
      this.grid.keepCorridors(this.boundsOf(room), 1 + this.clearances[room], change);
  }

  /** 1 if some corridors, with the rooms between them, cross a ray an odd number of times. */
  parityOf(links: readonly number[], ray: Tile): number {
    let parity = 0;
    for (const link of links) {
      const { rooms, corners } = this.routes[link];
      parity ^= crossesWithin(ray, this.rooms[rooms[0]], corners[0]);
      parity ^= crossesWithin(ray, this.rooms[rooms[1]], corners[corners.length - 1]);
      for (let at = 1; at < corners.length; at++)
        parity ^= crosses(ray, corners[at - 1].x, corners[at].x, corners[at].y);
    }
    return parity;
  }

  private boundsOf(room: number): TileRect {
    const { x, y, outline } = this.rooms[room];
    return { x, y, width: outline.width, height: outline.height };
  }

  private reserveClearance(room: number, clearance: number, by: number): void {
    this.clearances[room] = by > 0 ? clearance : 0;
    this.grid.keepRooms(this.boundsOf(room), this.padding + clearance, by);
    this.grid.keepCorridors(this.boundsOf(room), 1 + clearance, by);
  }

  private mark(floor: readonly TileRect[], gap: number, by: number): void {
    for (const rect of floor) {
      this.grid.keepRooms(rect, gap, by);
      this.grid.keepCorridors(rect, 1, by);
    }
  }

  /** `apply` makes the change when it is given 1, and takes it back when it is given -1. */
  private change(apply: (this: void, by: number) => unknown): void {
    apply(1);
    this.undoing.push(() => void apply(-1));
  }
}
