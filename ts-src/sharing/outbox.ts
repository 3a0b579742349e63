// A client's requests that have no answer yet. They belong to its world, and so outlast a connection.
import type { Listener } from "../core/emitter.js";
import type { CoreWorld } from "../world/index.js";
import type { Answer } from "./answers.js";

export interface Asked {
  readonly number: number;
  readonly json: string;
  readonly onAnswer?: Listener<Answer>;
}

export interface Outbox {
  /** What the server knows this client by, or "" before its first welcome. */
  ticket: string;
  lastNumber: number;
  /** In order. */
  readonly asked: Asked[];
  /** How many of them have gone to a server, on any connection. */
  sentCount: number;
}

const outboxes = new WeakMap<CoreWorld, Outbox>();

export function outboxOf(world: CoreWorld): Outbox {
  const outbox = outboxes.get(world) ?? { ticket: "", lastNumber: 0, asked: [], sentCount: 0 };
  outboxes.set(world, outbox);
  return outbox;
}
