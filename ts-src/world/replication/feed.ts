import type { Bounds } from "../../core/bounds.js";
import { extentOfBox, squareAround } from "../../core/bounds.js";
import type { Frame } from "../../core/frame.js";
import { scalesOf } from "../../scatter/rules/rules.js";
import type { Thing } from "../chunks/thing.js";
import { loadedSideOf, UNLOAD_MARGIN } from "../life/streamer.js";
import type { SavedHold } from "../saves/snapshot.js";
import { FixedSource } from "../sources/fixed-source.js";
import { KeptSource } from "../sources/kept-source.js";
import type { LayerChange, ThingRecord } from "../changes/record.js";
import { stillNeeded } from "../changes/record.js";
import type { Blocker } from "../life/named-blockers.js";
import type { ChunkAddress } from "../life/observer.js";
import type { Family } from "../packing/packed-records.js";
import type { PackedReader } from "../packing/packed-text.js";
import type { Plan } from "../plans/plan.js";
import type { PlacementSource } from "../sources/source.js";
import type { StateOwner } from "../state/state-owner.js";
import type { WorldState } from "../state/world-state.js";
import { bareChunk } from "../land/seen-chunk.js";
import { PlantedSource } from "../sources/planted-source.js";
import { packSeen } from "../state/store-land.js";
import { checksumOfPlan, unpackPlan } from "./packed-plan.js";

/** A chunk that a server keeps in memory for its clients, and watches for late ground. */
export interface PinnedChunk {
  isWaitingForGround(): boolean;
  plan(): Plan | undefined;
  /** Whether its plan is finished, was made on ground that has arrived, and is kept as seen, and its holds are known. */
  isPlanned(): boolean;
  /** Works on that, which casts rays. Returns how much of the budget it took. */
  work(budget: number): number;
  release(): void;
}

/** What a server needs to know of one source, to say how much of it a client may follow. */
export interface SourceSize {
  /** Metres from a viewer within which its chunks stay loaded. */
  readonly reach: number;
  /** Metres from a viewer within which a plant or a blocker can matter to those chunks. */
  readonly zoneReach: number;
  /** About how many things a chunk holds. */
  readonly things: number;
  /** The longest side of a chunk. */
  readonly side: number;
  /** Whether its chunks are cubes. */
  readonly isStacked: boolean;
}

function plantedSourcesOf({ sources }: WorldState): PlacementSource[] {
  return sources.filter((source) => source instanceof PlantedSource);
}

function thingsToAChunk(source: PlacementSource): number {
  const { fixed, layout, tract } = source;
  if (source instanceof FixedSource) return fixed.count / Math.max(layout.allKeys().length, 1);
  if (source instanceof KeptSource) return tract.count / Math.max(tract.chunks.size, 1);
  const top = source.topSource();
  return top.capacityOf(0, squareAround(0, 0, top.layout.widest / 2)) * source.thingsPerSlot;
}

/** What multiplayer reads of a world, on a server or a client. Nothing here changes what the world saves. */
export class WorldFeed {
  /** Whether a server shares the world now. A world has only one. */
  isServed = false;

  constructor(private readonly owner: StateOwner) {}

  seed(): number {
    return this.owner.state.seed;
  }

  time(): number {
    return this.owner.state.clock.time;
  }

  seasons(): LayerChange[] {
    return [...this.owner.state.seasons.values()];
  }

  frame(): Frame {
    return this.owner.state.sources[0].frame;
  }

  /** Whether any chunks are cubes, so that what a peer is near depends on its height too. */
  hasCubes(): boolean {
    return this.owner.state.shared.some((source) => source.isStacked());
  }

  sourceCount(): number {
    return this.owner.state.shared.length;
  }

  /** One for each source. */
  sizes(): SourceSize[] {
    const { shared, layers, blueprint } = this.owner.state;
    const footprint = Math.max(...layers.map(({ rules }) => rules.radius));
    return shared.map((source) => {
      const { layout, layer } = source;
      const reach = Math.max(layer.viewDistance, blueprint.settings.playerDistance) * UNLOAD_MARGIN;
      return {
        reach,
        zoneReach: reach + loadedSideOf(source) + footprint,
        things: thingsToAChunk(source),
        side: layout.widest,
        isStacked: source.isStacked(),
      };
    });
  }

  /** The chunks of kept land without their rows, packed. A client makes its sources from these. */
  keptFrames(): string[] {
    const { state } = this.owner;
    return state.shared.slice(state.layers.length).flatMap(({ tract }) => {
      const frames = [...tract.chunks.values()].map(({ key, stamp }) => bareChunk(key, stamp));
      return packSeen(state, tract, frames);
    });
  }

  /** A chunk's seen land, packed. Without `isNeeded`, none if a client would plan the same from its recipe. */
  landOf({ source: index, key }: ChunkAddress, isNeeded: boolean): string[] {
    const { state } = this.owner;
    const source = state.shared[index];
    const { layer, tract } = source;
    const seen = source.seenAt(key);
    if (seen === undefined) return [];
    const { stamp, growth } = seen;
    const today = layer.stamp();
    const isUsual =
      index === layer.index &&
      stamp.rules === today.rules &&
      stamp.recipe === today.recipe &&
      stamp.cap === today.cap;
    const kept = growth?.since === layer.activeSince ? growth.turns : 0;
    const isOnTime = stamp.isBaked || source.turnsDue(key, this.time(), layer.activeSince, kept) === kept;
    return isUsual && isOnTime && !isNeeded ? [] : packSeen(state, tract, [seen]);
  }

  /** What each layer's records are packed by. */
  families(): Family[] {
    const { layers, sources } = this.owner.state;
    return layers.map(({ index, rules }) => ({
      layer: sources[index].fixed.idName,
      generation: sources[index].fixed.generation,
      calendar: rules,
    }));
  }

  hasChunk({ source, key }: ChunkAddress): boolean {
    return this.owner.state.shared[source].layout.has(key);
  }

  boundsOf({ source, key }: ChunkAddress): Bounds {
    return this.owner.state.shared[source].layout.boundsOf(key);
  }

  /** The greatest scale that a layer gives its own things. */
  greatestScaleOf(layer: string): number {
    return scalesOf(this.owner.state.readLayer(layer, "layer").rules)[1];
  }

  /** Whether a server must load what its clients follow, to know which things obstacles hold back. */
  hasObstacles(): boolean {
    return this.owner.state.lifecycle.hasObstacles();
  }

  /** What players and obstacles hold back in a chunk. */
  holdsIn({ source, key }: ChunkAddress): SavedHold[] {
    const { chunks, shared } = this.owner.state;
    const chunk = chunks.of(shared[source]).get(key);
    return chunk === undefined ? [] : this.holdsOf(chunk.wakefulThings());
  }

  /** The same for players' plants in a box, and for some near it. */
  holdsNear(box: Bounds): SavedHold[] {
    const { chunks, lifecycle } = this.owner.state;
    return (lifecycle.hasHolds() ? plantedSourcesOf(this.owner.state) : [])
      .flatMap((source) => chunks.touching(source, box))
      .flatMap((chunk) => this.holdsOf(chunk.wakefulThings()));
  }

  /** The chunk that keeps an id's record, and what a player planted if it is such a plant. */
  locate(id: string): (ChunkAddress & Pick<ThingRecord, "plant">) | undefined {
    const location = this.owner.state.locate(id);
    if (location === undefined) return undefined;
    const record = location.source.changes.get(location.chunk, location.key);
    return { source: location.source.index, key: location.chunk, plant: record?.plant };
  }

  hasData(id: string): boolean {
    return this.owner.state.recordOf(id)?.data !== undefined;
  }

  /** A chunk's records that still have an effect. */
  recordsIn({ source, key }: ChunkAddress): ThingRecord[] {
    return this.recordsOf(this.owner.state.shared[source], key);
  }

  /** The records of the players' plants in a box, and of some near it. */
  plantsNear(box: Bounds): ThingRecord[] {
    return plantedSourcesOf(this.owner.state).flatMap((source) =>
      source.layout.keysTouching(box).flatMap((key) => this.recordsOf(source, key)),
    );
  }

  blocker(id: string): Blocker | undefined {
    return this.owner.state.blockers.get(id);
  }

  /** Those that touch a box, or else all. */
  blockers(box?: Bounds): Blocker[] {
    const { blockers } = this.owner.state;
    return box === undefined ? blockers.all() : blockers.touching(box);
  }

  /** Goes up whenever the game says that some ground is ready, or is not. */
  groundVersion(): number {
    return this.owner.state.chunks.readiness.version;
  }

  /** It belongs to the present state, so release it when a save is loaded. */
  pin({ source, key }: ChunkAddress): PinnedChunk {
    const { owner } = this;
    const { state } = owner;
    const { chunks, streamer } = state;
    const chunk = chunks.at(state.shared[source], key);
    chunks.pin(chunk);
    if (chunk.isFinal) state.groundWatch.watch(chunk);
    const mustLoad = this.hasObstacles();
    if (mustLoad) streamer.keep(chunk);
    return {
      isWaitingForGround: () => chunks.isWaiting(chunk),
      plan: () => chunk.plan,
      isPlanned: () =>
        chunk.isFinal && (chunk.plan?.top ?? chunk.plan)?.isNew === false && chunk.priority === Infinity,
      work: (budget) =>
        owner.act(() => {
          if (chunk.priority < Infinity) return streamer.work(chunk, budget);
          const spent = chunk.isFinal ? 1 : state.plan(chunk, budget);
          if (chunk.isFinal) state.admit(chunk);
          return spent;
        }),
      release: () => {
        chunks.unpin(chunk);
        if (mustLoad) streamer.rescan([chunk.source]);
      },
    };
  }

  /** Lets the next tick drop the plans that requests have left in memory. */
  endRequest(): void {
    this.owner.state.chunks.countMade();
  }

  /** Keeps the players' plants in a box loaded, if obstacles may hold them back. Returns a function that ends that. */
  pinPlants(box: Bounds): () => void {
    const { state } = this.owner;
    const { streamer } = state;
    if (!this.hasObstacles()) return () => undefined;
    const zone = {
      x: (box.minX + box.maxX) / 2,
      z: (box.minZ + box.maxZ) / 2,
      reach: extentOfBox(box) * 0.71,
    };
    streamer.servedZones.add(zone);
    this.owner.act(() => {
      for (const source of plantedSourcesOf(state)) {
        for (const chunk of state.chunks.allTouching(source, box)) {
          streamer.keep(chunk);
          streamer.complete(chunk);
        }
      }
    });
    return () => {
      streamer.servedZones.delete(zone);
      streamer.rescan(plantedSourcesOf(state));
    };
  }

  unpackPlan(from: PackedReader, source: number): Plan {
    return unpackPlan(from, this.owner.state.shared[source]);
  }

  checksumOfPlan({ source }: ChunkAddress, plan: Plan): number {
    return checksumOfPlan(plan, this.owner.state.shared[source]);
  }

  private holdsOf(things: readonly Thing[]): SavedHold[] {
    const { lifecycle } = this.owner.state;
    const holds: SavedHold[] = [];
    for (const thing of lifecycle.hasHolds() ? things : []) {
      const look = lifecycle.holdOn(thing);
      if (look !== undefined) holds.push({ id: thing.id(), stage: thing.stageName(look) });
    }
    return holds;
  }

  private recordsOf(source: PlacementSource, chunk: number): ThingRecord[] {
    const records: ThingRecord[] = [];
    const time = this.time();
    const doThingsMove = source.movesOnRespawn();
    for (const { record } of source.changes.entriesIn(chunk)) {
      const needed = stillNeeded(record, time, doThingsMove);
      if (needed !== undefined) records.push(needed);
    }
    return records;
  }
}
