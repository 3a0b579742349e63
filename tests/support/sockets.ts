// Real servers and clients on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buildSync } from "esbuild";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { serveWorld } from "../../ts-src/headless/index.js";
import { joinWorld } from "../../ts-src/index.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";

export const PATIENCE = { timeout: 120_000, interval: 5 };

/** A server in this process that ticks by itself. */
export async function serve(world, options) {
  const served = await serveWorld(world, { port: 0, locate: "trustPeers", allow: () => true, ...options });
  const [events, ticking] = [[], setInterval(() => world.tick(0), 2)];
  for (const each of [served, served.server]) each.on((event) => events.push(event));
  const close = () => (clearInterval(ticking), served.close());
  onTestFinished(() => close().catch(() => {}));
  return { ...served, world, events, close };
}

/** A client that ticks by itself. */
export class SocketPlayer {
  constructor(world, viewers = [[0, 0, 0]]) {
    this.world = world;
    world.setViewers(viewers);
    const ticking = setInterval(() => this.client && world.tick(0), 2);
    onTestFinished(() => (clearInterval(ticking), this.socket?.terminate()));
  }

  /** Gives the error if it cannot connect. */
  async connect(url, options) {
    const socket = new WebSocket(url, options);
    this.socket = socket;
    socket.on("open", () => {
      const client = joinWorld(this.world, (message) => socket.send(message));
      socket.on("message", (message) => client.receive(message.toString()));
      this.client = client;
    });
    socket.on("error", () => {});
    return once(socket, "open").then(
      () => undefined,
      ({ message }) => message,
    );
  }

  ask(request) {
    return new Promise((resolve) => this.client.request(request, resolve));
  }
}

/** The command as one file, which starts several times faster than its source does. */
export function bundleCommand() {
  mkdirSync(inRepository("out"), { recursive: true });
  const folder = mkdtempSync(inRepository("out/command-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, "main.js");
  const entryPoints = [inRepository("ts-src/cli/main.ts")];
  buildSync({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
  return outfile;
}

/** `url` is undefined if it ends before it serves. */
export function startServer(command, ...args) {
  const child = spawn(process.execPath, [command, "serve", "--port", "0", ...args]);
  const [lines, exit] = [[], once(child, "close")];
  onTestFinished(() => (child.kill("SIGKILL"), exit));
  const url = new Promise((resolve) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        lines.push(line);
        if (line.startsWith("Serving on")) resolve(/ws:\S+\d/.exec(line)[0]);
      });
    }
    void exit.then(() => resolve(undefined));
  });
  const end = async (signal) => (child.kill(signal), (await exit)[0]);
  return { pid: child.pid, lines, url, end };
}
