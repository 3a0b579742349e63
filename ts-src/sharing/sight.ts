// The land near where a server says that a peer is. Both ends work it out from the same numbers.
import type { Bounds } from "../core/bounds.js";
import { distanceTo, squareAround } from "../core/bounds.js";
import type { Vector3 } from "../core/values.js";
import type { WorldFeed } from "../world/index.js";
import type { Terms } from "./terms.js";
import type { Topic } from "./topics.js";
import { boundsOfZone, EVERYWHERE, ZONE, zonesTouching } from "./topics.js";

/** A point of the map, in whole metres. Its height is 0 unless the world has cubes. */
export type Place = readonly [east: number, north: number, height: number];

/** Metres that a peer moves before its sight follows. */
const SLACK = 8;

export class Sight {
  private zoneKeys?: number[];

  constructor(
    private readonly feed: WorldFeed,
    private readonly terms: Terms,
    readonly places: readonly Place[],
  ) {}

  has(topic: Topic): boolean {
    const { source, key } = topic;
    const { reaches } = this.terms;
    if (source === ZONE)
      return key === EVERYWHERE ? this.zones()[0] === EVERYWHERE : this.touches(boundsOfZone(key));
    return source < reaches.length && this.isWithin(this.feed.boundsOf(topic), reaches[source]);
  }

  /** Whether the peer hears of plants and blockers in any part of a box. */
  touches(box: Bounds): boolean {
    return this.places.some(([x, z]) => distanceTo(box, x, z) <= this.terms.zoneReach);
  }

  /** The zones that it has. A sight of several kilometres has the whole map's. */
  zones(): number[] {
    const { places, terms } = this;
    this.zoneKeys ??= zonesTouching(places.map(([x, z]) => squareAround(x, z, terms.zoneReach))).filter(
      (zone) => this.touches(boundsOfZone(zone)),
    );
    return this.zoneKeys;
  }

  private isWithin(box: Bounds, reach: number): boolean {
    return this.places.some(([x, z, y]) => distanceTo(box, x, z, y) <= reach);
  }
}

/** The places of some points. It returns the `old` ones if those are near enough. */
export function placesOf(
  feed: WorldFeed,
  points: readonly Vector3[],
  old: readonly Place[],
): readonly Place[] {
  const { north } = feed.frame();
  const hasHeights = feed.hasCubes();
  const exact = points.map((point): Place => [point[0], point[north], hasHeights ? point[1] : 0]);
  const isNear = (place: Place, index: number): boolean =>
    place.every((metres, axis) => Math.abs(metres - old[index][axis]) <= SLACK);
  if (exact.length === old.length && exact.every((place, index) => isNear(place, index))) return old;
  return exact.map(([x, z, y]): Place => [Math.floor(x + 0.5), Math.floor(z + 0.5), Math.floor(y + 0.5)]);
}
