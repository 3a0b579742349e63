// The lists that a server's messages are made of.
import { LIMITS } from "../core/limits.js";
import type { PackedReader, PackedWriter, SavedHold, ThingRecord, WorldFeed } from "../world/index.js";
import { RecordReader, RecordWriter } from "../world/index.js";
import type { Place } from "./sight.js";

export function packRecords(out: PackedWriter, feed: WorldFeed, records: readonly ThingRecord[]): void {
  const writer = new RecordWriter(out, feed.seed(), records.length > 0 ? feed.families() : []);
  for (const record of records) writer.write(record);
  writer.end();
}

export function unpackRecords(from: PackedReader, feed: WorldFeed): ThingRecord[] {
  const reader = new RecordReader(from, feed.seed(), feed.families());
  const records: ThingRecord[] = [];
  for (let next = reader.read(); next !== undefined; next = reader.read()) records.push(next.record);
  return records;
}

export function packList<T>(
  out: PackedWriter,
  items: readonly T[],
  pack: (this: void, item: T) => void,
): void {
  out.whole(items.length);
  for (const item of items) pack(item);
}

export function unpackList<T>(from: PackedReader, unpack: (this: void) => T): T[] {
  const items: T[] = [];
  for (let left = from.whole(LIMITS.changes); left > 0; left--) items.push(unpack());
  return items;
}

export function packParcels(out: PackedWriter, parcels: readonly string[]): void {
  packList(out, parcels, (parcel) => {
    out.whole(parcel.length);
    out.append(parcel);
  });
}

export function unpackParcels(from: PackedReader): string[] {
  return unpackList(from, () => {
    const length = from.whole();
    const start = from.at;
    for (let left = length; left > 0; left--) from.digit();
    return from.readSince(start);
  });
}

export function packPlaces(out: PackedWriter, places: readonly Place[]): void {
  packList(out, places, (place) => place.forEach((metres) => out.signed(metres)));
}

export function unpackPlaces(from: PackedReader): Place[] {
  return unpackList(from, (): Place => {
    const [east, north, height] = [0, 1, 2].map(() => from.signed());
    return [east, north, height];
  });
}

export function packHolds(out: PackedWriter, holds: readonly SavedHold[]): void {
  packList(out, holds, ({ id, stage = "" }) => [id, stage].forEach((text) => out.text(text)));
}

export function unpackHolds(from: PackedReader): SavedHold[] {
  return unpackList(from, () => {
    const [id, stage] = [0, 1].map(() => from.text());
    return stage === "" ? { id } : { id, stage };
  });
}
