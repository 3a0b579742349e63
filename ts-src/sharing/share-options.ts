import { Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Point, Vector3 } from "../core/values.js";
import { listOf, readFunction, readPoint } from "../core/values.js";
import type { WorldRequest } from "./request-types.generated.js";
import { readMessageBytes } from "./server-messages.js";

/** The game's own name or number for a client. */
export type Peer = string | number;

export function isPeer(value: unknown): value is Peer {
  return typeof value === "string" || typeof value === "number";
}

/** How a world is shared. */
export interface ShareOptions<Place = Point> {
  /**
   * Says where a peer is, which may be nowhere yet. The peer hears only of land near there, and can act only on that.
   * It is asked at every tick. With `"trustPeers"`, each client says for itself where it looks.
   */
  readonly locate: ((this: void, peer: Peer) => readonly Place[] | undefined) | "trustPeers";
  /** Return true to let a request be done. This is the place to check reach, tools and ownership. Default: none is. */
  readonly allow?: (this: void, peer: Peer, request: WorldRequest) => boolean;
  /** The longest message, in either direction, from 64 to 1,048,576. Default 1,200. */
  readonly maxMessageBytes?: number;
}

export interface ShareSettings {
  /** It checks what the game returns. Undefined if peers are trusted. */
  readonly locate?: (this: void, peer: Peer) => readonly Vector3[];
  readonly allow: (this: void, peer: Peer, request: WorldRequest) => unknown;
  readonly maxMessageBytes: number;
}

export const SHARE_FIELDS = ["locate", "allow", "maxMessageBytes"] as const;
export const USUAL_MESSAGE_BYTES = 1200;
const readPoints = listOf(readPoint, 0, LIMITS.viewers);

function readLocate(value: unknown): ShareSettings["locate"] {
  if (value === "trustPeers") return undefined;
  const fix =
    'Pass a function that says where a peer is, such as (peer) => [position], or else "trustPeers".';
  if (typeof value !== "function") throw badValue("locate", value, fix);
  const locate = value as (this: void, peer: Peer) => unknown;
  return (peer) => readPoints(locate(peer) ?? [], "locate()");
}

export function readShareOptions(options: unknown): ShareSettings {
  const fields = new Fields(options ?? {}, "", SHARE_FIELDS);
  return {
    locate: readLocate(fields.optional("locate", (value) => value)),
    allow: fields.optional("allow", readFunction<ShareSettings["allow"]>) ?? (() => false),
    maxMessageBytes: fields.optional("maxMessageBytes", readMessageBytes) ?? USUAL_MESSAGE_BYTES,
  };
}
