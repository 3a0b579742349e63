// What roofs, digs and late tiles do to land that a player has seen.
import { describe, expect, test } from "vitest";
import { checkWorld, createWorld, scatter } from "../../ts-src/index.js";
import { square } from "../support/grounds.js";
import { BUSH, CAMP, CHEST, idsOf, IRON, MAP, open, spotOf, things, TREE } from "../support/seen-land.js";
import { isIn, Storeys } from "../support/storeys.js";

const WEST = { ...MAP, width: 50 };
const dig = (world, ground, area, depth) => {
  ground.digs.push({ area, depth });
  world.groundChanged(area);
};

describe("a roof", () => {
  test.each([{}, { tilt: 1, embed: true }, { maxUnevenness: 1, maxHeight: 14 }, { surface: "bottom" }])(
    "lifts nothing with %j, and the game may say that the ground has changed",
    (rules) => {
      const ground = new Storeys();
      const layers = [{ ...TREE, ...rules }];
      const before = open(layers, undefined, { ground });
      ground.roofs.push({ area: square(200, -20, -20), height: 20 }, { area: WEST, height: 25 });
      const after = open(layers, before.snapshot(), { ground });
      expect([things(after), checkWorld(after)]).toEqual([things(before), []]);
      after.groundChanged(MAP);
      expect([things(after), after.snapshot()]).toEqual([things(before), before.snapshot()]);
    },
  );

  test("does not lift them by the height of a floor either, nor drop what stood on a bridge", () => {
    const ground = new Storeys(() => 0);
    ground.roofs.push({ area: WEST, height: 5 });
    const before = open([TREE], undefined, { ground });
    ground.roofs.push({ area: MAP, height: 0.2 });
    expect(things(open([{ ...TREE, surface: "bottom" }], before.snapshot(), { ground }))).toEqual(
      things(before),
    );
  });

  test("is no ground for a thing whose own is dug away, or has not arrived", () => {
    const ground = new Storeys();
    const world = open([TREE], undefined, { ground });
    const before = things(world);
    const save = world.snapshot();
    ground.roofs.push({ area: spotOf(before[0], 1), height: 20 });
    dig(world, ground, spotOf(before[0], 1), NaN);
    expect(things(world)).toEqual(before.slice(1));

    ground.digs = [{ area: square(200, -20, -20), depth: NaN }];
    const late = open([TREE], save, { ground });
    expect(things(late)).toEqual([]);
    ground.digs = [];
    late.tick(1);
    expect(things(late)).toEqual(before);
  });
});

test("seen things follow ground that an update has raised or lowered, if it is fit to stand on", () => {
  const before = open([{ ...TREE, minHeight: 5 }]);
  for (const [rise, count] of [
    [3, 240],
    [-1, 240],
    [-9, 0],
  ]) {
    const ground = new Storeys();
    ground.digs.push({ area: square(200, -20, -20), depth: -rise });
    const after = things(
      open([{ ...TREE, minHeight: 5, clumps: { size: 20 } }], before.snapshot(), { ground }),
    );
    expect(
      after.map(({ position }, index) => Math.round(position[1] - things(before)[index].position[1])),
    ).toEqual(Array(count).fill(rise));
  }
});

test("stricter rules remove nothing when the game touches ground that has not moved", () => {
  const before = open([{ ...TREE, maxSlope: 6 }]);
  for (const maxSlope of [3, 90]) {
    const after = open([{ ...TREE, maxSlope }], before.snapshot());
    after.groundChanged(MAP);
    expect(things(after)).toEqual(things(before));
  }
});

describe("a late tile", () => {
  const LAYERS = [IRON, BUSH, { ...TREE, maxSlope: 8 }];

  test.each([
    ["whole chunks", MAP, 0.05],
    ["parts of chunks", WEST, 0.05],
    ["an hour", MAP, 3600],
  ])("of %s is planted with no call from the game", (_, tile, delay) => {
    const ground = new Storeys();
    ground.missing = [tile];
    const world = open(LAYERS, undefined, { ground });
    const shown = things(world);
    for (let step = 0; step < 100; step++) world.tick(delay / 100);
    ground.missing = [];
    world.tick(delay < 1 ? 0.25 : 16);
    expect([things(world), checkWorld(world), world.nextDue()]).toEqual([
      expect.arrayContaining(shown),
      [],
      Infinity,
    ]);
    if (tile === MAP) expect(things(world)).toEqual(things(open(LAYERS)));
    expect(things(world).length / things(open(LAYERS)).length).toBeCloseTo(1, 1);
  });

  test("is not seen, and its half of a chunk is planted after a save too", () => {
    const ground = new Storeys();
    ground.missing = [WEST];
    const world = open([TREE], undefined, { ground });
    expect(world.report().layers[0].seenChunks).toBe(12);
    expect(things(open([TREE], world.savePacked()))).toEqual(things(open([TREE])));
  });

  test("gets the places whose children it had no ground for", () => {
    const camps = [
      {
        ...CAMP,
        chunks: { size: 32, area: MAP },
        capPerChunk: 2,
        children: [{ ...CHEST, count: 6, distance: [5, 6], spacing: 4 }],
      },
    ];
    const ground = new Storeys();
    ground.missing = [{ x: 64, z: -50, width: 200, length: 300 }];
    const world = open(camps, undefined, { ground });
    ground.missing = [];
    world.tick(1);
    expect(idsOf(world, "camp")).toEqual(idsOf(open(camps), "camp"));
  });

  test("is looked for less and less often, with a ray for each thing, and not when it is out of view", () => {
    const ground = new Storeys();
    ground.missing = [MAP];
    const world = open([TREE], undefined, { ground });
    const raysIn = (seconds) => {
      const before = ground.rayCount;
      for (let step = 0; step < seconds * 4; step++) world.tick(0.25);
      return (ground.rayCount - before) / 240;
    };
    expect([raysIn(16), raysIn(160)]).toEqual([7, 10]);
    world.setViewers([]);
    expect([raysIn(32), world.nextDue()]).toEqual([0, Infinity]);
  });

  test("is found before a neighbour that was planned without it is shown", () => {
    const ground = new Storeys();
    ground.missing = [{ x: 32, z: -50, width: 200, length: 300 }];
    const layers = [BUSH, TREE].map((each) => ({ ...each, capPerChunk: 30 }));
    const world = createWorld({ viewDistance: 5, layers }, { ground });
    world.setViewers([[16, 0, 16]]);
    world.tick(0);
    ground.missing = [];
    world.setViewers([[48, 0, 16]]);
    world.tick(0.01);
    expect([things(world, "bush").length, checkWorld(world)]).toEqual([30, []]);
  });
});

test.each([
  ["children", { ...CAMP, chunks: { size: 32, area: MAP }, children: [{ ...CHEST, distance: [4, 9] }] }],
  ["a group", { ...TREE, capPerChunk: 2, group: [3, 6] }],
  [
    "curvature",
    {
      ...TREE,
      weights: [
        {
          by: "curvature",
          radius: 8,
          curve: [
            [-0.2, 0],
            [0.2, 1],
          ],
        },
      ],
    },
  ],
  [
    "a biome's curvature",
    {
      ...TREE,
      scaleBy: [
        {
          by: "biome",
          biome: "ridge",
          curve: [
            [0, 1],
            [1, 2],
          ],
        },
      ],
    },
  ],
  ["embedding", { ...TREE, radius: 2, scale: 2, embed: true }],
])("tiles that are announced in any order give one world, with %s", (_, first) => {
  const tiles = [-64, 64].flatMap((x) => [-64, 64].map((z) => square(128, x, z)));
  const biomes = [
    {
      name: "ridge",
      weights: [
        {
          by: "curvature",
          radius: 8,
          curve: [
            [-0.2, 0],
            [0.2, 1],
          ],
        },
      ],
    },
  ];
  for (let seed = 0; seed < 3; seed++) {
    const recipe = { seed, biomes, layers: [first, BUSH] };
    for (const order of [tiles, tiles.toReversed()]) {
      const ground = new Storeys();
      const world = createWorld(recipe, { ground });
      ground.missing = [...tiles];
      for (const tile of tiles) world.setGroundReady(tile, false);
      for (const tile of order) {
        world.tick(0);
        ground.missing = ground.missing.filter((other) => other !== tile);
        world.setGroundReady(tile, true);
      }
      world.tick(0);
      expect(things(world)).toEqual(things(open(recipe)));
    }
  }
});

test("a seen chunk needs no ground but its own", () => {
  const layers = [IRON, BUSH, TREE];
  const before = open(layers);
  const world = createWorld({ layers }, { ground: new Storeys() });
  world.setGroundReady(square(400, -100, -100), false);
  world.setGroundReady(square(32, 32, 32), true);
  world.restore(before.snapshot());
  world.tick(0);
  expect(things(world)).toEqual(
    things(before).filter(({ position: [x, , z] }) => isIn(square(32, 32, 32), x, z)),
  );
});

describe("a dig in a place", () => {
  const camped = (chest = CHEST) => {
    const ground = new Storeys();
    return { ground, world: open([{ ...CAMP, children: [chest] }], undefined, { ground }) };
  };

  test("takes the thing over it and no other, wherever its parent is", () => {
    for (const { id } of things(camped().world)) {
      const { world, ground } = camped();
      const before = things(world);
      dig(world, ground, spotOf(world.get(id), 0.5), NaN);
      const left = before.filter((each) => each.id !== id);
      expect([things(world), things(open([CAMP], world.snapshot(), { ground }))]).toEqual([left, left]);
    }
  });

  test("makes no new chest for one that was looted", () => {
    const { world, ground } = camped({ ...CHEST, count: 1 });
    let looted = 0;
    for (let round = 1; round <= 10; round++) {
      for (const chest of things(world, "chest")) {
        looted += world.harvest(chest.id) ? 1 : 0;
        dig(world, ground, spotOf(chest, 1), round % 2 === 0 ? NaN : 0.3 * round);
      }
    }
    expect(looted).toBe(4);
  });
});

test.each([0.5, -2, 9, NaN])("a dig of %d m out of sight is as if it were watched", (depth) => {
  const recipe = {
    viewDistance: 40,
    layers: [CAMP, { ...TREE, chunks: { size: 32 }, minHeight: 5, respawn: 50, health: 2 }],
  };
  const [watched, unwatched] = [64, 5000].map((x) => {
    const ground = new Storeys();
    const world = createWorld(recipe, { ground });
    const goTo = (east, seconds = 0) => {
      world.setViewers([[east, 0, 64]]);
      world.tick(seconds);
      return things(world);
    };
    for (const { id } of goTo(64)) world.damage(id, 0.5);
    world.setViewers([[x, 0, 64]]);
    world.restore(world.savePacked());
    goTo(x);
    dig(world, ground, { x: 64, z: 64, radius: 20 }, depth);
    return [goTo(64, 10), goTo(64, 40)];
  });
  expect([unwatched, watched[0].length < 200]).toEqual([watched, true]);
});

test("a call for a whole map does not take seen things from tiles that are only unloaded", () => {
  const ground = new Storeys();
  const world = open([{ ...TREE, respawn: 50 }], undefined, { ground });
  world.setData(idsOf(world)[0], 7);
  const save = world.snapshot();
  world.setViewers([]);
  world.tick(0);
  ground.missing = [MAP];
  world.groundChanged(MAP);
  expect(world.snapshot()).toEqual(save);
});

test.each([{ embed: true }, {}])(
  "a baked thing with %j that no viewer is near goes with its ground",
  (rules) => {
    const ground = new Storeys();
    const edits = [{ kind: "add", id: "statue", layer: "ore", position: [9, ground.heightAt(9, 9), 9] }];
    const recipe = { area: MAP, layers: [{ name: "ore", count: 5, ...rules }], edits };
    const baked = { recipe, placements: scatter(recipe, ground).placements };
    const world = createWorld({}, { ground, baked });
    world.setViewers([]);
    world.restore(open([], undefined, { ground, baked }).snapshot());
    world.tick(0);
    dig(world, ground, MAP, 0.6);
    world.setViewers();
    world.tick(0);
    expect(things(world)).toEqual([]);
  },
);

test("a visit under another spacing leaves no mark, so a lake that is drained later still gets its things", () => {
  const layers = [{ ...TREE, minHeight: 5 }];
  const [stayed, returned] = [false, true].map((hasLeft) => {
    const ground = new Storeys(() => 0);
    let save = open(layers, undefined, { ground }).snapshot();
    if (hasLeft) save = open([{ ...layers[0], spacing: 9 }], save, { ground }).snapshot();
    const world = open(layers, save, { ground });
    dig(world, ground, MAP, -10);
    return things(world);
  });
  expect(stayed.length).toBeGreaterThan(0);
  expect(returned).toEqual(stayed);
});

test("a lake that is drained after a reload is planted at the pace of its waves", () => {
  const layers = [{ ...TREE, minHeight: 5, perChunk: 2 }];
  const ground = new Storeys(() => 0);
  const world = open(layers, open(layers, undefined, { ground }).snapshot(), { ground });
  dig(world, ground, MAP, -10);
  expect(things(world).length).toBe(16 * 2);
});
