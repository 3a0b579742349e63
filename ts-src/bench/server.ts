import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { WebSocket } from "ws";
import type { World, WorldClient } from "../index.js";
import { joinWorld } from "../index.js";
import { inRepository } from "../tools/output/paths.js";
import { brief, percentile, report } from "./measure.js";
import { greedOf } from "./workloads/greedy-peer.js";
import { SharedForest } from "./workloads/shared-forest.js";

const CLIENTS = 100;
const TO_A_SECOND = 1000;
/** Long enough for the journal to be folded once, at its usual pace. */
const SECONDS = 40;

interface Player {
  readonly world: World;
  readonly client: WorldClient;
  readonly socket: WebSocket;
}

async function joinPlayer(url: string, peer: number): Promise<Player> {
  const [world, socket] = [new SharedForest(200).clientWorld(peer), new WebSocket(`${url}/${peer}`)];
  await once(socket, "open");
  const client = joinWorld(world, (message) => socket.send(message));
  socket.on("message", (data: Buffer) => client.receive(data.toString()));
  return { world, client, socket };
}

/** Each time counts from when the request was due, so a stall cannot hide by delaying the next. */
async function harvestAll(players: readonly Player[]): Promise<number[]> {
  const taken = new Set<string>();
  const idsOf = players.map(({ world }) => world.plants().map(({ id }) => id));
  const [times, total, start] = [[] as number[], SECONDS * TO_A_SECOND, performance.now()];
  for (let next = 0; next < total; next++) {
    const due = start + (1000 * next) / TO_A_SECOND;
    while (performance.now() < due) await setTimeout(1);
    const ids = idsOf[next % CLIENTS];
    while (taken.has(ids[ids.length - 1])) ids.pop();
    const id = ids[ids.length - 1];
    taken.add(id);
    players[next % CLIENTS].client.request({ type: "harvest", id }, ({ isDone, refusal }) => {
      if (!isDone) throw new Error(`A harvest was refused as ${refusal}.`);
      times.push(performance.now() - due);
    });
  }
  while (times.length < total) await setTimeout(10);
  return times;
}

async function measure(label: string, folder?: string): Promise<void> {
  const server = fork(
    inRepository("ts-src/bench/workloads/forest-server.ts"),
    folder === undefined ? [] : [folder],
  );
  const [{ url, startUp }] = (await once(server, "message")) as [{ url: string; startUp: number }];
  const players = await Promise.all(Array.from({ length: CLIENTS }, (_, peer) => joinPlayer(url, peer)));
  const ticking = setInterval(() => players.forEach(({ world }) => world.tick(0.05)), 50);
  while (players.some(({ world }) => world.progress() < 1)) await setTimeout(50);
  const times = await harvestAll(players);
  clearInterval(ticking);
  server.send("stop");
  const [[saves]] = await Promise.all([once(server, "message") as Promise<[number]>, once(server, "exit")]);
  const basis = `median ${brief(percentile(times, 0.5))}, worst ${brief(percentile(times, 1))}; folds: ${saves}; start ${brief(startUp)} ms`;
  report(`the 99th-percentile answer, ${label}`, percentile(times, 0.99), " ms", basis, { most: 50 });
}

async function flushTime(folder: string): Promise<number> {
  const [file, times] = [await open(join(folder, "probe"), "a"), [] as number[]];
  while (times.length < 200) {
    const start = performance.now();
    await file.appendFile("x".repeat(300)).then(() => file.datasync());
    times.push(performance.now() - start);
  }
  await file.close();
  return percentile(times, 0.5);
}

export async function benchServer(): Promise<void> {
  console.log(
    `A dedicated server: ${CLIENTS} clients on loopback, ${TO_A_SECOND} harvests a second for ${SECONDS} s`,
  );
  for (const cap of [1, 20, 60, 200, 400]) {
    for (const fill of ["block", "plant"] as const) {
      const { joined, left } = greedOf(cap, "trustPeers", fill, () => globalThis.gc?.());
      report(
        `a greedy peer that ${fill}s, with ${cap} to a chunk`,
        joined,
        " MB",
        `${brief(left)} once it has left`,
        {
          most: 20,
        },
      );
    }
  }
  // The system's folder for temporary files may be in memory.
  mkdirSync(inRepository("out"), { recursive: true });
  const folder = mkdtempSync(inRepository("out/bench-"));
  report("one flush of this disk", await flushTime(folder), " ms", "the median of 200");
  await measure("with no folder");
  await measure("with the journal", folder);
  rmSync(folder, { recursive: true });
}
