import type { WorldRecipe } from "wildseed";
import { createWorld } from "wildseed";

const chunks = [{ x: 0, z: 0, size: 30 }];
const recipe: WorldRecipe = {
  flat: "xz",
  layers: [{ name: "tree", chunks, perChunk: 5, capPerChunk: 20, respawn: 60 }],
};
const world = createWorld(recipe);
world.tick(30); // four waves, at 0, 10, 20 and 30 s
world.harvest(world.plants()[0].id);

const loaded = createWorld(recipe);
loaded.restore(world.save());
loaded.tick(0);
console.log(loaded.plants().length); // → 19

loaded.on(({ type, cause }) => console.log(type, cause));
loaded.tick(60); // → appeared respawned
