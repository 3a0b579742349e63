import { combine, HASH_RANGE } from "../../core/hash.js";
import type { Queued } from "../../core/heap.js";
import { NOT_QUEUED } from "../../core/heap.js";
import type { Vector3 } from "../../core/values.js";
import type { Company } from "./company.js";
import type { ErrandRun } from "./errand.js";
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

export function distanceBetween(a: Vector3, b: Vector3): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  const dz = a[2] - b[2];
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

export function lengthOf(corners: readonly Vector3[]): number {
  let length = 0;
  for (let corner = 1; corner < corners.length; corner++)
    length += distanceBetween(corners[corner - 1], corners[corner]);
  return length;
}
