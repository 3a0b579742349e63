// The C# `WorldServer` and `WorldClient`. Each is named by its handle there, which is its `end`.
import { jsonText, typedDecimal } from "#host";
import { WorldClient } from "../../sharing/client.js";
import { REFUSALS } from "../../sharing/answers.js";
import { WorldServer } from "../../sharing/server.js";
import type { Int } from "../bridge/bridge.js";
import type { Context } from "../hosted/context.js";
import type * as cs from "../settings/csharp-types.js";
import type { HostedWorld } from "../hosted/hosted-world.js";
import { requestOf, requestValueOf } from "../settings/request-values.generated.js";

/** The C# enum `SharingNews` has the same order. */
const NEWS = { send: 0, joined: 1, refused: 2, fault: 3, answer: 4 } as const;
/** The units of a tick's budget that QuickJS does in a millisecond. */
const UNITS_TO_A_MILLISECOND = 400;

/** Sends a frame's messages, and returns whether the world is still a server's or a client's. */
export function exchange(hosted: HostedWorld, time: number, frameBudget: number): boolean {
  const budget = frameBudget > 0 ? typedDecimal(frameBudget) * UNITS_TO_A_MILLISECOND : Infinity;
  return hosted.actAt(time, ({ world }) => {
    world.host.endTick(world.nextDue() > world.time(), budget);
    return world.feed.isServed || world.mirror.isFollowing();
  });
}

export function share(
  { link: { bridge } }: Context,
  hosted: HostedWorld,
  end: Int,
  maxMessageBytes: Int,
): WorldServer {
  const server = new WorldServer(
    hosted.world,
    {
      maxMessageBytes,
      allow: (peer, request) => bridge.AllowRequest(end, String(peer), jsonText(requestValueOf(request))),
    },
    hosted.share(),
  );
  server.on(({ type, peer, message }) => bridge.TakeSharingNews(end, NEWS[type], String(peer), message));
  return server;
}

export function connect({ link: { bridge } }: Context, server: WorldServer, end: Int, peer: string): void {
  server.connect(peer, (message) => bridge.TakeSharingNews(end, NEWS.send, peer, message));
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
  end: Int,
  request: cs.WorldRequest,
): void {
  client.request(requestOf(request), ({ refusal, message = "", id = "", health = 0 }) => {
    const answer = {
      refusal: refusal === undefined ? 0 : REFUSALS.indexOf(refusal) + 1,
      message,
      id,
      health,
    };
    bridge.TakeSharingNews(end, NEWS.answer, "", jsonText(answer));
  });
}

export function leave(client: WorldClient): void {
  client.leave();
}
