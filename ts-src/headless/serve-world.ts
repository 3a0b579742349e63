import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { WebSocket } from "ws";
import { InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { wholeNumberFrom } from "../core/values.js";
import type { ShareOptions, WorldServer } from "../sharing/server.js";
import { shareWorld, USUAL_MESSAGE_BYTES } from "../sharing/server.js";
import type { World } from "../world/index.js";

/** Where a world is served, and what its clients may do. */
export interface ServeOptions extends ShareOptions {
  /** 0 takes any free one. Default 7777. */
  readonly port?: number;
  /** The address to listen on. Default "127.0.0.1", which only this machine can reach. */
  readonly host?: string;
}

/** A world on a WebSocket port. */
export interface ServedWorld {
  /** Its peers are numbered from 1, in order of connecting. */
  readonly server: WorldServer;
  /** What clients connect to, such as `ws://127.0.0.1:7777`. */
  readonly url: string;
  /** Drops every client, and frees the port. */
  close(): Promise<void>;
}

/** A peer that vanishes without a word is dropped after one or two of these. */
const PING_MILLISECONDS = 15_000;
/** The WebSocket code for "try again later". */
const FULL = 1013;

/**
 * Shares a world over WebSocket, with one text frame to a message. Go on ticking the world yourself.
 * @throws InputError if the port cannot be opened.
 * @example
 * ```ts
 * const served = await serveWorld(world, { port: 0, allow: () => true });
 * world.tick(0.05);
 * await served.close();
 * ```
 */
export async function serveWorld(world: World, options: ServeOptions = {}): Promise<ServedWorld> {
  const { port = 7777, host = "127.0.0.1", ...sharing } = options;
  wholeNumberFrom(0, 65535)(port, "port");
  const server = shareWorld(world, sharing);
  // A longer message is reported by the server. One that is far longer ends the connection before it is stored.
  const maxPayload = 16 * (sharing.maxMessageBytes ?? USUAL_MESSAGE_BYTES);
  const sockets = new WebSocketServer({ port, host, maxPayload });
  const silent = new WeakSet<WebSocket>();
  let lastPeer = 0;
  sockets.on("connection", (socket) => {
    const peer = ++lastPeer;
    socket.on("error", (error) => server.reportFault(peer, error));
    if (server.peers().length >= LIMITS.peers) return socket.close(FULL);
    server.connect(peer, (message) => socket.send(message));
    socket.on("message", (data: Buffer) => server.receive(peer, data.toString()));
    socket.on("pong", () => silent.delete(socket));
    socket.on("close", () => server.disconnect(peer));
  });
  try {
    await once(sockets, "listening");
  } catch (error) {
    server.close();
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(
      "port",
      `Cannot listen on ${host}, port ${port}: ${code}. Choose another port or host.`,
    );
  }
  const pings = setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  }, PING_MILLISECONDS);
  const { address, family, port: opened } = sockets.address() as AddressInfo;
  return {
    server,
    url: `ws://${family === "IPv6" ? `[${address}]` : address}:${opened}`,
    async close() {
      clearInterval(pings);
      server.close();
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      await once(sockets, "close");
    },
  };
}
