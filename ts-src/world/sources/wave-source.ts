import { CUBES_FROM_ORIGIN } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import { clamp } from "../../core/math.js";
import { regionOf } from "../../core/region.js";
import type { Bounds, Volume } from "../../core/bounds.js";
import type { PlantedLayer } from "../../planting/read-recipe.js";
import { areaBounds } from "../../scatter/read-recipe.js";
import { withRayHeights } from "../../scatter/rules/rules.js";
import { checkNeeds } from "../../scatter/sites/site-judge.js";
import type { MapPoint } from "../../scatter/sites/spot.js";
import type { Tract } from "../land/tract.js";
import type { WaveLayout } from "./layout.js";
import { intersection, squareAround, widen } from "../../core/bounds.js";
import { layoutOf } from "./layout.js";
import { overhangOf, ReachingLayout } from "./reaching-layout.js";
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
  /** For slots on faces, the box around its area. */
  private readonly inside?: Bounds;

  constructor(
    layer: Layer,
    tract: Tract,
    private readonly planted: PlantedLayer,
  ) {
    super(layer, tract);
    checkNeeds(planted, layer.ground, layer.options);
    const { name, grid, faces, common } = planted;
    const reach = overhangOf(planted, this.edition);
    const range = Math.min(faces?.range ?? 0, CUBES_FROM_ORIGIN * (grid?.size ?? 0));
    const whole = squareAround(0, 0, range, 0);
    const space = this.isStacked()
      ? (intersection(withRayHeights(whole, common), whole) as Volume)
      : undefined;
    this.layout = reach === 0 ? layoutOf(planted) : new ReachingLayout(name, layoutOf(planted), reach, space);
    if (faces !== undefined && planted.area !== undefined)
      this.inside = widen(areaBounds(planted.area), -1e-6);
    this.cap = capOf(planted);
    this.keepsCount = planted.keepCount;
    this.area = planted.grid?.area === undefined ? undefined : regionOf(planted.grid.area);
  }

  isInArea(x: number, z: number, y?: number): boolean {
    return this.layout.keyAt(x, z) !== undefined && this.area?.contains(x, z, y) !== false;
  }

  /** A wall just inside the area has slots whose bands lie partly outside it. */
  override chunkOf({ x, z, y }: MapPoint): number | undefined {
    const { inside, layout } = this;
    if (inside === undefined) return layout.keyAt(x, z, y);
    return layout.keyAt(clamp(x, inside.minX, inside.maxX), clamp(z, inside.minZ, inside.maxZ), y);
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
