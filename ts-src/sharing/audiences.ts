// Who follows each part of a server's world, so that a change costs the same however large that is.
import { NumberMap } from "#platform";
import { overlaps } from "../core/shapes.js";
import { regionOf } from "../core/region.js";
import type {
  BlockerChange,
  ChunkAddress,
  PinnedChunk,
  ThingRecord,
  ThingsChange,
  WorldFeed,
} from "../world/index.js";
import { changeItem, chunkItem, zoneItem } from "./server-messages.js";
import type { Topic } from "./topics.js";
import { boundsOfZone, EVERYWHERE, ZONE, zoneOf } from "./topics.js";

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
  checksum?: number;
}

export class Audiences {
  count = 0;
  /** The zones' first, and then each source's chunks'. */
  private readonly bySource: NumberMap<Audience>[] = [];

  constructor(private readonly feed: WorldFeed) {
    for (let source = ZONE; source < feed.sourceCount(); source++)
      this.bySource.push(new NumberMap<Audience>());
  }

  join(subscriber: Subscriber, topic: Topic): Subscription {
    const { source, key } = topic;
    let audience = this.at(source, key);
    if (audience === undefined) {
      const chunk = source === ZONE ? undefined : this.feed.pin(topic);
      audience = { topic, subscriptions: new Set(), chunk };
      this.bySource[source + 1].set(key, audience);
      this.count++;
    }
    const subscription = { subscriber, audience, isCurrent: false, needsPlan: false };
    audience.subscriptions.add(subscription);
    return subscription;
  }

  leave(subscription: Subscription): void {
    const { subscriptions, chunk, topic } = subscription.audience;
    subscriptions.delete(subscription);
    if (subscriptions.size > 0) return;
    chunk?.release();
    this.bySource[topic.source + 1].delete(topic.key);
    this.count--;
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

  /** Call it before the change is made. */
  onBlocker(change: BlockerChange): void {
    const old = this.feed.blocker(change.id);
    const boxes = old === undefined ? [] : [old.figure.bounds];
    if (change.area !== undefined) boxes.push(regionOf(change.area).bounds);
    const subscribers = new Set<Subscriber>();
    this.bySource[0].forEach(({ topic, subscriptions }) => {
      if (!boxes.some((box) => overlaps(box, boundsOfZone(topic.key)))) return;
      for (const { subscriber, isCurrent } of subscriptions) if (isCurrent) subscribers.add(subscriber);
    });
    const item = changeItem(this.feed, change);
    for (const subscriber of subscribers) subscriber.tell(item);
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
