import type { Listener } from "../core/emitter.js";
import { Emitter } from "../core/emitter.js";
import { Fields } from "../core/fields.js";
import { badValue, InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { floorMod } from "../core/math.js";
import { describe } from "../core/text.js";
import { readFunction } from "../core/values.js";
import { VERSION } from "../core/version.js";
import type { World, WorldChange } from "../world/index.js";
import type { Answer } from "./answers.js";
import { refusedAs } from "./answers.js";
import type { Around } from "./around.js";
import { Audiences } from "./audiences.js";
import type { ClientItem, Hello } from "./client-messages.js";
import { readClientItems } from "./client-messages.js";
import { faultOf, requireWorld } from "./faults.js";
import type { Print } from "./fingerprint.js";
import { digestOf, printsOf } from "./fingerprint.js";
import type { Send } from "./line.js";
import { PACE } from "./line.js";
import type { WorldRequest } from "./request-types.generated.js";
import { carryOut } from "./requests.generated.js";
import { answerItem, changeItem, readMessageBytes, refusalItem } from "./server-messages.js";
import { Session } from "./session.js";

/** The game's own name or number for a client. */
export type Peer = string | number;

/** How a world is shared. */
export interface ShareOptions {
  /** Return true to let a request be done. This is the place to check reach, tools and ownership. Default: none is. */
  readonly allow?: (this: void, peer: Peer, request: WorldRequest) => boolean;
  /** The longest message, in either direction, from 64 to 1,048,576. Default 1,200. */
  readonly maxMessageBytes?: number;
}

/** News of one peer. */
export interface ServerEvent {
  /** It has `"joined"`, was `"refused"` for its recipe or version, or caused a `"fault"`. */
  readonly type: "joined" | "refused" | "fault";
  /** Which one. */
  readonly peer: Peer;
  /** What happened, as a sentence. */
  readonly message: string;
}

/** The most that one tick spends on working out chunks for clients, in the units of its budget. */
const MOST_WORK = 20_000;
export const USUAL_MESSAGE_BYTES = 1200;
const MESSAGES_TO_A_TICK = 2 * PACE.window;

/** The server's side of a shared world. The world's own `tick` drives it. Make one with `shareWorld`. */
export class WorldServer {
  private readonly sessions = new Map<Peer, Session>();
  private readonly events = new Emitter<ServerEvent>();
  private readonly allow: NonNullable<ShareOptions["allow"]>;
  private readonly maxBytes: number;
  private readonly prints: Print[];
  private readonly digest: number;
  /** Undefined once it is closed. */
  private stopObserving?: (this: void) => void;
  private audiences: Audiences;
  private welcomes = 0;
  private ticks = 0;
  /** The time of the last tick, if that left no work. */
  private settledAt?: number;

  /** @internal */
  constructor(
    private readonly world: World,
    options: ShareOptions,
    private readonly around: Around = (action) => action(),
  ) {
    const fields = new Fields(options, "", ["allow", "maxMessageBytes"]);
    this.allow = fields.optional("allow", readFunction<NonNullable<ShareOptions["allow"]>>) ?? (() => false);
    this.maxBytes = fields.optional("maxMessageBytes", readMessageBytes) ?? USUAL_MESSAGE_BYTES;
    const { host, feed, mirror } = world;
    if (feed.isServed || mirror.isFollowing()) {
      const fix = feed.isServed
        ? "is shared already. Close that server"
        : "is a client's. Call leave() on that";
      throw new InputError("world", `The world ${fix} first.`);
    }
    this.prints = printsOf(host.blueprint);
    this.digest = digestOf(this.prints);
    this.audiences = new Audiences(feed);
    feed.isServed = true;
    this.stopObserving = host.observe({
      onChange: (change) => this.tellOf(change),
      onReplanned: (chunk) => this.audiences.onReplanned(chunk),
      onRestored: () => this.startAfresh(),
      afterTick: (isSettled, budget) => this.tick(isSettled, budget),
    });
  }

  /** Calls a listener with news of each peer. Returns a function that stops it. */
  on(listener: Listener<ServerEvent>): () => void {
    return this.events.listen(listener);
  }

  /** Starts a peer's connection, in place of any that it had. `send` is called during the world's ticks. */
  connect(peer: Peer, send: Send): void {
    if (typeof peer !== "string" && typeof peer !== "number")
      throw badValue("peer", peer, "Use a text or a number.");
    readFunction(send, "send");
    if (this.stopObserving === undefined)
      throw new InputError("server", "The server is closed. Share the world again.");
    this.disconnect(peer);
    if (this.sessions.size >= LIMITS.peers)
      throw badValue("The number of peers", this.sessions.size + 1, `Use at most ${LIMITS.peers}.`);
    this.sessions.set(peer, new Session(send, this.maxBytes));
  }

  /** Takes a message from a peer. A bad one changes nothing and throws nothing: it is reported as a fault. */
  receive(peer: Peer, message: string): void {
    const session = this.sessions.get(peer);
    let items: ClientItem[];
    try {
      items = this.read(session, message);
    } catch (error) {
      return this.reportFault(peer, error);
    }
    if (session !== undefined) for (const item of items) this.take(peer, session, item);
    this.events.deliver();
  }

  /** Forgets a peer. An unknown one does nothing. */
  disconnect(peer: Peer): void {
    const session = this.sessions.get(peer);
    if (session !== undefined) session.leaveAll();
    this.sessions.delete(peer);
  }

  /** The peers that are connected. */
  peers(): Peer[] {
    return [...this.sessions.keys()];
  }

  /** Forgets every peer, and leaves the world to itself. */
  close(): void {
    for (const peer of this.peers()) this.disconnect(peer);
    if (this.stopObserving === undefined) return;
    this.stopObserving();
    this.stopObserving = undefined;
    this.world.feed.isServed = false;
  }

  /** @internal For a fault that the transport has found. */
  reportFault(peer: Peer, error: unknown): void {
    this.report("fault", peer, `sent a message that was dropped: ${faultOf(error)}`);
    this.events.deliver();
  }

  private report(type: ServerEvent["type"], peer: Peer, deed: string): void {
    if (this.events.hasListeners())
      this.events.raise({ type, peer, message: `Peer ${describe(peer)} ${deed}` });
  }

  private read(session: Session | undefined, message: unknown): ClientItem[] {
    const refuse = (reason: string): InputError => new InputError("message", `${reason}.`);
    if (session === undefined) throw refuse("it is not connected");
    session.messages++;
    if (session.messages > MESSAGES_TO_A_TICK)
      throw refuse(`more than ${MESSAGES_TO_A_TICK} came between two ticks`);
    if (typeof message !== "string") throw refuse("it is not a text");
    if (message.length > this.maxBytes) throw refuse(`it is longer than ${this.maxBytes} bytes`);
    const items = readClientItems(session.line.open(message), this.world.feed);
    if (!session.hasJoined && items.some(({ type }) => type !== "hello")) throw refuse("it has not joined");
    const numbers = items.flatMap((item) => (item.type === "request" ? [item.number] : []));
    if (numbers.some((number, index) => number <= (index === 0 ? session.lastRequest : numbers[index - 1])))
      throw refuse("it repeats a request");
    if (session.answers.length + numbers.length > LIMITS.requests)
      throw refuse(`more than ${LIMITS.requests} of its requests would wait for an answer`);
    return items;
  }

  private take(peer: Peer, session: Session, item: ClientItem): void {
    // The game may have dropped it for an earlier request of the same message.
    if (this.sessions.get(peer) !== session) return;
    if (item.type === "hello") this.greet(peer, session, item);
    else if (item.type === "request") {
      session.lastRequest = item.number;
      const answer = this.answer(peer, item.request);
      session.answers.push(answerItem(item.number, answer));
    } else if (item.type === "welcomed")
      session.awaited = item.welcome === session.awaited ? 0 : session.awaited;
    else this.guarded(peer, () => session.takeInterest(item.type, item.topic));
  }

  private greet(peer: Peer, session: Session, { version, digest, joining }: Hello): void {
    session.joining = joining;
    session.leaveAll();
    session.line.restart();
    session.answers = [];
    session.lastRequest = 0;
    session.hasJoined = false;
    if (version === VERSION && digest === this.digest) {
      this.welcome(session);
      return this.report("joined", peer, "has joined.");
    }
    session.line.add(refusalItem(version === VERSION ? this.prints : []));
    const fault =
      version === VERSION ? "another recipe" : `Wildseed ${describe(version)}, and the server "${VERSION}"`;
    this.report("refused", peer, `was refused: it has ${fault}.`);
  }

  private welcome(session: Session): void {
    this.welcomes++;
    session.welcome(this.world.feed, this.audiences, this.welcomes);
  }

  private answer(peer: Peer, request: WorldRequest): Answer {
    const { allow, around, world } = this;
    let answer = refusedAs("denied");
    // A listener of the world that throws does so after the change is made, which the peer must still hear of.
    this.guarded(peer, () => {
      const verdict: unknown = allow(peer, request);
      if (verdict !== true) return;
      around(() =>
        world.host.batch(() => {
          try {
            answer = carryOut(world, request);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            answer = refusedAs("invalid", error.message);
          }
        }),
      );
    });
    return answer;
  }

  /** Returns whether the work went well. One peer's fault must not stop the others. */
  private guarded(peer: Peer, work: (this: void) => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.report("fault", peer, `could not be served: ${faultOf(error)}`);
      return false;
    }
  }

  private tellOf(change: WorldChange): void {
    if (this.sessions.size === 0) return;
    if (change.type === "things") this.audiences.onThings(change);
    else if (change.type === "blocker") this.audiences.onBlocker(change);
    else {
      const item = changeItem(this.world.feed, change);
      for (const session of this.sessions.values()) if (session.hasJoined) session.tell(item);
    }
  }

  private startAfresh(): void {
    this.audiences = new Audiences(this.world.feed);
    for (const session of this.sessions.values()) if (session.hasJoined) this.welcome(session);
  }

  private tick(isSettled: boolean, budget: number): void {
    const time = this.world.time();
    const isPaused = isSettled && this.settledAt === time;
    this.settledAt = isSettled ? time : undefined;
    const peers = this.peers();
    let left = Math.min(budget, MOST_WORK);
    // Each tick starts with another peer, so that one long join holds no one up.
    this.ticks++;
    const first = floorMod(this.ticks, Math.max(peers.length, 1));
    for (const peer of [...peers.slice(first), ...peers.slice(0, first)]) {
      const session = this.sessions.get(peer);
      if (session === undefined) continue;
      if (session.isTooFarBehind() && session.line.hasRoom()) this.welcome(session);
      if (session.isBehind()) this.guarded(peer, () => (left = session.work(this.world.feed, left)));
      // A message that did not go has left a gap that nothing later can fill.
      if (!this.guarded(peer, () => session.endTick(this.world.time(), isPaused))) this.disconnect(peer);
    }
    this.events.deliver();
  }
}

/**
 * Makes a world the one that its players' worlds follow. The game carries the messages.
 * @throws InputError if the world is shared already, or is a client's.
 * @example
 * ```ts
 * const server = shareWorld(world, { allow: (peer, request) => request.type === "harvest" });
 * server.connect("ada", (message) => console.log("Send to Ada:", message));
 * world.tick(0.02);
 * server.close();
 * ```
 */
export function shareWorld(world: World, options: ShareOptions = {}): WorldServer {
  return new WorldServer(requireWorld(world), options);
}
