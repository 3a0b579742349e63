import { NumberMap, NumberSet } from "#platform";
import type { Figure } from "../../core/figures.js";
import { figureOfBox } from "../../core/figures.js";
import { regionOf } from "../../core/region.js";
import type { Bounds } from "../../core/bounds.js";
import { enclose, widen } from "../../core/bounds.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { parseSlotId, slotKey } from "../../scatter/placements/slot-id.js";
import type { LayerSettings } from "../../scatter/read-recipe.js";
import { isTurned } from "../../scatter/rules/rules.js";
import { checkNeeds } from "../../scatter/sites/site-judge.js";
import { isOlder } from "../land/seen-chunk.js";
import { parentKeyOf } from "../../scatter/slots/child-slots.js";
import type { Tract } from "../land/tract.js";
import { BAKE_ROUNDING } from "../land/tract.js";
import { FixedSource } from "./fixed-source.js";
import { intersection } from "../../core/bounds.js";
import { overhangOf } from "./reaching-layout.js";
import type { Layer, RecordLocation } from "./source.js";
import { hasHeights } from "./source.js";

/** A baked layer. */
export class BakeSource extends FixedSource {
  /** Where it was scattered. */
  readonly bakedArea: Figure;
  /** The slots whose points were deleted or moved by hand. */
  private readonly edited = new NumberSet();
  private readonly editedByChunk = new NumberMap<number[]>();
  private readonly rowsByName = new Map<string, number>();
  /** False for placements from another generation than the recipe's, which stand on none of its slots. */
  readonly isOnSlots: boolean;
  private readonly hasSpares: boolean;

  constructor(
    layer: Layer,
    tract: Tract,
    fixed: PlacementTable,
    { area }: LayerSettings,
    /** Set for a layer of children. */
    readonly parent?: BakeSource,
  ) {
    super(layer, tract, fixed);
    this.bakedArea = regionOf(area);
    this.isOnSlots =
      fixed.count === 0 ||
      (fixed.generation === this.edition.generation && fixed.idName === this.edition.idName);
    this.hasSpares = this.isOnSlots && super.movesOnRespawn();
    if (this.hasSpares) checkNeeds(layer.rules, layer.ground, layer.options);
    for (let row = 0; fixed.names.length > 0 && row < fixed.count; row++)
      if (fixed.keyAt(row) < 0) this.rowsByName.set(fixed.idAt(row), row);
    for (const id of layer.editedIds) this.noteEdit(parseSlotId(id));
  }

  private noteEdit(address: SlotAddress | undefined): void {
    if (address?.generation !== this.fixed.generation) return;
    const key = slotKey(address.column, address.row, address.rank);
    const slot = this.isOnSlots ? this.edition.find(key) : undefined;
    this.edited.add(key);
    if (slot === undefined) return;
    const chunk = this.keyAt(slot.x, slot.z, slot.y);
    const keys = this.editedByChunk.get(chunk) ?? [];
    this.editedByChunk.set(chunk, keys);
    // Seen land notes the slot, so that its point returns if the edit is undone.
    this.openCell(chunk);
    keys.push(key);
  }

  /** The slots in a chunk whose points were deleted or moved by hand. */
  editedSlotsIn(chunk: number): readonly number[] {
    return this.editedByChunk.get(chunk) ?? [];
  }

  isEdited(key: number): boolean {
    return this.edited.has(key);
  }

  isPlacedByHand(row: number): boolean {
    const key = this.fixed.keyAt(row);
    return key < 0 || this.edited.has(key);
  }

  handPlacedRows(): number[] {
    const rows = [...this.rowsByName.values()];
    for (const id of this.layer.editedIds) {
      const location = this.locate(id, parseSlotId(id));
      const row = location === undefined ? undefined : this.fixedRowOf(location.key);
      if (row !== undefined) rows.push(row);
    }
    return rows;
  }

  /** Whether a row stands where its slot is, so that seen land can keep it. Any other always follows today's bake. */
  isOnItsSlot(row: number): boolean {
    const { fixed } = this;
    const slot =
      this.isOnSlots && !this.isPlacedByHand(row) ? this.edition.find(fixed.keyAt(row)) : undefined;
    const { rules } = this.layer;
    const slack = BAKE_ROUNDING + (isTurned(rules) ? overhangOf(rules, this.edition) : 0);
    // A child on a face has no place until its ground gives it one.
    return (
      slot !== undefined &&
      (this.edition.keepsAims() ||
        (Math.abs(slot.x - this.eastOf(fixed, row)) < slack &&
          Math.abs(slot.z - this.northOf(fixed, row)) < slack))
    );
  }

  /** About the least count at which the bake has a row. A child has its parent's. */
  turnOf(row: number): number {
    const { fixed, parent, edited } = this;
    const parentRow = parent?.fixedRowOf(parentKeyOf(fixed.keyAt(row)));
    if (parent !== undefined && parentRow !== undefined) return parent.turnOf(parentRow);
    const { cap } = this.layer.stamp();
    // Rows that were deleted by hand may have come before it.
    return Math.min((cap * (row + edited.size)) / (fixed.count - fixed.names.length + edited.size), cap - 1);
  }

  /** Whether the bake has a row or a hand edit for a slot, which is then no spare one. */
  isTaken(key: number): boolean {
    return this.isOnSlots && (this.fixedRowOf(key) !== undefined || this.edited.has(key));
  }

  isInArea(x: number, z: number, y?: number): boolean {
    return this.bakedArea.contains(x, z, y);
  }

  override hasSlots(): boolean {
    return this.hasSpares;
  }

  override movesOnRespawn(): boolean {
    return this.hasSpares;
  }

  override groundOf(chunk: number): Bounds {
    const rows = this.usedPartOf(chunk);
    // Things that an earlier bake had, and this one lacks, are posed on the ground.
    const hasKeptRows = hasHeights(this.layer) && this.isOlder(chunk);
    if (!this.hasSpares && !hasKeptRows) return rows;
    return enclose([rows, widen(intersection(this.boundsOf(chunk), this.bakedArea.bounds), this.rayReach)]);
  }

  private isOlder(chunk: number): boolean {
    const stamp = this.seenAt(chunk)?.stamp;
    return stamp !== undefined && isOlder(stamp, this.layer.stamp());
  }

  override figureOf(key: number): Figure {
    return figureOfBox(this.boundsOf(key), this.bakedArea);
  }

  override locate(id: string, address: SlotAddress | undefined): RecordLocation | undefined {
    const { fixed } = this;
    const isOwn = address?.layer === fixed.idName && address.generation === fixed.generation;
    const key = isOwn ? slotKey(address.column, address.row, address.rank) : undefined;
    const row = this.rowsByName.get(id) ?? (key === undefined ? undefined : this.fixedRowOf(key));
    if (row !== undefined) return this.locationOf(row);
    if (address === undefined || !this.isOnSlots || !this.edition.names(address)) return undefined;
    const holder = this.tract.holderOf(slotKey(address.column, address.row, address.rank));
    if (holder !== undefined)
      return { source: this, chunk: holder.key, key: slotKey(address.column, address.row, address.rank) };
    const spare = this.hasSpares ? super.locate(id, address) : undefined;
    return spare !== undefined && this.has(spare.chunk) ? spare : undefined;
  }
}
