import { drawBetween } from "../../core/hash.js";
import type { Vector3 } from "../../core/values.js";
import type { Agent } from "../agents/agent.js";
import { lengthOf } from "../agents/agent.js";
import type { Errand, Step } from "../agents/errand.js";
import { ErrandRun } from "../agents/errand.js";
import type { WanderCause } from "../agents/states.js";
import type { Signal } from "../agents/status.js";
import type { Runner } from "../errands/runner.js";
import { Homecoming } from "../errands/trips.js";
import { PlaneMaps } from "../plane/plane-maps.js";
import { RightOfWay } from "../plane/right-of-way.js";
import type { Scheduler } from "./scheduler.js";
import { BACK_OFF, LONGEST_PATH_SEARCH, secondsUntilStuck } from "./scheduler.js";

/** Seconds until an agent that found no path home looks for one again. */
const HOME_RETRY = 20;
/** The decisions that one slice of a path search counts as. */
const SEARCH_COST = 6;

/** The state machine of an agent on an errand: it asks the errand for a step, takes it, and asks again. */
export class ErrandRunner {
  readonly maps: PlaneMaps;
  private readonly rightOfWay = new RightOfWay();

  constructor(private readonly scheduler: Scheduler) {
    this.maps = new PlaneMaps(scheduler.ports.obstacles);
  }

  runnerOf(agent: Agent): Runner {
    const { ports, turns } = this.scheduler;
    return { agent, ports, turns, maps: this.maps, rightOfWay: this.rightOfWay };
  }

  /** The errand begins with the next decision, so that a crowd's orders are cheap. */
  give(agent: Agent, errand: Errand): void {
    const { scheduler } = this;
    const wasBusy = scheduler.interrupt(agent);
    agent.run = new ErrandRun(errand);
    agent.mayBeLost = true;
    scheduler.wake(agent);
    scheduler.announce(agent, "walking", errand.cause);
    if (wasBusy) scheduler.ports.movers.stop(agent.number);
  }

  /** No event tells of this until the agent sets out, since it may turn out to be at home already. */
  sendHome(agent: Agent, home: Vector3, isAstray: boolean): void {
    agent.run = new ErrandRun(new Homecoming(this.runnerOf(agent), home, isAstray));
    this.scheduler.wake(agent);
  }

  hear(agent: Agent, run: ErrandRun, signal: Signal): void {
    if (signal === "pathReady" ? !run.isAsking : !run.isUnderWay) return;
    if (signal !== "pathReady") {
      run.turn = signal;
      this.halt(agent, run);
    }
    this.scheduler.wake(agent);
  }

  /** Returns how many decisions the work counts as. */
  decide(agent: Agent, run: ErrandRun): number {
    const { scheduler } = this;
    const { now } = scheduler;
    const { orders } = agent;
    const { turn } = run;
    const from = scheduler.locate(agent);
    const isLate = agent.orders === orders && run.isUnderWay && now >= run.lateAt;
    if (isLate) this.halt(agent, run);
    if (agent.orders !== orders) return 1;
    if (from === undefined) {
      run.notReadySince = Math.min(run.notReadySince, now);
      if (now - run.notReadySince > LONGEST_PATH_SEARCH) scheduler.backOff(agent, "notReady");
      else scheduler.wake(agent, BACK_OFF.first);
      return 1;
    }
    run.notReadySince = Infinity;
    run.turn = "ready";
    const step = run.errand.next(
      from,
      isLate ? "late" : run.isUnderWay && !run.isAsking ? "review" : turn,
      now,
    );
    if (agent.orders === orders) this.take(agent, run, step);
    return step.is === "searching" ? SEARCH_COST : 2;
  }

  private take(agent: Agent, run: ErrandRun, step: Step): void {
    const { scheduler } = this;
    const { now, due } = scheduler;
    const { errand } = run;
    run.isAsking = step.is === "pending";
    if (step.is !== "searching" && step.is !== "queued") scheduler.turns.leave(agent);
    if (step.is === "end") this.finish(agent, errand, step.cause);
    else if (step.is === "walkOn") due.set(agent, Math.min(now + step.review, run.lateAt));
    else if (step.is === "walk") {
      run.isUnderWay = true;
      run.lateAt = now + secondsUntilStuck(lengthOf(step.corners), errand.speed);
      due.set(agent, Math.min(now + (step.review ?? Infinity), run.lateAt));
      if (agent.state !== "walking" || (step.isAside ?? step.keepsRoute) !== true)
        scheduler.announce(agent, "walking", errand.cause, step.corners);
      scheduler.ports.movers.walk(agent.number, step.corners, errand.speed);
    } else if (step.is === "wait") {
      scheduler.wake(agent, step.seconds);
      if (step.isIdle === true && agent.state === "walking")
        scheduler.announce(agent, "waiting", errand.cause);
      this.halt(agent, run);
    } else if (step.is === "pending") scheduler.wake(agent, LONGEST_PATH_SEARCH);
    else {
      scheduler.wake(agent, step.is === "queued" ? Infinity : 0);
      this.halt(agent, run);
    }
  }

  private finish(agent: Agent, errand: Errand, cause: WanderCause): void {
    const { scheduler } = this;
    if (errand instanceof Homecoming) {
      const hasSetOut = agent.state === "walking";
      // Where no path leads home, it hops toward it for a while.
      agent.nextHomecoming = scheduler.now + (cause !== "arrived" ? HOME_RETRY : hasSetOut ? 0 : 1);
      if (!hasSetOut) {
        agent.run = undefined;
        return scheduler.wake(agent);
      }
    }
    scheduler.rest(agent, cause, cause === "resumed" ? 0 : drawBetween(agent.hash(), agent.settings.wait));
  }

  private halt(agent: Agent, run: ErrandRun): void {
    if (!run.isUnderWay) return;
    run.isUnderWay = false;
    this.scheduler.ports.movers.stop(agent.number);
  }
}
