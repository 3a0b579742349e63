// A creature that walks a platform in a side view. It feels its way along the floor, and stops at an edge or a wall.
import type { Vector3 } from "../../core/values.js";
import type { Medium } from "../agents/agent.js";
import type { Space } from "../agents/ports.js";
import type { AgentSettings } from "../agents/settings.js";
import { Ball } from "./ball.js";

/** The steepest floor that it walks, as the rise in a metre. That is 50 degrees. */
const STEEPEST = 1.2;
/** Metres that it drops to find a floor, as when it is put in the air or its platform has gone. */
export const LONGEST_DROP = 100;
const MOST_STEPS = 2000;
/** In steps, how much higher it tries to pass where its body meets a slope before its feet do. */
const LIFTS = [0, 0.07, 0.4, 0.8];
/** In its own sizes. */
const STEPS_ASIDE = [0, 1, -1];

export class Ledge implements Medium {
  private readonly ball: Ball;
  /** Metres between two feels for the floor. */
  private readonly step: number;

  constructor(space: Space, number: number, settings: AgentSettings) {
    this.ball = new Ball(space, number, settings.radius);
    this.step = this.ball.size / 2;
  }

  spotBeside(from: Vector3, east: number, north: number): Vector3 {
    return [from[0] + east, from[1] + north, from[2]];
  }

  approach(from: Vector3, spot: Vector3): readonly Vector3[] | undefined {
    const corners = this.walk(from, spot[0]);
    return corners.length > 1 ? corners : undefined;
  }

  /** Where it would stand on the floor under a point, or a step aside if a wall is too near. */
  nearest(_agent: number, point: Vector3, reach = LONGEST_DROP): Vector3 | undefined {
    const { ball } = this;
    const [x, y, z] = point;
    // The point may be on the floor, or a little in it.
    const top = ball.sight(point, point) === 0 ? y + ball.size : y;
    const drop = ball.sight([x, top, z], [x, top - reach, z]);
    if (drop === undefined || drop === 0) return undefined;
    const over: Vector3 = [x, top - drop + this.step, z];
    for (const aside of STEPS_ASIDE) {
      for (const lift of LIFTS) {
        const spot: Vector3 = [x + aside * ball.size, top - drop + ball.size + 2 * lift * this.step, z];
        const isReached =
          aside === 0 || (ball.sight(over, spot) === undefined && this.floorUnder(spot) !== undefined);
        if (isReached && ball.fits(spot)) return spot;
      }
    }
    return undefined;
  }

  path(_agent: number, from: Vector3, to: Vector3): readonly Vector3[] | undefined {
    const corners = this.walk(from, to[0]);
    const [x, y] = corners[corners.length - 1];
    if (Math.abs(x - to[0]) > 1e-6 || Math.abs(y - to[1]) > this.ball.size) return undefined;
    return corners.length > 1 ? corners : [from, from];
  }

  /** The way toward an x, for as far as the platform goes. */
  private walk(from: Vector3, goal: number): Vector3[] {
    const { ball, step } = this;
    const corners = [from];
    const stand = this.nearest(0, from);
    if (stand === undefined) return corners;
    let at = from;
    if (Math.abs(stand[1] - from[1]) > 2 * step) {
      if (ball.reach(from, stand) !== undefined) return corners;
      corners.push(stand);
      at = stand;
    }
    let floor = this.floorUnder([at[0], Math.max(at[1], stand[1]), at[2]]);
    for (let steps = 0; floor !== undefined && at[0] !== goal && steps < MOST_STEPS; steps++) {
      const x = Math.abs(goal - at[0]) <= step ? goal : at[0] + (goal > at[0] ? step : -step);
      const ahead = this.floorUnder([x, Math.max(at[1], floor + ball.size), at[2]]);
      if (ahead === undefined || Math.abs(ahead - floor) > STEEPEST * step) break;
      const next = this.stepTo(at, x, ahead, (ahead - floor) / step);
      if (next === undefined) break;
      if (corners.length > 1 && isStraight(corners[corners.length - 2], at, next)) corners.pop();
      corners.push(next);
      [at, floor] = [next, ahead];
    }
    return corners;
  }

  private floorUnder(point: Vector3): number | undefined {
    const drop = this.ball.sight(point, [point[0], point[1] - 3 * this.ball.size, point[2]]);
    return drop === undefined || drop === 0 ? undefined : point[1] - drop;
  }

  /** Where its centre goes over the floor at an x. Undefined if a wall is in the way. */
  private stepTo(from: Vector3, x: number, floor: number, slope: number): Vector3 | undefined {
    const { ball, step } = this;
    const y = floor + ball.size * Math.sqrt(1 + slope * slope);
    return LIFTS.map((lift): Vector3 => [x, y + lift * step, from[2]]).find((to) => ball.passes(from, to));
  }
}

/** Whether the middle one of three points can be left out, to within a millimetre. */
function isStraight(first: Vector3, middle: Vector3, last: Vector3): boolean {
  const share = (middle[0] - first[0]) / (last[0] - first[0]);
  return share > 0 && Math.abs(first[1] + (last[1] - first[1]) * share - middle[1]) < 0.001;
}
