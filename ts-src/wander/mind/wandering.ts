import { drawBetween } from "../../core/hash.js";
import type { Range, Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { Agent, TargetChoice } from "../agents/agent.js";
import { lengthOf } from "../agents/agent.js";
import { REACH } from "../agents/routes.js";
import type { Signal } from "../agents/status.js";
import { LONGEST_DROP } from "../media/ledge.js";
import { Choice } from "./choice.js";
import type { ErrandRunner } from "./errand-runner.js";
import type { Scheduler } from "./scheduler.js";
import { LONGEST_PATH_SEARCH, NOTICEABLE, secondsUntilStuck } from "./scheduler.js";

/** Seconds. Long enough for whatever blocked it to move on. */
const AFTER_BLOCK: Range = [0.1, 0.4];

/** The state machine of an agent with no errand: choose a target, walk there, and wait. */
export class Wandering {
  constructor(
    private readonly scheduler: Scheduler,
    private readonly errands: ErrandRunner,
  ) {}

  hear(agent: Agent, signal: Signal): void {
    if (signal === "pathReady") {
      if (agent.choice !== undefined) this.scheduler.wake(agent);
    } else if (agent.state === "walking") {
      const wait = signal === "arrived" ? agent.settings.wait : AFTER_BLOCK;
      this.scheduler.rest(agent, signal, drawBetween(agent.hash(), wait));
    }
  }

  decide(agent: Agent): void {
    const { scheduler } = this;
    if (agent.state === "walking") return scheduler.rest(agent, agent.overdue, 0);
    const { orders } = agent;
    let { choice } = agent;
    if (choice === undefined) {
      const from = scheduler.locate(agent);
      if (agent.orders !== orders) return;
      if (from === undefined) return scheduler.backOff(agent, "notReady");
      const fresh = new Choice(agent, scheduler.ports, from);
      if (agent.orders !== orders || this.turnsHome(agent, fresh)) return;
      choice = fresh;
    }
    const isDone = choice.advance();
    if (agent.orders === orders) this.follow(agent, choice, isDone);
  }

  /** Returns false if there is no way to the point. */
  redirect(agent: Agent, [x, y, z]: Vector3): boolean {
    const { scheduler } = this;
    const { orders } = agent;
    const from = scheduler.locate(agent);
    if (from === undefined) return false;
    const goal: Vector3 | undefined =
      agent.settings.isPlanar && agent.medium === undefined
        ? [x, y, from[2]]
        : (agent.medium ?? scheduler.ports.navigation)?.nearest(agent.number, [x, y, z], REACH);
    if (goal === undefined) return false;
    const choice = new Choice(agent, scheduler.ports, from, goal);
    const isDone = choice.advance();
    if (agent.orders !== orders || (isDone && choice.corners === undefined)) return false;
    const mustStop = !isDone && scheduler.isBusy(agent);
    if (!isDone) scheduler.rest(agent, "redirected", Infinity);
    scheduler.endErrand(agent, "interrupted");
    scheduler.turns.leave(agent);
    agent.mayBeLost = true;
    this.follow(agent, choice, isDone);
    // Stopping a body may end the search that has just begun, so the path is asked for again.
    if (mustStop) scheduler.wake(agent);
    return true;
  }

  walk(agent: Agent, corners: readonly Vector3[], isRedirected: boolean): void {
    const { scheduler } = this;
    const { movers } = scheduler.ports;
    const { speed, interval, frame } = agent.settings;
    const target = corners[corners.length - 1];
    const last = corners[Math.max(corners.length - 2, 0)];
    const east = target[0] - last[0];
    const north = target[frame.north] - last[frame.north];
    const leg = Math.max(Math.sqrt(east * east + north * north), 1e-9);
    agent.headingEast = east / leg;
    agent.headingNorth = north / leg;
    agent.failures = 0;
    agent.company?.noteTarget(target, frame.north);
    const untilStuck = secondsUntilStuck(lengthOf(corners), speed);
    const untilTimer =
      interval === undefined || isRedirected ? Infinity : drawBetween(agent.hash(), interval);
    agent.overdue = untilTimer < untilStuck ? "timer" : "stuck";
    scheduler.wake(agent, Math.min(untilTimer, untilStuck));
    agent.orders++;
    const { orders } = agent;
    movers.walk(agent.number, corners, speed);
    if (agent.orders === orders)
      scheduler.announce(agent, "walking", isRedirected ? "redirected" : "chose", corners);
    else if (agent.state === "paused") movers.stop(agent.number);
  }

  /** Returns whether it looks for a path home in place of choosing a target. */
  private turnsHome(agent: Agent, { refuge }: Choice): boolean {
    const goal = refuge ?? (agent.mayBeLost && agent.settings.leash < Infinity ? agent.home : undefined);
    agent.mayBeLost = false;
    if (goal === undefined || this.scheduler.now < agent.nextHomecoming) return false;
    this.errands.sendHome(agent, goal, refuge !== undefined);
    return true;
  }

  private follow(agent: Agent, choice: TargetChoice, isDone: boolean): void {
    const { corners } = choice;
    agent.choice = isDone ? undefined : choice;
    if (!isDone) this.scheduler.wake(agent, LONGEST_PATH_SEARCH);
    else if (corners === undefined) this.findGround(agent);
    else this.walk(agent, corners, choice.goal !== undefined);
  }

  /** With nowhere to go, it may be that its mesh has been rebuilt from under it, or that its platform has gone. */
  private findGround(agent: Agent): void {
    const { scheduler } = this;
    const { orders, medium } = agent;
    const mayBeOff = medium !== undefined || (!agent.settings.isPlanar && agent.failures > 0);
    const from = mayBeOff ? scheduler.locate(agent) : undefined;
    const reach = medium === undefined ? REACH : LONGEST_DROP;
    const ground =
      from === undefined
        ? undefined
        : (medium ?? scheduler.ports.navigation)?.nearest(agent.number, from, reach);
    if (agent.orders !== orders) return;
    const aside =
      from === undefined || ground === undefined
        ? 0
        : distanceInSpace(from, medium === undefined ? [ground[0], from[1], ground[2]] : ground);
    if (aside > NOTICEABLE) this.walk(agent, [from as Vector3, ground as Vector3], false);
    else scheduler.backOff(agent, "nowhere");
  }
}
