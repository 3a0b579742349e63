// A client's world: which parts it follows, and how the server's news of them is put in.
import { NumberSet } from "#platform";
import { overlaps } from "../core/shapes.js";
import { Checksum } from "../world/index.js";
import type { Plan, ThingRecord, Viewpoints, WorldFeed, WorldMirror } from "../world/index.js";
import type { Interest } from "./client-messages.js";
import type { ChunkNews, ZoneNews } from "./server-messages.js";
import type { Topic } from "./topics.js";
import {
  blockersIn,
  boundsOfZone,
  EVERYWHERE,
  nameOf,
  plantsIn,
  ZONE,
  zoneOf,
  zonesInView,
} from "./topics.js";

/** Metres beyond the view that a zone is kept for, so that pacing on its edge costs nothing. */
const ZONE_MARGIN = 32;

interface Followed {
  readonly topic: Topic;
  /** Whether it has asked, and not heard yet. */
  isAwaited: boolean;
  checksum?: number;
  /** The server's placements, where this world's own differ. */
  sent?: Plan;
  /** The plan that is known to be the server's. */
  agreed?: Plan;
}

/** It lets a chunk show only once the chunk's records have come, and its placements are the server's. */
export class Replica {
  private readonly chunks = new Map<string, Followed>();
  private readonly zones = new Map<string, Followed>();
  private awaitedCount = 0;
  private seenFrom?: Viewpoints;
  /** Whether the view has moved since the chunks that left it were last dropped. */
  private hasViewMoved = false;

  constructor(
    private readonly feed: WorldFeed,
    private readonly mirror: WorldMirror,
    private readonly ask: (this: void, interest: Interest, topic: Topic) => void,
  ) {}

  awaited(): number {
    return this.awaitedCount;
  }

  hasNewsOf(chunk: Topic): boolean {
    let followed = this.chunks.get(nameOf(chunk));
    if (followed === undefined) {
      // The server answers in order, so the blockers come before what they cover.
      this.followZones();
      followed = this.follow(this.chunks, chunk);
    }
    return !followed.isAwaited;
  }

  agreedPlan(chunk: Topic, own: Plan): Plan | undefined {
    const followed = this.chunks.get(nameOf(chunk));
    if (followed === undefined || followed.isAwaited) return undefined;
    if (own !== followed.agreed)
      followed.agreed = this.feed.checksumOfPlan(chunk, own) === followed.checksum ? own : followed.sent;
    if (followed.agreed === undefined) this.await(followed, "followWithPlan");
    return followed.agreed;
  }

  /** Follows what has come into view, and drops what has left it. */
  review(): void {
    const { mirror } = this;
    this.followZones();
    if (!this.hasViewMoved || !mirror.isIdle()) return;
    this.hasViewMoved = false;
    for (const followed of [...this.chunks.values()]) {
      if (mirror.isInView(followed.topic)) continue;
      mirror.forgetChunk(followed.topic);
      this.drop(this.chunks, followed);
    }
  }

  takeChunk({ topic, records, land, checksum, plan }: ChunkNews): void {
    const followed = this.chunks.get(nameOf(topic));
    if (followed === undefined) return;
    this.mirror.replaceChunk(topic, records, land, plan === undefined ? checksum : undefined);
    followed.checksum = checksum;
    followed.sent = plan;
    followed.agreed = undefined;
    this.hear(followed);
  }

  takeZone({ topic, records, blockers }: ZoneNews): void {
    const { feed, mirror } = this;
    const followed = this.zones.get(nameOf(topic));
    if (followed === undefined) return;
    const digestOf = (record: ThingRecord): string => new Checksum().addRecord(record).digits();
    const old = new Map(plantsIn(feed, topic.key).map((record) => [record.id, digestOf(record)]));
    const differing = records.filter((record) => old.get(record.id) !== digestOf(record));
    for (const { id } of records) old.delete(id);
    const time = feed.time();
    for (const blocker of blockers) mirror.commit({ type: "blocker", time, ...blocker });
    mirror.commitRestored([...[...old.keys()].map((id) => ({ id })), ...differing]);
    const standing = new Set(blockers.map(({ id }) => id));
    for (const { id } of blockersIn(feed, topic.key))
      if (!standing.has(id)) mirror.commit({ type: "blocker", time, id });
    this.hear(followed);
  }

  private followZones(): void {
    const { mirror, seenFrom } = this;
    const now = mirror.viewpoints();
    if (seenFrom !== undefined && seenFrom.viewers === now.viewers && seenFrom.players === now.players)
      return;
    this.seenFrom = now;
    this.hasViewMoved = true;
    const inView = zonesInView(mirror, 0);
    for (const key of inView) {
      const topic = { source: ZONE, key };
      if (!this.zones.has(nameOf(topic))) this.follow(this.zones, topic);
    }
    const kept = new NumberSet();
    for (const key of [...inView, ...zonesInView(mirror, ZONE_MARGIN)]) kept.add(key);
    const left = [...this.zones.values()].filter(({ topic }) => !kept.has(topic.key));
    for (const followed of left) this.drop(this.zones, followed);
    for (const { topic } of left) this.forgetZone(topic.key);
  }

  /** Takes away a zone's plants and blockers, unless they are in another zone that it still follows. */
  private forgetZone(zone: number): void {
    const { feed, zones } = this;
    const follows = (key: number): boolean => zones.has(nameOf({ source: ZONE, key }));
    if (follows(EVERYWHERE)) return;
    const gone = plantsIn(feed, zone).filter(
      ({ plant }) => plant !== undefined && !follows(zoneOf(feed, plant)),
    );
    this.mirror.commitRestored(gone.map(({ id }) => ({ id })));
    for (const { id, figure } of blockersIn(feed, zone)) {
      if (![...zones.values()].some(({ topic }) => overlaps(figure.bounds, boundsOfZone(topic.key))))
        this.mirror.commit({ type: "blocker", time: feed.time(), id });
    }
  }

  private follow(all: Map<string, Followed>, topic: Topic): Followed {
    const followed = { topic, isAwaited: false };
    all.set(nameOf(topic), followed);
    this.await(followed, "follow");
    return followed;
  }

  private drop(all: Map<string, Followed>, followed: Followed): void {
    const { ask } = this;
    all.delete(nameOf(followed.topic));
    this.hear(followed);
    ask("drop", followed.topic);
  }

  private await(followed: Followed, interest: Interest): void {
    const { ask } = this;
    followed.isAwaited = true;
    this.awaitedCount++;
    ask(interest, followed.topic);
  }

  private hear(followed: Followed): void {
    if (followed.isAwaited) this.awaitedCount--;
    followed.isAwaited = false;
  }
}
