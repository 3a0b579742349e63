import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { oneOf } from "../core/values.js";
import { serveWorld } from "../headless/serve-world.js";
import { readWorldRecipe } from "../planting/read-recipe.js";
import { REQUEST_TYPES } from "../sharing/requests.generated.js";
import type { WorldServer } from "../sharing/server.js";
import { World } from "../world/index.js";
import type { Call, Command } from "./command.js";
import { landOf, TERRAIN_FLAGS, terrainOf } from "./land.js";
import { writeOutputs } from "./write-outputs.js";

const SAVE = "save.txt";
const TICK_MILLISECONDS = 50;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export const serveCommand: Command = {
  usage: "wildseed serve RECIPE --terrain FILE --allow TYPES --out DIR",
  summary:
    "Serves a world to players over WebSocket until it is stopped. It keeps DIR/save.txt, and goes on from that.",
  flags: {
    out: { value: "DIR", help: "where the save is kept" },
    ...TERRAIN_FLAGS,
    allow: {
      value: "TYPES",
      help: `the requests that any client may make: ${REQUEST_TYPES.join(",")} (default none)`,
    },
    port: { value: "NUMBER", help: "0 takes any free one (default 7777)" },
    host: { value: "ADDRESS", help: "0.0.0.0 lets other machines in (default 127.0.0.1)" },
    "save-every": { value: "SECONDS", help: "the time between saves (default 30)" },
  },
  outputs: [SAVE],

  async run(call, { print, progress }) {
    const folder = call.text("out");
    const allowed = allowedTypes(call);
    const interval = call.has("save-every") ? call.numbers("save-every", [1], 0.1, 86_400)[0] : 30;
    const port = call.has("port") ? call.numbers("port", [1], 0, 65535)[0] : undefined;
    const terrain = terrainOf(call, "terrain", progress);
    // A terrain file has no buildings.
    const settings = {
      ...call.readRecipe((recipe) => readWorldRecipe(recipe, [], call.loadMask)),
      obstacleMask: 0,
    };
    const land = await landOf(call, terrain, settings);
    try {
      const world = new World({ settings, ground: land?.ground });
      // No one looks at the server, so it loads nothing.
      world.setViewers([]);
      if (existsSync(join(folder, SAVE))) call.readSave(join(folder, SAVE), (save) => world.restore(save));
      for (const warning of world.report().warnings) call.warn(warning);
      const host = call.has("host") ? call.text("host") : undefined;
      const served = await serveWorld(world, { port, host, allow: (_, { type }) => allowed.includes(type) });
      served.server.on(({ message }) => print(message));
      try {
        await runUntilStopped(
          world,
          served.server,
          interval,
          () => print(`Serving on ${served.url}. Stop it with Ctrl-C.`),
          async () => {
            const time = world.time();
            await writeOutputs(folder, () => undefined, { [SAVE]: [`${world.savePacked()}\n`] });
            print(`Saved at ${time.toFixed(1)} s.`);
          },
        );
      } finally {
        await served.close();
      }
    } finally {
      land?.ground.dispose();
    }
  },
};

function allowedTypes(call: Call): string[] {
  const words = call.has("allow") ? call.text("allow").split(",") : [];
  return words.map((word) => oneOf(REQUEST_TYPES)(word, "--allow"));
}

/** Ticks by the wall clock, and saves now and then and at the end. */
async function runUntilStopped(
  world: World,
  server: WorldServer,
  interval: number,
  onStart: () => void,
  save: () => Promise<void>,
): Promise<void> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    onStart();
    let [last, nextSave] = [performance.now(), world.time() + interval];
    while (!stopping.signal.aborted) {
      await setTimeout(TICK_MILLISECONDS);
      const now = performance.now();
      world.tick((now - last) / 1000);
      last = now;
      if (world.time() < nextSave) continue;
      nextSave = world.time() + interval;
      await save();
    }
    // Requests are still taken while a file is written, and must not be done after the last save.
    server.close();
    await save();
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
