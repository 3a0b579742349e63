import type { Vector3 } from "../../core/values.js";
import type { ErrandEnd, WanderCause } from "./states.js";

/** Where something is now. Undefined once it is gone. */
export type Mark = (this: void) => Vector3 | undefined;

/** Why an errand is asked for its next step. `"late"` is a walk that has taken far too long. */
export type Turn = "ready" | "arrived" | "blocked" | "late" | "review";

export type Step =
  /** `review` is the seconds after which it wants a turn, if it is still walking. A walk that `isAside` only makes way, and one that `keepsRoute` passes someone on the route that it has. */
  | {
      readonly is: "walk";
      readonly corners: readonly Vector3[];
      readonly review?: number;
      readonly isAside?: boolean;
      readonly keepsRoute?: boolean;
    }
  | { readonly is: "walkOn"; readonly review: number }
  | { readonly is: "wait"; readonly seconds: number; readonly isIdle?: boolean }
  /** It has used a slice of work, waits for its turn to search, or waits for the engine's path. */
  | { readonly is: "searching" | "queued" | "pending" }
  | { readonly is: "end"; readonly cause: WanderCause };

/** Something that an agent does in place of wandering. */
export interface Errand {
  readonly cause: WanderCause;
  readonly speed: number;
  /** Where it is bound, if that is a fixed point. */
  goal?(): Vector3 | undefined;
  next(from: Vector3, turn: Turn, now: number): Step;
}

/** An errand that an agent has taken on, and how far it has got. */
export class ErrandRun {
  /** Whether the body was sent walking for it, and has not stopped. */
  isUnderWay = false;
  /** Whether it waits for the engine's path. A body that is under way walks on meanwhile. */
  isAsking = false;
  /** What the errand is told next. */
  turn: Turn = "ready";
  /** When the present walk has taken too long. */
  lateAt = Infinity;
  /** Since when the body has been unable to walk. */
  notReadySince = Infinity;

  /** Hears why it has ended. It is called in the middle of a decision, so it must not give an order. */
  onEnd?: (this: void, cause: ErrandEnd) => void;

  constructor(readonly errand: Errand) {}
}

export const ended = (cause: WanderCause): Step => ({ is: "end", cause });
