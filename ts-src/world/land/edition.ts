import type { Figure } from "../../core/figures.js";
import { hashDigits } from "../../core/hash.js";
import { hashValue } from "../../core/hash-value.js";
import type { Range } from "../../core/values.js";
import type { IdPrefix } from "../../scatter/placements/placement-table.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { slotId, slotOfKey } from "../../scatter/placements/slot-id.js";
import {
  childGenerationOf,
  childNumberOf,
  parentKeyOf,
  placeHashOf,
  slotAround,
} from "../../scatter/slots/child-slots.js";
import type { SlotPattern } from "../../scatter/slots/slot-pattern.js";
import { slotsIn } from "../../scatter/slots/slot-pattern.js";
import type { Slot, Slots, SlotSource } from "../../scatter/slots/slots.js";

/** How one level of children lies around its parents. */
export interface ChildPattern {
  readonly idName: string;
  readonly seed: number;
  readonly distance: Range;
}

/** An edition as plain data: the top layer's slots, and each level of children down to this one. */
export interface EditionData {
  readonly idName: string;
  readonly pattern: SlotPattern;
  readonly children: readonly ChildPattern[];
}

/** Equal for two editions whose slots have the same ids and places. */
export function signatureOf(data: EditionData): string {
  return `${data.idName}:${hashDigits(hashValue(0, data))}`;
}

/** One set of a layer's slots. An update to its seed, spacing, sampler, line or parent starts another. */
export class Edition implements IdPrefix {
  readonly idName: string;
  readonly generation: string;
  readonly parent?: Edition;
  /** The farthest that a slot lies from the top layer's slot. */
  readonly reach: number = 0;
  private readonly child?: ChildPattern;

  constructor(
    readonly data: EditionData,
    /** The top layer's. */
    readonly slots: Slots = slotsIn(data.pattern),
  ) {
    const { children } = data;
    this.idName = data.idName;
    this.generation = slots.generation;
    if (children.length === 0) return;
    const child = children[children.length - 1];
    const parent = new Edition({ ...data, children: children.slice(0, -1) }, slots);
    this.child = child;
    this.parent = parent;
    this.idName = child.idName;
    this.generation = childGenerationOf(parent.generation, child.seed, child.distance);
    this.reach = parent.reach + child.distance[1];
  }

  withChild(child: ChildPattern): Edition {
    return new Edition({ ...this.data, children: [...this.data.children, child] }, this.slots);
  }

  names({ layer, generation }: SlotAddress): boolean {
    return layer === this.idName && generation === this.generation;
  }

  idOf(key: number): string {
    const { column, row, rank } = slotOfKey(key);
    return slotId(this.idName, this.generation, column, row, rank);
  }

  find(key: number): Slot | undefined {
    const { parent, child } = this;
    if (parent === undefined || child === undefined) {
      const { column, row, rank } = slotOfKey(key);
      return this.slots.find(column, row, rank);
    }
    const around = parent.find(parentKeyOf(key));
    if (around === undefined) return undefined;
    return slotAround(around, child.distance, placeHashOf(around, child.seed), childNumberOf(key));
  }

  slotOf(key: number): Slot {
    const slot = this.find(key);
    if (slot === undefined) throw new Error(`${this.idOf(key)} is no slot.`);
    return slot;
  }

  /** The key of the top layer's slot that a slot belongs to. */
  topKeyOf(key: number): number {
    return this.parent === undefined ? key : this.parent.topKeyOf(parentKeyOf(key));
  }

  /** The top layer's slot that a slot belongs to. */
  findTop(key: number): Slot | undefined {
    return this.parent === undefined ? this.find(key) : this.parent.findTop(parentKeyOf(key));
  }

  /** The top layer's slots in a chunk, in their order. */
  slotsIn(chunk: Figure): SlotSource {
    return this.slots.inChunk?.(chunk) ?? this.slots.readerOf(chunk);
  }
}
