import type { Bounds } from "../../core/shapes.js";
import type { LayerChange, ThingRecord } from "../changes/record.js";
import { stillNeeded } from "../changes/record.js";
import type { Blocker } from "../life/named-blockers.js";
import type { ChunkAddress } from "../life/observer.js";
import type { Family } from "../packing/packed-records.js";
import type { PackedReader } from "../packing/packed-text.js";
import type { Plan } from "../plans/plan.js";
import type { PlacementSource } from "../sources/source.js";
import type { StateOwner } from "../state/state-owner.js";
import { bareChunk } from "../land/seen-chunk.js";
import { PlantedSource } from "../sources/planted-source.js";
import { packSeen } from "../state/store-land.js";
import { checksumOfPlan, unpackPlan } from "./packed-plan.js";

/** A chunk that a server keeps in memory for its clients, and watches for late ground. */
export interface PinnedChunk {
  isWaitingForGround(): boolean;
  plan(): Plan | undefined;
  /** Whether its plan is finished, was made on ground that has arrived, and is kept as seen. */
  isPlanned(): boolean;
  /** Works on its plan, which casts rays. Returns how much of the budget that took. */
  work(budget: number): number;
  release(): void;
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

  /** Whether the map lies in the XY plane. */
  isUpright(): boolean {
    return this.owner.state.layers[0].rules.common.flat === "xy";
  }

  sourceCount(): number {
    return this.owner.state.shared.length;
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

  /** The chunk that keeps an id's record, and what a player planted if it is such a plant. */
  locate(id: string): (ChunkAddress & Pick<ThingRecord, "plant">) | undefined {
    const location = this.owner.state.locate(id);
    if (location === undefined) return undefined;
    const record = location.source.changes.get(location.chunk, location.key);
    return { source: location.source.index, key: location.chunk, plant: record?.plant };
  }

  /** A chunk's records that still have an effect. */
  recordsIn({ source, key }: ChunkAddress): ThingRecord[] {
    return this.recordsOf(this.owner.state.shared[source], key);
  }

  /** The records of the players' plants in a box, and of some near it. */
  plantsNear(box: Bounds): ThingRecord[] {
    return this.owner.state.sources
      .filter((source) => source instanceof PlantedSource)
      .flatMap((source) => source.layout.keysTouching(box).flatMap((key) => this.recordsOf(source, key)));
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
    const { chunks } = state;
    const chunk = chunks.at(state.shared[source], key);
    chunks.pin(chunk);
    if (chunk.isFinal) state.groundWatch.watch(chunk);
    return {
      isWaitingForGround: () => chunks.isWaiting(chunk),
      plan: () => chunk.plan,
      isPlanned: () => chunk.isFinal && (chunk.plan?.top ?? chunk.plan)?.isNew === false,
      work: (budget) =>
        owner.act(() => {
          const spent = chunk.isFinal ? 1 : state.plan(chunk, budget);
          if (chunk.isFinal) state.admit(chunk);
          return spent;
        }),
      release: () => chunks.unpin(chunk),
    };
  }

  unpackPlan(from: PackedReader, source: number): Plan {
    return unpackPlan(from, this.owner.state.shared[source]);
  }

  checksumOfPlan({ source }: ChunkAddress, plan: Plan): number {
    return checksumOfPlan(plan, this.owner.state.shared[source]);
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
