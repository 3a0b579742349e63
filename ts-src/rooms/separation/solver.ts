import type { Queued } from "../../core/heap.js";
import { Heap, NOT_QUEUED } from "../../core/heap.js";
import type { RoomsSettings } from "../dungeon/settings.js";
import { RectIndex } from "../recipe/tile-rects.js";
import type { DrawnRoom } from "./draw-rooms.js";

/** A spot that has turned this many rooms away is given up, which keeps the work for each room constant. */
const MOST_REFUSALS = 6;
const FARTHEST_NUDGE = 2;

/** A corner beside a placed room, from which another can grow in one of four directions. */
interface Spot extends Queued {
  readonly x: number;
  readonly y: number;
  readonly growsEast: boolean;
  readonly growsNorth: boolean;
  refusals: number;
}

/** Puts rooms on whole tiles with the full padding, using whole numbers alone. */
export class Solver {
  private readonly placed: RectIndex<DrawnRoom>;
  private readonly spots = new Heap<Spot>();
  private readonly padding: number;
  /** Stretches the packing as the start region is stretched. */
  private readonly weightX: number;
  private readonly weightY: number;
  private leastWidth = Infinity;
  private leastHeight = Infinity;
  private east?: number;

  constructor(rooms: readonly DrawnRoom[], { padding, aspect }: RoomsSettings) {
    this.placed = new RectIndex(rooms, padding);
    this.padding = padding;
    this.weightX = aspect >= 1 ? 16 : Math.floor(16 / aspect);
    this.weightY = aspect >= 1 ? Math.floor(16 * aspect) : 16;
    for (const { width, height } of rooms) {
      this.leastWidth = Math.min(this.leastWidth, width);
      this.leastHeight = Math.min(this.leastHeight, height);
    }
  }

  /** Places a room on the nearest tile, or a tile or two from it. Returns false if none of these is free. */
  keep(room: DrawnRoom): boolean {
    // Rounding the least corner keeps the gap between bodies that touch. Rounding the centre would not.
    const x = Math.floor(room.x + 0.5);
    const y = Math.floor(room.y + 0.5);
    for (let nudge = 0; nudge <= FARTHEST_NUDGE; nudge++) {
      for (let dy = -nudge; dy <= nudge; dy++) {
        for (let dx = -nudge; dx <= nudge; dx++) if (this.tryAt(room, x + dx, y + dy)) return true;
      }
    }
    return false;
  }

  /** Places a room on the free spot that is nearest the centre. */
  pack(room: DrawnRoom): void {
    const { spots } = this;
    const refused: [Spot, number][] = [];
    let isPlaced = false;
    for (let spot = spots.first(); spot !== undefined && !isPlaced; spot = spots.first()) {
      const { priority } = spot;
      spots.remove(spot);
      if (room.side !== undefined && spot.x * room.side * this.weightX < Math.abs(spot.y) * this.weightY) {
        refused.push([spot, priority]);
        continue;
      }
      if (!this.fits(spot, this.leastWidth, this.leastHeight)) continue;
      isPlaced = this.tryAt(
        room,
        spot.growsEast ? spot.x : spot.x - room.width,
        spot.growsNorth ? spot.y : spot.y - room.height,
      );
      spot.refusals++;
      if (!isPlaced && spot.refusals < MOST_REFUSALS) refused.push([spot, priority]);
    }
    for (const [spot, priority] of refused) spots.set(spot, priority);
    if (isPlaced) return;
    const x = this.east === undefined ? -Math.floor(room.width / 2) : this.east + this.padding;
    this.tryAt(room, x, -Math.floor(room.height / 2));
  }

  private fits({ x, y, growsEast, growsNorth }: Spot, width: number, height: number): boolean {
    return (
      this.placed.findTooNear(growsEast ? x : x - width, growsNorth ? y : y - height, width, height) ===
      undefined
    );
  }

  private tryAt(room: DrawnRoom, x: number, y: number): boolean {
    const { width, height } = room;
    const { padding } = this;
    if (this.placed.findTooNear(x, y, width, height) !== undefined) return false;
    room.x = x;
    room.y = y;
    this.placed.add(room);
    this.east = Math.max(this.east ?? -Infinity, x + width);
    for (let corner = 0; corner < 4; corner++) {
      const isEast = (corner & 1) === 1;
      const isNorth = corner >= 2;
      const cornerX = isEast ? x + width : x;
      const cornerY = isNorth ? y + height : y;
      this.addSpot(cornerX + (isEast ? padding : -padding), cornerY, isEast, !isNorth);
      this.addSpot(cornerX, cornerY + (isNorth ? padding : -padding), !isEast, isNorth);
    }
    return true;
  }

  private addSpot(x: number, y: number, growsEast: boolean, growsNorth: boolean): void {
    const spot = { x, y, growsEast, growsNorth, refusals: 0, priority: 0, heapIndex: NOT_QUEUED };
    if (!this.fits(spot, this.leastWidth, this.leastHeight)) return;
    const across = Math.abs(growsEast ? x + this.leastWidth : x - this.leastWidth) * this.weightX;
    const along = Math.abs(growsNorth ? y + this.leastHeight : y - this.leastHeight) * this.weightY;
    // Equal distances lie on a square with its corners rounded off.
    const far = Math.max(across, along);
    const near = Math.min(across, along);
    this.spots.set(spot, Math.max(16 * far, 15 * far + 2 * near, 12 * far + 6 * near));
  }
}
