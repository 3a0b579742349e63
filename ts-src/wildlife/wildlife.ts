import { NumberMap } from "#platform";
import { badValue } from "../core/input-error.js";
import type { Vector3 } from "../core/values.js";
import type { Animal } from "../planting/groups.js";
import type { Agent, Medium } from "../wander/agents/agent.js";
import type { AgentSettings } from "../wander/agents/settings.js";
import { mediumOf } from "../wander/media/medium.js";
import type { AnimalBody, CoreWorld, Plant, World } from "../world/index.js";
import type { HerdOptions } from "../wander/herd.js";
import { Herd } from "../wander/herd.js";
import { readHerdRecipe } from "../wander/herd-recipe.js";
import { REACH } from "../wander/agents/routes.js";
import { coreOf } from "../world/index.js";
import type { Fit } from "./start.js";
import { startOf } from "./start.js";
import { tame } from "./taming.js";

/** Seconds between looks for ground under the animals that have none. */
const RETRY = 1;
const NO_AGENT = -1;

/** Gives a world's animals bodies that move themselves. Make one with `createWildlife`. */
export class Wildlife {
  /** The animals that show now. Its `system` takes orders for them. */
  readonly herd: Herd;

  private readonly agents = new Map<string, number>();
  private readonly ids = new NumberMap<string>();
  private readonly groundless = new Map<string, Plant>();
  private readonly stopListening: ReturnType<CoreWorld["on"]>;
  private untilRetry = RETRY;

  /** @internal */
  constructor(
    private readonly world: CoreWorld,
    private readonly options: HerdOptions,
  ) {
    this.herd = new Herd({ ...readHerdRecipe({}, options), count: 0 }, options);
    this.stopListening = world.on(({ type, plant }) =>
      type === "appeared" ? this.appear(plant) : this.vanish(plant.id),
    );
    for (const plant of world.plants()) this.appear(plant);
  }

  /** Moves the animals on. Tick the world too. */
  tick(seconds: number): void {
    this.herd.tick(seconds);
    this.untilRetry -= seconds;
    if (this.untilRetry > 0) return;
    this.untilRetry = RETRY;
    for (const plant of [...this.groundless.values()]) this.appear(plant);
  }

  /** Stops following the world. The animals that it has stay in the herd. */
  dispose(): void {
    this.stopListening();
  }

  /** The agent of a thing. Undefined if it has no body now. */
  agentOf(id: string): number | undefined {
    return this.agents.get(id);
  }

  /** The id that `harvest` and `damage` take for an agent. Undefined for one that is tame. */
  idOf(agent: number): string | undefined {
    return this.ids.get(agent);
  }

  /** The animals that have no body yet, since no free and walkable ground lies near them. */
  withoutGround(): string[] {
    return [...this.groundless.keys()];
  }

  /**
   * Takes an animal out of the wild for good. It stays in the herd, wherever the viewers go. Returns its agent.
   * @throws InputError if it has no body now.
   */
  tame(id: string): number {
    const agent = this.agents.get(id) ?? NO_AGENT;
    // The world's listeners hear of the removal only once the body is no longer the world's.
    this.world.host.batch(() => {
      tame(this.world, id, agent !== NO_AGENT, this.herd.system.find(agent));
      this.agents.delete(id);
      this.ids.delete(agent);
    });
    return agent;
  }

  private appear(plant: Plant): void {
    const animal = this.world.host.blueprint.settings.animals.get(plant.layer);
    if (animal !== undefined && plant.stage === undefined) this.place(plant, animal);
  }

  private place(plant: Plant, { settings }: Animal): void {
    const { world, herd } = this;
    const { id } = plant;
    const { navigation, score } = this.options;
    const home = world.homeOf(id);
    this.groundless.delete(id);
    if (home === undefined || this.agents.has(id)) return;
    const medium = mediumOf(NO_AGENT, settings, this.options.space);
    if (!settings.isPlanar && (medium ?? navigation) === undefined)
      throw badValue(
        "options.navigation",
        undefined,
        `Pass the mesh that ${id} walks on, or set the world's flat to "xy".`,
      );
    const body = world.host.embody(id);
    const start = body === undefined ? undefined : this.startFor(body, home, settings, medium);
    if (body === undefined || start === undefined) this.groundless.set(id, plant);
    else {
      const agent = herd.addChecked({ ...settings, home, score: score ?? settings.score }, start);
      (herd.system.find(agent) as Agent).worldPlayers = () => world.host.players();
      // A walker's position changes in place.
      body.position = herd.walkers[agent].position;
      this.agents.set(id, agent);
      this.ids.set(agent, id);
    }
  }

  private startFor(
    body: AnimalBody,
    home: Vector3,
    settings: AgentSettings,
    medium: Medium | undefined,
  ): Vector3 | undefined {
    const { navigation, obstacles } = this.options;
    if (medium !== undefined) return medium.nearest(NO_AGENT, body.position, REACH);
    const hasRoom = ([x, y]: Vector3): boolean =>
      obstacles?.isWayOpen(NO_AGENT, x, y, x, y, settings.radius) !== false;
    if (settings.isPlanar)
      return startOf(body, home, settings, (point) => (hasRoom(point) ? point : undefined));
    const onMesh: Fit = (point) => navigation?.nearest(0, point, REACH);
    return onMesh(body.position) === undefined ? undefined : startOf(body, home, settings, onMesh);
  }

  private vanish(id: string): void {
    const agent = this.agents.get(id);
    this.groundless.delete(id);
    if (agent === undefined) return;
    this.agents.delete(id);
    this.ids.delete(agent);
    this.herd.remove(agent);
  }
}

/**
 * Makes the animals of a world's layers wander, for a server, a test or a page. In Unity, a planter does that itself.
 * @example
 * ```ts
 * const meadow = createWorld({
 *   flat: "xy",
 *   layers: [{ name: "deer", chunks: { size: 128 }, capPerChunk: 1, group: [3, 6], wander: { leash: 30 } }],
 * });
 * const wildlife = createWildlife(meadow);
 * meadow.setViewers([[0, 0, 0]]);
 * meadow.tick(0.02);
 * wildlife.tick(0.02);
 * ```
 */
export function createWildlife(world: World, options: HerdOptions = {}): Wildlife {
  return new Wildlife(coreOf(world), options);
}
