// The land near where a server says that a peer is. Both ends work it out from the same numbers.
import type { Bounds } from "../core/shapes.js";
import { distanceTo, squareAround } from "../core/shapes.js";
import type { Vector3 } from "../core/values.js";
import type { WorldFeed } from "../world/index.js";
import type { Terms } from "./terms.js";
import type { Topic } from "./topics.js";
import { boundsOfZone, EVERYWHERE, ZONE, zonesTouching } from "./topics.js";

/** A point of the map, in whole metres. */
export type Place = readonly [east: number, north: number];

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
    return this.isWithin(box, this.terms.zoneReach);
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
    return this.places.some(([x, z]) => distanceTo(box, x, z) <= reach);
  }
}

/** The places of some points. It returns the `old` ones if those are near enough. */
export function placesOf(
  feed: WorldFeed,
  points: readonly Vector3[],
  old: readonly Place[],
): readonly Place[] {
  const north = feed.northAxis();
  const isNear = (point: Vector3, index: number): boolean =>
    Math.max(Math.abs(point[0] - old[index][0]), Math.abs(point[north] - old[index][1])) <= SLACK;
  if (points.length === old.length && points.every((point, index) => isNear(point, index))) return old;
  return points.map((point): Place => [Math.floor(point[0] + 0.5), Math.floor(point[north] + 0.5)]);
}
