// A user's script that plants one tree, and finds it from its hero's GameObject.
import type { UnityObject, WandererHandle, WorldHandle } from "../../../ts-src/unity/index.js";
import { attach } from "../../../ts-src/unity/index.js";

const wildseed = attach();
let world: WorldHandle;
let legs: WandererHandle;
let hero: UnityObject;

function obey(order: string): string {
  const tree = world.nearest(hero, { layer: ["tree"], within: 9, where: ({ scale }) => scale > 1 });
  if (tree === undefined) return "no tree";
  if (order === "fell") {
    const isNear = world.nearest(hero, { within: 3 }) !== undefined;
    return isNear && world.harvest(tree.id) ? "felled" : "too far";
  }
  legs.goTo(tree);
  return world.canPlant({ layer: "tree", position: hero }).reason ?? "allowed";
}

wildseed.registerHandler("woodcutter", (event) => {
  if (event.type === "start") {
    hero = event.objects.hero;
    world = wildseed.plant(
      { viewDistance: 60, layers: [{ name: "tree", chunks: { size: 30 }, perChunk: 0, spacing: 9 }] },
      { prefabs: { tree: event.objects.tree }, viewers: [hero], navMesh: true },
    );
    world.plant({ layer: "tree", position: event.objects.spot, scale: 2, growSeconds: 0 });
    legs = wildseed.wander(hero, { leash: 5000, range: 0.1, wait: 9000 });
  } else if (event.type === "message") (event.source as { name: string }).name = obey(event.message);
});
