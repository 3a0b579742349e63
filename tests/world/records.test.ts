// What a world keeps of each thing, through digs, saves and changes that it is given.
import { describe, expect, test } from "vitest";
import { createWorld, LIMITS, scatter } from "../../ts-src/index.js";
import { Checksum } from "../../ts-src/world/changes/checksum.js";
import { stillNeeded } from "../../ts-src/world/changes/record.js";
import { groundFrom, square } from "../support/grounds.js";
import { grove } from "../support/groves.js";

describe("a player's plant", () => {
  test("is gone for good once its ground is dug away, and leaves no record", () => {
    let height = 0;
    const { world } = grove({}, {}, { ground: groundFrom((x) => (x > 200 ? height : 0)) });
    const { changes, details } = world.snapshot();
    const id = world.plant({ layer: "tree", position: [300, 0, 300] });
    for (height of [-5, 0]) {
      world.groundChanged(square(10, 295, 295));
      world.tick(1000);
      expect(world.get(id)).toBeUndefined();
    }
    expect([world.snapshot().changes, world.snapshot().details]).toEqual([changes, details]);
  });

  const HERE = { layer: "tree", position: [300, 0, 300] };
  const OTHERS = [
    { position: [-300, 0, 0] },
    { position: [900, 0, 900] },
    { position: [301, 0, 300] },
    { scale: 2 },
    { rotation: [0, 1, 0, 0] },
  ];

  test.each(OTHERS)("gives way to a save's or a change's plant with its id and %j", (other) => {
    const source = grove().world;
    const changes = [];
    source.onChange((change) => changes.push(change));
    const id = source.plant({ ...HERE, ...other });
    for (const take of [
      (world) => world.restore(source.snapshot(), { onlyDifferences: true }),
      (world) => world.startRestore(source.snapshot()).finish(),
      (world) => world.apply(changes[0]),
    ]) {
      const { world, mirror } = grove();
      world.plant(HERE);
      world.tick(0);
      mirror.news();
      take(world);
      world.tick(0);
      expect(mirror.events.map(({ type }) => type)).toEqual(["removed", "appeared"]);
      expect(mirror.standing.get(id)).toEqual(source.get(id));
    }
  });

  test("goes at once when a save has its id in another chunk, since that chunk may load first", () => {
    const [{ world, mirror }, source] = [grove(), grove().world];
    world.plant(HERE);
    source.plant({ ...HERE, position: [900, 0, 900] });
    world.tick(0);
    mirror.news();
    world.startRestore(source.snapshot()).finish();
    expect(mirror.news()).toEqual(["removed tree: restored"]);
  });
});

test("a harvest that is over is forgotten, unless it tells where a thing has moved to", () => {
  const record = { id: "a", state: "harvested", since: 0, until: 10 };
  const moved = { ...record, hasMoved: true };
  expect([9, 10].map((time) => stillNeeded(record, time, false))).toEqual([record, undefined]);
  expect([stillNeeded(record, 10, true), stillNeeded(moved, 10, false)]).toEqual([record, moved]);
});

test.each(["save", "savePacked"])(
  "a thing that moved, and was harvested while its tile was away, returns there through %s",
  (save) => {
    const made = () => grove({ respawnIn: "chunk" }, {}, { ground: groundFrom(() => 0) });
    const { world, mirror, tree } = made();
    world.harvest(tree.id);
    world.tick(100);
    const moved = mirror.events.at(-1).plant;
    world.setGroundReady(square(100), false);
    const loaded = made().world;
    loaded.setGroundReady(square(100), false);
    loaded.restore(world[save]());
    expect(loaded.harvest(moved.id)).toBe(true);
    loaded.tick(100);
    const later = made().world;
    later.restore(loaded[save]());
    later.tick(0);
    expect([later.get(moved.id), later.get(tree.id), later.plants().length]).toEqual([moved, undefined, 20]);
  },
);

test("a blow of 0 tells the health and records nothing", () => {
  const { world, tree } = grove({ health: 3 });
  const save = world.snapshot();
  expect([world.damage(tree.id, 0), world.snapshot()]).toEqual([3, save]);
});

test("a player who arrives after a thing fell due does not hold it back, though a budget had put it off", () => {
  const { world } = grove({}, { playerDistance: 500 });
  for (const { id } of world.plants()) world.harvest(id);
  expect(world.tick(100, 1)).toBe(false);
  world.setPlayers([[0, 0, 0]]);
  world.tick(0);
  expect(world.plants()).toHaveLength(20);
});

describe("data", () => {
  test("keeps null inside it, counts characters and not UTF-16 units, and is cleared by null", () => {
    const { world, tree } = grove();
    for (const data of [{ owner: null }, "🌲".repeat(LIMITS.dataLength - 2)]) {
      world.setData(tree.id, data);
      expect(world.get(tree.id).data).toEqual(data);
    }
    expect(() => world.setData(tree.id, "🌲".repeat(LIMITS.dataLength - 1))).toThrow("longer than 4096");
    world.setData(tree.id, null);
    expect(world.get(tree.id)).toEqual(tree);
  });

  test.each([
    [{ data: 5 }, "Use JSON, as a text"],
    [{ data: `"${"x".repeat(LIMITS.dataLength)}"` }, "longer than 4096"],
    [{ until: 5 }, "records[0].state is missing"],
    [{ since: 5 }, "records[0].state is missing"],
  ])("bad record %# in a change is refused", (fields, message) => {
    const { world, tree } = grove();
    const change = { type: "things", time: 0, cause: "data", records: [{ id: tree.id, ...fields }] };
    expect(() => world.apply(change)).toThrow(message);
  });
});

test("the checksum tells apart records and shapes that differ in any one field", () => {
  const records = [
    {},
    { state: "harvested" },
    { state: "removed" },
    { state: "removed", since: 1 },
    { hasMoved: true },
    { data: "1" },
    { regrowth: [1, 2] },
    ...["until", "health", "lostAt", "footing", "turn"].flatMap((name) => [{ [name]: 1 }, { [name]: 2 }]),
  ];
  const path = [
    [0, 0],
    [9, 9],
  ];
  const shapes = [
    { path, width: 1 },
    { path, width: 2 },
    { path: [...path, [3, 1]], width: 1 },
    { cells: [0, 0] },
    { cells: [0, 1] },
  ];
  const digits = [
    ...records.map((record) => new Checksum().addRecord({ id: "a", ...record }).digits()),
    ...shapes.map((shape) => {
      const checksum = new Checksum();
      checksum.addShape(shape);
      return checksum.digits();
    }),
  ];
  expect(new Set(digits).size).toBe(digits.length);
});

test("a first stage that starts after the harvest is no remains: it holds data, and a player delays it", () => {
  const { world, tree } = grove({ stages: [{ name: "sapling", from: 0.5 }] }, { playerDistance: 3 });
  world.harvest(tree.id);
  world.setPlayers([tree.position]);
  world.tick(60);
  expect(world.get(tree.id)).toBeUndefined();
  world.setPlayers([]);
  world.tick(0);
  expect([world.get(tree.id).stage, world.setData(tree.id, 1)]).toEqual(["sapling", true]);
});

test("a blow to a player's plant has no event, and a plant with another's id is refused", () => {
  const { world, mirror, tree } = grove({ health: 3 });
  const changes = [];
  world.onChange((change) => changes.push(change));
  const id = world.plant({ layer: "tree", position: [300, 0, 300] });
  world.tick(0);
  mirror.news();
  expect([world.damage(id, 1), mirror.news()]).toEqual([2, []]);
  const records = [{ ...changes[0].records[0], id: tree.id }];
  expect(() => world.apply({ ...changes[0], records })).toThrow('has an id such as "tree:planted:1"');
});

test("a baked thing goes with a dig that was made before its chunk loaded", () => {
  let height = 0;
  const ground = groundFrom(() => height);
  const recipe = { area: square(20), layers: [{ name: "ore", count: 3 }] };
  const world = createWorld(
    {},
    { ground, baked: { recipe, placements: scatter(recipe, ground).placements } },
  );
  height = -0.5;
  world.groundChanged(square(20));
  world.tick(0);
  expect(world.plants()).toEqual([]);
});

test("a group on level ground stands around its home, facing all ways", () => {
  const { world, tree: deer } = grove({
    name: "deer",
    capPerChunk: 1,
    perChunk: 1,
    group: [3, 3],
    wander: { leash: 10 },
  });
  const home = world.homeOf(deer.id);
  expect(home[1]).toBe(0);
  expect(Math.hypot(home[0] - deer.position[0], home[2] - deer.position[2])).toBeLessThan(14);
  expect(new Set(world.plants().map(({ rotation }) => rotation[1])).size).toBe(12);
});

test("a layer that would reach too many of an earlier layer's chunks is refused", () => {
  const grass = { name: "grass", chunks: { size: 1 }, viewDistance: 5, radius: 0.1 };
  const hill = { name: "hill", chunks: { size: 1000 }, radius: 1 };
  expect(() => createWorld({ flat: "xz", layers: [grass, hill] })).toThrow("One chunk then reaches about");
  const bounded = { ...grass, chunks: { size: 1, area: square(20) } };
  expect(createWorld({ flat: "xz", layers: [bounded, hill] }).time()).toBe(0);
});

test("a change from an earlier time does not put the clock back", () => {
  const { world } = grove();
  world.tick(50);
  world.apply({ type: "blocker", time: 10, id: "hut", area: [square(1)] });
  expect(world.time()).toBe(50);
});
