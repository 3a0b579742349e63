import { badValue } from "../core/input-error.js";
import { withoutAbsent } from "../core/records.js";
import type { PlainShape } from "../core/shapes.js";
import { isCircle, isPolygon } from "../core/shapes.js";
import type { Point, Vector3 } from "../core/values.js";
import { readPoint, readSeconds } from "../core/values.js";
import type { Agent } from "./agents/agent.js";
import type { HerdSettings } from "./herd-recipe.js";
import { readHerdRecipe } from "./herd-recipe.js";
import type { HerdSave, SavedAgent } from "./herd-save.js";
import { readHerdSave } from "./herd-save.js";
import type { Obstacles } from "./agents/ports.js";
import type { HerdRecipe, TargetScore } from "./agents/recipe.js";
import type { Grounds } from "./agents/routes.js";
import { REACH } from "./agents/routes.js";
import type { AgentSettings } from "./agents/settings.js";
import { Ball } from "./media/ball.js";
import { mediumOf } from "./media/medium.js";
import { startInMedium, startInPlane, startOnLevel } from "./starts.js";
import type { Walker, WalkWatcher } from "./walkers.js";
import { Walkers } from "./walkers.js";
import { WanderSystem } from "./wander-system.js";

/** Seconds between looks for players, so that an agent which walks up to one flees too. */
const LOOK_INTERVAL = 0.1;

/** Obstacles among which the walkers' own bodies count. */
export interface Crowd extends Obstacles {
  /** Puts an agent's disc at a point. */
  place(agent: number, x: number, y: number, radius: number): void;
  /** Takes an agent's disc away. */
  forget(agent: number): void;
}

/** What a herd's recipe cannot hold as data. Unless the recipe names its ground, it walks on `navigation` if there is one, and otherwise in the XY plane. */
export interface HerdOptions extends Grounds {
  /** If it is a `Crowd`, the agents also choose their targets clear of each other. */
  readonly obstacles?: Obstacles | Crowd;
  /** Your own score for targets. */
  readonly score?: TargetScore;
}

/** Agents with bodies that move themselves. They are numbered from 0. Make one with `createHerd`. */
export class Herd {
  /** The brain, to give orders to or to listen to. */
  readonly system: WanderSystem;
  /** Each agent's body, by its number. That of a removed agent stays as it was until the number is used again. */
  readonly walkers: readonly Walker[];

  private readonly movers: Walkers;
  private readonly crowd?: Crowd;
  private readonly shared: AgentSettings;
  /** No lower number is free. */
  private firstFree = 0;
  private nextLook = 0;
  private levelStart?: Vector3;

  /** @internal */
  constructor(
    private readonly settings: HerdSettings,
    private readonly options: HerdOptions,
    turned?: WalkWatcher["turned"],
  ) {
    const { navigation, obstacles, space, score } = options;
    const home = settings.agent.home ?? (settings.bounds.length > 0 ? undefined : ([0, 0, 0] as const));
    this.shared = { ...settings.agent, home, score };
    this.crowd =
      obstacles !== undefined && (obstacles as Partial<Crowd>).place !== undefined
        ? (obstacles as Crowd)
        : undefined;
    const ended: WalkWatcher["ended"] = (agent, signal) => {
      this.showCrowd(agent);
      this.system.signal(agent, signal);
    };
    this.movers = new Walkers(obstacles, { ended, turned });
    this.walkers = this.movers.bodies;
    this.system = new WanderSystem({ navigation, obstacles, space, movers: this.movers }, (agent, own) => {
      if (agent > this.walkers.length)
        throw badValue(
          "agent",
          agent,
          `A herd's numbers leave no gap. Use ${this.walkers.length}, or the herd's add.`,
        );
      if (!this.hasBody(agent)) this.put(agent, this.startOf(agent, own), own);
    });
    for (let agent = 0; agent < settings.count; agent++) this.add();
  }

  /**
   * Moves the bodies on by `seconds`, and makes the decisions that fall due. Keep the steps short, as frames are.
   * A `budget` limits the decisions, and the rest wait for later ticks.
   */
  tick(seconds: number, budget = Infinity): void {
    const { crowd, walkers, system, movers } = this;
    system.tickTo(movers.time + readSeconds(seconds, "seconds"), 0);
    movers.step(seconds);
    for (let agent = 0; crowd !== undefined && agent < walkers.length; agent++)
      if (walkers[agent].speed > 0) this.showCrowd(agent);
    if (movers.time >= this.nextLook) {
      this.nextLook = movers.time + LOOK_INTERVAL;
      system.lookAround();
    }
    system.tickTo(movers.time, budget);
  }

  /** The numbers of the agents that it has now. */
  agents(): number[] {
    return this.walkers.map((_, agent) => agent).filter((agent) => this.hasBody(agent));
  }

  /**
   * Adds an agent with the recipe's settings, at a point or on a free spot. Returns its number, which is the least that is free.
   * @throws InputError if there is no ground for it.
   */
  add(point?: Point): number {
    return this.addChecked(
      this.shared,
      point === undefined ? undefined : this.groundAt(readPoint(point, "point")),
    );
  }

  /** @internal */
  addChecked(settings: AgentSettings, start: Vector3 | undefined): number {
    while (this.hasBody(this.firstFree)) this.firstFree++;
    const agent = this.firstFree;
    if (start !== undefined) this.put(agent, start, settings);
    this.system.addChecked(agent, settings);
    return agent;
  }

  /**
   * Takes an agent and its body away.
   * @throws InputError if the herd has no such agent.
   */
  remove(agent: number): void {
    if (!this.hasBody(agent)) throw badValue("agent", agent, "The herd has no agent with that number.");
    const { bodies } = this.movers;
    this.system.remove(agent);
    this.movers.take(agent);
    this.crowd?.forget(agent);
    this.firstFree = Math.min(this.firstFree, agent);
    while (bodies.length > 0 && bodies[bodies.length - 1].isGone) bodies.pop();
    this.firstFree = Math.min(this.firstFree, bodies.length);
  }

  /** Where each agent is and what it is doing, ready for JSON. */
  save(): HerdSave {
    const minds = this.agents().map((agent) => this.system.find(agent) ?? false);
    return { version: 1, agents: minds.filter((mind) => mind !== false).map((mind) => this.saved(mind)) };
  }

  /**
   * Replaces its agents with a save's. One that it has now keeps its settings, and the others get the recipe's.
   * @throws InputError if the save is damaged or from a later release. The herd is then untouched.
   */
  restore(save: HerdSave): void {
    const { system, movers } = this;
    const agents = readHerdSave(save).map((saved) => ({
      saved,
      settings: system.find(saved.agent)?.settings ?? this.shared,
    }));
    for (const agent of this.agents()) this.remove(agent);
    for (const { saved, settings } of agents) {
      while (movers.bodies.length < saved.agent)
        movers.put(movers.bodies.length, saved.position, undefined).isGone = true;
      this.put(saved.agent, saved.position, settings);
      system.addChecked(saved.agent, settings);
    }
    for (const { saved } of agents) this.resume(saved);
    system.scheduler.events.deliver();
  }

  private saved({ number, home, draws, state, priority, run }: Agent): SavedAgent {
    const errand = run?.errand;
    const body = this.movers.bodies[number];
    const isFree = state === "waiting" && errand === undefined;
    const goal = errand?.goal?.();
    return withoutAbsent({
      agent: number,
      position: this.movers.locate(number),
      home,
      draws,
      wait:
        state === "paused"
          ? undefined
          : isFree && priority < Infinity
            ? Math.max(priority - this.movers.time, 0)
            : 0,
      path: errand === undefined && body.speed > 0 ? body.corners.slice(body.next) : undefined,
      goal,
      speed: goal === undefined ? undefined : errand?.speed,
    });
  }

  private resume({ agent, position, home, draws, wait, path, goal, speed }: SavedAgent): void {
    const { system } = this;
    const found = system.find(agent);
    if (found === undefined) return;
    found.home = home;
    found.mayBeLost = true;
    if (goal !== undefined) system.goTo(agent, goal, { speed });
    else if (path !== undefined) system.wandering.walk(found, [position, ...path], false);
    else system.scheduler.rest(found, wait === undefined ? "paused" : "started", wait ?? Infinity);
    found.draws = draws;
  }

  private hasBody(agent: number): boolean {
    const { bodies } = this.movers;
    return agent >= 0 && agent < bodies.length && agent === Math.floor(agent) && !bodies[agent].isGone;
  }

  private put(agent: number, start: Vector3, { isPlanar, radius, ground }: AgentSettings): void {
    const { space } = this.options;
    const isInAir = ground === "air" && !isPlanar;
    const body = this.movers.put(agent, start, isPlanar || isInAir ? radius : undefined, isInAir);
    if (space !== undefined && (ground === "air" || ground === "ledge"))
      body.ball = new Ball(space, agent, radius);
    this.showCrowd(agent);
  }

  private showCrowd(agent: number): void {
    const { position, claim } = this.movers.bodies[agent];
    if (claim?.isInAir === false) this.crowd?.place(agent, position[0], position[1], claim.radius);
  }

  private startOf(agent: number, settings: AgentSettings): Vector3 {
    const { navigation, obstacles } = this.options;
    const count = Math.max(this.settings.count, agent + 1);
    // One that was given no ground of its own starts among the rest.
    const own =
      (settings.home ?? settings.fence) === undefined
        ? { ...this.shared, radius: settings.radius }
        : settings;
    const medium = mediumOf(agent, settings, this.options.space);
    if (medium !== undefined)
      return startInMedium(
        { ...settings, home: own.home, fence: own.fence },
        agent,
        medium,
        this.movers.claims,
      );
    if (settings.isPlanar) return startInPlane(own, agent, count, obstacles, this.movers.claims);
    if (own.home !== this.shared.home) return startOnLevel(own, navigation);
    this.levelStart ??= startOnLevel(own, navigation);
    return this.levelStart;
  }

  private groundAt(point: Vector3): Vector3 {
    const navigation = mediumOf(0, this.shared, this.options.space) ?? this.options.navigation;
    const ground = navigation === undefined ? point : navigation.nearest(0, point, REACH);
    if (ground === undefined)
      throw badValue("point", point, `No walkable ground lies within ${REACH} m. Choose another.`);
    return ground;
  }
}

/** A port that can take shapes gets those of the recipe that it lacks. */
function checkObstacles(shapes: readonly PlainShape[], obstacles: Obstacles | undefined): void {
  const missing = shapes.filter((shape) => {
    const [x, y] = isPolygon(shape)
      ? shape.points[0]
      : isCircle(shape)
        ? [shape.x, shape.z]
        : [shape.x + shape.width / 2, shape.z + shape.length / 2];
    return obstacles?.isClear(-1, x, y, 0.01) !== false;
  });
  const keeper = obstacles as { addChecked?(shape: PlainShape): number } | undefined;
  if (keeper?.addChecked !== undefined) for (const shape of missing) keeper.addChecked(shape);
  else if (missing.length > 0 && missing.length === shapes.length)
    throw badValue(
      "obstacles",
      shapes,
      "Pass the port that holds them: createObstacles in wildseed/headless.",
    );
}

/**
 * Makes agents that wander by themselves, for a server, a test or a page. In Unity, the engine moves the bodies.
 * @throws InputError if the recipe is not valid, or there is nowhere to stand.
 * @example
 * ```ts
 * const herd = createHerd({ agents: 20, bounds: { x: 0, y: 0, width: 30, height: 20 } });
 * herd.tick(0.02);
 * console.log(herd.walkers[0].position);
 * ```
 */
export function createHerd(recipe: HerdRecipe, options: HerdOptions = {}): Herd {
  const settings = readHerdRecipe(recipe, options);
  const { ground } = settings.agent;
  if (ground !== "air" && ground !== "ledge") checkObstacles(settings.obstacles, options.obstacles);
  return new Herd(settings, options);
}
