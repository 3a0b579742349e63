import { floorMod } from "../../core/math.js";
import type { Vector3 } from "../../core/values.js";
import type { Clearance } from "./clearance.js";
import { MapSearch } from "./map-search.js";
import { PathSmoothing } from "./path-smoothing.js";
import { PlaneMap } from "./plane-map.js";
import type { PlaneMaps } from "./plane-maps.js";

/** Cells that one search may reach before it gives up. */
const MOST_CELLS = 500_000;
/** After this many cells a search counts as long. A second one then sets out from the goal, and ends soon if that is shut in. */
const LONG_SEARCH = 4000;
/** The side of the smallest cell, in radii. A finer map is tried where the first has no way. */
const COARSE = 1.5;
const FINE = 0.5;
/** Questions to the obstacles in one slice of work. This many steps on a known map count as one. */
const SLICE = 48;
const STEPS_TO_A_QUESTION = 3;
/**
 * Seconds by which a map may be older than an order, so that orders which come close together share one. No goal is
 * called unreachable by such a map.
 */
export const SHARING_TIME = 1;

/** A path from the start to the goal, or why there is none. */
export type SearchResult = Vector3[] | "unreachable" | "gaveUp";

/** Who wants a path, and when. */
export interface PathRequest {
  readonly agent: number;
  readonly clearance: Clearance;
  readonly start: Vector3;
  readonly goal: Vector3;
  readonly time: number;
  /** The earliest time at which the map that it starts on may have been begun. */
  readonly since: number;
}

/** Finds a path in the plane and pulls it tight, a slice at a time. */
export class PathSearch {
  isLong = false;
  /** Set once a first search has found no way. Its answer must be sure before it is given. */
  private isChecking = false;
  /** Whether that search ran out on the goal's side, which is then the smaller. */
  private isGoalShutIn = false;
  private map?: PlaneMap;
  private forward?: MapSearch;
  private backward?: MapSearch;
  private smoothing?: PathSmoothing;
  private steps = 0;

  constructor(
    private readonly maps: PlaneMaps,
    readonly request: PathRequest,
  ) {}

  /** Frees its memory while it waits for its turn. The map keeps what it has seen, so starting again costs little. */
  release(): void {
    this.map = undefined;
    this.forward = undefined;
    this.backward = undefined;
  }

  /** Undefined until it has an answer. */
  advance(now: number): SearchResult | undefined {
    const { clearance } = this.request;
    const end = this.steps / STEPS_TO_A_QUESTION + clearance.queries + SLICE;
    while (this.steps / STEPS_TO_A_QUESTION + clearance.queries < end) {
      const { smoothing } = this;
      this.steps++;
      const result =
        smoothing === undefined ? this.search(now) : smoothing.advance() ? smoothing.corners : undefined;
      if (result !== undefined) return result;
    }
    return undefined;
  }

  private mapAt(now: number): PlaneMap {
    const { maps, isChecking } = this;
    const { agent, clearance, time, since } = this.request;
    const side = (isChecking ? FINE : COARSE) * clearance.radius;
    if (isChecking && !maps.isSure()) return new PlaneMap(side);
    return maps.mapFor(agent, clearance, side, isChecking ? time : since, now);
  }

  private search(now: number): SearchResult | undefined {
    const { clearance, start, goal } = this.request;
    const map = (this.map ??= this.mapAt(now));
    const forward = (this.forward ??= new MapSearch(map, clearance, start, goal));
    this.isLong ||= forward.size() + (this.backward?.size() ?? 0) > LONG_SEARCH;
    // The side that is more likely to run out gets three steps in four.
    const isBackward =
      (this.isLong || this.isGoalShutIn) && (floorMod(this.steps, 4) === 0) !== this.isGoalShutIn;
    const search = isBackward ? (this.backward ??= new MapSearch(map, clearance, goal, start)) : forward;
    if (search.advance()) return search.size() > MOST_CELLS ? "gaveUp" : undefined;
    const corners = isBackward ? search.corners?.reverse() : search.corners;
    this.release();
    if (corners !== undefined) this.smoothing = new PathSmoothing(clearance, corners, map.side);
    else if (this.isChecking) return "unreachable";
    this.isChecking = true;
    this.isGoalShutIn = isBackward;
    return undefined;
  }
}
