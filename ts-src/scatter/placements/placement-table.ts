import type { NumberBuffer, NumberSet } from "#platform";
import { allocate, copyRun, enlarge } from "#platform";
import type { Quaternion, Vector3 } from "../../core/values.js";
import type { Aim } from "./aim.js";
import { addedParentOf, CHILD_SLOTS_ACROSS, slotId, slotKey } from "./slot-id.js";

/** Where something stands, in world space. */
export interface Pose {
  /** In metres. */
  readonly position: Vector3;
  /** A quaternion of length 1. */
  readonly rotation: Quaternion;
  /** The same on every axis. */
  readonly scale: number;
  /** Multiplies the scale along its own up axis alone. Absent where it is 1. */
  readonly stretch?: number;
}

/** One thing to instantiate. */
export interface Placement extends Pose {
  /** In a scatter, it lasts until the layer's seed, spacing or sampler changes. What a player has seen keeps it for good. */
  readonly id: string;
  /** The layer's name. */
  readonly layer: string;
  /** The name of the prefab that was chosen for it. */
  readonly variant: string;
  /** For a child, the id of the placement that it stands around. */
  readonly parent?: string;
}

/** Where each part of a row starts. A row whose rank is `NAMED` has an index into `names` as its column. */
export const ROW = { column: 0, row: 1, rank: 2, variant: 3, position: 4, rotation: 7, scale: 11 } as const;
export const ROW_LENGTH = 12;
/**
 * A row's variant shares its number with the stretch, in thousandths, times this. Few layers stretch, and both fit in
 * a float. A stretch of 1 is held as 0.
 */
const STRETCH_STEP = 1024;
export const NAMED = -1;
/** The rank of something that a player planted. Its column is its number. */
export const BY_PLAYER = -2;

/** What to add to a row's variant. */
export function packStretch(stretch: number): number {
  const thousandths = Math.floor(stretch * 1000 + 0.5);
  return thousandths === 1000 ? 0 : thousandths * STRETCH_STEP;
}

/** What starts the ids of a set of slots: `idName:generation:`. */
export interface IdPrefix {
  /** The layer's name, or the first that it had. */
  readonly idName: string;
  readonly generation: string;
}

/** One layer's placements as rows of numbers, which is how they cross into Unity. */
export class PlacementTable {
  count = 0;
  rows: NumberBuffer = allocate(0);
  /** The ids that are not a slot's. */
  names: string[] = [];
  /** If it is set, a poser writes the ground's height under each row here. */
  footings?: number[];
  /** The same for each row's aim. */
  aims?: (Aim | undefined)[];
  readonly idName: string;
  readonly generation: string;

  constructor(
    readonly layer: string,
    prefix: IdPrefix,
    readonly variants: readonly string[],
    /** For a child layer, what starts its parents' ids. */
    public parent?: IdPrefix,
  ) {
    this.idName = prefix.idName;
    this.generation = prefix.generation;
  }

  /** A table with no rows, which names its rows as this one does. */
  emptyCopy(): PlacementTable {
    const table = new PlacementTable(this.layer, this, this.variants, this.parent);
    table.names = this.names;
    return table;
  }

  /** Makes room for `extra` more rows. `rows` may be a new buffer afterwards. */
  reserve(extra: number): void {
    const needed = (this.count + extra) * ROW_LENGTH;
    if (needed > this.rows.length) this.rows = enlarge(this.rows, Math.max(needed, this.rows.length * 2));
  }

  /** Frees the room that was kept for more rows, and the footings. */
  trim(): void {
    const length = this.count * ROW_LENGTH;
    this.footings = undefined;
    this.aims = undefined;
    if (length === this.rows.length) return;
    const rows = allocate(length);
    copyRun(this.rows, 0, rows, 0, length);
    this.rows = rows;
  }

  /** The same placements, with their variants numbered by another list that holds them all. */
  withVariants(variants: readonly string[]): PlacementTable {
    const table = new PlacementTable(this.layer, this, variants, this.parent);
    const numbers = this.variants.map((name, index) =>
      variants[index] === name ? index : variants.indexOf(name),
    );
    table.names = this.names;
    table.count = this.count;
    table.rows = this.rows;
    if (numbers.every((number, index) => number === index)) return table;
    table.rows = allocate(this.count * ROW_LENGTH);
    for (let at = 0; at < this.count * ROW_LENGTH; at++) table.rows[at] = this.rows[at];
    for (let at = ROW.variant; at < this.count * ROW_LENGTH; at += ROW_LENGTH) {
      const variant = this.rows[at] & (STRETCH_STEP - 1);
      table.rows[at] += numbers[variant] - variant;
    }
    return table;
  }

  clear(): void {
    this.count = 0;
    this.rows = allocate(0);
  }

  /** Drops the last rows, and leaves zeros as new rows expect. */
  truncate(count: number): void {
    for (let at = count * ROW_LENGTH; at < this.count * ROW_LENGTH; at++) this.rows[at] = 0;
    this.count = count;
  }

  addSlot(column: number, row: number, rank: number, variant: number, pose: Pose): void {
    this.reserve(1);
    const at = this.count * ROW_LENGTH;
    this.rows[at + ROW.column] = column;
    this.rows[at + ROW.row] = row;
    this.rows[at + ROW.rank] = rank;
    this.rows[at + ROW.variant] = variant + packStretch(pose.stretch ?? 1);
    this.setPose(this.count, pose);
    this.count++;
  }

  addNamed(id: string, variant: number, pose: Pose): void {
    this.addSlot(this.names.length, 0, NAMED, variant, pose);
    this.names.push(id);
  }

  /** Writes a row of another table over one of its own, or after its last. */
  copyRow(from: PlacementTable, row: number, to = this.count): void {
    if (to === this.count) {
      this.reserve(1);
      this.count++;
    }
    copyRun(from.rows, row * ROW_LENGTH, this.rows, to * ROW_LENGTH, ROW_LENGTH);
  }

  /** The index of a row's variant in `variants`. */
  variantAt(index: number): number {
    return this.rows[index * ROW_LENGTH + ROW.variant] & (STRETCH_STEP - 1);
  }

  setVariant(index: number, variant: number): void {
    this.rows[index * ROW_LENGTH + ROW.variant] += variant - this.variantAt(index);
  }

  /** Changes the parts that `pose` has. */
  setPose(index: number, pose: Partial<Omit<Pose, "stretch">>): void {
    const at = index * ROW_LENGTH;
    const { position, rotation, scale } = pose;
    if (position !== undefined)
      for (let axis = 0; axis < 3; axis++) this.rows[at + ROW.position + axis] = position[axis];
    if (rotation !== undefined)
      for (let axis = 0; axis < 4; axis++) this.rows[at + ROW.rotation + axis] = rotation[axis];
    if (scale !== undefined) this.rows[at + ROW.scale] = scale;
  }

  /** Removes rows and keeps the order of the rest. */
  remove(indexes: NumberSet): void {
    if (indexes.size === 0) return;
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      if (indexes.has(index)) continue;
      for (let part = 0; part < ROW_LENGTH; part++) {
        this.rows[kept * ROW_LENGTH + part] = this.rows[index * ROW_LENGTH + part];
      }
      kept++;
    }
    this.count = kept;
  }

  idAt(index: number): string {
    const rows = this.rows;
    const at = index * ROW_LENGTH;
    if (rows[at + ROW.rank] === NAMED) return this.names[rows[at + ROW.column]];
    if (rows[at + ROW.rank] === BY_PLAYER)
      return `${this.idName}:planted:${Math.floor(rows[at + ROW.column])}`;
    return slotId(
      this.idName,
      this.generation,
      rows[at + ROW.column],
      rows[at + ROW.row],
      rows[at + ROW.rank],
    );
  }

  /** One whole number for a row's id, unique in its layer. */
  keyAt(index: number): number {
    const rows = this.rows;
    const at = index * ROW_LENGTH;
    const rank = rows[at + ROW.rank];
    return rank < 0
      ? rank - 2 * rows[at + ROW.column]
      : slotKey(rows[at + ROW.column], rows[at + ROW.row], rank);
  }

  placementAt(index: number): Placement {
    const rows = this.rows;
    const at = index * ROW_LENGTH;
    const position = at + ROW.position;
    const rotation = at + ROW.rotation;
    const packed = rows[at + ROW.variant];
    const variant = packed & (STRETCH_STEP - 1);
    const placement: Placement = {
      id: this.idAt(index),
      layer: this.layer,
      variant: this.variants[variant],
      position: [rows[position], rows[position + 1], rows[position + 2]],
      rotation: [rows[rotation], rows[rotation + 1], rows[rotation + 2], rows[rotation + 3]],
      scale: rows[at + ROW.scale],
    };
    const stretched =
      packed === variant ? placement : { ...placement, stretch: (packed - variant) / STRETCH_STEP / 1000 };
    const parent = this.parent === undefined ? undefined : this.parentIdAt(index);
    return parent === undefined ? stretched : { ...stretched, parent };
  }

  /** Undefined for a row that is nothing's child. */
  parentIdAt(index: number): string | undefined {
    const { rows, parent } = this;
    const at = index * ROW_LENGTH;
    const rank = rows[at + ROW.rank];
    if (parent === undefined || rank === BY_PLAYER) return undefined;
    if (rank === NAMED) return addedParentOf(this.idAt(index), this.idName);
    const column = rows[at + ROW.column] / CHILD_SLOTS_ACROSS;
    const row = rows[at + ROW.row] / CHILD_SLOTS_ACROSS;
    return slotId(parent.idName, parent.generation, column, row, rank);
  }
}

/** What a table's rows have in common. */
export type TableHeader = Readonly<
  Pick<PlacementTable, "layer" | "idName" | "generation" | "count" | "variants" | "names" | "parent">
>;
