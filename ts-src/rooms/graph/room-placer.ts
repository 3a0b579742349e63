// Makes one move of a layout: finds a corridor, and a position for the room at its end.
import { floorMod } from "../../core/math.js";
import { combine } from "../../core/hash.js";
import type { Opening } from "../shapes/openings.js";
import type { Outline, Tile } from "../shapes/outline.js";
import { gapBetween, movedBy } from "../recipe/tile-rects.js";
import type { Assignment } from "./assign-rooms.js";
import type { PartialLayout, Placement } from "./partial-layout.js";
import { crossesWithin, legsOf } from "./partial-layout.js";
import type { FloodStart, Square } from "./flood.js";
import { crosses, Flood, NO_RAY } from "./flood.js";
import type { LoopGoal, Move } from "./moves.js";
import { NONE } from "./network.js";
import type { Level } from "./read-graph.js";

/** A doorway of a room in one of its orientations. */
interface Entrance {
  readonly outline: Outline;
  readonly opening: Opening;
}

interface Candidate extends Placement, Entrance {
  /** In tiles of corridor. The least wins. */
  cost: number;
}

/** What the search decides about a move, beside the move itself. */
export interface MoveOptions {
  readonly seed: number;
  /** The tiles that the new room keeps free around itself. */
  readonly clearance: number;
  /** The rooms in the branch that starts at the new one, itself included. */
  readonly branchSize: number;

  /** The most random cost that is added to a candidate, in tiles. It rises with failures, so that retries differ. */
  readonly randomness: number;
}

interface SearchEffort {
  /** Steps that the flood goes on for after it has found a first position. */
  readonly extraSteps: number;
  /** How many rings of points, one room apart, it tests around a position for other rooms. */
  readonly rings: number;
  /** The cost of each of those points that is taken. */
  readonly crowdingCost: number;
}

/** Squares at one distance that are tried, once there is a place. */
const SAMPLES = 12;

/** A doorway in the middle of a long wall looks best, and so costs least. */
function doorwayCostOf({ offCentre, wallLength }: Opening): number {
  return offCentre / 2 + (wallLength < 3 ? 2 : 0) + (2 * offCentre + 1 >= wallLength ? 1 : 0);
}

/** A room with a large branch is worth a longer corridor, to reach open space. One that a loop must enclose stays close. */
function searchEffortOf({ loop, isEnclosed }: Move, branchSize: number): SearchEffort {
  const missing = loop?.missing ?? 0;
  return {
    extraSteps: loop === undefined ? Math.min(Math.floor(2 * Math.sqrt(branchSize - 1)), 20) : 6,
    rings: branchSize + missing > 4 ? 3 : branchSize + missing > 2 ? 2 : 1,
    crowdingCost: isEnclosed ? 0 : Math.min(0.8 * Math.sqrt(branchSize - 1 + 0.3 * missing), 3),
  };
}

function openingsFor(outline: Outline, door: string): readonly Opening[] {
  const all = outline.openings();
  if (outline.doors.length === 0) return all;
  const named = all.filter(({ name }) => name === door);
  return named.length > 0 ? named : all.filter(({ name }) => name === "");
}

export class RoomPlacer {
  private readonly outward: Flood;
  private returnFlood?: Flood;
  private readonly margin: number;
  private readonly entrances = new Map<Outline, Entrance[][]>();

  /** `roomSpacing` is the usual distance between the middles of two linked rooms. */
  constructor(
    private readonly layout: PartialLayout,
    private readonly level: Level,
    private readonly assignments: readonly Assignment[],
    private readonly roomSpacing: number,
  ) {
    this.outward = new Flood(layout.grid);
    this.margin = 2 * roomSpacing + 2 * layout.grid.corridorWidth;
  }

  /** Returns the room that is walled in, or `NONE` if the move is made. */
  make(move: Move, options: MoveOptions): number {
    const { layout } = this;
    const { from, loop } = move;
    const ends = loop === undefined || loop.room === from ? [from] : [from, loop.room];
    for (const room of ends) layout.shutOutCorridors(room, -1);
    const stuck = loop?.missing === 0 ? this.close(move, loop) : this.extend(move, options);
    for (const room of ends) layout.shutOutCorridors(room, 1);
    return stuck;
  }

  private rayOf(loop: LoopGoal | undefined): Tile {
    return loop === undefined || loop.outsideLink === NONE
      ? NO_RAY
      : this.layout.routes[loop.outsideLink].corners[0];
  }

  /**
   * The flood's starts at a room's free doorways. With `isOutside`, a doorway inside a closed loop is left out. For a
   * loop, doorways near the loop's other link at this room cost less.
   */
  private startsOf(
    room: number,
    door: string,
    loop: LoopGoal | undefined,
    parity: number,
    isOutside: boolean,
  ): FloodStart[] {
    const { layout } = this;
    const { side, noCorridor } = layout.grid;
    const placement = layout.rooms[room];
    const ray = this.rayOf(loop);
    const beside =
      layout.linksLeft[room] > 1
        ? loop?.drawn.map((link) => layout.routes[link]).find(({ rooms }) => rooms.includes(room))
        : undefined;
    const near = beside?.openings[beside.rooms.indexOf(room)];
    const starts: FloodStart[] = [];
    for (const opening of openingsFor(placement.outline, door)) {
      const square = { x: placement.x + opening.x, y: placement.y + opening.y };
      if (noCorridor[square.y * side + square.x] > 0) continue;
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

  /**
   * Floods from the room at which a loop must end, until it is `beyond` steps past the best of `starts`. Returns that
   * start.
   */
  private floodFromGoal(
    starts: readonly FloodStart[],
    loop: LoopGoal,
    door: string,
    beyond: number,
  ): FloodStart | undefined {
    this.returnFlood ??= new Flood(this.layout.grid);
    const { returnFlood } = this;
    returnFlood.start(this.startsOf(loop.room, door, loop, 0, true), this.rayOf(loop), this.margin);
    let best: FloodStart | undefined;
    let least = Infinity;
    while (returnFlood.distance < least + (best === undefined ? 0 : beyond) && returnFlood.spread()) {
      for (const start of starts) {
        const isMet = returnFlood.distanceTo(start.x, start.y, start.parity) === returnFlood.distance;
        if (!isMet || (best !== undefined && returnFlood.distance + start.delay >= least)) continue;
        best = start;
        least = returnFlood.distance + start.delay;
      }
    }
    return best;
  }

  /**
   * The room to place again after a loop could not be closed. If the flood from its far end died out soon, that end is
   * walled in.
   */
  private stuckRoomOf({ from }: Move, loop: LoopGoal): number {
    return (this.returnFlood as Flood).distance < 4 * this.roomSpacing ? loop.room : from;
  }

  private close(move: Move, loop: LoopGoal): number {
    const { link, from, to } = move;
    const { door } = this.level.links[link];
    const starts = this.startsOf(from, door, loop, this.layout.parityOf(loop.drawn, this.rayOf(loop)), true);
    if (starts.length === 0) return from;
    const first = this.floodFromGoal(starts, loop, door, 0);
    if (first === undefined) return this.stuckRoomOf(move, loop);
    const { corners, start } = (this.returnFlood as Flood).trace(first, first.way);
    this.layout.dig(link, { rooms: [from, to], openings: [first.opening, start.opening], corners });
    this.layout.closeLoop([...loop.drawn, link]);
    return NONE;
  }

  /** The new room's doorways, by the way in which a corridor arrives at them. */
  private entrancesOf(room: number, door: string): Entrance[][] {
    const { outlines } = this.assignments[room];
    const known = door === "" ? this.entrances.get(outlines[0]) : undefined;
    if (known !== undefined) return known;
    const byWay: Entrance[][] = [[], [], [], []];
    for (const outline of outlines) {
      for (const opening of openingsFor(outline, door)) byWay[opening.way ^ 1].push({ outline, opening });
    }
    const found = byWay.map((entrances) => (entrances.length > 0 ? entrances : byWay.flat()));
    if (door === "") this.entrances.set(outlines[0], found);
    return found;
  }

  private extend(move: Move, options: MoveOptions): number {
    const { layout, outward } = this;
    const { link, from, to, loop } = move;
    const { door } = this.level.links[link];
    const ray = this.rayOf(loop);
    const starts = this.startsOf(
      from,
      door,
      loop,
      loop === undefined ? 0 : layout.parityOf(loop.drawn, ray),
      loop !== undefined || options.branchSize > 1,
    );
    if (starts.length === 0) return from;
    const openLoop = loop !== undefined && loop.room !== from ? loop : undefined;
    if (
      openLoop !== undefined &&
      this.floodFromGoal(starts, openLoop, "", Math.floor(1.2 * this.roomSpacing)) === undefined
    )
      return this.stuckRoomOf(move, openLoop);

    const entrances = this.entrancesOf(to, door);
    const { clearance, randomness } = options;
    const { extraSteps, rings, crowdingCost } = searchEffortOf(move, options.branchSize);
    let best: (Candidate & ReturnType<Flood["trace"]>) | undefined;
    let last = Infinity;
    let draws = 0;
    outward.start(starts, ray, this.margin);
    while (outward.distance < last && outward.distance + 1 < (best?.cost ?? Infinity) && outward.spread()) {
      const stride = best === undefined ? 1 : 1 + Math.floor(outward.count() / SAMPLES);
      for (let index = floorMod(outward.distance, stride); index < outward.count(); index += stride) {
        const square = outward.square(index);
        const random = combine(options.seed, draws++) >>> 2;
        const choices = entrances[square.way];
        const { outline, opening } = choices[floorMod(random >>> 8, choices.length)];
        const x = square.x - opening.x;
        const y = square.y - opening.y;
        let cost = outward.distance + doorwayCostOf(opening) + (randomness * (random & 255)) / 256;
        if (cost >= (best?.cost ?? Infinity) || !layout.grid.fits(outline, x, y, clearance)) continue;
        for (let ring = 1; ring <= rings && crowdingCost > 0; ring++)
          cost +=
            crowdingCost *
            layout.grid.takenAround(
              x + (outline.width >>> 1),
              y + (outline.height >>> 1),
              ring * this.roomSpacing,
            );
        if (openLoop !== undefined) cost += this.loopDetourOf({ outline, x, y }, square, openLoop, ray);
        if (cost >= (best?.cost ?? Infinity)) continue;
        const { corners, start } = outward.trace(square, opening.way);
        if (this.meets({ outline, x, y }, corners)) continue;
        if (best === undefined) last = outward.distance + extraSteps;
        best = { outline, opening, x, y, cost, corners, start };
      }
    }
    if (best === undefined) return from;
    layout.dig(link, {
      rooms: [to, from],
      openings: [best.opening, best.start.opening],
      corners: best.corners,
    });
    layout.place(to, { outline: best.outline, x: best.x, y: best.y }, clearance);
    return NONE;
  }

  /** The cost of a position that is too far from the loop's end, or too near, for the remaining links to be short. */
  private loopDetourOf(candidate: Placement, square: Square, { missing }: LoopGoal, ray: Tile): number {
    const returnFlood = this.returnFlood as Flood;
    const { outline } = candidate;
    const x = candidate.x + (outline.width >>> 1);
    const y = candidate.y + (outline.height >>> 1);
    const found = returnFlood.distanceTo(
      x,
      y,
      square.parity ^ crossesWithin(ray, candidate, square) ^ crosses(ray, candidate.x, x, y),
    );
    const distance = (found < 0 ? returnFlood.distance + 4 : found) - (outline.width + outline.height) / 4;
    const ideal = 2 + Math.min(missing - 1, 2) * this.roomSpacing * 0.7;
    return distance > ideal ? 1.2 * (distance - ideal) : missing > 1 ? 0.3 * (ideal - distance) : 0;
  }

  /** Whether a room would lie on its own corridor. */
  private meets({ x, y, outline }: Placement, corners: readonly Tile[]): boolean {
    return legsOf(corners, this.layout.grid.corridorWidth).some((leg) => {
      const moved = movedBy(leg, -x, -y);
      return outline.rects.some((rect) => gapBetween(rect, moved) < 1);
    });
  }
}
