// Sixteen tiles are too few to hide their repetition while each shows only a point or two. So a tile's first
// 16 points, one to a block, take their order from a coarser layer of tiles whose cells are those blocks.
// That layer's first points take theirs from a coarser one again, each 8 times as wide as the last.
import { NumberMap } from "#platform";
import { gridKey } from "../../core/cells.js";
import type { Cover } from "../../core/figures.js";
import { combine, HASH_RANGE, hashCell } from "../../core/hash.js";
import type { Bounds } from "../../core/bounds.js";
import type { CellPattern } from "./patterns.js";
import { cellPattern, tileKindAt } from "./patterns.js";
import { BLOCKS_ACROSS, HEADS, TILE_CELLS, TILE_SIDE } from "./tile-format.js";

// A block of this level is 262,144 spacings wide, which is more than any area.
const TOP_LEVEL = 5;
// Up to this many tiles' blocks are quicker to sort than to find among the 1,024 cells of coarser tiles.
export const FEW_TILES = 9;

/** Something with a place on a grid and in an order. */
export interface Turn {
  readonly column: number;
  readonly row: number;
  /** Its place in the order, from 0 to 1. These are spread evenly. */
  readonly turn: number;
}

/** One of the 4 × 4 blocks of a tile. */
export interface Block extends Turn {
  readonly tileColumn: number;
  readonly tileRow: number;
  /** The rank, in that tile, of the head that belongs to this block. */
  readonly head: number;
  /** How much of that tile the area covers. */
  readonly cover: Cover;
}

/** An area, measured in tiles of the finest level. */
export interface TileArea {
  readonly bounds: Bounds;
  cover(box: Bounds): Cover;
}

/** Returns the next block in order, or undefined after the last. */
export type NextBlock = () => Block | undefined;

interface CoarseTile extends Turn {
  readonly pattern: CellPattern;
  readonly cover: Cover;
}

export function sortByTurn(items: Turn[]): void {
  // eslint-disable-next-line no-restricted-syntax -- the comparison is total, so stability does not matter
  items.sort((a, b) => (a.turn !== b.turn ? a.turn - b.turn : gridKey(a.column - b.column, a.row - b.row)));
}

/** The `turn` of one block. */
function turnOfBlock(seed: number, level: number, column: number, row: number): number {
  if (level === TOP_LEVEL) return turnOfTile(seed, level + 1, column, row);
  const tileColumn = Math.floor(column / TILE_SIDE);
  const tileRow = Math.floor(row / TILE_SIDE);
  const cell = (row - tileRow * TILE_SIDE) * TILE_SIDE + column - tileColumn * TILE_SIDE;
  const rank = coarsePattern(seed, level + 1, tileColumn, tileRow).ranks[cell];
  return placeOfRank(seed, level + 1, tileColumn, tileRow, rank) / TILE_CELLS;
}

/** How many points a tile has, on average, when the order reaches this one. */
export function placeOfRank(seed: number, level: number, column: number, row: number, rank: number): number {
  if (rank >= HEADS) return rank + turnOfTile(seed, level, column, row);
  return (
    HEADS * turnOfBlock(seed, level, column * BLOCKS_ACROSS + (rank & 3), row * BLOCKS_ACROSS + (rank >>> 2))
  );
}

/** Orders the tiles within each rank after the heads. One point in 17 or more needs no better than chance. */
export function turnOfTile(seed: number, level: number, column: number, row: number): number {
  return hashCell(combine(seed, -1 - level), column, row) / HASH_RANGE;
}

function coarsePattern(seed: number, level: number, column: number, row: number): CellPattern {
  return cellPattern(tileKindAt(combine(seed, level), column, row));
}

/** The blocks of the tiles that touch an area, in the global order. The work follows the number taken. */
export function blocksInOrder(seed: number, area: TileArea, level = 0, tileSide = 1): NextBlock {
  const firstColumn = Math.floor(area.bounds.minX / tileSide);
  const lastColumn = Math.floor(area.bounds.maxX / tileSide);
  const firstRow = Math.floor(area.bounds.minZ / tileSide);
  const lastRow = Math.floor(area.bounds.maxZ / tileSide);
  const covers = new NumberMap<Cover>();

  const blockAt = (column: number, row: number, turn: number, outerCover: Cover): Block | undefined => {
    const tileColumn = Math.floor(column / BLOCKS_ACROSS);
    const tileRow = Math.floor(row / BLOCKS_ACROSS);
    if (tileColumn < firstColumn || tileColumn > lastColumn || tileRow < firstRow || tileRow > lastRow)
      return;
    let cover = outerCover === "all" ? outerCover : covers.get(gridKey(tileColumn, tileRow));
    if (cover === undefined) {
      const minX = tileColumn * tileSide;
      const minZ = tileRow * tileSide;
      cover = area.cover({ minX, minZ, maxX: minX + tileSide, maxZ: minZ + tileSide });
      covers.set(gridKey(tileColumn, tileRow), cover);
    }
    const head = (row & 3) * BLOCKS_ACROSS + (column & 3);
    return cover === "none" ? undefined : { column, row, turn, tileColumn, tileRow, head, cover };
  };

  if (level < TOP_LEVEL && (lastColumn - firstColumn + 1) * (lastRow - firstRow + 1) > FEW_TILES) {
    const coarser = blocksInOrder(seed, area, level + 1, (tileSide * TILE_SIDE) / BLOCKS_ACROSS);
    return cellsInOrder(seed, level + 1, coarser, blockAt);
  }
  const blocks: Block[] = [];
  for (let row = firstRow * BLOCKS_ACROSS; row < (lastRow + 1) * BLOCKS_ACROSS; row++) {
    for (let column = firstColumn * BLOCKS_ACROSS; column < (lastColumn + 1) * BLOCKS_ACROSS; column++) {
      const block = blockAt(column, row, turnOfBlock(seed, level, column, row), "some");
      if (block !== undefined) blocks.push(block);
    }
  }
  sortByTurn(blocks);
  blocks.reverse();
  return () => blocks.pop();
}

/** Walks the cells of a coarse level's tiles: the heads as `nextHead` orders them, then rank by rank. */
function cellsInOrder(
  seed: number,
  level: number,
  nextHead: NextBlock,
  blockAt: (column: number, row: number, turn: number, outerCover: Cover) => Block | undefined,
): NextBlock {
  const tiles: CoarseTile[] = [];
  const tilesByPlace = new NumberMap<CoarseTile>();
  let isPastHeads = false;
  let rank = HEADS;
  let index = 0;

  const tileOf = ({ tileColumn: column, tileRow: row, cover }: Block): CoarseTile => {
    let tile = tilesByPlace.get(gridKey(column, row));
    if (tile === undefined) {
      const turn = turnOfTile(seed, level, column, row);
      tile = { column, row, turn, cover, pattern: coarsePattern(seed, level, column, row) };
      tilesByPlace.set(gridKey(column, row), tile);
      tiles.push(tile);
    }
    return tile;
  };
  const cellOf = (tile: CoarseTile, cellRank: number, place: number): Block | undefined => {
    const column = tile.column * TILE_SIDE + tile.pattern.xs[cellRank];
    const row = tile.row * TILE_SIDE + tile.pattern.zs[cellRank];
    return blockAt(column, row, place / TILE_CELLS, tile.cover);
  };

  return () => {
    let found: Block | undefined;
    while (found === undefined && !isPastHeads) {
      const head = nextHead();
      isPastHeads = head === undefined;
      if (head === undefined) sortByTurn(tiles);
      else found = cellOf(tileOf(head), head.head, HEADS * head.turn);
    }
    while (found === undefined && rank < TILE_CELLS && tiles.length > 0) {
      found = cellOf(tiles[index], rank, rank + tiles[index].turn);
      index++;
      if (index === tiles.length) {
        index = 0;
        rank++;
      }
    }
    return found;
  };
}
