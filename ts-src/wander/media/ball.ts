import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { Space } from "../agents/ports.js";
import { SKIN } from "../agents/ports.js";

/** The radius of the ball that stands for a line, in metres. */
const THREAD = 0.01;

/** A creature's ball among the colliders. */
export class Ball {
  /** Its radius with the gap that it keeps. */
  readonly size: number;

  constructor(
    private readonly space: Space,
    private readonly agent: number,
    private readonly radius: number,
  ) {
    this.size = radius + SKIN;
  }

  fits(point: Vector3): boolean {
    return this.space.castBall(this.agent, point, point, this.radius + 0.75 * SKIN) === undefined;
  }

  /** How far its centre's line gets toward a point. Undefined if it gets all the way. */
  sight(from: Vector3, to: Vector3): number | undefined {
    const distance = this.space.castBall(this.agent, from, to, THREAD);
    return distance === undefined || distance === 0 ? distance : distance + THREAD;
  }

  /** How far it gets toward a point. One that touches something at the start may leave along any open line. */
  reach(from: Vector3, to: Vector3, share = 0.75): number | undefined {
    const distance = this.space.castBall(this.agent, from, to, this.radius + share * SKIN);
    if (distance !== 0) return distance;
    const open = this.sight(from, to);
    // Its centre may start on a surface, as a thing on its slot does. It then leaves on the side that a line comes back from.
    const back = open === 0 ? this.sight(to, from) : undefined;
    const isOpen =
      open === undefined || (back !== undefined && back >= distanceInSpace(from, to) - 4 * THREAD);
    return isOpen ? undefined : 0;
  }

  passes(from: Vector3, to: Vector3): boolean {
    return this.reach(from, to) === undefined && this.fits(to);
  }
}
