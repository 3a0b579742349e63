// A chunk is often a small part of a tile. This reads its slots in the stream's order, and passes over the rest quickly.
import type { Figure } from "../../core/figures.js";
import { clamp } from "../../core/math.js";
import type { Turn } from "./block-order.js";
import { placeOfRank, sortByTurn } from "./block-order.js";
import type { Pattern } from "./patterns.js";
import type { Tile, Tiling } from "./slot-stream.js";
import type { Slot, SlotBatch, SlotSource } from "./slots.js";
import { BLOCKS_ACROSS, HEADS, TILE_SIDE } from "./tile-format.js";

/** A tile is this many strips wide and long. Both sets of bits fit a small integer. */
const STRIPS = 15;
const ALL_STRIPS = (1 << (2 * STRIPS)) - 1;

const stripsByPattern = new Map<Pattern["xs"], number[]>();

/** A tile, and the part of its pattern that holds all that the area may. */
interface Window extends Turn {
  readonly tile: Tile;
  readonly strips: readonly number[];
  /** The strips that lie outside that part. */
  readonly outside: number;
  readonly isCovered: boolean;
  /** The next rank that lies in that part. */
  rank: number;
}

interface Head extends Turn {
  readonly slot: Slot;
}

function stripAt(position: number): number {
  return clamp(Math.floor((position * STRIPS) / TILE_SIDE), 0, STRIPS - 1);
}

/** For each rank, a bit for its strip along x and one for that along z. A last entry has none, and so ends any search. */
function stripsOf({ xs, zs }: Pattern): number[] {
  const known = stripsByPattern.get(xs);
  if (known !== undefined) return known;
  const perUnit = STRIPS / TILE_SIDE;
  const strips = xs.map(
    (x, rank) => (1 << Math.floor(x * perUnit)) | (1 << (STRIPS + Math.floor(zs[rank] * perUnit))),
  );
  strips.push(0);
  stripsByPattern.set(xs, strips);
  return strips;
}

/** The strips that a range of a tile touches. */
function stripsBetween(least: number, most: number, slack: number): number {
  return (2 << stripAt(most * TILE_SIDE + slack)) - (1 << stripAt(least * TILE_SIDE - slack));
}

function windowsOf(lattice: Tiling, area: Figure): Window[] {
  const box = lattice.toTiles(area.bounds);
  const windows: Window[] = [];
  for (let row = Math.floor(box.minZ); row <= box.maxZ; row++) {
    for (let column = Math.floor(box.minX); column <= box.maxX; column++) {
      const cover = area.cover(
        lattice.toMetres({ minX: column, minZ: row, maxX: column + 1, maxZ: row + 1 }),
      );
      if (cover === "none") continue;
      const tile = lattice.tileAt(column, row);
      const alongX = stripsBetween(box.minX - column, box.maxX - column, lattice.slack);
      const alongZ = stripsBetween(box.minZ - row, box.maxZ - row, lattice.slack);
      windows.push({
        tile,
        column,
        row,
        turn: tile.turn,
        isCovered: cover === "all",
        rank: 0,
        strips: stripsOf(tile),
        outside: ALL_STRIPS - alongX - (alongZ << STRIPS),
      });
    }
  }
  sortByTurn(windows);
  return windows;
}

/** Moves a window to its first rank from `from` on, or to the pattern's end. */
function seek(window: Window, from: number): void {
  const { strips, outside } = window;
  let rank = from;
  while ((strips[rank] & outside) !== 0) rank++;
  window.rank = rank;
}

/** The slots of an area that touches few tiles. */
export class ChunkSlots implements SlotSource {
  private readonly windows: Window[];
  /** The last comes first. */
  private readonly heads: Head[] = [];
  private hasEnded = false;

  constructor(
    private readonly lattice: Tiling,
    private readonly area: Figure,
  ) {
    this.windows = windowsOf(lattice, area);
    for (const window of this.windows) {
      for (seek(window, 0); window.rank < HEADS; seek(window, window.rank + 1)) {
        const { tile, rank } = window;
        const slot = lattice.slotAt(tile, rank);
        if (!window.isCovered && !area.contains(slot.x, slot.z)) continue;
        this.heads.push({
          slot,
          column: tile.column * BLOCKS_ACROSS + (rank & 3),
          row: tile.row * BLOCKS_ACROSS + (rank >>> 2),
          turn: placeOfRank(lattice.orderSeed, 0, tile.column, tile.row, rank),
        });
      }
    }
    sortByTurn(this.heads);
    this.heads.reverse();
  }

  isFinished(): boolean {
    return this.hasEnded;
  }

  /** They were found at the start. */
  isAmongHeads(): boolean {
    return false;
  }

  read(batch: SlotBatch, budget: number): number {
    const { windows, heads, lattice, area } = this;
    const { tiles, ranks, xs, zs } = batch;
    const { pitch, isMoved, slotsPerTile } = lattice;
    const most = Math.min(budget, batch.capacity);
    const windowCount = windows.length;
    batch.count = 0;
    while (heads.length > 0 && batch.count < most) batch.add((heads.pop() as Head).slot);
    let { count } = batch;
    let seen = count;
    for (; count < most && seen < 4 * most; seen++) {
      let window = windows[0];
      for (let index = 1; index < windowCount; index++)
        if (windows[index].rank < window.rank) window = windows[index];
      if (window === undefined || window.rank === slotsPerTile) {
        this.hasEnded = true;
        break;
      }
      const { tile, rank, strips, outside } = window;
      // This repeats `seek`, since a call for each slot costs an interpreter as much as the search.
      let next = rank + 1;
      while ((strips[next] & outside) !== 0) next++;
      window.rank = next;
      let x = tile.west + tile.xs[rank] * pitch;
      let z = tile.south + tile.zs[rank] * pitch;
      if (isMoved) {
        const slot = lattice.slotAt(tile, rank);
        x = slot.x;
        z = slot.z;
      }
      if (!window.isCovered && !area.contains(x, z)) continue;
      tiles[count] = tile;
      ranks[count] = rank;
      xs[count] = x;
      zs[count] = z;
      count++;
    }
    batch.count = count;
    return seen;
  }
}
