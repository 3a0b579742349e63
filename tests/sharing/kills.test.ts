// The command's server is killed at random moments under load, and its disk fails. What its clients were told is the model.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorld } from "../../ts-src/index.js";
import { scratch } from "../support/files.js";
import { square } from "../support/grounds.js";
import { IS_FULL } from "../support/mode.js";
import { bundleCommand, PATIENCE, SocketPlayer, startServer } from "../support/sockets.js";

const KILLS = IS_FULL ? 200 : 12;
const HEALTH = 1e6;
const chunks = { size: 32, area: square(96, -48, -48) };
const RECIPE = {
  flat: "xz",
  viewDistance: 80,
  layers: [
    { name: "rock", chunks, perChunk: 2, capPerChunk: 2, spacing: 3, radius: 0.1, health: HEALTH },
    { name: "herb", chunks, perChunk: 300, capPerChunk: 300, spacing: 1, radius: 0.1 },
    { name: "crop", chunks, perChunk: 0, spacing: 0.5, radius: 0.1 },
  ],
};
const HAS_PRLIMIT = spawnSync("prlimit", ["--version"]).status === 0;

/** Each returns what mends it. A limit on the size of files cuts a write short, as a full disk does. */
const FAILURES = [
  (path) => {
    renameSync(path, `${path}-away`);
    writeFileSync(path, "");
    return () => (rmSync(path), renameSync(`${path}-away`, path));
  },
  (path, pid, draw) => {
    const limit = (size) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${size}:`]);
    limit(draw(6000));
    return (isAlive) => isAlive && limit("unlimited");
  },
].slice(0, HAS_PRLIMIT ? 2 : 1);

function loaded(save) {
  const world = createWorld(RECIPE);
  if (save !== undefined) world.restore(save);
  world.tick(0);
  return world;
}

test(
  `no confirmed change is lost or doubled by ${KILLS} kills and a failing disk`,
  { timeout: 900_000 },
  async () => {
    const [folder, command] = [scratch(), bundleCommand()];
    const path = folder.path("world");
    const args = [
      folder.write("recipe.json", RECIPE),
      "--allow",
      "harvest,damage,plant,remove",
      "--save-every",
      "0.1",
      "--out",
      path,
    ];
    const draws = fc.sample(fc.noBias(fc.nat()), 9973);
    let drawn = 0;
    const draw = (count) => draws[drawn++ % draws.length] % count;

    const start = loaded().plants();
    const [rocks, herbs] = ["rock", "herb"].map((layer) =>
      start.filter((plant) => plant.layer === layer).map(({ id }) => id),
    );
    const healths = new Map(start.map(({ id, health }) => [id, health]));
    const [crops, tally] = [[], { done: 0, diskFailed: 0 }];
    const nextRequest = () => {
      const pick = draw(40);
      if (pick === 0) return { type: "harvest", id: herbs[draw(herbs.length)] };
      if (pick === 1 && crops.length > 0) return { type: "remove", id: crops[draw(crops.length)] };
      if (pick === 2)
        return { type: "plant", layer: "crop", position: [draw(900) / 10 - 45, 0, draw(900) / 10 - 45] };
      return { type: "damage", id: rocks[draw(rocks.length)], amount: 1 };
    };
    let isPlaying = true;
    const play = async (player) => {
      for (; isPlaying; await setTimeout(1)) {
        const request = nextRequest();
        const { isDone, refusal, id } = await player.ask(request);
        if (refusal === "diskFailed") tally.diskFailed++;
        if (!isDone) continue;
        tally.done++;
        if (request.type === "damage") healths.set(request.id, healths.get(request.id) - 1);
        else if (request.type !== "plant") expect(healths.delete(request.id), request.id).toBe(true);
        else {
          expect(crops).not.toContain(id);
          crops.push(id);
          healths.set(id, undefined);
        }
      }
    };
    const players = [0, 1, 2, 3].map(() => new SocketPlayer(createWorld(RECIPE)));
    const untilMore = (name, before = tally[name]) =>
      expect.poll(() => tally[name], PATIENCE).toBeGreaterThan(before);
    const games = [];
    const join = async (server) => {
      const url = await server.url;
      expect(url, server.lines.join("\n")).toBeDefined();
      await Promise.all(players.map((player) => player.connect(url)));
      if (games.length === 0)
        games.push(...players.flatMap((player) => Array.from({ length: 6 }, () => play(player))));
      await untilMore("done");
    };

    let startUp = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const [server, began] = [startServer(command, ...args), performance.now()];
      let mend;
      // Near the end of its start, it reads and folds what the last kill left.
      if (kill % 6 === 5) await setTimeout(startUp - draw(40));
      else {
        await server.url;
        startUp = performance.now() - began;
        await join(server);
        if (kill % 3 === 1) {
          mend = FAILURES[(kill >> 1) % FAILURES.length](path, server.pid, draw);
          await untilMore("diskFailed");
        }
        if (mend !== undefined && kill % 12 > 5) {
          mend(true);
          mend = undefined;
          await untilMore("done");
        }
        await setTimeout(draw(120));
      }
      expect(await server.end("SIGKILL"), server.lines.join("\n")).toBe(null);
      mend?.(false);
    }
    const server = startServer(command, ...args);
    await join(server);
    isPlaying = false;
    await Promise.all(games);
    expect(await server.end("SIGHUP")).toBe(0);

    const stored = loaded(readFileSync(`${path}/save.txt`, "utf8")).plants();
    expect(new Map(stored.map(({ id, health }) => [id, health]))).toEqual(healths);
    expect(readdirSync(path).sort().join(" ")).toMatch(/^journal-\w+\.txt lock save\.txt$/);
    expect(tally.done).toBeGreaterThan(10 * KILLS);
  },
);
