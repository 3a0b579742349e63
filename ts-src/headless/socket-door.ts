// Carries a server's messages over WebSocket, for the peers that it admits.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { createServer, STATUS_CODES } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { WebSocket } from "ws";
import { InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { describe } from "../core/text.js";
import { faultOf } from "../sharing/faults.js";
import { PACE } from "../sharing/line.js";
import type { WorldServer } from "../sharing/server.js";
import type { Peer } from "../sharing/share-options.js";
import { isPeer } from "../sharing/share-options.js";
import type { Admit } from "./admission.js";
import { isOriginAllowed, urlOf } from "./admission.js";

/** A peer that vanishes without a word, or never joins, is dropped after one or two of these. */
const PING_MILLISECONDS = 15_000;
/** How long a socket that is being closed has to take its last messages. */
const CLOSING_MILLISECONDS = 500;
const STATUS = {
  unauthorized: 401,
  forbidden: 403,
  upgradeRequired: 426,
  error: 500,
  unavailable: 503,
} as const;

export interface DoorSettings {
  readonly admit: Admit;
  readonly origins: readonly string[];
  readonly maxMessageBytes: number;
  /** Hears why a connection was kept out. */
  readonly onKeptOut: (message: string) => void;
}

export class SocketDoor {
  /** Nobody comes in, and no message is read, unless this is true. */
  isOpen = false;
  private readonly http = createServer((_, response) => response.writeHead(STATUS.upgradeRequired).end());
  private readonly sockets: WebSocketServer;
  private answering?: NodeJS.Immediate;

  constructor(
    private readonly server: WorldServer,
    private readonly settings: DoorSettings,
  ) {
    // A longer message is reported by the server. One that is far longer ends the connection before it is stored.
    this.sockets = new WebSocketServer({ noServer: true, maxPayload: 16 * settings.maxMessageBytes });
    this.http.maxConnections = 2 * LIMITS.peers;
    this.http.timeout = PING_MILLISECONDS;
    this.http.on("upgrade", (request, stream, head) => void this.upgrade(request, stream, head));
  }

  /** Returns its URL. */
  async listen(host: string, port: number): Promise<string> {
    try {
      await once(this.http.listen(port, host), "listening");
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new InputError(
        "port",
        `Cannot listen on ${host}, port ${port}: ${code}. Choose another port or host.`,
      );
    }
    const opened = this.http.address() as AddressInfo;
    return urlOf("ws", opened.address, opened.port);
  }

  /** Call it once the server has closed its peers' sockets. */
  async close(): Promise<void> {
    this.http.close();
    this.http.closeAllConnections();
    this.sockets.close();
    await once(this.sockets, "close");
  }

  private async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const { server, settings } = this;
    stream.on("error", () => stream.destroy());
    const keepOut = (status: number, reason: string, detail = ""): void => {
      const lines = [
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
        "Connection: close",
        "Content-Type: text/plain",
      ];
      stream.end([...lines, "", `Kept out: ${reason}`].join("\r\n"), () => stream.destroy());
      settings.onKeptOut(
        `A connection from ${request.socket.remoteAddress} was kept out: ${reason}${detail}`,
      );
    };
    if (!isOriginAllowed(request, settings.origins))
      return keepOut(STATUS.forbidden, `the origin ${describe(request.headers.origin)} is not listed.`);
    let peer: unknown;
    try {
      peer = await settings.admit(request);
    } catch (error) {
      return keepOut(STATUS.error, "it could not be checked.", ` ${faultOf(error)}`);
    }
    if (!isPeer(peer)) return keepOut(STATUS.unauthorized, "it was not admitted.");
    if (!this.isOpen) return keepOut(STATUS.unavailable, "the server is starting or stopping.");
    const peers = server.peers();
    if (peers.length >= LIMITS.peers && !peers.includes(peer))
      return keepOut(STATUS.unavailable, "the server is full.");
    this.sockets.handleUpgrade(request, stream, head, (socket) => this.connect(peer, socket));
  }

  /** Once all that has arrived is read, and without waiting for the game's next tick. */
  private answerSoon(): void {
    this.answering ??= setImmediate(() => {
      this.answering = undefined;
      this.server.sendAnswers();
    });
  }

  private connect(peer: Peer, socket: WebSocket): void {
    const { server, settings } = this;
    // The peer's name may have passed to a later socket.
    let isCurrent = true;
    const drop = (): void => (isCurrent ? server.disconnect(peer) : undefined);
    // A real client reads what it gives receipts for, so no more than one window ever waits here.
    const dropIfClogged = (): void =>
      socket.bufferedAmount > 4 * PACE.window * (settings.maxMessageBytes + 64) ? drop() : undefined;
    let [isSilent, hasHadTime] = [false, false];
    const pings = setInterval(() => {
      if (isSilent || (hasHadTime && !server.hasJoined(peer))) return drop();
      [isSilent, hasHadTime] = [true, true];
      socket.ping();
    }, PING_MILLISECONDS);
    server.connect(
      peer,
      (message) => socket.send(message),
      () => {
        isCurrent = false;
        clearInterval(pings);
        socket.close();
        setTimeout(() => socket.terminate(), CLOSING_MILLISECONDS).unref();
      },
    );
    socket.on("message", (data: Buffer) => {
      if (isCurrent && this.isOpen) server.receive(peer, data.toString());
      dropIfClogged();
      this.answerSoon();
    });
    socket.on("error", (error) => (isCurrent ? server.reportFault(peer, error) : undefined));
    socket.on("ping", dropIfClogged);
    socket.on("pong", () => (isSilent = false));
    socket.on("close", drop);
  }
}
