import type { Listener } from "../core/emitter.js";
import { Emitter } from "../core/emitter.js";
import { Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { listOf, numberFrom, readFunction, wholeNumberFrom } from "../core/values.js";
import { fileError } from "../files/read-file.js";
import { ledgerOf } from "../sharing/ledger.js";
import type { WorldServer } from "../sharing/server.js";
import { shareWorld } from "../sharing/server.js";
import type { ShareOptions } from "../sharing/share-options.js";
import { SHARE_FIELDS, USUAL_MESSAGE_BYTES } from "../sharing/share-options.js";
import type { CoreWorld, World } from "../world/index.js";
import { coreOf } from "../world/index.js";
import type { Admit } from "./admission.js";
import { readOrigin } from "./admission.js";
import { SocketDoor } from "./socket-door.js";
import { Folder } from "./store/folder.js";
import { recover, WorldStore } from "./store/world-store.js";

/** Where a world is served and kept, who may join, and what they may do. */
export interface ServeOptions extends ShareOptions {
  /** 0 takes any free one. Default 7777. */
  readonly port?: number;
  /** The address to listen on. Default "127.0.0.1", which only this machine can reach. */
  readonly host?: string;
  /**
   * Sees each connection's HTTP request, and returns the peer's name, or undefined to keep it out. A name that is
   * connected already passes to the new connection. Default: all are let in, and numbered in order.
   */
  readonly admit?: Admit;
  /** The web pages that may connect, such as `"https://example.com"`. Default: none. */
  readonly origins?: readonly string[];
  /**
   * Where the world is kept. It is loaded from there first, and each change is on the disk before it is answered.
   * Default: it is kept nowhere.
   */
  readonly folder?: string;
  /** Seconds between the saves that the folder's journal is folded into, from 0.1 to 86,400. Default 30. */
  readonly saveEvery?: number;
}

/** News of a served world's port and folder. */
export interface ServeEvent {
  /** A connection was `"keptOut"`, the world was `"saved"`, or the disk has `"failed"` or has `"recovered"`. */
  readonly type: "keptOut" | "saved" | "failed" | "recovered";
  /** What happened, as a sentence. */
  readonly message: string;
}

/** A world on a WebSocket port. */
export interface ServedWorld {
  /** Its `disconnect` closes a peer's socket. */
  readonly server: WorldServer;
  /** What clients connect to, such as `ws://127.0.0.1:7777`. */
  readonly url: string;
  /** Calls a listener with news of the port and the folder. Returns a function that stops it. */
  on(listener: Listener<ServeEvent>): () => void;
  /** Answers what was asked, saves, drops every client, and frees the port and the folder. */
  close(): Promise<void>;
}

const FIELDS = [...SHARE_FIELDS, "port", "host", "admit", "origins", "folder", "saveEvery"] as const;
const MOST_ORIGINS = 1000;
/** A greater number is a name that `admit` gave. */
const MOST_NUMBERED = 2 ** 40;

function readPlace(value: unknown, field: string): string {
  if (typeof value === "string" && value !== "") return value;
  throw badValue(field, value, "Use a text that is not empty.");
}

/** Numbers peers from 1, and past any that is known from an earlier run, so that none inherits another's blockers. */
export function numbering(world: CoreWorld): () => number {
  let last: number | undefined;
  return () => {
    last ??= [...world.feed.blockers(), ...ledgerOf(world).save()]
      .map(({ owner }) => Number(owner))
      .reduce(
        (most, number) =>
          Number.isInteger(number) && number < MOST_NUMBERED ? Math.max(most, number) : most,
        0,
      );
    return ++last;
  };
}

/**
 * Shares a world over WebSocket, with one text frame to a message. Go on ticking the world yourself.
 * @throws InputError if the port cannot be opened, or the folder is in use, damaged or cannot be written.
 * @example
 * ```ts
 * const served = await serveWorld(world, { port: 0, locate: () => [[0, 0, 0]], allow: () => true });
 * world.tick(0.05);
 * await served.close();
 * ```
 */
export async function serveWorld(given: World, options: ServeOptions): Promise<ServedWorld> {
  const world = coreOf(given);
  const fields = new Fields(options ?? {}, "", FIELDS);
  const [locate, allow, maxMessageBytes] = SHARE_FIELDS.map((name) =>
    fields.optional(name, (value) => value),
  );
  const sharing = { locate, allow, maxMessageBytes } as ShareOptions;
  const port = fields.optional("port", wholeNumberFrom(0, 65535)) ?? 7777;
  const host = fields.optional("host", readPlace) ?? "127.0.0.1";
  const admit = fields.optional("admit", readFunction<Admit>) ?? numbering(world);
  const origins = fields.optional("origins", listOf(readOrigin, 0, MOST_ORIGINS)) ?? [];
  const folder = fields.optional("folder", (value, field) => new Folder(readPlace(value, field)));
  const saveEvery = fields.optional("saveEvery", numberFrom(0.1, 86_400)) ?? 30;

  const server = shareWorld(world, sharing);
  const events = new Emitter<ServeEvent>();
  const tell = (event: ServeEvent): void => {
    events.raise(event);
    events.deliver();
  };
  const door = new SocketDoor(server, {
    admit,
    origins,
    maxMessageBytes: sharing.maxMessageBytes ?? USUAL_MESSAGE_BYTES,
    onKeptOut: (message) => tell({ type: "keptOut", message }),
  });
  let store: WorldStore | undefined;
  const end = async (): Promise<void> => {
    store?.dispose();
    server.close();
    await door.close();
    await folder?.release();
  };
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    door.isOpen = false;
    await Promise.resolve(store?.finish()).finally(end);
  };
  try {
    await folder?.claim();
    if (folder !== undefined) recover(world, folder);
    const url = await door.listen(host, port);
    store = folder === undefined ? undefined : new WorldStore(world, server, folder, saveEvery, tell);
    await store?.start();
    door.isOpen = true;
    return { server, url, on: (listener) => events.listen(listener), close: () => (closing ??= close()) };
  } catch (error) {
    await end();
    throw fileError(error, "write", folder?.path ?? "");
  }
}
