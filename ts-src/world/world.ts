import { jsonText } from "#json";
import type { Listener } from "../core/emitter.js";
import { Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { regionOf } from "../core/region.js";
import type { Area } from "../core/shapes.js";
import { boundsOf } from "../core/shapes.js";
import type { Point, Vector3 } from "../core/values.js";
import * as read from "../core/values.js";
import { readWorldRecipe } from "../planting/read-recipe.js";
import type { WorldOptions, WorldRecipe } from "../planting/recipe.js";
import type { BiomeShare } from "../scatter/biome-map.js";
import type { Explanation } from "../scatter/explain/explain.js";
import { readTables } from "../scatter/read-placements.js";
import { readScatterRecipe } from "../scatter/read-recipe.js";
import type { ScatterRecipe } from "../scatter/recipe.js";
import type { SpotOrPoint } from "../scatter/sites/spot.js";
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
import type { Checked, Names, NamesOf } from "../core/names.js";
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
import type { UpdateEvent, WorldEvent } from "./state/announcer.js";
import { applyChange } from "./state/commit.js";
import { keepAnimals } from "./state/keep-animals.js";
import { StateOwner } from "./state/state-owner.js";
import type { WorldState } from "./state/world-state.js";
import type { UpdatePreview } from "./update-job.js";
import type { World } from "./world-api.js";
import { WorldHost } from "./world-host.js";

const readPoints = read.listOf(read.readPoint, 0, LIMITS.viewers);

/** The world itself, to which a handle in Unity passes its calls. A client may ask for the methods tagged `@request`. */
export class CoreWorld implements World {
  readonly host: WorldHost;
  readonly feed: WorldFeed;
  readonly mirror: WorldMirror;
  private readonly owner: StateOwner;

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

  withData<GameData extends Json>(): World<Names, GameData> {
    return this as World as World<Names, GameData>;
  }

  time(): number {
    return this.owner.state.clock.time;
  }

  on(listener: Listener<WorldEvent>): () => void {
    return this.owner.announcer.listen(listener);
  }

  onUpdated(listener: Listener<UpdateEvent>): () => void {
    return this.owner.announcer.listenForUpdates(listener);
  }

  onChange(listener: Listener<WorldChange>): () => void {
    return this.owner.announcer.changes.listen(listener);
  }

  tick(seconds: number, budget = Infinity): boolean {
    return this.tickTo(this.time() + read.readSeconds(seconds, "seconds"), budget);
  }

  tickTo(time: number, budget = Infinity): boolean {
    const seconds = time - this.time();
    const isDone = this.host.workTo(time, budget);
    this.host.endTick(isDone, budget, seconds);
    return isDone;
  }

  nextDue(): number {
    return this.owner.state.nextDue();
  }

  progress(): number {
    return this.owner.state.streamer.progress();
  }

  setViewers(viewers?: readonly Point[]): void {
    const { streamer, sources } = this.owner.state;
    streamer.viewers = viewers === undefined ? undefined : readPoints(viewers, "viewers");
    streamer.rescan(sources);
  }

  setPlayers(players: readonly Point[]): void {
    this.owner.act(({ lifecycle, streamer, sources }) => {
      lifecycle.setPlayers(readPoints(players, "players"), sources);
      streamer.followPlayers(lifecycle.players, sources);
    });
  }

  /** @request 0 */
  harvest(id: string): boolean {
    return this.owner.change((state) => actions.harvest(state, readId(id, "id")));
  }

  /** @request 1 */
  damage(id: string, amount: number): number | undefined {
    return this.owner.change((state) =>
      actions.damage(state, readId(id, "id"), readAmount(amount, "amount")),
    );
  }

  /** @request 5 */
  setData(id: string, data: Json | undefined): boolean {
    return this.host.setDataText(readId(id, "id"), dataText(data, "data"));
  }

  /** @request 6 */
  remove(id: string): boolean {
    return this.owner.change((state) => actions.remove(state, readId(id, "id")));
  }

  /** @request 2 */
  plant(seedling: Seedling): string {
    return this.owner.change((state) => actions.plant(state, readSeedling(seedling, "")));
  }

  canPlant(spot: PlantingSpot): PlantingCheck {
    return this.owner.act((state) => canPlant(state, readSeedling(spot, "")));
  }

  /** @request 3 */
  block(id: string, area: Area, options?: BlockOptions): void {
    this.owner.change((state) =>
      actions.block(state, readName(id, "id"), readArea(area, "area"), readBlockOptions(options, "")),
    );
  }

  /** @request 4 */
  unblock(id: string): void {
    this.owner.change((state) => actions.unblock(state, readName(id, "id")));
  }

  setLayerActive(name: string, isActive: boolean): void {
    this.owner.change((state) => actions.setLayerActive(state, name, readFlag(isActive, "isActive")));
  }

  apply(change: WorldChange): void {
    this.owner.change((state) => applyChange(state, readChange(change, "change")));
  }

  groundChanged(area: Area): void {
    const region = regionOf(readArea(area, "area"));
    // A client's world hears the result from its server.
    if (this.owner.isReplica()) return;
    this.owner.act((state) => {
      keepAnimals(state);
      ground.groundChanged(state, region);
    });
  }

  regenerate(area: Area, options: RegenerateOptions = {}): void {
    this.owner.change((state) => {
      const layer = new Fields(options, "", ["layer"]).optional("layer", (name, field) =>
        state.readLayer(name, field),
      );
      keepAnimals(state);
      regenerate(state, readArea(area, "area"), layer);
    });
  }

  setGroundReady(area: Area, isReady: boolean): void {
    const boxes = readArea(area, "area").map((shape) => boundsOf(shape));
    this.owner.act((state) => ground.setGroundReady(state, boxes, readFlag(isReady, "isReady")));
  }

  get(id: string): Plant | undefined {
    const thing = this.host.get(id);
    return thing?.shownPlant();
  }

  inspect(id: string): Inspection {
    return this.owner.act((state) => inspect(state, readId(id, "id")));
  }

  homeOf(id: string): Vector3 | undefined {
    return this.owner.act((state) => homeOf(state, readId(id, "id")));
  }

  find(area: Area, options: FindOptions = {}): Plant[] {
    return this.host.find(area, options).map((thing) => thing.shownPlant());
  }

  nearest(point: Point, options: NearestOptions = {}): Plant | undefined {
    const thing = this.host.nearest(point, options);
    return thing?.shownPlant();
  }

  plants(): Plant[] {
    return allShown(this.owner.state).map((thing) => thing.shownPlant());
  }

  explain(...spot: SpotOrPoint): Explanation[] {
    return this.owner.act((state) => explainWorld(state, spot));
  }

  biomeAt(x: number, z: number): string | undefined {
    return this.owner.act((state) => state.biomes().nameAt(x, z));
  }

  biomesAt(x: number, z: number): BiomeShare[] {
    return this.owner.act((state) => state.biomes().sharesAt(x, z));
  }

  report(): WorldReport {
    return reportOn(this.owner.state);
  }

  save(): string {
    return jsonText(this.snapshot());
  }

  snapshot(): Snapshot {
    return snapshotOf(this.freeze());
  }

  savePacked(): string {
    const job = this.startSave();
    job.finish();
    return job.result();
  }

  startSave(): SaveJob {
    return new SaveJob(this.freeze());
  }

  restore(save: Snapshot | string, options: RestoreOptions = {}): Orphan[] {
    const keepsThings =
      new Fields(options, "", ["onlyDifferences"]).optional("onlyDifferences", readFlag) ?? false;
    const job = this.restoring(save, (old, state) => {
      for (const chunk of handOver(old, state, keepsThings)) state.streamer.complete(chunk);
    });
    job.finish();
    return job.result();
  }

  startRestore(save: Snapshot | string): RestoreJob {
    return this.restoring(save, (old, state) => handOver(old, state, true));
  }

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
export function createWorld<const Recipe extends WorldRecipe, const Baked extends ScatterRecipe = never>(
  recipe: Checked<Recipe, WorldRecipe>,
  options?: WorldOptions<Baked>,
): World<NamesOf<Recipe | Baked>>;
export function createWorld(recipe: WorldRecipe, options: WorldOptions = {}): World {
  const { filters, weights, baked } = options;
  const bake =
    baked === undefined
      ? undefined
      : {
          settings: readScatterRecipe(baked.recipe),
          tables: readTables(baked.placements, "baked.placements"),
        };
  return new CoreWorld({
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
  return coreOf(world).host.check();
}

/** @throws InputError if it is a handle, or no world at all. */
export function coreOf(world: unknown): CoreWorld {
  if (world instanceof CoreWorld) return world;
  throw badValue("world", world, "Pass a world that createWorld made.");
}
