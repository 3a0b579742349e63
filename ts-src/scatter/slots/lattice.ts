import { NumberMap } from "#platform";
import { gridKey } from "../../core/cells.js";
import type { Figure } from "../../core/figures.js";
import { combine, HASH_RANGE, hashCell, hashDigits, hashText } from "../../core/hash.js";
import type { Bounds } from "../../core/bounds.js";
import { squareAround } from "../../core/bounds.js";
import { FEW_TILES, placeOfRank, turnOfTile } from "./block-order.js";
import { ChunkSlots } from "./chunk-slots.js";
import { cellPattern, pointPattern, tileKindAt } from "./patterns.js";
import type { Tile, Tiling } from "./slot-stream.js";
import { SlotStream } from "./slot-stream.js";
import type { Slot, SlotGroup, SlotReader, Slots, SlotSource } from "./slots.js";
import { DRAW } from "./slots.js";
import { TILE_CELLS, TILE_POINTS, TILE_SIDE } from "./tile-format.js";

const RECENT_TILES = 256;

/** How slots are laid out: evenly with no visible pattern, in rows with each moved a little, or on cells' centres. */
export type Sampler = "blueNoise" | "grid" | "cells";

/** Everything that a layer's slots depend on. */
export interface SlotSettings {
  readonly seed: number;
  readonly spacing: number;
  readonly sampler: Sampler;
  /** The most that a grid slot moves along each axis. 0 for blue noise. */
  readonly jitter: number;
}

/** The greatest density that a sampler can give. */
export function slotsPerSquareMetre({ spacing, sampler, jitter }: SlotSettings): number {
  const pitch = spacing + 2 * jitter;
  return (sampler === "grid" ? 1 : TILE_POINTS / TILE_CELLS) / (pitch * pitch);
}

/** The endless set of slots of one layer. No two are nearer than the spacing. */
export class Lattice implements Slots, Tiling {
  /** Names this set of slots in ids. */
  readonly generation: string;
  /** Metres to one unit of a pattern. */
  readonly pitch: number;
  readonly tileSize: number;
  readonly slotsPerTile: number;
  readonly isMoved: boolean;
  readonly slack: number;
  /** Seeds the order among tiles. */
  readonly orderSeed: number;
  private readonly jitter: number;
  private readonly isGrid: boolean;
  private readonly kindSeed: number;
  private readonly slotSeed: number;
  private readonly originX: number;
  private readonly originZ: number;
  private readonly recentTiles = new NumberMap<Tile>();

  constructor(settings: SlotSettings, isMoved = settings.jitter > 0) {
    const { seed, spacing, sampler, jitter } = settings;
    // Rounded to a tenth of a millimetre, so that a float32 copy of a setting names the same slots.
    const lengths = hashCell(seed, Math.floor(spacing * 1e4 + 0.5), Math.floor(jitter * 1e4 + 0.5));
    this.generation = hashDigits(hashText(lengths, sampler));
    this.isGrid = sampler === "grid";
    this.jitter = jitter;
    this.isMoved = isMoved;
    this.slack = this.isGrid || jitter > 0 ? 1.001 : 0.001;
    // Two neighbours that jitter toward each other must still be a spacing apart.
    this.pitch = spacing + 2 * jitter;
    this.tileSize = this.pitch * TILE_SIDE;
    this.slotsPerTile = this.isGrid ? TILE_CELLS : TILE_POINTS;
    this.orderSeed = hashText(seed, "order");
    this.kindSeed = hashText(seed, "kind");
    this.slotSeed = hashText(seed, "slot");
    // A grid stays in line with the world's origin, as an orchard should.
    this.originX = this.isGrid ? 0 : (hashText(seed, "x") / HASH_RANGE) * this.tileSize;
    this.originZ = this.isGrid ? 0 : (hashText(seed, "z") / HASH_RANGE) * this.tileSize;
  }

  tileAt(column: number, row: number): Tile {
    const kind = tileKindAt(this.kindSeed, column, row);
    const { xs, zs } = this.isGrid ? cellPattern(kind) : pointPattern(kind);
    const toCentre = this.isGrid ? this.pitch / 2 : 0;
    const west = this.originX + column * this.tileSize + toCentre;
    const south = this.originZ + row * this.tileSize + toCentre;
    const turn = turnOfTile(this.orderSeed, 0, column, row);
    return { column, row, turn, west, south, xs, zs, hash: hashCell(this.slotSeed, column, row) };
  }

  /** How many slots of a tile, on average, make up a density in slots to a square metre. */
  slotsPerTileAt(density: number): number {
    return Math.min(density * this.tileSize * this.tileSize, this.slotsPerTile);
  }

  /** A slot's place in the global order: how many slots a tile has given, on average, before it. */
  placeOf(tile: SlotGroup, rank: number): number {
    return placeOfRank(this.orderSeed, 0, tile.column, tile.row, rank);
  }

  slotAt(tile: Tile, rank: number): Slot {
    const x = tile.west + tile.xs[rank] * this.pitch;
    const z = tile.south + tile.zs[rank] * this.pitch;
    if (this.jitter === 0) return { tile, rank, x, z };
    const hash = combine(tile.hash, rank + DRAW.jitter);
    const dx = ((hash & 65535) / 32768 - 1) * this.jitter;
    const dz = ((hash >>> 16) / 32768 - 1) * this.jitter;
    return { tile, rank, x: x + dx, z: z + dz };
  }

  find(column: number, row: number, rank: number): Slot | undefined {
    if (rank >= this.slotsPerTile) return undefined;
    // A chunk's slots lie in a few tiles, and are mostly asked for together.
    const key = gridKey(column, row);
    let tile = this.recentTiles.get(key);
    if (tile === undefined) {
      if (this.recentTiles.size >= RECENT_TILES) this.recentTiles.clear();
      tile = this.tileAt(column, row);
      this.recentTiles.set(key, tile);
    }
    return this.slotAt(tile, rank);
  }

  nearestTo(x: number, z: number): Slot | undefined {
    const box = this.toTiles(squareAround(x, z, 2 * this.pitch));
    let nearest: Slot | undefined;
    let least = Infinity;
    for (let row = Math.floor(box.minZ); row <= box.maxZ; row++) {
      for (let column = Math.floor(box.minX); column <= box.maxX; column++) {
        const tile = this.tileAt(column, row);
        for (let rank = 0; rank < this.slotsPerTile; rank++) {
          const slot = this.slotAt(tile, rank);
          const gap = (slot.x - x) * (slot.x - x) + (slot.z - z) * (slot.z - z);
          if (gap < least) [nearest, least] = [slot, gap];
        }
      }
    }
    return nearest;
  }

  readerOf(area: Figure, density?: number): SlotReader {
    return new SlotStream(this, area, density);
  }

  inChunk(area: Figure): SlotSource {
    const { minX, minZ, maxX, maxZ } = this.toTiles(area.bounds);
    const tiles = (Math.floor(maxX) - Math.floor(minX) + 1) * (Math.floor(maxZ) - Math.floor(minZ) + 1);
    return tiles <= FEW_TILES ? new ChunkSlots(this, area) : this.readerOf(area);
  }

  /** A box in metres, measured in tiles. */
  toTiles(box: Bounds): Bounds {
    const { originX, originZ, tileSize } = this;
    return {
      minX: (box.minX - originX) / tileSize,
      minZ: (box.minZ - originZ) / tileSize,
      maxX: (box.maxX - originX) / tileSize,
      maxZ: (box.maxZ - originZ) / tileSize,
    };
  }

  /** A box in tiles, measured in metres. */
  toMetres(box: Bounds): Bounds {
    const { originX, originZ, tileSize } = this;
    return {
      minX: originX + box.minX * tileSize,
      minZ: originZ + box.minZ * tileSize,
      maxX: originX + box.maxX * tileSize,
      maxZ: originZ + box.maxZ * tileSize,
    };
  }
}
