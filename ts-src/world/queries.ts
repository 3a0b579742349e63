// What shows in the loaded chunks, by place.
import type { Bounds } from "../core/bounds.js";
import { Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { regionOf } from "../core/region.js";
import { distanceTo, squareAround } from "../core/bounds.js";
import { readArea } from "../core/shapes.js";
import { sortBy } from "../core/sort.js";
import * as read from "../core/values.js";
import type { Json } from "./changes/data.js";
import type { Chunk } from "./chunks/chunk.js";
import type { Plant, Thing, ThingView } from "./chunks/thing.js";
import { GROWN, NOTHING } from "./chunks/thing.js";
import type { Names } from "../core/names.js";
import type { PlacementSource } from "./sources/source.js";
import type { WorldState } from "./state/world-state.js";

/** Which things count. */
export interface QueryOptions<N extends Names = Names, Data = Json> {
  /** The name of a layer to look in, or a list of them. Default: all. */
  readonly layer?: N["layer"] | readonly N["layer"][];
  /** Your own test, such as that no other worker has taken it. It is asked at most once about each thing. */
  where?(this: void, plant: Plant<N, Data>): boolean;
}

/** Which things count, and how many to find. */
export interface FindOptions<N extends Names = Names, Data = Json> extends QueryOptions<N, Data> {
  /** True leaves out remains and what is still growing. Default false. */
  readonly onlyGrown?: boolean;
  /** The search ends with this many. Default: it finds all. */
  readonly limit?: number;
}

/** Which things count, and how far to look. */
export interface NearestOptions<N extends Names = Names, Data = Json> extends QueryOptions<N, Data> {
  /** False counts remains and what is still growing, which cannot be harvested. Default true. */
  readonly onlyGrown?: boolean;
  /** The greatest distance, in metres. Default: any. */
  readonly within?: number;
}

/** In place of `where`, for a host that makes no objects. */
export type ThingTest = (this: void, thing: ThingView) => boolean;

/** Farther than any two points are apart. */
const ANY_DISTANCE = 4 * LIMITS.coordinate;
const readWithin = read.numberFrom(0, Infinity);
const readLimit = read.wholeNumberFrom(0, 2147483647);

interface Query {
  readonly sources: readonly PlacementSource[];
  readonly counts: (this: void, thing: Thing) => boolean;
}

function testOf(where: NonNullable<QueryOptions["where"]>): ThingTest {
  return (thing) => {
    const answer: unknown = where(thing.shownPlant());
    if (typeof answer === "boolean") return answer;
    throw badValue("The answer of where", answer, "Return true or false.");
  };
}

function readQuery(
  state: WorldState,
  fields: Fields<"layer" | "where" | "onlyGrown">,
  onlyGrownByDefault: boolean,
  own?: ThingTest,
): Query {
  const onlyGrown = fields.optional("onlyGrown", read.readFlag) ?? onlyGrownByDefault;
  const layers = fields.optional("layer", (names, field) => state.readLayers(names, field));
  const test = own ?? fields.optional("where", (value, field) => testOf(read.readFunction(value, field)));
  const sources = state.sources.filter(({ layer }) => layers?.includes(layer) !== false);
  if (sources.some(({ bodies }) => bodies.size > 0)) state.locateBodies();
  return {
    sources,
    counts: (thing) =>
      (onlyGrown ? thing.shown === GROWN : thing.shown !== NOTHING) && (test === undefined || test(thing)),
  };
}

/** A source's chunks that can hold something in a box. An animal may have walked anywhere from its chunk. */
function chunksNear({ chunks }: WorldState, source: PlacementSource, box: Bounds): Chunk[] {
  return source.layer.isAnimal ? [...chunks.of(source).values()] : chunks.touching(source, box);
}

/** Visits a chunk's things in a box and some others, each with where it is, until a visit returns false. */
function visitNear(
  chunk: Chunk,
  box: Bounds,
  visit: (this: void, thing: Thing, x: number, z: number, y?: number) => boolean,
): void {
  const { layer, frame, isInSpace } = chunk.source;
  const near = layer.isAnimal ? chunk.wakeAll() : chunk.thingsNear(box);
  for (const thing of chunk.stale === undefined ? near : [...chunk.stale.all(), ...near]) {
    const at = layer.isAnimal ? thing.roamedTo() : undefined;
    const y = isInSpace ? (at?.[1] ?? thing.height()) : undefined;
    if (!visit(thing, at?.[0] ?? thing.east, at?.[frame.north] ?? thing.north, y)) return;
  }
}

export function allShown(state: WorldState): Thing[] {
  const found: Thing[] = [];
  state.locateBodies();
  for (const source of state.sources) {
    for (const chunk of state.chunks.of(source).values())
      for (const thing of chunk.allThings()) if (thing.shown !== NOTHING) found.push(thing);
  }
  return found;
}

export function find(state: WorldState, shapes: unknown, options: unknown, test?: ThingTest): Thing[] {
  const area = regionOf(readArea(shapes, "area"));
  const fields = new Fields(options, "", ["layer", "where", "onlyGrown", "limit"]);
  const { sources, counts } = readQuery(state, fields, false, test);
  const limit = fields.optional("limit", readLimit) ?? Infinity;
  const found: Thing[] = [];
  for (const source of sources) {
    for (const chunk of chunksNear(state, source, area.bounds)) {
      if (found.length === limit) return found;
      if (!source.layer.isAnimal && area.cover(chunk.bounds) === "none") continue;
      visitNear(chunk, area.bounds, (thing, x, z, y) => {
        if (area.contains(x, z, y) && counts(thing)) found.push(thing);
        return found.length < limit;
      });
    }
  }
  return found;
}

export function nearest(
  state: WorldState,
  position: unknown,
  options: unknown,
  test?: ThingTest,
): Thing | undefined {
  const point = read.readPoint(position, "point");
  const fields = new Fields(options, "", ["layer", "where", "onlyGrown", "within"]);
  const { sources, counts } = readQuery(state, fields, true, test);
  const [x, y, z] = state.sources[0].frame.mapped(point);
  let least = Math.min(fields.optional("within", readWithin) ?? ANY_DISTANCE, ANY_DISTANCE);
  let best: Thing | undefined;
  /** Looks at the things that are farther than `inner`, and no farther than `outer`. */
  const lookIn = (chunk: Chunk, inner: number, outer: number): void =>
    visitNear(chunk, squareAround(x, z, Math.min(outer, least)), (thing, east, north, up = y) => {
      const distance = Math.sqrt((east - x) * (east - x) + (north - z) * (north - z) + (up - y) * (up - y));
      if (distance <= inner || distance > outer || distance > least) return true;
      // A tie must not depend on which was loaded first.
      const losesTie =
        distance === least && best?.source.layer === thing.source.layer && best.key <= thing.key;
      if (losesTie || !counts(thing)) return true;
      least = distance;
      best = thing;
      return true;
    });
  // The search widens until it holds the best so far, so it sees little more than what is nearer.
  for (let outer = 2, inner = -1; inner < least; inner = outer, outer *= 3) {
    for (const source of sources) {
      const gapTo = ({ bounds }: Chunk): number => (source.layer.isAnimal ? 0 : distanceTo(bounds, x, z, y));
      for (const chunk of sortBy(
        chunksNear(state, source, squareAround(x, z, Math.min(outer, least), y)),
        gapTo,
      ))
        if (gapTo(chunk) <= Math.min(outer, least)) lookIn(chunk, inner, outer);
    }
  }
  return best;
}
