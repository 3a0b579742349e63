import { cosDegrees, sinDegrees } from "../../core/math.js";
import { sortBy } from "../../core/sort.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { WanderCause } from "../agents/states.js";
import { lengthOf } from "../agents/agent.js";
import { Clearance } from "../plane/clearance.js";
import type { Route } from "../agents/routes.js";
import { groundAt } from "../agents/routes.js";
import type { Errand, Mark, Step, Turn } from "../agents/errand.js";
import type { Runner } from "./runner.js";
import { ended } from "../agents/errand.js";

const DIRECTIONS = 16;
/** A dash is as long as it needs to be, or one of these shares of that. */
const SHARES = [1, 0.5, 0.2];
/** Candidates that one slice of work tries. */
const SLICE = 8;
/** A path that is this many times as long as its dash goes round something, and perhaps past the threat. */
const DETOUR = 1.5;
/** Times in a row that it may find no way out, or have it blocked. */
const MOST_TRIES = 8;

/** Runs from a threat in dashes. Each ends farther from it than it began, and stays in the agent's area. */
export class Flight implements Errand {
  readonly cause: WanderCause = "fleeing";
  /** The spots to try for this dash. The best is last. */
  private spots?: Vector3[];
  private asked?: Vector3;
  private tries = 0;
  private lastDistance = 0;

  constructor(
    private readonly runner: Runner,
    private readonly threat: Mark,
    readonly speed: number,
    private readonly distance: number,
  ) {}

  next(from: Vector3, turn: Turn): Step {
    const found = this.threat();
    if (found === undefined) return ended("arrived");
    const { settings, medium } = this.runner.agent;
    const { north, isSideView } = settings.frame;
    const threat: Vector3 = isSideView
      ? [found[0], found[1], from[2]]
      : medium !== undefined
        ? found
        : [found[0], from[1], found[2]];
    const away = distanceInSpace(from, threat);
    if (away >= this.distance) return ended("arrived");
    if (this.spots === undefined) {
      this.tries =
        turn === "arrived" || away > this.lastDistance + this.runner.agent.settings.radius
          ? 0
          : this.tries + 1;
      this.lastDistance = away;
      if (this.tries > MOST_TRIES) return ended("nowhere");
      this.spots = this.spotsFrom(from, threat, north);
    }
    for (let left = SLICE; left > 0 && (this.asked !== undefined || this.spots.length > 0); left--) {
      const route = this.routeTo(from, this.asked ?? (this.spots.pop() as Vector3));
      if (route === "pending") return { is: "pending" };
      if (route === undefined || !this.allows(route, threat, north)) continue;
      this.spots = undefined;
      return { is: "walk", corners: route };
    }
    if (this.spots.length > 0) return { is: "searching" };
    this.spots = undefined;
    return { is: "wait", seconds: 0.25 };
  }

  private spotsFrom(from: Vector3, threat: Vector3, north: number): Vector3[] {
    const { agent } = this.runner;
    const { fence, radius } = agent.settings;
    const away = distanceInSpace(from, threat);
    const length = Math.max(this.distance - away, this.distance / 3) + 2 * radius;
    const first = 360 * agent.random();
    const spots: Vector3[] = [];
    for (const share of SHARES) {
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const x = from[0] + length * share * cosDegrees(first + (360 * direction) / DIRECTIONS);
        const z = from[north] + length * share * sinDegrees(first + (360 * direction) / DIRECTIONS);
        const spot: Vector3 =
          agent.medium?.spotBeside(from, x - from[0], z - from[north]) ??
          (north === 1 ? [x, z, from[2]] : [x, from[1], z]);
        if (distanceInSpace(spot, threat) > away + radius / 4 && fence?.holds(x, z) !== false)
          spots.push(spot);
      }
    }
    return sortBy(spots, (spot) => distanceInSpace(spot, threat));
  }

  private routeTo(from: Vector3, spot: Vector3): Route {
    const { agent, ports } = this.runner;
    const { navigation, obstacles, movers } = ports;
    if (agent.medium !== undefined) return agent.medium.approach(from, spot, agent.random());
    if (agent.settings.isPlanar || navigation === undefined) {
      const clearance = new Clearance(agent, obstacles, movers, undefined);
      const share = Math.min((3 * clearance.radius) / distanceInSpace(from, spot), 1);
      const ahead: Vector3 = [
        from[0] + (spot[0] - from[0]) * share,
        from[1] + (spot[1] - from[1]) * share,
        from[2],
      ];
      return clearance.joins(from, spot) && clearance.fits(spot[0], spot[1]) && clearance.hasRoom(from, ahead)
        ? [from, spot]
        : undefined;
    }
    const target = this.asked ?? groundAt(navigation, agent.number, spot, distanceInSpace(from, spot));
    const route = target === undefined ? undefined : navigation.path(agent.number, from, target);
    this.asked = route === "pending" ? target : undefined;
    return route;
  }

  private allows(corners: readonly Vector3[], threat: Vector3, north: number): boolean {
    const { fence } = this.runner.agent.settings;
    const from = corners[0];
    const to = corners[corners.length - 1];
    const past =
      (to[0] - from[0]) * (threat[0] - from[0]) + (to[north] - from[north]) * (threat[north] - from[north]);
    // It may run across the threat's line, as along a fence, and never at it.
    if (past > 0.5 * distanceInSpace(from, to) * distanceInSpace(from, threat)) return false;
    // An edge or a hillside may cut a dash short.
    if (
      this.runner.agent.medium !== undefined &&
      distanceInSpace(to, threat) <= distanceInSpace(from, threat)
    )
      return false;
    if (lengthOf(corners) > DETOUR * distanceInSpace(from, to) + 1) return false;
    if (fence?.holds(from[0], from[north]) !== true) return true;
    return corners.every(
      (corner, at) =>
        at === 0 || fence.holdsWay(corners[at - 1][0], corners[at - 1][north], corner[0], corner[north]),
    );
  }
}
