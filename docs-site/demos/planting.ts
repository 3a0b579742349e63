import type { Snapshot, World, WorldRecipe } from "wildseed";
import { createWorld } from "wildseed";
import { createGround } from "../../ts-src/headless/physx/physx-ground.js";
import { enablePicking } from "./island/picking.js";
import { ISLAND, ISLAND_FILE, islandGrid, islandText } from "./island/terrain.js";
import { IslandView } from "./island/view.js";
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
  const view = new IslandView(panel, `An island on which trees are planted in waves. ${HINT}`);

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

  let world: World;
  let saved: Snapshot | undefined;
  const refresh = offer(panel, {
    recipe,
    command: () => {
      const state =
        world.save().changes.length > 0 ? "--load save.json --seconds 0" : `--seconds ${world.time()}`;
      return `plant recipe.json --terrain ${ISLAND_FILE} ${state}`;
    },
    files: {
      [ISLAND_FILE]: islandText,
      "save.json": () => jsonText(world.save()),
      "placements.json": () => jsonText({ version: 1, placements: world.plants(), report: world.report() }),
    },
  });
  const advance = (seconds: number): void => {
    world.tick(seconds);
    const plants = world.plants();
    const regrowing = plants.filter(({ stage }) => stage !== undefined).length;
    view.show(plants);
    panel.report([`${world.time()} s`, counted(plants.length - regrowing, "tree"), `${regrowing} regrowing`]);
    refresh();
  };
  const restart = (time: number): void => {
    world = createWorld(recipe(), { ground });
    advance(time);
    panel.say(HINT);
  };
  restart(HEAD_START);
  panel.onChange(() => restart(world.time()));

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
    saved = world.save();
    panel.say(
      `Saved at ${saved.time} s: ${counted(saved.changes.length, "change")} in ${JSON.stringify(saved).length} bytes.`,
    );
  });
  panel.button("Load", () => {
    if (saved === undefined) return panel.say("There is no save yet. Press Save first.");
    world.restore(saved);
    advance(0);
    panel.say(`Loaded the save from ${saved.time} s.`);
  });
  panel.button("Back to 0 s", () => restart(0));
  enablePicking(panel, view, (x, z) => {
    const near = world
      .plants()
      .filter(({ position }) => Math.hypot(position[0] - x, position[2] - z) < HARVEST_REACH);
    const felled = near.filter(({ id }) => world.harvest(id)).length;
    advance(0);
    panel.say(
      felled === 0 ? "No grown tree stands there." : `Harvested ${felled}, to return in ${respawn.value} s.`,
    );
  });
}
