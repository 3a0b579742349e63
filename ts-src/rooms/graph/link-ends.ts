// Where a link can leave the rooms that are placed, and the way back to the end of its loop.
import type { Tile } from "../shapes/outline.js";
import type { Flood, FloodStart } from "./flood.js";
import { NO_RAY } from "./flood.js";
import type { DoorNeed } from "./link-rules.js";
import { openingsFor } from "./link-rules.js";
import type { LoopGoal } from "./moves.js";
import { NONE } from "./network.js";
import type { PartialLayout } from "./partial-layout.js";
import { crossesWithin } from "./partial-layout.js";
import { doorwayCostOf } from "./site-cost.js";

export class LinkEnds {
  constructor(private readonly layout: PartialLayout) {}

  /** The tile that a loop must not enclose. */
  rayOf(loop: LoopGoal | undefined): Tile {
    return loop === undefined || loop.outsideLink === NONE
      ? NO_RAY
      : this.layout.routes[loop.outsideLink].corners[0];
  }

  /**
   * The starts at a room's free doorways. With `isOutside`, a doorway inside a closed loop is left out. For a loop,
   * doorways near the loop's other link at this room cost less.
   */
  startsOf(
    room: number,
    need: DoorNeed,
    loop: LoopGoal | undefined,
    parity: number,
    isOutside: boolean,
  ): FloodStart[] {
    const { layout } = this;
    const placement = layout.rooms[room];
    const ray = this.rayOf(loop);
    const beside =
      layout.linksLeft[room] > 1
        ? loop?.drawn.map((link) => layout.routes[link]).find(({ rooms }) => rooms.includes(room))
        : undefined;
    const near = beside?.openings[beside.rooms.indexOf(room)];
    const starts: FloodStart[] = [];
    for (const opening of openingsFor(placement.outline, need)) {
      const square = { x: placement.x + opening.x, y: placement.y + opening.y };
      if (!layout.grid.isFree(square.x, square.y)) continue;
      if (isOutside && layout.loopsAt[room].some((links) => layout.parityOf(links, square) === 1)) continue;
      const detour = near === undefined ? 0 : Math.abs(near.x - opening.x) + Math.abs(near.y - opening.y);
      const delay = Math.floor(doorwayCostOf(opening) + detour * Math.min(0.1 * layout.linksLeft[room], 0.5));
      starts.push({
        x: square.x,
        y: square.y,
        parity: parity ^ crossesWithin(ray, placement, square),
        way: opening.way,
        opening,
        delay,
      });
    }
    return starts;
  }
}

/** Spreads a flood that has begun until it is `beyond` steps past the best of `starts`, and returns that start. */
export function nearestOf(
  flood: Flood,
  starts: readonly FloodStart[],
  beyond: number,
  [nearest, farthest]: readonly [number, number],
): FloodStart | undefined {
  let best: FloodStart | undefined;
  let least = Infinity;
  while (flood.distance < (best === undefined ? farthest : least + beyond) && flood.spread()) {
    for (const start of flood.distance >= nearest && flood.distance <= farthest ? starts : []) {
      const isMet = flood.distanceTo(start.x, start.y, start.parity) === flood.distance;
      if (!isMet || flood.distance + start.delay >= least) continue;
      best = start;
      least = flood.distance + start.delay;
    }
  }
  return best;
}
