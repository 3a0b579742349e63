// The C# `WorldServer` and `WorldClient`. Each is named by its handle there, which is its `end`.
import { jsonText, typedDecimal } from "#host";
import { parseJson } from "#json";
import type { Listener } from "../../core/emitter.js";
import type { Answer } from "../../sharing/answers.js";
import type { SavedAccount } from "../../sharing/ledger.js";
import { ledgerOf } from "../../sharing/ledger.js";
import type { Outbox } from "../../sharing/outbox.js";
import { outboxOf } from "../../sharing/outbox.js";
import { WorldClient } from "../../sharing/client.js";
import { REFUSALS } from "../../sharing/answers.js";
import { WorldServer } from "../../sharing/server.js";
import type { Int } from "../bridge/bridge.js";
import type { Link } from "../bridge/link.js";
import { receivePoints } from "../bridge/link.js";
import type { Context } from "../hosted/context.js";
import type * as cs from "../settings/csharp-types.js";
import type { HostedWorld } from "../hosted/hosted-world.js";
import { requestOf, requestValueOf } from "../settings/request-values.generated.js";

/** The C# enum `SharingNews` has the same order. */
const NEWS = { send: 0, joined: 1, refused: 2, fault: 3, waiting: 3, answer: 4, dropped: 5 } as const;
/** The units of a tick's budget that QuickJS does in a millisecond. */
const UNITS_TO_A_MILLISECOND = 400;

/** Sends a frame's messages, and returns whether the world is still a server's or a client's. */
export function exchange(hosted: HostedWorld, time: number, frameBudget: number, seconds: number): boolean {
  const budget = frameBudget > 0 ? typedDecimal(frameBudget) * UNITS_TO_A_MILLISECOND : Infinity;
  return hosted.actAt(time, ({ world }) => {
    world.host.endTick(world.nextDue() > world.time(), budget, seconds);
    return world.feed.isServed || world.mirror.isFollowing();
  });
}

export function share(
  { link: { bridge } }: Context,
  hosted: HostedWorld,
  end: Int,
  maxMessageBytes: Int,
  trustsPeers: boolean,
): WorldServer {
  const server = new WorldServer(
    hosted.world,
    {
      maxMessageBytes,
      locate: trustsPeers ? "trustPeers" : (peer) => hosted.peerPlaces.get(String(peer)),
      allow: (peer, request) => bridge.AllowRequest(end, String(peer), jsonText(requestValueOf(request))),
    },
    hosted.share(),
  );
  server.on(({ type, peer, message }) => bridge.TakeSharingNews(end, NEWS[type], String(peer), message));
  return server;
}

export function connect(
  { link: { bridge } }: Context,
  server: WorldServer,
  hosted: HostedWorld,
  end: Int,
  peer: string,
): void {
  server.connect(
    peer,
    (message) => bridge.TakeSharingNews(end, NEWS.send, peer, message),
    () => hosted.peerPlaces.delete(peer),
  );
}

/** Takes a block of positions. */
export function placePeer({ link }: Context, hosted: HostedWorld, peer: string, count: Int): void {
  hosted.peerPlaces.set(peer, receivePoints(link, count));
}

export function receiveFrom(server: WorldServer, peer: string, message: string): void {
  server.receive(peer, message);
}

export function disconnect(server: WorldServer, peer: string): void {
  server.disconnect(peer);
}

export function close(server: WorldServer): void {
  server.close();
}

export function join({ link: { bridge } }: Context, hosted: HostedWorld, end: Int): WorldClient {
  hosted.clientEnd = end;
  const client = new WorldClient(
    hosted.world,
    (message) => bridge.TakeSharingNews(end, NEWS.send, "", message),
    hosted.share(),
  );
  client.on(({ type, message }) => bridge.TakeSharingNews(end, NEWS[type], "", message));
  return client;
}

export function receive(client: WorldClient, message: string): void {
  client.receive(message);
}

/** The answers come in the order of the requests. */
export function ask(
  { link: { bridge } }: Context,
  client: WorldClient,
  hosted: HostedWorld,
  request: cs.WorldRequest,
): void {
  client.request(requestOf(request), answering(bridge, hosted));
}

/** The answer goes to the world's latest client, which may not be the one that asked. */
function answering(bridge: Link["bridge"], hosted: HostedWorld): Listener<Answer> {
  return ({ refusal, message = "", id = "", health = 0 }) => {
    const answer = {
      refusal: refusal === undefined ? 0 : REFUSALS.indexOf(refusal) + 1,
      message,
      id,
      health,
    };
    bridge.TakeSharingNews(hosted.clientEnd, NEWS.answer, "", jsonText(answer));
  };
}

/** What a world's server and client must remember in the next script environment, so that no request is done twice. */
export function suspend({ world }: HostedWorld): string {
  const { asked, ...outbox } = outboxOf(world);
  const requests = asked.map(({ number, json }) => ({ number, json }));
  return jsonText({ accounts: ledgerOf(world).save(), outbox: { ...outbox, asked: requests } });
}

/** Call it after any C# client has joined. Without one, the script that waited for the answers is gone. */
export function resume({ link: { bridge } }: Context, hosted: HostedWorld, suspended: string): void {
  const { accounts, outbox } = parseJson(suspended) as { accounts: SavedAccount[]; outbox: Outbox };
  ledgerOf(hosted.world).load(accounts);
  if (hosted.clientEnd === 0) return;
  const asked = outbox.asked.map((request) => ({ ...request, onAnswer: answering(bridge, hosted) }));
  Object.assign(outboxOf(hosted.world), outbox, { asked });
}

export function leave(client: WorldClient): void {
  client.leave();
}
