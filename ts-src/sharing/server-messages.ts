// What a server says to a client.
import { LIMITS } from "../core/limits.js";
import * as read from "../core/values.js";
import { VERSION } from "../core/version.js";
import type {
  LayerChange,
  PackedReader,
  PackedWriter,
  Plan,
  SavedBlocker,
  ThingRecord,
  WorldChange,
  WorldFeed,
} from "../world/index.js";
import {
  CHANGE_CAUSES,
  packCoverage,
  PackingError,
  packPlan,
  packSeason,
  RecordReader,
  RecordWriter,
  unpackCoverage,
  unpackSeason,
} from "../world/index.js";
import type { Print } from "./fingerprint.js";
import { itemOf } from "./line.js";
import type { Answer } from "./answers.js";
import { REFUSALS, refusedAs } from "./answers.js";
import type { Topic } from "./topics.js";
import { blockersIn, packTopic, plantsIn, unpackTopic, ZONE } from "./topics.js";

/** Every release must begin a refusal with this tag and its version, so that any other can name it. */
const TAG = {
  refusal: 0,
  welcome: 1,
  time: 2,
  things: 3,
  blocker: 4,
  layer: 5,
  topic: 6,
  answer: 7,
} as const;
/** An answer's first digit, after those of the refusals. */
const DONE = { plainly: 4, withId: 5, withHealth: 6 } as const;
const CHECKSUM_DIGITS = 5;

/** Begins a client's world afresh: on joining, and after the server has loaded a save. */
export interface Welcome {
  readonly type: "welcome";
  readonly number: number;
  readonly joining: number;
  readonly maxBytes: number;
  readonly seed: number;
  readonly time: number;
  readonly seasons: readonly LayerChange[];
  readonly keptFrames: readonly string[];
}

/** All that a chunk holds now. */
export interface ChunkNews {
  readonly type: "chunk";
  readonly topic: Topic;
  readonly records: readonly ThingRecord[];
  /** Its seen land, where the client's recipe would not give that. */
  readonly land: readonly string[];
  readonly checksum: number;
  readonly plan?: Plan;
}

/** All that a zone holds now. */
export interface ZoneNews {
  readonly type: "zone";
  readonly topic: Topic;
  readonly records: readonly ThingRecord[];
  readonly blockers: readonly SavedBlocker[];
}

export type ServerItem =
  | Welcome
  | ChunkNews
  | ZoneNews
  | { readonly type: "refusal"; readonly version: string; readonly prints: readonly Print[] }
  | { readonly type: "time"; readonly time: number }
  | { readonly type: "change"; readonly change: WorldChange }
  | { readonly type: "answer"; readonly number: number; readonly answer: Answer };

function packRecords(out: PackedWriter, feed: WorldFeed, records: readonly ThingRecord[]): void {
  const writer = new RecordWriter(out, feed.seed(), records.length > 0 ? feed.families() : []);
  for (const record of records) writer.write(record);
  writer.end();
}

function unpackRecords(from: PackedReader, feed: WorldFeed): ThingRecord[] {
  const reader = new RecordReader(from, feed.seed(), feed.families());
  const records: ThingRecord[] = [];
  for (let next = reader.read(); next !== undefined; next = reader.read()) records.push(next.record);
  return records;
}

function packList<T>(out: PackedWriter, items: readonly T[], pack: (this: void, item: T) => void): void {
  out.whole(items.length);
  for (const item of items) pack(item);
}

function unpackList<T>(from: PackedReader, unpack: (this: void) => T): T[] {
  const items: T[] = [];
  for (let left = from.whole(LIMITS.changes); left > 0; left--) items.push(unpack());
  return items;
}

function packParcels(out: PackedWriter, parcels: readonly string[]): void {
  packList(out, parcels, (parcel) => {
    out.whole(parcel.length);
    out.append(parcel);
  });
}

function unpackParcels(from: PackedReader): string[] {
  return unpackList(from, () => {
    const length = from.whole();
    const start = from.at;
    for (let left = length; left > 0; left--) from.digit();
    return from.readSince(start);
  });
}

export function refusalItem(prints: readonly Print[], version: string = VERSION): string {
  return itemOf(TAG.refusal, (out) => {
    out.text(version);
    packList(out, prints, ({ name, hash }) => {
      out.text(name);
      out.whole(hash);
    });
  });
}

export function welcomeItem(feed: WorldFeed, number: number, joining: number, maxBytes: number): string {
  return itemOf(TAG.welcome, (out) => {
    for (const whole of [number, joining, maxBytes, feed.seed()]) out.whole(whole);
    out.number(feed.time());
    packList(out, feed.seasons(), (season) => packSeason(out, season));
    packParcels(out, feed.keptFrames());
  });
}

export function timeItem(time: number): string {
  return itemOf(TAG.time, (out) => out.number(time));
}

export function changeItem(feed: WorldFeed, change: WorldChange): string {
  return itemOf(TAG[change.type], (out) => {
    if (change.type === "layer") return packSeason(out, change);
    out.number(change.time);
    if (change.type === "things") {
      out.digit(CHANGE_CAUSES.indexOf(change.cause));
      return packRecords(out, feed, change.records);
    }
    out.text(change.id);
    const { area, layers } = change;
    packList(out, area === undefined ? [] : [{ area, layers }], (coverage) => packCoverage(out, coverage));
  });
}

export function chunkItem(feed: WorldFeed, topic: Topic, checksum: number, plan: Plan | undefined): string {
  return itemOf(TAG.topic, (out) => {
    packTopic(out, topic);
    packRecords(out, feed, feed.recordsIn(topic));
    packParcels(out, feed.landOf(topic, plan !== undefined));
    out.digits(checksum, CHECKSUM_DIGITS);
    packList(out, plan === undefined ? [] : [plan], (each) => packPlan(out, each));
  });
}

export function zoneItem(feed: WorldFeed, topic: Topic): string {
  return itemOf(TAG.topic, (out) => {
    packTopic(out, topic);
    packRecords(out, feed, plantsIn(feed, topic.key));
    packList(out, blockersIn(feed, topic.key), (blocker) => {
      out.text(blocker.id);
      packCoverage(out, blocker);
    });
  });
}

export function answerItem(number: number, { refusal, message, id, health }: Answer): string {
  return itemOf(TAG.answer, (out) => {
    out.whole(number);
    if (refusal !== undefined) {
      out.digit(REFUSALS.indexOf(refusal));
      return out.text(message ?? "");
    }
    out.digit(id !== undefined ? DONE.withId : health !== undefined ? DONE.withHealth : DONE.plainly);
    if (id !== undefined) out.text(id);
    else if (health !== undefined) out.number(health);
  });
}

function unpackAnswer(from: PackedReader): Answer {
  const form = from.whole(DONE.withHealth);
  if (form === DONE.plainly) return { isDone: true };
  if (form === DONE.withId) return { isDone: true, id: from.text() };
  if (form === DONE.withHealth) return { isDone: true, health: from.number() };
  const message = from.text();
  return refusedAs(REFUSALS[form], message === "" ? undefined : message);
}

function unpackChange(from: PackedReader, feed: WorldFeed, tag: number): WorldChange {
  if (tag === TAG.layer) return unpackSeason(from);
  const time = read.readSeconds(from.number(), "time");
  if (tag === TAG.things) {
    const cause = CHANGE_CAUSES[from.whole(CHANGE_CAUSES.length - 1)];
    return { type: "things", time, cause, records: unpackRecords(from, feed) };
  }
  const id = read.readName(from.text(), "id");
  const coverages = unpackList(from, () => unpackCoverage(from));
  return coverages.length === 0
    ? { type: "blocker", time, id }
    : { type: "blocker", time, id, ...coverages[0] };
}

function unpackNews(from: PackedReader, feed: WorldFeed): ChunkNews | ZoneNews {
  const topic = unpackTopic(from, feed);
  const records = unpackRecords(from, feed);
  if (topic.source === ZONE) {
    const blockers = unpackList(from, () => {
      const id = read.readName(from.text(), "id");
      return { id, ...unpackCoverage(from) };
    });
    return { type: "zone", topic, records, blockers };
  }
  const land = unpackParcels(from);
  const checksum = from.digits(CHECKSUM_DIGITS);
  const plans = unpackList(from, () => feed.unpackPlan(from, topic.source));
  return { type: "chunk", topic, records, land, checksum, plan: plans.pop() };
}

function unpackRefusal(from: PackedReader): ServerItem {
  const version = from.text();
  const unpackPrint = (): Print => {
    const name = from.text();
    return { name, hash: from.whole() };
  };
  return { type: "refusal", version, prints: version === VERSION ? unpackList(from, unpackPrint) : [] };
}

function unpackWelcome(from: PackedReader): Welcome {
  const number = from.whole();
  const joining = from.whole();
  const maxBytes = readMessageBytes(from.whole(), "maxMessageBytes");
  const seed = read.readBits(from.whole(), "seed");
  const time = read.readSeconds(from.number(), "time");
  return {
    type: "welcome",
    number,
    joining,
    maxBytes,
    seed,
    time,
    seasons: unpackList(from, () => unpackSeason(from)),
    keptFrames: unpackParcels(from),
  };
}

export const LEAST_MESSAGE_BYTES = 64;
export const readMessageBytes = read.wholeNumberFrom(LEAST_MESSAGE_BYTES, LIMITS.messageBytes);

/** Reads the next item. Take a welcome before reading on, since what follows is packed by its seed. */
export function readServerItem(from: PackedReader, feed: WorldFeed): ServerItem {
  const tag = from.digit();
  if (tag === TAG.refusal) return unpackRefusal(from);
  if (tag === TAG.welcome) return unpackWelcome(from);
  if (tag === TAG.time) return { type: "time", time: read.readSeconds(from.number(), "time") };
  if (tag === TAG.topic) return unpackNews(from, feed);
  if (tag === TAG.answer) {
    const number = from.whole();
    return { type: "answer", number, answer: unpackAnswer(from) };
  }
  if (tag <= TAG.layer) return { type: "change", change: unpackChange(from, feed, tag) };
  throw new PackingError("it holds something of no known kind");
}
