import type { Bounds } from "../../core/shapes.js";
import type { LayerChange, ThingRecord } from "../changes/record.js";
import { stillNeeded } from "../changes/record.js";
import type { ChunkAddress } from "../life/observer.js";
import type { Family } from "../packing/packed-records.js";
import type { PackedReader } from "../packing/packed-text.js";
import type { Plan } from "../plans/plan.js";
import type { PlacementSource } from "../sources/source.js";
import type { Blocker } from "../state/named-blockers.js";
import type { StateOwner } from "../state/state-owner.js";
import { unpackPlan } from "./packed-plan.js";

/** A chunk that a server keeps in memory for its clients, so that a change of its ground is noticed. */
export interface PinnedChunk {
  isWaitingForGround(): boolean;
  plan(): Plan | undefined;
  /** Whether its plan is finished, and was made on ground that has arrived. */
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

  layerCount(): number {
    return this.owner.state.layers.length;
  }

  /** What each layer's records are packed by. */
  families(): Family[] {
    const { layers, sources } = this.owner.state;
    return layers.map(({ index, rules }) => ({
      layer: rules.name,
      generation: sources[index].fixed.generation,
      calendar: rules,
    }));
  }

  hasChunk({ layer, key }: ChunkAddress): boolean {
    return this.owner.state.sources[layer].layout.has(key);
  }

  /** The chunk that keeps an id's record, and what a player planted if it is such a plant. */
  locate(id: string): (ChunkAddress & Pick<ThingRecord, "plant">) | undefined {
    const location = this.owner.state.locate(id);
    if (location === undefined) return undefined;
    const record = location.source.changes.get(location.chunk, location.key);
    return { layer: location.source.layer.index, key: location.chunk, plant: record?.plant };
  }

  /** A chunk's records that still have an effect. */
  recordsIn({ layer, key }: ChunkAddress): ThingRecord[] {
    return this.recordsOf(this.owner.state.sources[layer], key);
  }

  /** The records of the players' plants in a box, and of some near it. */
  plantsNear(box: Bounds): ThingRecord[] {
    const { sources, layers } = this.owner.state;
    return sources
      .slice(layers.length)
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
  pin({ layer, key }: ChunkAddress): PinnedChunk {
    const { owner } = this;
    const { chunks, sources } = owner.state;
    const chunk = chunks.at(sources[layer], key);
    chunks.pin(chunk);
    return {
      isWaitingForGround: () => chunks.isWaiting(chunk),
      plan: () => chunk.plan,
      isPlanned: () => chunk.isFinal,
      work: (budget) =>
        owner.act(() => {
          let spent = 0;
          while (spent < budget && !chunk.isFinal) spent += chunk.advancePlan(true);
          return spent;
        }),
      release: () => chunks.unpin(chunk),
    };
  }

  unpackPlan(from: PackedReader, layer: number): Plan {
    return unpackPlan(from, this.owner.state.sources[layer]);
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
