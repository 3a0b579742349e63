import type { Listener } from "../core/emitter.js";
import { Emitter } from "../core/emitter.js";
import { InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { describe } from "../core/text.js";
import { readFunction } from "../core/values.js";
import { VERSION } from "../core/version.js";
import { PackedReader, PackingError } from "../world/index.js";
import type { Upstream, World } from "../world/index.js";
import type { Answer } from "./answers.js";
import { refusedAs } from "./answers.js";
import type { Around } from "./around.js";
import { helloItem, interestItem, requestItem, requestText, welcomedItem } from "./client-messages.js";
import { faultOf, requireWorld } from "./faults.js";
import type { Print } from "./fingerprint.js";
import { differencesOf, digestOf, printsOf } from "./fingerprint.js";
import type { Send } from "./line.js";
import { Line } from "./line.js";
import { Replica } from "./replica.js";
import type { WorldRequest } from "./request-types.generated.js";
import type { ServerItem, Welcome } from "./server-messages.js";
import { LEAST_MESSAGE_BYTES, readServerItem } from "./server-messages.js";
import { blockersIn, plantsIn, zonesInView } from "./topics.js";

/** How a client stands with its server. */
export type ClientStatus = "joining" | "joined" | "refused" | "left";

/** News of a client's connection. */
export interface ClientEvent {
  /** It has `"joined"`, was `"refused"` for its recipe or version, or got a bad message, which is a `"fault"`. */
  readonly type: "joined" | "refused" | "fault";
  /** What happened, as a sentence. A refusal names what differs. */
  readonly message: string;
}

interface Asked {
  readonly number: number;
  readonly item: string;
  readonly onAnswer?: Listener<Answer>;
}

/** The characters in one zone or chunk. */
const LONGEST_SERVER_ITEM = 200_000_000;
let joinings = 0;

/** A client's side of a shared world. The world's own `tick` drives it. Make one with `joinWorld`. */
export class WorldClient {
  private readonly line: Line;
  private readonly prints: Print[];
  private readonly upstream: Upstream;
  private readonly stopObserving: (this: void) => void;
  private readonly events = new Emitter<ClientEvent>();
  private readonly answers = new Emitter<{ readonly asked: Asked; readonly answer: Answer }>();
  /** In order. The first `sentCount` have gone to the server. */
  private readonly asked: Asked[] = [];
  private sentCount = 0;
  private readonly joining = ++joinings;
  private lastRequest = 0;
  private current: ClientStatus = "joining";
  private replica?: Replica;

  /** @internal */
  constructor(
    private readonly world: World,
    send: Send,
    private readonly around: Around = (action) => action(),
  ) {
    this.line = new Line(readFunction<Send>(send, "send"), LEAST_MESSAGE_BYTES, LONGEST_SERVER_ITEM);
    if (world.feed.isServed) throw new InputError("world", "The world is shared. Close its server first.");
    this.prints = printsOf(world.host.blueprint);
    this.line.add(helloItem(digestOf(this.prints), this.joining));
    this.answers.listen(({ asked: { onAnswer }, answer }) => {
      if (onAnswer !== undefined) onAnswer(answer);
    });
    // Nothing loads before the server's welcome.
    this.upstream = {
      hasNewsOf: (chunk) => this.replica?.hasNewsOf(chunk) ?? false,
      agreedPlan: (chunk, own) => this.replica?.agreedPlan(chunk, own),
      awaited: () => this.replica?.awaited() ?? Infinity,
      leave: () => this.leave(),
    };
    world.mirror.follow(this.upstream);
    this.stopObserving = world.host.observe({ afterTick: () => this.tick() });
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
   * Asks the server for a change. `onAnswer` is called once, after the world shows the result. Requests are done in order.
   * @throws InputError if the request is not valid.
   */
  request(request: WorldRequest, onAnswer?: Listener<Answer>): void {
    if (onAnswer !== undefined) readFunction(onAnswer, "onAnswer");
    const json = requestText(request);
    this.lastRequest++;
    this.asked.push({ number: this.lastRequest, item: requestItem(this.lastRequest, json), onAnswer });
    if (this.current === "joined") this.send();
    else if (this.current !== "joining") this.giveUp(this.current);
  }

  /** Takes a message from the server. A bad one throws nothing: it is reported as a fault. */
  receive(message: string): void {
    if (this.current === "left" || this.current === "refused") return;
    const { around, world } = this;
    try {
      around(() => world.host.batch(() => this.takeAll(message)));
    } finally {
      this.deliver();
    }
  }

  /** Ends the connection, and leaves the world free to change. It holds only what was near its viewers. */
  leave(): void {
    this.stopObserving();
    this.world.mirror.stopFollowing(this.upstream);
    this.giveUp("left");
  }

  private giveUp(status: ClientStatus): void {
    this.current = status;
    this.sentCount = 0;
    for (const asked of this.asked.splice(0))
      this.answers.raise({ asked, answer: refusedAs("disconnected") });
    this.deliver();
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
    // It was meant for an earlier client on the same connection.
    if (replica === undefined) return;
    if (item.type === "answer") return this.takeAnswer(item.number, item.answer);
    world.mirror.act(() => {
      if (item.type === "time") world.mirror.advanceTo(item.time);
      else if (item.type === "change") world.mirror.commit(item.change);
      else if (item.type === "chunk") replica.takeChunk(item);
      else if (item.type === "zone") replica.takeZone(item);
    });
  }

  /** One that the server passes over was in a message that did not reach it whole. */
  private takeAnswer(number: number, answer: Answer): void {
    for (; this.sentCount > 0 && this.asked[0].number <= number; this.sentCount--) {
      const asked = this.asked.shift() as Asked;
      this.answers.raise({ asked, answer: asked.number === number ? answer : refusedAs("disconnected") });
    }
  }

  private takeRefusal(version: string, prints: readonly Print[]): void {
    const message =
      version === VERSION
        ? `The server's recipe differs in ${differencesOf(this.prints, prints).join(", ")}. Use the same recipe on both.`
        : `The server has Wildseed ${describe(version)}, and this client "${VERSION}". Use the same version on both.`;
    this.events.raise({ type: "refused", message });
    this.giveUp("refused");
  }

  private startAfresh({ number, maxBytes, seed, time, seasons, keptFrames }: Welcome): void {
    const { line } = this;
    line.maxBytes = maxBytes;
    line.add(welcomedItem(number));
    const { feed, mirror } = this.world;
    this.replica = new Replica(feed, mirror, (interest, topic) => line.add(interestItem(interest, topic)));
    // The plants and blockers in view stay, so that only what differs has an event.
    const zones = zonesInView(mirror, 0);
    const plants = zones.flatMap((zone) => plantsIn(feed, zone));
    mirror.restart({
      seed,
      time,
      seasons,
      keptFrames,
      plants,
      blockers: zones.flatMap((zone) => blockersIn(feed, zone)),
    });
    if (this.current === "joining")
      this.events.raise({ type: "joined", message: "Joined the server's world." });
    this.current = "joined";
  }

  private tick(): void {
    const { replica } = this;
    if (replica !== undefined) this.world.mirror.act(() => replica.review());
    this.send();
  }

  private send(): void {
    const most = this.current === "joined" ? Math.min(this.asked.length, LIMITS.requests) : 0;
    for (; this.sentCount < most; this.sentCount++) this.line.add(this.asked[this.sentCount].item);
    this.line.flush();
  }
}

/**
 * Makes a world follow a server's, which has the same recipe. It may have joined before, and then shows only what
 * differs. From now on it changes only by `request`.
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
  return new WorldClient(requireWorld(replica), send);
}
