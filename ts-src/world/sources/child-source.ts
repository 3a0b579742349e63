import type { Figure } from "../../core/figures.js";
import type { Bounds } from "../../core/shapes.js";
import { widen } from "../../core/shapes.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import { childSlotsOf } from "../../scatter/places/child-slots.js";
import type { ChildRules } from "../../scatter/rules/rules.js";
import { placeRadiusOf } from "../../scatter/rules/rules.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { CHILD_SLOTS_ACROSS, slotKey } from "../../scatter/placements/slot-id.js";
import type { Slots } from "../../scatter/slots/slots.js";
import type { Layout } from "./layout.js";
import type { Layer, Parentage, RecordLocation } from "./source.js";
import { PlacementSource } from "./source.js";

const NO_ROWS: readonly number[] = [];

/**
 * A layer of children of a planted layer. Each is kept in the chunk of its place's centre, wherever it stands, so its
 * layout is that layer's with each chunk widened.
 */
export class ChildSource extends PlacementSource implements Layout {
  readonly layout: Layout = this;
  readonly isEndless: boolean;
  readonly widest: number;
  readonly cap: number;
  readonly keepsCount = true;
  override readonly thingsPerSlot: number;
  private readonly root: PlacementSource;
  private readonly margin: number;

  constructor(
    layer: Layer,
    rules: ChildRules,
    readonly fixed: PlacementTable,
    private readonly parent: PlacementSource,
    override readonly parentage: Parentage,
  ) {
    super(layer, childSlotsOf(rules, fixed.generation, parent.lattice), parentage.source.rayReach);
    const root = parentage.source;
    this.root = root;
    this.margin = placeRadiusOf(root.layer.rules);
    this.isEndless = root.layout.isEndless;
    this.widest = root.layout.widest;
    this.cap = root.cap;
    this.thingsPerSlot = parent.thingsPerSlot * rules.around.count[1];
    this.neighbours.push({ source: root, distance: 0, hasPriority: true });
  }

  slots(): Slots {
    return this.root.slots();
  }

  isInArea(x: number, z: number): boolean {
    return this.root.isInArea(x, z);
  }

  fixedRowsIn(): readonly number[] {
    return NO_ROWS;
  }

  fixedEntryOf(): undefined {
    return undefined;
  }

  isPlacedByHand(): boolean {
    return false;
  }

  hasSlots(): boolean {
    return this.root.hasSlots();
  }

  usedPartOf(chunk: number): Bounds {
    return this.root.usedPartOf(chunk);
  }

  refills(): boolean {
    return false;
  }

  refillTime(): number {
    return Infinity;
  }

  slotsWantedIn(chunk: number): number {
    return this.root.slotsWantedIn(chunk) * this.thingsPerSlot;
  }

  override capacityOf(key: number): number {
    return this.root.capacityOf(key, this.root.layout.boundsOf(key)) * this.thingsPerSlot;
  }

  override slotsJudgedIn(key: number): number {
    return this.capacityOf(key);
  }

  isTaken(): boolean {
    return false;
  }

  birthsIn(chunk: number): () => number {
    return this.root.birthsIn(chunk);
  }

  locate(_id: string, address: SlotAddress | undefined): RecordLocation | undefined {
    const { parent, fixed } = this;
    if (address?.layer !== fixed.layer || address.generation !== fixed.generation) return undefined;
    const { column, row, rank } = address;
    if (this.lattice.find(column, row, rank) === undefined) return undefined;
    const location = parent.locate("", {
      layer: parent.fixed.layer,
      generation: parent.fixed.generation,
      column: Math.floor(column / CHILD_SLOTS_ACROSS),
      row: Math.floor(row / CHILD_SLOTS_ACROSS),
      rank,
    });
    return location === undefined
      ? undefined
      : { source: this, chunk: location.chunk, key: slotKey(column, row, rank) };
  }

  allKeys(): number[] {
    return this.root.layout.allKeys();
  }

  has(key: number): boolean {
    return this.root.layout.has(key);
  }

  keysTouching(box: Bounds): number[] {
    return this.root.layout.keysTouching(widen(box, this.margin));
  }

  boundsOf(key: number): Bounds {
    return widen(this.root.layout.boundsOf(key), this.margin);
  }

  figureOf(key: number): Figure {
    return this.root.layout.figureOf(key);
  }

  keyAt(x: number, z: number): number | undefined {
    return this.root.layout.keyAt(x, z);
  }
}
