// Waves deal chunks like cards: each round shuffles them, and each wave takes the next few. So a chunk can
// work out its own turns without looking at any other, and fills up within a bounded number of rounds.
import { combine, drawWhole, hashCell, hashNumber, hashText } from "../../core/hash.js";
import { shuffled } from "../../core/shuffle.js";
import { layerSeed } from "../../scatter/rules/rules.js";
import type { PlantedLayer } from "../../planting/read-recipe.js";
import type { LastReturn } from "../changes/change-log.js";
import { LAST_MOMENT } from "../changes/read-change.js";
import type { WavePosition } from "./layout.js";

/** Returns a function that gives the number of each wave that picks a chunk, from the round of the `first`. */
export function wavesOf(
  seed: number,
  index: number,
  chunksInRegion: number,
  perWave: number,
  first = 0,
): () => number {
  const wavesInRound = Math.ceil(chunksInRegion / perWave);
  let round = Math.floor(first / wavesInRound) - 1;
  let isDealtAgain = false;
  return () => {
    if (isDealtAgain) {
      isDealtAgain = false;
      return (round + 1) * wavesInRound - 1;
    }
    round++;
    if (wavesInRound === 1) return round;
    const place = shuffled(combine(seed, round), index, chunksInRegion);
    // A round's last wave may have too few chunks left. It is filled up with the round's first chunks again.
    isDealtAgain = place + chunksInRegion < wavesInRound * perWave;
    return round * wavesInRound + Math.floor(place / perWave);
  };
}

/** One chunk's part in a layer's waves. */
export interface ChunkWaves {
  readonly planted: PlantedLayer;
  readonly position: WavePosition;
  readonly chunksInRegion: number;
}

/** Returns a function that gives each wave that plants anything in a chunk, from about the `first`, and how much. */
function plantingsOf(
  { planted, position, chunksInRegion }: ChunkWaves,
  first: number,
): () => { wave: number; count: number } {
  const seed = hashNumber(hashText(layerSeed(planted), "waves"), position.region);
  const nextWave = wavesOf(
    seed,
    position.index,
    chunksInRegion,
    Math.min(planted.chunksPerWave ?? chunksInRegion, chunksInRegion),
    first,
  );
  const [least, most] = planted.perChunk;
  return () => {
    // A wave may draw 0 plants. The range's top is at least 1, so on average this loops twice at most.
    for (;;) {
      const wave = nextWave();
      const count = drawWhole(hashCell(seed, -1 - position.index, wave), least, most);
      if (count > 0) return { wave, count };
    }
  };
}

/** Returns a function that gives the time at which each of a chunk's slots is planted, in the slots' order. */
export function birthsOf(waves: ChunkWaves): () => number {
  // A layer that only players plant may still have land that was seen with waves.
  if (waves.planted.perChunk[1] === 0) return () => Infinity;
  const next = plantingsOf(waves, 0);
  let planting = { wave: 0, count: 0 };
  return () => {
    if (planting.count === 0) planting = next();
    planting.count--;
    return planting.wave * waves.planted.interval;
  };
}

/** The first wave after `now`, and not before `earliest` or any of `taken`, that has a plant left for a chunk. */
export function refillTime(
  waves: ChunkWaves,
  start: number,
  now: number,
  earliest: number,
  taken: readonly LastReturn[],
): number {
  const { interval } = waves.planted;
  const from = Math.max(earliest, ...taken.map(({ until }) => until));
  const next = plantingsOf(waves, Math.max(Math.floor((from - start) / interval) - 1, 0));
  for (;;) {
    const { wave, count } = next();
    const time = start + wave * interval;
    let left = count;
    for (const other of taken) if (other.until === time) left -= other.count;
    if (time > now && time >= from && left > 0) return Math.min(time, LAST_MOMENT);
  }
}

/** More seconds than a harvested slot can wait for a wave, behind a whole chunk of first plants and refills. */
export function longestRefillOf({ planted, chunksInRegion }: ChunkWaves): number {
  const { interval, capPerChunk, perChunk, chunksPerWave = chunksInRegion } = planted;
  const rounds = perChunk[0] > 0 ? 2 * Math.ceil(capPerChunk / perChunk[0]) + 2 : 8 * capPerChunk + 64;
  return rounds * Math.ceil(chunksInRegion / chunksPerWave) * interval;
}
