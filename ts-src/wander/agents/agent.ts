import { combine, HASH_RANGE } from "../../core/hash.js";
import type { Queued } from "../../core/heap.js";
import { NOT_QUEUED } from "../../core/heap.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { Company } from "./company.js";
import type { ErrandRun } from "./errand.js";
import type { Navigation } from "./ports.js";
import type { TargetScore } from "./recipe.js";
import type { AgentSettings } from "./settings.js";
import type { WanderCause, WanderState } from "./states.js";

/** The search for an agent's next target. */
export interface TargetChoice {
  /** Set if the game gave the target. */
  readonly goal?: Vector3;
  /** The path, once it is done. Undefined if it found none. */
  readonly corners?: readonly Vector3[];
  /** Returns false while it waits for a path. */
  advance(): boolean;
}

/** Where a creature moves in straight lines, with no mesh: the air, or a ledge. A path is the one straight way. */
export interface Medium extends Navigation {
  path(agent: number, from: Vector3, to: Vector3): readonly Vector3[] | undefined;
  /** The spot that lies so far east and north of a point, on the creature's own map. */
  spotBeside(from: Vector3, east: number, north: number): Vector3;
  /** The way to somewhere at or short of a spot, where the creature likes to be. `draw`, from 0 to 1, picks its height. */
  approach(from: Vector3, spot: Vector3, draw: number): readonly Vector3[] | undefined;
}

/** One creature's mind. It waits in a heap for its next decision. */
export class Agent implements Queued {
  priority = Infinity;
  heapIndex = NOT_QUEUED;
  state: WanderState = "waiting";
  cause: WanderCause = "started";
  target?: Vector3;
  home?: Vector3;
  /** The direction of its last walk, on the ground plane. */
  headingEast = 0;
  headingNorth = 0;
  /** What it means if it is still walking when it is next due. */
  overdue: "timer" | "stuck" = "stuck";
  /** Decisions in a row that found nothing. */
  failures = 0;
  /** Goes up whenever its course changes. A decision that sees that happen under it gives way. */
  orders = 0;
  /** The choice of a target, while that waits for the engine's path. */
  choice?: TargetChoice;
  /** What it does in place of wandering. */
  run?: ErrandRun;
  /** The earliest time at which it looks for a path home. */
  nextHomecoming = 0;
  /** Whether a wall may lie between it and its home, as after an errand. */
  mayBeLost = false;
  /** Those that it keeps together with. */
  company?: Company;
  /** Where its world's players are, while it is wildlife. It flees from them as from the system's. */
  worldPlayers?: (this: void) => readonly Vector3[];
  /** Set for a creature in the air or on a ledge. */
  medium?: Medium;
  draws = 0;
  private readonly seed: number;

  constructor(
    readonly number: number,
    readonly settings: AgentSettings,
    readonly score: TargetScore | undefined,
  ) {
    this.home = settings.home;
    this.seed = combine(combine(settings.seed, 0), number);
  }

  /** The next of its own 32-bit draws. No other agent's decisions affect them. */
  hash(): number {
    this.draws++;
    return combine(this.seed, this.draws);
  }

  random(): number {
    return this.hash() / HASH_RANGE;
  }
}

export function lengthOf(corners: readonly Vector3[]): number {
  let length = 0;
  for (let corner = 1; corner < corners.length; corner++)
    length += distanceInSpace(corners[corner - 1], corners[corner]);
  return length;
}
