import { freshSeed, promiseOf } from "#platform";
import type { Listener } from "../core/emitter.js";
import { Emitter } from "../core/emitter.js";
import { combine } from "../core/hash.js";
import { InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { describe } from "../core/text.js";
import type { AtPoint } from "../core/values.js";
import { readFunction } from "../core/values.js";
import { VERSION } from "../core/version.js";
import { coreOf, PackedReader, PackingError } from "../world/index.js";
import type { CoreWorld, Upstream, World } from "../world/index.js";
import type { Answer } from "./answers.js";
import { refusedAs } from "./answers.js";
import type { Around } from "./around.js";
import type { Interest } from "./client-messages.js";
import { helloItem, interestItem, requestItem, requestText, welcomedItem } from "./client-messages.js";
import { faultOf } from "./faults.js";
import type { Print } from "./fingerprint.js";
import { differencesOf, digestOf, printsOf } from "./fingerprint.js";
import type { Send } from "./line.js";
import { Line } from "./line.js";
import type { Asked, Outbox } from "./outbox.js";
import { outboxOf } from "./outbox.js";
import { Replica } from "./replica.js";
import type { PlantRequest, WorldRequest } from "./request-types.generated.js";
import type { ServerItem, Welcome } from "./server-messages.js";
import { LEAST_MESSAGE_BYTES, readServerItem } from "./server-messages.js";
import type { Topic } from "./topics.js";
import { blockersIn, plantsIn } from "./topics.js";
import { Waiting } from "./waiting.js";

/** How a client stands with its server. */
export type ClientStatus = "joining" | "joined" | "refused" | "left";

/** A request as a client makes it, whose position may be any point. */
export type ClientRequest = Exclude<WorldRequest, PlantRequest> | AtPoint<PlantRequest>;

/** News of a client's connection. */
export interface ClientEvent {
  /**
   * It has `"joined"`, was `"refused"` for its recipe or version, or got a bad message, which is a `"fault"`. It is
   * `"waiting"` if the server has not answered for 5 s, or sends less than is in view, and it goes on trying.
   */
  readonly type: "joined" | "refused" | "fault" | "waiting";
  /** What happened, as a sentence that names the cause. */
  readonly message: string;
}

/** @internal Sends a request. */
export type Ask = (this: void, onAnswer: Listener<Answer>) => void;

/** The characters in one zone or chunk. */
const LONGEST_SERVER_ITEM = 200_000_000;
/** Seconds between hellos. A transport may drop what is sent before it is ready. */
const HELLO_SECONDS = 2;
/** The most ticks that requests which are sent again wait for the view to catch up, so that it shows their results. */
const MOST_CATCHING_UP = 100;
let joinings = 0;

/** It differs from that of any client on the same connection, even in an earlier script environment. */
function newJoining(): number {
  joinings++;
  return combine(freshSeed(), joinings);
}

/** A client's side of a shared world. The world's own `tick` drives it. Make one with `joinWorld`. */
export class WorldClient {
  private readonly line: Line;
  private readonly prints: Print[];
  private readonly upstream: Upstream;
  private readonly stopObserving: (this: void) => void;
  private readonly events = new Emitter<ClientEvent>();
  private readonly answers = new Emitter<{ readonly asked: Asked; readonly answer: Answer }>();
  private readonly waiting = new Waiting();
  private readonly outbox: Outbox;
  /** How many of the outbox's requests have gone since the last hello. */
  private sentCount = 0;
  private joining = newJoining();
  /** Undefined while the first hello is due. */
  private sinceHello?: number;
  private catchingUp = 0;
  private current: ClientStatus = "joining";
  private replica?: Replica;

  /** @internal */
  constructor(
    private readonly world: CoreWorld,
    send: Send,
    private readonly around: Around = (action) => action(),
  ) {
    this.line = new Line(readFunction<Send>(send, "send"), LEAST_MESSAGE_BYTES, LONGEST_SERVER_ITEM);
    if (world.feed.isServed) throw new InputError("world", "The world is shared. Close its server first.");
    this.prints = printsOf(world.host.blueprint);
    this.outbox = outboxOf(world);
    this.answers.listen(({ asked: { onAnswer }, answer }) => {
      if (onAnswer !== undefined) onAnswer(answer);
    });
    // Nothing loads before the server's welcome.
    this.upstream = {
      withholds: (chunk) => this.replica?.withholds(chunk) ?? false,
      hasNewsOf: (chunk) => this.replica?.hasNewsOf(chunk) ?? false,
      agreedPlan: (chunk, own) => this.replica?.agreedPlan(chunk, own),
      awaited: () => this.replica?.awaited() ?? Infinity,
      leave: () => this.stop("left"),
    };
    world.mirror.follow(this.upstream);
    this.stopObserving = world.host.observe({
      afterTick: (_isSettled, _budget, seconds) => this.tick(seconds),
    });
  }

  /** Calls a listener with news of the connection. Returns a function that stops it. */
  on(listener: Listener<ClientEvent>): () => void {
    return this.events.listen(listener);
  }

  /** How it stands with its server. The world's `progress()` tells how much of the view has come. */
  status(): ClientStatus {
    return this.current;
  }

  /**
   * Asks the server for a change. The answer comes once, after the world shows the result: await it, or pass `onAnswer`.
   * Requests are done in order. One that has no answer when the connection is lost gets it after the world has joined again.
   * @throws InputError if the request is not valid.
   */
  request(request: ClientRequest): Promise<Answer>;
  /** The same, with a callback. Lua has only this form. */
  request(request: ClientRequest, onAnswer: Listener<Answer> | undefined): void;
  request(request: ClientRequest, onAnswer?: Listener<Answer>): Promise<Answer> | void {
    if (onAnswer !== undefined) readFunction(onAnswer, "onAnswer");
    const json = requestText(request);
    return this.answered((listener) => this.ask(json, listener), onAnswer);
  }

  /** @internal How the answer reaches whoever asks. */
  protected answered(ask: Ask, onAnswer?: Listener<Answer>): Promise<Answer> | void {
    return onAnswer === undefined ? promiseOf(ask) : ask(onAnswer);
  }

  private ask(json: string, onAnswer: Listener<Answer>): void {
    const { outbox, replica } = this;
    if (this.hasEnded()) {
      this.answers.raise({ asked: { number: 0, json, onAnswer }, answer: refusedAs("disconnected") });
      return this.deliver();
    }
    outbox.lastNumber++;
    outbox.asked.push({ number: outbox.lastNumber, json, onAnswer });
    if (replica === undefined) return;
    if (replica.hasMovedAway()) this.act(() => this.world.mirror.act(() => replica.followZones()));
    this.send();
  }

  /** Takes a message from the server. A bad one throws nothing: it is reported as a fault. */
  receive(message: string): void {
    if (!this.hasEnded()) this.act(() => this.takeAll(message));
  }

  /**
   * Ends the connection for good, and leaves the world free to change. It holds only what was near its viewers. Requests
   * with no answer hear `"disconnected"`, so after a lost connection join again without this.
   */
  leave(): void {
    if (this.current === "left") return;
    this.stop("left");
    this.world.mirror.stopFollowing(this.upstream);
    this.outbox.ticket = "";
    this.giveUp(Infinity);
    this.deliver();
  }

  private hasEnded(): boolean {
    return this.current === "left" || this.current === "refused";
  }

  private stop(status: ClientStatus): void {
    this.current = status;
    this.stopObserving();
  }

  /** Answers the first requests as lost. */
  private giveUp(count: number): void {
    const { outbox } = this;
    for (const asked of outbox.asked.splice(0, Math.min(count, outbox.asked.length)))
      this.answers.raise({ asked, answer: refusedAs("disconnected") });
    outbox.sentCount = 0;
    this.sentCount = 0;
  }

  private act(action: (this: void) => void): void {
    const { around, world } = this;
    try {
      around(() => world.host.batch(action));
    } finally {
      this.deliver();
    }
  }

  private deliver(): void {
    try {
      this.events.deliver();
    } finally {
      this.answers.deliver();
    }
  }

  private takeAll(message: unknown): void {
    try {
      if (typeof message !== "string") throw new PackingError("it is not a text");
      const from = new PackedReader(this.line.open(message));
      while (!from.isAtEnd() && this.current !== "refused") this.take(readServerItem(from, this.world.feed));
    } catch (error) {
      this.events.raise({
        type: "fault",
        message: `A message from the server was dropped: ${faultOf(error)}`,
      });
    }
  }

  private take(item: ServerItem): void {
    const { replica, world } = this;
    if (item.type === "welcome") return item.joining === this.joining ? this.startAfresh(item) : undefined;
    if (item.type === "refusal") return this.takeRefusal(item.version, item.prints);
    if (item.type === "prompt") return this.joinAgain();
    // It was meant for an earlier client on the same connection.
    if (replica === undefined) return;
    if (item.type === "answer") return this.takeAnswer(item.number, item.answer);
    world.mirror.act(() => {
      if (item.type === "time") world.mirror.advanceTo(item.time);
      else if (item.type === "change") world.mirror.commit(item.change);
      else if (item.type === "chunk") replica.takeChunk(item);
      else if (item.type === "zone") replica.takeZone(item);
      else if (item.type === "holds") replica.takeHolds(item.topic, item.holds);
      else if (item.type === "places") replica.moveTo(item.places);
    });
  }

  /** One that the server passes over was in a message that did not reach it whole. */
  private takeAnswer(number: number, answer: Answer): void {
    const { outbox } = this;
    for (; this.sentCount > 0 && outbox.asked[0].number <= number; this.sentCount--) {
      const asked = outbox.asked.shift() as Asked;
      outbox.sentCount--;
      this.answers.raise({ asked, answer: asked.number === number ? answer : refusedAs("disconnected") });
    }
  }

  private takeRefusal(version: string, prints: readonly Print[]): void {
    const message =
      version === VERSION
        ? `The server's recipe differs in ${differencesOf(this.prints, prints).join(", ")}. Use the same recipe on both.`
        : `The server has Wildseed ${describe(version)}, and this client "${VERSION}". Use the same version on both.`;
    this.events.raise({ type: "refused", message });
    this.stop("refused");
    this.giveUp(Infinity);
  }

  /** The server has lost this connection's state, as when its script environment was replaced. */
  private joinAgain(): void {
    this.sinceHello = undefined;
    if (this.replica === undefined) return;
    this.current = "joining";
    this.joining = newJoining();
    this.replica = undefined;
    this.sentCount = 0;
  }

  private startAfresh({
    number,
    maxBytes,
    seed,
    time,
    seasons,
    keptFrames,
    ticket,
    terms,
    places,
  }: Welcome): void {
    const { line, outbox } = this;
    // A server that does not know the ticket cannot say what came of the requests that were sent with it.
    if (ticket !== outbox.ticket) this.giveUp(outbox.sentCount);
    outbox.ticket = ticket;
    line.maxBytes = maxBytes;
    line.add(welcomedItem(number));
    const { feed, mirror } = this.world;
    const ask = (interest: Interest, topic: Topic): void => line.add(interestItem(interest, topic));
    this.replica = new Replica(feed, mirror, ask, terms, places);
    // The plants and blockers in view stay, so that only what differs has an event.
    const zones = this.replica.zonesInView(0);
    const plants = zones.flatMap((zone) => plantsIn(feed, zone));
    const blockers = zones.flatMap((zone) => blockersIn(feed, zone));
    mirror.restart({ seed, time, seasons, keptFrames, plants, blockers });
    if (this.current !== "joining") return;
    this.current = "joined";
    this.catchingUp = outbox.sentCount > 0 ? MOST_CATCHING_UP : 0;
    this.waiting.reset();
    this.events.raise({ type: "joined", message: "Joined the server's world." });
  }

  private tick(seconds: number): void {
    const { replica, world } = this;
    // The time before the first hello is no part of the wait for its answer.
    const waited = replica === undefined && this.sinceHello === undefined ? 0 : seconds;
    if (replica === undefined) this.greet(seconds);
    else world.mirror.act(() => replica.review());
    if (this.catchingUp > 0) this.catchingUp = world.progress() < 1 ? this.catchingUp - 1 : 0;
    const message = this.waiting.tick(waited, replica);
    if (message !== undefined) this.events.raise({ type: "waiting", message });
    this.send();
    this.deliver();
  }

  private greet(seconds: number): void {
    this.sinceHello = (this.sinceHello ?? HELLO_SECONDS) + seconds;
    if (this.sinceHello < HELLO_SECONDS) return;
    this.sinceHello = 0;
    this.line.restart();
    this.line.add(helloItem(digestOf(this.prints), this.joining, this.outbox.ticket));
  }

  private send(): void {
    const { outbox } = this;
    const isReady = this.current === "joined" && this.catchingUp === 0;
    const most = isReady ? Math.min(outbox.asked.length, LIMITS.requests) : 0;
    for (; this.sentCount < most; this.sentCount++) {
      const { number, json } = outbox.asked[this.sentCount];
      this.line.add(requestItem(number, json));
    }
    outbox.sentCount = Math.max(outbox.sentCount, this.sentCount);
    this.line.flush();
  }
}

/**
 * Makes a world follow a server's, which has the same recipe. It may have joined before, and then shows only what
 * differs and gets the answers that it missed. From now on it changes only by `request`.
 * @throws InputError if the world is a server's.
 * @example
 * ```ts
 * const client = joinWorld(world, (message) => console.log("Send to the server:", message));
 * client.request({ type: "harvest", id: "tree:planted:1" }, (answer) => console.log(answer.isDone));
 * world.tick(0.02);
 * client.leave();
 * ```
 */
export function joinWorld(replica: World, send: Send): WorldClient {
  return new WorldClient(coreOf(replica), send);
}
