import type { World, WorldRecipe } from "wildseed";
import { createWorld } from "wildseed";
import { createGround } from "../../ts-src/headless/physx/physx-ground.js";
import { ISLAND, ISLAND_FILE, islandGrid, islandText } from "./island/terrain.js";
import { island } from "./island/scenery.js";
import { LandView } from "./island/view.js";
import { saveSetting } from "./save-setting.js";
import { counted } from "./shell/counted.js";
import { SEEDS } from "./shell/controls.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";
import { remember } from "./shell/settings.js";
import { jsonText } from "./shell/share.js";

const HINT = "Click among the trees to harvest them. Then skip ahead, and they grow back.";
const HARVEST_REACH = 9;
const GAME_SECONDS_A_SECOND = 3;
/** The clock starts here, so that there is something to harvest. */
const HEAD_START = 30;
const CHUNKS = { size: 32, area: ISLAND };

export async function start(panel: Panel): Promise<Demo> {
  const { controls } = panel;
  const ground = await createGround(islandGrid());
  panel.onLeave(() => ground.dispose());
  const view = new LandView(panel, island(), `An island on which trees are planted in waves. ${HINT}`);

  const interval = controls.slider("interval", "Interval", { least: 2, most: 30, usual: 6 }, " s");
  const chunks = controls.slider("chunks", "Chunks a wave", { least: 1, most: 30, usual: 10 });
  const cap = controls.slider("cap", "Cap a chunk", { least: 5, most: 50, usual: 35 });
  const respawn = controls.slider("respawn", "Respawn", { least: 10, most: 120, step: 5, usual: 50 }, " s");
  const seed = controls.slider("seed", "Seed", SEEDS);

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

  const time = panel.settings.number("time", { least: 0, most: 1e9, usual: HEAD_START });
  const harvests = saveSetting(panel.settings, "harvests", () => createWorld(recipe(), { ground }));
  let world: World;
  let builtSeed = seed.value;
  let [grown, regrowing] = [0, 0];
  /** A save is only the same world under the same recipe, so it keeps the sliders too. */
  let saved: { readonly text: string; readonly restoreSettings: () => void } | undefined;
  const theSave = (): NonNullable<typeof saved> => {
    if (saved === undefined) throw new Error("There is no save yet. Press Save first.");
    return saved;
  };
  const skip = (seconds: number): void => {
    world.tick(seconds);
    time.value = world.time();
    const plants = world.plants();
    regrowing = plants.filter(({ stage }) => stage !== undefined).length;
    grown = plants.length - regrowing;
    view.show(plants);
  };
  const open = (save: string): void => {
    world = createWorld(recipe(), { ground });
    if (save !== "") world.restore(save);
    // A save brings its own seed.
    seed.value = builtSeed = world.snapshot().seed;
    skip(Math.max(time.value - world.time(), 0));
  };
  view.onPick((x, z) => {
    const felled = world.find({ x, z, radius: HARVEST_REACH }).filter(({ id }) => world.harvest(id)).length;
    if (felled === 0) return panel.say("No grown tree stands there.");
    harvests.value = world.savePacked();
    skip(0);
    panel.say(`Harvested ${felled}, to return in ${respawn.value} s.`);
  });

  // The clock keeps to whole seconds, which the command line can be given exactly.
  let owed = 0;
  return {
    hint: HINT,
    build() {
      if (seed.value !== builtSeed && harvests.value !== "") {
        harvests.value = "";
        panel.say("A new seed is a new world, with no harvests.");
      }
      open(harvests.value);
      if (world.report().layers[0].olderChunks > 0)
        panel.say("The trees that were seen stay. Press Back to 0 s to plant by these settings.");
    },
    advance(seconds) {
      owed += seconds * GAME_SECONDS_A_SECOND;
      if (owed < 1) return;
      owed--;
      skip(1);
    },
    draw: () => view.draw(),
    figures: () => [`${time.value} s`, counted(grown, "tree"), `${regrowing} regrowing`],
    buttons: {
      "Skip 30 s": () => skip(30),
      Save() {
        saved = {
          text: world.save(),
          restoreSettings: remember([interval, chunks, cap, respawn, time, harvests]),
        };
        panel.say(`Saved at ${time.value} s, in ${saved.text.length} bytes.`);
      },
      Load() {
        theSave().restoreSettings();
        open(theSave().text);
        panel.say(`Loaded the save from ${time.value} s, with the settings that it had.`);
      },
      "Back to 0 s"() {
        [time.value, harvests.value] = [0, ""];
        open("");
      },
    },
    takeaway: {
      recipe,
      followsClock: true,
      command() {
        const state = harvests.value === "" ? `--seconds ${time.value}` : "--load save.json --seconds 0";
        return `plant recipe.json --terrain ${ISLAND_FILE} ${state}`;
      },
      files: {
        [ISLAND_FILE]: islandText,
        "save.json": () => world.save(),
        "placements.json": () => jsonText({ version: 1, placements: world.plants(), report: world.report() }),
      },
    },
  };
}
