import type { Figure } from "../../core/figures.js";
import { regionOf } from "../../core/region.js";
import type { Bounds } from "../../core/shapes.js";
import type { PlantedLayer } from "../../planting/read-recipe.js";
import { checkNeeds } from "../../scatter/sites/site-judge.js";
import type { Tract } from "../land/tract.js";
import type { WaveLayout } from "./layout.js";
import { intersection, layoutOf } from "./layout.js";
import type { Layer } from "./source.js";
import { PlacementSource } from "./source.js";
import type { ChunkWaves } from "./waves.js";

/** A layer that only players plant has no slots, and keeps nothing clear of them. */
export function capOf({ perChunk, capPerChunk }: PlantedLayer): number {
  return perChunk[1] === 0 ? 0 : capPerChunk;
}

/** The source of a layer that is planted in waves. */
export class WaveSource extends PlacementSource {
  readonly layout: WaveLayout;
  override readonly cap: number;
  override readonly keepsCount: boolean;
  override readonly area?: Figure;

  constructor(
    layer: Layer,
    tract: Tract,
    private readonly planted: PlantedLayer,
  ) {
    super(layer, tract);
    checkNeeds(planted, layer.ground, layer.options);
    this.layout = layoutOf(planted);
    this.cap = capOf(planted);
    this.keepsCount = planted.keepCount;
    this.area = planted.grid?.area === undefined ? undefined : regionOf(planted.grid.area);
  }

  isInArea(x: number, z: number): boolean {
    return this.layout.keyAt(x, z) !== undefined && this.area?.contains(x, z) !== false;
  }

  usedPartOf(chunk: number): Bounds {
    const bounds = this.layout.boundsOf(chunk);
    return intersection(bounds, this.area?.bounds ?? bounds);
  }

  override refills(): boolean {
    return this.planted.refill && this.cap > 0;
  }

  wavesIn(chunk: number): ChunkWaves {
    const { planted, layout } = this;
    return { planted, position: layout.wavePositionOf(chunk), chunksInRegion: layout.chunksInRegion };
  }

  /** Says so if a wave asks for more chunks than there are. */
  clampWarning(): string | undefined {
    const { name, chunksPerWave, grid } = this.planted;
    const { chunksInRegion } = this.layout;
    if (chunksPerWave === undefined || chunksPerWave <= chunksInRegion) return undefined;
    const scope = grid !== undefined && grid.area === undefined ? "a region has" : "it has";
    return `Layer "${name}" asks for ${chunksPerWave} chunks a wave, and ${scope} ${chunksInRegion}. Each wave picks all ${chunksInRegion}.`;
  }
}
