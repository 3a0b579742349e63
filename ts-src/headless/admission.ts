// Who may open a WebSocket to a served world.
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { badValue } from "../core/input-error.js";
import type { Peer } from "../sharing/share-options.js";

/** Names the peer that made an HTTP request, or returns undefined to keep it out. */
export type Admit = (this: void, request: IncomingMessage) => Peer | undefined | Promise<Peer | undefined>;

export function urlOf(scheme: string, address: string, port: number): string {
  return `${scheme}://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

function originOf(url: unknown): string | undefined {
  const origin = typeof url === "string" && URL.canParse(url) ? new URL(url).origin : "null";
  return origin === "null" ? undefined : origin;
}

export function readOrigin(value: unknown, field: string): string {
  const origin = originOf(value);
  if (origin !== undefined) return origin;
  throw badValue(field, value, 'Use the address of a web page, such as "https://example.com".');
}

/**
 * A browser says which page is connecting, and cannot be made to lie. Some other clients give the server's own address,
 * where no page is. The Host header is not used for that, since a page can point its own name at this machine.
 */
export function isOriginAllowed({ headers, socket }: IncomingMessage, listed: readonly string[]): boolean {
  const given = headers.origin ?? headers["sec-websocket-origin"];
  if (given === undefined) return true;
  const { localAddress = "", localPort = 0 } = socket;
  const own = [localAddress, "localhost"].map((address) => originOf(urlOf("http", address, localPort)));
  const origin = originOf(given);
  return origin !== undefined && [...listed, ...own].includes(origin);
}
