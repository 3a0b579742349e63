import type { Bounds } from "../../core/bounds.js";
import { widen } from "../../core/bounds.js";
import type { Vector3 } from "../../core/values.js";
import type { LayerChange, ThingRecord, WorldChange } from "../changes/record.js";
import type { Chunk } from "../chunks/chunk.js";
import type { ChunkAddress } from "../life/observer.js";
import type { Gate } from "../life/streamer.js";
import type { Plan } from "../plans/plan.js";
import { handOver } from "../saves/hand-over.js";
import type { SavedBlocker, SavedHold } from "../saves/snapshot.js";
import {
  commit,
  commitRecords,
  storeBlocker,
  storeChunk,
  storeRecord,
  storeSeason,
} from "../state/commit.js";
import { beginReplan } from "../state/replan.js";
import type { StateOwner } from "../state/state-owner.js";
import { addKeptSources, checkParcel, dropSeen, storeParcel } from "../state/store-land.js";
import type { WorldState } from "../state/world-state.js";
import { checksumOfPlan } from "./packed-plan.js";

/** A client's connection to its server. A chunk loads only once the server has told of it. */
export interface Upstream {
  /** Whether the server would not tell of it. Call `reviewWithheld` when that may have changed. */
  withholds(chunk: ChunkAddress): boolean;
  /** It asks the server, if it has not yet. */
  hasNewsOf(chunk: ChunkAddress): boolean;
  /** The world's own plan if the server has the same, or else the server's. Undefined until that is known. */
  agreedPlan(chunk: ChunkAddress, own: Plan): Plan | undefined;
  /** How many answers it waits for. */
  awaited(): number;
  /** Ends the connection, since another is taking its place. */
  leave(): void;
}

/** What a client's world starts again from. */
export interface MirrorStart {
  readonly seed: number;
  readonly time: number;
  readonly seasons: readonly LayerChange[];
  /** As `WorldFeed.keptFrames` gives them. */
  readonly keptFrames: readonly string[];
  readonly plants: readonly ThingRecord[];
  readonly blockers: readonly SavedBlocker[];
}

/** The points that a world loads around. Each list is replaced when it changes. */
export interface Viewpoints {
  readonly viewers?: readonly Vector3[];
  readonly players: readonly Vector3[];
}

/** How a client makes its world follow a server's. Call the methods that change the world inside `act`. */
export class WorldMirror {
  private upstream?: Upstream;

  constructor(private readonly owner: StateOwner) {}

  isFollowing(): boolean {
    return this.upstream !== undefined;
  }

  follow(upstream: Upstream): void {
    this.upstream?.leave();
    this.upstream = upstream;
    this.owner.state.streamer.closeGate(this.gateOf(upstream));
  }

  /** Leaves the world free to change, unless it follows another by now. */
  stopFollowing(upstream: Upstream): void {
    if (this.upstream !== upstream) return;
    const { streamer, sources } = this.owner.state;
    this.upstream = undefined;
    streamer.openGate(sources);
  }

  /** Replaces the state. What shows stays until the server has said that it differs. */
  restart({ seed, time, seasons, keptFrames, plants, blockers }: MirrorStart): void {
    const { owner } = this;
    const state = owner.newState({ seed, time, plantCount: 0 });
    state.streamer.closeGate(owner.state.streamer.gate as Gate);
    for (const season of seasons) storeSeason(state, season);
    for (const parcel of keptFrames) checkParcel(parcel, "The server's land");
    addKeptSources(
      state,
      keptFrames.flatMap((parcel) =>
        storeParcel(state, parcel, true)
          .slice(0, 1)
          .map(({ tract }) => tract),
      ),
    );
    for (const record of plants) {
      storeRecord(state, record);
      const hold = owner.state.lifecycle.givenHolds.get(record.id);
      if (hold !== undefined) state.lifecycle.givenHolds.set(record.id, hold);
    }
    for (const blocker of blockers) storeBlocker(state, blocker.id, blocker);
    owner.replaceState(state, (old) => handOver(old, state, true));
  }

  /** Runs some of the methods below, and then calls the game's listeners. */
  act(action: (this: void) => void): void {
    this.owner.act(() => action());
  }

  advanceTo(time: number): void {
    this.owner.state.clock.advanceTo(time);
  }

  commit(change: WorldChange): void {
    this.advanceTo(change.time);
    commit(this.owner.state, change);
  }

  /** For records that differ from the server's, or that have left the view. */
  commitRestored(records: readonly ThingRecord[]): void {
    commitRecords(this.owner.state, "restored", records);
  }

  /**
   * Replaces a chunk's records and its seen land, and loads it again. Given a `checksum`, a plan that does not match it
   * is made again too.
   */
  replaceChunk(
    { source: index, key }: ChunkAddress,
    records: readonly ThingRecord[],
    land: readonly string[],
    checksum?: number,
  ): void {
    const { state } = this.owner;
    const source = state.shared[index];
    const chunk = state.chunks.at(source, key);
    for (const parcel of land) checkParcel(parcel, "A chunk's land");
    beginReplan(state, chunk, "ground");
    if (index < state.layers.length) dropSeen(source.tract, key);
    for (const parcel of land) storeParcel(state, parcel);
    storeChunk(state, source, key, records);
    // The plan may have been made before these were known.
    if (checksum !== undefined && chunk.plan !== undefined && checksumOfPlan(chunk.plan, source) !== checksum)
      state.chunks.forgetPlan(chunk);
    const seen = index < state.layers.length ? undefined : source.seenAt(key);
    // What has left kept land goes now, since today's slots may be about to show the same ids.
    for (const { key: slot } of seen === undefined ? [] : chunk.allThings()) {
      const gone = seen === undefined || source.tract.uses(seen, slot) ? undefined : chunk.stale?.take(slot);
      if (gone !== undefined) state.lifecycle.hide(gone, "regenerated");
    }
    state.streamer.wake(chunk);
  }

  /** Ends the holds on some things, and starts others. */
  replaceHolds(ended: readonly string[], holds: readonly SavedHold[]): void {
    const { state } = this.owner;
    const { lifecycle } = state;
    const changed = new Set(ended.filter((id) => lifecycle.givenHolds.delete(id)));
    for (const { id, stage } of holds) {
      lifecycle.givenHolds.set(id, stage ?? "");
      changed.add(id);
    }
    for (const id of changed) {
      const location = state.locate(id);
      const chunk = location === undefined ? undefined : state.chunks.of(location.source).get(location.chunk);
      const thing = location === undefined ? undefined : chunk?.loadedThing(location.key);
      if (thing !== undefined) lifecycle.update(thing);
    }
  }

  reviewWithheld(): void {
    this.owner.state.streamer.reviewGate();
  }

  /** For a chunk that the client follows no longer. */
  forgetChunk({ source, key }: ChunkAddress): void {
    const { state } = this.owner;
    const chunk = state.chunks.of(state.shared[source]).get(key);
    if (chunk !== undefined) beginReplan(state, chunk, "unloaded");
    storeChunk(state, state.shared[source], key, []);
    if (source < state.layers.length) dropSeen(state.shared[source].tract, key);
  }

  isInView({ source, key }: ChunkAddress): boolean {
    const { chunks, shared, streamer } = this.owner.state;
    const chunk = chunks.of(shared[source]).get(key);
    return chunk !== undefined && streamer.isWanted(chunk);
  }

  /** From the nearest viewer. */
  distanceOf({ source, key }: ChunkAddress): number {
    const { chunks, shared, streamer } = this.owner.state;
    return streamer.distanceOf(chunks.at(shared[source], key));
  }

  /** Whether no chunk is loading or unloading. */
  isIdle(): boolean {
    return this.owner.state.streamer.isIdle();
  }

  viewpoints(): Viewpoints {
    const { viewers, players } = this.owner.state.streamer;
    return { viewers, players };
  }

  /** Boxes around every plant and blocker that can show in a loaded chunk, or cover a part of one. Undefined for the whole map. */
  viewBoxes(): Bounds[] | undefined {
    const { streamer, shared, layers } = this.owner.state;
    if (streamer.viewers === undefined) return undefined;
    const footprint = Math.max(...layers.map(({ rules }) => rules.radius));
    return shared.flatMap((source) => streamer.reachesOf(source).map((box) => widen(box, footprint)));
  }

  /** Players' plants come by zones and have no plan to agree on, so their chunks never wait. */
  private gateOf(upstream: Upstream): Gate {
    const holdsPlants = ({ source }: Chunk): boolean => source.index < 0;
    return {
      withholds: (chunk) => !holdsPlants(chunk) && upstream.withholds(addressOf(chunk)),
      hasNewsOf: (chunk) => holdsPlants(chunk) || upstream.hasNewsOf(addressOf(chunk)),
      agreesOn: (chunk) => holdsPlants(chunk) || adoptAgreedPlan(this.owner.state, chunk, upstream),
      awaited: () => upstream.awaited(),
    };
  }
}

function addressOf({ source, key }: Chunk): ChunkAddress {
  return { source: source.index, key };
}

/** Returns whether the chunk now has the server's plan. */
function adoptAgreedPlan({ chunks }: WorldState, chunk: Chunk, upstream: Upstream): boolean {
  const own = chunk.plan;
  const agreed = own === undefined ? undefined : upstream.agreedPlan(addressOf(chunk), own);
  if (own === undefined || agreed === undefined) return false;
  if (agreed !== own) {
    // Each layer of children is compared by itself, starting from this world's own.
    if (agreed.children.length === 0) agreed.children.push(...own.children);
    chunks.setPlan(chunk, agreed, true);
  }
  return true;
}
