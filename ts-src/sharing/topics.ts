// What a client follows. Slots are followed a chunk at a time. Players' plants and blockers, which can be anywhere,
// are followed by square zones.
import { NumberSet } from "#platform";
import {
  cellAt,
  cellBounds,
  cellsTouching,
  columnOf,
  countCells,
  gridKey,
  MOST_ROWS,
  rowOf,
} from "../core/cells.js";
import { LIMITS } from "../core/limits.js";
import type { Bounds } from "../core/bounds.js";
import { squareAround, widen } from "../core/bounds.js";
import type {
  Blocker,
  PackedReader,
  PackedWriter,
  SavedHold,
  ThingRecord,
  WorldFeed,
  WorldMirror,
} from "../world/index.js";
import { PackingError } from "../world/index.js";

export interface Topic {
  /** As `ChunkAddress.source` for a chunk, or `ZONE`. */
  readonly source: number;
  readonly key: number;
}

export const ZONE = -1;
const ZONE_SIDE = 128;
/** No point lies in this zone's own square. It stands for the whole map. */
export const EVERYWHERE = gridKey(1000, 0);
const MOST_ZONES = 1024;
/** A client follows those in view, keeps those on its rim, and asks for new ones before it drops the old. */
export const MOST_ZONES_FOLLOWED = 3 * MOST_ZONES;

export function nameOf({ source, key }: Topic): string {
  return `${Math.floor(source)}:${Math.floor(columnOf(key))}:${Math.floor(rowOf(key))}`;
}

export function packTopic(out: PackedWriter, { source, key }: Topic): void {
  out.whole(source + 1);
  out.signed(columnOf(key));
  out.signed(rowOf(key));
}

export function unpackTopic(from: PackedReader, feed: WorldFeed): Topic {
  const source = from.whole(feed.sourceCount()) - 1;
  const column = from.signed(LIMITS.chunksInAll);
  const key = gridKey(column, from.signed(source === ZONE ? LIMITS.chunksInAll : MOST_ROWS));
  if (source !== ZONE && !feed.hasChunk({ source, key }))
    throw new PackingError("it names no chunk of this world");
  return { source, key };
}

export function boundsOfZone(zone: number): Bounds {
  return zone === EVERYWHERE ? squareAround(0, 0, 2 * LIMITS.coordinate) : cellBounds(zone, ZONE_SIDE);
}

export function zoneOf(feed: WorldFeed, { position }: NonNullable<ThingRecord["plant"]>): number {
  return cellAt(position[0], position[feed.frame().north], ZONE_SIDE);
}

/** Where they would be too many, it gives the one for the whole map. */
export function zonesTouching(boxes: readonly Bounds[]): number[] {
  const zones: number[] = [];
  const known = new NumberSet();
  for (const box of boxes) {
    if (countCells(box, ZONE_SIDE) > MOST_ZONES) return [EVERYWHERE];
    for (const zone of cellsTouching(box, ZONE_SIDE)) {
      if (!known.has(zone)) zones.push(zone);
      known.add(zone);
    }
    if (zones.length > MOST_ZONES) return [EVERYWHERE];
  }
  return zones;
}

/** The zones whose plants and blockers can show in a world's loaded chunks, or bare a part of them. */
export function zonesInView(mirror: WorldMirror, margin: number): number[] {
  const boxes = mirror.viewBoxes();
  return boxes === undefined ? [EVERYWHERE] : zonesTouching(boxes.map((box) => widen(box, margin)));
}

export function plantsIn(feed: WorldFeed, zone: number): ThingRecord[] {
  return feed.plantsNear(boundsOfZone(zone)).filter(({ plant }) => isInZone(feed, plant, zone));
}

export function blockersIn(feed: WorldFeed, zone: number): Blocker[] {
  return feed.blockers(zone === EVERYWHERE ? undefined : boundsOfZone(zone));
}

export function holdsIn(feed: WorldFeed, topic: Topic): SavedHold[] {
  const { source, key } = topic;
  if (source !== ZONE) return feed.holdsIn(topic);
  return feed.holdsNear(boundsOfZone(key)).filter(({ id }) => isInZone(feed, feed.locate(id)?.plant, key));
}

function isInZone(feed: WorldFeed, plant: ThingRecord["plant"], zone: number): boolean {
  return plant !== undefined && (zone === EVERYWHERE || zoneOf(feed, plant) === zone);
}
