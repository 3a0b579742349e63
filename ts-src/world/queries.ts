// What shows in the loaded chunks, by place.
import { Fields } from "../core/fields.js";
import { LIMITS } from "../core/limits.js";
import { regionOf } from "../core/region.js";
import type { Bounds } from "../core/shapes.js";
import { distanceTo, readArea, squareAround } from "../core/shapes.js";
import { sortBy } from "../core/sort.js";
import * as read from "../core/values.js";
import { ROW } from "../scatter/placements/placement-table.js";
import type { Chunk } from "./chunks/chunk.js";
import type { PlacementSource } from "./sources/source.js";
import type { Thing } from "./chunks/thing.js";
import { GROWN, NOTHING } from "./chunks/thing.js";
import type { WorldState } from "./state/world-state.js";

/** Which things count. */
export interface FindOptions {
  /** The name of the one layer to look in. Default: all. */
  readonly layer?: string;
  /** True leaves out remains and what is still growing. Default false. */
  readonly onlyGrown?: boolean;
}

/** Which things count, and how far to look. */
export interface NearestOptions extends FindOptions {
  /** The greatest distance, in metres. Default: any. */
  readonly within?: number;
}

/** Farther than any two points are apart. */
const ANY_DISTANCE = 4 * LIMITS.coordinate;
const readWithin = read.numberFrom(0, Infinity);

interface Query {
  readonly sources: readonly PlacementSource[];
  readonly counts: (this: void, thing: Thing) => boolean;
}

function readQuery(state: WorldState, fields: Fields<"layer" | "onlyGrown">): Query {
  const layer = fields.optional("layer", (name, field) => state.readLayer(name, field));
  const onlyGrown = fields.optional("onlyGrown", read.readFlag) ?? false;
  return {
    sources: state.sources.filter((source) => layer === undefined || source.layer === layer),
    counts: ({ shown }) => (onlyGrown ? shown === GROWN : shown !== NOTHING),
  };
}

/** A chunk's things in a box and some others, with those that still show from an earlier plan. */
function thingsNear(chunk: Chunk, box: Bounds): readonly Thing[] {
  return chunk.stale === undefined ? chunk.thingsNear(box) : [...chunk.stale.all(), ...chunk.thingsNear(box)];
}

export function allShown({ sources, chunks }: WorldState): Thing[] {
  const found: Thing[] = [];
  for (const source of sources) {
    for (const chunk of chunks.of(source).values())
      for (const thing of chunk.allThings()) if (thing.shown !== NOTHING) found.push(thing);
  }
  return found;
}

export function find(state: WorldState, shapes: unknown, options: unknown): Thing[] {
  const area = regionOf(readArea(shapes, "area"));
  const { sources, counts } = readQuery(state, new Fields(options, "", ["layer", "onlyGrown"]));
  const found: Thing[] = [];
  for (const source of sources) {
    for (const chunk of state.chunks.touching(source, area.bounds)) {
      if (area.cover(chunk.bounds) === "none") continue;
      for (const thing of thingsNear(chunk, area.bounds))
        if (counts(thing) && area.contains(thing.east, thing.north)) found.push(thing);
    }
  }
  return found;
}

export function nearest(state: WorldState, position: unknown, options: unknown): Thing | undefined {
  const point = read.readPosition(position, "point");
  const fields = new Fields(options, "", ["layer", "onlyGrown", "within"]);
  const { sources, counts } = readQuery(state, fields);
  const x = point[0];
  const z = point[state.sources[0].northOffset - ROW.position];
  let least = Math.min(fields.optional("within", readWithin) ?? ANY_DISTANCE, ANY_DISTANCE);
  let best: Thing | undefined;

  const lookIn = (chunk: Chunk, reach: number): void => {
    for (const thing of thingsNear(chunk, squareAround(x, z, reach))) {
      const dx = thing.east - x;
      const dz = thing.north - z;
      const distance = Math.sqrt(dx * dx + dz * dz);
      // A tie must not depend on which was loaded first.
      const isTie = distance === least && best !== undefined && best.source.layer === thing.source.layer;
      if (distance > least || !counts(thing) || (isTie && best !== undefined && best.key <= thing.key))
        continue;
      least = distance;
      best = thing;
    }
  };
  // The search widens until it holds the best so far, so it sees little more than what is nearer.
  for (let reach = 2, searched = -1; searched < least; searched = reach, reach *= 3) {
    for (const source of sources) {
      const chunks = state.chunks.touching(source, squareAround(x, z, Math.min(reach, least)));
      for (const chunk of sortBy(chunks, ({ bounds }) => distanceTo(bounds, x, z)))
        if (distanceTo(chunk.bounds, x, z) <= Math.min(reach, least)) lookIn(chunk, Math.min(reach, least));
    }
  }
  return best;
}
