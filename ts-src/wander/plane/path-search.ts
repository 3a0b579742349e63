import { floorMod } from "../../core/math.js";
import type { Vector3 } from "../../core/values.js";
import { distanceBetween } from "../agents/agent.js";
import type { Clearance } from "./clearance.js";
import { LatticeSearch } from "./lattice-search.js";

/** Cells that one search may look at. Past that, the goal counts as unreachable. */
const MOST_CELLS = 60_000;
/** After this many cells a second search sets out from the goal, which ends soon if the goal is shut in. */
const LONG_SEARCH = 1500;
/** A cell's side, in radii. A finer lattice is tried where the first finds no way, unless the ground is large. */
const COARSE = 1.5;
const FINE = 0.5;
/** Steps and questions in one slice of work. */
const SLICE = 48;
const HALVINGS = 3;
/** What is done to each corner of the path that was found, in turn. */
const PASSES = ["pull", "tighten", "pull", "bevel"] as const;
/** Radii by which a sharp corner is cut. Round a post, a right angle has room for 0.58. */
const BEVEL = 0.5;

function between(from: Vector3, to: Vector3, share: number): Vector3 {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share, from[2]];
}

/** Finds a path in the plane and pulls it tight, a slice at a time. */
export class PathSearch {
  /** The answer, once `advance` has returned true. Undefined if there is no way. */
  corners?: Vector3[];
  /** An index of `PASSES`. It is past the last once there is an answer. */
  private pass = 0;
  private cell: number;
  private forward: LatticeSearch;
  private backward?: LatticeSearch;
  private steps = 0;
  /** The corner that is being worked on. */
  private at = 1;

  constructor(
    private readonly clearance: Clearance,
    private readonly start: Vector3,
    private readonly goal: Vector3,
  ) {
    this.cell = COARSE * clearance.radius;
    this.forward = new LatticeSearch(clearance, start, goal, this.cell);
  }

  advance(): boolean {
    const { clearance } = this;
    const end = this.steps / 2 + clearance.queries + SLICE;
    while (this.pass < PASSES.length && this.steps / 2 + clearance.queries < end) {
      this.steps++;
      if (this.corners === undefined) this.search();
      else if (this.at >= this.corners.length - 1) this.endPass();
      else if (PASSES[this.pass] === "pull") this.pull(this.corners);
      else if (PASSES[this.pass] === "tighten") this.tighten(this.corners);
      else this.bevel(this.corners);
    }
    return this.pass === PASSES.length;
  }

  private search(): void {
    const { clearance, start, goal, forward } = this;
    if (forward.size() > LONG_SEARCH) this.backward ??= new LatticeSearch(clearance, goal, start, this.cell);
    const search = this.backward !== undefined && floorMod(this.steps, 4) === 0 ? this.backward : forward;
    if (search.advance() && forward.size() <= MOST_CELLS) return;
    this.corners = search === forward ? search.corners : search.corners?.reverse();
    if (this.corners !== undefined) return;
    if (this.cell > FINE * clearance.radius && search.size() < MOST_CELLS / 12) {
      this.cell = FINE * clearance.radius;
      this.forward = new LatticeSearch(clearance, start, goal, this.cell);
      this.backward = undefined;
    } else this.pass = PASSES.length;
  }

  private endPass(): void {
    this.at = 1;
    this.pass++;
  }

  /** Drops a corner if its neighbours see each other. */
  private pull(corners: Vector3[]): void {
    if (this.clearance.joins(corners[this.at - 1], corners[this.at + 1])) corners.splice(this.at, 1);
    else this.at++;
  }

  /** Slides a corner along each of its legs, as far as the other stays clear. */
  private tighten(corners: Vector3[]): void {
    const { clearance, at } = this;
    for (const side of [-1, 1]) {
      const corner = corners[at];
      let share = 0;
      let step = Math.min(0.5, (4 * this.cell) / Math.max(distanceBetween(corner, corners[at + side]), 1e-6));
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
      between(corners[at], end, cut / Math.max(distanceBetween(corners[at], end), 1.25 * cut)),
    );
    this.at++;
    if (distanceBetween(before, after) > 1.8 * cut || !clearance.joins(before, after)) return;
    corners.splice(at, 1, before, after);
    this.at++;
  }
}
