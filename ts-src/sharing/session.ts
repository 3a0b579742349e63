// A server's side of one connection.
import { InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { WorldFeed } from "../world/index.js";
import type { Audiences } from "./audiences.js";
import type { ClientItem } from "./client-messages.js";
import { LONGEST_CLIENT_ITEM, readClientItems } from "./client-messages.js";
import type { Recipient } from "./following.js";
import { Following } from "./following.js";
import type { Account, Receipt } from "./ledger.js";
import type { Send } from "./line.js";
import { Line, PACE } from "./line.js";
import { answerItem, placesItem, promptItem, timeItem, welcomeItem } from "./server-messages.js";
import type { Place } from "./sight.js";

/** How often in a second of the world's clock a client hears the time. */
const BEATS = 3;
/** A client that is this many characters of changes behind starts afresh, which costs the server no more memory. */
const MOST_BACKLOG = 1_000_000;
const MESSAGES_TO_A_TICK = 2 * PACE.window;
/** In the units of a tick's budget: reading a message, and acting on each kind of item. */
const COST = {
  message: 10,
  character: 0.5,
  hello: 200,
  welcomed: 1,
  request: 30,
  follow: 10,
  followWithPlan: 10,
  drop: 4,
} as const;

function refuse(reason: string): InputError {
  return new InputError("message", `${reason}.`);
}

export class Session implements Recipient {
  readonly line: Line;
  /** Both are undefined until it has joined. */
  account?: Account;
  following?: Following;
  joining?: number;
  /** The number of the welcome that it has yet to take, or 0. */
  awaited = 0;
  /** Where the game last had it. Undefined for a peer that is trusted to say. */
  places?: readonly Place[];
  badMessages = 0;
  /** Whether the game's `locate` failed when it was last asked, which is reported only once. */
  isLocateFailing = false;
  /** The answers that it waits for. They go after the changes that they caused, and outlast a fresh start. */
  private receipts: Receipt[] = [];
  private lastRequest = 0;
  /** The messages that have not been read, and the items of the one that has, with the next item last. */
  private readonly inbox: string[] = [];
  private items: ClientItem[] = [];
  /** What it has sent since it was last sent to, and what was still unread then. */
  private messages = 0;
  private changesLength = 0;
  private toldTime = 0;

  constructor(
    private readonly feed: WorldFeed,
    send: Send,
    maxBytes: number,
    /** Ends the transport's connection. */
    readonly close?: (this: void) => void,
  ) {
    this.line = new Line(send, maxBytes, LONGEST_CLIENT_ITEM);
    // Its client may have joined an earlier server over the same connection, and think that all is well.
    this.line.add(promptItem());
  }

  /** Keeps a message until its turn. It throws if that is plainly no good. */
  accept(message: unknown): void {
    const { line } = this;
    this.messages++;
    if (this.messages > MESSAGES_TO_A_TICK)
      throw refuse(
        `more than ${MESSAGES_TO_A_TICK} came between two ticks, or faster than the server reads them`,
      );
    if (typeof message !== "string") throw refuse("it is not a text");
    if (message.length > line.maxBytes) throw refuse(`it is longer than ${line.maxBytes} bytes`);
    this.inbox.push(message);
  }

  /** What the next `take` costs, in the units of a tick's budget. It is 0 if nothing waits. */
  nextCost(): number {
    const { inbox, items } = this;
    if (items.length > 0) return COST[items[items.length - 1].type];
    return inbox.length === 0 ? 0 : COST.message + COST.character * inbox[0].length;
  }

  /** Gives the next item to act on, or else reads the next message and gives nothing. It throws at a bad message. */
  take(): ClientItem | undefined {
    if (this.items.length > 0) return this.items.pop();
    this.items = this.read(this.inbox.shift() as string).reverse();
    return undefined;
  }

  dropRestOfMessage(): void {
    this.items = [];
  }

  private read(message: string): ClientItem[] {
    const { line } = this;
    const items = readClientItems(line.open(message), this.feed);
    const numbers = items.flatMap((item) => (item.type === "request" ? [item.number] : []));
    if (numbers.some((number, index) => number <= (index === 0 ? this.lastRequest : numbers[index - 1])))
      throw refuse("it repeats a request");
    if (this.receipts.length + numbers.length > LIMITS.requests)
      throw refuse(`more than ${LIMITS.requests} of its requests would wait for an answer`);
    return items;
  }

  /** Frees all that it holds, as before its hello. */
  reset(): void {
    this.following?.end();
    if (this.account !== undefined) this.account.users--;
    this.following = undefined;
    this.account = undefined;
    this.receipts = [];
    this.lastRequest = 0;
    this.line.restart();
  }

  welcome(audiences: Audiences, allowance: number, number: number): void {
    const { feed, line, places, joining = 0 } = this;
    const { ticket } = this.account as Account;
    const terms = { ...audiences.terms, allowance };
    const earlierZones = this.following?.zonesFollowed() ?? [];
    this.following?.end();
    this.following = new Following(feed, audiences, this, terms, places, earlierZones);
    this.awaited = number;
    this.changesLength = 0;
    this.toldTime = feed.time();
    line.add(welcomeItem(feed, { number, joining, maxBytes: line.maxBytes, ticket, terms, places }));
  }

  moveTo(places: readonly Place[]): void {
    if (places === this.places) return;
    this.places = places;
    if (this.following === undefined) return;
    this.following.moveTo(places);
    this.tell(placesItem(places));
  }

  addReceipt(receipt: Receipt): void {
    this.lastRequest = receipt.number;
    this.receipts.push(receipt);
  }

  hasAnswers(): boolean {
    return this.receipts.length > 0 && this.receipts[0].isPending !== true;
  }

  hasRoom(): boolean {
    return this.line.hasRoom();
  }

  tell(item: string): void {
    this.changesLength += item.length;
    if (!this.isTooFarBehind()) this.line.add(item);
  }

  tellNews(item: string): void {
    this.tellTime();
    this.line.add(item);
  }

  isTooFarBehind(): boolean {
    return this.changesLength > MOST_BACKLOG;
  }

  /** A clock that has stopped is told at once, so that a paused client stands exactly where the server does. */
  flush(isPaused: boolean): void {
    const { line } = this;
    const isDue = isPaused || Math.floor(this.feed.time() * BEATS) !== Math.floor(this.toldTime * BEATS);
    if (this.following !== undefined && line.hasRoom() && !this.isTooFarBehind()) {
      if (isDue || this.hasAnswers()) this.tellTime();
      while (this.hasAnswers()) {
        const { number, answer } = this.receipts.shift() as Receipt;
        line.add(answerItem(number, answer));
      }
    }
    this.messages = this.inbox.length;
    line.flush();
    if (!this.isTooFarBehind()) this.changesLength = Math.min(this.changesLength, line.backlog);
  }

  private tellTime(): void {
    const time = this.feed.time();
    if (time !== this.toldTime) this.line.add(timeItem(time));
    this.toldTime = time;
  }
}
