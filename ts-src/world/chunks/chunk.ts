import type { Queued } from "../../core/heap.js";
import { NOT_QUEUED } from "../../core/heap.js";
import type { Bounds } from "../../core/bounds.js";
import { flipSpare, isSpareTurn } from "../land/seen-chunk.js";
import type { Plan } from "../plans/plan.js";
import type { Planner } from "../plans/planner.js";
import { PlantedSource } from "../sources/planted-source.js";
import type { PlacementSource } from "../sources/source.js";
import { birthsOf, refillTime } from "../sources/waves.js";
import { StaleThings } from "./stale-things.js";
import { ThingGrid } from "./thing-grid.js";
import type { Cause } from "./thing.js";
import { ALWAYS, GROWN, NOTHING, Thing } from "./thing.js";

/** Up to this many things are quicker to go through than to index. */
const FEW_THINGS = 64;

/**
 * In place of a thing that is fully grown and untouched, with nothing due. Its row of the plan says all about it, and
 * an object would take three times the memory.
 */
const AT_REST = false;

/** A plan that is being made. */
export interface Draft {
  readonly planner: Planner;
  readonly isFinal: boolean;
  readonly isShortlist: boolean;
}

/** One chunk of one source. Its entries, the places where a thing can stand, are its plan's rows or its players' plants. */
export class Chunk implements Queued {
  priority = Infinity;
  heapIndex = NOT_QUEUED;
  readonly bounds: Bounds;
  /** About the most plants that waves put in it. */
  readonly capacity: number;
  /** Only its store changes this and the three after it. */
  plan?: Plan;
  /**
   * False for a provisional plan, made while the chunk was out of view and its ground may not have been loaded. Things
   * load only from a final plan.
   */
  isFinal = false;
  /** What a later layer needs of a chunk that has no plan. */
  shortlist?: { readonly plan: Plan; readonly isFinal: boolean };
  draft?: Draft;
  stale?: StaleThings;
  /** One for each entry, as far as it is loaded. */
  private things: (Thing | typeof AT_REST)[] = [];
  private readonly plants?: PlantedSource;
  private grid?: ThingGrid;
  private births: number[] = [];
  private nextBirth?: () => number;

  constructor(
    readonly source: PlacementSource,
    readonly key: number,
    /** Its place in the order in which the store's chunks were made. */
    readonly serial: number,
  ) {
    this.bounds = source.layout.boundsOf(key);
    this.capacity = source.capacityOf(key, this.bounds);
    if (source instanceof PlantedSource) this.plants = source;
  }

  /** Its plan. If a final one is asked for, a provisional one counts as none. */
  planIf(isFinal: boolean): Plan | undefined {
    return this.isFinal || !isFinal ? this.plan : undefined;
  }

  /** Frees the times of its waves. They are worked out again if they are needed. */
  forgetWaves(): void {
    this.births = [];
    this.nextBirth = undefined;
  }

  entryCount(): number {
    return this.plants === undefined
      ? (this.plan?.table.count ?? 0)
      : this.plants.fixedRowsIn(this.key).length;
  }

  entryOf(key: number): number | undefined {
    return this.plants === undefined ? this.plan?.rowOf(key) : this.plants.fixedEntryOf(key);
  }

  /** A new thing for an entry. It shows nothing until the lifecycle admits it. */
  newThing(entry: number): Thing {
    const { source, plan, plants, key } = this;
    if (plants !== undefined)
      return new Thing(source, key, source.fixed, plants.fixedRowsIn(key)[entry], false);
    const { table, turns } = plan as Plan;
    const thing = new Thing(source, key, table, entry, isSpareTurn(turns[entry]));
    thing.birth = this.birthOf(turns[entry]);
    thing.hasGround = plan?.absenceOf(thing.key) === undefined;
    return thing;
  }

  loadedCount(): number {
    return this.things.length;
  }

  /** The loaded thing at an entry, or else a temporary one that no listener hears of. */
  thingAt(entry: number): Thing {
    if (entry >= this.things.length) return this.newThing(entry);
    const thing = this.viewAt(entry);
    this.things[entry] = thing;
    return thing;
  }

  loadedThing(key: number): Thing | undefined {
    const entry = this.things.length === 0 ? undefined : this.entryOf(key);
    return entry === undefined || entry >= this.things.length ? undefined : this.thingAt(entry);
  }

  /** Loads the next entry. */
  addThing(): Thing {
    const entry = this.things.length;
    const thing = this.newThing(entry);
    this.things.push(thing);
    if (this.grid !== undefined) this.grid.add(entry, thing);
    return thing;
  }

  /** Drops the object of a thing that is at rest. The caller must not use it again. */
  rest(thing: Thing): void {
    if (this.plants === undefined && this.things[thing.row] === thing) this.things[thing.row] = AT_REST;
  }

  dropLastThing(): Thing {
    const thing = this.viewAt(this.things.length - 1);
    this.grid = undefined;
    this.things.pop();
    return thing;
  }

  /**
   * Removes the thing of a fixed row from a fully loaded chunk. The last thing moves into the gap, as the source's
   * last row will.
   */
  removeFixedThing(key: number): Thing | undefined {
    const { things, grid } = this;
    const [entry, last] = [this.entryOf(key), things.length - 1];
    if (entry === undefined || entry > last) return undefined;
    const [thing, moved] = [this.viewAt(entry), this.viewAt(last)];
    things[entry] = moved;
    things.pop();
    grid?.remove(entry, thing);
    if (entry !== last) grid?.renumber(last, entry, moved);
    return thing;
  }

  markThingsStale(cause: Cause): void {
    this.stale = new StaleThings(this.allThings(), cause);
    this.things = [];
    this.grid = undefined;
  }

  /** Its loaded things that have an object. No other has anything due, or is held back. */
  wakefulThings(): Thing[] {
    return this.things.filter((thing) => thing !== AT_REST);
  }

  /** Its loaded things, each with an object from now on. */
  wakeAll(): readonly Thing[] {
    const { things } = this;
    for (let entry = 0; entry < things.length; entry++)
      if (things[entry] === AT_REST) things[entry] = this.viewAt(entry);
    return things as Thing[];
  }

  /** Its loaded things, only to read: a change to one that is at rest would be lost. */
  loadedThings(): Thing[] {
    return this.things.map((_, entry) => this.viewAt(entry));
  }

  /** The same, with those that still show from an earlier plan. */
  allThings(): Thing[] {
    return this.stale === undefined ? this.loadedThings() : [...this.stale.all(), ...this.loadedThings()];
  }

  /** How many of those show. */
  shownCount(): number {
    let count = this.stale?.all().filter(({ shown }) => shown !== NOTHING).length ?? 0;
    for (const thing of this.things) if (thing === AT_REST || thing.shown !== NOTHING) count++;
    return count;
  }

  /** Its loaded things in a box, and some others. */
  thingsNear(box: Bounds): readonly Thing[] {
    const { things } = this;
    if (things.length <= FEW_THINGS) return this.wakeAll();
    if (this.grid === undefined || things.length > this.grid.capacity)
      this.grid = new ThingGrid(this.bounds, this.loadedThings());
    return this.grid.near(box).map((entry) => this.thingAt(entry));
  }

  /** Call it after its layer was switched on. */
  restartWaves(): void {
    const { plan } = this;
    if (plan !== undefined && this.plants === undefined)
      for (const thing of this.wakeAll()) thing.birth = this.birthOf(plan.turns[thing.row]);
  }

  /** The time of the first wave after `now`, and not before `earliest`, that has a plant to spare for this chunk. */
  refillTime(now: number, earliest: number): number {
    const { source, key } = this;
    const waves = source.wavesIn(key);
    if (waves === undefined) return earliest;
    let turn = (this.plan?.turnCount ?? source.cap) - 1;
    const lastBirth = { until: turn < 0 ? -Infinity : this.waveTimeOf(turn), count: 0 };
    for (; turn >= 0 && this.waveTimeOf(turn) === lastBirth.until; turn--) lastBirth.count++;
    return refillTime(waves, source.layer.activeSince, now, earliest, [
      lastBirth,
      source.changes.lastReturnIn(key),
    ]);
  }

  /** The time before which nothing shows on a slot with this turn. */
  birthOf(turn: number): number {
    const { source } = this;
    const { activeSince } = source.layer;
    const isSpare = isSpareTurn(turn);
    // When a layer is switched on, what had moved to its spare slots comes back by waves too.
    if (isSpare && activeSince === 0) return ALWAYS;
    const index = isSpare ? flipSpare(turn) : turn;
    const time = this.waveTimeOf(index);
    const growth = time > activeSince ? source.seenAt(this.key)?.growth : undefined;
    return growth?.since === activeSince && index < growth.turns ? ALWAYS : time;
  }

  /** A loaded entry's object. One that is at rest gets a new one, which is not kept. */
  private viewAt(entry: number): Thing {
    const kept = this.things[entry];
    if (kept !== AT_REST) return kept;
    const { table, turns } = this.plan as Plan;
    const thing = new Thing(this.source, this.key, table, entry, isSpareTurn(turns[entry]));
    thing.look = GROWN;
    thing.shown = GROWN;
    return thing;
  }

  private waveTimeOf(turn: number): number {
    if (this.nextBirth === undefined) {
      const waves = this.source.wavesIn(this.key);
      if (waves === undefined) return ALWAYS;
      this.nextBirth = birthsOf(waves);
    }
    while (this.births.length <= turn) this.births.push(this.nextBirth());
    return this.source.layer.activeSince + this.births[turn];
  }
}
