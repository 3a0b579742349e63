// What a client hears back about a request.

/** The C# enum `Refusal` has the same order, after its `None`. */
export const REFUSALS = ["denied", "gone", "invalid", "disconnected", "outOfView", "diskFailed"] as const;

/**
 * Why a request was not done. The server `"denied"` it, the thing was `"gone"` or `"outOfView"`, the request was
 * `"invalid"` in that world, or the server's `"diskFailed"`. With `"disconnected"` it may or may not have been done: the
 * client has left, or its server no longer knows it.
 */
export type Refusal = "denied" | "gone" | "invalid" | "disconnected" | "outOfView" | "diskFailed";

/** What came of a request. The client's world shows the result by then. */
export interface Answer {
  /** Whether the server did it. */
  readonly isDone: boolean;
  /** Why not. */
  readonly refusal?: Refusal;
  /** What was wrong, where the refusal alone does not say. */
  readonly message?: string;
  /** The id of what was planted. */
  readonly id?: string;
  /** The health that a damaged thing has left. At 0 this client has harvested it. */
  readonly health?: number;
}

export function refusedAs(refusal: Refusal, message?: string): Answer {
  return message === undefined ? { isDone: false, refusal } : { isDone: false, refusal, message };
}

/** For an action that returns whether its thing was there. */
export function answerIf(isDone: boolean): Answer {
  return isDone ? { isDone } : refusedAs("gone");
}

/** For an action that returns a thing's health, or undefined if the thing was not there. */
export function answerWithHealth(health: number | undefined): Answer {
  return health === undefined ? refusedAs("gone") : { isDone: true, health };
}
