import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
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

/** Gets to a point on a navigation mesh or graph, or through a medium. */
export class MeshJourney {
  private tries = 0;
  private shortest = Infinity;
  private asked?: Vector3;

  constructor(
    private readonly runner: Runner,
    private readonly goal: Vector3,
  ) {}

  next(from: Vector3, turn: Turn): Step {
    const { agent, ports } = this.runner;
    const navigation = agent.medium ?? ports.navigation;
    if (turn === "arrived") return ended("arrived");
    const goal = this.asked ?? navigation?.nearest(agent.number, this.goal, REACH);
    const route = goal === undefined ? undefined : navigation?.path(agent.number, from, goal);
    this.asked = route === "pending" ? goal : undefined;
    if (route === "pending") return { is: "pending" };
    const length = route === undefined ? Infinity : lengthOf(route);
    if (turn === "late" && length <= CROWDED * agent.settings.radius) return ended("arrived");
    this.tries = length < this.shortest - agent.settings.radius ? 0 : this.tries + 1;
    // A way that was open and has closed may open again.
    if (route === undefined)
      return this.shortest === Infinity || this.tries > MOST_TRIES
        ? ended("unreachable")
        : { is: "wait", seconds: BETWEEN_TRIES };
    this.shortest = Math.min(this.shortest, length);
    if (this.tries > MOST_TRIES) return ended("stuck");
    return distanceInSpace(from, route[route.length - 1]) < 1e-3
      ? ended("arrived")
      : { is: "walk", corners: route };
  }
}
