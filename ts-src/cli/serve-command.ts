import { setTimeout } from "node:timers/promises";
import { oneOf } from "../core/values.js";
import type { ServedWorld } from "../headless/serve-world.js";
import { numbering, serveWorld } from "../headless/serve-world.js";
import { SAVE_FILE } from "../headless/store/folder.js";
import { readWorldRecipe } from "../planting/read-recipe.js";
import { REQUEST_TYPES } from "../sharing/requests.generated.js";
import { CoreWorld } from "../world/index.js";
import type { Call, Command } from "./command.js";
import { landOf, TERRAIN_FLAGS, terrainOf } from "./land.js";
import { quietLog } from "./quiet-log.js";
import { ACCESS_FLAGS, accessOf } from "./serve-access.js";

const TICK_MILLISECONDS = 50;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export const serveCommand: Command = {
  usage: "wildseed serve RECIPE --terrain FILE --allow TYPES --out DIR",
  summary:
    "Serves a world to players over WebSocket until it is stopped. It keeps the world in DIR, and goes on from there.",
  flags: {
    out: { value: "DIR", help: "where the save and its journal are kept" },
    ...TERRAIN_FLAGS,
    allow: {
      value: "TYPES",
      help: `the requests that any client may make: ${REQUEST_TYPES.join(",")} (default none)`,
    },
    port: { value: "NUMBER", help: "0 takes any free one (default 7777)" },
    ...ACCESS_FLAGS,
    "save-every": { value: "SECONDS", help: "how often the journal is folded into the save (default 30)" },
  },
  outputs: [SAVE_FILE],

  async run(call, { print, progress }) {
    const folder = call.text("out");
    const allowed = allowedTypes(call);
    const saveEvery = call.has("save-every") ? call.numbers("save-every", [1], 0.1, 86_400)[0] : undefined;
    const access = accessOf(call);
    const port = call.has("port") ? call.numbers("port", [1], 0, 65535)[0] : undefined;
    const terrain = terrainOf(call, "terrain", progress);
    // A terrain file has no buildings.
    const settings = {
      ...call.readRecipe((recipe) => readWorldRecipe(recipe, [], call.loadMask)),
      obstacleMask: 0,
    };
    const land = await landOf(call, terrain, settings);
    try {
      const world = new CoreWorld({ settings, ground: land?.ground });
      // No one looks at the server, so it loads nothing.
      world.setViewers([]);
      const served = await serveWorld(world, {
        port,
        host: access.host,
        origins: access.origins,
        admit: access.admitting(numbering(world)),
        locate: "trustPeers",
        allow: (_, { type }) => allowed.includes(type),
        folder,
        saveEvery,
      });
      for (const warning of world.report().warnings) call.warn(warning);
      // Peers must not be able to fill the log, nor to push the disk's news out of it.
      const printOfPeer = quietLog(print);
      served.server.on(({ message }) => printOfPeer(message));
      served.on(({ type, message }) => (type === "keptOut" ? printOfPeer(message) : print(message)));
      await runUntilStopped(world, served, () => print(`Serving on ${served.url}. Stop it with Ctrl-C.`));
    } finally {
      land?.ground.dispose();
    }
  },
};

function allowedTypes(call: Call): string[] {
  const words = call.has("allow") ? call.text("allow").split(",") : [];
  return words.map((word) => oneOf(REQUEST_TYPES)(word, "--allow"));
}

/** Ticks by the wall clock. A second signal does not cut the last save short. */
async function runUntilStopped(world: CoreWorld, served: ServedWorld, onStart: () => void): Promise<void> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    onStart();
    for (let last = performance.now(); !stopping.signal.aborted;) {
      await setTimeout(TICK_MILLISECONDS);
      const now = performance.now();
      world.tick((now - last) / 1000);
      last = now;
    }
  } finally {
    await served.close().finally(() => SIGNALS.forEach((signal) => process.off(signal, stop)));
  }
}
