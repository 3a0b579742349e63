// Looks for the best position for one new room, at the end of a straight link or of one that may bend.
import { combine } from "../../core/hash.js";
import { floorMod } from "../../core/math.js";
import type { Opening } from "../shapes/openings.js";
import type { Outline, Tile } from "../shapes/outline.js";
import type { Assignment } from "./assign-rooms.js";
import type { Flood, FloodStart, Square } from "./flood.js";
import { openingsFor, TOUCHING } from "./link-rules.js";
import type { DoorNeed } from "./link-rules.js";
import type { OccupancyGrid } from "./occupancy-grid.js";
import type { LevelLink } from "./read-graph.js";
import type { Route } from "./route.js";
import { runsInto, shapeOf } from "./route.js";
import type { Site } from "./site-cost.js";
import { doorwayCostOf, TOUCHING_COST } from "./site-cost.js";
import { farSquareOf, reachOf, straightRoute } from "./straight-links.js";

/** A doorway of a room in one of its orientations. */
interface Entrance {
  readonly outline: Outline;
  readonly opening: Opening;
}

/** One link from a placed room to a new one. */
export interface SiteQuery {
  readonly link: LevelLink;
  readonly from: number;
  readonly to: number;
  /** What the link asks of the new room's doorway. */
  readonly need: DoorNeed;
  readonly starts: readonly FloodStart[];
  readonly ray: Tile;
  readonly seed: number;
  /** The tiles that the new room keeps free around itself. */
  readonly clearance: number;
  /** The most random cost that is added to a site, in tiles. It rises with failures, so that retries differ. */
  readonly randomness: number;
  /** Adds what a site costs beyond its link. It may give `Infinity` once the sum passes `limit`. */
  readonly addCost: (this: void, cost: number, site: Site, square: Square, limit: number) => number;
}

export interface Found {
  readonly site: Site;
  readonly assignment: Assignment;
  readonly route: Route;
  readonly cost: number;
}

/** Squares at one distance that are tried, once there is a place. */
const SAMPLES = 12;
/** Weights for a straight link. Its rule already bounds its length, so a step counts for little. */
const COST = { step: 0.2, doorway: 0.5, otherChoice: 2 } as const;

export class SiteSearch {
  /** The sites that it has drawn for straight links. */
  draws = 0;
  private readonly entrances = new Map<Outline, Entrance[][]>();

  constructor(private readonly grid: OccupancyGrid) {}

  /** Follows a flood that has begun at the query's starts. It goes on for `extraSteps` after it has found a first site. */
  bent(query: SiteQuery, assignment: Assignment, flood: Flood, extraSteps: number): Found | undefined {
    const { grid } = this;
    const { link, clearance, randomness } = query;
    const facing = this.entrancesOf(assignment, query.need);
    // A corridor can bend to reach a door that faces another way.
    const entrances = facing.map((each) => (each.length > 0 ? each : facing.flat()));

    const ahead = facing.map((each, way) => (each.length > 0 ? grid.offsetBehindDoor(way) : 0));
    const shortest = grid.corridorWidth + 2;
    let last = link.most - shortest + flood.latest;
    let best: Found | undefined;
    let draws = 0;
    while (flood.distance < last && flood.distance + 1 < (best?.cost ?? Infinity) && flood.spread()) {
      const stride = best === undefined ? 1 : 1 + Math.floor(flood.count() / SAMPLES);
      const count = flood.distance + shortest < link.least ? 0 : flood.count();
      for (let index = floorMod(flood.distance, stride); index < count; index += stride) {
        const draw = draws++;
        if (flood.isDeadEnd(index, ahead)) continue;
        const square = flood.square(index);
        const random = combine(query.seed, draw) >>> 2;
        const choices = entrances[square.way];
        const { outline, opening } = choices[floorMod(random >>> 8, choices.length)];
        const x = square.x - opening.x;
        const y = square.y - opening.y;
        const limit = best?.cost ?? Infinity;
        const base = flood.distance + doorwayCostOf(opening) + (randomness * (random & 255)) / 256;
        if (base >= limit || !grid.fits(outline, x, y, clearance)) continue;
        const site = { outline, opening, x, y };
        const cost = query.addCost(base, site, square, limit);
        if (cost >= limit) continue;
        const { corners, start } = flood.trace(square, opening.way);
        const shape = shapeOf(corners, grid.corridorWidth);
        if (shape.length < link.least || shape.length > link.most || runsInto(site, shape.legs)) continue;
        if (best === undefined) last = Math.min(last, flood.distance + extraSteps);
        const { legs, length } = shape;
        const route: Route = {
          rooms: [query.to, query.from],
          openings: [opening, start.opening],
          corners,
          legs,
          length,
        };
        best = { site, assignment, route, cost };
      }
    }
    return best;
  }

  /** Draws `count` sites, or three times as many until one fits, with links up to `most`. The first of `assignments` is preferred. */
  straight(
    query: SiteQuery,
    assignments: readonly Assignment[],
    count: number,
    most: number,
  ): Found | undefined {
    const { grid } = this;
    const { link, starts, randomness } = query;
    const entrances = assignments.map((assignment) => this.entrancesOf(assignment, query.need));
    const reaches = starts.map(() => 0);
    let best: Found | undefined;
    const widest = Math.max(...entrances.flat().map((each) => each.length));
    const total = starts.length * assignments.length * widest * (most - link.least + 1);
    // Rooms with fixed doors have few sites, and then each is tried in turn.
    const isWhole = total <= 3 * count;
    for (let draw = 0; draw < (isWhole ? total : (best === undefined ? 3 : 1) * count); draw++) {
      this.draws++;
      const random = combine(query.seed, draw);
      let rest = isWhole ? draw : floorMod(random >>> 1, total);
      const at = floorMod(rest, starts.length);
      rest = Math.floor(rest / starts.length);
      const choice = floorMod(rest, assignments.length);
      rest = Math.floor(rest / assignments.length);
      const start = starts[at];
      const choices = entrances[choice][start.way];
      const length = link.least + Math.floor(rest / widest);
      if (reaches[at] === 0) reaches[at] = reachOf(grid, start, most);
      if (choices.length === 0 || reaches[at] < length) continue;
      const { outline, opening } = choices[floorMod(floorMod(rest, widest), choices.length)];
      const limit = best?.cost ?? Infinity;
      const base =
        (length === TOUCHING ? TOUCHING_COST : COST.step * length) +
        COST.doorway * (start.delay + doorwayCostOf(opening)) +
        (choice === 0 ? 0 : COST.otherChoice) +
        (randomness * (combine(random, 1) & 255)) / 256;
      if (base >= limit) continue;
      const square = farSquareOf(start, length, grid.corridorWidth, query.ray);
      const x = square.x - opening.x;
      const y = square.y - opening.y;
      if (!grid.fits(outline, x, y, query.clearance)) continue;
      const site = { outline, opening, x, y };
      const cost = query.addCost(base, site, square, limit);
      if (cost >= limit) continue;
      const route = straightRoute([query.from, query.to], start, opening, length, grid.corridorWidth);
      if (!runsInto(site, route.legs)) best = { site, assignment: assignments[choice], route, cost };
    }
    return best;
  }

  /** A room's doorways, by the way in which a link arrives at them. */
  private entrancesOf({ outlines, template }: Assignment, need: DoorNeed): Entrance[][] {
    const isUsual = need.door === "" && need.way < 0 && outlines.length === (template?.outlines.length ?? 1);
    const known = isUsual ? this.entrances.get(outlines[0]) : undefined;
    if (known !== undefined) return known;
    const byWay: Entrance[][] = [[], [], [], []];
    for (const outline of outlines) {
      for (const opening of openingsFor(outline, need)) byWay[opening.way ^ 1].push({ outline, opening });
    }
    if (isUsual) this.entrances.set(outlines[0], byWay);
    return byWay;
  }
}
