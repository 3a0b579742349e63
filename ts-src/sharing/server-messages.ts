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
  SavedHold,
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
  unpackCoverage,
  unpackSeason,
} from "../world/index.js";
import type { Print } from "./fingerprint.js";
import { itemOf } from "./line.js";
import type { Answer } from "./answers.js";
import { REFUSALS, refusedAs } from "./answers.js";
import {
  packHolds,
  packList,
  packParcels,
  packPlaces,
  packRecords,
  unpackHolds,
  unpackList,
  unpackParcels,
  unpackPlaces,
  unpackRecords,
} from "./packed-lists.js";
import type { Place } from "./sight.js";
import type { Terms } from "./terms.js";
import type { Topic } from "./topics.js";
import { blockersIn, holdsIn, packTopic, plantsIn, unpackTopic, ZONE } from "./topics.js";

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
  prompt: 8,
  places: 9,
  holds: 10,
  topicWithHolds: 11,
} as const;
/** An answer's first digit, after those of the refusals. */
const DONE = { plainly: 6, withId: 7, withHealth: 8 } as const;
const CHECKSUM_DIGITS = 5;

/** The part of a welcome that is for one client alone. */
export interface Admission {
  readonly number: number;
  readonly joining: number;
  readonly maxBytes: number;
  readonly ticket: string;
  readonly terms: Terms;
  /** Where the server has the peer. Absent if it trusts the peer to say. */
  readonly places?: readonly Place[];
}

/** Begins a client's world afresh: on joining, and after the server has loaded a save. */
export interface Welcome extends Admission {
  readonly type: "welcome";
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
  readonly holds: readonly SavedHold[];
  readonly checksum: number;
  readonly plan?: Plan;
}

/** All that a zone holds now. */
export interface ZoneNews {
  readonly type: "zone";
  readonly topic: Topic;
  readonly records: readonly ThingRecord[];
  readonly blockers: readonly SavedBlocker[];
  readonly holds: readonly SavedHold[];
}

export type ServerItem =
  | Welcome
  | ChunkNews
  | ZoneNews
  | { readonly type: "refusal"; readonly version: string; readonly prints: readonly Print[] }
  /** The server has a new connection, and asks the client to say hello on it. */
  | { readonly type: "prompt" }
  | { readonly type: "places"; readonly places: readonly Place[] }
  | { readonly type: "holds"; readonly topic: Topic; readonly holds: readonly SavedHold[] }
  | { readonly type: "time"; readonly time: number }
  | { readonly type: "change"; readonly change: WorldChange }
  | { readonly type: "answer"; readonly number: number; readonly answer: Answer };

/** Few topics have holds, so the others spend no byte on saying so. */
function newsItem(
  topic: Topic,
  holds: readonly SavedHold[],
  packRest: (this: void, out: PackedWriter) => void,
): string {
  return itemOf(holds.length > 0 ? TAG.topicWithHolds : TAG.topic, (out) => {
    packTopic(out, topic);
    if (holds.length > 0) packHolds(out, holds);
    packRest(out);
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

export function promptItem(): string {
  return itemOf(TAG.prompt);
}

export function placesItem(places: readonly Place[]): string {
  return itemOf(TAG.places, (out) => packPlaces(out, places));
}

export function holdsItem(topic: Topic, holds: readonly SavedHold[]): string {
  return itemOf(TAG.holds, (out) => {
    packTopic(out, topic);
    packHolds(out, holds);
  });
}

export function welcomeItem(
  feed: WorldFeed,
  { number, joining, maxBytes, ticket, terms, places }: Admission,
): string {
  return itemOf(TAG.welcome, (out) => {
    for (const whole of [number, joining, maxBytes, feed.seed()]) out.whole(whole);
    out.number(feed.time());
    packList(out, feed.seasons(), (season) => packSeason(out, season));
    packParcels(out, feed.keptFrames());
    out.text(ticket);
    for (const list of [terms.reaches, terms.costs]) packList(out, list, (whole) => out.whole(whole));
    for (const whole of [terms.zoneReach, terms.allowance]) out.whole(whole);
    packList(out, places === undefined ? [] : [places], (each) => packPlaces(out, each));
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
  return newsItem(topic, holdsIn(feed, topic), (out) => {
    packRecords(out, feed, feed.recordsIn(topic));
    packParcels(out, feed.landOf(topic, plan !== undefined));
    out.digits(checksum, CHECKSUM_DIGITS);
    packList(out, plan === undefined ? [] : [plan], (each) => packPlan(out, each));
  });
}

export function zoneItem(feed: WorldFeed, topic: Topic): string {
  return newsItem(topic, holdsIn(feed, topic), (out) => {
    packRecords(out, feed, plantsIn(feed, topic.key));
    packList(out, blockersIn(feed, topic.key), ({ id, area, layers }) => {
      out.text(id);
      packCoverage(out, { area, layers });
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

function unpackNews(from: PackedReader, feed: WorldFeed, hasHolds: boolean): ChunkNews | ZoneNews {
  const topic = unpackTopic(from, feed);
  const holds = hasHolds ? unpackHolds(from) : [];
  const records = unpackRecords(from, feed);
  if (topic.source === ZONE) {
    const blockers = unpackList(from, () => {
      const id = read.readName(from.text(), "id");
      return { id, ...unpackCoverage(from) };
    });
    return { type: "zone", topic, records, blockers, holds };
  }
  const land = unpackParcels(from);
  const checksum = from.digits(CHECKSUM_DIGITS);
  const plans = unpackList(from, () => feed.unpackPlan(from, topic.source));
  return { type: "chunk", topic, records, land, holds, checksum, plan: plans.pop() };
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
  const seasons = unpackList(from, () => unpackSeason(from));
  const keptFrames = unpackParcels(from);
  const ticket = from.text();
  const [reaches, costs] = [0, 1].map(() => unpackList(from, () => from.whole()));
  const [zoneReach, allowance] = [0, 1].map(() => from.whole());
  const terms = { reaches, costs, zoneReach, allowance };
  const places = unpackList(from, () => unpackPlaces(from)).pop();
  return {
    type: "welcome",
    number,
    joining,
    maxBytes,
    seed,
    time,
    seasons,
    keptFrames,
    ticket,
    terms,
    places,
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
  if (tag === TAG.topic || tag === TAG.topicWithHolds) return unpackNews(from, feed, tag !== TAG.topic);
  if (tag === TAG.prompt) return { type: "prompt" };
  if (tag === TAG.places) return { type: "places", places: unpackPlaces(from) };
  if (tag === TAG.holds) {
    const topic = unpackTopic(from, feed);
    return { type: "holds", topic, holds: unpackHolds(from) };
  }
  if (tag === TAG.answer) {
    const number = from.whole();
    return { type: "answer", number, answer: unpackAnswer(from) };
  }
  if (tag <= TAG.layer) return { type: "change", change: unpackChange(from, feed, tag) };
  throw new PackingError("it holds something of no known kind");
}
