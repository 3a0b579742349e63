import type { Figure } from "../../core/figures.js";
import type { Bounds } from "../../core/bounds.js";
import { widen } from "../../core/bounds.js";
import { placeRadiusOf } from "../../scatter/rules/rules.js";
import type { MapPoint } from "../../scatter/sites/spot.js";
import type { Tract } from "../land/tract.js";
import type { Layout } from "./layout.js";
import type { Layer, Parentage } from "./source.js";
import { PlacementSource } from "./source.js";
import type { ChunkWaves } from "./waves.js";

/**
 * A layer of children of a planted layer. Each is kept in the chunk of its place's centre, wherever it stands, so its
 * layout is that layer's with each chunk widened.
 */
export class ChildSource extends PlacementSource implements Layout {
  readonly layout: Layout = this;
  readonly isEndless: boolean;
  readonly widest: number;
  override readonly cap: number;
  private readonly top: PlacementSource;
  private readonly margin: number;

  constructor(
    layer: Layer,
    tract: Tract,
    override readonly thingsPerSlot: number,
    override readonly parentage: Parentage,
  ) {
    super(layer, tract);
    const top = parentage.source;
    this.top = top;
    this.margin = placeRadiusOf(top.layer.rules);
    this.isEndless = top.layout.isEndless;
    this.widest = top.layout.widest;
    this.cap = top.cap;
  }

  isInArea(x: number, z: number, y?: number): boolean {
    return this.top.isInArea(x, z, y);
  }

  override chunkOf(slot: MapPoint): number | undefined {
    return this.top.chunkOf(slot);
  }

  usedPartOf(chunk: number): Bounds {
    return this.top.usedPartOf(chunk);
  }

  override groundOf(chunk: number): Bounds {
    return this.top.groundOf(chunk);
  }

  override capacityOf(key: number): number {
    return this.top.capacityOf(key, this.top.layout.boundsOf(key)) * this.thingsPerSlot;
  }

  wavesIn(chunk: number): ChunkWaves | undefined {
    return this.top.wavesIn(chunk);
  }

  allKeys(): number[] {
    return this.top.layout.allKeys();
  }

  has(key: number): boolean {
    return this.top.layout.has(key);
  }

  keysTouching(box: Bounds): number[] {
    return this.top.layout.keysTouching(widen(box, this.margin));
  }

  boundsOf(key: number): Bounds {
    return widen(this.top.layout.boundsOf(key), this.margin);
  }

  figureOf(key: number): Figure {
    return this.top.layout.figureOf(key);
  }

  keyAt(x: number, z: number, y?: number): number | undefined {
    return this.top.layout.keyAt(x, z, y);
  }
}
