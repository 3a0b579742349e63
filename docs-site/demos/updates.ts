import type { Plant, PlantLayer, World, WorldRecipe } from "wildseed";
import { createWorld } from "wildseed";
import { clamp } from "../../ts-src/core/math.js";
import { PlanCanvas } from "./plan/plan-canvas.js";
import { saveSetting } from "./save-setting.js";
import { counted } from "./shell/counted.js";
import type { Demo } from "./shell/demo.js";
import type { Panel } from "./shell/panel.js";

const HINT =
  "Click to move the player, who sees the land nearby. Then change the recipe: what was seen stays, and unseen land changes.";
const FIELD = { x: 0, y: 0, width: 160, height: 96 };
const CHUNK = 16;
const CHUNKS = { size: CHUNK, area: { x: 0, z: 0, width: FIELD.width, length: FIELD.height } };
const INKS: Readonly<Record<string, string>> = { oak: "#2f6b3a", birch: "#8fae1b", copper: "#d9480f" };
const [SEEN_INK, UNSEEN_INK] = ["#dcebc0", "#aeb6b0"];

export function start(panel: Panel): Demo {
  const { controls, settings } = panel;
  const plan = new PlanCanvas(panel, `A wood, of which a player has seen a part. ${HINT}`);
  const species = controls.menu("trees", "Trees are", ["oak", "birch", "both"]);
  const spacing = controls.slider("spacing", "Tree spacing", { least: 2, most: 6, usual: 4 }, " m");
  const count = controls.slider("count", "Trees a chunk", { least: 3, most: 12, usual: 6 });
  const copper = controls.slider("copper", "Copper a chunk", { least: 0, most: 3, usual: 0 });
  const recipe = (): WorldRecipe => {
    const perChunk = count.value;
    const variants = ["oak", "birch"].map((name) => ({
      name,
      weight: Number([name, "both"].includes(species.value)),
    }));
    const layers: PlantLayer[] = [
      {
        name: "tree",
        chunks: CHUNKS,
        spacing: spacing.value,
        radius: 1.2,
        perChunk,
        capPerChunk: perChunk,
        variants,
      },
      { name: "copper", chunks: CHUNKS, radius: 1, perChunk: copper.value, capPerChunk: copper.value },
    ];
    return {
      version: 1,
      seed: 7,
      flat: "xz",
      viewDistance: 20,
      layers: layers.slice(0, copper.value > 0 ? 2 : 1),
    };
  };
  const x = settings.number("x", { least: 0, most: FIELD.width, usual: 32 });
  const z = settings.number("z", { least: 0, most: FIELD.height, usual: 48 });
  const save = saveSetting(settings, "save", () => createWorld(recipe()));

  const load = (): World => {
    const world = createWorld(recipe());
    if (save.value !== "") world.restore(save.value);
    return world;
  };
  let world: World;
  /** The whole map as the player would find it. A copy of the world loads it, so that it does not count as seen. */
  let things: readonly Plant[] = [];
  let seenChunks = new Set<string>();
  const chunkOf = (east: number, north: number): string =>
    `${Math.floor(east / CHUNK)},${Math.floor(north / CHUNK)}`;
  /** Those of `things` that stand in seen chunks. */
  let seen: readonly Plant[] = [];
  const lookAround = (): void => {
    world.setViewers([[x.value, 0, z.value]]);
    world.tick(0);
    save.value = world.savePacked();
    const copy = load();
    copy.tick(0);
    things = copy.plants();
    const known = world.previewUpdate(save.value).things;
    seenChunks = new Set(known.map(({ position }) => chunkOf(position[0], position[2])));
    seen = things.filter(({ position }) => seenChunks.has(chunkOf(position[0], position[2])));
  };
  const open = (): void => {
    world = load();
    lookAround();
  };
  const walkTo = (east: number, north: number): void => {
    [x.value, z.value] = [clamp(Math.round(east), 0, FIELD.width), clamp(Math.round(north), 0, FIELD.height)];
    lookAround();
  };
  plan.onClick(([east, north]) => walkTo(east, north));

  return {
    hint: HINT,
    legend: { seen: SEEN_INK, unseen: UNSEEN_INK, ...INKS },
    build() {
      const before = seen;
      open();
      if (before.length === 0) return;
      const keyOf = ({ id, variant, position }: Plant): string => [id, variant, ...position].join();
      const after = new Set(seen.map(keyOf));
      const stayed = before.filter((thing) => after.has(keyOf(thing))).length;
      panel.say(
        `In seen land, ${stayed} stayed as they were, ${before.length - stayed} went and ${after.size - stayed} came.`,
      );
    },
    draw() {
      plan.begin("#2f3a44", FIELD, 1);
      for (let east = 0; east < FIELD.width; east += CHUNK)
        for (let north = 0; north < FIELD.height; north += CHUNK)
          plan.fill(
            { x: east, y: north, width: CHUNK - 0.2, height: CHUNK - 0.2 },
            seenChunks.has(chunkOf(east, north)) ? SEEN_INK : UNSEEN_INK,
          );
      for (const { layer, variant, position } of things)
        plan.fill({ x: position[0], y: position[2], radius: layer === "tree" ? 1.4 : 1 }, INKS[variant]);
      plan.fill({ x: x.value, y: z.value, radius: 2 }, "#fff");
      plan.outline({ x: x.value, y: z.value, radius: 2 }, "#1971c2", 0.8);
    },
    figures: () => [
      `${counted(seen.length, "thing")} in seen land`,
      `${things.length - seen.length} in unseen land`,
      `a save of ${save.value.length} bytes`,
    ],
    buttons: {
      "Walk east": () => walkTo(x.value + 2 * CHUNK, z.value),
      Regenerate() {
        world.regenerate(CHUNKS.area);
        lookAround();
        panel.say("The seen land now follows this recipe too.");
      },
      "New game"() {
        save.value = "";
        open();
      },
    },
    takeaway: {
      recipe,
      command: () => "update recipe.json --save save.txt",
      files: { "save.txt": () => save.value },
    },
  };
}
