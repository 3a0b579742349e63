// Who follows each part of a server's world, so that a change costs the same however large that is.
import { NumberMap } from "#platform";
import type { Bounds } from "../core/bounds.js";
import { overlaps } from "../core/bounds.js";
import { regionOf } from "../core/region.js";
import type {
  BlockerChange,
  ChunkAddress,
  PinnedChunk,
  ThingRecord,
  ThingsChange,
  WorldFeed,
} from "../world/index.js";
import { CHUNK_ROWS } from "../world/index.js";
import { changeItem, chunkItem, holdsItem, zoneItem } from "./server-messages.js";
import type { Terms } from "./terms.js";
import { costOf } from "./terms.js";
import type { Topic } from "./topics.js";
import { boundsOfZone, EVERYWHERE, holdsIn, ZONE, zoneOf } from "./topics.js";

/** One client, as its audiences know it. */
export interface Subscriber {
  tell(item: string): void;
  /** It is to be sent all that a topic holds. */
  catchUp(subscription: Subscription): void;
}

/** One client's following of one topic. */
export interface Subscription {
  readonly subscriber: Subscriber;
  readonly audience: Audience;
  /** Whether it has been sent all that the topic holds, so that it needs only the changes. */
  isCurrent: boolean;
  needsPlan: boolean;
}

export interface Audience {
  readonly topic: Topic;
  readonly subscriptions: Set<Subscription>;
  /** Absent for a zone. */
  readonly chunk?: PinnedChunk;
  readonly release: (this: void) => void;
  checksum?: number;
}

export class Audiences {
  /** What is followed in all. A chunk that several follow counts once. */
  readonly load = { chunks: 0, plants: 0 };
  private readonly withNewHolds = new Set<Audience>();
  /** The zones' first, and then each source's chunks'. */
  private readonly bySource: NumberMap<Audience>[] = [];

  constructor(
    private readonly feed: WorldFeed,
    readonly terms: Terms,
  ) {
    for (let source = ZONE; source < terms.costs.length; source++)
      this.bySource.push(new NumberMap<Audience>());
  }

  join(subscriber: Subscriber, topic: Topic): Subscription {
    const { source, key } = topic;
    let audience = this.at(source, key);
    if (audience === undefined) {
      const chunk = source === ZONE ? undefined : this.feed.pin(topic);
      const release = chunk === undefined ? this.feed.pinPlants(boundsOfZone(key)) : () => chunk.release();
      audience = { topic, subscriptions: new Set(), chunk, release };
      this.bySource[source + 1].set(key, audience);
      this.tally(topic, 1);
    }
    const subscription = { subscriber, audience, isCurrent: false, needsPlan: false };
    audience.subscriptions.add(subscription);
    return subscription;
  }

  leave(subscription: Subscription): void {
    const { subscriptions, release, topic } = subscription.audience;
    subscriptions.delete(subscription);
    if (subscriptions.size > 0) return;
    release();
    this.bySource[topic.source + 1].delete(topic.key);
    this.tally(topic, -1);
  }

  /** All that a subscription's topic holds. A chunk must have its plan. */
  newsFor({ audience, needsPlan }: Subscription): string {
    const plan = audience.chunk?.plan();
    if (plan === undefined) return zoneItem(this.feed, audience.topic);
    audience.checksum ??= this.feed.checksumOfPlan(audience.topic, plan);
    return chunkItem(this.feed, audience.topic, audience.checksum, needsPlan ? plan : undefined);
  }

  onReplanned({ source, key }: ChunkAddress): void {
    const audience = this.at(source, key);
    if (audience?.checksum === undefined) return;
    const plan = audience.chunk?.plan();
    if (plan === undefined || this.feed.checksumOfPlan(audience.topic, plan) !== audience.checksum)
      this.outdate(audience);
  }

  onHoldChanged(id: string): void {
    for (const audience of this.audiencesOf({ id })) this.withNewHolds.add(audience);
  }

  /** Call it before the time is told, so that no client grows what the server holds back. */
  tellHolds(): void {
    for (const { topic, subscriptions } of this.withNewHolds) {
      const current = [...subscriptions].filter(({ isCurrent }) => isCurrent);
      const item = current.length === 0 ? "" : holdsItem(topic, holdsIn(this.feed, topic));
      for (const { subscriber } of current) subscriber.tell(item);
    }
    this.withNewHolds.clear();
  }

  /** Call it before the change is made. */
  onThings(change: ThingsChange): void {
    const heard = new Map<Subscriber, ThingRecord[]>();
    for (const record of change.records) {
      for (const audience of this.audiencesOf(record)) {
        // The ground may have changed the chunk's placements too.
        if (audience.chunk !== undefined && (change.cause === "ground" || change.cause === "regenerated"))
          this.outdate(audience);
        for (const { subscriber, isCurrent } of audience.subscriptions) {
          const records = heard.get(subscriber) ?? [];
          if (!isCurrent || records[records.length - 1] === record) continue;
          records.push(record);
          heard.set(subscriber, records);
        }
      }
    }
    let whole: string | undefined;
    heard.forEach((records, subscriber) => {
      const isWhole = records.length === change.records.length;
      if (isWhole) whole ??= changeItem(this.feed, change);
      subscriber.tell((isWhole ? whole : undefined) ?? changeItem(this.feed, { ...change, records }));
    });
  }

  /** Call it before the change is made. Those whom a blocker leaves hear that it has gone, and not where to. */
  onBlocker(change: BlockerChange): void {
    const { feed } = this;
    const { type, time, id, area } = change;
    const near = this.subscribersNear(area === undefined ? undefined : regionOf(area).bounds);
    const item = changeItem(feed, change);
    for (const subscriber of near) subscriber.tell(item);
    for (const subscriber of this.subscribersNear(feed.blocker(id)?.figure.bounds))
      if (!near.has(subscriber)) subscriber.tell(changeItem(feed, { type, time, id }));
  }

  private subscribersNear(box: Bounds | undefined): Set<Subscriber> {
    const subscribers = new Set<Subscriber>();
    this.bySource[0].forEach(({ topic, subscriptions }) => {
      if (box === undefined || !overlaps(box, boundsOfZone(topic.key))) return;
      for (const { subscriber, isCurrent } of subscriptions) if (isCurrent) subscribers.add(subscriber);
    });
    return subscribers;
  }

  private tally(topic: Topic, sign: number): void {
    if (topic.source === ZONE) return;
    this.load.chunks += sign;
    this.load.plants += sign * (costOf(this.terms, topic) - CHUNK_ROWS);
  }

  private at(source: number, key: number): Audience | undefined {
    // A change that was applied may have brought kept land that the clients were never told of.
    return source + 1 < this.bySource.length ? this.bySource[source + 1].get(key) : undefined;
  }

  private audiencesOf({ id, plant }: ThingRecord): Audience[] {
    const { feed } = this;
    const place = feed.locate(id);
    const found: Audience[] = [];
    const add = (source: number, key: number): void => {
      const audience = this.at(source, key);
      if (audience !== undefined) found.push(audience);
    };
    const old = place?.plant;
    if ((old ?? plant) !== undefined) add(ZONE, EVERYWHERE);
    else if (place !== undefined) add(place.source, place.key);
    if (old !== undefined) add(ZONE, zoneOf(feed, old));
    if (plant !== undefined) add(ZONE, zoneOf(feed, plant));
    return found;
  }

  private outdate(audience: Audience): void {
    audience.checksum = undefined;
    for (const subscription of audience.subscriptions)
      if (subscription.isCurrent) subscription.subscriber.catchUp(subscription);
  }
}
