import type { Layer, PlacementSource } from "../sources/source.js";
import type { Plan, View } from "./plan.js";

/** What is known of a world that began in a version 1 save, which kept no seen land. */
export interface Migration {
  /** True if a chunk that its area only partly covers has a whole chunk's count, as the first release gave it. */
  readonly hasFullRims: boolean;
}

/** The world around one piece of planning, and the budget of that piece. */
export interface PlanContext {
  readonly time: number;
  readonly layers: readonly Layer[];
  readonly migration?: Migration;
  /** Whether any seen land came from a save, and so perhaps from other rules. */
  readonly hasLoadedLand: boolean;
  /** The work done so far, in units of one slot looked at. */
  spent: number;
  /** See `SeenChunk.era`. */
  era(): number;
  /** False once the budget is spent, or a chunk that is needed waits for its ground. */
  canWork(): boolean;
  /** Works on another chunk's plan. Undefined if it could not be finished. */
  planOf(source: PlacementSource, key: number): Plan | undefined;
  /** The same for a view of it. One that need not be exact may take less work, and less ground. */
  viewOf(source: PlacementSource, key: number, mustBeExact: boolean): View | undefined;
  /** A view that takes no work at all. */
  knownViewOf(source: PlacementSource, key: number): View | undefined;
}

/** One part of making a plan. */
export interface Stage {
  /** Does a small piece of it, and returns whether that was the last. */
  advance(context: PlanContext): boolean;
}

/** In units of one slot looked at, so that a budget takes much the same time whatever it is spent on. */
export const COST = {
  start: 60,
  head: 12,
  slot: 1,
  judged: 3,
  surveyed: 2,
  neighbour: 0.25,
  oddSlot: 30,
} as const;
