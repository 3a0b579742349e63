// What a client says to a server.
import { jsonText, parseJson } from "#json";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { VERSION } from "../core/version.js";
import type { WorldFeed } from "../world/index.js";
import { PackedReader, PackingError } from "../world/index.js";
import { itemOf } from "./line.js";
import type { WorldRequest } from "./request-types.generated.js";
import { readRequest } from "./requests.generated.js";
import type { Topic } from "./topics.js";
import { packTopic, unpackTopic } from "./topics.js";

/** Every release must begin its hello with this tag and its version, so that any other can name it. */
const TAG = { hello: 0, follow: 1, followWithPlan: 2, drop: 3, request: 4, welcomed: 5 } as const;
const INTERESTS = ["follow", "followWithPlan", "drop"] as const;
/** A character outside ASCII packs as up to five. */
export const LONGEST_CLIENT_ITEM = 5 * LIMITS.requestLength + 32;

export type Interest = (typeof INTERESTS)[number];

export interface Hello {
  readonly type: "hello";
  readonly version: string;
  readonly digest: number;
  /** Tells this client's welcomes from those that are still on their way to an earlier one on the same connection. */
  readonly joining: number;
  /** What its last welcome gave it, or "" if it has had none. */
  readonly ticket: string;
}

export type ClientItem =
  | Hello
  /** It has taken a welcome. What it followed before that no longer counts. */
  | { readonly type: "welcomed"; readonly welcome: number }
  | { readonly type: Interest; readonly topic: Topic }
  | { readonly type: "request"; readonly number: number; readonly request: WorldRequest };

export function helloItem(
  digest: number,
  joining: number,
  ticket: string,
  version: string = VERSION,
): string {
  return itemOf(TAG.hello, (out) => {
    out.text(version);
    out.whole(digest);
    out.whole(joining);
    out.text(ticket);
  });
}

export function welcomedItem(welcome: number): string {
  return itemOf(TAG.welcomed, (out) => out.whole(welcome));
}

export function interestItem(interest: Interest, topic: Topic): string {
  return itemOf(TAG[interest], (out) => packTopic(out, topic));
}

export function requestText(request: unknown): string {
  const text = jsonText(readRequest(request));
  if (text.length <= LIMITS.requestLength) return text;
  throw badValue(
    "The request's length",
    text.length,
    `Keep it within ${LIMITS.requestLength} characters of JSON.`,
  );
}

export function requestItem(number: number, json: string): string {
  return itemOf(TAG.request, (out) => {
    out.whole(number);
    out.text(json);
  });
}

function unpackRequest(text: string): WorldRequest {
  if (text.length > 4 * LIMITS.requestLength) throw new PackingError("a request in it is too long");
  let request: unknown;
  try {
    request = parseJson(text);
  } catch {
    throw new PackingError("a request in it is not JSON");
  }
  return readRequest(request);
}

/** Reads all of a message, and changes nothing. It throws at the first fault. */
export function readClientItems(text: string, feed: WorldFeed): ClientItem[] {
  const from = new PackedReader(text);
  const items: ClientItem[] = [];
  while (!from.isAtEnd()) {
    const tag = from.digit();
    if (tag === TAG.hello) {
      const version = from.text();
      const digest = version === VERSION ? from.whole() : 0;
      const joining = version === VERSION ? from.whole() : 0;
      const ticket = version === VERSION ? from.text() : "";
      if (items.length > 0 || (version === VERSION && !from.isAtEnd()))
        throw new PackingError("its hello is not alone");
      return [{ type: "hello", version, digest, joining, ticket }];
    }
    if (tag === TAG.welcomed) items.push({ type: "welcomed", welcome: from.whole() });
    else if (tag === TAG.request) {
      const number = from.whole();
      items.push({ type: "request", number, request: unpackRequest(from.text()) });
    } else if (tag <= TAG.drop)
      items.push({ type: INTERESTS[tag - TAG.follow], topic: unpackTopic(from, feed) });
    else throw new PackingError("it holds something of no known kind");
  }
  return items;
}
