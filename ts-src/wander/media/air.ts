// A creature that flies or swims. It keeps to a band of heights: over the ground, under the water's surface, or both.
import type { Frame } from "../../core/frame.js";
import { clamp } from "../../core/math.js";
import type { Range, Vector3 } from "../../core/values.js";
import { distanceInSpace, moved } from "../../core/vectors.js";
import type { Medium } from "../agents/agent.js";
import type { Space } from "../agents/ports.js";
import { SKIN } from "../agents/ports.js";
import type { AgentSettings } from "../agents/settings.js";
import { Ball } from "./ball.js";

const USUAL_ALTITUDE: Range = [1, 5];
/** Metres beyond its band in which it looks for the ground, or for the water's surface. */
const LOOK = 100;
/** How far it looks for room beside a point, in its own sizes. */
const STEPS_ASIDE = [1.05, 2, 4];

export class Air implements Medium {
  private readonly ball: Ball;
  private readonly frame: Frame;

  constructor(
    private readonly space: Space,
    private readonly number: number,
    private readonly settings: AgentSettings,
  ) {
    this.ball = new Ball(space, number, settings.radius);
    this.frame = settings.frame;
  }

  spotBeside(from: Vector3, east: number, north: number): Vector3 {
    if (this.frame.isSideView) return [from[0] + east, from[1] + north, from[2]];
    const compass = this.frame.compassAt(from);
    return moved(moved(from, compass[0], east), compass[2], north);
  }

  approach(from: Vector3, spot: Vector3, draw: number): readonly Vector3[] | undefined {
    const { ball } = this;
    const length = distanceInSpace(from, spot);
    // The band is measured in the open, so a spot in a hill is brought back to its side.
    const open = ball.sight(from, spot);
    const over =
      open === undefined || open === 0
        ? spot
        : moved(from, moved(spot, from, -1), Math.max(open - 2 * ball.size, 0) / length);
    const band = this.bandAt(over);
    if (band === undefined) return undefined;
    // One that is far from its band gets there in several hops.
    const most = Math.max(Math.min(length, this.settings.range - length), ball.size);
    const [low, high] = [Math.max(band[0], -most), Math.min(band[1], most)];
    const rise = low <= high ? low + (high - low) * draw : clamp(band[0], -most, most);
    const target = moved(over, this.upAt(over), rise);
    return ball.passes(from, target) && (low <= high || this.isInElement(target))
      ? [from, target]
      : undefined;
  }

  /** A point on or in the ground stands for the room beside it. */
  nearest(_agent: number, point: Vector3): Vector3 | undefined {
    const { ball, frame } = this;
    if (ball.fits(point)) return this.isInElement(point) ? point : undefined;
    const [east, up, north] = frame.compassAt(frame.mapped(point)).map((way) => frame.mapped(way));
    for (const steps of STEPS_ASIDE) {
      for (const way of frame.isSideView ? [up, east] : [up, east, north]) {
        for (const spot of [steps, -steps].map((times) => moved(point, way, times * ball.size)))
          if (ball.passes(point, spot) && this.isInElement(spot)) return spot;
      }
    }
    return undefined;
  }

  path(_agent: number, from: Vector3, [x, y, z]: Vector3): readonly Vector3[] | undefined {
    const to: Vector3 = [x, y, this.frame.isSideView ? from[2] : z];
    return this.ball.passes(from, to) && this.isInElement(to) ? [from, to] : undefined;
  }

  private upAt(point: Vector3): Vector3 {
    return this.frame.mapped(this.frame.upAt(this.frame.mapped(point)));
  }

  /** The room over a point, and how much of that is water. */
  private overhead(point: Vector3, most: number): { readonly room: number; readonly water?: number } {
    const up = this.upAt(point);
    const room = this.ball.sight(point, moved(point, up, most)) ?? most;
    const { number, settings } = this;
    return {
      room,
      water:
        settings.depth === undefined
          ? undefined
          : this.space.waterOver(number, point, moved(point, up, room)),
    };
  }

  /** A swimmer must be under water. */
  private isInElement(point: Vector3): boolean {
    const { depth, radius } = this.settings;
    return (
      depth === undefined || (this.overhead(point, depth[1] + LOOK).water ?? -1) >= Math.min(radius, depth[0])
    );
  }

  /** The least and the most that a target may lie above a point. Undefined if there is no such height. */
  private bandAt(point: Vector3): Range | undefined {
    const { ball } = this;
    const { depth, altitude = depth === undefined ? USUAL_ALTITUDE : undefined } = this.settings;
    const most = Math.max(altitude?.[1] ?? 0, depth?.[1] ?? 0) + LOOK;
    const below = ball.sight(point, moved(point, this.upAt(point), -most));
    const { room, water } = this.overhead(point, most);
    if (below === 0 || (depth !== undefined && water === undefined)) return undefined;
    let [low, high] = [ball.size - (below ?? most), room - ball.size];
    // Over nothing at all, as in space, it has no altitude to keep.
    if (altitude !== undefined && below !== undefined)
      [low, high] = [Math.max(low, altitude[0] - below), Math.min(high, altitude[1] - below)];
    // Water that reaches the roof has no surface to measure from.
    if (depth !== undefined && water !== undefined && water < room - SKIN)
      [low, high] = [Math.max(low, water - depth[1]), Math.min(high, water - depth[0])];
    return low <= high ? [low, high] : undefined;
  }
}
