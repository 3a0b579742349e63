import { NumberMap } from "#platform";
import { gridKey } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import type { Bounds } from "../../core/bounds.js";
import type { NextBlock, Turn } from "./block-order.js";
import { blocksInOrder, sortByTurn } from "./block-order.js";
import type { Pattern } from "./patterns.js";
import type { Slot, SlotBatch, SlotGroup, SlotReader } from "./slots.js";
import { HEADS } from "./tile-format.js";

/** One tile of a lattice. Unless it is moved, slot `rank` is at `west + xs[rank] * pitch`, and likewise in z. */
export interface Tile extends Pattern, Turn, SlotGroup {
  readonly west: number;
  readonly south: number;
}

/** What a stream needs of its lattice. */
export interface Tiling {
  readonly pitch: number;
  readonly orderSeed: number;
  /** Whether only `slotAt` knows where a slot is. */
  readonly isMoved: boolean;
  /** How far a slot may lie from its pattern's point, in the pattern's units. */
  readonly slack: number;
  readonly slotsPerTile: number;
  slotsPerTileAt(density: number): number;
  tileAt(column: number, row: number): Tile;
  slotAt(tile: Tile, rank: number): Slot;
  toTiles(box: Bounds): Bounds;
  toMetres(box: Bounds): Bounds;
}

/** The slots inside an area, in the global order: the tiles' heads, and then rank by rank across all tiles. */
export class SlotStream implements SlotReader {
  private readonly nextHead: NextBlock;
  private readonly tilesByPlace = new NumberMap<Tile>();
  private readonly borderTiles = new Set<Tile>();
  private readonly tiles: Tile[] = [];
  private readonly isOnBorder: boolean[] = [];
  /** The stream ends when tiles have given this many slots each, on average. */
  private readonly perTile: number;
  private reached = 0;
  private rank = 0;
  private index = 0;

  /** `density`, in slots to a square metre, ends the stream early. */
  constructor(
    private readonly lattice: Tiling,
    private readonly area: Figure,
    density = Infinity,
  ) {
    this.perTile = lattice.slotsPerTileAt(density);
    this.nextHead = blocksInOrder(lattice.orderSeed, {
      bounds: lattice.toTiles(area.bounds),
      cover: (box) => area.cover(lattice.toMetres(box)),
    });
  }

  isFinished(): boolean {
    return this.reached >= this.perTile;
  }

  isAmongHeads(): boolean {
    return this.rank < HEADS;
  }

  progress(): number {
    return this.isFinished() ? 1 : this.reached / this.perTile;
  }

  place(): number {
    return Math.min(this.reached, this.perTile);
  }

  read(batch: SlotBatch, budget: number): number {
    const most = Math.min(budget, batch.capacity);
    let seen = 0;
    batch.count = 0;
    while (seen < most && !this.isFinished()) {
      seen += this.rank < HEADS ? this.readHead(batch) : this.readRank(batch, most - seen);
    }
    return seen;
  }

  private readHead(batch: SlotBatch): number {
    const block = this.nextHead();
    if (block === undefined) {
      sortByTurn(this.tiles);
      for (const tile of this.tiles) this.isOnBorder.push(this.borderTiles.has(tile));
      this.rank = HEADS;
      this.reached = HEADS;
      return 0;
    }
    this.reached = HEADS * block.turn;
    if (this.isFinished()) return 0;
    const key = gridKey(block.tileColumn, block.tileRow);
    let tile = this.tilesByPlace.get(key);
    if (tile === undefined) {
      tile = this.lattice.tileAt(block.tileColumn, block.tileRow);
      this.tilesByPlace.set(key, tile);
      this.tiles.push(tile);
      if (block.cover !== "all") this.borderTiles.add(tile);
    }
    const slot = this.lattice.slotAt(tile, block.head);
    if (block.cover === "all" || this.area.contains(slot.x, slot.z)) batch.add(slot);
    return 1;
  }

  private readRank(batch: SlotBatch, budget: number): number {
    const { tiles, rank, perTile, index: start } = this;
    let end = Math.min(tiles.length, start + budget);
    while (end > start && rank + tiles[end - 1].turn >= perTile) end--;
    this.copyRun(batch, start, end);
    this.index = end < tiles.length ? end : 0;
    if (end === tiles.length) this.rank++;
    this.reached = end < tiles.length ? rank + tiles[end].turn : rank + 1;
    return end - start;
  }

  // The sampler's inner loop. Interpreters pay for every field read, so it works from locals.
  private copyRun(batch: SlotBatch, start: number, end: number): void {
    const { tiles, isOnBorder, rank, area, lattice } = this;
    const { tiles: batchTiles, ranks, xs, zs } = batch;
    const { pitch, isMoved } = lattice;
    let count = batch.count;
    for (let index = start; index < end; index++) {
      const tile = tiles[index];
      let x = tile.west + tile.xs[rank] * pitch;
      let z = tile.south + tile.zs[rank] * pitch;
      if (isMoved) {
        const slot = lattice.slotAt(tile, rank);
        x = slot.x;
        z = slot.z;
      }
      if (isOnBorder[index] && !area.contains(x, z)) continue;
      batchTiles[count] = tile;
      ranks[count] = rank;
      xs[count] = x;
      zs[count] = z;
      count++;
    }
    batch.count = count;
  }
}
