/** The C# enums `WanderState` and `WanderCause` have the same orders. */
export const WANDER_STATES = ["waiting", "walking", "paused"] as const;
export const WANDER_CAUSES = [
  "started",
  "chose",
  "redirected",
  "arrived",
  "timer",
  "blocked",
  "stuck",
  "nowhere",
  "notReady",
  "paused",
  "resumed",
  "failed",
  "asleep",
  "sent",
  "returning",
  "fleeing",
  "following",
  "unreachable",
  "gaveUp",
] as const;

/** What an agent is doing. */
export type WanderState = (typeof WANDER_STATES)[number];

/**
 * Why it is doing that. It walks because it `"chose"` or was `"redirected"`. It waits because it `"started"`, `"arrived"`,
 * met its `"timer"`, was `"blocked"` or `"stuck"`, has `"nowhere"` to go, its ground is `"notReady"`, or it `"resumed"`. It is
 * `"paused"` by the game, because its score or a port `"failed"`, or in Unity because it is `"asleep"`.
 * On an errand it was `"sent"`, or is `"returning"` home, `"fleeing"` or `"following"`. An errand ends as `"arrived"`,
 * `"unreachable"`, `"stuck"`, `"gaveUp"` if a 2D search met its limit, `"nowhere"` if it is cornered, or `"resumed"` if it is called off.
 */
export type WanderCause = (typeof WANDER_CAUSES)[number];

/** Why an errand ended. It was `"interrupted"` if the wanderer got another order, or was disabled or destroyed. */
export type ErrandEnd = WanderCause | "interrupted";
