// How much of a world a client may follow. The server says so in its welcome, and the client keeps to that by itself.
import { LIMITS } from "../core/limits.js";
import type { SourceSize, WorldFeed } from "../world/index.js";
import { CHUNK_ROWS } from "../world/index.js";
import type { Topic } from "./topics.js";
import { ZONE } from "./topics.js";

/** That all peers follow together. The other half of a world's limit is left for its own viewers. */
export const MOST_CHUNKS = Math.floor(LIMITS.chunksInAll / 2);
/** Metres added to a view, since a camera stands off its player, and the server hears of a move late. */
const LEEWAY = 24;

/** The lists have an item for each source. */
export interface Terms {
  /** Metres from a peer within which it hears of chunks. */
  readonly reaches: readonly number[];
  /** The same for players' plants and blockers. */
  readonly zoneReach: number;
  /** What following one chunk takes of the allowance. */
  readonly costs: readonly number[];
  /** In plants. */
  readonly allowance: number;
}

function chunksInView({ reach, side, isStacked }: SourceSize): number {
  const radius = reach / side + 1;
  return Math.PI * radius * radius * (isStacked ? (4 * radius) / 3 : 1);
}

/** A located peer follows only what is near it. A trusted one could ask for all the map, so it has less allowance. */
export function termsOf(feed: WorldFeed, isTrusting: boolean): Terms {
  const sizes = feed.sizes();
  // A loaded plant takes about twice the memory of a planned one.
  const weight = feed.hasObstacles() ? 2 : 1;
  const costs = sizes.map(({ things }) => CHUNK_ROWS + weight * Math.ceil(things));
  const view = sizes.reduce((sum, size, source) => sum + chunksInView(size) * costs[source], 0);
  const allowance = isTrusting ? Math.max(LIMITS.plantsFollowed, Math.ceil(view)) : Infinity;
  return {
    reaches: sizes.map(({ reach }) => Math.ceil(reach) + LEEWAY),
    zoneReach: Math.ceil(Math.max(...sizes.map(({ zoneReach }) => zoneReach))) + LEEWAY,
    costs,
    allowance: Math.min(allowance, LIMITS.plantsLoaded + CHUNK_ROWS * MOST_CHUNKS),
  };
}

/** Zones have a limit of their own. */
export function costOf({ costs }: Terms, { source }: Topic): number {
  return source === ZONE ? 0 : source < costs.length ? costs[source] : Infinity;
}
