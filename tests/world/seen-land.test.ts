// What an update does to land that a player has seen.
import { describe, expect, test } from "vitest";
import { checkWorld, createWorld, scatter } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import {
  BUSH,
  CAMP,
  CHEST,
  idsOf,
  IRON,
  layer,
  MAP,
  open,
  places,
  spotOf,
  things,
  TREE,
} from "../support/seen-land.js";
import { isIn, Storeys } from "../support/storeys.js";

const FOREST = [IRON, BUSH, TREE];
const inChunk = ({ position: [x, , z] }) => x < 32 && z < 32;
const reportOn = (world, name) => world.report().layers.find((each) => each.name === name);

describe("every thing keeps its id, place and variant", () => {
  test.each([
    ["iron's spacing", [{ ...IRON, spacing: 9 }, BUSH, TREE]],
    ["a lower cap", [{ ...IRON, capPerChunk: 1 }, BUSH, TREE]],
    ["the order", [TREE, BUSH, IRON]],
    ["a seed", [IRON, { ...BUSH, seed: 4 }, TREE]],
    ["a sampler", [IRON, BUSH, { ...TREE, sampler: "grid" }]],
    ["a rule", [IRON, BUSH, { ...TREE, maxSlope: 3, maxHeight: 9 }]],
    [
      "a weight",
      [
        IRON,
        BUSH,
        {
          ...TREE,
          weights: [
            {
              by: "height",
              curve: [
                [9, 0],
                [12, 1],
              ],
            },
          ],
        },
      ],
    ],
    ["slower waves", [IRON, BUSH, { ...TREE, perChunk: 1, interval: 1000, chunksPerWave: 1 }]],
    ["no waves", [IRON, BUSH, { ...TREE, perChunk: 0 }]],
    ["a smaller area", [IRON, BUSH, { ...TREE, chunks: { size: 32, area: square(40) } }]],
    ["larger chunks", [IRON, BUSH, { ...TREE, chunks: { size: 64, area: MAP }, capPerChunk: 60 }]],
    ["a list for a grid", [IRON, BUSH, { ...TREE, chunks: [MAP], capPerChunk: 240, perChunk: 240 }]],
    ["a first child", [IRON, BUSH, { ...TREE, children: [{ name: "twig", distance: 1 }] }]],
    ["a group", [IRON, BUSH, { ...TREE, group: [2, 3] }]],
  ])("after a change of %s, and after the change is undone", (_, layers) => {
    const before = open(FOREST);
    const after = open(layers, before.savePacked());
    expect([places(after), after.report().warnings, checkWorld(after)]).toEqual([places(before), [], []]);
    expect(things(open(FOREST, after.snapshot()))).toEqual(things(before));
  });

  test("after a third variant, and a variant that is taken away returns with it", () => {
    const ore = (...variants) => [{ ...IRON, variants }];
    const before = open(ore("tin", "lead"));
    expect(places(open(ore("gold", "lead", "tin"), before.snapshot()))).toEqual(places(before));
    const fewer = open(ore("lead"), before.snapshot());
    expect(new Set(things(fewer).map(({ variant }) => variant))).toEqual(new Set(["lead"]));
    expect(places(open(ore("tin", "lead"), fewer.snapshot()))).toEqual(places(before));
  });

  test.each([
    ["a group that grows", { group: [3, 6] }, { group: [3, 7] }],
    ["a group that ends", { group: [3, 6] }, {}],
    ["a child that reaches farther", { children: [CHEST] }, { children: [{ ...CHEST, distance: [10, 21] }] }],
  ])("after %s, and so do their homes and harvests", (_, was, is) => {
    const herd = { ...CAMP, children: undefined, wander: { leash: 40 } };
    const before = open([{ ...herd, ...was }]);
    before.harvest(idsOf(before)[1]);
    const after = open([{ ...herd, ...is }], before.savePacked());
    const homesIn = (world) => idsOf(world).map((id) => world.homeOf(id));
    expect([places(after), homesIn(after), after.report().orphans]).toEqual([
      places(before),
      homesIn(before),
      [],
    ]);
    expect(things(after).map(({ parent }) => parent)).toEqual(things(before).map(({ parent }) => parent));
  });

  test("after its line or its cells have moved, and no id stands twice", () => {
    const fence = (z, end) => [
      layer("post", {
        capPerChunk: 99,
        along: {
          line: {
            path: [
              [2, z],
              [end, z],
            ],
          },
        },
      }),
    ];
    const before = createWorld({ viewDistance: 10, layers: fence(10, 120) }, { ground: new Storeys() });
    before.setViewers([[16, 0, 16]]);
    before.tick(0);
    const after = open(fence(100, 60), before.snapshot());
    expect([places(after), checkWorld(after)]).toEqual([expect.arrayContaining(places(before)), []]);
    expect(things(after).length).toBeGreaterThan(things(before).length);

    const farm = (x) => [
      layer("crop", { chunks: [{ cells: ["####", "####"], x }], sampler: "cells", spacing: 1 }),
    ];
    const field = open(farm(0));
    expect(places(open(farm(0.4), field.snapshot()))).toEqual(expect.arrayContaining(places(field)));
  });

  test("and takes today's pose", () => {
    const before = open([TREE]);
    const posed = [{ ...TREE, scale: [2, 3], tilt: 1, sink: 0.5, embed: true }];
    expect(things(open(posed, before.snapshot()))).toEqual(things(open(posed)));
  });

  test("a player's plant stands as a present variant, and as its own when that is back", () => {
    const before = open([TREE]);
    const id = before.plant({ layer: "tree", position: [500, 0, 0] });
    const after = open([{ ...TREE, variants: [{ name: "dead", weight: 0 }, "oak"] }], before.snapshot());
    expect([after.get(id).variant, open([TREE], after.snapshot()).get(id).variant]).toEqual(["oak", "tree"]);
  });
});

describe("a thing goes, and returns with the cause", () => {
  test.each([
    ["its layer is gone", [IRON, TREE], ({ layer: name }) => name !== "bush"],
    [
      "the recipe excludes it",
      { layers: FOREST, exclude: square(50) },
      ({ position: [x, , z] }) => x > 50 || z > 50,
    ],
    ["its layer excludes it", [IRON, { ...BUSH, exclude: MAP }, TREE], ({ layer: name }) => name !== "bush"],
  ])("when %s", (_, recipe, stays) => {
    const before = open(FOREST);
    const [taken, marked] = things(before, "bush").filter(inChunk);
    before.harvest(taken.id);
    before.setData(marked.id, 7);
    const after = open(recipe, before.snapshot());
    expect(things(after)).toEqual(things(before).filter(stays));
    expect(things(open(FOREST, after.savePacked()))).toEqual(things(before));
  });
});

describe("things are added in free room", () => {
  test("by a higher count, which moves no later layer", () => {
    const before = open(FOREST);
    const after = open([{ ...IRON, capPerChunk: 5 }, BUSH, TREE], before.snapshot());
    expect([things(after, "iron").length, checkWorld(after)]).toEqual([80, []]);
    expect(places(after)).toEqual(expect.arrayContaining(places(before)));
  });

  test.each([{}, { keepCount: true }, { maxSlope: 6 }, { respawnIn: "chunk", respawn: 9, spacing: 2 }])(
    "and a lone layer with %j then has as many as a new world",
    (rules) => {
      const [low, high] = [4, 9].map((capPerChunk) => [{ ...TREE, ...rules, capPerChunk }]);
      const after = open(high, open(low).savePacked());
      expect(things(after).length).toBe(things(open(high)).length);
      if (rules.respawn === undefined) expect(things(after)).toEqual(things(open(high)));
    },
  );

  test("by waves, and not all at once", () => {
    const slow = { ...TREE, perChunk: 1, capPerChunk: 2 };
    const before = open([slow]);
    before.tick(10);
    const after = open([{ ...slow, capPerChunk: 4 }], before.snapshot());
    expect([0, 10, 10].map((seconds) => (after.tick(seconds), things(after).length))).toEqual([32, 48, 64]);
  });

  test.each([0, 3])("by a new layer at place %d in the list", (at) => {
    const before = open(FOREST);
    const copper = layer("copper", { spacing: 3, radius: 1, capPerChunk: 2 });
    const after = open(FOREST.toSpliced(at, 0, copper), before.snapshot());
    const gaps = things(after, "copper").flatMap(({ position: [x, , z] }) =>
      things(before).map(({ position }) => Math.hypot(position[0] - x, position[2] - z)),
    );
    expect([things(after, "copper").length, Math.min(...gaps) > 1.99]).toEqual([32, true]);
    expect(places(after)).toEqual(expect.arrayContaining(places(before)));
  });

  test("by a new layer of places, each of which is clear as a whole", () => {
    const before = open([{ ...TREE, capPerChunk: 4 }]);
    const after = open(
      [
        { ...CAMP, capPerChunk: 3, children: [{ ...CHEST, distance: [2, 5] }] },
        { ...TREE, capPerChunk: 4 },
      ],
      before.snapshot(),
    );
    const gaps = things(after, "chest").flatMap(({ position: [x, , z] }) =>
      things(before).map(({ position }) => Math.hypot(position[0] - x, position[2] - z)),
    );
    expect([things(after, "chest").length, Math.min(...gaps) > 1.99]).toEqual([4 * 12, true]);
  });

  test.each([
    ["the same slots", {}],
    ["other slots", { spacing: 7 }],
  ])("but not on %s in a chunk where one was taken, until that is back", (_, change) => {
    const ore = { ...IRON, radius: 1, respawn: 100 };
    const before = open([ore]);
    before.harvest(things(before).find(inChunk).id);
    const more = [{ ...ore, ...change, capPerChunk: 5 }];
    const after = open(more, before.snapshot());
    expect([things(after).filter(inChunk).length, things(after).length]).toEqual([3, 15 * 5 + 3]);
    after.tick(100);
    expect(things(open(more, after.snapshot())).filter(inChunk).length).toBe(5);
  });

  test("in the land that a larger area gains, while a felled map stays bare", () => {
    const island = (radius) => [{ ...TREE, chunks: { size: 32, area: { x: 0, z: 0, radius } } }];
    const before = open(island(50));
    for (const id of idsOf(before)) before.harvest(id);
    const after = open(island(100), before.snapshot());
    const outside = things(open(island(100))).filter(({ position: [x, , z] }) => Math.hypot(x, z) > 50);
    expect(things(after)).toEqual(outside);
  });

  test("and a layer that finds little room names what is in its way", () => {
    const dense = { ...TREE, capPerChunk: 30, radius: undefined };
    const copper = layer("copper", { spacing: 8, capPerChunk: 2 });
    for (const world of [open([dense, copper]), open([copper, dense], open([dense]).snapshot())])
      expect(world.report().warnings).toEqual([
        expect.stringMatching(/^Layer "copper" has room for \d of 32 things .* In its way: "tree"/),
      ]);
  });
});

test("new land is today's, and keeps clear of seen land at the seam", () => {
  const recipe = (...layers) => ({
    viewDistance: 10,
    layers: layers.map((each) => ({ ...each, capPerChunk: 25 })),
  });
  const before = createWorld(recipe(BUSH, TREE), { ground: new Storeys() });
  before.setViewers([[16, 0, 16]]);
  before.tick(0);
  const today = recipe({ ...BUSH, seed: 1 }, { ...TREE, spacing: 5 });
  const after = open(today, before.snapshot());
  const isFar = ({ position: [x, , z] }) => x > 96 || z > 96;
  const [seen, rest] = [things(after).filter(inChunk), things(after).filter((each) => !inChunk(each))];
  const gaps = seen.flatMap((one) =>
    rest.map(
      (other) =>
        Math.hypot(one.position[0] - other.position[0], one.position[2] - other.position[2]) -
        (one.layer !== other.layer ? 2 : one.layer === "tree" ? 5 : 3),
    ),
  );
  expect([seen, things(after).filter(isFar), Math.min(...gaps) > -0.01]).toEqual([
    things(before),
    things(open(today)).filter(isFar),
    true,
  ]);
  expect(reportOn(after, "tree")).toMatchObject({
    olderChunks: 1,
    olderArea: 1024,
    seenThings: things(after, "tree").length,
  });
  expect(reportOn(open(today, open(today).snapshot()), "tree")).toMatchObject({
    seenChunks: 16,
    olderChunks: 0,
  });
});

describe("land is seen", () => {
  const away = () => {
    const world = createWorld({ layers: FOREST }, { ground: new Storeys() });
    world.setViewers([]);
    world.tick(0);
    return world;
  };
  const seenChunks = (world) => world.report().layers.map((each) => each.seenChunks);
  const [tree] = things(open(FOREST), "tree");

  test("not by a question, nor as a neighbour", () => {
    const world = away();
    world.get(tree.id);
    world.inspect(tree.id);
    world.explain(50, 50);
    world.harvest(tree.id.replace(/\d+$/, "700"));
    expect([seenChunks(world), world.snapshot().land]).toEqual([[0, 0, 0], []]);
  });

  test("by a change, whether it is made here or applied", () => {
    const [world, copy] = [away(), away()];
    world.onChange((change) => copy.apply(change));
    world.setData(tree.id, 1);
    expect([seenChunks(world), copy.snapshot()]).toEqual([[0, 0, 1], world.snapshot()]);
  });

  test("but not in a layer that is not remembered, which follows today's rules", () => {
    const grass = { ...BUSH, remember: false };
    const before = open([grass]);
    expect([before.snapshot().land, open([grass], open([BUSH]).snapshot()).snapshot().land]).toEqual([
      [],
      [],
    ]);
    expect(things(open([{ ...grass, spacing: 2 }], before.snapshot()))).toEqual(
      things(open([{ ...BUSH, spacing: 2 }])),
    );
  });
});

describe("a renamed layer", () => {
  const OAK = { ...TREE, name: "oak", formerly: ["tree"], variants: ["tree"] };

  test("keeps its things, what players did to them and its season", () => {
    const before = open([TREE]);
    before.harvest(idsOf(before)[0]);
    const planted = before.plant({ layer: "tree", position: [500, 0, 0] });
    const after = open([OAK], open([OAK], before.snapshot()).savePacked());
    expect(things(after)).toEqual(things(before).map((each) => ({ ...each, layer: "oak" })));
    expect([after.remove(planted), after.plant({ layer: "oak", position: [500, 0, 0] })]).toEqual([
      true,
      "oak:planted:2",
    ]);
    before.setLayerActive("tree", false);
    expect(things(open([OAK], before.snapshot()))).toEqual([]);
  });

  test("keeps a bake's points and hand edits", () => {
    const ground = new Storeys();
    const [first] = scatter({ area: MAP, layers: [{ name: "tree", count: 9 }] }, ground).placements;
    const bake = (names) =>
      scatter(
        {
          area: MAP,
          layers: [{ count: 9, variants: ["a"], ...names }],
          edits: [{ kind: "delete", id: first.id }],
        },
        ground,
      ).placements;
    expect(bake({ name: "oak", formerly: ["tree"] })).toEqual(
      bake({ name: "tree" }).map((each) => ({ ...each, layer: "oak" })),
    );
  });

  test.each([
    [[TREE, OAK], "layers[1].formerly"],
    [[OAK, TREE], "layers[1].name"],
  ])("shares no name with another", (layers, field) => {
    expect(() => open(layers)).toThrow(field);
  });
});

describe("a respawn counts from the harvest, by today's rules", () => {
  const backAt = (was, is, more = {}) => {
    const before = open([{ ...TREE, ...more, respawn: was }]);
    before.tick(5);
    before.harvest(idsOf(before)[0]);
    before.tick(20);
    const after = open([{ ...TREE, ...more, respawn: is }], before.savePacked());
    while (things(after).length < 240 && after.nextDue() < Infinity) after.tickTo(after.nextDue());
    return things(after).length === 240 ? after.time() : undefined;
  };

  test.each([
    [600_000, 60, 65],
    [undefined, 60, 65],
    [60, 600, 605],
    [600, 10, 25],
    [10, 600, 25],
    [60, undefined, undefined],
  ])("from %j to %j it is back at %j", (was, is, time) => {
    expect([backAt(was, is), backAt(was, is, { respawnIn: was && is ? "chunk" : "place" })]).toEqual([
      time,
      time,
    ]);
  });

  test("and a refill waits for the first wave after that", () => {
    expect([backAt(600_000, 60, { refill: true }), backAt(30, 600, { refill: true })]).toEqual([70, 610]);
  });
});

describe("a bake in a world", () => {
  const ORE = { name: "ore", count: 12, spacing: 5, variants: ["tin", "lead"] };
  const bake = (change, rest) => {
    const recipe = { area: square(256), layers: [{ ...ORE, ...change }], ...rest };
    return { baked: { recipe, placements: scatter(recipe, new Storeys()).placements } };
  };
  const mined = () => {
    const world = open([], undefined, bake());
    world.harvest(idsOf(world)[0]);
    return world;
  };

  test.each([
    { seed: 5 },
    { spacing: 7 },
    { count: 3 },
    { maxHeight: 9 },
    { variants: ["zinc", "lead", "tin"] },
  ])("keeps its things and its harvests when it is baked again with %j", (change) => {
    const before = mined();
    const after = open([], before.snapshot(), bake(change));
    expect([places(after), after.report().warnings]).toEqual([places(before), []]);
    expect([
      after.harvest(idsOf(after)[0]),
      things(open([], after.savePacked(), bake(change))).length,
    ]).toEqual([true, 10]);
  });

  test("stands them at the heights that were seen, if the world has no ground", () => {
    const before = mined();
    const after = createWorld({}, bake({ seed: 5 }));
    after.restore(before.snapshot());
    after.tick(0);
    const errors = things(after).map(({ position }, index) =>
      Math.abs(position[1] - things(before)[index].position[1]),
    );
    expect([idsOf(after), Math.max(...errors) <= 1 / 32]).toEqual([idsOf(before), true]);
  });

  test("gains the things of a higher count", () => {
    const after = open([], open([], undefined, bake()).snapshot(), bake({ count: 30 }));
    expect(things(after)).toEqual(things(open([], undefined, bake({ count: 30 }))));
  });

  test("has the new bake only where no viewer has been, though nothing stood there", () => {
    const before = createWorld({ viewDistance: 60 }, { ...bake({ count: 3 }), ground: new Storeys() });
    before.setViewers([[64, 0, 64]]);
    before.tick(0);
    const today = bake({ seed: 5, count: 3 }, {});
    const isSeen = ({ position: [x, , z] }) => x < 128 && z < 128;
    const fresh = things(open([], undefined, today));
    expect(fresh.some(isSeen)).toBe(true);
    expect(things(open([], before.snapshot(), today))).toEqual(
      expect.arrayContaining([...things(before), ...fresh.filter((each) => !isSeen(each))]),
    );
    expect(things(open([], before.snapshot(), today)).filter(isSeen)).toEqual(things(before).filter(isSeen));
  });

  test("follows today's hand edits, and their undoing", () => {
    const plain = things(open([], undefined, bake()));
    const edits = [
      { kind: "delete", id: plain[0].id },
      { kind: "transform", id: plain[1].id, position: [200, 30, 200] },
      { kind: "add", id: "statue", layer: "ore", position: [9, 9, 9] },
    ];
    const edited = open([], undefined, bake({}, { edits }));
    expect(things(open([], open([], undefined, bake()).snapshot(), bake({}, { edits })))).toEqual(
      things(edited),
    );
    expect(things(open([], edited.snapshot(), bake()))).toEqual(plain);
    const otherSeed = open(
      [],
      open([], undefined, bake()).snapshot(),
      bake({ seed: 5 }, { edits: edits.slice(0, 1) }),
    );
    expect(idsOf(otherSeed)).toEqual(plain.slice(1).map(({ id }) => id));
  });

  test("puts no new thing on a seen planted one, and no child without its parent", () => {
    const before = open([TREE]);
    const after = open(
      [TREE],
      before.snapshot(),
      bake({ count: 60, radius: 2, children: [{ name: "cart", distance: 3 }] }),
    );
    const gaps = things(after, "ore").flatMap(({ position: [x, , z] }) =>
      things(before).map(({ position }) => Math.hypot(position[0] - x, position[2] - z)),
    );
    expect([places(after, "tree"), Math.min(...gaps) > 2.99, things(after, "ore").length < 60]).toEqual([
      places(before),
      true,
      true,
    ]);
    expect(idsOf(after, "ore")).toEqual(
      expect.arrayContaining(things(after, "cart").map(({ parent }) => parent)),
    );
  });
});

describe("regenerate", () => {
  const WEST = { ...MAP, width: 50 };
  const isWest = ({ position: [x, , z] }) => isIn(WEST, x, z);

  test.each([{ spacing: 5 }, { maxSlope: 6, variants: ["a", "b"] }, { chunks: { size: 40, area: MAP } }])(
    "gives all the land today's rules after %j, loaded or not",
    (change) => {
      const today = [IRON, { ...BUSH, ...change }, TREE];
      for (const viewers of [undefined, []]) {
        const world = open(today, open(FOREST).snapshot());
        world.setViewers(viewers);
        world.tick(0);
        world.regenerate(square(200, -20, -20));
        const later = viewers === undefined ? world : open(today, world.savePacked());
        expect([things(later), later.report().layers.map(({ olderChunks }) => olderChunks)]).toEqual([
          things(open(today)),
          [0, 0, 0],
        ]);
      }
    },
  );

  test.each([{ spacing: 5 }, { maxSlope: 6 }])("changes only its area and its layer after %j", (change) => {
    const before = open([IRON, TREE]);
    const world = open(
      [
        { ...IRON, seed: 1 },
        { ...TREE, ...change },
      ],
      before.snapshot(),
    );
    const causes = new Set();
    world.on(({ type, cause }) => type === "removed" && causes.add(cause));
    world.regenerate(WEST, { layer: "tree" });
    const isSpared = (each) => each.layer === "iron" || !isWest(each);
    expect([things(world).filter(isSpared), [...causes]]).toEqual([
      things(before).filter(isSpared),
      ["regenerated"],
    ]);
    expect(things(world, "tree").filter(isWest).length).toBeGreaterThan(10);
    expect(things(world, "tree").filter(isWest)).not.toEqual(things(before, "tree").filter(isWest));
    expect(
      things(
        open(
          [
            { ...IRON, seed: 1 },
            { ...TREE, ...change },
          ],
          world.snapshot(),
        ),
      ),
    ).toEqual(things(world));
  });

  test("spares what a player changed or planted, and a place as a whole", () => {
    const rules = [CAMP, { ...TREE, health: 3, respawn: 50 }];
    const before = open(rules);
    const [felled, damaged, marked] = things(before, "tree");
    const [looted] = things(before, "chest");
    before.harvest(felled.id);
    before.damage(damaged.id, 1);
    before.setData(marked.id, 7);
    before.harvest(looted.id);
    const planted = before.plant({ layer: "tree", position: [9, 9, 9] });
    const world = open(
      rules.map((each) => ({ ...each, seed: 1 })),
      before.snapshot(),
    );
    world.regenerate(MAP);
    const camp = things(before).filter(({ id, parent }) => id === looted.parent || parent === looted.parent);
    const old = new Set(idsOf(before));
    expect(things(world).filter(({ id }) => old.has(id))).toEqual(
      things(before).filter(
        (each) => camp.some(({ id }) => id === each.id) || [damaged.id, marked.id, planted].includes(each.id),
      ),
    );
    world.tick(50);
    expect([world.get(felled.id).position, checkWorld(world), world.report().orphans]).toEqual([
      felled.position,
      [],
      [],
    ]);
  });

  test("is a change that another world can apply", () => {
    const save = open(FOREST).snapshot();
    const [world, copy] = [0, 1].map(() => open([IRON, BUSH, { ...TREE, spacing: 5 }], save));
    world.onChange((change) => copy.apply(JSON.parse(JSON.stringify(change))));
    world.regenerate(WEST);
    copy.tick(0);
    expect(things(copy)).toEqual(things(world));
  });
});

describe("inspect", () => {
  const STAGES = [
    { name: "stump", from: 0 },
    { name: "sapling", from: 0.5 },
  ];
  const harvest = (world, { id }) => world.harvest(id);

  test.each([
    [{ state: "standing" }, {}, () => undefined],
    [
      {
        state: "harvested",
        since: 7,
        until: 107,
        message: "It was harvested at 7 s, and grows back at 107 s.",
      },
      {},
      harvest,
    ],
    [{ state: "harvested", since: 7 }, { respawn: undefined }, harvest],
    [{ state: "growing", since: 7, until: 107 }, {}, (world, tree) => harvest(world, tree) && world.tick(60)],
    [{ state: "moved", since: 7 }, { respawnIn: "chunk" }, harvest],
    [{ state: "removed", since: 7 }, {}, (world, { id }) => world.remove(id)],
    [{ state: "inactive", since: 7 }, {}, (world) => world.setLayerActive("tree", false)],
    [{ state: "blocked", blocker: "hut" }, {}, (world, tree) => world.block("hut", spotOf(tree, 1))],
    [
      { state: "blocked", blocker: "tree:planted:1" },
      {},
      (world, { position }) => world.plant({ layer: "tree", position }),
    ],
    [
      { state: "harvested", since: 7, until: 107, blocker: "hut" },
      {},
      (world, tree) => harvest(world, tree) && world.block("hut", spotOf(tree, 1)),
    ],
    [{ state: "waiting" }, {}, (world) => world.setGroundReady(MAP, false)],
    [
      { state: "lost", since: 7 },
      {},
      (world, tree, ground) =>
        ground.digs.push({ area: spotOf(tree, 1), depth: NaN }) && world.groundChanged(spotOf(tree, 1)),
    ],
  ])("says %j, loaded or not", (expected, rules, act) => {
    for (const viewers of [undefined, []]) {
      const ground = new Storeys();
      const world = open([{ ...TREE, respawn: 100, stages: STAGES, ...rules }], undefined, { ground });
      const [tree] = things(world);
      world.setViewers(viewers);
      world.tick(7);
      act(world, tree, ground);
      expect(world.inspect(tree.id)).toEqual({ message: expect.stringMatching(/^It .*\.$/), ...expected });
    }
  });

  test("tells of a wave to come, a player in the way, an exclusion and an id that has no place", () => {
    const [{ id, position }] = things(open([TREE])).slice(-1);
    const save = open([TREE]).snapshot();
    expect(open([{ ...TREE, perChunk: 1 }]).inspect(id)).toMatchObject({
      state: "unplanted",
      until: expect.any(Number),
    });
    expect(open({ layers: [TREE], exclude: MAP }, save).inspect(id).state).toBe("excluded");
    expect(open([IRON], save).inspect(id)).toEqual({
      state: "unknown",
      message: `Nothing in this world has the id "${id}".`,
    });
    const world = open({ playerDistance: 3, layers: [{ ...TREE, respawn: 1 }] });
    world.harvest(id);
    world.setPlayers([position]);
    world.tick(2);
    expect(world.inspect(id).state).toBe("held");
  });
});

test("seen land gains spare slots when its layer starts to respawn elsewhere", () => {
  const world = open([{ ...TREE, respawn: 5, respawnIn: "chunk" }], open([TREE]).snapshot());
  const before = idsOf(world);
  world.harvest(before[0]);
  world.tick(6);
  expect([idsOf(world).length, idsOf(world).includes(before[0])]).toEqual([before.length, false]);
});

test("loading only the differences shows a save's own land, though it was seen under the same rules", () => {
  const layers = [{ ...TREE, maxSlope: 6, keepCount: true }];
  const other = open(layers, undefined, { ground: new Storeys(() => 10) });
  const world = open(layers);
  expect(idsOf(world)).not.toEqual(idsOf(other));
  world.restore(other.snapshot(), { onlyDifferences: true });
  world.tick(0);
  expect(places(world)).toEqual(places(open(layers, other.snapshot())));
});

test("what regenerate drops from kept land stays dropped in a save, and never overrides a later harvest", () => {
  let height = 0;
  const made = (size) =>
    createWorld(
      {
        layers: [{ name: "tree", chunks: { size, area: square(20) }, perChunk: 9, spacing: 3, respawn: 60 }],
      },
      { ground: groundFrom(() => height) },
    );
  const [first, world, loaded] = [27, 20, 20].map((size) => made(size));
  first.tick(0);
  world.restore(first.snapshot());
  world.tick(0);
  height = 2;
  world.groundChanged(square(20));
  world.regenerate(square(27));
  const [{ id }] = world.plants();
  world.harvest(id);
  loaded.restore(world.snapshot());
  expect(loaded.snapshot().changes).toMatchObject([{ id, state: "harvested" }]);
});

test.each([
  ["spacing", (least) => [{ ...TREE, spacing: least, capPerChunk: 100 }]],
  [
    "radius",
    (least) => [
      { ...IRON, radius: least, spacing: 2 * least, capPerChunk: 30 },
      { ...BUSH, capPerChunk: 100 },
    ],
  ],
])("the checker passes a world whose %s was lowered for a while", (_, layersAt) => {
  const visit = (least, save, x) =>
    open(
      layersAt(least).map((each) => ({ ...each, viewDistance: 10 })),
      save,
      { viewers: x && [[x, 0, 48]] },
    );
  const save = visit(2, visit(6, undefined, 48).save(), 80).save();
  expect(checkWorld(visit(6, save))).toEqual([]);
});
