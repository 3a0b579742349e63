import { Emitter } from "../../core/emitter.js";
import { Heap } from "../../core/heap.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { Agent } from "../agents/agent.js";
import { Companies } from "../agents/company.js";
import type { ErrandEnd, WanderCause, WanderState } from "../agents/states.js";
import type { AgentStatus, WanderPorts } from "../agents/status.js";
import { SearchTurns } from "../plane/search-turns.js";

/** Seconds that an agent waits after a decision that found nothing. The wait doubles each time. */
export const BACK_OFF = { first: 0.25, most: 8 };
/** Seconds that an agent waits for the engine's path, or for its body to be ready. */
export const LONGEST_PATH_SEARCH = 10;
/** Metres by which a home must move at once, or a body be off its mesh, for that to matter. */
export const NOTICEABLE = 0.25;

/** Seconds after which a walk counts as stuck: twice as long as it should take, and two more. */
export function secondsUntilStuck(length: number, speed: number): number {
  return (2 * length) / speed + 2;
}

/** What wandering and errands share: the clock, who decides next, and how an agent is stopped and announced. */
export class Scheduler {
  readonly due = new Heap<Agent>();
  readonly events = new Emitter<AgentStatus>();
  readonly turns = new SearchTurns((agent) => this.wake(agent));
  now = 0;
  private readonly companies = new Companies();

  constructor(readonly ports: WanderPorts) {}

  /** Makes an agent's next decision due after some seconds. */
  wake(agent: Agent, seconds = 0): void {
    this.due.set(agent, this.now + seconds);
  }

  forget(agent: Agent): void {
    this.interrupt(agent);
    this.due.remove(agent);
    if (agent.company !== undefined) this.companies.leave(agent.company);
  }

  /** Where an agent is. It also takes the present place of its home. */
  locate(agent: Agent): Vector3 | undefined {
    const { movers } = this.ports;
    const from = movers.locate(agent.number);
    if (from === undefined) return undefined;
    const home = movers.homeOf?.(agent.number) ?? agent.home ?? from;
    this.moveHome(agent, home);
    if (agent.settings.together !== undefined)
      agent.company ??= this.companies.join(home, agent.settings.isPlanar ? 1 : 2);
    return from;
  }

  moveHome(agent: Agent, home: Vector3): void {
    if (agent.home !== undefined && agent.home !== home && distanceInSpace(agent.home, home) > NOTICEABLE) {
      agent.mayBeLost = true;
      agent.nextHomecoming = Math.min(agent.nextHomecoming, this.now + 1);
    }
    agent.home = home;
  }

  isBusy(agent: Agent): boolean {
    return agent.state === "walking" || agent.run !== undefined || agent.choice !== undefined;
  }

  /** Drops whatever an agent was doing. Returns whether its body must then be stopped. */
  interrupt(agent: Agent, cause: ErrandEnd = "interrupted"): boolean {
    const wasBusy = this.isBusy(agent);
    agent.choice = undefined;
    this.endErrand(agent, cause);
    this.turns.leave(agent);
    agent.orders++;
    return wasBusy;
  }

  endErrand(agent: Agent, cause: ErrandEnd): void {
    const onEnd = agent.run?.onEnd;
    agent.run = undefined;
    if (onEnd !== undefined) onEnd(cause);
  }

  /** Stops an agent for some seconds. */
  rest(agent: Agent, cause: WanderCause, seconds: number, error?: unknown): void {
    const state = cause === "paused" || cause === "failed" || cause === "asleep" ? "paused" : "waiting";
    const wasBusy = this.interrupt(agent, cause === "redirected" ? "interrupted" : cause);
    this.wake(agent, seconds);
    if (state !== agent.state || cause !== agent.cause) this.announce(agent, state, cause, undefined, error);
    if (wasBusy) this.ports.movers.stop(agent.number);
  }

  backOff(agent: Agent, cause: "nowhere" | "notReady"): void {
    const seconds = Math.min(BACK_OFF.first * (1 << agent.failures), cause === "nowhere" ? BACK_OFF.most : 1);
    if (cause === "nowhere") agent.failures = Math.min(agent.failures + 1, 8);
    this.rest(agent, cause, seconds * (0.75 + agent.random() / 2));
  }

  announce(
    agent: Agent,
    state: WanderState,
    cause: WanderCause,
    path?: readonly Vector3[],
    error?: unknown,
  ): void {
    const target = path === undefined ? undefined : path[path.length - 1];
    agent.state = state;
    agent.cause = cause;
    agent.target = target;
    if (this.events.hasListeners())
      this.events.raise({ agent: agent.number, state, cause, target, path, error });
  }
}
