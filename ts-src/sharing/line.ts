// One end of a connection: it packs items into messages of a given size, and sends no faster than they are read.
import { PackedReader, PackedWriter, PackingError } from "../world/index.js";

/** Hands one message to the game's transport, which must be reliable and in order. It is printable ASCII. */
export type Send = (this: void, message: string) => void;

export const PACE = {
  /** Messages that one flush sends. */
  atOnce: 8,
  /** Messages that may be on their way. */
  window: 32,
  /** A receipt goes back for this many. */
  receipt: 8,
} as const;

/** A message's first character. An item that is too long for one goes in parts. */
const KIND = { whole: "!", first: "#", middle: "$", last: "%", receipt: "&" } as const;
const SEAL_LENGTH = 3;
const FRAME_LENGTH = 1 + SEAL_LENGTH;

/** One item, as a text that can be joined to others. */
export function itemOf(tag: number, write?: (this: void, out: PackedWriter) => void): string {
  const out = new PackedWriter();
  out.digit(tag);
  if (write !== undefined) write(out);
  return out.result();
}

/** It catches damage, and is no defence against cheating. */
function sealOf(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 101 + text.charCodeAt(at)) >>> 0;
  const out = new PackedWriter();
  out.digits(sum, SEAL_LENGTH);
  return out.result();
}

export class Line {
  /** The characters that wait to be sent. */
  backlog = 0;
  private items: string[] = [];
  /** How much of the first item has gone. */
  private sentOfFirst = 0;
  private unread = 0;
  private unreceipted = 0;
  private parts?: string[];
  private partsLength = 0;

  constructor(
    private readonly send: Send,
    public maxBytes: number,
    /** The most characters in an item that arrives in parts. */
    private readonly longestItem: number,
  ) {}

  add(item: string): void {
    this.items.push(item);
    this.backlog += item.length;
  }

  /** Whether what is added now would go with the next flush. */
  hasRoom(): boolean {
    return this.backlog < Math.min(PACE.atOnce, PACE.window - this.unread) * (this.maxBytes - FRAME_LENGTH);
  }

  dropBacklog(): void {
    this.items = [];
    this.backlog = 0;
    this.sentOfFirst = 0;
  }

  /** For another end, which will give no receipt for what went before. */
  restart(): void {
    this.dropBacklog();
    this.unread = 0;
  }

  flush(): void {
    if (this.unreceipted >= PACE.receipt) {
      const count = Math.min(this.unreceipted, PACE.window);
      this.unreceipted = 0;
      this.post(KIND.receipt + itemOf(count));
    }
    for (let sent = 0; sent < PACE.atOnce && this.backlog > 0 && this.unread < PACE.window; sent++) {
      const text = this.takeNext();
      this.unread++;
      this.backlog -= text.length - 1;
      this.post(text);
    }
  }

  /** Gives the items that a message completes, as one text. It throws a `PackingError` at a damaged one. */
  open(message: string): string {
    const text = message.slice(0, Math.max(message.length - SEAL_LENGTH, 0));
    if (text.length < 2 || text + sealOf(text) !== message)
      throw new PackingError("its checksum does not match");
    const kind = text.charAt(0);
    const body = text.slice(1);
    if (kind === KIND.receipt) {
      this.unread = Math.max(this.unread - new PackedReader(body).digit(), 0);
      return "";
    }
    this.unreceipted++;
    if (kind !== KIND.whole) return this.assemble(kind, body);
    this.parts = undefined;
    return body;
  }

  private post(text: string): void {
    const { send } = this;
    send(text + sealOf(text));
  }

  private takeNext(): string {
    const { items, sentOfFirst } = this;
    const room = this.maxBytes - FRAME_LENGTH;
    const first = items[0];
    if (sentOfFirst === 0 && first.length <= room) {
      let count = 0;
      for (let length = 0; count < items.length && length + items[count].length <= room; count++)
        length += items[count].length;
      return KIND.whole + items.splice(0, count).join("");
    }
    const isLast = first.length - sentOfFirst <= room;
    this.sentOfFirst = isLast ? 0 : sentOfFirst + room;
    if (isLast) items.shift();
    const kind = isLast ? KIND.last : sentOfFirst === 0 ? KIND.first : KIND.middle;
    return kind + first.slice(sentOfFirst, sentOfFirst + room);
  }

  private assemble(kind: string, body: string): string {
    if (kind === KIND.first) {
      this.parts = [];
      this.partsLength = 0;
    } else if (kind !== KIND.middle && kind !== KIND.last) throw new PackingError("it is of no known kind");
    const { parts } = this;
    // Its start went to an earlier client on the same connection.
    if (parts === undefined) return "";
    parts.push(body);
    this.partsLength += body.length;
    const isTooLong = this.partsLength > this.longestItem;
    if (isTooLong || kind === KIND.last) this.parts = undefined;
    if (isTooLong) throw new PackingError(`its parts come to more than ${this.longestItem} characters`);
    return kind === KIND.last ? parts.join("") : "";
  }
}
