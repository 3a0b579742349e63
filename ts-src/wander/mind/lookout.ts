import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { Agent } from "../agents/agent.js";
import { flightOf } from "../errands/orders.js";
import type { ErrandRunner } from "./errand-runner.js";
import type { Scheduler } from "./scheduler.js";

/** An agent falls asleep this much farther out than it wakes, so that a viewer on the line does not make it flicker. */
const SLEEP_MARGIN = 1.15;
/** Metres that a fleeing agent and its threat move between two looks, which keep the threat's place up to date. */
const FLEEING_LEEWAY = 0.25;

interface Nearest {
  readonly point?: Vector3;
  /** Infinity if there is no one. */
  readonly distance: number;
}

/** Decides who flees from a player, and who sleeps because no viewer is near. */
export class Lookout {
  players: readonly Vector3[] = [];
  viewers: readonly Vector3[] = [];

  constructor(
    private readonly scheduler: Scheduler,
    private readonly errands: ErrandRunner,
  ) {}

  /**
   * Decides for an agent at a position. Returns its leeway: the metres that it and the people can move in all before
   * the decision could differ. That holds until the agent next walks or waits.
   */
  look(agent: Agent, position: Vector3): number {
    return Math.min(this.lookForPlayers(agent, position), this.lookForViewers(agent, position));
  }

  private lookForPlayers(agent: Agent, position: Vector3): number {
    const { fleeWithin } = agent.settings;
    if (fleeWithin === undefined || agent.state === "paused") return Infinity;
    if (agent.cause === "fleeing") return FLEEING_LEEWAY;
    const { distance } = this.nearestPlayer(agent, position);
    if (distance > fleeWithin) return distance - fleeWithin;
    const threat = (): Vector3 | undefined => {
      const from = this.scheduler.ports.movers.locate(agent.number);
      return from === undefined ? undefined : this.nearestPlayer(agent, from).point;
    };
    this.errands.give(agent, flightOf(this.errands.runnerOf(agent), threat, {}));
    return FLEEING_LEEWAY;
  }

  private lookForViewers(agent: Agent, position: Vector3): number {
    const { sleepDistance } = agent.settings;
    const isAsleep = agent.cause === "asleep";
    // One that is walking or following finishes that first.
    const maySleep = agent.state === "waiting" && agent.cause !== "following";
    if (sleepDistance === undefined || !(isAsleep || maySleep)) return Infinity;
    const { point, distance } = this.nearestOf(this.viewers, agent, position, false);
    const sleepsBeyond = sleepDistance * SLEEP_MARGIN;
    // With no viewer at all, everything stays awake.
    const isFar = point !== undefined && distance > (isAsleep ? sleepDistance : sleepsBeyond);
    if (isFar !== isAsleep) this.scheduler.rest(agent, isFar ? "asleep" : "resumed", isFar ? Infinity : 0);
    return isFar ? distance - sleepDistance : Math.abs(sleepsBeyond - distance);
  }

  private nearestPlayer(agent: Agent, position: Vector3): Nearest {
    const { worldPlayers } = agent;
    const players = worldPlayers === undefined ? this.players : [...this.players, ...worldPlayers()];
    return this.nearestOf(players, agent, position, true);
  }

  private nearestOf(people: readonly Vector3[], agent: Agent, from: Vector3, ignoresDepth: boolean): Nearest {
    const { movers } = this.scheduler.ports;
    const isUpright = movers.isUpright?.(agent.number) === true;
    let nearest: Nearest = { distance: Infinity };
    for (const person of people) {
      const point: Vector3 = isUpright ? [person[0], person[2], person[1]] : person;
      const inPlane: Vector3 = isUpright
        ? [point[0], from[1], point[2]]
        : agent.settings.isPlanar
          ? [point[0], point[1], from[2]]
          : point;
      const distance = distanceInSpace(ignoresDepth ? inPlane : point, from);
      if (distance < nearest.distance) nearest = { point, distance };
    }
    return nearest;
  }
}
