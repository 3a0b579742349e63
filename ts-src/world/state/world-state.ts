import { badValue } from "../../core/input-error.js";
import { alternatives } from "../../core/text.js";
import { readName } from "../../core/values.js";
import { BiomeMap } from "../../scatter/biome-map.js";
import { parseSlotId } from "../../scatter/placements/slot-id.js";
import type { LayerChange } from "../changes/record.js";
import { OrphanStore } from "../sources/orphan-store.js";
import type { Blueprint } from "../sources/blueprint.js";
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
import { Digs } from "./digs.js";
import { NamedBlockers } from "./named-blockers.js";

/** What a state begins with. A save's head gives these. */
export interface StateStart {
  readonly seed: number;
  readonly time: number;
  /** How many plants players have ever planted. */
  readonly plantCount: number;
}

/** What every state of one world shares. */
export interface StateContext {
  readonly blueprint: Blueprint;
  readonly readiness: Readiness;
  readonly observers: Observers;
  readonly dropExpired: DropExpired;
}

/** All that a world holds between one restore and the next. Only `commit.ts` changes what is saved. */
export class WorldState {
  readonly blueprint: Blueprint;
  readonly observers: Observers;
  readonly seed: number;
  readonly clock: Clock;
  readonly sources: PlacementSource[];
  readonly layers: readonly Layer[];
  readonly chunks: ChunkStore;
  readonly lifecycle: Lifecycle;
  readonly streamer: Streamer;
  readonly playerPlants: PlayerPlants;
  readonly orphanStore: OrphanStore;
  readonly blockers: NamedBlockers;
  /** The last switch of each layer that has had one, by name, whether the layer is in this world or not. */
  readonly seasons = new Map<string, LayerChange>();
  readonly digs: Digs;
  private biomeMap?: BiomeMap;

  constructor({ blueprint, readiness, observers, dropExpired }: StateContext, start: StateStart) {
    const { settings, ground } = blueprint;
    this.blueprint = blueprint;
    this.observers = observers;
    this.seed = start.seed;
    this.clock = clockAt(start.time);
    this.sources = sourcesOf(blueprint, start.seed);
    this.layers = this.sources.map(({ layer }) => layer);
    this.chunks = new ChunkStore(readiness, ({ source, key }) => {
      if (!this.playerPlants.owns(source)) observers.onReplanned({ layer: source.layer.index, key });
    });
    this.lifecycle = new Lifecycle(this.clock, this.chunks, settings, ground, observers, dropExpired);
    this.streamer = new Streamer(
      this.clock,
      this.chunks,
      this.sources,
      this.lifecycle,
      settings.playerDistance,
      (chunk) => this.findOrphansIn(chunk),
    );
    this.playerPlants = new PlayerPlants(this.sources, this.lifecycle.footprints, start.plantCount);
    this.orphanStore = new OrphanStore(this.sources);
    this.blockers = new NamedBlockers(this.lifecycle.blockers);
    this.digs = new Digs(this.chunks);
  }

  /** Does about `budget` units of what is due, and returns whether that was all of it. */
  work(budget: number): boolean {
    const { clock, lifecycle, streamer } = this;
    let left = budget;
    streamer.tidy(this.sources);
    while (left > 0 && this.nextDue() <= clock.time) {
      const thing = lifecycle.due.first();
      if (thing !== undefined && thing.priority <= clock.time) {
        lifecycle.update(thing);
        left -= THING_COST;
      } else left -= streamer.advance(left);
    }
    lifecycle.clearObstacles();
    if (lifecycle.savedHolds.size > 0 && streamer.isIdle()) lifecycle.savedHolds.clear();
    return this.nextDue() > clock.time;
  }

  nextDue(): number {
    return this.streamer.isIdle() && this.streamer.survey.isDone()
      ? this.lifecycle.due.least()
      : this.clock.time;
  }

  /** Those of the planted layers, or else those of the bake. */
  biomes(): BiomeMap {
    if (this.biomeMap !== undefined) return this.biomeMap;
    const { settings, baked, ground } = this.blueprint;
    const isBaked = settings.common.biomes.length === 0 && baked !== undefined;
    const common = isBaked ? baked.settings.common : { ...settings.common, seed: this.seed };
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

  readLayer(name: unknown, field: string): Layer {
    const layer = this.layerNamed(readName(name, field));
    if (layer !== undefined) return layer;
    throw badValue(field, name, `Use ${alternatives(this.layers.map(({ rules }) => rules.name))}.`);
  }

  locate(id: string, address = parseSlotId(id)): RecordLocation | undefined {
    for (const { index } of this.layers) {
      const location = this.sources[index].locate(id, address);
      if (location !== undefined) return location;
    }
    return this.playerPlants.locationOf(id);
  }

  chunkOf({ source, chunk }: RecordLocation): Chunk {
    return this.chunks.at(source, chunk);
  }

  private findOrphansIn(chunk: Chunk): void {
    for (const { key, record } of chunk.source.changes.entriesIn(chunk.key)) {
      const thing = chunk.loadedThing(key);
      const isPlaced = thing !== undefined && !(thing.isSpare && thing.isOverruled);
      if (isPlaced) this.orphanStore.orphans.delete(record.id);
      else if ((record.state ?? record.health ?? record.data) !== undefined)
        this.orphanStore.report(record.id, "slotGone");
    }
  }
}
