// What a world in Node shares with a handle in Unity: saves as text, points as objects, and news of health and data.
import { expect, test } from "vitest";
import {
  checkWorld,
  createHerd,
  createWorld,
  joinWorld,
  readRecipe,
  shareWorld,
} from "../../ts-src/index.js";

const RECIPE = {
  flat: "xz",
  layers: [{ name: "tree", chunks: [{ x: 0, z: 0, size: 30 }], health: 3, respawn: 60 }],
};

function forest() {
  const world = createWorld(RECIPE);
  world.tick(0);
  return world;
}

test("save() is the snapshot as JSON, and every call that takes a save takes it", () => {
  const world = forest();
  world.harvest(world.plants()[0].id);
  const text = world.save();
  expect(JSON.parse(text)).toEqual(world.snapshot());
  for (const saved of [
    text,
    `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`,
  ]) {
    const [restored, stepped] = [forest(), forest()];
    restored.restore(saved);
    stepped.startRestore(saved).finish();
    expect([restored.save(), stepped.save()]).toEqual([text, text]);
    expect(forest().previewUpdate(saved)).toEqual(forest().previewUpdate(world.snapshot()));
  }
  expect(() => world.restore(text.slice(0, -1))).toThrow(/The save is .* may be cut short/);
  expect(world.save()).toBe(text);
});

test("onUpdated hears of damage and data in order, and on does not", () => {
  const world = forest();
  const [{ id }] = world.plants();
  const heard = [];
  world.on(({ type }) => heard.push(type));
  const stop = world
    .withData()
    .onUpdated(({ type, plant }) => heard.push([type, plant.id, plant.health, plant.data]));
  world.damage(id, 1);
  world.setData(id, { owner: "Ada" });
  world.damage(id, 2);
  stop();
  world.damage(world.plants()[0].id, 1);
  expect(heard).toEqual([["updated", id, 2, undefined], ["updated", id, 2, { owner: "Ada" }], "removed"]);
  expect(() => world.onUpdated(5)).toThrow("Pass a function.");
});

test("a point may be anything with an x, a y and a z", () => {
  // A host's Vector3 has its fields on a prototype.
  const point = Object.create({ x: 4, y: 1, z: -7 });
  const [byList, byObject] = [[4, 1, -7], point].map((position) => {
    const world = forest();
    world.setViewers([position]);
    world.setPlayers([position]);
    const answers = [
      world.nearest(position),
      world.canPlant({ layer: "tree", position }),
      world.get(world.plant({ layer: "tree", position })),
    ];
    const herd = createHerd({ agents: 1 });
    herd.system.setHome(herd.add(position), position);
    herd.system.goTo(0, () => position);
    for (let step = 0; step < 20; step++) herd.tick(0.1);
    return [answers, herd.save()];
  });
  expect(byObject).toEqual(byList);
  expect(() => forest().nearest({ x: 1, y: 2 })).toThrow("point.z is missing");
});

test("a request can be awaited, and a bad one throws at once", async () => {
  const [world, replica] = [forest(), createWorld(RECIPE)];
  const server = shareWorld(world, { allow: () => true, locate: () => [{ x: 0, y: 0, z: 0 }] });
  const client = joinWorld(replica, (message) => server.receive(1, message));
  server.connect(1, (message) => client.receive(message));
  const answer = client.request({ type: "damage", id: world.plants()[0].id, amount: 1 });
  for (let step = 0; step < 5; step++) for (const each of [replica, world]) each.tick(0.1);
  expect(await answer).toMatchObject({ isDone: true, health: 2 });
  expect(() => client.request({ type: "chop" })).toThrow("request.type");
});

test("readRecipe returns a valid recipe as it is, and names the fault in another", () => {
  expect(readRecipe("world", RECIPE)).toBe(RECIPE);
  expect(() => readRecipe("scatter", RECIPE)).toThrow("chunks");
  expect(() => readRecipe("dungeon", { count: "many" })).toThrow('count is "many"');
  expect(() => readRecipe("herd", {})).toThrow('kind is "herd"');
  expect(() => checkWorld({})).toThrow("Pass a world that createWorld made.");
});
