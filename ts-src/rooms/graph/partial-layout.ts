// A level as far as it is laid out. Every change can be undone.
import type { TileRect } from "../recipe/recipe.js";
import type { Tile } from "../shapes/outline.js";
import { movedBy } from "../recipe/tile-rects.js";
import { crosses } from "./flood.js";
import type { Level } from "./read-graph.js";
import type { OccupancyGrid } from "./occupancy-grid.js";
import type { Placement, Route } from "./route.js";
import { boundsOf } from "./route.js";

/** Makes a change when it is given 1, and takes it back when it is given -1. */
export type Change = (this: void, by: number) => unknown;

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
  readonly isPlaced: boolean[];
  readonly isDug: boolean[];
  /** How many of each room's links are still to be made. */
  readonly linksLeft: number[];
  /** The links of each closed loop that a room is on. */
  readonly loopsAt: (readonly number[])[][];

  /** The tiles that each room keeps free around itself, so that its remaining links have space to leave it. */
  private readonly clearances: number[];
  private changes: Change[] = [];

  constructor(
    readonly grid: OccupancyGrid,
    private readonly level: Level,
    private readonly padding: number,
  ) {
    this.linksLeft = level.network.linksOf.map((links) => links.length);
    this.isPlaced = level.rooms.map(() => false);
    this.isDug = level.links.map(() => false);
    this.loopsAt = level.rooms.map(() => []);
    this.clearances = level.rooms.map(() => 0);
  }

  /** Hands over the changes since the last call. The grid only counts, so they can be undone before later ones. */
  takeChanges(): Change[] {
    const { changes } = this;
    this.changes = [];
    return changes;
  }

  place(room: number, placement: Placement, clearance: number): void {
    this.rooms[room] = placement;
    const floor = placement.outline.rects.map((rect) => movedBy(rect, placement.x, placement.y));
    this.change((by) => {
      this.mark(floor, this.padding, by);
      this.isPlaced[room] = by > 0;
    });
    if (clearance > 0) this.change((by) => this.reserveClearance(room, clearance, by));
  }

  dig(link: number, route: Route): void {
    this.routes[link] = route;
    this.change((by) => {
      this.mark(route.legs, 1, by);
      this.isDug[link] = by > 0;
      for (const room of route.rooms) this.linksLeft[room] -= by;
      this.length += by * route.length;
    });
  }

  closeLoop(links: readonly number[]): void {
    const rooms = links.flatMap((link) => [this.level.links[link].from, this.level.links[link].to]);
    for (const room of rooms.filter((each, index) => rooms.indexOf(each) === index)) {
      const loops = this.loopsAt[room];
      this.change((by) => (by > 0 ? loops.push(links) : loops.splice(loops.indexOf(links), 1)));
    }
  }

  /** Frees the tiles that a room kept clear, once its links no longer need them. */
  releaseClearance(room: number): void {
    const clearance = this.clearances[room];
    if (clearance > 0) this.change((by) => this.reserveClearance(room, clearance, -by));
  }

  /** With -1, lets corridors cross a room's clearance. With 1, shuts them out again. */
  shutOutCorridors(room: number, change: number): void {
    if (this.clearances[room] > 0)
      this.grid.keepCorridors(boundsOf(this.rooms[room]), 1 + this.clearances[room], change);
  }

  /** With -1, lets other rooms come within `gap` of a room, where the padding is more. With 1, keeps them off again. */
  keepPadding(room: number, gap: number, change: number): void {
    const { x, y, outline } = this.rooms[room];
    for (const rect of gap < this.padding ? outline.rects : []) {
      this.grid.keepRooms(movedBy(rect, x, y), this.padding, change);
      this.grid.keepRooms(movedBy(rect, x, y), gap, -change);
    }
  }

  /** With -1, frees the squares of corridor that a room's own floor rules out. With 1, takes them again. */
  keepFloor(room: number, change: number): void {
    const { x, y, outline } = this.rooms[room];
    for (const rect of outline.rects) this.grid.keepCorridors(movedBy(rect, x, y), 1, change);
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

  private reserveClearance(room: number, clearance: number, by: number): void {
    this.clearances[room] = by > 0 ? clearance : 0;
    this.grid.keepRooms(boundsOf(this.rooms[room]), this.padding + clearance, by);
    this.grid.keepCorridors(boundsOf(this.rooms[room]), 1 + clearance, by);
  }

  private mark(floor: readonly TileRect[], gap: number, by: number): void {
    for (const rect of floor) {
      this.grid.keepRooms(rect, gap, by);
      this.grid.keepCorridors(rect, 1, by);
    }
  }

  private change(apply: Change): void {
    apply(1);
    this.changes.push(apply);
  }
}
