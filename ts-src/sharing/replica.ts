// A client's world: which parts it follows, and how the server's news of them is put in.
import { NumberSet } from "#platform";
import { overlaps } from "../core/bounds.js";
import { Checksum } from "../world/index.js";
import type { Plan, SavedHold, ThingRecord, Viewpoints, WorldFeed, WorldMirror } from "../world/index.js";
import type { Interest } from "./client-messages.js";
import type { ChunkNews, ZoneNews } from "./server-messages.js";
import type { Place } from "./sight.js";
import { Sight } from "./sight.js";
import type { Terms } from "./terms.js";
import { costOf } from "./terms.js";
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
/** The same for a chunk that a nearer one would take the place of, when the allowance is spent. */
const CROWDING_MARGIN = 32;

interface Followed {
  readonly topic: Topic;
  /** Whether it has asked, and not heard yet. */
  isAwaited: boolean;
  checksum?: number;
  /** The server's placements, where this world's own differ. */
  sent?: Plan;
  /** The plan that is known to be the server's. */
  agreed?: Plan;
  /** The ids that the server holds back in it. */
  held?: readonly string[];
}

/** It lets a chunk show only once the chunk's records have come, and its placements are the server's. */
export class Replica {
  private readonly chunks = new Map<string, Followed>();
  private readonly zones = new Map<string, Followed>();
  private awaitedCount = 0;
  private hasHeardOfLand = false;
  private seenFrom?: Viewpoints;
  /** Whether the view has moved since the chunks that left it were last dropped. */
  private hasViewMoved = false;
  /** Undefined if the server trusts it to follow what is near it. */
  private sight?: Sight;
  /** How much of its allowance it has taken. */
  private used = 0;
  /** Whether some chunk in view is out of its sight. */
  private isSightShort = false;
  /** The chunks in view that its allowance has no room for. */
  private readonly crowdedOut = new Map<string, Topic>();

  constructor(
    private readonly feed: WorldFeed,
    private readonly mirror: WorldMirror,
    private readonly ask: (this: void, interest: Interest, topic: Topic) => void,
    private readonly terms: Terms,
    places: readonly Place[] | undefined,
  ) {
    if (places !== undefined) this.sight = new Sight(feed, terms, places);
  }

  awaited(): number {
    return this.blindAt() === undefined ? this.awaitedCount : Infinity;
  }

  /** Where the server has the peer, if none of the land in view is near there. */
  blindAt(): readonly Place[] | undefined {
    return this.isSightShort && this.chunks.size === 0 ? this.sight?.places : undefined;
  }

  awaitsFirstLand(): boolean {
    return !this.hasHeardOfLand && this.chunks.size > 0;
  }

  isCrowded(): boolean {
    return this.crowdedOut.size > 0;
  }

  withholds(chunk: Topic): boolean {
    const name = nameOf(chunk);
    if (this.chunks.has(name)) return false;
    if (this.sight?.has(chunk) === false) this.isSightShort = true;
    else if (this.used + costOf(this.terms, chunk) > this.terms.allowance) this.crowdedOut.set(name, chunk);
    else return false;
    return true;
  }

  /** The server has dropped what is now out of sight, and does not say so again. */
  moveTo(places: readonly Place[]): void {
    const sight = new Sight(this.feed, this.terms, places);
    this.sight = sight;
    for (const followed of [...this.chunks.values()])
      if (!sight.has(followed.topic)) this.dropChunk(followed);
    this.seenFrom = undefined;
    this.followZones();
    this.reviewWithheld();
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

  /** Those of them that the server would tell of. */
  zonesInView(margin: number): number[] {
    const { sight } = this;
    const zones = zonesInView(this.mirror, margin);
    if (sight === undefined) return zones;
    return zones[0] === EVERYWHERE ? sight.zones() : zones.filter((key) => sight.has({ source: ZONE, key }));
  }

  /** Follows what has come into view, and drops what has left it. */
  review(): void {
    const { mirror } = this;
    this.followZones();
    if (!this.hasViewMoved || !mirror.isIdle()) return;
    this.hasViewMoved = false;
    let farthest = Infinity;
    for (const topic of this.crowdedOut.values())
      if (mirror.isInView(topic)) farthest = Math.min(farthest, mirror.distanceOf(topic) + CROWDING_MARGIN);
    for (const followed of [...this.chunks.values()]) {
      const { topic } = followed;
      if (!mirror.isInView(topic) || (farthest < Infinity && mirror.distanceOf(topic) > farthest))
        this.dropChunk(followed);
    }
    if (this.isSightShort || this.isCrowded()) this.reviewWithheld();
  }

  takeHolds(topic: Topic, holds: readonly SavedHold[]): void {
    const isZone = topic.source === ZONE;
    const followed = (isZone ? this.zones : this.chunks).get(nameOf(topic));
    if (followed === undefined) return;
    // A plant may have its hold from another zone, or from before the last welcome.
    const plants = isZone ? plantsIn(this.feed, topic.key).map(({ id }) => id) : [];
    this.mirror.replaceHolds([...(followed.held ?? []), ...plants], holds);
    followed.held = holds.map(({ id }) => id);
  }

  takeChunk({ topic, records, land, holds, checksum, plan }: ChunkNews): void {
    const followed = this.chunks.get(nameOf(topic));
    if (followed === undefined) return;
    this.mirror.replaceChunk(topic, records, land, plan === undefined ? checksum : undefined);
    this.takeHolds(topic, holds);
    this.hasHeardOfLand = true;
    followed.checksum = checksum;
    followed.sent = plan;
    followed.agreed = undefined;
    this.hear(followed);
  }

  takeZone({ topic, records, blockers, holds }: ZoneNews): void {
    const { feed, mirror } = this;
    const followed = this.zones.get(nameOf(topic));
    if (followed === undefined) return;
    const digestOf = (record: ThingRecord): string => new Checksum().addRecord(record).digits();
    const old = new Map(plantsIn(feed, topic.key).map((record) => [record.id, digestOf(record)]));
    const differing = records.filter((record) => old.get(record.id) !== digestOf(record));
    for (const { id } of records) old.delete(id);
    const time = feed.time();
    this.takeHolds(topic, holds);
    for (const blocker of blockers) mirror.commit({ type: "blocker", time, ...blocker });
    mirror.commitRestored([...[...old.keys()].map((id) => ({ id })), ...differing]);
    const standing = new Set(blockers.map(({ id }) => id));
    for (const { id } of blockersIn(feed, topic.key))
      if (!standing.has(id)) mirror.commit({ type: "blocker", time, id });
    this.hear(followed);
  }

  private reviewWithheld(): void {
    this.isSightShort = false;
    this.crowdedOut.clear();
    this.mirror.reviewWithheld();
  }

  private dropChunk(followed: Followed): void {
    this.drop(this.chunks, followed);
    this.mirror.forgetChunk(followed.topic);
    this.mirror.replaceHolds(followed.held ?? [], []);
  }

  /** Whether the view has moved since the zones were last followed. */
  hasMovedAway(): boolean {
    const { seenFrom } = this;
    const now = this.mirror.viewpoints();
    return seenFrom === undefined || seenFrom.viewers !== now.viewers || seenFrom.players !== now.players;
  }

  /** Call it before a request is sent, since a trusted client may act only in the zones that it follows. */
  followZones(): void {
    if (!this.hasMovedAway()) return;
    this.seenFrom = this.mirror.viewpoints();
    this.hasViewMoved = true;
    const inView = this.zonesInView(0);
    for (const key of inView) {
      const topic = { source: ZONE, key };
      if (!this.zones.has(nameOf(topic))) this.follow(this.zones, topic);
    }
    const kept = new NumberSet();
    for (const key of [...inView, ...this.zonesInView(ZONE_MARGIN)]) kept.add(key);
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
    this.mirror.replaceHolds(
      gone.map(({ id }) => id),
      [],
    );
    for (const { id, figure } of blockersIn(feed, zone)) {
      if (![...zones.values()].some(({ topic }) => overlaps(figure.bounds, boundsOfZone(topic.key))))
        this.mirror.commit({ type: "blocker", time: feed.time(), id });
    }
  }

  private follow(all: Map<string, Followed>, topic: Topic): Followed {
    const followed = { topic, isAwaited: false };
    all.set(nameOf(topic), followed);
    this.used += costOf(this.terms, topic);
    this.await(followed, "follow");
    return followed;
  }

  private drop(all: Map<string, Followed>, followed: Followed): void {
    const { ask } = this;
    all.delete(nameOf(followed.topic));
    this.used -= costOf(this.terms, followed.topic);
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
