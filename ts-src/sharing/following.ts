// What a server sends one client of, from one welcome to the next.
import { badValue } from "../core/input-error.js";
import type { Bounds } from "../core/bounds.js";
import { overlaps } from "../core/bounds.js";
import type { ChunkAddress, WorldFeed } from "../world/index.js";
import type { Audiences, Subscriber, Subscription } from "./audiences.js";
import type { Interest } from "./client-messages.js";
import type { View } from "./screening.js";
import type { Place } from "./sight.js";
import { Sight } from "./sight.js";
import type { Terms } from "./terms.js";
import { costOf } from "./terms.js";
import type { Topic } from "./topics.js";
import { boundsOfZone, MOST_ZONES_FOLLOWED, nameOf, ZONE } from "./topics.js";

/** In the units of a tick's budget. */
const NEWS_COST = 20;

/** The client's connection. */
export interface Recipient {
  hasRoom(): boolean;
  tell(item: string): void;
  tellNews(item: string): void;
}

export class Following implements Subscriber, View {
  /** How much of its allowance it has taken. */
  used = 0;
  readonly span: number;
  /** Undefined for a peer that is trusted to follow what is near it. */
  private sight?: Sight;
  private readonly chunks = new Map<string, Subscription>();
  private readonly zones = new Map<string, Subscription>();
  private readonly behind = new Set<Subscription>();
  /** Those whose chunks wait for their ground. */
  private readonly waitingForGround = new Set<Subscription>();
  private groundVersion = 0;

  constructor(
    private readonly feed: WorldFeed,
    private readonly audiences: Audiences,
    private readonly recipient: Recipient,
    readonly terms: Terms,
    places: readonly Place[] | undefined,
    /** What it followed before this welcome. A request that crosses the welcome is judged by those. */
    private earlierZones: readonly number[],
  ) {
    this.span = 2 * terms.zoneReach;
    if (places !== undefined) this.moveTo(places);
  }

  /** The client drops what has left its sight too, when it hears of the move. */
  moveTo(places: readonly Place[]): void {
    const sight = new Sight(this.feed, this.terms, places);
    this.sight = sight;
    for (const subscription of this.all())
      if (!sight.has(subscription.audience.topic)) this.drop(subscription);
  }

  hasChunk(chunk: ChunkAddress): boolean {
    return this.sight?.has(chunk) ?? this.touches(this.feed.boundsOf(chunk));
  }

  touches(box: Bounds): boolean {
    return this.sight?.touches(box) ?? this.zonesFollowed().some((zone) => overlaps(boundsOfZone(zone), box));
  }

  zonesFollowed(): number[] {
    return [...this.earlierZones, ...[...this.zones.values()].map(({ audience }) => audience.topic.key)];
  }

  tell(item: string): void {
    this.recipient.tell(item);
  }

  catchUp(subscription: Subscription): void {
    subscription.isCurrent = false;
    this.behind.add(subscription);
  }

  /** @throws InputError if the client has broken its terms. */
  takeInterest(interest: Interest, topic: Topic): void {
    const old = this.listOf(topic).get(nameOf(topic));
    this.earlierZones = [];
    if (interest === "drop") return old === undefined ? undefined : this.drop(old);
    // It may have asked before it heard of a move.
    if (this.sight?.has(topic) === false) return;
    const subscription = old ?? this.add(topic);
    subscription.needsPlan = interest === "followWithPlan";
    this.catchUp(subscription);
  }

  isBehind(): boolean {
    return this.behind.size + this.waitingForGround.size > 0;
  }

  /** Sends the topics that it is behind with, in the order asked for. Returns what is left of the budget. */
  work(budget: number): number {
    const { feed, recipient } = this;
    if (this.groundVersion !== feed.groundVersion()) {
      this.groundVersion = feed.groundVersion();
      for (const subscription of this.waitingForGround) this.behind.add(subscription);
      this.waitingForGround.clear();
    }
    let left = budget;
    while (this.behind.size > 0 && left > 0 && recipient.hasRoom()) {
      const subscription = this.firstBehind();
      const { chunk } = subscription.audience;
      const isWaiting = chunk !== undefined && chunk.isWaitingForGround();
      if (!isWaiting && chunk !== undefined && !chunk.isPlanned()) {
        left -= chunk.work(left);
        continue;
      }
      this.behind.delete(subscription);
      left -= NEWS_COST;
      if (isWaiting) this.waitingForGround.add(subscription);
      else {
        recipient.tellNews(this.audiences.newsFor(subscription));
        subscription.isCurrent = true;
      }
    }
    return left;
  }

  end(): void {
    for (const subscription of this.all()) this.drop(subscription);
  }

  private all(): Subscription[] {
    return [...this.chunks.values(), ...this.zones.values()];
  }

  private listOf({ source }: Topic): Map<string, Subscription> {
    return source === ZONE ? this.zones : this.chunks;
  }

  private add(topic: Topic): Subscription {
    const { terms, zones } = this;
    const used = this.used + costOf(terms, topic);
    if (used > terms.allowance)
      throw badValue("The number of plants that it follows", used, `Its allowance is ${terms.allowance}.`);
    if (topic.source === ZONE && zones.size >= MOST_ZONES_FOLLOWED)
      throw badValue("The number of zones that it follows", zones.size + 1, `The limit is ${zones.size}.`);
    const subscription = this.audiences.join(this, topic);
    this.listOf(topic).set(nameOf(topic), subscription);
    this.used = used;
    return subscription;
  }

  private drop(subscription: Subscription): void {
    const { topic } = subscription.audience;
    this.audiences.leave(subscription);
    this.listOf(topic).delete(nameOf(topic));
    this.behind.delete(subscription);
    this.waitingForGround.delete(subscription);
    this.used -= costOf(this.terms, topic);
  }

  private firstBehind(): Subscription {
    for (const subscription of this.behind) return subscription;
    throw new Error("No subscription is behind.");
  }
}
