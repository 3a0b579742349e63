import type { Figure } from "../../core/figures.js";
import { hashDigits } from "../../core/hash.js";
import { hashValue } from "../../core/hash-value.js";
import type { Range, Vector3 } from "../../core/values.js";
import { moved } from "../../core/vectors.js";
import { SIDES } from "../../scatter/placements/aim.js";
import type { IdPrefix } from "../../scatter/placements/placement-table.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { slotId, slotOfKey } from "../../scatter/placements/slot-id.js";
import { isStacked } from "../../scatter/rules/rules.js";
import {
  BEND,
  childGenerationOf,
  childNumberOf,
  parentKeyOf,
  placeHashOf,
  slotAround,
  slotOnFace,
  withAim,
} from "../../scatter/slots/child-slots.js";
import { FaceSlots } from "../../scatter/slots/face-slots.js";
import { LONGEST_FALL } from "../../scatter/slots/point-slots.js";
import type { AnySlots, SlotPattern } from "../../scatter/slots/slot-pattern.js";
import { isAimed, slotsIn } from "../../scatter/slots/slot-pattern.js";
import type { Slot, Slots, SlotSource } from "../../scatter/slots/slots.js";
import type { SeenRows } from "./seen-chunk.js";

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
  /** The farthest that a slot's ground lies from where `find` has the top layer's slot. */
  readonly reach: number;
  /** Whether its slots have aims. */
  readonly isAimed: boolean;
  /** Whether its square chunks are cubes. */
  readonly isStacked: boolean;
  private readonly child?: ChildPattern;

  constructor(
    readonly data: EditionData,
    /** The top layer's. */
    readonly slots: AnySlots = slotsIn(data.pattern),
  ) {
    const { children, pattern } = data;
    this.isAimed = isAimed(pattern);
    this.isStacked = isStacked(pattern);
    this.reach =
      slots instanceof FaceSlots
        ? pattern.spacing + slots.band
        : pattern.points?.drop === "inSideView"
          ? LONGEST_FALL
          : 0;
    this.idName = data.idName;
    this.generation = slots.generation;
    if (children.length === 0) return;
    const child = children[children.length - 1];
    const parent = new Edition({ ...data, children: children.slice(0, -1) }, slots);
    this.child = child;
    this.parent = parent;
    this.idName = child.idName;
    this.generation = childGenerationOf(parent.generation, child.seed, child.distance);
    this.reach = parent.reach + child.distance[1] * (this.isAimed ? 1 + BEND : 1);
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
    const slot = slotAround(around, child.distance, placeHashOf(around, child.seed), childNumberOf(key));
    const { aim } = around.tile;
    if (aim === undefined) return slot;
    // Only the ground can tell where a child on a face lies. This is near it, and seen land keeps the true aim.
    const { faces, points } = this.data.pattern;
    const stance = { position: aim.point, normal: SIDES[aim.side] };
    return slotOnFace(
      slot,
      around,
      stance,
      child.distance[1],
      faces?.isSideView ?? points?.drop === "inSideView",
    );
  }

  /** Whether seen land must keep each slot's aim. */
  keepsAims(): boolean {
    return this.isAimed && this.child !== undefined;
  }

  /** The farthest that a child stands from its parent. */
  childDistance(): number {
    return this.child?.distance[1] ?? 0;
  }

  /** A seen row's slot. */
  slotIn({ keys, aims }: Pick<SeenRows, "keys" | "aims">, row: number): Slot {
    const slot = this.slotOf(keys[row]);
    return aims === undefined ? slot : withAim(slot, aims[row]);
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

  /** The top layer's slots in a chunk, in their order. Those on faces need a survey. */
  slotsIn(chunk: Figure): SlotSource {
    const slots = this.slots as Slots;
    return slots.inChunk?.(chunk) ?? slots.readerOf(chunk);
  }
}

/** In map space, where a slot's ground was seen. */
export function groundOf({ tile: { aim }, x, z }: Slot, height: number): Vector3 {
  return aim === undefined ? [x, height, z] : moved(aim.point, SIDES[aim.side], height);
}
