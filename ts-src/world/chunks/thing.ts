import type { NumberBuffer } from "#platform";
import { copyRun } from "#platform";
import type { Queued } from "../../core/heap.js";
import { NOT_QUEUED } from "../../core/heap.js";
import type { Vector3 } from "../../core/values.js";
import type { Placement, PlacementTable, TableHeader } from "../../scatter/placements/placement-table.js";
import { ROW, ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type { Json } from "../changes/data.js";
import { dataOf } from "../changes/data.js";
import type { ThingRecord } from "../changes/record.js";
import { healthAt } from "../changes/recovery.js";
import type { Stage } from "../../scatter/rules/layer-rules.js";
import type { Names } from "../../core/names.js";
import type { PlacementSource } from "../sources/source.js";

/** Why something appeared or went. The C# enum `WorldCause` has the same order. */
export const CAUSES = [
  "loaded",
  "planted",
  "respawned",
  "grew",
  "unblocked",
  "harvested",
  "removed",
  "blocked",
  "ground",
  "unloaded",
  "restored",
  "regenerated",
] as const;

/**
 * Why something appeared: its chunk was `"loaded"`, it was `"planted"` by a wave or a player, it `"respawned"`, it
 * `"grew"` to another stage, or it was `"unblocked"`. Why it went: it was `"harvested"`, `"removed"` or `"blocked"`, it
 * `"grew"`, it lost its `"ground"`, its chunk was `"unloaded"`, a save was `"restored"`, or its land was
 * `"regenerated"`. A layer that is switched off counts as blocked.
 */
export type Cause = (typeof CAUSES)[number];

/** Something that stands in a world. An animal's `position` is where it is now. */
export interface Plant<N extends Names = Names, Data = Json> extends Placement {
  /** The layer's name. */
  readonly layer: N["layer"];
  /** The name of the prefab that was chosen for it. */
  readonly variant: N["variant"];
  /** The stage that it shows. Absent once it is fully grown. */
  readonly stage?: N["stage"];
  /** What it has left, once it is fully grown. Absent for the default: undamaged, in a layer whose health is 1. */
  readonly health?: number;
  /** What `setData` gave it. */
  readonly data?: Data;
}

/** What a slot shows: the index of a stage, `NOTHING` or `GROWN`. */
export type Look = number;
export const NOTHING: Look = -2;
export const GROWN: Look = -1;

export function isRemains(look: Look, stages: readonly Stage[]): boolean {
  return look === 0 && stages[0].from === 0;
}

/** The birth time of what was there before the clock started. */
export const ALWAYS = -1;

/** A thing as it shows, for code outside the world. Only `shownPlant` makes an object. */
export interface ThingView {
  readonly shown: Look;
  id(): string;
  layerIndex(): number;
  /** What names it. The things of one layer may have several, from land that was seen under other rules. */
  naming(): TableHeader;
  /** Copies its row of a placement table into a buffer. */
  copyRowTo(numbers: NumberBuffer, start: number): void;
  /** Undefined if it is not grown, or is undamaged in a layer whose health is 1. */
  shownHealth(): number | undefined;
  /** The game's own data, as JSON text. */
  shownData(): string | undefined;
  shownPlant(): Plant;
}

/** One entry of a loaded chunk. It waits in a heap for its next change. */
export class Thing implements Queued, ThingView {
  priority = Infinity;
  heapIndex = NOT_QUEUED;
  /** The look that it has grown to. While a player is near, this lags behind the schedule. */
  look: Look = NOTHING;
  /** The look that listeners were last told of. Under a blocker it is `NOTHING`. */
  shown: Look = NOTHING;
  /** Its record when listeners were last told of its health and data. */
  shownRecord: ThingRecord | undefined = undefined;
  /** The cause to give when it is next shown. */
  cause: Cause = "loaded";
  /** Nothing shows here before this time. */
  birth = ALWAYS;
  /** False where its plan has it as absent. */
  hasGround = true;
  readonly key: number;
  readonly east: number;
  readonly north: number;

  constructor(
    readonly source: PlacementSource,
    /** Its chunk's key. */
    readonly chunk: number,
    readonly table: PlacementTable,
    readonly row: number,
    /** True for a spare slot: no wave plants it, and only a respawn can move here. */
    readonly isSpare: boolean,
  ) {
    this.key = table.keyAt(row);
    this.east = table.rows[row * ROW_LENGTH + ROW.position];
    this.north = table.rows[row * ROW_LENGTH + ROW.position + source.frame.north];
  }

  /** Whether it is just as a new object for its row would be once that shows, so that it needs none. */
  isAtRest(): boolean {
    return (
      this.shown === GROWN &&
      this.look === GROWN &&
      this.priority === Infinity &&
      this.shownRecord === undefined &&
      this.hasGround
    );
  }

  id(): string {
    return this.table.idAt(this.row);
  }

  height(): number {
    return this.table.rows[this.row * ROW_LENGTH + ROW.position + 1];
  }

  /** Its y, if that counts in distances. */
  lift(): number | undefined {
    return this.source.isInSpace ? this.height() : undefined;
  }

  record(): ThingRecord | undefined {
    return this.source.changes.get(this.chunk, this.key);
  }

  healthBy(record: ThingRecord | undefined): number {
    const { clock, rules } = this.source.layer;
    return healthAt(clock.time, record, rules);
  }

  /** Where an animal or its remains are, by its body or else by a record. Undefined for anything that is on its slot. */
  roamedTo(record = this.shownRecord, look = this.shown): Vector3 | undefined {
    const { layer, bodies } = this.source;
    if (!layer.isAnimal) return undefined;
    if (look !== GROWN) return isRemains(look, layer.rules.stages) ? record?.fellAt : undefined;
    return bodies.get(this.key)?.body.position ?? record?.position;
  }

  stageName(look: Look): string | undefined {
    return look >= 0 ? this.source.layer.rules.stages[look].name : undefined;
  }

  layerIndex(): number {
    return this.source.layer.index;
  }

  naming(): TableHeader {
    return this.source.fixed;
  }

  copyRowTo(numbers: NumberBuffer, start: number): void {
    copyRun(this.table.rows, this.row * ROW_LENGTH, numbers, start, ROW_LENGTH);
    const position = this.source.layer.isAnimal ? this.roamedTo() : undefined;
    if (position !== undefined)
      for (let axis = 0; axis < 3; axis++) numbers[start + ROW.position + axis] = position[axis];
  }

  shownHealth(): number | undefined {
    const { shownRecord } = this;
    const isPlain = shownRecord?.health === undefined && this.source.layer.rules.health === 1;
    return this.shown !== GROWN || isPlain ? undefined : this.healthBy(shownRecord);
  }

  shownData(): string | undefined {
    return this.shownRecord?.data;
  }

  shownPlant(): Plant {
    let plant: Plant = this.table.placementAt(this.row);
    const position = this.roamedTo();
    if (position !== undefined) plant = { ...plant, position: [position[0], position[1], position[2]] };
    if (this.shown >= 0) plant = { ...plant, stage: this.stageName(this.shown) };
    const health = this.shownHealth();
    if (health !== undefined) plant = { ...plant, health };
    const data = this.shownData();
    return data === undefined ? plant : { ...plant, data: dataOf(data) };
  }
}
