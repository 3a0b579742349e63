// The command's server and two players, each a process of its own, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { serveWorld } from "../../ts-src/headless/index.js";
import { createWorld } from "../../ts-src/index.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { scratch, wildseed } from "../support/files.js";

const RECIPE = {
  flat: "xz",
  viewDistance: 30,
  layers: [{ name: "tree", chunks: { size: 32 }, perChunk: 5, capPerChunk: 5 }],
};
const PATIENCE = { timeout: 120_000, interval: 30 };

function start(...args) {
  const child = spawn(process.execPath, ["--import", "tsx", ...args], {
    cwd: inRepository(""),
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines = [];
  const output = createInterface({ input: child.stdout }).on("line", (line) => lines.push(line));
  return {
    lines,
    async ask(line) {
      child.stdin.write(`${typeof line === "string" ? line : JSON.stringify(line)}\n`);
      return JSON.parse((await once(output, "line"))[0]);
    },
    async end(signal) {
      child.kill(signal);
      return (await once(child, "exit"))[0];
    },
  };
}

test("either side can be killed and started again, and nothing that was saved is lost", async () => {
  const folder = scratch();
  const recipe = folder.write("recipe.json", RECIPE);
  const serve = async (port, saveEvery) => {
    const server = start(
      "ts-src/cli/main.ts",
      "serve",
      recipe,
      "--allow",
      "harvest,plant",
      "--port",
      port,
      "--save-every",
      saveEvery,
      "--out",
      folder.path("world"),
    );
    await expect.poll(() => server.lines[0], PATIENCE).toMatch(/^Serving on ws:..127.0.0.1:/);
    return server;
  };
  let server = await serve("0", "0.2");
  const [url, port] = /ws:.*:(\d+)/.exec(server.lines[0]);
  const play = () => start("tests/sharing/socket-client.ts", recipe, url);
  const players = [play(), play()];
  const expectAllToSee = async (ids) => {
    for (const player of players)
      await expect.poll(() => player.ask("look"), PATIENCE).toEqual([...ids].sort());
  };
  const alone = createWorld(RECIPE);
  alone.setViewers([[0, 0, 0]]);
  alone.tick(0);
  const [first, second, third, ...rest] = alone.plants().map(({ id }) => id);
  await expectAllToSee([first, second, third, ...rest]);

  const race = await Promise.all(players.map((player) => player.ask({ type: "harvest", id: first })));
  expect(race.map(({ isDone }) => isDone).sort()).toEqual([false, true]);
  expect((await players[0].ask({ type: "remove", id: second })).refusal).toBe("denied");
  await players[1].end("SIGKILL");
  const { id: planted } = await players[0].ask({ type: "plant", layer: "tree", position: [1, 0, 1] });
  players[1] = play();
  await expectAllToSee([planted, second, third, ...rest]);

  const saves = () => server.lines.filter((line) => line.startsWith("Saved")).length;
  const enough = saves() + 2;
  await expect.poll(saves, PATIENCE).toBeGreaterThanOrEqual(enough);
  await server.end("SIGKILL");
  const restart = async () => {
    server = await serve(port, "9999");
    await expect.poll(() => server.lines.filter((line) => line.includes("joined")).length, PATIENCE).toBe(2);
  };
  await restart();
  await players[0].ask({ type: "harvest", id: second });
  expect(await server.end("SIGINT")).toBe(0);
  await restart();
  await players[1].ask({ type: "harvest", id: third });
  await expectAllToSee([planted, ...rest]);

  // This harvest was never saved, so the players see it undone.
  await server.end("SIGKILL");
  await restart();
  await expectAllToSee([planted, third, ...rest]);
});

test("a frame far over the limit ends its connection, and a port in use is named", async () => {
  const served = await serveWorld(createWorld(RECIPE), { port: 0 });
  onTestFinished(() => served.close());
  const faults = [];
  served.server.on((event) => faults.push(event));
  const socket = new WebSocket(served.url);
  await once(socket, "open");
  socket.send("x".repeat(100_000));
  await once(socket, "close");
  expect(faults).toMatchObject([{ type: "fault", peer: 1 }]);

  const folder = scratch();
  const run = (...flags) =>
    wildseed("serve", folder.write("recipe.json", RECIPE), "--out", folder.path(), ...flags);
  expect(await run("--port", new URL(served.url).port)).toMatchObject({
    code: 2,
    error: expect.stringContaining("EADDRINUSE"),
  });
  expect(await run("--allow", "harvest,fly")).toMatchObject({
    code: 2,
    error: expect.stringContaining('--allow is "fly"'),
  });
  folder.write("save.txt", "wildseed-save-1:!!");
  expect(await run("--port", "0")).toMatchObject({
    code: 2,
    error: expect.stringContaining("save.txt: The save is damaged"),
  });
});
