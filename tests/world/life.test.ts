import { describe, expect, onTestFinished, test } from "vitest";
import { createGround } from "../../ts-src/headless/index.js";
import { checkWorld, createWorld, InputError, scatter } from "../../ts-src/index.js";
import { scratch, wildseed } from "../support/files.js";
import { groundFrom, square } from "../support/grounds.js";
import { STAGES } from "../support/groves.js";
import { Mirror, sorted } from "../support/worlds.js";

const recipeOf = (layer = {}, rest = {}) => ({
  layers: [
    { name: "tree", chunks: [square(30)], perChunk: 5, capPerChunk: 5, spacing: 4, respawn: 100, ...layer },
  ],
  ...rest,
});
const level = () => groundFrom(() => 0);
const around = ({ position: [x, , z] }, radius = 1) => ({ x, z, radius });

function grove(layer, rest, ground = level(), baked) {
  const world = createWorld(recipeOf(layer, rest), { ground, baked });
  const mirror = new Mirror(world);
  world.tick(0);
  mirror.news();
  const stands = (id) => world.plants().some((plant) => plant.id === id && plant.stage === undefined);
  return { world, mirror, stands, tree: world.plants()[0] };
}

describe("harvest", () => {
  test("goes through the stages, with an event for each", () => {
    const { world, mirror, tree } = grove({ stages: STAGES });
    expect([world.harvest(tree.id), world.harvest(tree.id), world.harvest("nonsense")]).toEqual([
      true,
      false,
      false,
    ]);
    expect(mirror.news()).toEqual(["removed tree: harvested", "appeared stump: harvested"]);
    world.tick(50);
    expect(mirror.news()).toEqual(["removed stump: grew", "appeared sapling: grew"]);
    world.tick(50);
    expect(mirror.news()).toEqual(["removed sapling: grew", "appeared tree: respawned"]);
    expect([mirror.standing.get(tree.id), world.snapshot().changes]).toEqual([tree, []]);
  });

  test("keeps its deadline through an unload, and is over after a longer absence", () => {
    const { world, stands, tree } = grove({ respawn: [50, 150] });
    world.harvest(tree.id);
    const deadline = world.nextDue();
    const leaveFor = (seconds) => {
      world.setViewers([]);
      world.tick(seconds);
      expect(world.plants()).toEqual([]);
      world.setViewers([[0, 0, 0]]);
      world.tick(0);
    };
    leaveFor(40);
    expect([stands(tree.id), world.nextDue()]).toEqual([false, deadline]);
    leaveFor(111);
    expect(stands(tree.id)).toBe(true);
  });

  test("can move a thing within its chunk, again and again, without changing the count", () => {
    const { world } = grove({ respawnIn: "chunk", stages: STAGES });
    for (let round = 0; round < 40; round++) {
      const { id } = world.plants()[round % 5];
      world.harvest(id);
      world.tick(100);
      expect(world.plants().filter((plant) => plant.id !== id && plant.stage === undefined)).toHaveLength(5);
    }
    expect(checkWorld(world)).toEqual([]);
    expect(world.snapshot().changes.length).toBeLessThanOrEqual(10);
  });

  test("works on baked things, which keep clear of planted ones and can move too", () => {
    const recipe = { area: square(30), layers: [{ name: "ore", count: 4, respawn: 10, respawnIn: "chunk" }] };
    const { placements } = scatter(recipe, level());
    const { world, stands } = grove({}, {}, level(), { recipe, placements });
    expect(world.plants()).toEqual(expect.arrayContaining(placements));
    world.harvest(placements[0].id);
    world.tick(10);
    expect([stands(placements[0].id), world.plants().length, checkWorld(world)]).toEqual([false, 9, []]);
  });

  test("works on a bake that mixes generations and points added by hand", () => {
    const recipeAt = (seed) => ({ seed, area: square(30), layers: [{ name: "ore", count: 2 }] });
    const [first, second] = [1, 2].map((seed) => scatter(recipeAt(seed), level()).placements);
    const placements = [...first, ...second, { ...first[0], id: "statue" }];
    const { world } = grove({}, {}, level(), { recipe: recipeAt(1), placements });
    expect(world.plants()).toEqual(expect.arrayContaining(placements));
    expect(placements.map(({ id }) => world.harvest(id))).toEqual(Array(5).fill(true));
  });

  test("may come from a listener", () => {
    const { world, tree } = grove();
    world.on(({ type, plant }) => type === "appeared" && world.harvest(plant.id));
    world.harvest(tree.id);
    world.tick(100);
    expect(world.snapshot().changes).toMatchObject([{ id: tree.id, since: 100 }]);
  });
});

describe("blockers and players", () => {
  test("nothing regrows inside a building", () => {
    const { world, mirror, tree } = grove();
    world.harvest(tree.id);
    world.block("hut", around(tree));
    world.tick(500);
    world.unblock("hut");
    expect(mirror.news()).toEqual(["removed tree: harvested", "appeared tree: unblocked"]);
  });

  test("a building's collider is checked again at respawn, and is not ground", async () => {
    const ground = await createGround();
    onTestFinished(() => ground.dispose());
    ground.add({ kind: "box", size: [99, 2, 99] }, { position: [0, -1, 0] });
    const { world, stands, tree } = grove({}, { obstacleMask: 256 }, ground);
    world.harvest(tree.id);
    const hut = ground.add({ kind: "box", size: [1, 3, 1] }, { position: tree.position, layer: 8 });
    world.restore(world.snapshot());
    world.tick(500);
    expect(stands(tree.id)).toBe(false);
    ground.remove(hut);
    world.tick(2);
    expect(world.plants()).toContainEqual(tree);
  });

  test("a player delays an appearance, and a save does not undo that", () => {
    const { world, stands, tree } = grove({}, { playerDistance: 50 });
    world.setPlayers([tree.position]);
    world.harvest(tree.id);
    world.tick(500);
    world.restore(world.snapshot());
    world.tick(1);
    expect([stands(tree.id), world.plants().length]).toEqual([false, 4]);
    world.setPlayers([[90, 0, 90]]);
    world.tick(0);
    expect(stands(tree.id)).toBe(true);
  });

  test("a player keeps a sapling from growing, through a save too", () => {
    const { world, tree } = grove({ stages: STAGES }, { playerDistance: 50 });
    world.harvest(tree.id);
    world.tick(60);
    world.setPlayers([tree.position]);
    world.tick(500);
    world.restore(world.snapshot());
    world.tick(1);
    expect(world.plants()).toContainEqual({ ...tree, stage: "sapling" });
  });

  test("a player's plant spreads its stages over the time that it has to grow", () => {
    const { world } = grove({ chunks: [square(1, 900)], stages: [...STAGES, { name: "young", from: 0.75 }] });
    world.plant({ layer: "tree", position: [0, 0, 0], growSeconds: 40 });
    world.tick(0);
    const next = () => (world.tickTo(world.nextDue()), Math.round(world.time()));
    expect([next(), next()]).toEqual([20, 40]);
  });

  test("a player's plant starts as a sapling, and survives a save", () => {
    const { world, mirror } = grove({ stages: STAGES });
    const id = world.plant({ layer: "tree", position: [500, 1, 500], scale: 2 });
    expect(mirror.news()).toEqual(["appeared sapling: planted"]);
    const other = createWorld(recipeOf({ stages: STAGES }), { ground: level() });
    other.restore(JSON.parse(JSON.stringify(world.snapshot())));
    other.tick(100);
    expect(other.plants().at(-1)).toEqual({
      id,
      layer: "tree",
      variant: "tree",
      position: [500, 1, 500],
      rotation: [0, 0, 0, 1],
      scale: 2,
    });
    expect([other.remove(id), other.snapshot().changes]).toEqual([true, []]);
    expect(other.plant({ layer: "tree", position: [0, 0, 0] })).not.toBe(id);
  });
});

describe("changed ground", () => {
  function pit(depth) {
    const ground = { dug: undefined };
    ground.port = groundFrom((x, z) =>
      ground.dug && Math.hypot(x - ground.dug.x, z - ground.dug.z) < 1 ? depth : 0,
    );
    return ground;
  }

  test("digging under a rock gives an event with its transform, and disturbs nothing else", () => {
    const ground = pit(NaN);
    const { world, mirror, tree } = grove({}, {}, ground.port);
    const others = world.plants().slice(1);
    world.groundChanged((ground.dug = around(tree)));
    expect(mirror.events).toEqual([{ type: "removed", plant: tree, cause: "ground" }]);
    world.restore(world.snapshot());
    world.tick(1000);
    expect(world.plants()).toEqual(others);
  });

  test("on ground that still suits it, it respawns at the new height", () => {
    const ground = pit(-2);
    const { world, tree } = grove({}, {}, ground.port);
    world.groundChanged((ground.dug = around(tree)));
    expect(world.plants()).toHaveLength(4);
    world.tick(100);
    expect(world.plants()[0]).toMatchObject({
      id: tree.id,
      position: [tree.position[0], -2, tree.position[2]],
    });
  });

  test("a baked thing goes too, loaded or not", () => {
    const ground = pit(-2);
    const recipe = { area: square(30, 500), layers: [{ name: "ore", count: 4, respawn: 1 }] };
    const { placements } = scatter(recipe, level());
    const { world, stands } = grove({}, {}, ground.port, { recipe, placements });
    world.setViewers([]);
    world.tick(0);
    ground.dug = around(placements[0]);
    world.groundChanged(square(30, 500));
    world.setViewers();
    world.tick(9);
    expect(placements.map(({ id }) => stands(id))).toEqual([false, true, true, true]);
  });
});

describe("saves", () => {
  test("of a layer that is not remembered grow with the changes and not with the world", () => {
    const { world, tree } = grove({ chunks: { size: 20, area: square(400) }, remember: false });
    world.harvest(tree.id);
    expect([world.plants().length, JSON.stringify(world.snapshot()).length < 250]).toEqual([1999, true]);
  });

  test.each([
    [{ name: "bush" }, "layerGone"],
    [{ spacing: 5 }, "newGeneration"],
    [{ chunks: [square(30, 100)] }, "slotGone"],
    [{ capPerChunk: 2 }, "slotGone"],
  ])("of such a layer load after %j, report the orphan, and keep it", (change, cause) => {
    const { world, stands } = grove({ remember: false });
    const { id } = world.plants()[4];
    world.harvest(id);
    const changed = grove({ remember: false, ...change }).world;
    changed.restore(world.snapshot());
    changed.tick(0);
    expect(changed.report().orphans).toMatchObject([{ id, cause }]);
    world.restore(changed.snapshot());
    world.tick(0);
    expect([stands(id), world.plants().length]).toEqual([false, 4]);
  });

  test.each([
    [(save) => ({ ...save, version: 3, more: 1 }), "Update Wildseed"],
    [(save) => ({ ...save, time: 1 }), "damaged"],
    [(save) => ({ ...save, changes: [] }), "damaged"],
    [(save) => ({ ...save, changes: [{ ...save.changes[0], until: "soon" }] }), "changes[0].until"],
    [() => "text", "neither packed nor valid JSON"],
  ])("refuse damage %# and leave the world untouched", (damage, message) => {
    const { world, mirror, tree } = grove();
    world.harvest(tree.id);
    const [save, before] = [world.snapshot(), mirror.text()];
    expect(() => world.restore(damage(save))).toThrow(InputError);
    expect(() => world.restore(damage(save))).toThrow(message);
    expect([world.snapshot(), mirror.text()]).toEqual([save, before]);
  });

  test("go through the command line", async () => {
    const files = scratch();
    const { world, tree } = grove({}, { flat: "xz" });
    world.harvest(tree.id);
    const args = [
      files.write("r.json", recipeOf({}, { flat: "xz" })),
      "--load",
      files.write("s.json", world.snapshot()),
    ];
    expect(await wildseed("plant", ...args, "--seconds", "30", "--out", files.path())).toMatchObject({
      code: 0,
    });
    world.tick(30);
    expect([sorted(files.json("placements.json").placements), files.json("save.json")]).toEqual([
      sorted(world.plants()),
      world.snapshot(),
    ]);
  });
});
