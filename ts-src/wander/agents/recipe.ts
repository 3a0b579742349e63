import type { Up } from "../../core/frame.js";
import type { Area } from "../../core/shapes.js";
import type { Range, Vector3 } from "../../core/values.js";
import type { Shape2D } from "./shape-2d.js";

/** A reachable target, for your own score. */
export interface Candidate {
  /** The agent's number. */
  readonly agent: number;
  /** Where the agent stands. */
  readonly from: Vector3;
  /** Where it would go. */
  readonly target: Vector3;
  /** The walk there, in metres. */
  readonly distance: number;
}

/** Rates a target. Of a few reachable ones, the highest is taken. */
export type TargetScore = (this: void, candidate: Candidate) => number;

/** How a creature wanders. */
export interface WanderOptions {
  /**
   * `"navigation"` walks on a mesh or graph, and `"plane"` straight in the XY plane. `"air"` flies or swims. `"ledge"` walks a platform in a side view.
   * @default by the system's ports, or by the component @group Moving
   */
  readonly ground?: "navigation" | "plane" | "air" | "ledge";
  /**
   * In the air, how high its targets lie over the ground.
   * @format distance @default 1 to 5, or any with a depth @start [1, 5] @main 4 @needs isInAir
   */
  readonly altitude?: number | Range;
  /**
   * In the air, this makes it swim: how deep its targets lie under the water's surface.
   * @format distance @default it flies @start [1, 5] @needs isInAir
   */
  readonly depth?: number | Range;
  /**
   * In the air, which way altitudes and depths are measured.
   * @default along y, or for wildlife the world's up @start {"awayFrom": [0, 0, 0]} @needs isInAir
   */
  readonly up?: Up;
  /**
   * The longest walk to a target.
   * @unit metres @range 0.01 to LIMITS.greatestSpacing @default 10 @main 2
   */
  readonly range?: number;
  /**
   * The least distance to a target. A large one makes the coverage less even.
   * @format distance @default a tenth of the range @start 1
   */
  readonly minHop?: number;
  /**
   * The centre of the leash. In the XY plane, x and y are enough.
   * @format coordinate @items 2 to 3 @default where the agent first stands
   */
  readonly home?: Vector3;
  /**
   * The farthest that any part of a path lies from home.
   * @unit metres @range 0.01 to 4 * LIMITS.coordinate @default 15, or none if there is an area @start 15
   * @main 3
   */
  readonly leash?: number;
  /**
   * How long it waits on arrival.
   * @unit seconds @range 0 to LIMITS.seconds @default [1, 3] @main 4
   */
  readonly wait?: number | Range;
  /**
   * How long it walks before it chooses again.
   * @unit seconds @range 0.05 to LIMITS.seconds @default only on arrival @start 5
   */
  readonly interval?: number | Range;
  /**
   * How fast it walks.
   * @unit metres a second @range 0.001 to 1,000 @default 2 @main 1
   */
  readonly speed?: number;
  /**
   * Half the body's width.
   * @unit metres @range 0.001 to 100 @default 0.5
   */
  readonly radius?: number;
  /**
   * 0 turns any way, and 1 hardly ever turns back.
   * @format share @default 0
   */
  readonly forwardBias?: number;
  /**
   * The source of its choices. Agents with the same seed still choose differently from each other.
   * @format seed @default 0
   */
  readonly seed?: number;
  /**
   * How fast it walks home from outside its leash.
   * @unit metres a second @range 0.001 to 1,000 @default its speed @start 3
   */
  readonly homeSpeed?: number;
  /**
   * Agents with the same home choose targets within about this distance of each other's.
   * @format distance @default each goes its own way, but wildlife keeps within 5 @start 5
   */
  readonly together?: number;
  /**
   * It flees by itself from a player who comes this near.
   * @format distance @default it flees only when told to @start 6 @group Fleeing @main 5
   */
  readonly fleeWithin?: number;
  /**
   * How far from a threat it feels safe.
   * @unit metres @range 0.01 to LIMITS.greatestSpacing @default 10, or twice fleeWithin @start 12
   */
  readonly fleeDistance?: number;
  /**
   * How fast it flees.
   * @unit metres a second @range 0.001 to 1,000 @default twice its speed @start 5
   */
  readonly fleeSpeed?: number;
}

/** One agent's settings. */
export interface AgentOptions extends WanderOptions {
  /**
   * Shapes in world space that the whole path stays in. In the XY plane the whole body does.
   * @default only the leash @main 3
   */
  readonly area?: Area;
  /** Your own score, or the name of one in the system's `scores`. @default none @group Other */
  readonly score?: TargetScore | string;
}

/** Agents that share their settings, on a level or in 2D. */
export interface HerdRecipe extends WanderOptions {
  /** The format's version. @default 1 */
  readonly version?: 1;
  /**
   * How many.
   * @whole @range 1 to LIMITS.agents @default 10
   */
  readonly agents?: number;
  /**
   * 2D only: what their bodies stay in.
   * @items 1 to LIMITS.shapes @default only the leash
   */
  readonly bounds?: Shape2D | readonly Shape2D[];
  /**
   * 2D only: what the headless host puts in their way.
   * @items 0 to LIMITS.shapes @default none
   */
  readonly obstacles?: readonly Shape2D[];
}
