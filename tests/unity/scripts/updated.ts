// A user's script whose recipe changes between environments. Its Script Entry's name says which release it is.
import type { WorldHandle } from "../../../ts-src/unity/index.js";
import { attach } from "../../../ts-src/unity/index.js";

const wildseed = attach();
const chunks = [{ x: 50, z: 50, size: 60 }];
const tree = { name: "tree", chunks, capPerChunk: 12, perChunk: 12, spacing: 4, respawn: 5000 };
const oak = { ...tree, name: "oak", formerly: ["tree"], variants: ["tree"], spacing: 5 };
const ore = { name: "ore", chunks, capPerChunk: 3, perChunk: 3 };
let forest: WorldHandle;

wildseed.registerHandler("game", (event) => {
  const source = event.source as { name: string };
  if (event.type === "start") {
    // Another world comes first in the second release, and must not take the forest's save.
    if (source.name === "second")
      wildseed.plant({ layers: [{ ...ore, name: "herb", variants: ["ore"] }] }, { prefabs: event.objects });
    forest = wildseed.plant(
      { layers: source.name === "second" ? [oak] : [tree] },
      { prefabs: event.objects },
    );
  } else if (event.type === "message") {
    if (event.message === "fell") {
      const felled = forest.plants()[0].id;
      forest.harvest(felled);
      source.name = felled;
    } else if (event.message === "regenerate") {
      const { stays } = forest.previewUpdate(forest.savePacked()).layers[0];
      const before = forest.report().layers[0].olderChunks;
      forest.regenerate({ x: 0, z: 0, width: 100, length: 100 });
      source.name = `${stays} stay in ${before} older`;
    } else source.name = forest.inspect(event.message).state;
  }
});
