import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { alternatives } from "../../core/text.js";
import { oneOrMore, readName } from "../../core/values.js";
import { BiomeMap } from "../../scatter/biome-map.js";
import { parseSlotId } from "../../scatter/placements/slot-id.js";
import type { LayerChange, ThingRecord } from "../changes/record.js";
import type { NamedBlockers } from "../life/named-blockers.js";
import { OrphanStore } from "../sources/orphan-store.js";
import type { Blueprint, Overrides } from "../sources/blueprint.js";
import { sourcesOf } from "../sources/blueprint.js";
import { ChunkStore } from "../chunks/chunk-store.js";
import type { Chunk } from "../chunks/chunk.js";
import type { Layer, RecordLocation, PlacementSource } from "../sources/source.js";
import { Streamer, THING_COST } from "../life/streamer.js";
import type { Readiness } from "../chunks/readiness.js";
import type { Clock } from "../life/clock.js";
import { clockAt } from "../life/clock.js";
import type { DropExpired } from "../life/lifecycle.js";
import { Lifecycle } from "../life/lifecycle.js";
import type { Observers } from "../life/observer.js";
import { PlayerPlants } from "../life/player-plants.js";
import type { Bounds } from "../../core/bounds.js";
import { answersTo } from "../../scatter/rules/rules.js";
import type { PlanningWorld } from "../chunks/planning.js";
import { Planning } from "../chunks/planning.js";
import type { Cause } from "../chunks/thing.js";
import { SeenLand } from "../land/seen-land.js";
import type { Tract } from "../land/tract.js";
import type { WatchedWorld } from "../life/ground-watch.js";
import { GroundWatch } from "../life/ground-watch.js";
import type { StreamedWorld } from "../life/streamer.js";
import { measureFootings } from "../plans/footing.js";
import type { Migration } from "../plans/plan-context.js";
import { BakeSource } from "../sources/bake-source.js";
import { hasHeights } from "../sources/source.js";
import { Digs } from "./digs.js";

/** What a state begins with. A save's head gives these. */
export interface StateStart {
  readonly seed: number;
  readonly time: number;
  /** How many plants players have ever planted. */
  readonly plantCount: number;
  readonly migration?: Migration;
}

/** What every state of one world shares. */
export interface StateContext {
  readonly blueprint: Blueprint;
  readonly readiness: Readiness;
  readonly observers: Observers;
  readonly dropExpired: DropExpired;
  /** These change what is saved, so they are written where that is, and not here. */
  readonly admit: (this: void, state: WorldState, chunk: Chunk) => boolean;
  readonly seeBareGround: (
    this: void,
    state: WorldState,
    source: PlacementSource,
    boxes: readonly Bounds[] | undefined,
  ) => number;
  readonly keepAnimals: (this: void, state: WorldState, chunk: Chunk) => void;
  readonly replanFamily: (this: void, state: WorldState, chunk: Chunk, cause: Cause) => void;
}

function measureHandPlaced(source: BakeSource, readiness: Readiness): void {
  const { fixed } = source;
  measureFootings(
    source,
    source
      .handPlacedRows()
      .filter((row) => readiness.isReadyAt(source.eastOf(fixed, row), source.northOf(fixed, row))),
  );
}

/** All that a world holds between one restore and the next. Only `commit.ts` and `store-land.ts` change what is saved. */
export class WorldState implements PlanningWorld, StreamedWorld, WatchedWorld {
  readonly blueprint: Blueprint;
  readonly observers: Observers;
  readonly seed: number;
  readonly clock: Clock;
  /** One for each layer, and then those of kept land and of players' plants. */
  readonly sources: PlacementSource[];
  /** Those that a server and its clients share, each at its `index`. */
  readonly shared: PlacementSource[];
  readonly land = new SeenLand();
  /** The tracts that are no layer's own, by what they are of. */
  readonly otherTracts = new Map<string, Tract>();
  hasLoadedLand = false;
  /** The peer whose request is being carried out. */
  actingPeer?: string;
  migration?: Migration;
  readonly layers: readonly Layer[];
  readonly chunks: ChunkStore;
  readonly lifecycle: Lifecycle;
  readonly streamer: Streamer;
  readonly playerPlants: PlayerPlants;
  readonly orphanStore: OrphanStore;
  readonly blockers: NamedBlockers;
  /** The last switch of each layer that has had one, by name, whether the layer is in this world or not. */
  readonly seasons = new Map<string, LayerChange>();
  readonly digs = new Digs();
  readonly groundWatch: GroundWatch;
  private readonly overrides: Overrides;
  private biomeMap?: BiomeMap;
  /** The bakes whose things that were placed by hand have yet to have their ground measured. */
  private readonly unmeasured: BakeSource[] = [];

  constructor(
    private readonly context: StateContext,
    start: StateStart,
  ) {
    const { blueprint, readiness, observers, dropExpired } = context;
    const { settings, ground } = blueprint;
    this.blueprint = blueprint;
    this.observers = observers;
    this.seed = start.seed;
    this.clock = clockAt(start.time);
    this.overrides = { seed: start.seed, ignoresUprightHeights: start.migration !== undefined };
    this.sources = sourcesOf(blueprint, this.overrides, this.land, this.clock);
    this.shared = [...this.sources];
    this.migration = start.migration;
    this.layers = this.sources.map(({ layer }) => layer);
    this.chunks = new ChunkStore(readiness, ({ source, key }) => {
      if (source.index >= 0) observers.onReplanned({ source: source.index, key });
    });
    this.lifecycle = new Lifecycle(this.clock, this.chunks, settings, ground, observers, dropExpired);
    this.streamer = new Streamer(this.clock, this.chunks, this.lifecycle, settings.playerDistance, this);
    this.groundWatch = new GroundWatch(this.clock, this);
    for (const source of this.sources)
      if (
        source instanceof BakeSource &&
        hasHeights(source.layer) &&
        source.fixed.names.length + source.layer.editedIds.size > 0
      )
        this.unmeasured.push(source);
    this.playerPlants = new PlayerPlants(this.sources, this.lifecycle.footprints, start.plantCount);
    this.orphanStore = new OrphanStore(this.sources);
    this.blockers = this.lifecycle.blockers;
  }

  /** Does about `budget` units of what is due, and returns whether that was all of it. */
  work(budget: number): boolean {
    const { clock, lifecycle, streamer, groundWatch, land } = this;
    let left = budget;
    streamer.tidy(this.sources);
    // A dig out of view can only be told from the ground that was there before.
    while (this.unmeasured.length > 0)
      measureHandPlaced(this.unmeasured.pop() as BakeSource, this.chunks.readiness);
    while (left > 0 && (land.isDueForPacking() || this.nextDue() <= clock.time)) {
      const thing = lifecycle.due.first();
      if (land.isDueForPacking()) left -= land.packOldest();
      else if (thing !== undefined && thing.priority <= clock.time) {
        lifecycle.update(thing);
        left -= THING_COST;
      } else if (groundWatch.nextDue() <= clock.time) left -= groundWatch.advance();
      else left -= streamer.advance(left);
      lifecycle.restSettled();
    }
    lifecycle.clearObstacles();
    lifecycle.restSettled();
    if (lifecycle.givenHolds.size > 0 && !lifecycle.isFollowing && streamer.isIdle())
      lifecycle.givenHolds.clear();
    return this.nextDue() > clock.time;
  }

  nextDue(): number {
    return this.streamer.isIdle()
      ? Math.min(this.lifecycle.due.least(), this.groundWatch.nextDue())
      : this.clock.time;
  }

  /** A piece of planning. A final plan is one that things may load from. */
  planning(isFinal: boolean, budget?: number): Planning {
    return new Planning(this.chunks, this, isFinal, budget);
  }

  plan(chunk: Chunk, budget: number): number {
    const planning = this.planning(true, budget);
    planning.advance(chunk);
    return 1 + planning.spent;
  }

  admit(chunk: Chunk): boolean {
    return this.context.admit(this, chunk);
  }

  onViewed(source: PlacementSource, boxes?: readonly Bounds[]): number {
    return this.context.seeBareGround(this, source, boxes);
  }

  keepAnimalsOf(chunk: Chunk): void {
    this.context.keepAnimals(this, chunk);
  }

  locateBodies(): void {
    this.observers.locateBodies();
  }

  isInUse(chunk: Chunk): boolean {
    return (this.streamer.isWanted(chunk) || this.chunks.isPinned(chunk)) && !this.chunks.isWaiting(chunk);
  }

  onGroundArrived(chunk: Chunk): void {
    // A client's chunk in view has its server's plan.
    if (this.streamer.gate === undefined || chunk.loadedCount() === 0)
      this.context.replanFamily(this, chunk, "ground");
  }

  /** Those of the planted layers, or else those of the bake. */
  biomes(): BiomeMap {
    if (this.biomeMap !== undefined) return this.biomeMap;
    const { settings, baked, ground } = this.blueprint;
    const isBaked = settings.common.biomes.length === 0 && baked !== undefined;
    const common = isBaked ? baked.settings.common : { ...settings.common, ...this.overrides };
    const firstPlanted = settings.layers.length > 0 ? (baked?.settings.layers.length ?? 0) : 0;
    this.biomeMap = new BiomeMap(
      common,
      this.layers[isBaked ? 0 : firstPlanted].rules.layerMask,
      ground,
      this.blueprint,
    );
    return this.biomeMap;
  }

  layerNamed(name: string): Layer | undefined {
    return this.layers.find(({ rules }) => rules.name === name);
  }

  layerOnceNamed(name: string): Layer | undefined {
    return this.layers.find(({ rules }) => answersTo(rules, name));
  }

  /** Undefined for a tract that has nothing to show, or whose layer is gone. */
  sourceOf(tract: Tract): PlacementSource | undefined {
    return this.shared.find((source) => source.tract === tract);
  }

  readLayer(name: unknown, field: string): Layer {
    const layer = this.layerNamed(readName(name, field));
    if (layer !== undefined) return layer;
    throw badValue(field, name, `Use ${alternatives(this.layers.map(({ rules }) => rules.name))}.`);
  }

  /** One layer's name, or a list of them. */
  readLayers(names: unknown, field: string): Layer[] {
    return oneOrMore((name, item) => this.readLayer(name, item), 1, LIMITS.layers)(names, field);
  }

  locate(id: string, address = parseSlotId(id)): RecordLocation | undefined {
    const { shared } = this;
    // Kept land comes last in the list and is asked first, since today's slots may have the same ids.
    for (let index = shared.length - 1; index >= 0; index--) {
      const source = shared[index];
      const location =
        index >= this.layers.length && source.layer.editedIds.has(id)
          ? undefined
          : source.locate(id, address);
      if (location !== undefined) return location;
    }
    return this.playerPlants.locationOf(id);
  }

  recordOf(id: string): ThingRecord | undefined {
    const location = this.locate(id);
    return location?.source.changes.get(location.chunk, location.key);
  }

  chunkOf({ source, chunk }: RecordLocation): Chunk {
    return this.chunks.at(source, chunk);
  }

  /** Finds the orphans among its records. */
  onLoaded(chunk: Chunk): void {
    for (const { key, record } of chunk.source.changes.entriesIn(chunk.key)) {
      if (chunk.entryOf(key) !== undefined) this.orphanStore.orphans.delete(record.id);
      else if ((record.state ?? record.health ?? record.data) !== undefined)
        this.orphanStore.report(record.id, "slotGone");
    }
  }
}
