import type { Snapshot, World, WorldRecipe } from "wildseed";
import { createWorld } from "wildseed";
import { createGround } from "../../ts-src/headless/physx/physx-ground.js";
import { enablePicking } from "./island/picking.js";
import { ISLAND, ISLAND_FILE, islandGrid, islandText } from "./island/terrain.js";
import { island } from "./island/scenery.js";
import { LandView } from "./island/view.js";
import { counted } from "./shell/counted.js";
import { playFrames } from "./shell/frames.js";
import type { Panel } from "./shell/panel.js";
import { SEEDS } from "./shell/panel.js";
import { jsonText, offer } from "./shell/share.js";

const HINT = "Click among the trees to harvest them, or use the arrow keys and Enter. Then skip ahead.";
const HARVEST_REACH = 9;
const GAME_SECONDS_A_SECOND = 3;
/** The clock starts here, so that there is something to harvest. */
const HEAD_START = 30;
const CHUNKS = { size: 32, area: ISLAND };

export async function start(panel: Panel): Promise<void> {
  const ground = await createGround(islandGrid());
  panel.onLeave(() => ground.dispose());
  const view = new LandView(panel, island(), `An island on which trees are planted in waves. ${HINT}`);

  const interval = panel.slider("interval", "Interval", { least: 2, most: 30, usual: 6 }, " s");
  const chunks = panel.slider("chunks", "Chunks a wave", { least: 1, most: 30, usual: 10 });
  const cap = panel.slider("cap", "Cap a chunk", { least: 5, most: 50, usual: 35 });
  const respawn = panel.slider("respawn", "Respawn", { least: 10, most: 120, step: 5, usual: 50 }, " s");
  const seed = panel.slider("seed", "Seed", SEEDS);

  const recipe = (): WorldRecipe => ({
    version: 1,
    seed: seed.value,
    layers: [
      {
        name: "tree",
        chunks: CHUNKS,
        interval: interval.value,
        chunksPerWave: chunks.value,
        perChunk: [5, 10],
        capPerChunk: cap.value,
        spacing: 3.5,
        minHeight: 2,
        maxHeight: 20,
        maxSlope: 28,
        variants: ["pine", "birch"],
        scale: [0.8, 1.3],
        respawn: respawn.value,
        stages: [
          { name: "stump", from: 0 },
          { name: "sapling", from: 0.5 },
        ],
      },
    ],
  });

  let world: World = createWorld(recipe(), { ground });
  let saved: Snapshot | undefined;
  const time = panel.settings.number("time", { least: 0, most: 1e9, usual: HEAD_START });
  const harvests = panel.settings.text("harvests", "", "a packed save", (text) => {
    try {
      return createWorld(recipe(), { ground }).restore(text) !== undefined;
    } catch {
      return false;
    }
  });
  const refresh = offer(panel, {
    recipe,
    clock: "time",
    command: () => {
      const state = harvests.value === "" ? `--seconds ${world.time()}` : "--load now.json --seconds 0";
      return `plant recipe.json --terrain ${ISLAND_FILE} ${state}`;
    },
    files: {
      [ISLAND_FILE]: islandText,
      "save.json": () => jsonText(theSave()),
      "now.json": () => jsonText(world.snapshot()),
      "placements.json": () => jsonText({ version: 1, placements: world.plants(), report: world.report() }),
    },
  });
  const theSave = (): Snapshot => {
    if (saved === undefined) throw new Error("There is no save yet. Press Save first.");
    return saved;
  };
  const advance = (seconds: number): void => {
    world.tick(seconds);
    time.value = world.time();
    const plants = world.plants();
    const regrowing = plants.filter(({ stage }) => stage !== undefined).length;
    view.show(plants);
    panel.report([`${world.time()} s`, counted(plants.length - regrowing, "tree"), `${regrowing} regrowing`]);
    refresh();
  };
  const noteHarvests = (): void => {
    harvests.value = world.snapshot().changes.length > 0 ? world.savePacked() : "";
  };
  /** Makes the world of the present controls, from a save if there is one. */
  const open = (save: Snapshot | string, until: number, news: string): void => {
    world = createWorld(recipe(), { ground });
    if (save !== "") world.restore(save);
    seed.value = world.snapshot().seed;
    advance(Math.max(until - world.time(), 0));
    noteHarvests();
    const isOlder = world.report().layers[0].olderChunks > 0;
    panel.say(
      isOlder
        ? `${news}\nThe trees that were seen stay. Press Back to 0 s to plant by these settings.`
        : news,
    );
  };
  open(harvests.value, time.value, HINT);
  panel.onChange(() => {
    const isSameSeed = seed.value === world.snapshot().seed;
    open(
      isSameSeed ? harvests.value : "",
      world.time(),
      isSameSeed ? HINT : `A new seed is a new world, with no harvests.\n${HINT}`,
    );
  });

  // The clock keeps to whole seconds, which the command line can be given exactly.
  let owed = 0;
  playFrames(panel, (seconds) => {
    owed += seconds * GAME_SECONDS_A_SECOND;
    if (owed < 1) return;
    owed--;
    advance(1);
  });
  panel.button("Skip 30 s", () => advance(30));
  panel.button("Save", () => {
    saved = world.snapshot();
    panel.say(
      `Saved at ${saved.time} s: ${counted(saved.changes.length, "change")} in ${JSON.stringify(saved).length} bytes.`,
    );
  });
  panel.button("Load", () => open(theSave(), 0, `Loaded the save from ${theSave().time} s.`));
  panel.button("Back to 0 s", () => open("", 0, HINT));
  enablePicking(panel, view, (x, z) => {
    const near = world
      .plants()
      .filter(({ position }) => Math.hypot(position[0] - x, position[2] - z) < HARVEST_REACH);
    const felled = near.filter(({ id }) => world.harvest(id)).length;
    noteHarvests();
    advance(0);
    panel.say(
      felled === 0 ? "No grown tree stands there." : `Harvested ${felled}, to return in ${respawn.value} s.`,
    );
  });
}
