// A user's script, for JavaScript and Lua. It reports by renaming its Script Entry's GameObject.
import type { DungeonHandle, WandererHandle, WorldHandle } from "../../../ts-src/unity/index.js";
import { attach } from "../../../ts-src/unity/index.js";

const wildseed = attach();
const area = { x: 0, z: 0, width: 100, length: 100 };
const heard: string[] = [];
let ore: WorldHandle, trees: WorldHandle, fort: DungeonHandle, boar: WandererHandle;
let save = "";
let firstOre: object | undefined;

function hear(what: string): void {
  if (!heard.includes(what)) heard.push(what);
}

function start(objects: Readonly<Record<string, object>>): void {
  const { rock, tree, floor, parent } = objects;
  ore = wildseed.spawn(
    {
      seed: 7,
      area,
      layers: [{ name: "ore", count: 12, respawn: 5, filter: (site) => site.position[0] < 40 }],
    },
    { prefabs: { ore: rock }, parent, ground: { value: 1 } },
  );
  ore.on(({ type, cause, instance }) => {
    firstOre ??= instance;
    hear(`ore ${type} ${cause}`);
  });
  trees = wildseed.plant(
    { seed: 7, layers: [{ name: "tree", chunks: { size: 50, area } }] },
    { prefabs: { tree } },
  );
  fort = wildseed.dungeon({ seed: 7, count: 4 }, { prefabs: { floor }, position: [300, 0, 0] });
  fort.on(() => hear(`${fort.rooms().filter((room) => room.x > 200).length} rooms`));
  boar = wildseed.wander(objects.boar, { wait: 0, score: ({ distance }) => distance });
  boar.on(({ cause }) => hear(`boar ${cause}`));
}

function obey(order: string): string {
  if (order === "harvest") {
    save = ore.save();
    return `${ore.harvest(firstOre as object)} ${ore.harvest("nothing")}`;
  }
  if (order === "load") return `${ore.load(save).length} orphans`;
  if (order === "plant") return trees.plant({ layer: "tree", position: [-20, 0, -20] });
  if (order === "probe") {
    const { placements } = wildseed.scatter({ area, layers: [{ name: "a", count: 9 }] }, wildseed.ground());
    const level = wildseed.generateRooms({ count: 5 }, wildseed.bodies());
    return `${placements.length} ${level.report.separatedBy}`;
  }
  if (order === "end") for (const handle of [ore, trees, fort, boar]) handle.destroy();
  if (order === "misuse") wildseed.spawn({ area, layers: [{ name: "ore", count: 1 }] }, { prefabs: {} });
  return heard.join(", ");
}

wildseed.registerHandler("game", (event) => {
  if (event.type === "start") start(event.objects);
  if (event.type === "message") (event.source as { name: string }).name = obey(event.message);
});
