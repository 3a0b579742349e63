import type { Figure } from "../../core/figures.js";
import type { Ground } from "../../core/ground.js";
import type { Bounds } from "../../core/shapes.js";
import { widen } from "../../core/shapes.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import { ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import { Placer } from "../../scatter/places/placer.js";
import type { FilterOptions } from "../../scatter/rules/layer-rules.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { rayReachOf } from "../../scatter/sites/evenness.js";
import type { Verdict } from "../../scatter/sites/rejection.js";
import { SiteJudge } from "../../scatter/sites/site-judge.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { slotId, slotKey, slotOfKey } from "../../scatter/placements/slot-id.js";
import type { Slot, Slots } from "../../scatter/slots/slots.js";
import { densestOf } from "../../scatter/rules/layer-slots.js";
import type { LastReturn } from "../changes/change-log.js";
import { ChangeLog } from "../changes/change-log.js";
import { hasRespawn } from "../changes/calendar.js";
import type { Layout } from "./layout.js";

// Small, so that one batch fits a frame's budget on an interpreter.
const BATCH = 64;

/** What the sources of one layer share. */
export interface Layer {
  /** Its index among the world's layers. */
  readonly index: number;
  readonly rules: Rules;
  readonly variants: readonly string[];
  readonly viewDistance: number;
  readonly ground?: Ground;
  readonly options: FilterOptions;
  /** The world's. */
  readonly seed: number;
  isActive: boolean;
  /** When it was last switched on or off. Its waves count from then. */
  activeSince: number;
}

/** Where a thing's changes are kept: its source, its chunk's key, and its own key. */
export interface RecordLocation {
  readonly source: PlacementSource;
  readonly chunk: number;
  readonly key: number;
}

/** For a layer of children, the top layer whose slots they stand around. */
export interface Parentage {
  readonly source: PlacementSource;
  /** The child layer's index in the top layer's family, as `familyOf` lists it. */
  readonly member: number;
}

/** A source whose things a slot, or one of its children, keeps clear of or is drawn to. */
export interface Neighbour {
  readonly source: PlacementSource;
  /** How far from the slot they count. */
  readonly distance: number;
  /** True for an earlier layer, whose sampled slots count too. Of any other, only the fixed rows count. */
  readonly hasPriority: boolean;
}

/** Where some of a layer's things come from: waves, a bake or the players. */
export abstract class PlacementSource {
  readonly changes = new ChangeLog();
  readonly neighbours: Neighbour[] = [];
  /** Where in a row the second coordinate of the ground plane is. */
  readonly northOffset: number;
  /** How far outside a chunk the ground can affect its plan, directly or through the earlier layers' chunks. */
  influence = 0;
  abstract readonly layout: Layout;
  /** The fixed rows: things whose position is given and not sampled, as in a bake or a player's plants. */
  abstract readonly fixed: PlacementTable;
  /** How many of a plan's slots the waves fill. The rest are spare. */
  abstract readonly cap: number;
  /** Whether a slot that the ground rejects is replaced by a later one. */
  abstract readonly keepsCount: boolean;
  /** The most things that one slot of the top layer gives rise to. It is above 1 only for children. */
  readonly thingsPerSlot: number = 1;
  /** Set for a planted layer of children. */
  readonly parentage?: Parentage;
  /** Set where its chunks reach beyond its area. */
  readonly area?: Figure;
  /** How far from a slot its rays can fall. */
  readonly rayReach: number;
  private ownPlacer?: Placer;
  private loneJudge?: SiteJudge;

  constructor(
    readonly layer: Layer,
    /** Finds its slots by their ids. */
    readonly lattice: Pick<Slots, "generation" | "find">,
    rayReach = rayReachOf(layer.rules),
  ) {
    this.rayReach = rayReach;
    this.northOffset = ROW.position + (layer.rules.common.flat === "xy" ? 1 : 2);
  }

  /** The candidate slots, in the order in which plans try them. */
  abstract slots(): Slots;

  abstract isInArea(x: number, z: number): boolean;

  abstract fixedRowsIn(chunk: number): readonly number[];

  /** A fixed row's index among those of its chunk. */
  abstract fixedEntryOf(key: number): number | undefined;

  /** Whether a fixed row's height was chosen freely, so that the ground's height cannot be worked out from it. */
  abstract isPlacedByHand(row: number): boolean;

  /** Whether any plan takes a slot. */
  abstract hasSlots(): boolean;

  /** The part of a chunk in which anything can stand. */
  abstract usedPartOf(chunk: number): Bounds;

  /** Whether waves plant harvested slots again. */
  abstract refills(): boolean;

  /** The first wave after `now`, and not before `earliest` or any of `taken`, that has a plant left for a chunk. */
  abstract refillTime(chunk: number, now: number, earliest: number, taken: readonly LastReturn[]): number;

  /** How many slots a chunk's plan takes, if that many are valid. */
  abstract slotsWantedIn(chunk: number): number;

  /** Whether a slot is left out of every plan. */
  abstract isTaken(key: number): boolean;

  abstract birthsIn(chunk: number): () => number;

  /** `address` is the parsed id, if it is a slot's. */
  abstract locate(id: string, address: SlotAddress | undefined): RecordLocation | undefined;

  /** About the most slots that a chunk's plan can take. */
  capacityOf(key: number, bounds: Bounds): number {
    return Math.min(this.slotsWantedIn(key), this.slotsIn(bounds));
  }

  /** About the most slots that a chunk's plan looks at. */
  slotsJudgedIn(key: number): number {
    const bounds = this.layout.boundsOf(key);
    return this.keepsCount && this.hasSlots() ? this.slotsIn(bounds) : this.capacityOf(key, bounds);
  }

  /** Where a chunk's rays fall. */
  groundOf(key: number): Bounds {
    return widen(this.usedPartOf(key), rayReachOf(this.layer.rules));
  }

  slotOf(key: number): Slot {
    const { column, row, rank } = slotOfKey(key);
    const slot = this.lattice.find(column, row, rank);
    if (slot === undefined) throw new Error(`${this.idOfSlot(key)} is no slot.`);
    return slot;
  }

  idOfSlot(key: number): string {
    const { column, row, rank } = slotOfKey(key);
    return slotId(this.layer.rules.name, this.lattice.generation, column, row, rank);
  }

  /** What the layer's own rules say of one slot on the present ground, whatever stands around it. */
  verdictOn(key: number): Verdict {
    const { rules, ground, options } = this.layer;
    this.loneJudge ??= new SiteJudge(
      { ...rules, weights: rules.weights.filter(({ by }) => by !== "near") },
      ground,
      options,
      1,
    );
    const judge = this.loneJudge;
    judge.batch.count = 0;
    judge.batch.add(this.slotOf(key));
    judge.judge();
    return judge.confirm(0);
  }

  /** All of the source's plans share one placer. That is safe, since each finishes a batch before another begins one. */
  placer(): Placer {
    this.ownPlacer ??= new Placer(this.layer.rules, this.layer.ground, this.layer.options, BATCH);
    return this.ownPlacer;
  }

  /** Whether a harvested thing comes back on another slot. */
  movesOnRespawn(): boolean {
    return this.layer.rules.respawnIn === "chunk" && (hasRespawn(this.layer.rules) || this.refills());
  }

  eastOf(table: PlacementTable, row: number): number {
    return table.rows[row * ROW_LENGTH + ROW.position];
  }

  northOf(table: PlacementTable, row: number): number {
    return table.rows[row * ROW_LENGTH + this.northOffset];
  }

  private slotsIn({ minX, minZ, maxX, maxZ }: Bounds): number {
    return Math.ceil((maxX - minX) * (maxZ - minZ) * densestOf(this.layer.rules));
  }

  protected locateSlot(address: SlotAddress | undefined): RecordLocation | undefined {
    const { lattice } = this;
    if (address?.layer !== this.layer.rules.name || address.generation !== lattice.generation)
      return undefined;
    const { column, row } = address;
    const slot = lattice.find(column, row, address.rank);
    const chunk = slot === undefined ? undefined : this.layout.keyAt(slot.x, slot.z);
    if (chunk === undefined) return undefined;
    return { source: this, chunk, key: slotKey(column, row, address.rank) };
  }
}
