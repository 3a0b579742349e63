// Compiled by types.test.ts, with each host's typings and with none. A line that must not compile is marked.
import type { Answer, NamesOf, Plant, ScatterRecipe, Snapshot, World, WorldRecipe } from "wildseed";
import { createWorld, defineScatter, defineWorld, readRecipe, scatter, shareWorld } from "wildseed";
import type { Entry, GameObject, PrefabsOf, UnityObject, WorldHandle } from "wildseed/unity";
import { attach, whenReady } from "wildseed/unity";

type Same<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? false : true) : false;
declare function check<Claim extends true>(claim?: Claim): void;

const wildseed = attach();
declare const model: GameObject;
declare const anyName: string;
const chunks = { size: 32 };
const area = { x: 0, z: 0, radius: 9 };

// Names.
const recipe = defineWorld({
  biomes: [{ name: "marsh" }],
  layers: [
    {
      name: "tree",
      chunks,
      variants: ["oak", { name: "pine", weight: 2 }],
      stages: [{ name: "stump", from: 0 }],
    },
    {
      name: "camp",
      chunks,
      filter: (site) => site.normal[1] > 0.9,
      children: [{ name: "tent", distance: [3, 5], children: [{ name: "peg", distance: 1 }] }],
    },
  ],
});
export const world = createWorld(recipe);
type Layer = "tree" | "camp" | "tent" | "peg";
check<
  Same<
    NamesOf<typeof recipe>,
    { layer: Layer; variant: "oak" | "pine" | "camp" | "tent" | "peg"; stage: "stump"; biome: "marsh" }
  >
>();
world.find(area, { layer: ["tree", "peg"], where: ({ stage }) => stage === "stump" });
// @ts-expect-error a misspelt layer
world.nearest([0, 0, 0], { layer: "tre" });
// @ts-expect-error in a list
world.find(area, { layer: ["tree", "oak"] });
// @ts-expect-error in a test
world.find(area, { where: ({ variant }) => variant === "tree" });
// @ts-expect-error in an event
world.on(({ plant }) => plant.stage === "stomp");
// @ts-expect-error in an update
world.onUpdated(({ plant }) => plant.layer === "tre");
// @ts-expect-error a variant
world.plant({ layer: "tree", variant: "elm", position: [0, 0, 0] });
// @ts-expect-error a spot
world.canPlant({ layer: "tre", position: [0, 0, 0] });
// @ts-expect-error a blocker's layer
world.block("hut", area, { layers: ["tre"] });
// @ts-expect-error a layer to regenerate
world.regenerate(area, { layer: "tre" });
// @ts-expect-error a season's layer
world.setLayerActive("tre", true);
// @ts-expect-error a biome
if (world.biomeAt(0, 0) === "mash") world.tick(0);
// @ts-expect-error a biome's share
world.biomesAt(0, 0).find(({ name }) => name === "mash");
// @ts-expect-error a recipe written in the call
createWorld({ layers: [{ name: "tree", chunks }] }).nearest([0, 0, 0], { layer: "tre" });
// @ts-expect-error a misspelt field is still found
createWorld({ layers: [{ name: "tree", chunks, spaceing: 3 }] });

// A bake's names join the world's.
const mine = defineScatter({ area, layers: [{ name: "ore", count: 3 }] });
const baked = { recipe: mine, placements: scatter(mine).placements };
export const both = createWorld(recipe, { baked });
check<Same<ReturnType<typeof both.plants>[number]["layer"], Layer | "ore">>();

// A recipe that is not written out takes any name.
declare const plain: WorldRecipe;
declare const plainScatter: ScatterRecipe;
createWorld(plain).nearest([0, 0, 0], { layer: anyName });
createWorld(JSON.parse(anyName)).nearest([0, 0, 0], { layer: anyName });
createWorld(readRecipe("world", { layers: [] })).nearest([0, 0, 0], { layer: anyName });
createWorld({ layers: [{ name: anyName, chunks }] }).nearest([0, 0, 0], { layer: "any" });
wildseed.spawn(plainScatter, { prefabs: { anything: model } }).find(area, { layer: anyName });

// Prefabs.
const prefabs = { oak: model, pine: model, stump: model, camp: model, tent: model, peg: model };
export const forest = wildseed.plant(recipe, { prefabs, drawInstanced: ["tree"], prewarm: { camp: 3 } });
declare const objects: Readonly<Record<string, UnityObject>>;
wildseed.spawn(mine, { prefabs: objects, filters: { west: (site) => site.position[0] < 0 } });
wildseed.spawn(mine, {
  prefabs: {},
  instanceSource: { spawn: ({ plant }) => (plant.layer === "ore" ? model : undefined), despawn() {} },
});
wildseed.plant(recipe, { prefabs: { ...prefabs, ore: model }, baked }).find(area, { layer: "ore" });
// @ts-expect-error one is missing
wildseed.plant(recipe, { prefabs: { oak: model } });
// @ts-expect-error one is missing, beside a function
wildseed.spawn(mine, { prefabs: {}, filters: { west: (site) => site.position[0] < 0 } });
// @ts-expect-error the bake's is missing
wildseed.plant(recipe, { prefabs, baked });
// @ts-expect-error one is misspelt
wildseed.spawn(mine, { prefabs: { ore: model, oer: model } });
// @ts-expect-error a layer to draw instanced
wildseed.spawn(mine, { prefabs: { ore: model }, drawInstanced: ["oer"] });
// @ts-expect-error a misspelt field of the scene
wildseed.spawn(mine, { prefabs: { ore: model }, veiwers: [] });
// @ts-expect-error in a handle's event
forest.on(({ plant }) => plant.layer === "tre");
// @ts-expect-error in a handle's call
forest.plant({ layer: "tre", position: model });

// Data.
interface Crop {
  owner: string;
  watered: number;
}
declare const crop: Crop;
world.setData("id", crop);
export const untyped = world.get("id")?.data as Crop;
const farm = forest.withData<Crop>();
check<Same<NonNullable<ReturnType<typeof farm.get>>["data"], Crop | undefined>>();
farm.onUpdated(({ plant, instance }) => [plant.data?.watered.toFixed(), instance]);
// @ts-expect-error a field is missing
farm.setData("id", { owner: "Ada" });

// One world.
declare function chop(any: World<NamesOf<typeof recipe>>): Plant;
declare function tend(any: World<NamesOf<typeof recipe>, Crop>): void;
for (const each of [world, forest]) chop(each);
for (const each of [world.withData<Crop>(), farm]) tend(each);
export const worlds: World[] = [world, forest, farm];
export const handles: WorldHandle[] = [forest, farm];
shareWorld(world, { locate: () => [{ x: 0, y: 0, z: 0 }] });
check<Same<ReturnType<typeof world.save | typeof forest.save>, string>>();
check<Same<ReturnType<typeof world.snapshot | typeof forest.snapshot>, Snapshot>>();

// Points.
const legs = wildseed.wander(model, { home: { x: 0, y: 0, z: 0 } });
for (const each of worlds) each.nearest({ x: 1, y: 2, z: 3 });
legs.setHome({ x: 1, y: 2, z: 3 });
// @ts-expect-error a list cannot be followed
void legs.follow([1, 2, 3]);
// @ts-expect-error nor be a viewer that the scene follows
wildseed.spawn(mine, { prefabs: objects, viewers: [[1, 2, 3]] });

// Behaviours.
interface Fields extends PrefabsOf<typeof mine> {
  speed: number;
  title?: string;
}
class Game {
  async start({ objects, numbers, texts, keep }: Entry<Fields>) {
    check<
      Same<
        [typeof objects, typeof numbers, typeof texts],
        [{ ore: GameObject }, { speed: number }, { title?: string }]
      >
    >();
    keep({ score: texts.title?.length ?? 0 }).score += numbers.speed;
    await whenReady(wildseed.spawn(mine, { prefabs: objects }));
    const { rooms } = await whenReady(wildseed.dungeon({}, { prefabs: {} }));
    await wildseed.wait((await wildseed.nextFrame()) * rooms.length);
    // @ts-expect-error a misspelt end
    if ((await legs.goTo(model)) === "arived") return;
    const answer: Answer = await wildseed
      .joinWorld(forest, () => undefined)
      .request({ type: "plant", layer: "tree", position: { x: 0, y: 0, z: 0 } });
    console.log(
      answer,
      setTimeout(() => undefined, 1),
    );
  }
}
wildseed.registerBehaviour("game", Game);
wildseed.registerBehaviour(
  "loose",
  class {
    start = (entry: Entry) => wildseed.wander(entry.objects.boar, { speed: entry.numbers.speed });
  },
);
class Wrong {
  update = (seconds: string) => seconds;
}
// @ts-expect-error update takes a number
wildseed.registerBehaviour("wrong", Wrong);
