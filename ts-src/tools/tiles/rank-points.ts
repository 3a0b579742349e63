// Orders each tile's points so that every prefix is even (Kopf and others 2006). The next point is the least
// crowded one, counting the points so far in its own tile and in every tile that could lie beside it.
import { BLOCKS_ACROSS, HEADS, TILE_COUNT, TILE_POINTS } from "../../scatter/slots/tile-format.js";
import type { Point, Random } from "./place-points.js";
import { SIDE } from "./place-points.js";

// How far crowding reaches, in mean gaps between the points ranked so far.
const REACH = 1.5;
// Points tried for each rank. The very best spot tends to be the same in every tile, which would show.
const TRIES = 48;

interface Neighbours {
  readonly column: number;
  readonly row: number;
  readonly tiles: readonly number[];
}

function colourAt(tile: number, x: number, z: number): number | undefined {
  return x < 0 || x > 1 || z < 0 || z > 1 ? undefined : (tile >> (x + 2 * z)) & 1;
}

/** For the tile's own place and the eight around it, the tiles that fit there. */
function neighboursOf(tile: number): Neighbours[] {
  const all = Array.from({ length: TILE_COUNT }, (_, other) => other);
  return [-1, 0, 1].flatMap((row) =>
    [-1, 0, 1].map((column) => {
      const fits = (other: number): boolean =>
        [0, 1, 2, 3].every((corner) => {
          const shared = colourAt(tile, column + (corner & 1), row + (corner >> 1));
          return shared === undefined || shared === ((other >> corner) & 1);
        });
      return { column, row, tiles: all.filter(fits) };
    }),
  );
}

function crowding(point: Point, around: readonly Neighbours[], ranked: Point[][], reach: number): number {
  let total = 0;
  for (const { column, row, tiles } of around) {
    const x = point[0] - column * SIDE;
    const z = point[1] - row * SIDE;
    if (x < -reach || x > SIDE + reach || z < -reach || z > SIDE + reach) continue;
    for (const tile of tiles) {
      for (const other of ranked[tile]) {
        const dx = other[0] - x;
        const dz = other[1] - z;
        const closeness = 1 - (dx * dx + dz * dz) / (reach * reach);
        const squared = closeness * closeness;
        if (closeness > 0) total += (squared * squared * squared) / tiles.length;
      }
    }
  }
  return total;
}

export function rankPoints(tiles: readonly (readonly Point[])[], random: Random): Point[][] {
  const waiting = tiles.map((points) => [...points]);
  const ranked = tiles.map((): Point[] => []);
  const neighbours = tiles.map((_, tile) => neighboursOf(tile));
  for (let rank = 0; rank < TILE_POINTS; rank++) {
    const reach = (REACH * SIDE) / Math.sqrt(Math.max(rank + 1, HEADS));
    waiting.forEach((points, tile) => {
      let best = 0;
      let leastCrowding = Infinity;
      for (let attempt = 0; attempt < TRIES; attempt++) {
        const index = Math.floor(random() * points.length);
        const found = crowding(points[index], neighbours[tile], ranked, reach);
        if (found < leastCrowding) [best, leastCrowding] = [index, found];
      }
      ranked[tile].push(...points.splice(best, 1));
    });
  }
  return ranked.map((points) => [...matchToBlocks(points.slice(0, HEADS)), ...points.slice(HEADS)]);
}

/** Swaps heads until no swap brings them nearer to the blocks that their ranks stand for. */
function matchToBlocks(heads: Point[]): Point[] {
  const blockSide = SIDE / BLOCKS_ACROSS;
  const strain = ([x, z]: Point, block: number): number =>
    (x - ((block % BLOCKS_ACROSS) + 0.5) * blockSide) ** 2 +
    (z - (Math.floor(block / BLOCKS_ACROSS) + 0.5) * blockSide) ** 2;
  for (let hasSwapped = true; hasSwapped;) {
    hasSwapped = false;
    for (let a = 0; a < HEADS; a++) {
      for (let b = 0; b < a; b++) {
        if (strain(heads[a], b) + strain(heads[b], a) >= strain(heads[a], a) + strain(heads[b], b)) continue;
        [heads[a], heads[b]] = [heads[b], heads[a]];
        hasSwapped = true;
      }
    }
  }
  return heads;
}
