// Picking again until a target is valid would visit the middle of a leash twice as often as its rim. This is slice
// sampling (Neal, 2003): a window is dropped at random over the agent, and shrinks toward it at each refusal. Going
// from A to B is then as likely as going from B to A, so the targets spread evenly over ground of any shape.
import { badValue } from "../../core/input-error.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { Agent } from "../agents/agent.js";
import { lengthOf } from "../agents/agent.js";
import type { Grounds } from "../agents/routes.js";
import { groundAt, routeTo } from "../agents/routes.js";

const MOST_DRAWS = 160;
const MOST_QUERIES = 24;
/** After this many queries the ground is taken to be cramped, and windows start smaller. */
const CRAMPED = 12;
const SCORED_CANDIDATES = 4;
/** Rounding may leave a body this far beyond its leash, in metres, without its counting as astray. */
const LEASH_SLACK = 0.001;

/** One decision. It can stop to wait for a path. */
export class Choice {
  /** The best way so far. */
  corners?: readonly Vector3[];
  private bestScore = -Infinity;
  private candidatesLeft: number;
  private draws = 0;
  private queries = 0;
  /** The candidate whose path has been asked for. */
  private asked?: Vector3;
  /** The way to the candidate that a medium has just given. */
  private approach?: readonly Vector3[];
  /** Which part of a position runs north: y in the plane, and z on a mesh. */
  private readonly north: number;
  /** Where it is heading back to, if it stands outside its leash or area. */
  readonly refuge?: Vector3;
  /** Set once it is known to stand in an obstacle. */
  private isTrapped = false;
  private readonly window = { west: 0, east: 0, south: 0, north: 0, x: 0, z: 0, radius: -1 };

  /** With a `goal`, that is the only candidate, and range and leash do not apply. */
  constructor(
    private readonly agent: Agent,
    private readonly grounds: Grounds,
    private readonly from: Vector3,
    readonly goal?: Vector3,
  ) {
    this.north = agent.settings.frame.north;
    this.candidatesLeft = (agent.score ?? agent.company) === undefined ? 1 : SCORED_CANDIDATES;
    this.asked = goal;
    if (goal !== undefined) this.draws = MOST_DRAWS;
    else this.refuge = this.findRefuge();
  }

  /** Returns false while it waits for a path. */
  advance(): boolean {
    const { agent, grounds, from } = this;
    for (let target = this.asked ?? this.draw(); target !== undefined; target = this.draw()) {
      const route = this.approach ?? routeTo(grounds, agent, from, target);
      this.asked = route === "pending" ? target : undefined;
      if (route === "pending") return false;
      if (route !== undefined && (this.goal !== undefined || this.allows(route))) this.accept(route);
      else this.refuse(target[0], target[this.north]);
    }
    return true;
  }

  /** The next point that passes every test that needs no path. */
  private draw(): Vector3 | undefined {
    const { agent, from, north, window } = this;
    const { isPlanar, minHop, forwardBias } = agent.settings;
    while (this.candidatesLeft > 0 && this.draws < MOST_DRAWS && this.queries < MOST_QUERIES) {
      this.draws++;
      if (window.radius < 0) this.dropWindow();
      const hash = agent.hash();
      const x = window.west + ((window.east - window.west) * ((hash & 65535) + 0.5)) / 65536;
      const z = window.south + ((window.north - window.south) * ((hash >>> 16) + 0.5)) / 65536;
      if ((x - window.x) * (x - window.x) + (z - window.z) * (z - window.z) > window.radius * window.radius)
        continue;
      const dx = x - from[0];
      const dz = z - from[north];
      const hop = Math.sqrt(dx * dx + dz * dz);
      const spot: Vector3 =
        agent.medium?.spotBeside(from, dx, dz) ?? (isPlanar ? [x, z, from[2]] : [x, from[1], z]);
      if (!this.mayStandAt(spot, true)) this.refuse(x, z);
      else if (hop <= minHop || (forwardBias > 0 && this.isTurnedDown(dx / hop, dz / hop)))
        window.radius = -1;
      else {
        this.queries++;
        const target = this.targetAt(spot, hop);
        if (target !== undefined && this.mayStandAt(target, false)) return target;
        this.refuse(x, z);
      }
    }
    return undefined;
  }

  /** Where the agent would stand for a spot of its map. */
  private targetAt(spot: Vector3, hop: number): Vector3 | undefined {
    const { agent, from } = this;
    const { navigation } = this.grounds;
    if (agent.medium === undefined)
      return agent.settings.isPlanar || navigation === undefined
        ? spot
        : groundAt(navigation, agent.number, spot, hop);
    this.approach = agent.medium.approach(from, spot, agent.random());
    const end = this.approach?.[this.approach.length - 1];
    return end !== undefined && distanceInSpace(from, end) > agent.settings.minHop ? end : undefined;
  }

  private dropWindow(): void {
    const { agent, from, refuge, window, north } = this;
    const { range, leash, fence, minHop } = agent.settings;
    // A window much wider than the ground would only be shrunk again.
    const usual = Math.min(
      range,
      3 * leash,
      1.5 * (fence?.span ?? Infinity),
      this.queries < CRAMPED ? Infinity : 3 * minHop + range / 10,
    );
    const radius = (this.isTrapped ? range * (1 + agent.failures) : refuge !== undefined ? range : usual) / 2;
    let dx = 1;
    let dz = 1;
    while (dx * dx + dz * dz > 1) {
      const hash = agent.hash();
      dx = ((hash & 65535) + 0.5) / 32768 - 1;
      dz = ((hash >>> 16) + 0.5) / 32768 - 1;
    }
    // Only a window with the agent near its rim can hold a long hop.
    let stretch = 2 * minHop > radius || this.isTrapped ? 1 / Math.sqrt(dx * dx + dz * dz) : 1;
    if (refuge !== undefined && agent.failures === 0) {
      dx = refuge[0] - from[0];
      dz = refuge[north] - from[north];
      stretch = 1 / Math.max(Math.sqrt(dx * dx + dz * dz), radius);
    }
    window.radius = radius;
    window.x = from[0] + dx * stretch * radius;
    window.z = from[north] + dz * stretch * radius;
    window.west = window.x - radius;
    window.east = window.x + radius;
    window.south = window.z - radius;
    window.north = window.z + radius;
  }

  private refuse(x: number, z: number): void {
    const { agent, from, window } = this;
    if (this.queries === 3 && agent.settings.isPlanar && agent.medium === undefined) {
      this.isTrapped ||=
        this.grounds.obstacles?.isClear(agent.number, from[0], from[1], agent.settings.radius / 2) === false;
    }
    if (this.isTrapped || this.refuge !== undefined) window.radius = -1;
    // The axis is drawn, since one that depended on where the agent stands would favour some places.
    else if ((agent.hash() & 1) === 0) window[x < from[0] ? "west" : "east"] = x;
    else window[z < from[this.north] ? "south" : "north"] = z;
  }

  private isTurnedDown(east: number, north: number): boolean {
    const { agent } = this;
    const ahead = (1 + east * agent.headingEast + north * agent.headingNorth) / 2;
    // A dead end leaves only the way back.
    return this.draws < MOST_DRAWS / 2 && agent.random() < agent.settings.forwardBias * (1 - ahead * ahead);
  }

  /** With `isHeightUnknown`, the point's height is taken to be the home's. */
  private mayStandAt(point: Vector3, isHeightUnknown: boolean): boolean {
    if (this.isInside(point, isHeightUnknown)) return true;
    return (
      this.refuge !== undefined &&
      distanceInSpace(point, this.refuge) < distanceInSpace(this.from, this.refuge)
    );
  }

  private isInside(point: Vector3, isHeightUnknown: boolean, slack = 0): boolean {
    return (
      this.isOnLeash(point, isHeightUnknown, slack) &&
      this.agent.settings.fence?.holds(point[0], point[this.north]) !== false
    );
  }

  private isOnLeash(point: Vector3, isHeightUnknown: boolean, slack: number): boolean {
    const { leash, isPlanar } = this.agent.settings;
    const home = this.agent.home ?? this.from;
    const dx = point[0] - home[0];
    const dz = point[this.north] - home[this.north];
    const dy = isPlanar || isHeightUnknown ? 0 : point[1] - home[1];
    return dx * dx + dy * dy + dz * dz <= (leash + slack) * (leash + slack);
  }

  private allows(corners: readonly Vector3[]): boolean {
    const { north } = this;
    const { range, fence } = this.agent.settings;
    if (!this.isTrapped && lengthOf(corners) > range) return false;
    for (let index = 1; index < corners.length && this.refuge === undefined; index++) {
      const last = corners[index - 1];
      const corner = corners[index];
      if (
        !this.isOnLeash(corner, false, 0) ||
        fence?.holdsWay(last[0], last[north], corner[0], corner[north]) === false
      )
        return false;
    }
    return true;
  }

  private accept(corners: readonly Vector3[]): void {
    const { agent, from } = this;
    const isScored = agent.score !== undefined && this.goal === undefined;
    const score: unknown = isScored
      ? agent.score({
          agent: agent.number,
          from,
          target: corners[corners.length - 1],
          distance: lengthOf(corners),
        })
      : 0;
    if (typeof score !== "number" || !(score >= -Infinity))
      throw badValue("The answer of the score", score, "Return a number.");
    const stray =
      agent.company?.strayOf(corners[corners.length - 1], this.north, agent.settings.together ?? 0) ?? 0;
    if (score - stray > this.bestScore) {
      this.bestScore = score - stray;
      this.corners = corners;
    }
    this.candidatesLeft = agent.score === undefined && stray === 0 ? 0 : this.candidatesLeft - 1;
    this.window.radius = -1;
  }

  private findRefuge(): Vector3 | undefined {
    const { agent, from } = this;
    const { fence, isPlanar } = agent.settings;
    if (this.isInside(from, false, LEASH_SLACK)) return undefined;
    if (fence === undefined || !this.isOnLeash(from, false, LEASH_SLACK)) return agent.home;
    // The nearest of some points that the area holds.
    let nearest: Vector3 | undefined;
    const { minX, minZ, maxX, maxZ } = fence.bounds;
    for (let tries = 0; tries < 32; tries++) {
      const x = minX + (maxX - minX) * agent.random();
      const z = minZ + (maxZ - minZ) * agent.random();
      const point: Vector3 = isPlanar ? [x, z, from[2]] : [x, from[1], z];
      if (
        fence.holds(x, z) &&
        (nearest === undefined || distanceInSpace(point, from) < distanceInSpace(nearest, from))
      )
        nearest = point;
    }
    return nearest;
  }
}
