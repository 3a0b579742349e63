import { createWorld } from "../../ts-src/index.js";
import { square } from "./grounds.js";
import { Mirror, sorted } from "./worlds.js";

export const STAGES = [
  { name: "stump", from: 0 },
  { name: "sapling", from: 0.5 },
];
export const TREES = {
  name: "tree",
  chunks: { size: 50, area: square(100) },
  perChunk: 5,
  capPerChunk: 5,
  spacing: 6,
  radius: 1,
  respawn: 100,
};

/** Four loaded chunks of five trees, which are flat unless there is a ground. */
export function grove(layer = {}, rest = {}, options = {}) {
  const recipe = { flat: options.ground ? undefined : "xz", layers: [{ ...TREES, ...layer }], ...rest };
  const world = createWorld(recipe, options);
  const mirror = new Mirror(world);
  world.tick(0);
  mirror.news();
  return { world, mirror, tree: sorted(world.plants())[0] };
}

export const around = ({ position: [x, , z] }, radius = 0.5) => ({ x, z, radius });
