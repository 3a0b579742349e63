import type { Listener } from "../core/emitter.js";
import { Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { regionOf } from "../core/region.js";
import type { Area } from "../core/shapes.js";
import { boundsOf } from "../core/shapes.js";
import type { Vector3 } from "../core/values.js";
import * as read from "../core/values.js";
import { readWorldRecipe } from "../planting/read-recipe.js";
import type { WorldOptions, WorldRecipe } from "../planting/recipe.js";
import type { BiomeShare } from "../scatter/biome-map.js";
import type { Explanation } from "../scatter/explain/explain.js";
import { readTables } from "../scatter/read-placements.js";
import { readScatterRecipe } from "../scatter/read-recipe.js";
import * as actions from "./actions/actions.js";
import type { BlockOptions, Seedling } from "./actions/arguments.js";
import {
  readAmount,
  readArea,
  readBlockOptions,
  readFlag,
  readId,
  readName,
  readSeedling,
} from "./actions/arguments.js";
import type { RegenerateOptions } from "./actions/regenerate.js";
import { regenerate } from "./actions/regenerate.js";
import type { PlantingCheck, PlantingSpot } from "./can-plant.js";
import { canPlant } from "./can-plant.js";
import type { Json } from "./changes/data.js";
import { dataText } from "./changes/data.js";
import { readChange } from "./changes/read-change.js";
import type { WorldChange } from "./changes/record.js";
import type { Plant } from "./chunks/thing.js";
import { explainWorld } from "./explain.js";
import * as ground from "./ground/ground-change.js";
import { homeOf } from "./homes.js";
import type { Inspection } from "./inspect.js";
import { inspect } from "./inspect.js";
import type { FindOptions, NearestOptions } from "./queries.js";
import { allShown } from "./queries.js";
import { WorldFeed } from "./replication/feed.js";
import { WorldMirror } from "./replication/mirror.js";
import type { WorldReport } from "./report.js";
import { reportOn } from "./report.js";
import type { FrozenState } from "./saves/frozen-state.js";
import { freeze } from "./saves/frozen-state.js";
import { handOver } from "./saves/hand-over.js";
import type { JournalEntry } from "./saves/journal.js";
import { replay } from "./saves/journal.js";
import type { RestoreOptions } from "./saves/restore-job.js";
import { RestoreJob } from "./saves/restore-job.js";
import { SaveJob } from "./saves/save-job.js";
import type { Snapshot } from "./saves/snapshot.js";
import { snapshotOf } from "./saves/to-snapshot.js";
import type { Blueprint } from "./sources/blueprint.js";
import type { Orphan } from "./sources/orphan-store.js";
import type { WorldEvent } from "./state/announcer.js";
import { applyChange } from "./state/commit.js";
import { keepAnimals } from "./state/keep-animals.js";
import { StateOwner } from "./state/state-owner.js";
import type { WorldState } from "./state/world-state.js";
import type { UpdatePreview } from "./update-job.js";
import { WorldHost } from "./world-host.js";

const readPoints = read.listOf(read.readPosition, 0, LIMITS.viewers);

/** Things that are planted, harvested and regrown, on the game's clock. Make one with `createWorld`. */
export class World {
  /** @internal */
  readonly host: WorldHost;
  /** @internal */
  readonly feed: WorldFeed;
  /** @internal */
  readonly mirror: WorldMirror;
  private readonly owner: StateOwner;

  /** @internal */
  constructor(blueprint: Blueprint) {
    const { settings, baked } = blueprint;
    if (settings.obstacleMask !== 0 && blueprint.ground?.findObstacles === undefined) {
      throw badValue(
        "obstacleMask",
        settings.obstacleMask,
        "Pass a ground that can find obstacles, or use block().",
      );
    }
    const stray = baked?.tables.find(
      ({ layer }) => !baked.settings.layers.some(({ name }) => name === layer),
    );
    if (stray !== undefined)
      throw badValue("A baked layer", stray.layer, "Its recipe has no such layer. Bake again.");
    this.owner = new StateOwner(blueprint);
    this.host = new WorldHost(this.owner, blueprint);
    this.feed = new WorldFeed(this.owner);
    this.mirror = new WorldMirror(this.owner);
  }

  /** The world's clock, in seconds. */
  time(): number {
    return this.owner.state.clock.time;
  }

  /** Calls a listener for each event, after the call that caused it. Returns a function that stops it. */
  on(listener: Listener<WorldEvent>): () => void {
    return this.owner.announcer.events.listen(listener);
  }

  /** Calls a listener with each change that is recorded, loaded or not. A restore is not one. Returns a function that stops it. */
  onChange(listener: Listener<WorldChange>): () => void {
    return this.owner.announcer.changes.listen(listener);
  }

  /**
   * Moves the clock on by `seconds`, and plants, grows, loads and unloads what is due. Returns whether all of it is
   * done. A `budget` limits the work to about that many slots, and the rest waits for later ticks.
   */
  tick(seconds: number, budget = Infinity): boolean {
    return this.tickTo(this.time() + read.readSeconds(seconds, "seconds"), budget);
  }

  /** As `tick`, but to a time on the world's clock. */
  tickTo(time: number, budget = Infinity): boolean {
    const seconds = time - this.time();
    const isDone = this.host.workTo(time, budget);
    this.host.endTick(isDone, budget, seconds);
    return isDone;
  }

  /** The time at which a tick next has work to do. It can be Infinity. */
  nextDue(): number {
    return this.owner.state.nextDue();
  }

  /** The share of the chunks in view that have loaded, from 0 to 1. Those that wait for their ground have not. */
  progress(): number {
    return this.owner.state.streamer.progress();
  }

  /** Loads only the chunks near these points. With none given, streaming is off, and all bounded chunks load. */
  setViewers(viewers?: readonly Vector3[]): void {
    const { streamer, sources } = this.owner.state;
    streamer.viewers = viewers === undefined ? undefined : readPoints(viewers, "viewers");
    streamer.rescan(sources);
  }

  /** Nothing appears or grows within the recipe's `playerDistance` of these points. The chunks that near to them load. */
  setPlayers(players: readonly Vector3[]): void {
    this.owner.act(({ lifecycle, streamer, sources }) => {
      lifecycle.setPlayers(readPoints(players, "players"), sources);
      streamer.followPlayers(lifecycle.players, sources);
    });
  }

  /**
   * Harvests a fully grown thing, loaded or not, by an id from an event, `nearest` or `find`. Returns false if none stands there.
   * @request 0
   */
  harvest(id: string): boolean {
    return this.owner.change((state) => actions.harvest(state, readId(id, "id")));
  }

  /**
   * Takes health from a fully grown thing, and harvests it at 0. Returns what is left, or undefined if none stands there.
   * @request 1
   */
  damage(id: string, amount: number): number | undefined {
    return this.owner.change((state) =>
      actions.damage(state, readId(id, "id"), readAmount(amount, "amount")),
    );
  }

  /**
   * Keeps the game's own JSON on a thing until it is harvested, in at most 4,096 characters. Undefined clears it.
   * Returns false if nothing grows there.
   * @request 5
   */
  setData(id: string, data: Json | undefined): boolean {
    return this.host.setDataText(readId(id, "id"), dataText(data, "data"));
  }

  /**
   * Empties a slot for good, whatever it shows, and leaves no remains. Returns false if it already is.
   * @request 6
   */
  remove(id: string): boolean {
    return this.owner.change((state) => actions.remove(state, readId(id, "id")));
  }

  /**
   * Plants something of a player's own, and returns its id. Other things within its radius make way.
   * @request 2
   */
  plant(seedling: Seedling): string {
    return this.owner.change((state) => actions.plant(state, readSeedling(seedling, "")));
  }

  /** Says whether a layer's rules and spacing allow a player's plant on a spot, loaded or not. It casts a few rays from above. */
  canPlant(spot: PlantingSpot): PlantingCheck {
    return this.owner.act((state) => canPlant(state, readSeedling(spot, "")));
  }

  /**
   * Keeps an area bare, such as under a building, until it is unblocked. The same id moves it. It is saved.
   * @request 3
   */
  block(id: string, area: Area, options?: BlockOptions): void {
    this.owner.change((state) =>
      actions.block(state, readName(id, "id"), readArea(area, "area"), readBlockOptions(options, "")),
    );
  }

  /**
   * Removes a blocker. Whatever the schedule has there appears.
   * @request 4
   */
  unblock(id: string): void {
    this.owner.change((state) => actions.unblock(state, readName(id, "id")));
  }

  /** Switches a layer and its children off, or on, as for a season. A planted layer grows by waves from the time it is switched on. */
  setLayerActive(name: string, isActive: boolean): void {
    this.owner.change((state) => actions.setLayerActive(state, name, readFlag(isActive, "isActive")));
  }

  /** Makes a change that `onChange` told of, in a world with the same recipe. The clock moves on to its time. */
  apply(change: WorldChange): void {
    this.owner.change((state) => applyChange(state, readChange(change, "change")));
  }

  /** Call it after changing the ground in an area. What has lost its footing goes, with the cause `"ground"`. */
  groundChanged(area: Area): void {
    const region = regionOf(readArea(area, "area"));
    // A client's world hears the result from its server.
    if (this.owner.isReplica()) return;
    this.owner.act((state) => {
      keepAnimals(state);
      ground.groundChanged(state, region);
    });
  }

  /** Plants the seen land in an area by today's rules. What a player changed or planted stays. */
  regenerate(area: Area, options: RegenerateOptions = {}): void {
    this.owner.change((state) => {
      const layer = new Fields(options, "", ["layer"]).optional("layer", (name, field) =>
        state.readLayer(name, field),
      );
      keepAnimals(state);
      regenerate(state, readArea(area, "area"), layer);
    });
  }

  /**
   * Says that the ground in the box around each shape has streamed out, or in. Chunks wait for theirs, and load as
   * soon as it is ready. Without this, a world looks for missing ground by itself, less and less often.
   */
  setGroundReady(area: Area, isReady: boolean): void {
    const boxes = readArea(area, "area").map((shape) => boundsOf(shape));
    this.owner.act((state) => ground.setGroundReady(state, boxes, readFlag(isReady, "isReady")));
  }

  /** One thing, loaded or not. Undefined if nothing shows there, or its ground has not arrived. */
  get(id: string): Plant | undefined {
    const thing = this.host.get(id);
    return thing?.shownPlant();
  }

  /** Says how one id stands and why, loaded or not: when it was harvested, when it is back, and what covers it. */
  inspect(id: string): Inspection {
    return this.owner.act((state) => inspect(state, readId(id, "id")));
  }

  /** The home of an animal: its group's slot, or its own. Undefined if it is no animal, or does not show. */
  homeOf(id: string): Vector3 | undefined {
    return this.owner.act((state) => homeOf(state, readId(id, "id")));
  }

  /** What stands in an area, in the loaded chunks. */
  find(area: Area, options: FindOptions = {}): Plant[] {
    return this.host.find(area, options).map((thing) => thing.shownPlant());
  }

  /** The fully grown thing that is nearest to a point, in the loaded chunks. Distance is measured on the map, without height. */
  nearest(point: Vector3, options: NearestOptions = {}): Plant | undefined {
    const thing = this.host.nearest(point, options);
    return thing?.shownPlant();
  }

  /** Everything that stands in the loaded chunks. */
  plants(): Plant[] {
    return allShown(this.owner.state).map((thing) => thing.shownPlant());
  }

  /** Says, for each layer, why a spot is bare now, loaded or not. It casts a few rays. */
  explain(x: number, z: number): Explanation[] {
    return this.owner.act((state) =>
      explainWorld(state, read.readCoordinate(x, "x"), read.readCoordinate(z, "z")),
    );
  }

  /** The name of the biome that has most of a spot. Undefined where most of it is in none. */
  biomeAt(x: number, z: number): string | undefined {
    return this.owner.act((state) => state.biomes().nameAt(x, z));
  }

  /** Every biome that has a share of a spot, the greatest first. They are the recipe's, or the bake's if it has none. */
  biomesAt(x: number, z: number): BiomeShare[] {
    return this.owner.act((state) => state.biomes().sharesAt(x, z));
  }

  /** How the loaded chunks stand, how much land has been seen, and what in the last save has no place. */
  report(): WorldReport {
    return reportOn(this.owner.state);
  }

  /** The seed, the clock, the seen land and the changes, ready for JSON. */
  save(): Snapshot {
    return snapshotOf(this.freeze());
  }

  /** The same as a short text, at about 2 bytes a seen thing and 12 a harvest. */
  savePacked(): string {
    const job = this.startSave();
    job.finish();
    return job.result();
  }

  /** As `savePacked`, a step at a time. The save is of this moment, whatever happens before the job is done. */
  startSave(): SaveJob {
    return new SaveJob(this.freeze());
  }

  /**
   * Replaces the world's state with that of a save, as an object or packed. Everything goes at once, and the next ticks
   * load it again. With `onlyDifferences`, the chunks that showed are compared before it returns. Returns what has no
   * place under the present rules; `report()` gains any that only a loaded chunk can reveal.
   * @throws InputError if the save is damaged or from a later release. The world is then untouched.
   */
  restore(save: Snapshot | string, options: RestoreOptions = {}): Orphan[] {
    const keepsThings =
      new Fields(options, "", ["onlyDifferences"]).optional("onlyDifferences", readFlag) ?? false;
    const job = this.restoring(save, (old, state) => {
      for (const chunk of handOver(old, state, keepsThings)) state.streamer.complete(chunk);
    });
    job.finish();
    return job.result();
  }

  /**
   * As `restore` with `onlyDifferences`, a step at a time. The world runs on until the last step replaces its state,
   * and the ticks after that show what differs. A damaged save makes a step throw, with the world untouched.
   */
  startRestore(save: Snapshot | string): RestoreJob {
    return this.restoring(save, (old, state) => handOver(old, state, true));
  }

  /**
   * Tells what this world's recipe does to a player's save: which things stay, go and come, in all the land that was
   * seen. It casts rays there, and leaves this world as it is.
   * @throws InputError if the save is damaged or from a later release.
   */
  previewUpdate(save: Snapshot | string): UpdatePreview {
    const job = this.host.startPreview(save);
    job.finish();
    return job.result();
  }

  /** @internal As `restore`, and then the entries of a server's journal. */
  recover(save: Snapshot | string, journal: readonly JournalEntry[]): void {
    this.restoring(save, (old, state) => handOver(old, state, false), journal).finish();
  }

  private freeze(): FrozenState {
    const { owner } = this;
    if (owner.state.sources.some(({ bodies }) => bodies.size > 0)) owner.act((state) => keepAnimals(state));
    return freeze(owner.state);
  }

  private restoring(
    save: unknown,
    pass: (this: void, old: WorldState, state: WorldState) => void,
    journal: readonly JournalEntry[] = [],
  ): RestoreJob {
    const { owner } = this;
    owner.refuseIfReplica();
    const takeOver = (state: WorldState): void => {
      owner.refuseIfReplica();
      replay(state, journal);
      owner.replaceState(state, (old) => pass(old, state));
    };
    const time = journal.length > 0 ? journal[journal.length - 1].time : undefined;
    return new RestoreJob(save, (start) => owner.newState({ ...start, time: time ?? start.time }), takeOver);
  }
}

/**
 * Makes a world at time 0. Nothing stands in it until the first tick.
 * @throws InputError if the recipe is not valid.
 * @example
 * ```ts
 * const world = createWorld({ layers: [{ name: "tree", respawn: 60, chunks: { size: 32 } }] }, { ground });
 * world.on(({ type, plant }) => console.log(type, plant.id));
 * world.setViewers([[0, 0, 0]]);
 * world.tick(30);
 * ```
 */
export function createWorld(recipe: WorldRecipe, options: WorldOptions = {}): World {
  const { filters, weights, baked } = options;
  const bake =
    baked === undefined
      ? undefined
      : {
          settings: readScatterRecipe(baked.recipe),
          tables: readTables(baked.placements, "baked.placements"),
        };
  return new World({
    settings: readWorldRecipe(recipe, bake?.settings.layers),
    ground: options.ground,
    filters,
    weights,
    baked: bake,
  });
}

/**
 * Checks the loaded chunks of a world that has no work left: ids, caps, spacing within and between layers, each layer's
 * rules, blockers, obstacles, and that just what is due stands. Players' plants, hand edits and land that was seen
 * under other rules are exempt from the rules. Returns a line for each fault.
 * @example
 * ```ts
 * world.tick(600);
 * console.log(checkWorld(world)); // []
 * ```
 */
export function checkWorld(world: World): string[] {
  return world.host.check();
}
