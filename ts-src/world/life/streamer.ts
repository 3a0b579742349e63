import { NumberSet } from "#platform";
import { Heap } from "../../core/heap.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import type { Bounds } from "../../core/bounds.js";
import { distanceTo, squareAround } from "../../core/bounds.js";
import type { Vector3 } from "../../core/values.js";
import { placeRadiusOf } from "../../scatter/rules/rules.js";
import type { MapPoint } from "../../scatter/sites/spot.js";
import type { Clock } from "./clock.js";
import type { Lifecycle } from "./lifecycle.js";
import type { Cause } from "../chunks/thing.js";
import type { ChunkStore } from "../chunks/chunk-store.js";
import type { Chunk } from "../chunks/chunk.js";
import { fixedSideOf } from "../sources/fixed-source.js";
import type { PlacementSource } from "../sources/source.js";
import { visitAnimalsNear } from "./roaming.js";

/** A chunk unloads this much farther out than it loads, so that pacing on the line costs nothing. */
export const UNLOAD_MARGIN = 1.15;
/** Unloading goes first, since it frees instances for what loads. */
const UNLOADING = -1;
/** Metres that a player moves before the chunks are looked over again. */
const PLAYER_SLACK = 4;
const LEAST_PLANS_KEPT = 64;
/** About the share of the cubes in view that hold any surface. */
const CUBES_WITH_GROUND = 0.25;
const IDLE_ROWS_KEPT = 2000;
const LEAST_CHUNKS_TIDIED = 1024;
const LEAST_ROWS_FREED = 2000;
export const THING_COST = 6;

/** A point around which chunks are wanted. */
export interface Anchor extends MapPoint {
  readonly reach: number;
}

/** Keeps a client's chunks from loading until the server has told of them. Call `wake` for a chunk when it has. */
export interface Gate {
  /** Whether the server would not tell of it. It then shows nothing. Call `reviewGate` when that may have changed. */
  withholds(chunk: Chunk): boolean;
  /** It asks the server, if it has not yet. */
  hasNewsOf(chunk: Chunk): boolean;
  /** Whether the chunk's plan is the server's. It may put that in place of the chunk's own. */
  agreesOn(chunk: Chunk): boolean;
  /** How many answers it waits for. */
  awaited(): number;
}

/** What streaming needs of the world. */
export interface StreamedWorld {
  /** Works on a chunk's final plan for about `budget`, and returns the cost. */
  plan(chunk: Chunk, budget: number): number;
  /** A chunk's plan is about to show. Returns false if it has to be made again first. */
  admit(chunk: Chunk): boolean;
  onLoaded(chunk: Chunk): void;
  /** Some of the animals of a chunk are about to be unloaded. */
  keepAnimalsOf(chunk: Chunk): void;
  locateBodies(): void;
  /** Some of a source's land is in view, or with no boxes all of it. Returns the cost. */
  onViewed(source: PlacementSource, boxes?: readonly Bounds[]): number;
}

/** Loads the chunks near viewers and players, nearest first, and unloads the rest, a little at a time. */
export class Streamer {
  /** Undefined while streaming is off, and every bounded source is loaded whole. */
  viewers?: readonly Vector3[];
  players: readonly Vector3[] = [];
  gate?: Gate;
  /** The squares in which a server loads players' plants for its clients, to look for obstacles there. */
  readonly servedZones = new Set<Anchor>();
  private readonly queue = new Heap<Chunk>();
  /** The sources to look over again, each with the time at which that became due. */
  private readonly unscanned = new Map<PlacementSource, number>();
  /** The cost of all the work on queued chunks so far. */
  private worked = 0;
  /**
   * What `worked` must reach before each source is scanned again, while chunks wait. A viewer that moves at each tick would
   * otherwise spend a small budget on scans alone.
   */
  private readonly nextScans = new Map<PlacementSource, number>();
  /** How many plants the wanted chunks have room for. */
  private capacity = 0;
  /** The chunks in view, each with the time at which it came into view. What was due by then shows at once, even beside a player. */
  private readonly wanted = new Map<Chunk, number>();
  /** How many chunks the store will have made when it is next tidied. */
  private nextTidying = LEAST_CHUNKS_TIDIED;

  constructor(
    private readonly clock: Clock,
    private readonly chunks: ChunkStore,
    private readonly lifecycle: Lifecycle,
    private readonly playerDistance: number,
    private readonly world: StreamedWorld,
  ) {}

  rescan(sources: readonly PlacementSource[]): void {
    for (const source of sources)
      if (!this.unscanned.has(source)) this.unscanned.set(source, this.clock.time);
  }

  /**
   * An action on a far chunk leaves its plan in memory, though no viewer moves, and so does a client that has left. This
   * starts a scan now and then, which drops such plans.
   */
  tidy(sources: readonly PlacementSource[]): void {
    const { chunks } = this;
    const { made, count } = chunks;
    // A chunk that is still unloading could not be dropped yet.
    const isWorthFreeing = chunks.turnover >= LEAST_ROWS_FREED + count && this.isIdle();
    if (made < this.nextTidying && !isWorthFreeing) return;
    this.nextTidying = made + Math.max(count / 2, LEAST_CHUNKS_TIDIED);
    chunks.turnover = 0;
    this.rescan(sources);
  }

  /** A player can delay only what is loaded, so the chunks around each player load too. */
  followPlayers(players: readonly Vector3[], sources: readonly PlacementSource[]): void {
    const isClose = (old: Vector3, index: number): boolean =>
      old.every((part, axis) => Math.abs(part - players[index][axis]) <= PLAYER_SLACK / 2);
    if (
      this.playerDistance === 0 ||
      (players.length === this.players.length && this.players.every((old, index) => isClose(old, index)))
    )
      return;
    this.players = players;
    this.rescan(sources.filter(({ layout }) => this.viewers !== undefined || layout.isEndless));
  }

  isWanted(chunk: Chunk): boolean {
    return this.wanted.has(chunk);
  }

  isIdle(): boolean {
    return this.unscanned.size === 0 && this.queue.first() === undefined;
  }

  progress(): number {
    if (this.unscanned.size > 0) return 0;
    let left = this.queue.size() + (this.gate?.awaited() ?? 0);
    if (!this.chunks.readiness.isAllReady())
      for (const chunk of this.wanted.keys())
        if (chunk.priority === Infinity && this.chunks.isWaiting(chunk)) left++;
    return Math.max(1 - left / Math.max(this.wanted.size, 1), 0);
  }

  /** Boxes that hold all that can be loaded of a source's layer, players' plants included. */
  reachesOf(source: PlacementSource): Bounds[] {
    const side = loadedSideOf(source);
    return this.anchorsOf(source).map(({ x, z, reach }) => squareAround(x, z, reach * UNLOAD_MARGIN + side));
  }

  /** Queues a chunk again that the gate held back. */
  wake(chunk: Chunk): void {
    if (this.wanted.has(chunk)) this.queue.set(chunk, this.distanceOf(chunk));
  }

  closeGate(gate: Gate): void {
    this.gate = gate;
    this.lifecycle.isFollowing = true;
  }

  reviewGate(): void {
    for (const chunk of [...this.wanted.keys()]) this.resume(chunk);
  }

  openGate(sources: readonly PlacementSource[]): void {
    this.gate = undefined;
    this.lifecycle.stopFollowing();
    for (const source of sources) this.chunks.of(source).forEach((chunk) => this.wake(chunk));
  }

  /** Does one small piece of the work, and returns its cost. */
  advance(budget: number): number {
    const chunk = this.queue.first();
    for (const [source, since] of this.unscanned) {
      if (chunk !== undefined && this.worked < (this.nextScans.get(source) ?? 0)) continue;
      this.unscanned.delete(source);
      const newcomers: Chunk[] = [];
      const cost = this.scan(source, since, newcomers);
      if (this.capacity > LIMITS.plantsLoaded && newcomers.length > 0) this.refuseToLoad(newcomers);
      this.nextScans.set(source, this.worked + cost);
      return cost;
    }
    const cost = chunk === undefined ? 0 : this.work(chunk, budget);
    this.worked += cost;
    if (this.queue.first() === undefined) this.nextScans.clear();
    return cost;
  }

  /** Does at once all that is left to do for one chunk: loading it, unloading it, or comparing it with what showed. */
  complete(chunk: Chunk): void {
    while (chunk.priority < Infinity) this.work(chunk, Infinity);
  }

  /** Queues a chunk to load or unload again, after its plan or its ground has changed. */
  resume(chunk: Chunk): void {
    const isLoading = this.isLoading(chunk);
    if (isLoading && chunk.isFinal && chunk.stale === undefined && chunk.loadedCount() === chunk.entryCount())
      return;
    if (!isLoading && chunk.stale === undefined && chunk.loadedCount() === 0) return;
    if (chunk.priority === Infinity && this.wanted.has(chunk)) this.wanted.set(chunk, this.clock.time);
    this.queue.set(chunk, isLoading ? this.distanceOf(chunk) : UNLOADING);
  }

  /** Counts a chunk as in view. After a restore, that keeps one loaded that lies between the load and unload distances. */
  keep(chunk: Chunk): void {
    this.want(chunk, this.distanceOf(chunk), this.clock.time);
  }

  /** Shows a player's new plant at once, even beside a player. The chunk's earlier entries load first. */
  addFixedThing(chunk: Chunk, key: number): void {
    if (this.viewers === undefined || isNear(chunk, this.anchorsOf(chunk.source), 1)) this.keep(chunk);
    while (this.isLoading(chunk) && chunk.loadedCount() < chunk.entryCount()) this.load(chunk, key);
    this.resume(chunk);
  }

  /** Takes away what shows for a fixed row that is about to go. */
  removeFixedThing(chunk: Chunk, key: number, cause: Cause): void {
    const { lifecycle } = this;
    // Entries are about to change places, so all of them must be loaded or none.
    while (chunk.loadedCount() > 0 && chunk.loadedCount() < chunk.entryCount()) this.load(chunk);
    const [stale, thing] = [chunk.stale?.take(key), chunk.removeFixedThing(key)];
    if (stale !== undefined) lifecycle.hide(stale, cause);
    if (thing !== undefined) lifecycle.dismiss(thing, cause);
  }

  /** Call it after a player's plant has gone. A chunk with none left is dropped from memory. */
  dropIfEmpty(chunk: Chunk): void {
    if (chunk.entryCount() > 0) return this.resume(chunk);
    this.hideStale(chunk, Infinity);
    this.queue.remove(chunk);
    this.wanted.delete(chunk);
    this.chunks.forget(chunk);
  }

  private isLoading(chunk: Chunk): boolean {
    return this.wanted.has(chunk) && !this.chunks.isWaiting(chunk) && this.gate?.withholds(chunk) !== true;
  }

  /** Does one piece of the work on a queued chunk, and returns its cost. */
  work(chunk: Chunk, budget: number): number {
    const most = Math.ceil(budget / THING_COST);
    const isLoading = this.isLoading(chunk);
    const gate = isLoading ? this.gate : undefined;
    const hasNews = gate === undefined || gate.hasNewsOf(chunk);
    if (isLoading && hasNews && !chunk.isFinal) return this.world.plan(chunk, budget);
    if (gate !== undefined && !(hasNews && gate.agreesOn(chunk))) {
      this.queue.remove(chunk);
      return THING_COST;
    }
    if (isLoading && gate === undefined && !this.world.admit(chunk)) return THING_COST;
    if (!isLoading && chunk.source.layer.isAnimal) this.world.keepAnimalsOf(chunk);
    const goal = isLoading ? chunk.entryCount() : 0;
    let count = Math.min(most, Math.abs(goal - chunk.loadedCount()));
    for (let done = 0; done < count; done++) {
      if (isLoading) this.load(chunk);
      else this.lifecycle.dismiss(chunk.dropLastThing(), "unloaded");
    }
    if (chunk.loadedCount() === goal) count += this.hideStale(chunk, most - count);
    if (chunk.loadedCount() === goal && chunk.stale === undefined) {
      this.queue.remove(chunk);
      chunk.forgetWaves();
      if (isLoading) this.world.onLoaded(chunk);
    }
    return 1 + count * THING_COST;
  }

  /** Loads a chunk's next entry. */
  private load(chunk: Chunk, planted?: number): void {
    const { stale } = chunk;
    const wantedSince = this.wanted.get(chunk) ?? this.clock.time;
    const thing = chunk.addThing();
    const old = stale?.take(thing.key);
    if (stale !== undefined && old !== undefined)
      this.lifecycle.replace(old, thing, wantedSince, stale.cause);
    else this.lifecycle.admit(thing, wantedSince, thing.key === planted ? "planted" : undefined);
  }

  /** Returns how many went. */
  private hideStale(chunk: Chunk, most: number): number {
    let count = 0;
    for (; chunk.stale !== undefined && count < most; count++) {
      const { cause } = chunk.stale;
      const thing = chunk.stale.takeAny();
      if (thing === undefined) chunk.stale = undefined;
      else this.lifecycle.hide(thing, cause === "ground" && !this.isLoading(chunk) ? "unloaded" : cause);
    }
    return count;
  }

  /** From the nearest viewer or player. */
  distanceOf(chunk: Chunk): number {
    return this.viewers === undefined ? 0 : leastDistance(chunk, this.anchorsOf(chunk.source));
  }

  private refuseToLoad(chunks: readonly Chunk[]): never {
    const { capacity } = this;
    for (const chunk of chunks) this.release(chunk);
    const fix = `A world loads at most ${LIMITS.plantsLoaded}. Lower capPerChunk, or keep fewer chunks in view.`;
    throw badValue("The most that the loaded chunks can hold", capacity, fix);
  }

  private scan(source: PlacementSource, since: number, newcomers: Chunk[]): number {
    const { layout } = source;
    const { wanted } = this;
    const chunks = this.chunks.of(source);
    const want = (key: number, distance: number): void => {
      const chunk = this.chunks.at(source, key);
      if (!this.wanted.has(chunk)) newcomers.push(chunk);
      this.want(chunk, distance, since);
    };
    if (this.viewers === undefined && !layout.isEndless) {
      const everyKey = layout.allKeys();
      for (const key of everyKey) want(key, 0);
      return 1 + everyKey.length + this.world.onViewed(source);
    }
    const anchors = this.anchorsOf(source);
    for (const { x, z, y, reach } of anchors) {
      for (const key of layout.keysTouching(squareAround(x, z, reach, y))) {
        const known = chunks.get(key);
        if (known !== undefined && wanted.has(known)) continue;
        const distance = distanceTo(layout.boundsOf(key), x, z, y);
        if (distance <= reach) want(key, distance);
      }
    }
    // An animal that has walked far from its chunk keeps that chunk in view.
    const inhabited = new NumberSet();
    if (source.bodies.size > 0) this.world.locateBodies();
    for (const anchor of source.layer.isAnimal ? anchors : []) {
      const { reach } = anchor;
      visitAnimalsNear(source, anchor, reach * UNLOAD_MARGIN, (key, distance) => {
        inhabited.add(key);
        if (distance <= reach) want(key, reach);
      });
    }
    const idle: Chunk[] = [];
    let pinned = 0;
    for (const chunk of chunks.values()) {
      if (!wanted.has(chunk)) {
        if (this.chunks.isPinned(chunk)) pinned++;
        else if (chunk.priority === Infinity) idle.push(chunk);
      } else if (!isNear(chunk, anchors, UNLOAD_MARGIN) && !inhabited.has(chunk.key) && !this.isServed(chunk))
        this.release(chunk);
      // One that still waits may be much nearer now than those that have come into view since.
      else if (chunk.priority < Infinity && chunk.priority !== UNLOADING)
        this.queue.set(chunk, leastDistance(chunk, anchors));
    }
    const inView = chunks.size - idle.length - pinned;
    const surplus = idle.length - plansKept(idle, source.isStacked() ? inView * CUBES_WITH_GROUND : inView);
    for (let index = 0; index < surplus; index++) this.chunks.forget(idle[index]);
    return (
      1 +
      chunks.size +
      this.world.onViewed(
        source,
        anchors.map(({ x, z, y, reach }) => squareAround(x, z, reach, y)),
      )
    );
  }

  private want(chunk: Chunk, distance: number, since: number): void {
    if (this.wanted.has(chunk)) return;
    this.wanted.set(chunk, since);
    this.queue.set(chunk, distance);
    this.capacity += chunk.capacity;
  }

  private release(chunk: Chunk): void {
    this.wanted.delete(chunk);
    this.queue.set(chunk, UNLOADING);
    this.capacity -= chunk.capacity;
  }

  private isServed(chunk: Chunk): boolean {
    return this.chunks.isPinned(chunk) && this.lifecycle.hasObstacles();
  }

  private anchorsOf(source: PlacementSource): Anchor[] {
    const { layer, frame, index } = source;
    const around = (points: readonly Vector3[], reach: number): Anchor[] =>
      points.map((point) => ({ x: point[0], z: point[frame.north], y: source.liftOf(point), reach }));
    return around(this.viewers ?? [], layer.viewDistance).concat(
      around(this.players, this.playerDistance + PLAYER_SLACK),
      index < 0 ? [...this.servedZones] : [],
    );
  }
}

/** How many plans stay that nothing uses. With no view to walk on from, as on a server, dense ones are not worth their memory. */
function plansKept(idle: readonly Chunk[], inView: number): number {
  if (inView > 0 || idle.length === 0) return Math.max(LEAST_PLANS_KEPT, inView);
  return Math.min(LEAST_PLANS_KEPT, Math.ceil(IDLE_ROWS_KEPT / Math.max(idle[0].capacity, 1)));
}

/** The longest side of a chunk of a source, or of the players' plants in its layer. */
export function loadedSideOf(source: PlacementSource): number {
  // A chunk of children is wider than its layer's.
  const spread = Math.max(placeRadiusOf(source.topSource().layer.rules), source.edition.reach);
  return Math.max(source.layout.widest + 2 * spread, fixedSideOf(source.layer.rules));
}

function leastDistance({ bounds }: Chunk, anchors: readonly Anchor[]): number {
  let least = anchors.length === 0 ? 0 : Infinity;
  for (const { x, z, y } of anchors) least = Math.min(least, distanceTo(bounds, x, z, y));
  return least;
}

function isNear({ bounds }: Chunk, anchors: readonly Anchor[], margin: number): boolean {
  // Every loaded chunk is asked at each move, so this makes no call and no iterator.
  for (let index = 0; index < anchors.length; index++) {
    const { x, z, y, reach } = anchors[index];
    const { minY = -Infinity, maxY = Infinity } = bounds;
    const dy = y === undefined ? 0 : y < minY ? minY - y : y > maxY ? y - maxY : 0;
    const dx = x < bounds.minX ? bounds.minX - x : x > bounds.maxX ? x - bounds.maxX : 0;
    const dz = z < bounds.minZ ? bounds.minZ - z : z > bounds.maxZ ? z - bounds.maxZ : 0;
    if (dx * dx + dz * dz + dy * dy <= reach * margin * (reach * margin)) return true;
  }
  return false;
}
