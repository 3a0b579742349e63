import type { NumberSet } from "#platform";
import type { Queued } from "../../core/heap.js";
import { NOT_QUEUED } from "../../core/heap.js";
import type { Bounds } from "../../core/shapes.js";
import type { Cause } from "./thing.js";
import { ALWAYS, Thing } from "./thing.js";
import { overruledAmong } from "./balance.js";
import { StaleThings } from "./stale-things.js";
import type { PlanOf } from "../plans/neighbourhood.js";
import type { Plan } from "../plans/plan.js";
import type { PlanOverrides } from "../plans/planner.js";
import { Planner } from "../plans/planner.js";
import type { PlacementSource } from "../sources/source.js";
import { ThingGrid } from "./thing-grid.js";

/** Up to this many things are quicker to go through than to index. */
const FEW_THINGS = 64;

/** What a chunk needs of the store that holds it. */
export interface ChunkOwner {
  /** The chunks whose plans are under way. */
  readonly planning: Set<Chunk>;
  readonly onReplanned: (this: void, chunk: Chunk) => void;
  at(source: PlacementSource, key: number): Chunk;
}

/** One chunk of one source. Its entries, the places where a thing can stand, are its fixed rows and then its plan's slots. */
export class Chunk implements Queued {
  priority = Infinity;
  heapIndex = NOT_QUEUED;
  readonly bounds: Bounds;
  /** About the most plants that waves put in it. */
  readonly capacity: number;
  plan?: Plan;
  /**
   * False for a provisional plan, made while the chunk was out of view and its ground may not have been loaded. Things
   * load only from a final plan.
   */
  isFinal = false;
  /** One for each entry, as far as it is loaded. */
  things: Thing[] = [];
  stale?: StaleThings;
  private planner?: { readonly work: Planner; readonly isFinal: boolean };
  private balance?: { readonly overruled?: NumberSet };
  private grid?: ThingGrid;
  private births: number[] = [];
  private nextBirth?: () => number;

  constructor(
    readonly source: PlacementSource,
    readonly key: number,
    /** Its place in the order in which the store's chunks were made. */
    readonly serial: number,
    private readonly owner: ChunkOwner,
  ) {
    this.bounds = source.layout.boundsOf(key);
    this.capacity = source.cap > 0 ? source.capacityOf(key, this.bounds) : 0;
  }

  /** Its plan. If a final one is asked for, a provisional one counts as none. */
  planIf(isFinal: boolean): Plan | undefined {
    return this.isFinal || !isFinal ? this.plan : undefined;
  }

  /** Does one small piece of its plan, and returns the cost. */
  advancePlan(isFinal: boolean): number {
    if (this.planner === undefined || (isFinal && !this.planner.isFinal)) {
      this.planner = { work: new Planner(this.source, this.key, this.planOf(isFinal)), isFinal };
      this.owner.planning.add(this);
    }
    const { planner } = this;
    const cost = planner.work.advance();
    if (planner.work.result !== undefined) this.setPlan(planner.work.result, planner.isFinal);
    return cost;
  }

  finishPlan(isFinal: boolean): Plan {
    for (;;) {
      const plan = this.planIf(isFinal);
      if (plan !== undefined) return plan;
      this.advancePlan(isFinal);
    }
  }

  /** Makes a plan on the present ground and returns it. The chunk keeps its own. */
  trialPlan(overrides: PlanOverrides): Plan {
    const planner = new Planner(this.source, this.key, this.planOf(this.isFinal), overrides);
    while (planner.result === undefined) planner.advance();
    return planner.result;
  }

  /** The chunk must have no loaded things. */
  setPlan(plan: Plan | undefined, isFinal: boolean): void {
    this.stopPlanning();
    this.plan = plan;
    this.isFinal = isFinal;
    this.balance = undefined;
    this.owner.onReplanned(this);
  }

  /** Takes the plan and the waves of the same chunk in an earlier state, which has the same seed and ground. */
  inherit(earlier: Chunk): void {
    this.setPlan(earlier.plan, earlier.isFinal);
    this.births = earlier.births;
    this.nextBirth = earlier.nextBirth;
  }

  forgetPlan(): void {
    this.setPlan(undefined, false);
  }

  /** The plan is made again before anything loads. Until then it serves to compare new ground with the old. */
  markPlanProvisional(): void {
    this.setPlan(this.plan, false);
  }

  stopPlanning(): void {
    if (this.planner !== undefined) this.owner.planning.delete(this);
    this.planner = undefined;
  }

  entryCount(): number {
    return this.fixedRows().length + (this.plan?.table.count ?? 0);
  }

  keyOf(entry: number): number {
    const fixed = this.fixedRows();
    const { plan, source } = this;
    return plan === undefined || entry < fixed.length
      ? source.fixed.keyAt(fixed[entry])
      : plan.table.keyAt(entry - fixed.length);
  }

  entryOf(key: number): number | undefined {
    const entry = this.source.fixedEntryOf(key);
    const row = entry === undefined ? this.plan?.rowOf(key) : undefined;
    return row === undefined ? entry : this.fixedRows().length + row;
  }

  /** Whether no wave plants an entry, and only a respawn can fill it. */
  isSpare(entry: number): boolean {
    return this.turnOf(entry) >= this.source.cap;
  }

  /** A new thing for an entry. It shows nothing until the lifecycle admits it. */
  newThing(entry: number): Thing {
    const { source, plan } = this;
    const fixed = this.fixedRows();
    const thing =
      plan === undefined || entry < fixed.length
        ? new Thing(source, this.key, source.fixed, fixed[entry], false)
        : new Thing(source, this.key, plan.table, entry - fixed.length, this.isSpare(entry));
    thing.birth = this.birthOf(entry);
    if (source.changes.byChunk.size > 0) {
      const record = thing.record();
      thing.hasGround = plan === undefined ? record?.lostAt === undefined : plan.suits(thing.key);
      thing.isOverruled = record !== undefined && this.isOverruled(thing.key);
    }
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

  /**
   * Call it after the chunk's records have changed. Returns the loaded things whose `isOverruled` has changed as a
   * result.
   */
  rebalance(): Thing[] {
    const wasBalanced = this.balance?.overruled === undefined;
    this.balance = undefined;
    if (this.things.length === 0 || (wasBalanced && this.overruled() === undefined)) return [];
    const shifted = this.things.filter((thing) => thing.isOverruled !== this.isOverruled(thing.key));
    for (const thing of shifted) thing.isOverruled = !thing.isOverruled;
    return shifted;
  }

  /** Call it after its layer was switched on. */
  restartWaves(): void {
    this.things.forEach((thing, entry) => (thing.birth = this.birthOf(entry)));
  }

  /** The time of the first wave after `now`, and not before `earliest`, that has a plant to spare for this chunk. */
  refillTime(now: number, earliest: number): number {
    const { source } = this;
    let turn = Math.min(this.plan?.order.length ?? Infinity, source.cap) - 1;
    const lastBirth = { until: turn < 0 ? -Infinity : this.waveTimeOf(turn), count: 0 };
    for (; turn >= 0 && this.waveTimeOf(turn) === lastBirth.until; turn--) lastBirth.count++;
    return source.refillTime(this.key, now, earliest, [lastBirth, source.changes.lastReturnIn(this.key)]);
  }

  private birthOf(entry: number): number {
    const { cap, layer } = this.source;
    const turn = this.turnOf(entry);
    if (turn < 0 || cap === 0) return ALWAYS;
    if (turn < cap) return this.waveTimeOf(turn);
    // When a layer is switched on, what had moved to its spare slots comes back by waves too.
    return layer.activeSince > 0 ? this.waveTimeOf(turn - cap) : ALWAYS;
  }

  private waveTimeOf(turn: number): number {
    this.nextBirth ??= this.source.birthsIn(this.key);
    while (this.births.length <= turn) this.births.push(this.nextBirth());
    return this.source.layer.activeSince + this.births[turn];
  }

  /** Negative for a fixed row. */
  private turnOf(entry: number): number {
    const row = entry - this.fixedRows().length;
    return this.plan === undefined || row < 0 ? -1 : this.plan.turns[row];
  }

  private isOverruled(key: number): boolean {
    const overruled = this.overruled();
    return overruled !== undefined && overruled.has(key);
  }

  private overruled(): NumberSet | undefined {
    if (this.plan === undefined || !this.source.movesOnRespawn()) return undefined;
    this.balance ??= {
      overruled: overruledAmong(this.source.changes.entriesIn(this.key), (key) => {
        const entry = this.entryOf(key);
        return entry === undefined ? undefined : this.isSpare(entry);
      }),
    };
    return this.balance.overruled;
  }

  private planOf(isFinal: boolean): PlanOf {
    return (source, key) => {
      const other = this.owner.at(source, key);
      return other.planIf(isFinal) ?? other.advancePlan(isFinal);
    };
  }

  private fixedRows(): readonly number[] {
    return this.source.fixedRowsIn(this.key);
  }
}
