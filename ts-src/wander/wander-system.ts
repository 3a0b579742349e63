import { fieldNames, NumberMap } from "#platform";
import type { Listener } from "../core/emitter.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Point, Vector3 } from "../core/values.js";
import * as read from "../core/values.js";
import { Agent } from "./agents/agent.js";
import type { Errand } from "./agents/errand.js";
import type { Runner } from "./errands/runner.js";
import type { FleeOptions, FollowOptions, GoToOptions, Whereabouts } from "./errands/orders.js";
import { flightOf, followingOf, tripOf } from "./errands/orders.js";
import { mediumOf } from "./media/medium.js";
import { ErrandRunner } from "./mind/errand-runner.js";
import { Lookout } from "./mind/lookout.js";
import { Scheduler } from "./mind/scheduler.js";
import { Wandering } from "./mind/wandering.js";
import type { Obstacles } from "./agents/ports.js";
import type { AgentOptions } from "./agents/recipe.js";
import type { AgentSettings } from "./agents/settings.js";
import { readAgentOptions } from "./agents/settings.js";
import type { AgentStatus, Signal, WanderPorts } from "./agents/status.js";

/** The most seconds between an agent's start and its first choice. */
const LATEST_START = 8;
const readPlayers = read.listOf(read.readPoint, 0, LIMITS.viewers);
const readAgentNumber = read.wholeNumberFrom(0, 2147483647);

/** The one brain for all agents: choose, walk, wait. It works only when something is due. Make one with `createWanderSystem`. */
export class WanderSystem {
  /** @internal */
  readonly scheduler: Scheduler;
  /** @internal */
  readonly wandering: Wandering;
  /** @internal */
  readonly lookout: Lookout;
  private readonly errands: ErrandRunner;
  private readonly agents = new NumberMap<Agent>();
  private readonly shy = new Set<Agent>();
  private isDeciding = false;

  /** @internal */
  constructor(
    private readonly ports: WanderPorts,
    private readonly onAdding?: (this: void, agent: number, settings: AgentSettings) => void,
  ) {
    const { obstacles } = ports;
    if (obstacles !== undefined && (obstacles as Partial<Obstacles>).isWayOpen === undefined)
      throw badValue(
        "obstacles.isWayOpen",
        undefined,
        "Give the port that method. Paths are planned with it.",
      );
    this.scheduler = new Scheduler(ports);
    this.errands = new ErrandRunner(this.scheduler);
    this.wandering = new Wandering(this.scheduler, this.errands);
    this.lookout = new Lookout(this.scheduler, this.errands);
  }

  /** Calls a listener for each change of state, after the call that caused it. Returns a function that stops it. */
  on(listener: Listener<AgentStatus>): () => void {
    return this.scheduler.events.listen(listener);
  }

  /** Starts an agent. Its number is yours to choose, and is what the ports are given. */
  add(agent: number, options: AgentOptions = {}): void {
    this.addChecked(agent, readAgentOptions(options, this.ports));
  }

  /** @internal */
  addChecked(number: number, settings: AgentSettings): void {
    if (this.agents.has(readAgentNumber(number, "agent")))
      throw badValue("agent", number, "Another has that number. Remove it first.");
    if (this.agents.size >= LIMITS.agents)
      throw badValue("The number of agents", this.agents.size + 1, `Use at most ${LIMITS.agents}.`);
    const scores = this.ports.scores ?? {};
    const { score, wait } = settings;
    if (typeof score === "string" && !fieldNames(scores).includes(score))
      throw badValue("score", score, "Register one by that name, or leave it empty.");
    // Looked up at each use, so that a rebuilt script takes effect.
    const agent = new Agent(
      number,
      settings,
      typeof score === "string" ? (candidate) => scores[score](candidate) : score,
    );
    agent.medium = mediumOf(number, settings, this.ports.space);
    this.onAdding?.(number, settings);
    this.agents.set(number, agent);
    if (settings.fleeWithin !== undefined) this.shy.add(agent);
    // Spread out, so that a crowd that starts together does not decide together.
    this.scheduler.wake(agent, agent.random() * Math.min(wait[1], LATEST_START));
  }

  /** Forgets an agent, and leaves its body as it is. An unknown number does nothing. */
  remove(agent: number): void {
    const found = this.agents.get(agent);
    if (found === undefined) return;
    this.scheduler.forget(found);
    this.shy.delete(found);
    this.agents.delete(agent);
  }

  /** What an agent is doing, and why. */
  status(agent: number): AgentStatus {
    const { state, cause, target } = this.agentOf(agent);
    return { agent, state, cause, target };
  }

  /** Moves the centre of an agent's leash, such as to a herd's leader. It counts from the next decision. */
  setHome(agent: number, home: Point): void {
    this.scheduler.moveHome(this.agentOf(agent), read.readPoint(home, "home"));
  }

  /** Stops an agent until `resume` or its next order. It forgets its errand. */
  pause(agent: number): void {
    const found = this.agentOf(agent);
    if (found.state !== "paused" || found.cause === "asleep") this.scheduler.rest(found, "paused", Infinity);
    this.scheduler.events.deliver();
  }

  /** Lets a paused agent choose again. */
  resume(agent: number): void {
    const found = this.agentOf(agent);
    if (found.state === "paused") this.scheduler.rest(found, "resumed", 0);
    this.scheduler.events.deliver();
  }

  /** Sends an agent to a point in one try, and in the plane by a straight line, whatever its range and leash. It then wanders on. Returns false if there is no way. */
  redirect(agent: number, point: Point): boolean {
    const isSent = this.wandering.redirect(this.agentOf(agent), read.readPoint(point, "point"));
    this.scheduler.events.deliver();
    return isSent;
  }

  /**
   * Sends an agent along a path to a point, or to the nearest free spot if that is taken. It tries again when it is
   * blocked, and ends as `"arrived"`, `"unreachable"`, `"stuck"` or `"gaveUp"`. It then wanders on.
   */
  goTo(agent: number, point: Whereabouts, options: GoToOptions = {}): void {
    this.order(agent, (runner) => tripOf(runner, point, options));
  }

  /** Makes an agent run from a point, or from something that moves. It stays in its area, and then wanders on. */
  flee(agent: number, from: Whereabouts, options: FleeOptions = {}): void {
    this.order(agent, (runner) => flightOf(runner, from, options));
  }

  /** Makes an agent keep up with another, given by its number, or with anything that moves. It then wanders on. */
  follow(agent: number, leader: number | Whereabouts, options: FollowOptions = {}): void {
    if (leader === agent) throw badValue("leader", leader, "An agent cannot follow itself. Name another.");
    const found = typeof leader === "number" ? this.agentOf(leader, "leader") : undefined;
    const mark =
      found === undefined
        ? leader
        : (): Vector3 | undefined =>
            this.agents.get(found.number) === found ? this.ports.movers.locate(found.number) : undefined;
    this.order(agent, (runner) => followingOf(runner, mark, options, this.scheduler.now));
  }

  /** Ends an agent's errand, so that it wanders on. */
  callOff(agent: number): void {
    const found = this.agentOf(agent);
    if (found.run !== undefined) this.scheduler.rest(found, "resumed", 0);
    this.scheduler.events.deliver();
  }

  /** Says where the players are. Each agent with one inside its `fleeWithin` flees. Call it as they move. */
  setPlayers(players: readonly Point[]): void {
    this.lookout.players = readPlayers(players, "players");
    this.lookAround();
  }

  /** @internal Lets each agent with a `fleeWithin` look for players. */
  lookAround(): void {
    for (const agent of [...this.shy]) {
      // A port may have removed it by now.
      const position = this.shy.has(agent) ? this.ports.movers.locate(agent.number) : undefined;
      if (position !== undefined) this.lookout.look(agent, position);
    }
    this.scheduler.events.deliver();
  }

  /** Hears from a mover. A signal that no longer fits the agent's state is ignored. */
  signal(agent: number, signal: Signal): void {
    const found = this.agents.get(agent);
    if (found === undefined) return;
    if (found.run === undefined) this.wandering.hear(found, signal);
    else this.errands.hear(found, found.run, signal);
    this.scheduler.events.deliver();
  }

  /** Moves the clock on, and makes up to `budget` of the decisions that are due. Returns whether none is left. */
  tick(seconds: number, budget = Infinity): boolean {
    return this.tickTo(this.scheduler.now + read.readSeconds(seconds, "seconds"), budget);
  }

  /** As `tick`, but to a time on the system's clock. A budget of 0 only moves the clock. */
  tickTo(time: number, budget = Infinity): boolean {
    if (!(time >= this.scheduler.now && time <= LIMITS.seconds))
      read.numberFrom(this.scheduler.now, LIMITS.seconds)(time, "time");
    if (!(budget >= 0)) throw badValue("budget", budget, "Pass 0 or more.");
    if (this.isDeciding && budget > 0)
      throw new Error("A score or a port called tick(). Only listeners may.");
    this.scheduler.now = time;
    this.errands.maps.dropUnused(time);
    let made = 0;
    while (made < budget && this.scheduler.due.least() <= time) {
      const agent = this.scheduler.due.first() as Agent;
      this.isDeciding = true;
      try {
        made += this.decide(agent);
      } catch (error) {
        made++;
        this.fail(agent, error);
      } finally {
        this.isDeciding = false;
      }
    }
    this.scheduler.events.deliver();
    return this.scheduler.due.least() > time;
  }

  /** The time at which a tick next has work to do. It can be Infinity. */
  nextDue(): number {
    return this.scheduler.due.least();
  }

  /** @internal Undefined for an unknown number. */
  find(number: number): Agent | undefined {
    return this.agents.get(number);
  }

  private agentOf(number: number, field = "agent"): Agent {
    const agent = typeof number === "number" ? this.agents.get(number) : undefined;
    if (agent === undefined) throw badValue(field, number, "No agent has that number. Add it first.");
    return agent;
  }

  private order(number: number, errandOf: (this: void, runner: Runner) => Errand): void {
    const agent = this.agentOf(number);
    this.errands.give(agent, errandOf(this.errands.runnerOf(agent)));
    this.scheduler.events.deliver();
  }

  /** Returns how many decisions the work counts as. */
  private decide(agent: Agent): number {
    if (agent.run !== undefined) return this.errands.decide(agent, agent.run);
    this.wandering.decide(agent);
    return 1;
  }

  private fail(agent: Agent, error: unknown): void {
    // Its ports may well refuse an agent that was removed while it decided.
    if (this.agents.get(agent.number) !== agent) return;
    try {
      this.scheduler.rest(agent, "failed", Infinity, error);
    } catch {
      // A mover that cannot stop it either adds nothing to the first fault.
    }
    // With no one to tell, the fault must not pass in silence.
    if (!this.scheduler.events.hasListeners()) throw error;
  }
}

/**
 * Makes a brain for bodies that you move yourself. For bodies that move themselves, see `createHerd`.
 * @example
 * ```ts
 * const system = createWanderSystem({ navigation, movers });
 * system.add(1, { range: 8, leash: 20 });
 * system.tick(0.02);
 * ```
 */
export function createWanderSystem(ports: WanderPorts): WanderSystem {
  if (ports.movers === undefined)
    throw badValue("movers", undefined, "Pass what moves the bodies, or use createHerd.");
  return new WanderSystem(ports);
}
