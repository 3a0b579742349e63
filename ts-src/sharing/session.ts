// A server's side of one client.
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { WorldFeed } from "../world/index.js";
import type { Audiences, Subscriber, Subscription } from "./audiences.js";
import type { Interest } from "./client-messages.js";
import { LONGEST_CLIENT_ITEM } from "./client-messages.js";
import type { Send } from "./line.js";
import { Line } from "./line.js";
import { timeItem, welcomeItem } from "./server-messages.js";
import type { Topic } from "./topics.js";
import { nameOf } from "./topics.js";

/** How often in a second of the world's clock a client hears the time. */
const BEATS = 3;
/** A client that is this many characters of changes behind starts afresh, which costs the server no more memory. */
const MOST_BACKLOG = 1_000_000;
/** In the units of a tick's budget. */
const NEWS_COST = 20;

export class Session implements Subscriber {
  readonly line: Line;
  hasJoined = false;
  joining = 0;
  /** The number of the welcome that it has yet to take, or 0. */
  awaited = 0;
  /** What it has sent since the last tick. */
  messages = 0;
  lastRequest = 0;
  /** They go after the changes that they caused, and outlast a fresh start. */
  answers: string[] = [];
  private readonly subscriptions = new Map<string, Subscription>();
  private readonly behind = new Set<Subscription>();
  /** Those whose chunks wait for their ground. */
  private readonly waitingForGround = new Set<Subscription>();
  private groundVersion = 0;
  private changesLength = 0;
  private toldTime = 0;
  private audiences?: Audiences;

  constructor(send: Send, maxBytes: number) {
    this.line = new Line(send, maxBytes, LONGEST_CLIENT_ITEM);
  }

  tell(item: string): void {
    this.changesLength += item.length;
    if (!this.isTooFarBehind()) this.line.add(item);
  }

  isTooFarBehind(): boolean {
    return this.changesLength > MOST_BACKLOG;
  }

  isBehind(): boolean {
    return this.behind.size + this.waitingForGround.size > 0;
  }

  catchUp(subscription: Subscription): void {
    subscription.isCurrent = false;
    this.behind.add(subscription);
  }

  welcome(feed: WorldFeed, audiences: Audiences, number: number): void {
    this.leaveAll();
    this.hasJoined = true;
    this.audiences = audiences;
    this.awaited = number;
    this.changesLength = 0;
    this.toldTime = feed.time();
    this.line.add(welcomeItem(feed, number, this.joining, this.line.maxBytes));
  }

  leaveAll(): void {
    for (const subscription of this.subscriptions.values()) this.audiences?.leave(subscription);
    this.subscriptions.clear();
    this.behind.clear();
    this.waitingForGround.clear();
  }

  private checkRoomIn(audiences: Audiences): void {
    if (audiences.count >= LIMITS.chunksInAll / 2 || this.subscriptions.size >= LIMITS.chunksFollowed) {
      const fix = `A client follows at most ${LIMITS.chunksFollowed}, and all together ${Math.floor(LIMITS.chunksInAll / 2)}. Give it viewers, or a shorter viewDistance.`;
      throw badValue("The number of chunks that it follows", this.subscriptions.size + 1, fix);
    }
  }

  takeInterest(interest: Interest, topic: Topic): void {
    const { audiences } = this;
    if (this.awaited !== 0 || audiences === undefined) return;
    const name = nameOf(topic);
    const old = this.subscriptions.get(name);
    if (interest !== "drop") {
      if (old === undefined) this.checkRoomIn(audiences);
      const subscription = old ?? audiences.join(this, topic);
      subscription.needsPlan = interest === "followWithPlan";
      this.subscriptions.set(name, subscription);
      this.catchUp(subscription);
    } else if (old !== undefined) {
      audiences.leave(old);
      this.subscriptions.delete(name);
      this.behind.delete(old);
      this.waitingForGround.delete(old);
    }
  }

  /** Sends the topics that it is behind with, in the order asked for. Returns what is left of the budget. */
  work(feed: WorldFeed, budget: number): number {
    const { line, audiences } = this;
    if (this.groundVersion !== feed.groundVersion()) {
      this.groundVersion = feed.groundVersion();
      for (const subscription of this.waitingForGround) this.behind.add(subscription);
      this.waitingForGround.clear();
    }
    let left = budget;
    while (this.behind.size > 0 && audiences !== undefined && left > 0 && line.hasRoom()) {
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
        this.tellTime(feed.time());
        line.add(audiences.newsFor(subscription));
        subscription.isCurrent = true;
      }
    }
    return left;
  }

  /** A clock that has stopped is told at once, so that a paused client stands exactly where the server does. */
  endTick(time: number, isPaused: boolean): void {
    const { line } = this;
    const isDue = isPaused || Math.floor(time * BEATS) !== Math.floor(this.toldTime * BEATS);
    if (this.hasJoined && line.hasRoom() && !this.isTooFarBehind()) {
      if (isDue || this.answers.length > 0) this.tellTime(time);
      for (const answer of this.answers.splice(0)) line.add(answer);
    }
    this.messages = 0;
    line.flush();
    this.changesLength = this.isTooFarBehind()
      ? this.changesLength
      : Math.min(this.changesLength, line.backlog);
  }

  private firstBehind(): Subscription {
    for (const subscription of this.behind) return subscription;
    throw new Error("No subscription is behind.");
  }

  private tellTime(time: number): void {
    if (time !== this.toldTime) this.line.add(timeItem(time));
    this.toldTime = time;
  }
}
