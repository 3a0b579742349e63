import { expect, test } from "vitest";
import { Frame } from "../../ts-src/core/frame.js";
import { createObstacles } from "../../ts-src/headless/index.js";
import { checkWorld, createWildlife, createWorld } from "../../ts-src/index.js";
import { startOf } from "../../ts-src/wildlife/start.js";
import { square } from "../support/grounds.js";
import { Network } from "../support/network.js";

const SHEEP = {
  name: "sheep",
  chunks: [square(40)],
  capPerChunk: 1,
  group: 4,
  respawn: 600,
  radius: 0.5,
  wander: { leash: 15 },
};
const RECIPE = { flat: "xy", viewDistance: 60, layers: [SHEEP] };
/** Far outside the sheep's chunk. The last fence is the gate. */
const PEN = { x: 200, y: 0, side: 12 };
const fencesOf = ({ x, y, side }) => [
  { x, y, width: side, height: 0.3 },
  { x, y: y + side, width: side, height: 0.3 },
  { x: x + side, y, width: 0.3, height: side },
  { x, y, width: 0.3, height: side },
];
const isIn = ({ x, y, side }, [east, north]) => east > x && east < x + side && north > y && north < y + side;
const AWAY = [5000, 0, 0];
const AT_PEN = [206, 6, 0];

async function farm(fences, recipe = RECIPE) {
  const obstacles = await createObstacles(fences);
  const world = createWorld(recipe);
  const wildlife = createWildlife(world, { obstacles });
  const run = (seconds, viewer, each = () => {}) => {
    for (let step = 0; step < seconds * 10; step++) {
      world.setViewers([viewer ?? bodies()[0]]);
      world.tick(0.1);
      wildlife.tick(0.1);
      each();
    }
  };
  const bodies = () => wildlife.herd.agents().map((agent) => [...wildlife.herd.walkers[agent].position]);
  return { world, wildlife, obstacles, run, bodies };
}

async function penned(recipe) {
  const scene = await farm(fencesOf(PEN).slice(0, 3), recipe);
  const { herd } = scene.wildlife;
  scene.run(1, [20, 20, 0]);
  herd.system.on(({ agent, cause }) => cause === "arrived" && scene.isLeading && herd.system.pause(agent));
  scene.isLeading = true;
  herd.agents().forEach((agent, at) => herd.system.goTo(agent, [207, 3 + 2 * at, 0], { speed: 8 }));
  scene.run(40);
  scene.isLeading = false;
  scene.obstacles.add(fencesOf(PEN)[3]);
  for (const agent of herd.agents()) herd.system.resume(agent);
  scene.run(5, AT_PEN);
  return scene;
}
const countIn = ({ bodies }) => bodies().filter((position) => isIn(PEN, position)).length;

test("penned sheep are in the pen when the player returns, and nowhere else", async () => {
  const scene = await penned();
  const counts = [AT_PEN, AWAY, AT_PEN, AWAY].map(
    (viewer) => (scene.run(20, viewer), [countIn(scene), scene.bodies().length]),
  );
  scene.run(1, [20, 20, 0]);
  expect([...counts, countIn(scene), checkWorld(scene.world)]).toEqual([
    [4, 4],
    [0, 0],
    [4, 4],
    [0, 0],
    4,
    [],
  ]);
});

test.each([
  ["save", AT_PEN],
  ["savePacked", AT_PEN],
  ["savePacked", AWAY],
])("they are in it after %s at %j", async (save, viewer) => {
  const [scene, later] = [await penned(), await farm(fencesOf(PEN))];
  scene.run(1, viewer);
  later.world.restore(scene.world[save]());
  later.run(20, AT_PEN);
  expect(countIn(later)).toBe(4);
});

test("a load that keeps what shows puts them back where the save has them", async () => {
  const [scene, other] = [await farm(fencesOf(PEN)), await penned()];
  scene.run(1, [20, 20, 0]);
  scene.world.restore(other.world.savePacked(), { onlyDifferences: true });
  scene.run(1, AT_PEN);
  expect([countIn(scene), scene.bodies().length]).toEqual([4, 4]);
});

test("queries find animals where they are", async () => {
  const { world, wildlife } = await penned();
  const found = world.find(square(12, 200, 0));
  expect([found.length, world.find(square(100))]).toEqual([4, []]);
  for (const { id, position } of found) {
    const body = wildlife.herd.walkers[wildlife.agentOf(id)].position;
    expect([position, world.get(id).position, world.nearest(body, { within: 0.1 }).id]).toEqual([
      body,
      body,
      id,
    ]);
  }
});

test("a killed sheep's remains lie where it fell, and its successor is born at home", async () => {
  const scene = await penned({ ...RECIPE, layers: [{ ...SHEEP, stages: [{ name: "carcass", from: 0 }] }] });
  const { id, position } = scene.world.nearest(AT_PEN);
  scene.world.harvest(id);
  const later = await farm(fencesOf(PEN), {
    ...RECIPE,
    layers: [{ ...SHEEP, stages: [{ name: "carcass", from: 0 }] }],
  });
  later.world.restore(scene.world.savePacked());
  later.run(1, AT_PEN);
  expect(later.world.get(id)).toMatchObject({
    stage: "carcass",
    position: position.map((part) => expect.closeTo(part, 2)),
  });
  later.world.tick(600);
  expect(later.world.get(id).position[0]).toBeLessThan(60);
});

test("a building on their old pasture does not hide them", async () => {
  const scene = await penned();
  scene.world.block("town", square(100, -30, -30));
  scene.run(1, AT_PEN);
  expect(countIn(scene)).toBe(4);
});

test("a client's world has them where the server last kept them", async () => {
  const scene = await penned();
  scene.world.save();
  const network = new Network(scene.world);
  const { world } = network.add(createWorld(RECIPE), [[20, 20, 0]]);
  network.settle();
  expect([world.plants().filter(({ position }) => isIn(PEN, position)).length, network.faults()]).toEqual([
    4,
    [],
  ]);
});

test.each([1, 2, 3])(
  "no animal starts on the fence of a blocked farm, or gets in (seed %i)",
  async (seed) => {
    const yard = { x: 30, y: 30, side: 40 };
    const fences = fencesOf(yard).map((fence) => ({
      ...fence,
      width: fence.width + 2,
      height: fence.height + 2,
    }));
    const layers = [
      { ...SHEEP, chunks: { size: 25, area: square(100) }, group: [3, 5], wander: { leash: 8, together: 4 } },
    ];
    const { world, obstacles, run, bodies } = await farm(fences, { ...RECIPE, seed, layers });
    world.block("farm", square(40, 31, 31));
    run(10, [50, 50, 0], () =>
      expect(
        bodies().filter(([x, y]) => isIn(yard, [x, y]) || !obstacles.isWayOpen(0, x, y, x, y, 0.49)),
      ).toEqual([]),
    );
    expect(bodies().length).toBe(world.plants().length);
  },
);

test.each([
  [9.9, "outside"],
  [10.1, "inside"],
])(
  "an animal on a fence at x %f starts %s the blocker, though the other side is nearer to home",
  (x, side) => {
    const body = { position: [x, 0, 0], isBlockedAt: ([east]) => east > 10 };
    const offFence = (point) => (Math.abs(point[0] - 10) > 0.6 ? point : undefined);
    const [start] = startOf(
      body,
      [side === "outside" ? 30 : -30, 0, 0],
      { radius: 0.5, frame: new Frame(true) },
      offFence,
    );
    expect(start > 10 ? "inside" : "outside").toBe(side);
  },
);

test("sheep that have left the place where they were saved are not kept loaded by a viewer there", async () => {
  const scene = await penned();
  scene.world.save();
  for (const [at, { position }] of scene.wildlife.herd.walkers.entries())
    position.splice(0, 2, 20, 20 + 2 * at);
  scene.run(0.1, [235, 6, 0]);
  expect(scene.bodies()).toEqual([]);
});

test("a client that moves animals of its own records nothing of them", async () => {
  const network = new Network(createWorld(RECIPE));
  const client = await farm([]);
  network.add(client.world, [[20, 20, 0]]);
  network.settle();
  client.run(20, [20, 20, 0]);
  expect([client.bodies().length, client.world.snapshot().changes]).toEqual([4, []]);
});
