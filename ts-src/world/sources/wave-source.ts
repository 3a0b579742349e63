import type { Figure } from "../../core/figures.js";
import { regionOf } from "../../core/region.js";
import type { Bounds } from "../../core/shapes.js";
import { areaBounds } from "../../scatter/read-recipe.js";
import type { LastReturn } from "../changes/change-log.js";
import { PlacementTable } from "../../scatter/placements/placement-table.js";
import { checkNeeds } from "../../scatter/sites/site-judge.js";
import type { SlotAddress } from "../../scatter/placements/slot-id.js";
import { slotsOf } from "../../scatter/rules/layer-slots.js";
import type { Slots } from "../../scatter/slots/slots.js";
import type { PlantedLayer } from "../../planting/read-recipe.js";
import type { Layer, RecordLocation } from "./source.js";
import { PlacementSource } from "./source.js";
import type { WaveLayout } from "./layout.js";
import { intersection, layoutOf } from "./layout.js";
import type { ChunkWaves } from "./waves.js";
import { birthsOf, refillTime } from "./waves.js";

const NO_ROWS: readonly number[] = [];

/** The source of a layer that is planted in waves. */
export class WaveSource extends PlacementSource {
  readonly layout: WaveLayout;
  readonly fixed: PlacementTable;
  readonly cap: number;
  readonly keepsCount: boolean;
  override readonly area?: Figure;
  private readonly extent?: Bounds;

  constructor(
    layer: Layer,
    private readonly planted: PlantedLayer,
    private readonly ownSlots = slotsOf(planted),
  ) {
    super(layer, ownSlots);
    checkNeeds(planted, layer.ground, layer.options);
    this.layout = layoutOf(planted);
    this.fixed = new PlacementTable(planted.name, this.lattice.generation, layer.variants);
    // A layer that only players plant has no slots, and keeps nothing clear of them.
    this.cap = planted.perChunk[1] === 0 ? 0 : planted.capPerChunk;
    this.extent = planted.grid?.area === undefined ? undefined : areaBounds(planted.grid.area);
    this.keepsCount = planted.keepCount;
    this.area =
      planted.grid?.area === undefined || planted.keepCount ? undefined : regionOf(planted.grid.area);
  }

  slots(): Slots {
    return this.ownSlots;
  }

  isInArea(x: number, z: number): boolean {
    return this.layout.keyAt(x, z) !== undefined && this.area?.contains(x, z) !== false;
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
    return this.cap > 0;
  }

  usedPartOf(chunk: number): Bounds {
    const bounds = this.layout.boundsOf(chunk);
    return intersection(bounds, this.extent ?? bounds);
  }

  refills(): boolean {
    return this.planted.refill && this.cap > 0;
  }

  refillTime(chunk: number, now: number, earliest: number, taken: readonly LastReturn[]): number {
    return refillTime(this.wavesIn(chunk), this.layer.activeSince, now, earliest, taken);
  }

  slotsWantedIn(): number {
    return this.movesOnRespawn() ? 2 * this.cap : this.cap;
  }

  isTaken(): boolean {
    return false;
  }

  birthsIn(chunk: number): () => number {
    return birthsOf(this.wavesIn(chunk));
  }

  locate(_id: string, address: SlotAddress | undefined): RecordLocation | undefined {
    return this.locateSlot(address);
  }

  /** Says so if a wave asks for more chunks than there are. */
  clampWarning(): string | undefined {
    const { name, chunksPerWave, grid } = this.planted;
    const { chunksInRegion } = this.layout;
    if (chunksPerWave === undefined || chunksPerWave <= chunksInRegion) return undefined;
    const scope = grid !== undefined && grid.area === undefined ? "a region has" : "it has";
    return `Layer "${name}" asks for ${chunksPerWave} chunks a wave, and ${scope} ${chunksInRegion}. Each wave picks all ${chunksInRegion}.`;
  }

  private wavesIn(chunk: number): ChunkWaves {
    const { planted, layout } = this;
    return { planted, position: layout.wavePositionOf(chunk), chunksInRegion: layout.chunksInRegion };
  }
}
