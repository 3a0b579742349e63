import type { Vector3 } from "../../core/values.js";
import type { WanderCause, WanderState } from "./states.js";
import type { Movers } from "./ports.js";
import type { TargetScore } from "./recipe.js";
import type { Grounds } from "./routes.js";

/** What a wander system runs on. */
export interface WanderPorts extends Grounds {
  /** What moves the bodies. */
  readonly movers: Movers;
  /** The scores that agents refer to by name. */
  readonly scores?: Readonly<Record<string, TargetScore>>;
}

/** An agent's state, and why it is in it. As an event, that or its route has just changed. */
export interface AgentStatus {
  /** The agent's number. */
  readonly agent: number;
  /** What it is doing. */
  readonly state: WanderState;
  /** Why. */
  readonly cause: WanderCause;
  /** Where it is going, while it walks. */
  readonly target?: Vector3;
  /** In the event of a walk, the corners of its route, from where it stands. */
  readonly path?: readonly Vector3[];
  /** What was thrown, in an event whose cause is `"failed"`. */
  readonly error?: unknown;
}

/** What a mover can tell the system. */
export type Signal = "arrived" | "blocked" | "pathReady";
