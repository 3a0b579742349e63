import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { Clearance } from "./clearance.js";

const HALVINGS = 3;
/** What is done to each corner of the path that was found, in turn. */
const PASSES = ["pull", "tighten", "pull", "bevel"] as const;
/** Radii by which a sharp corner is cut. Round a post, a right angle has room for 0.58. */
const BEVEL = 0.5;

function between(from: Vector3, to: Vector3, share: number): Vector3 {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share, from[2]];
}

/** Pulls a path tight in place, a corner at a time. */
export class PathSmoothing {
  /** An index of `PASSES`. */
  private pass = 0;
  /** The corner that is being worked on. */
  private at = 1;
  /** Counted on from it: the farthest corner that is known to be in sight of the one before, and the nearest that is not. */
  private seen = 0;
  private hidden = Infinity;

  /** `cell` is the side of the cells that the path was found on. */
  constructor(
    private readonly clearance: Clearance,
    readonly corners: Vector3[],
    private readonly cell: number,
  ) {}

  /** Returns whether it has finished. */
  advance(): boolean {
    const { corners } = this;
    if (this.at >= corners.length - 1) {
      this.at = 1;
      this.pass++;
    } else if (PASSES[this.pass] === "pull") this.pull(corners);
    else if (PASSES[this.pass] === "tighten") this.tighten(corners);
    else this.bevel(corners);
    return this.pass === PASSES.length;
  }

  /** Drops the corners that the one before them sees past. It looks twice as far each time, and then halves the doubt. */
  private pull(corners: Vector3[]): void {
    const { at, seen, hidden } = this;
    const ahead = Math.min(
      hidden === Infinity ? 2 * seen + 1 : (seen + hidden) >>> 1,
      corners.length - 1 - at,
    );
    if (this.clearance.joins(corners[at - 1], corners[at + ahead])) this.seen = ahead;
    else this.hidden = ahead;
    if (this.seen + 1 < Math.min(this.hidden, corners.length - at)) return;
    corners.splice(at, this.seen);
    this.at++;
    this.seen = 0;
    this.hidden = Infinity;
  }

  /** Slides a corner along each of its legs, as far as the other stays clear. */
  private tighten(corners: Vector3[]): void {
    const { clearance, at } = this;
    for (const side of [-1, 1]) {
      const corner = corners[at];
      let share = 0;
      let step = Math.min(0.5, (4 * this.cell) / Math.max(distanceInSpace(corner, corners[at + side]), 1e-6));
      for (let halving = 0; halving < HALVINGS; halving++) {
        const moved = between(corner, corners[at + side], share + step);
        if (side < 0 ? clearance.joins(moved, corners[at + 1]) : clearance.joins(corners[at - 1], moved))
          share += step;
        step /= 2;
      }
      corners[at] = between(corner, corners[at + side], share);
    }
    this.at++;
  }

  /** Cuts across a sharp corner, which no sliding can bring nearer to a round obstacle. */
  private bevel(corners: Vector3[]): void {
    const { clearance, at } = this;
    const cut = BEVEL * clearance.radius;
    const [before, after] = [corners[at - 1], corners[at + 1]].map((end) =>
      between(corners[at], end, cut / Math.max(distanceInSpace(corners[at], end), 1.25 * cut)),
    );
    this.at++;
    if (distanceInSpace(before, after) > 1.8 * cut || !clearance.joins(before, after)) return;
    corners.splice(at, 1, before, after);
    this.at++;
  }
}
