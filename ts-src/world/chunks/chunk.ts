import type { Queued } from "../../core/heap.js";
import { NOT_QUEUED } from "../../core/heap.js";
import type { Bounds } from "../../core/shapes.js";
import { flipSpare, isSpareTurn } from "../land/seen-chunk.js";
import type { Plan } from "../plans/plan.js";
import type { Planner } from "../plans/planner.js";
import { PlantedSource } from "../sources/planted-source.js";
import type { PlacementSource } from "../sources/source.js";
import { birthsOf, refillTime } from "../sources/waves.js";
import { StaleThings } from "./stale-things.js";
import { ThingGrid } from "./thing-grid.js";
import type { Cause } from "./thing.js";
import { ALWAYS, Thing } from "./thing.js";

/** Up to this many things are quicker to go through than to index. */
const FEW_THINGS = 64;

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
  /** One for each entry, as far as it is loaded. */
  things: Thing[] = [];
  stale?: StaleThings;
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

  /** Takes the waves of the same chunk in an earlier state, which has the same seed. */
  inheritWaves(earlier: Chunk): void {
    this.births = earlier.births;
    this.nextBirth = earlier.nextBirth;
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

  /** The loaded thing at an entry, or else a temporary one that no listener hears of. */
  thingAt(entry: number): Thing {
    return entry < this.things.length ? this.things[entry] : this.newThing(entry);
  }

  loadedThing(key: number): Thing | undefined {
    const entry = this.things.length === 0 ? undefined : this.entryOf(key);
    return entry === undefined ? undefined : this.things[entry];
  }

  /** Loads the next entry. */
  addThing(): Thing {
    const thing = this.newThing(this.things.length);
    this.things.push(thing);
    if (this.grid !== undefined) this.grid.add(thing);
    return thing;
  }

  dropLastThing(): Thing | undefined {
    this.grid = undefined;
    return this.things.pop();
  }

  /**
   * Removes the thing of a fixed row from a fully loaded chunk. The last thing moves into the gap, as the source's
   * last row will.
   */
  removeFixedThing(key: number): Thing | undefined {
    const { things } = this;
    const entry = this.entryOf(key);
    if (entry === undefined || entry >= things.length) return undefined;
    const thing = things[entry];
    things[entry] = things[things.length - 1];
    things.pop();
    if (this.grid !== undefined) this.grid.remove(thing);
    return thing;
  }

  markThingsStale(cause: Cause): void {
    this.stale = new StaleThings([...this.allThings()], cause);
    this.things = [];
    this.grid = undefined;
  }

  /** Its loaded things, with those that still show from an earlier plan. */
  allThings(): readonly Thing[] {
    return this.stale === undefined ? this.things : [...this.stale.all(), ...this.things];
  }

  /** Its loaded things in a box, and some others. */
  thingsNear(box: Bounds): readonly Thing[] {
    const { things } = this;
    if (things.length <= FEW_THINGS) return things;
    if (this.grid === undefined || things.length > this.grid.capacity)
      this.grid = new ThingGrid(this.bounds, things);
    return this.grid.near(box);
  }

  /** Call it after its layer was switched on. */
  restartWaves(): void {
    const { plan } = this;
    if (plan !== undefined && this.plants === undefined)
      for (const thing of this.things) thing.birth = this.birthOf(plan.turns[thing.row]);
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
