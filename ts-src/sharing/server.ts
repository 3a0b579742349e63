import { numberText } from "#platform";
import type { Listener } from "../core/emitter.js";
import { Emitter } from "../core/emitter.js";
import { badValue, InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { floorMod } from "../core/math.js";
import { describe } from "../core/text.js";
import type { Vector3 } from "../core/values.js";
import { readFunction } from "../core/values.js";
import { VERSION } from "../core/version.js";
import type { CoreWorld, World, WorldChange } from "../world/index.js";
import { coreOf } from "../world/index.js";
import type { Around } from "./around.js";
import { Audiences } from "./audiences.js";
import type { ClientItem, Hello } from "./client-messages.js";
import type { Asker, Keeper } from "./desk.js";
import { Desk } from "./desk.js";
import { faultOf } from "./faults.js";
import type { Print } from "./fingerprint.js";
import { digestOf, printsOf } from "./fingerprint.js";
import type { Following } from "./following.js";
import { ledgerOf } from "./ledger.js";
import type { Send } from "./line.js";
import { Rationing } from "./rationing.js";
import { changeItem, refusalItem } from "./server-messages.js";
import { Session } from "./session.js";
import type { Peer, ShareOptions, ShareSettings } from "./share-options.js";
import { isPeer, readShareOptions } from "./share-options.js";
import { placesOf } from "./sight.js";
import { termsOf } from "./terms.js";

/** News of one peer. */
export interface ServerEvent {
  /** It has `"joined"`, was `"refused"` for its recipe or version, caused a `"fault"`, or was `"dropped"` for too many. */
  readonly type: "joined" | "refused" | "fault" | "dropped";
  /** Which one. */
  readonly peer: Peer;
  /** What happened, as a sentence. */
  readonly message: string;
}

/** The most that one tick spends on working out chunks for clients, in the units of its budget. */
const MOST_WORK = 20_000;

/** The server's side of a shared world. The world's own `tick` drives it. Make one with `shareWorld`. */
export class WorldServer {
  private readonly sessions = new Map<Peer, Session>();
  /** Those who have sent a message with no connection. Each is reported once. */
  private readonly strangers = new Set<Peer>();
  private readonly events = new Emitter<ServerEvent>();
  private readonly settings: ShareSettings;
  private readonly prints: Print[];
  private readonly digest: number;
  private readonly desk: Desk;
  private readonly rationing = new Rationing();
  /** Undefined once it is closed. */
  private stopObserving?: (this: void) => void;
  private audiences: Audiences;
  private welcomes = 0;
  /** The time of the last tick, if that left no work. */
  private settledAt?: number;
  /** What `receive` may still spend before the next tick. */
  private spare = Infinity;

  /** @internal */
  constructor(
    private readonly world: CoreWorld,
    options: ShareOptions,
    around: Around = (action) => action(),
  ) {
    this.settings = readShareOptions(options);
    const { host, feed, mirror } = world;
    if (feed.isServed || mirror.isFollowing()) {
      const fix = feed.isServed
        ? "is shared already. Close that server"
        : "is a client's. Call leave() on that";
      throw new InputError("world", `The world ${fix} first.`);
    }
    this.prints = printsOf(host.blueprint);
    this.digest = digestOf(this.prints);
    this.desk = new Desk(world, around);
    this.audiences = this.newAudiences();
    feed.isServed = true;
    this.stopObserving = host.observe({
      onChange: (change) => this.tellOf(change),
      onHoldChanged: (thing) => this.audiences.onHoldChanged(thing.id()),
      onReplanned: (chunk) => this.audiences.onReplanned(chunk),
      onRestored: () => this.startAfresh(),
      afterTick: (isSettled, budget) => this.tick(isSettled, budget),
    });
  }

  /** Calls a listener with news of each peer. Returns a function that stops it. */
  on(listener: Listener<ServerEvent>): () => void {
    return this.events.listen(listener);
  }

  /**
   * Starts a peer's connection, in place of any that it had. `send` is called during the world's ticks. `close` is called
   * once, when the server forgets this connection, and should end it in the transport.
   */
  connect(peer: Peer, send: Send, close?: (this: void) => void): void {
    if (!isPeer(peer)) throw badValue("peer", peer, "Use a text or a number.");
    readFunction(send, "send");
    if (close !== undefined) readFunction(close, "close");
    if (this.stopObserving === undefined)
      throw new InputError("server", "The server is closed. Share the world again.");
    this.disconnect(peer);
    if (this.sessions.size >= LIMITS.peers)
      throw badValue("The number of peers", this.sessions.size + 1, `Use at most ${LIMITS.peers}.`);
    this.strangers.delete(peer);
    this.sessions.set(peer, new Session(this.world.feed, send, this.settings.maxMessageBytes, close));
  }

  /**
   * Takes a message from a peer. A bad one throws nothing: it is reported as a fault, and too many drop the peer. If
   * the world's ticks have a budget, the messages between two ticks share as much, and the rest wait their turn.
   */
  receive(peer: Peer, message: string): void {
    const session = this.sessions.get(peer);
    if (session === undefined)
      return this.noteStranger(peer) ? this.reportFault(peer, "it is not connected.") : undefined;
    try {
      session.accept(message);
    } catch (error) {
      return this.reportFault(peer, error);
    }
    while (
      session.nextCost() > 0 &&
      session.nextCost() <= this.spare &&
      this.sessions.get(peer) === session
    ) {
      this.spare -= session.nextCost();
      this.hear(peer, session);
    }
    this.events.deliver();
  }

  /** Forgets a peer, frees the land that it followed, and closes its connection. An unknown one does nothing. */
  disconnect(peer: Peer): void {
    const session = this.sessions.get(peer);
    if (session === undefined) return;
    const { close } = session;
    session.reset();
    this.sessions.delete(peer);
    if (close !== undefined) this.guarded(peer, close);
  }

  /** The peers that are connected. */
  peers(): Peer[] {
    return [...this.sessions.keys()];
  }

  /** Disconnects every peer, and leaves the world to itself. */
  close(): void {
    const { stopObserving } = this;
    this.stopObserving = undefined;
    for (const peer of this.peers()) this.disconnect(peer);
    if (stopObserving === undefined) return;
    stopObserving();
    this.world.feed.isServed = false;
  }

  /** @internal Also for a fault that the transport has found. */
  reportFault(peer: Peer, error: unknown): void {
    const session = this.sessions.get(peer);
    this.report("fault", peer, `sent a message that was dropped: ${faultOf(error)}`);
    if (session !== undefined) session.badMessages++;
    if (session?.badMessages === LIMITS.badMessages) {
      this.noteStranger(peer);
      this.disconnect(peer);
      this.report("dropped", peer, `was dropped after ${LIMITS.badMessages} bad messages.`);
    }
    this.events.deliver();
  }

  /** @internal From now on, answers wait until a keeper has stored them. */
  keepWith(keeper: Keeper): void {
    this.desk.keeper = keeper;
  }

  /** @internal Sends the answers that are ready, without waiting for a tick. */
  sendAnswers(): void {
    for (const [peer, session] of [...this.sessions])
      if (session.hasAnswers()) this.flush(peer, session, false);
    this.events.deliver();
  }

  /** @internal */
  hasJoined(peer: Peer): boolean {
    return this.sessions.get(peer)?.following !== undefined;
  }

  private report(type: ServerEvent["type"], peer: Peer, deed: string): void {
    if (this.events.hasListeners())
      this.events.raise({ type, peer, message: `Peer ${describe(peer)} ${deed}` });
  }

  /** Returns whether it is a new one. */
  private noteStranger(peer: Peer): boolean {
    if (this.strangers.has(peer)) return false;
    if (this.strangers.size >= LIMITS.peers) this.strangers.clear();
    this.strangers.add(peer);
    return true;
  }

  /** Does the next piece of what a peer has sent. The game may drop the peer for it. */
  private hear(peer: Peer, session: Session): void {
    try {
      const item = session.take();
      if (item !== undefined) this.take(peer, session, item);
    } catch (error) {
      session.dropRestOfMessage();
      this.reportFault(peer, error);
    }
  }

  /** The peers take turns, a piece each, so that a request does not wait for a long join. Returns what is left of the budget. */
  private hearAll(peers: readonly Peer[], budget: number): number {
    let left = budget;
    for (let waiting = peers; waiting.length > 0 && left > 0;) {
      waiting = waiting.filter((peer) => {
        const session = this.sessions.get(peer);
        if (session === undefined || session.nextCost() === 0 || left <= 0) return false;
        left -= session.nextCost();
        this.hear(peer, session);
        return true;
      });
    }
    return left;
  }

  private take(peer: Peer, session: Session, item: ClientItem): void {
    if (item.type === "hello") return this.greet(peer, session, item);
    const { account, following } = session;
    // It was meant for an earlier server, and its client has been asked to say hello again.
    if (account === undefined || following === undefined) return;
    if (item.type === "welcomed") session.awaited = item.welcome === session.awaited ? 0 : session.awaited;
    else if (item.type === "request") {
      const { allow } = this.settings;
      this.locate(peer, session);
      const asker: Asker = {
        account,
        view: following,
        isAllowed: (request) => allow(peer, request) === true,
        onError: (error) => this.reportError(peer, error),
      };
      session.addReceipt(this.desk.receiptFor(asker, item.number, item.request));
    } else if (session.awaited === 0) following.takeInterest(item.type, item.topic);
  }

  private greet(peer: Peer, session: Session, { version, digest, joining, ticket }: Hello): void {
    // A client says hello until it hears back.
    if (joining === session.joining) return;
    session.reset();
    session.joining = joining;
    if (version !== VERSION || digest !== this.digest) {
      session.line.add(refusalItem(version === VERSION ? this.prints : []));
      const fault =
        version === VERSION ? "another recipe" : `Wildseed ${describe(version)}, and the server "${VERSION}"`;
      return this.report("refused", peer, `was refused: it has ${fault}.`);
    }
    this.locate(peer, session);
    const account = ledgerOf(this.world).claim(ticket, typeof peer === "number" ? numberText(peer) : peer);
    account.users++;
    session.account = account;
    if (account.ticket !== ticket) this.desk.keeper?.keep(account);
    this.welcome(session);
    this.report("joined", peer, "has joined.");
  }

  private welcome(session: Session): void {
    this.welcomes++;
    session.welcome(this.audiences, this.rationing.allowance(this.audiences), this.welcomes);
  }

  /** A peer that the game fails to locate is nowhere. */
  private locate(peer: Peer, session: Session): void {
    const { locate } = this.settings;
    if (locate === undefined) return;
    let points: readonly Vector3[] = [];
    try {
      points = locate(peer);
      session.isLocateFailing = false;
    } catch (error) {
      if (!session.isLocateFailing) this.reportError(peer, error);
      session.isLocateFailing = true;
    }
    session.moveTo(placesOf(this.world.feed, points, session.places ?? []));
  }

  private reportError(peer: Peer, error: unknown): void {
    this.report("fault", peer, `could not be served: ${faultOf(error)}`);
  }

  /** Returns whether the work went well. One peer's fault must not stop the others. */
  private guarded(peer: Peer, work: (this: void) => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.reportError(peer, error);
      return false;
    }
  }

  private joined(): Session[] {
    return [...this.sessions.values()].filter(({ following }) => following !== undefined);
  }

  private tellOf(change: WorldChange): void {
    if (this.sessions.size === 0) return;
    if (change.type === "things") this.audiences.onThings(change);
    else if (change.type === "blocker") this.audiences.onBlocker(change);
    else {
      const item = changeItem(this.world.feed, change);
      for (const session of this.joined()) session.tell(item);
    }
  }

  private newAudiences(): Audiences {
    const { feed } = this.world;
    return new Audiences(feed, termsOf(feed, this.settings.locate === undefined));
  }

  private startAfresh(): void {
    this.audiences = this.newAudiences();
    for (const session of this.joined()) this.welcome(session);
  }

  private tick(isSettled: boolean, budget: number): void {
    const { desk, rationing } = this;
    const time = this.world.time();
    const isPaused = isSettled && this.settledAt === time;
    this.settledAt = isSettled ? time : undefined;
    // Each tick starts with another peer, so that one long join holds no one up.
    desk.tick++;
    const all = this.peers();
    const first = floorMod(desk.tick, Math.max(all.length, 1));
    const peers = [...all.slice(first), ...all.slice(0, first)];
    this.spare = budget;
    // Half is kept for sending land, so that a peer who never stops asking holds up no join.
    let left = Math.min(budget / 2 + this.hearAll(peers, budget / 2), MOST_WORK);
    this.audiences.tellHolds();
    rationing.review(
      this.audiences,
      this.joined().map(({ following }) => following as Following),
    );
    for (const peer of peers) {
      const session = this.sessions.get(peer);
      if (session?.following !== undefined) left = this.serve(peer, session, left);
      if (session !== undefined && session === this.sessions.get(peer)) this.flush(peer, session, isPaused);
    }
    this.events.deliver();
  }

  /** Returns what is left of the budget. */
  private serve(peer: Peer, session: Session, budget: number): number {
    let left = budget;
    const needsNewTerms = this.rationing.needsNewTerms(this.audiences, session.following as Following);
    if (needsNewTerms || (session.isTooFarBehind() && session.hasRoom())) this.welcome(session);
    this.locate(peer, session);
    const { following } = session;
    if (following?.isBehind() === true) this.guarded(peer, () => (left = following.work(left)));
    return left;
  }

  private flush(peer: Peer, session: Session, isPaused: boolean): void {
    // A message that did not go has left a gap that nothing later can fill.
    if (!this.guarded(peer, () => session.flush(isPaused))) this.disconnect(peer);
  }
}

/**
 * Makes a world the one that its players' worlds follow. The game carries the messages.
 * @throws InputError if `locate` is missing, or the world is shared already or is a client's.
 * @example
 * ```ts
 * const server = shareWorld(world, {
 *   locate: (peer) => [[0, 0, 0]],
 *   allow: (peer, request) => request.type === "harvest",
 * });
 * server.connect("ada", (message) => console.log("Send to Ada:", message));
 * world.tick(0.02);
 * server.close();
 * ```
 */
export function shareWorld(world: World, options: ShareOptions): WorldServer {
  return new WorldServer(coreOf(world), options);
}
