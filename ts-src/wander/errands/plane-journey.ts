// A path is planned as if no other agent were there. Those that are in the way are then passed a step at a time.
import { floorMod, cosDegrees, sinDegrees } from "../../core/math.js";
import { sortBy } from "../../core/sort.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import { lengthOf } from "../agents/agent.js";
import { squaredDistance } from "../plane/claims.js";
import { Clearance } from "../plane/clearance.js";
import { PathSearch, SHARING_TIME } from "../plane/path-search.js";
import type { Notice } from "../plane/right-of-way.js";
import type { Step, Turn } from "../agents/errand.js";
import type { Runner } from "./runner.js";
import { ended } from "../agents/errand.js";

/** Metres, and at least four radii, within which a spot stands in for a goal that an obstacle covers. */
const SETTLING = 2;
/** Searches in a row that may find nothing, after a way has closed. */
const MOST_SEARCHES = 4;
/** Seconds without getting nearer, after which it gives up. */
const PATIENCE = 60;
/** Seconds without getting nearer, after which it looks whether the rest of its path is still open. */
const REVIEW = 3;
/** Steps aside that bring it no nearer to a goal on which another stands, before it settles where it is. */
const JOSTLES = 3;
/** Radii from such a goal within which it may settle. */
const CROWDED = 16;
/** Degrees from straight on, in the order in which they are tried. All keep to the same side first, so that two can pass. */
const TURNS = [0, -25, 25, -50, 50, -75, 75, -100, 100];

const RETREATS = [-120, 180, 120, -90, 90];

/** Radii of its way ahead that an agent asks others to keep clear of. */
const LANE = 10;
/** Radii that they keep from that lane. */
const BERTH = 6;

function gapToLane([x, y]: Vector3, { from, ahead }: Notice): number {
  return Math.sqrt(squaredDistance(x - from[0], y - from[1], ahead[0] - from[0], ahead[1] - from[1]));
}

function aside([x, y, z]: Vector3, east: number, north: number, degrees: number, length: number): Vector3 {
  const cos = cosDegrees(degrees) * length;
  const sin = sinDegrees(degrees) * length;
  return [x + east * cos - north * sin, y + east * sin + north * cos, z];
}

/** Gets to a point in the plane. */
export class PlaneJourney {
  private clearance?: Clearance;
  private search?: PathSearch;
  /** The corners that are left, without where it stands. */
  private path: Vector3[] = [];
  private searchesLeft = 1;
  private shortest = Infinity;
  private lastGain = 0;
  private nextReview = 0;
  /** Blocks since then. */
  private jostles = 0;
  private since = Infinity;
  /** Whether its walk only makes way. */
  private isAside = false;

  constructor(
    private readonly runner: Runner,
    private readonly goal: Vector3,
  ) {}

  next(from: Vector3, turn: Turn, now: number): Step {
    const { agent, ports } = this.runner;
    if (turn === "arrived" && !this.isAside) return ended("arrived");
    this.isAside = false;
    this.since = Math.min(this.since, now);
    const { fence } = agent.settings;
    // The area holds a path in only if it holds both ends.
    const isFenced = fence?.holds(from[0], from[1]) === true && fence.covers(this.goal[0], this.goal[1]);
    this.clearance ??= new Clearance(agent, ports.obstacles, ports.movers, isFenced ? fence : undefined);
    if (this.search !== undefined) return this.searchOn(this.search, from, now);
    return this.findPlace(this.clearance, from) && this.isStillOpen(this.clearance, now)
      ? this.pass(this.clearance, from, now)
      : this.plan(this.clearance, from, now);
  }

  private plan(clearance: Clearance, from: Vector3, now: number): Step {
    const goal = this.settle(clearance, from);
    if (goal === undefined) return this.fail();
    if (clearance.joins(from, goal)) return this.setOut([from, goal], now);
    // Once a path has failed, only what is seen from now on can be trusted.
    const since = now === this.since ? now - SHARING_TIME : now;
    const agent = this.runner.agent.number;
    this.search = new PathSearch(this.runner.maps, { agent, clearance, start: from, goal, time: now, since });
    return { is: "searching" };
  }

  private searchOn(search: PathSearch, from: Vector3, now: number): Step {
    if (!this.runner.turns.take(this.runner.agent, search.isLong)) {
      search.release();
      return { is: "queued" };
    }
    const result = search.advance(now);
    if (result === undefined) return { is: "searching" };
    this.search = undefined;
    this.lastGain += now - search.request.time;
    if (result === "gaveUp") return ended(result);
    return result === "unreachable" ? this.fail() : this.setOut([from, ...result.slice(1)], now);
  }

  /** Someone at the back of a crowd sees its next corner, and not the gate that has shut beyond it. */
  private isStillOpen(clearance: Clearance, now: number): boolean {
    const { path } = this;
    if (now < this.nextReview) return true;
    this.nextReview = now + REVIEW;
    return path.every((corner, index) => index === 0 || clearance.joins(path[index - 1], corner));
  }

  private fail(): Step {
    this.path = [];
    this.searchesLeft--;
    return this.searchesLeft > 0 ? { is: "wait", seconds: 1 } : ended("unreachable");
  }

  private setOut(corners: Vector3[], now: number): Step {
    if (this.shortest === Infinity) this.lastGain = now;
    this.path = corners.slice(1);
    this.searchesLeft = MOST_SEARCHES;
    this.nextReview = now + REVIEW;
    const length = lengthOf(corners);
    // A longer way round is a fresh start.
    if (this.shortest === Infinity || length > this.shortest + 4 * this.runner.agent.settings.radius)
      this.shortest = length;
    return now - this.lastGain > PATIENCE ? ended("stuck") : { is: "walk", corners };
  }

  /** The goal, or the nearest spot to it where the body fits. Of those as near, it is the one on the agent's side. */
  private settle(clearance: Clearance, from: Vector3): Vector3 | undefined {
    const goal: Vector3 = [this.goal[0], this.goal[1], from[2]];
    if (clearance.fits(goal[0], goal[1])) return goal;
    const away = Math.max(distanceInSpace(from, goal), 1e-9);
    const reach = Math.max(SETTLING, 4 * clearance.radius);
    for (let ring = 1; ring <= 8; ring++) {
      for (let spot = 0; spot < 12; spot++) {
        const degrees = 30 * Math.floor((spot + 1) / 2) * (floorMod(spot, 2) === 0 ? 1 : -1);
        const point = aside(
          goal,
          (from[0] - goal[0]) / away,
          (from[1] - goal[1]) / away,
          degrees,
          (reach * ring) / 8,
        );
        if (clearance.fits(point[0], point[1])) return point;
      }
    }
    return undefined;
  }

  /** Drops the corners that lie behind it. Returns false if it sees none of those that are left. */
  private findPlace(clearance: Clearance, from: Vector3): boolean {
    const { path } = this;
    let nearest = 0;
    path.forEach((corner, index) => {
      if (distanceInSpace(from, corner) < distanceInSpace(from, path[nearest])) nearest = index;
    });
    for (const index of [nearest + 1, nearest, 1, 0]) {
      if (index >= path.length || !clearance.joins(from, path[index])) continue;
      path.splice(0, index);
      return true;
    }
    return false;
  }

  private pass(clearance: Clearance, from: Vector3, now: number): Step {
    const { path } = this;
    const { agent } = this.runner;
    const { radius } = agent.settings;
    const left = lengthOf([from, ...path]);
    this.jostles++;
    if (left < this.shortest - radius / 2) {
      this.shortest = left;
      this.lastGain = now;
      this.nextReview = now + REVIEW;
      this.jostles = 0;
    }
    const isTaken = path.length === 1 && left <= CROWDED * radius && !clearance.hasRoom(path[0], path[0]);
    if (isTaken && (left <= 2.5 * radius || this.jostles >= JOSTLES + left / radius)) return ended("arrived");
    if (now - this.lastGain > PATIENCE) return ended("stuck");

    const far = Math.max(distanceInSpace(from, path[0]), 1e-9);
    const east = (path[0][0] - from[0]) / far;
    const north = (path[0][1] - from[1]) / far;
    const goal = path[path.length - 1];
    const toGoal = Math.max(distanceInSpace(from, goal), 1e-9);
    const ahead = aside(
      from,
      (goal[0] - from[0]) / toGoal,
      (goal[1] - from[1]) / toGoal,
      0,
      Math.min(LANE * radius, toGoal),
    );
    const own = {
      from,
      ahead,
      east: goal[0] - from[0],
      north: goal[1] - from[1],
      since: this.since,
      agent: agent.number,
      time: now,
      left,
      lastGain: this.lastGain,
      isWedged: this.jostles > JOSTLES,
      reach: BERTH * radius,
    };
    const other = isTaken ? undefined : this.runner.rightOfWay.post(own);
    if (other !== undefined) {
      this.jostles = 0;
      this.lastGain = Math.max(this.lastGain, other.lastGain);
      return this.makeWay(clearance, from, other);
    }
    // Where neither can go on, one steps back.
    const backsOff = !isTaken && this.jostles > JOSTLES && agent.random() < 0.2;
    for (const degrees of backsOff ? RETREATS : TURNS) {
      const turn = backsOff ? degrees + 40 * agent.random() - 20 : degrees;
      const step = aside(
        from,
        east,
        north,
        turn,
        turn === 0 ? Math.min(far, 2 * radius) : radius * (0.2 + 1.8 * agent.random()),
      );
      if (!this.mayStep(clearance, from, step)) continue;
      if (backsOff) return this.stepAside(clearance, from, step);
      if (clearance.joins(step, path[0]))
        return { is: "walk", corners: [from, step, ...path], keepsRoute: true };
    }
    return { is: "wait", seconds: 0.05 + 0.2 * agent.random() };
  }

  /** Gets out of another's lane, and waits beside it. */
  private makeWay(clearance: Clearance, from: Vector3, other: Notice): Step {
    const { agent } = this.runner;
    const { radius } = agent.settings;
    const meritOf = (spot: Vector3): number => gapToLane(spot, other) + distanceInSpace(spot, other.from) / 2;
    if (gapToLane(from, other) < BERTH * radius) {
      const first = 360 * agent.random();
      const steps = RETREATS.concat(TURNS).map((_, index) =>
        aside(from, 1, 0, first + 26 * index, radius * (0.2 + 1.8 * agent.random())),
      );
      for (const step of sortBy(steps, (each) => -meritOf(each)))
        if (meritOf(step) > meritOf(from) && this.mayStep(clearance, from, step))
          return this.stepAside(clearance, from, step);
    }
    return { is: "wait", seconds: 0.2 + 0.3 * agent.random() };
  }

  private mayStep(clearance: Clearance, from: Vector3, step: Vector3): boolean {
    return clearance.hasRoom(from, step) && clearance.fits(step[0], step[1]) && clearance.joins(from, step);
  }

  private stepAside(clearance: Clearance, from: Vector3, step: Vector3): Step {
    // Out of sight of its path, it comes back the way that it went.
    if (!clearance.joins(step, this.path[0])) this.path.unshift(from);
    this.isAside = true;
    return { is: "walk", corners: [from, step], isAside: true };
  }
}
