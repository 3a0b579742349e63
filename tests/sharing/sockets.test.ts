// Who gets into a server on loopback, and how it starts and stops.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { serveWorld } from "../../ts-src/headless/index.js";
import { createWorld } from "../../ts-src/index.js";
import { scratch, wildseed } from "../support/files.js";
import { square } from "../support/grounds.js";
import { bundleCommand, PATIENCE, serve, SocketPlayer, startServer } from "../support/sockets.js";

const RECIPE = {
  flat: "xz",
  viewDistance: 30,
  layers: [{ name: "tree", chunks: { size: 32 }, perChunk: 5, capPerChunk: 5 }],
};
const newPlayer = () => new SocketPlayer(createWorld(RECIPE));
const HUT = { type: "block", id: "hut", area: square(1) };

describe("serveWorld", () => {
  test("keeps a web page out unless its origin is listed", async () => {
    const { url, events } = await serve(createWorld(RECIPE), { origins: ["HTTPS://Game.example:443/play"] });
    const { port } = new URL(url);
    const isLetIn = async (origin, headers) => (await newPlayer().connect(url, { origin, headers })) ?? true;
    for (const origin of [undefined, "https://game.example", `http://127.0.0.1:${port}`])
      expect(await isLetIn(origin), origin).toBe(true);
    for (const origin of ["null", "http://game.example", "http://localhost:3000"])
      expect(await isLetIn(origin), origin).toContain("403");
    expect(await isLetIn(`http://page.example:${port}`, { host: `page.example:${port}` })).toContain("403");
    expect(events.filter(({ type }) => type === "keptOut")[1].message).toContain(
      '"http://game.example" is not listed',
    );
  });

  test("names each peer by admit, and keeps out one that it does not name or fails on", async () => {
    const asked = [];
    const { url, server } = await serve(createWorld(RECIPE), {
      admit: async ({ headers }) => ({ a: "ada", b: true })[headers.authorization.toLowerCase()],
      allow: (peer) => asked.push(peer) > 0,
    });
    const ada = newPlayer();
    const errors = [];
    for (const [player, headers] of [
      [ada, { authorization: "A" }],
      ...["b", "c"].map((authorization) => [newPlayer(), { authorization }]),
      [newPlayer(), {}],
    ])
      errors.push((await player.connect(url, { headers }))?.slice(-3));
    await ada.ask(HUT);
    expect([errors, asked, server.peers()]).toEqual([[undefined, "401", "401", "500"], ["ada"], ["ada"]]);
  });

  test("passes a name to its later connection, and closes the socket of a peer that is disconnected", async () => {
    const { url, server } = await serve(createWorld(RECIPE), { admit: () => "ada" });
    const [first, second] = [newPlayer(), newPlayer()];
    await first.connect(url);
    await Promise.all([once(first.socket, "close"), second.connect(url)]);
    expect((await second.ask(HUT)).isDone).toBe(true);
    server.disconnect("ada");
    await once(second.socket, "close");
  });

  test("hears no more from a socket whose name has passed on", async () => {
    const { url, events } = await serve(createWorld(RECIPE), { admit: () => "ada" });
    const [old, ada] = [new WebSocket(url), newPlayer()];
    await once(old, "open");
    old.pause();
    await ada.connect(url);
    await new Promise((resolve) => old.send("rubbish", resolve));
    await ada.ask(HUT);
    old.terminate();
    expect(events.map(({ type }) => type)).toEqual(["joined"]);
  });

  test("drops a socket that never joins or never answers a ping, and keeps one that does both", async () => {
    const { url, server } = await serve(createWorld(RECIPE));
    const [idle, mute, ada] = [newPlayer(), newPlayer(), newPlayer()];
    vi.useFakeTimers({ toFake: ["setInterval"] });
    onTestFinished(() => vi.useRealTimers());
    await idle.connect(url);
    idle.client.leave();
    await mute.connect(url, { autoPong: false });
    await ada.connect(url);
    await mute.ask(HUT);
    for (const peers of [[1, 2, 3], [3]]) {
      vi.advanceTimersByTime(15_000);
      await once(ada.socket, "ping");
      await ada.ask(HUT);
      expect(server.peers()).toEqual(peers);
    }
  });

  test("ends the connection of a frame far over the limit, and of a peer that pings and never reads", async () => {
    const { url, server, events } = await serve(createWorld(RECIPE));
    const [long, deaf] = [new WebSocket(url), new WebSocket(url)];
    await Promise.all(
      [long, deaf].map((socket) =>
        once(
          socket.on("error", () => {}),
          "open",
        ),
      ),
    );
    long.send("x".repeat(100_000));
    await once(long, "close");
    expect(events).toMatchObject([{ type: "fault" }]);
    deaf.pause();
    const flood = () => {
      for (let ping = 0; ping < 5000; ping++) deaf.ping("x".repeat(125));
      return server.peers();
    };
    await expect.poll(flood, PATIENCE).toEqual([]);
    deaf.terminate();
  });

  test.each([
    [{ locate: undefined }, "locate is missing"],
    [{ origins: ["example.com"] }, 'origins[0] is "example.com"'],
    [{ folder: "" }, 'folder is ""'],
    [{ flder: "a" }, "folder"],
  ])("refuses %o, and leaves the world free", async (options, message) => {
    const world = createWorld(RECIPE);
    await expect(serveWorld(world, { port: 0, locate: "trustPeers", ...options })).rejects.toThrow(message);
    await serve(world);
  });
});

describe("the command", () => {
  test("names a port or a folder in use, a damaged save, and a host that needs a token", async () => {
    const folder = scratch();
    const { url } = await serve(createWorld(RECIPE), { folder: folder.path("busy") });
    const run = async (out, ...flags) => {
      const { code, error } = await wildseed(
        "serve",
        folder.write("recipe.json", RECIPE),
        "--out",
        folder.path(out),
        ...flags,
      );
      return `${code} ${error}`;
    };
    expect(await run("", "--port", new URL(url).port)).toMatch(/^2 .*EADDRINUSE/);
    expect(await run("busy", "--port", "0")).toMatch(/^2 .*Another server is using/);
    expect(await run("", "--allow", "harvest,fly")).toMatch(/^2 .*--allow is "fly"/);
    expect(await run("", "--host", "0.0.0.0")).toMatch(/^2 .*Add --token TEXT, or --open/);
    expect(await run("", "--token", "a", "--open")).toMatch(/^2 .*either --open or --token/);
    folder.write("save.txt", "wildseed-save-1:!!");
    expect(await run("", "--port", "0")).toMatch(/^2 .*save.txt: The save is damaged/);
  });

  test("asks for its token, knows a player by name, keeps its log small, and saves though clients come as it stops", async () => {
    const [folder, command] = [scratch(), bundleCommand()];
    const args = [
      folder.write("recipe.json", RECIPE),
      "--allow",
      "block",
      "--token",
      "s3cret",
      "--out",
      folder.path("world"),
    ];
    const server = startServer(command, ...args);
    const url = await server.url;
    const [ada, bo] = [newPlayer(), newPlayer()];
    expect(await ada.connect(`${url}/?token=s3cre`)).toContain("401");
    await ada.connect(`${url}/?token=s3cret&name=ada`);
    await bo.connect(url, { headers: { authorization: "Bearer s3cret" } });
    expect([(await ada.ask(HUT)).isDone, (await bo.ask(HUT)).refusal]).toEqual([true, "denied"]);

    for (let round = 0; round < 10; round++) {
      const socket = new WebSocket(`${url}/?token=s3cret`).on("error", () => {});
      await once(socket, "open");
      for (let message = 0; message < 5000; message++) socket.send("x");
      await once(socket, "close");
    }
    const knocking = setInterval(() => new WebSocket(`${url}/?token=s3cret`).on("error", () => {}), 1);
    expect(await server.end("SIGINT").finally(() => clearInterval(knocking))).toBe(0);
    expect([server.lines.length < 100, server.lines.some((line) => line.startsWith("Saved at"))]).toEqual([
      true,
      true,
    ]);
    const world = createWorld(RECIPE);
    world.restore(readFileSync(folder.path("world/save.txt"), "utf8"));
    expect(world.snapshot().blockers).toMatchObject([{ id: "hut", owner: "ada" }]);
  });
});
