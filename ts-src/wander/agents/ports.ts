// A frame has only a few decisions, each waiting on its last answer, so these ports take one query at a time.
import type { Vector3 } from "../../core/values.js";

/** A navigation mesh or graph, as one agent may walk it. */
export interface Navigation {
  /** The nearest walkable point within `reach` metres. Undefined if there is none, or no mesh yet. */
  nearest(agent: number, point: Vector3, reach: number): Vector3 | undefined;
  /**
   * The corners of a complete path, both ends included. Undefined if there is none. After `"pending"`, signal
   * `"pathReady"`, and the same question is asked again.
   */
  path(agent: number, from: Vector3, to: Vector3): readonly Vector3[] | undefined | "pending";
}

/** The colliders of a 2D world. An agent's own never count. */
export interface Obstacles {
  /** Whether a disc touches nothing. */
  isClear(agent: number, x: number, y: number, radius: number): boolean;
  /**
   * Whether a disc can slide from one point to another. A collider that it starts on counts only if it lies across the
   * way of the disc's centre, so that a body can leave what it touches or is inside.
   */
  isWayClear(agent: number, fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean;
  /**
   * As `isWayClear`, with no agent's body counting, since paths are planned through the crowd. If the two points are the
   * same, it is as `isClear`.
   */
  isWayOpen(agent: number, fromX: number, fromY: number, toX: number, toY: number, radius: number): boolean;
  /** The same number for agents that meet the same obstacles, so that they can share all their searching. Default: they share most of it. */
  groupOf?(agent: number): number;
  /** A number that changes whenever an obstacle comes, goes or moves. Without it, what a search has found is kept for a second. */
  version?(): number;
}

/** The colliders that a creature in the air, in water or on a ledge meets. An agent's own never count. */
export interface Space {
  /** True for a 2D world, where a ball is a disc and every z is left out of account. */
  readonly isPlanar?: boolean;
  /**
   * How many metres a ball gets from one point toward another before it touches a collider: 0 if it does at the start.
   * Undefined if it gets all the way. The two points may be the same.
   */
  castBall(agent: number, from: Vector3, to: Vector3, radius: number): number | undefined;
  /** How many metres of the way from a point up to `top` lie under water. Undefined if none do. */
  waterOver(agent: number, point: Vector3, top: Vector3): number | undefined;
}

/** Whatever moves the bodies. It tells the system of an arrival or a blocked way with `signal`. */
export interface Movers {
  /** Where a body is. Undefined if it cannot walk yet, such as before its mesh exists. */
  locate(agent: number): Vector3 | undefined;
  /** Where a moving home is now. It is asked right after `locate`. Undefined leaves the home as it is. */
  homeOf?(agent: number): Vector3 | undefined;
  /** Sends a body along a path, at metres a second. */
  walk(agent: number, corners: readonly Vector3[], speed: number): void;
  /** Stops a body where it is. */
  stop(agent: number): void;
  /** In the plane, whether a body can slide between two points without meeting another agent. Leave it out if bodies may overlap. */
  hasRoom?(agent: number, fromX: number, fromY: number, toX: number, toY: number): boolean;
  /** @internal Whether an agent walks an A* graph in the XY plane, and so has its y and z swapped. */
  isUpright?(agent: number): boolean;
}

/** Metres that a plan keeps between a body and an obstacle. A mover keeps half of it, so only what moved stops it. */
export const SKIN = 0.04;
