import type { Figure } from "../../core/figures.js";
import type { Ground } from "../../core/ground.js";
import { Heap } from "../../core/heap.js";
import type { Bounds } from "../../core/bounds.js";
import { squareAround } from "../../core/bounds.js";
import type { Vector3 } from "../../core/values.js";
import { distanceInSpace } from "../../core/vectors.js";
import type { WorldSettings } from "../../planting/read-recipe.js";
import { ROW_LENGTH } from "../../scatter/placements/placement-table.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { areInSpace } from "../../scatter/rules/rules.js";
import type { ThingRecord } from "../changes/record.js";
import type { Chunk } from "../chunks/chunk.js";
import type { ChunkStore } from "../chunks/chunk-store.js";
import { PlantedSource } from "../sources/planted-source.js";
import type { PlacementSource } from "../sources/source.js";
import { TOLERANCE } from "../plans/footing.js";
import { FigureIndex } from "./figure-index.js";
import type { Clock } from "./clock.js";
import { hasLeftItsSlot, lookAt, nextChange } from "./looks.js";
import type { Blocker } from "./named-blockers.js";
import { NamedBlockers } from "./named-blockers.js";
import type { Observers } from "./observer.js";
import { findObstacles } from "./obstacles.js";
import type { Cause, Look, Thing } from "../chunks/thing.js";
import { GROWN, isRemains, NOTHING } from "../chunks/thing.js";
import type { PlayerPlant } from "./player-plants.js";
import { takeBody } from "./roaming.js";

/** Seconds between looks at an obstacle that keeps something from appearing. */
const OBSTACLE_RETRY = 2;

/** Drops the parts of a thing's record that have run their course. Only the commit may write records, so it does this. */
export type DropExpired = (this: void, thing: Thing, record: ThingRecord, time: number) => void;

/** Keeps what loaded things show in step with the clock, the players and the blockers. */
export class Lifecycle {
  readonly due = new Heap<Thing>();
  /** The things that are due to appear or grow, and wait because a player is too near. */
  readonly held = new Set<Thing>();
  /** The things that are due to show, and wait because an obstacle is in the way. */
  private readonly obstructed = new Set<Thing>();
  /**
   * The holds of a save, until their things load, or those that a client has from its server. Each id maps to the name
   * of the stage that shows, or to "" if nothing does.
   */
  readonly givenHolds = new Map<string, string>();
  /** True in a client's world, where the server says what is held back, and no local player or obstacle counts. */
  isFollowing = false;
  readonly blockers = new NamedBlockers();
  readonly footprints = new FigureIndex<PlayerPlant>();
  players: readonly Vector3[] = [];
  private awaitingClearance: Thing[] = [];
  /** The things that were left with no record and nothing due, since `restSettled` last ran. */
  private settled: Thing[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly chunks: ChunkStore,
    private readonly settings: WorldSettings,
    private readonly ground: Ground | undefined,
    private readonly observers: Observers,
    private readonly dropExpired: DropExpired,
  ) {}

  setPlayers(players: readonly Vector3[], sources: readonly PlacementSource[]): void {
    // Overdue things fell due before these players arrived, so they are shown first and not held back.
    for (const thing of this.overdueNear(players, sources)) this.catchUp(thing);
    this.players = players;
    this.reviewHeld();
  }

  stopFollowing(): void {
    this.isFollowing = false;
    this.givenHolds.clear();
    this.reviewHeld();
  }

  /** The look at which a player or an obstacle keeps a loaded thing. Undefined if none does. */
  holdOn(thing: Thing): Look | undefined {
    return this.obstructed.has(thing) ? NOTHING : this.held.has(thing) ? thing.look : undefined;
  }

  hasHolds(): boolean {
    return this.held.size + this.obstructed.size > 0;
  }

  /** Everything that players are delaying, overdue things that a budget has put off included. It changes nothing. */
  allHeld(sources: readonly PlacementSource[]): Thing[] {
    const overdue = this.overdueNear(this.players, sources);
    return [
      ...new Set([
        ...this.held,
        ...overdue.filter((thing) => this.isDelayed(thing, this.scheduledLook(thing))),
      ]),
    ];
  }

  /** What a thing would show with no player or blocker about. */
  scheduledLook(thing: Thing, time = this.clock.time): Look {
    return lookAt(time, thing, thing.record());
  }

  /** What a thing that is not loaded would show if it were. It may ask the engine. */
  lookFromAfar(thing: Thing): Look {
    const look = this.givenHold(thing) ?? this.scheduledLook(thing);
    if (look === NOTHING || this.isCovered(thing)) return NOTHING;
    const isInObstacle =
      this.mindsObstacles(thing) && findObstacles(this.ground, this.settings.obstacleMask, [thing])[0] !== 0;
    return isInObstacle ? NOTHING : look;
  }

  /** A group's home never shows, as if it lay under a blocker. */
  isCovered(thing: Thing): boolean {
    if (thing.source.layer.rules.isHome === true) return true;
    return this.blockers.count() + this.footprints.count > 0 && this.coverOf(thing) !== undefined;
  }

  /** The blocker or the player's plant that hides a thing. */
  coverOf(thing: Thing): Blocker | PlayerPlant | undefined {
    const { east, north, source } = thing;
    if (source.layer.isAnimal && hasLeftItsSlot(thing, thing.record())) return undefined;
    const blocker = this.blockers.over(east, north, source.layer.rules, thing.lift());
    return (
      blocker ??
      (source instanceof PlantedSource
        ? undefined
        : this.plantOver(east, north, thing.height(), source.layer.rules))
    );
  }

  /** The player's plant whose footprint covers a spot of a layer. In space, a footprint is a ball. */
  plantOver(x: number, z: number, y: number, rules: Rules): PlayerPlant | undefined {
    return this.footprints.over(
      x,
      z,
      undefined,
      ({ source: { layer }, plant }) =>
        !areInSpace(rules, layer.rules) || distanceInSpace([x, y, z], plant.position) < layer.rules.radius,
    );
  }

  hasObstacles(): boolean {
    return this.settings.obstacleMask !== 0 && !this.isFollowing;
  }

  mindsObstacles(thing: Thing): boolean {
    return this.hasObstacles() && !hasLeftItsSlot(thing, thing.record());
  }

  /** Starts following a thing whose chunk is loading. What was due before the chunk came into view shows at once. */
  admit(thing: Thing, wantedSince: number, cause?: Cause): void {
    const { time } = this.clock;
    const mayBeHeld = this.players.length + this.givenHolds.size > 0;
    this.prepare(thing, cause === undefined ? wantedSince : time);
    if (cause !== undefined) thing.cause = cause;
    // Most things that load are grown and untouched, and `update` would find nothing to do but show them.
    const isGrown = thing.look === GROWN || (!mayBeHeld && lookAt(time, thing, undefined) === GROWN);
    if (!isGrown || thing.record() !== undefined || this.hasObstacles() || this.isCovered(thing))
      return this.update(thing);
    thing.look = GROWN;
    thing.shown = GROWN;
    this.settled.push(thing);
    this.observers.onShown(thing, true, thing.cause);
  }

  /** Takes in a thing in place of one from an earlier plan or save. Listeners hear only of what differs. */
  replace(stale: Thing, thing: Thing, wantedSince: number, cause: Cause): void {
    this.prepare(thing, wantedSince);
    const record = thing.record();
    const isUntouched = record === undefined && thing.look === GROWN;
    // After a new plan the thing keeps its look, so a player who was delaying its growth still does.
    if (stale.source === thing.source) thing.look = stale.look;
    if (
      hasSamePose(stale, thing) &&
      hasSameHealthAndData(stale.shownRecord, record) &&
      takeBody(stale, thing)
    ) {
      thing.shown = stale.shown;
      thing.shownRecord = stale.shownRecord;
    } else {
      const isNudged =
        Math.abs(stale.height() - thing.height()) <= TOLERANCE &&
        lookAt(this.clock.time, thing, record) !== NOTHING;
      this.hide(stale, cause === "ground" && isNudged ? "unloaded" : cause);
    }
    // The old one may still be waiting for a look at its obstacles.
    stale.look = NOTHING;
    if (isUntouched && thing.isAtRest() && !this.isCovered(thing)) this.settled.push(thing);
    else this.update(thing, undefined, cause);
  }

  /** Stops following a thing, and leaves it showing. */
  release(thing: Thing): void {
    this.due.remove(thing);
    if (this.held.size > 0) this.mark(this.held, thing, false);
    if (this.obstructed.size > 0) this.mark(this.obstructed, thing, false);
  }

  /** Forgets a thing whose chunk is going. */
  dismiss(thing: Thing, cause: Cause): void {
    this.release(thing);
    this.hide(thing, cause);
  }

  /** Hides a thing that is no longer followed, such as one from before a restore. */
  hide(thing: Thing, cause: Cause): void {
    thing.look = NOTHING;
    this.show(thing, NOTHING, cause);
  }

  /** Updates one thing if it is overdue, as it can be under a budget. */
  catchUp(thing: Thing): void {
    if (thing.priority <= this.clock.time) this.update(thing);
  }

  /** Moves a thing to the look that is due. A `cause` means that the game acted on it, which no player delays. */
  update(thing: Thing, cause?: Cause, causeOfGoing = cause ?? "grew"): void {
    const { source, chunk, key } = thing;
    const { time } = this.clock;
    const record = source.changes.get(chunk, key);
    const look = lookAt(time, thing, record);
    const isNew = look !== thing.look;
    const hasRecovered = record?.recovering !== undefined && thing.priority <= time;
    const given = this.isFollowing ? this.givenHold(thing) : undefined;
    if (given !== undefined) {
      thing.look = given;
      this.mark(this.held, thing, true);
    } else if (isNew && cause === undefined && this.players.length > 0 && this.isDelayed(thing, look))
      this.mark(this.held, thing, true);
    else {
      if (this.held.size > 0) this.mark(this.held, thing, false);
      const hasGone = (record?.state ?? record?.regrowth ?? record?.lostAt) !== undefined;
      if (isNew) thing.cause = cause ?? (look !== GROWN ? "grew" : hasGone ? "respawned" : "planted");
      thing.look = look;
      if (record !== undefined) this.dropExpired(thing, record, time);
    }
    const next = nextChange(time, thing, record);
    if (next !== thing.priority) this.due.set(thing, next);
    if (next === Infinity && look === GROWN && record === undefined) this.settled.push(thing);
    this.reveal(thing, causeOfGoing);
    if (thing.shown === NOTHING || (record ?? thing.shownRecord) === undefined) return;
    const latest = thing.record();
    const isUpdated = hasRecovered || !hasSameHealthAndData(thing.shownRecord, latest);
    thing.shownRecord = latest;
    if (isUpdated) this.observers.onUpdated(thing);
  }

  /** Shows or hides the loaded things in a box, after a blocker there has come or gone. */
  reviewBlocked(sources: readonly PlacementSource[], box: Bounds): void {
    for (const source of sources)
      this.chunks.visitThings(source, box, (thing) => this.reveal(thing, "blocked"));
  }

  /** The same for the footprint of a player's plant, which hides no other player's plant. */
  reviewFootprint(sources: readonly PlacementSource[], footprint: Figure): void {
    for (const source of sources.filter((each) => !(each instanceof PlantedSource))) {
      this.chunks.visitThings(source, footprint.bounds, (thing) => {
        if (footprint.contains(thing.east, thing.north)) this.reveal(thing, "blocked");
      });
    }
  }

  /** Asks the engine, in one batch, about everything that is ready to appear. Call it after any other method. */
  clearObstacles(): void {
    if (this.awaitingClearance.length === 0) return;
    const things = this.awaitingClearance.filter((thing) => thing.look !== NOTHING && !this.isCovered(thing));
    const found = findObstacles(this.ground, this.settings.obstacleMask, things);
    this.awaitingClearance = [];
    things.forEach((thing, index) => {
      this.mark(this.obstructed, thing, found[index] !== 0);
      if (found[index] === 0) this.show(thing, thing.look, "grew");
      else this.due.set(thing, Math.min(thing.priority, this.clock.time + OBSTACLE_RETRY));
    });
  }

  /** Drops the objects of the things that have come to rest. Call it only where no caller holds a thing. */
  restSettled(): void {
    const { settled } = this;
    // Those that wait for a look at their obstacles do not show yet.
    if (settled.length === 0 || this.awaitingClearance.length > 0) return;
    this.settled = [];
    let chunk: Chunk | undefined;
    for (let index = 0; index < settled.length; index++) {
      const thing = settled[index];
      if (chunk?.key !== thing.chunk || chunk.source !== thing.source)
        chunk = this.chunks.of(thing.source).get(thing.chunk);
      if (chunk !== undefined && thing.isAtRest()) chunk.rest(thing);
    }
  }

  private reviewHeld(): void {
    this.held.forEach((thing) => this.due.set(thing, this.clock.time));
  }

  private mark(waiting: Set<Thing>, thing: Thing, isWaiting: boolean): void {
    if (waiting.has(thing) === isWaiting) return;
    if (isWaiting) waiting.add(thing);
    else waiting.delete(thing);
    this.observers.onHoldChanged(thing);
  }

  private givenHold(thing: Thing): Look | undefined {
    const hold = this.givenHolds.size === 0 ? undefined : this.givenHolds.get(thing.id());
    if (hold === undefined) return undefined;
    const stage = thing.source.layer.rules.stages.findIndex(({ name }) => name === hold);
    return stage < 0 ? NOTHING : stage;
  }

  private prepare(thing: Thing, time: number): void {
    const record = thing.record();
    const hold = this.givenHold(thing);
    if (hold !== undefined && !this.isFollowing) this.givenHolds.delete(thing.id());
    thing.look = hold ?? lookAt(time, thing, record);
    thing.cause = thing.birth >= time && record === undefined ? "planted" : "loaded";
  }

  private reveal(thing: Thing, causeOfGoing: Cause): void {
    const isCovered = thing.look !== NOTHING && this.isCovered(thing);
    const look = isCovered ? NOTHING : thing.look;
    if (isCovered) thing.cause = "unblocked";
    if (thing.look === NOTHING && this.obstructed.size > 0) this.mark(this.obstructed, thing, false);
    if (look === thing.shown) return;
    const needsClearance = look !== NOTHING && causeOfGoing !== "harvested" && this.mindsObstacles(thing);
    if (!needsClearance && this.obstructed.size > 0) this.mark(this.obstructed, thing, false);
    this.show(thing, needsClearance ? NOTHING : look, causeOfGoing);
    if (needsClearance) this.awaitingClearance.push(thing);
  }

  private show(thing: Thing, look: Look, causeOfGoing: Cause): void {
    if (look === thing.shown) return;
    if (thing.shown !== NOTHING) {
      this.observers.onShown(thing, false, causeOfGoing);
      if (thing.source.layer.isAnimal) thing.source.bodies.delete(thing.key);
    }
    thing.shown = look;
    if (look === NOTHING) return;
    thing.shownRecord = thing.record();
    this.observers.onShown(thing, true, thing.cause);
  }

  private overdueNear(players: readonly Vector3[], sources: readonly PlacementSource[]): Thing[] {
    const reach = this.settings.playerDistance;
    const things: Thing[] = [];
    for (const source of reach > 0 && this.due.least() <= this.clock.time ? sources : []) {
      for (const player of players) {
        const box = squareAround(player[0], player[source.frame.north], reach, source.liftOf(player));
        this.chunks.visitThings(source, box, (thing) => {
          if (thing.priority <= this.clock.time) things.push(thing);
        });
      }
    }
    return things;
  }

  /** Whether a player keeps a thing from growing to a look. */
  private isDelayed(thing: Thing, look: Look): boolean {
    const isGrowth =
      look !== thing.look && look !== NOTHING && !isRemains(look, thing.source.layer.rules.stages);
    return isGrowth && !this.isFollowing && this.isNearPlayer(thing);
  }

  private isNearPlayer(thing: Thing): boolean {
    const reach = this.settings.playerDistance;
    const { frame, isInSpace } = thing.source;
    for (const player of this.players) {
      const dx = player[0] - thing.east;
      const dz = player[frame.north] - thing.north;
      const dy = isInSpace ? player[1] - thing.height() : 0;
      if (dx * dx + dz * dz + dy * dy < reach * reach) return true;
    }
    return false;
  }
}

function hasSameHealthAndData(one: ThingRecord | undefined, other: ThingRecord | undefined): boolean {
  return (
    one === other ||
    (one?.health === other?.health &&
      one?.data === other?.data &&
      one?.recovering?.[0] === other?.recovering?.[0])
  );
}

function hasSamePose(one: Thing, other: Thing): boolean {
  if (one.table === other.table && one.row === other.row) return true;
  for (let part = 0; part < ROW_LENGTH; part++) {
    if (one.table.rows[one.row * ROW_LENGTH + part] !== other.table.rows[other.row * ROW_LENGTH + part])
      return false;
  }
  return true;
}
