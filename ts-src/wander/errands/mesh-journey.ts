import type { Vector3 } from "../../core/values.js";
import { cross, distanceInSpace, moved, unit } from "../../core/vectors.js";
import { lengthOf } from "../agents/agent.js";
import { REACH } from "../agents/routes.js";
import type { Step, Turn } from "../agents/errand.js";
import type { Runner } from "./runner.js";
import { ended } from "../agents/errand.js";

/** Tries in a row that may bring it no nearer. */
const MOST_TRIES = 6;
const BETWEEN_TRIES = 0.5;
/** Radii from a goal within which an agent that cannot get nearer has arrived, since others stand there. */
const CROWDED = 8;
/** Sidesteps in a row that may bring a flier no nearer: near its goal, and anywhere else. */
const CROWDED_SIDESTEPS = 8;
const MOST_SIDESTEPS = 60;

/** Gets to a point on a navigation mesh or graph, or through a medium. */
export class MeshJourney {
  private tries = 0;
  private sidesteps = 0;
  private isAside = false;
  private shortest = Infinity;
  private asked?: Vector3;

  constructor(
    private readonly runner: Runner,
    private readonly goal: Vector3,
  ) {}

  next(from: Vector3, turn: Turn): Step {
    const { agent, ports } = this.runner;
    const navigation = agent.medium ?? ports.navigation;
    const wasAside = this.isAside;
    this.isAside = false;
    if (turn === "arrived" && !wasAside) return ended("arrived");
    const goal = this.asked ?? navigation?.nearest(agent.number, this.goal, REACH);
    const route = goal === undefined ? undefined : navigation?.path(agent.number, from, goal);
    this.asked = route === "pending" ? goal : undefined;
    if (route === "pending") return { is: "pending" };
    const length = route === undefined ? Infinity : lengthOf(route);
    if (turn === "late" && length <= CROWDED * agent.settings.radius) return ended("arrived");
    if (length < this.shortest - agent.settings.radius) [this.tries, this.sidesteps] = [0, 0];
    else if (!wasAside) this.tries++;
    // A way that was open and has closed may open again.
    if (route === undefined)
      return this.shortest === Infinity || this.tries > MOST_TRIES
        ? ended("unreachable")
        : { is: "wait", seconds: BETWEEN_TRIES };
    this.shortest = Math.min(this.shortest, length);
    // The way is open, so it was another flier that stopped it.
    if (turn === "blocked" && agent.settings.ground === "air")
      return this.sidestep(from, route[route.length - 1]);
    if (this.tries > MOST_TRIES) return ended("stuck");
    return distanceInSpace(from, route[route.length - 1]) < 1e-3
      ? ended("arrived")
      : { is: "walk", corners: route };
  }

  /** Moves across its way, to a spot from which the goal is still in sight. */
  private sidestep(from: Vector3, goal: Vector3): Step {
    const { agent } = this.runner;
    const { radius, isPlanar } = agent.settings;
    const isNear = distanceInSpace(from, goal) <= CROWDED * radius;
    this.tries = 0;
    if (++this.sidesteps > (isNear ? CROWDED_SIDESTEPS : MOST_SIDESTEPS))
      return ended(isNear ? "arrived" : "stuck");
    const draw = (): number => agent.random() - 0.5;
    const across = unit(cross(moved(goal, from, -1), isPlanar ? [0, 0, draw()] : [draw(), draw(), draw()]));
    const spot = moved(from, across ?? [0, 0, 0], radius * (3 + 2 * draw()));
    const corners = agent.medium?.path(agent.number, from, spot);
    if (corners === undefined || agent.medium?.path(agent.number, spot, goal) === undefined)
      return { is: "wait", seconds: BETWEEN_TRIES };
    this.isAside = true;
    return { is: "walk", corners, isAside: true };
  }
}
