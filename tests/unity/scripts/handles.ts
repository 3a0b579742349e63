// A user's script that tries each handle. A message names a trial, and the Script Entry is renamed to its answer.
import type { DungeonHandle, UnityObject, WorldHandle } from "../../../ts-src/unity/index.js";
import { attach, whenReady } from "../../../ts-src/unity/index.js";

const wildseed = attach();
const area = { x: 0, z: 0, width: 100, length: 100 };
const ores = { seed: 7, area, layers: [{ name: "ore", count: 6, respawn: 50 }] };
const heard: string[] = [];
let objects: Readonly<Record<string, UnityObject>>;
let world: WorldHandle;
let fort: DungeonHandle;
let littered = 0;

const nameOf = (object: UnityObject | undefined): string =>
  (object as { name: string } | undefined)?.name ?? "none";
const idsOf = (plants: readonly { id: string }[]): string[] => plants.map(({ id }) => id).sort();
const likeness = (a: readonly string[], b: readonly string[]): string =>
  a.join() === b.join() ? "same" : "different";

async function awaitWorld(): Promise<void> {
  try {
    await whenReady(world);
    heard.push(`awaited ${world.plants().length}`);
  } catch {
    heard.push("rejected");
  }
}

function listen(): string {
  world.onReady(
    () => heard.push(`ready ${world.isReady()}`),
    (reason) => heard.push(reason),
  );
  world.onReady(() => heard.push("stopped too late"))();
  void awaitWorld();
  return `${world.isReady()}`;
}

const TRIALS: Record<string, () => string> = {
  heard: () => heard.splice(0).join(", "),
  spawn: () => {
    world = wildseed.spawn(ores, { prefabs: objects });
    return listen();
  },
  spawnBroken: () => {
    const filter = (): boolean => {
      throw new Error("no luck");
    };
    world = wildseed.spawn({ area, layers: [{ name: "ore", count: 1, filter }] }, { prefabs: objects });
    return listen();
  },
  listen: () => listen(),
  destroy: () => {
    world.destroy();
    return "";
  },

  harvest: () => {
    const { id } = world.plants()[0];
    const instance = world.instanceOf(id) as UnityObject;
    const isKnown = world.idOf(instance) === id && world.idOf(objects.ore) === undefined;
    return `${isKnown} ${world.harvest(id)} ${world.harvest(id)} ${nameOf(world.instanceOf(id))}`;
  },
  regrow: () => {
    const before = world.snapshot();
    world.tick(100);
    const grown = world.plants().filter(({ id }) => world.instanceOf(id) !== undefined).length;
    world.restore(before);
    const restored = world.plants().length;
    world.tickTo(200.1);
    return `${grown} ${restored} ${Math.floor(world.time())} ${world.report().warnings.length}`;
  },

  plantEndless: () => {
    const layers = [{ name: "tree", spacing: 4, perChunk: 3, capPerChunk: 3, chunks: { size: 20 } }];
    world = wildseed.plant({ viewDistance: 5, layers }, { prefabs: objects });
    world.setViewers([[10, 0, 10]]);
    world.advance(60);
    return `${Math.floor(world.time())}`;
  },
  walk: () => {
    world.setViewers([[90, 0, 90]]);
    return "";
  },

  mark: () => {
    world = wildseed.spawn({ area, layers: [{ name: "ore", count: 6, health: 10 }] }, { prefabs: objects });
    world.onChange((change) => heard.push(change.type === "things" ? change.cause : change.type));
    const id = world.nearest([50, 0, 50], { layer: "ore" })?.id ?? "";
    world.damage(id, 2.5);
    world.setData(id, { owners: ["Zoë"] });
    world.setLayerActive("ore", false);
    const hidden = world.find(area).length;
    world.setLayerActive("ore", true);
    return `${hidden} ${world.find(area).length} ${world.get(id)?.health ?? 0}`;
  },
  rewind: () => {
    const saving = world.startSave();
    const { id } = world.plants().filter(({ data }) => data !== undefined)[0];
    world.tick(9);
    world.harvest(id);
    saving.finish();
    world.on(({ type, plant }) => {
      heard.push(`${type} ${plant.health ?? 0} ${(plant.data as { owners: string[] }).owners[0]}`);
    });
    world.restore(saving.result(), { onlyDifferences: true });
    world.tick(9);
    world.harvest(id);
    world.startRestore(saving.result()).finish();
    return "";
  },

  // The Inspector's classes hold no chunk of two shapes, no function, no ground port and no placements.
  plantAnything: () => {
    const chunk = [
      { x: 0, z: 0, width: 30, length: 30 },
      { x: 60, z: 60, radius: 15 },
    ];
    const tree = { name: "tree", spacing: 4, perChunk: 20, capPerChunk: 20, chunks: [chunk], filter: "west" };
    const recipe = { seed: 7, layers: [tree] };
    const ground = wildseed.ground();
    const filters = { west: (site: { position: readonly number[] }) => site.position[0] < 60 };
    const baked = { recipe: ores, placements: wildseed.scatter(ores, ground).placements };
    const model = wildseed.createWorld(recipe, { ground, filters, baked });
    world = wildseed.plant(recipe, { prefabs: objects, groundPort: ground, filters, baked });
    for (const each of [model, world]) each.tick(60);
    return `${world.plants().length} ${likeness(idsOf(world.plants()), idsOf(model.plants()))}`;
  },

  spawnLooks: () => {
    const layers = [
      { name: "ore", count: 3 },
      { name: "tree", count: 4 },
    ];
    world = wildseed.spawn(
      { area, layers },
      { prefabs: objects, drawInstanced: ["tree"], prewarm: { ore: 10 } },
    );
    return `${world.plants().length} ${world.plants().filter(({ id }) => world.instanceOf(id) !== undefined).length}`;
  },
  spawnOwn: () => {
    const spares = [objects.ore, objects.tree];
    world = wildseed.spawn(
      { area, layers: [{ name: "gem", count: 2 }] },
      {
        prefabs: {},
        instanceSource: {
          spawn: () => spares.pop(),
          despawn: ({ cause, instance }) => heard.push(`${cause} ${nameOf(instance)}`),
        },
      },
    );
    return `${world.plants().length} ${world.harvest(objects.tree)}`;
  },
  drawNoSuchLayer: () => nameOf(wildseed.spawn(ores, { prefabs: objects, drawInstanced: ["oak"] }).component),

  paint: () => {
    const recipe = { seed: 3000000000, count: 6, separation: "solver" } as const;
    const { tilemap, floor, wall } = objects;
    fort = wildseed.dungeon(recipe, { prefabs: {}, tilemap, tiles: { floor, wall } });
    const hadNone = fort.dungeon() === undefined;
    const made = fort.generateNow();
    const model = wildseed.generateRooms(recipe);
    const faults = wildseed.checkDungeon(fort.dungeon() ?? made).length;
    return `${hadNone} ${likeness(made.tiles, model.tiles)} ${made.seed === model.seed} ${faults}`;
  },
  paintSideView: () => {
    const { tilemap, ladders, platforms, ladder, platform } = objects;
    const recipe = {
      seed: 2,
      count: 8,
      size: [9, 14],
      separation: "solver",
      corridorWidth: 2,
      gravity: { jump: 2 },
    } as const;
    const scene = {
      prefabs: {},
      tilemap,
      ladderTilemap: ladders,
      platformTilemap: platforms,
      tiles: { ladder, platform },
    };
    fort = wildseed.dungeon(recipe, scene);
    const made = fort.generateNow();
    const tilesOf = (climbs: typeof made.ladders = []): number =>
      climbs.reduce((sum, { width, height }) => sum + width * height, 0);
    return `${made.gravity?.jump ?? -1} ${wildseed.checkDungeon(made).length} ${tilesOf(made.ladders)} ${tilesOf(made.platforms)}`;
  },
  firstRoom: () => {
    const { x, y } = fort.dungeon()?.rooms[0] ?? { x: 0, y: 0 };
    const centre = fort.tileCentre(x, y);
    return `${Math.floor(centre[0])} ${Math.floor(centre[1])}`;
  },
  litter: () => {
    for (let count = 0; count < 200; count++) heard[0] = [`${littered}`, `${count}`].join();
    return `${littered++}`;
  },
  clear: () => {
    fort.clear();
    return `${fort.dungeon() === undefined} ${fort.corridors().length}`;
  },
};

wildseed.registerHandler("handles", (event) => {
  if (event.type === "start") objects = event.objects;
  if (event.type === "message") (event.source as { name: string }).name = TRIALS[event.message]();
});
