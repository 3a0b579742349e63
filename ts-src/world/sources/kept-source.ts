import type { Figure } from "../../core/figures.js";
import type { Bounds } from "../../core/bounds.js";
import { extentOfBox, widen } from "../../core/bounds.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { slotKey } from "../../scatter/placements/slot-id.js";
import type { Tract } from "../land/tract.js";
import type { Layout } from "./layout.js";
import { overhangOf } from "./reaching-layout.js";
import type { RecordLocation } from "./source.js";
import { PlacementSource } from "./source.js";
import type { ChunkWaves } from "./waves.js";

/** A layer's things in land that was seen when the layer had other slots or other chunks. It plants nothing new. */
export class KeptSource extends PlacementSource implements Layout {
  readonly layout: Layout = this;
  readonly isEndless = false;
  readonly widest: number;
  private readonly overhang: number;

  constructor(
    /** The layer's source by today's rules. */
    private readonly today: PlacementSource,
    tract: Tract,
  ) {
    super(today.layer, tract);
    const { frames } = tract;
    let widest = frames.size;
    for (const { key } of widest > 0 ? [] : tract.chunks.values())
      widest = Math.max(widest, extentOfBox(frames.boundsOf(key)));
    this.widest = widest;
    this.overhang = overhangOf(this.layer.rules, this.edition);
  }

  isInArea(): boolean {
    return false;
  }

  usedPartOf(chunk: number): Bounds {
    return this.boundsOf(chunk);
  }

  /** Those of today's chunk in its middle. */
  wavesIn(chunk: number): ChunkWaves | undefined {
    const { minX, minZ, maxX, maxZ } = this.boundsOf(chunk);
    return this.today.wavesIn(this.today.layout.keyAt((minX + maxX) / 2, (minZ + maxZ) / 2) ?? 0);
  }

  override refills(): boolean {
    return this.today.refills();
  }

  override capacityOf(key: number): number {
    return this.seenAt(key)?.count ?? 0;
  }

  override locate(_id: string, address: SlotAddress | undefined): RecordLocation | undefined {
    if (address === undefined || !this.edition.names(address)) return undefined;
    const key = slotKey(address.column, address.row, address.rank);
    const holder = this.tract.holderOf(key);
    return holder === undefined ? undefined : { source: this, chunk: holder.key, key };
  }

  allKeys(): number[] {
    return [...this.tract.chunks.values()].map(({ key }) => key);
  }

  has(key: number): boolean {
    return this.tract.chunks.has(key);
  }

  keysTouching(box: Bounds): number[] {
    return this.tract.touching(widen(box, this.overhang)).map(({ key }) => key);
  }

  boundsOf(key: number): Bounds {
    return widen(this.tract.frames.boundsOf(key), this.overhang);
  }

  figureOf(key: number): Figure {
    return this.tract.frames.figureOf(key);
  }

  keyAt(): undefined {
    return undefined;
  }
}
