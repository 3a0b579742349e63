import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { createGround } from "../../ts-src/headless/index.js";
import { checkScatter, LIMITS, scatter, startScatter } from "../../ts-src/index.js";
import { cave, meshOfField } from "../../ts-src/tools/sample-solids.js";
import { gapTo, SolidGround } from "../portable/solid-ground.js";
import { hills, square } from "../support/grounds.js";
import { IS_FULL } from "../support/mode.js";
import { ball, cube, dot, facesOf, floors, gap, leastGap, ring, upOf } from "../support/solids.js";

const PLANET = { ...cube(40), up: { awayFrom: [0, 0, 0] } };
const all = (rules) => ({ name: "a", surface: "all", ...rules });
const placed = (recipe, ground) => {
  const result = scatter(recipe, ground);
  expect(checkScatter(recipe, result, ground)).toEqual([]);
  return result.placements;
};

const MESHES = {
  ball: meshOfField((x, y, z) => Math.hypot(x, y, z) - 22, [-25, -25, -25], [25, 25, 25], 1.2),
  ring: ring(),
  cave: cave(),
};
const GROUNDS = { floors: floors(6, 14) };
for (const [name, mesh] of Object.entries(MESHES)) GROUNDS[name] = await createGround(mesh);
afterAll(() => Object.values(GROUNDS).forEach((ground) => ground.dispose?.()));

describe.each(Object.keys(GROUNDS))("on the %s", (name) => {
  const ground = GROUNDS[name];

  test("a count is exact and truly spaced, and takes the first slots whatever the steps", () => {
    const rules = fc.record({
      spacing: fc.constantFrom(0.7, 1.5, 2.5),
      count: fc.integer({ min: 1, max: 100 }),
      tilt: fc.constantFrom(0, 1),
      minSlope: fc.constantFrom(0, 60),
    });
    const property = fc.property(fc.nat(), rules, fc.integer({ min: 1, max: 900 }), (seed, layer, budget) => {
      const recipe = { seed, ...cube(40), layers: [all(layer)] };
      const placements = placed(recipe, ground);
      expect(placements).toHaveLength(layer.count);
      expect(leastGap(placements)).toBeGreaterThanOrEqual(layer.spacing - 1e-4);
      const job = startScatter({ ...recipe, layers: [all({ ...layer, count: 2 * layer.count })] }, ground);
      while (!job.step(budget));
      expect(job.result().placements.slice(0, layer.count)).toEqual(placements);
    });
    fc.assert(property, { numRuns: IS_FULL ? 200 : 4 });
  });

  test("a full layer is truly spaced, and a smaller box keeps its ids and poses", () => {
    const layers = [all({ spacing: 2 })];
    const whole = placed({ ...cube(40), layers }, ground);
    expect(leastGap(whole)).toBeGreaterThanOrEqual(2 - 1e-4);
    const part = placed({ ...cube(40), area: square(30, -7, -9), layers }, ground);
    expect(part.length).toBeGreaterThan(50);
    expect(part).toEqual(whole.filter(({ position: [x, , z] }) => x >= -7 && x < 23 && z >= -9 && z < 21));
  });
});

/** The side that a face looks to, and whether it looks straight there. */
function facingOf(normal) {
  const most = Math.max(...normal.map(Math.abs));
  const axis = normal.findIndex((part) => Math.abs(part) === most);
  return `${"xyz"[axis]}${normal[axis] > 0 ? "+" : "-"} ${most > 0.82 ? "square" : "aslant"}`;
}

test.each(Object.keys(GROUNDS))("density is within a tenth on every facing of the %s", (name) => {
  const sides = [0, 1, 2].flatMap((axis) =>
    [1, -1].map((sign) => [0, 1, 2].map((each) => (each === axis ? sign : 0))),
  );
  const faces = MESHES[name]
    ? facesOf(MESHES[name])
    : sides.map((normal) => ({ normal, area: 6 * 28 * (normal[1] ? 28 : 1) }));
  const due = new Map();
  for (const { normal, area } of faces) due.set(facingOf(normal), (due.get(facingOf(normal)) ?? 0) + area);
  const found = new Map([...due.keys()].map((facing) => [facing, 0]));
  const seeds = [1, 2, 3];
  for (const seed of seeds) {
    const recipe = { seed, ...cube(40), layers: [all({ spacing: 0.4, density: 1, tilt: 1 })] };
    for (const placement of scatter(recipe, GROUNDS[name]).placements)
      found.set(facingOf(upOf(placement)), found.get(facingOf(upOf(placement))) + 1);
  }
  for (const [facing, area] of due)
    expect(Math.abs(found.get(facing) / seeds.length / area - 1), facing).toBeLessThan(0.1);
});

test("slope runs from a floor, through a wall, to a ceiling, on every storey", () => {
  const layers = [
    all({ name: "floor", maxSlope: 10 }),
    all({ name: "wall", minSlope: 80, maxSlope: 100 }),
    all({ name: "ceiling", minSlope: 170, tilt: 1 }),
  ];
  const placements = placed({ ...cube(40), layers }, floors(4));
  const of = (name) => placements.filter(({ layer }) => layer === name);
  const levels = (name) =>
    [...new Set(of(name).map(({ position }) => Math.round(position[1]) + 0))].sort((a, b) => a - b);
  expect(levels("floor")).toEqual([0, 5, 10, 15]);
  expect(levels("ceiling")).toEqual([-1, 4, 9, 14]);
  for (const each of of("ceiling")) expect(upOf(each)[1]).toBeCloseTo(-1);
  expect(of("wall").length).toBeGreaterThan(5);
  for (const each of of("wall")) {
    expect(Math.max(Math.abs(each.position[0]), Math.abs(each.position[2]))).toBeCloseTo(10, 3);
    expect(upOf(each)[1]).toBeCloseTo(1);
  }
});

test("a narrower slope loses none of the slots that suit it", () => {
  const scattered = (rules) =>
    placed({ ...cube(40), layers: [all({ density: 0.05, tilt: 1, ...rules })] }, ball(38));
  const level = scattered({}).filter((each) => upOf(each)[1] > Math.cos(Math.PI / 4.51));
  expect(level.length).toBeGreaterThan(80);
  expect(scattered({ maxSlope: 40 })).toEqual(expect.arrayContaining(level));
});

test("nothing stands above rayHeight, or below rayDepth", () => {
  const recipe = { ...cube(40), rayHeight: 9.95, rayDepth: 5.9, layers: [all({ spacing: 1 })] };
  const heights = placed(recipe, floors(4)).map(({ position }) => position[1]);
  expect([Math.min(...heights), Math.max(...heights)]).toSatisfy(
    ([low, high]) => low >= 4.05 && high <= 9.95 && high > 9.5,
  );
});

test("an upright thing on a wall sinks into the wall", () => {
  const layers = [all({ count: 9, minSlope: 80, maxSlope: 100, sink: 0.5 })];
  for (const { position } of placed({ ...cube(40), layers }, floors(1)))
    expect(Math.max(Math.abs(position[0]), Math.abs(position[2]))).toBeCloseTo(9.5, 3);
});

test("a storey that is added or taken away changes no other", () => {
  const recipe = { ...cube(40), layers: [all({ spacing: 1.5 })] };
  const [few, many] = [2, 5].map((count) => placed(recipe, floors(count)));
  expect(many.filter(({ position }) => position[1] < 7)).toEqual(few);
});

test("a face inside another collider stays bare", () => {
  const solids = [
    { centre: [0, 0, 0], radius: 9 },
    { centre: [6, -4, 0], half: [9, 3, 4] },
  ];
  for (const { position } of placed(
    { ...cube(20), layers: [all({ spacing: 1 })] },
    new SolidGround(solids),
  )) {
    expect(gap(position, [0, 0, 0])).toBeGreaterThan(8.95);
    expect(gapTo({ ...solids[1], half: [8.95, 2.95, 3.95] }, position)).toBeGreaterThan(0);
  }
});

describe("on a planet", () => {
  const ground = new SolidGround([
    { centre: [0, 0, 0], radius: 25 },
    { centre: [0, -24, 0], radius: 9 },
  ]);
  const heightOf = ({ position }) => Math.hypot(...position);

  test("things stand away from the centre, on both halves alike", () => {
    const placements = placed({ ...PLANET, layers: [all({ count: 600, maxSlope: 5 })] }, ball(25));
    for (const each of placements) expect(dot(upOf(each), each.position) / 25).toBeCloseTo(1, 4);
    expect(Math.abs(placements.filter(({ position }) => position[1] < 0).length - 300)).toBeLessThan(20);
  });

  test.each([
    ["minHeight", { minHeight: 27 }],
    [
      "a weight",
      {
        weights: [
          {
            by: "height",
            curve: [
              [27, 0],
              [27.1, 1],
            ],
          },
        ],
      },
    ],
  ])("%s measures from the centre", (_, rules) => {
    const placements = placed({ ...PLANET, layers: [all({ spacing: 1, ...rules })] }, ground);
    expect(placements.length).toBeGreaterThan(50);
    expect(Math.min(...placements.map(heightOf))).toBeGreaterThan(26.99);
  });

  test("a layer that looks down takes its slope and its up from the centre too", () => {
    const placements = placed({ ...PLANET, layers: [{ name: "a", count: 200, maxSlope: 5 }] }, ball(25));
    expect(placements).toHaveLength(200);
    for (const each of placements) expect(dot(upOf(each), each.position)).toBeCloseTo(25, 2);
  });

  test("sink goes into the ground", () => {
    for (const each of placed({ ...PLANET, layers: [all({ count: 50, sink: 0.5 })] }, ball(25)))
      expect(heightOf(each)).toBeCloseTo(24.5, 3);
  });

  test("embed leaves no rim in the air", () => {
    const layers = [all({ count: 30, spacing: 8, radius: 3, embed: true })];
    for (const each of placed({ ...PLANET, layers }, ball(25)))
      expect(Math.hypot(heightOf(each), 3)).toBeCloseTo(25, 1);
  });

  test("layers keep their distances in three dimensions", () => {
    const layers = [all({ count: 60, spacing: 6, radius: 2 }), all({ name: "b", spacing: 1, radius: 0.5 })];
    const placements = placed({ ...PLANET, layers }, ball(25));
    const [big, small] = ["a", "b"].map((name) => placements.filter(({ layer }) => layer === name));
    const gaps = small.map(({ position }) => Math.min(...big.map((other) => gap(position, other.position))));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(2.5 - 1e-4);
    const isOver = ({ position: [x, , z] }) =>
      big.some(({ position }) => Math.hypot(x - position[0], z - position[2]) < 1);
    expect(small.some(isOver)).toBe(true);
  });

  test("children stand round their parent, on the ground", () => {
    const layers = [
      all({ count: 25, spacing: 10, children: [{ name: "b", count: 4, distance: [2, 4], spacing: 1 }] }),
    ];
    const placements = placed({ ...PLANET, layers }, ball(25));
    expect(placements).toHaveLength(125);
    for (const each of placements) expect(dot(upOf(each), each.position)).toBeCloseTo(25, 2);
  });

  test("an exclusion with a y is a ball, and one without goes right through", () => {
    const poles = (exclude) =>
      [25, -25].map((y) =>
        placed({ ...PLANET, exclude, layers: [all({ spacing: 2 })] }, ball(25)).some(
          ({ position }) => gap(position, [0, y, 0]) < 7,
        ),
      );
    expect(poles({ x: 0, y: 25, z: 0, radius: 8 })).toEqual([false, true]);
    expect(poles({ x: 0, z: 0, radius: 8 })).toEqual([false, false]);
  });

  test("explain answers for the face that is nearest to a point", () => {
    const result = scatter({ ...PLANET, layers: [all({ spacing: 1, maxHeight: 26 })] }, ground);
    const thing = result.placements.find(({ position }) => position[1] < -5);
    expect(result.explain(thing.position)).toMatchObject([{ id: thing.id }]);
    expect(result.explain([0, -33, 0])).toMatchObject([{ reason: "height" }]);
  });
});

describe("in a side view", () => {
  const solids = [
    { centre: [0, -1, 0], half: [60, 1, 1] },
    { centre: [-20, 6, 0], half: [20, 1, 1] },
    { centre: [30, 20, 0], radius: 9 },
  ];
  const ground = new SolidGround(solids);
  const view = { flat: "xy", area: { x: -70, z: -10, width: 140, length: 50 } };

  test("every chest stands on a floor, and every lamp hangs from a ceiling", () => {
    const layers = [all({ count: 30, maxSlope: 1 }), all({ name: "b", count: 20, minSlope: 179, tilt: 1 })];
    const placements = placed({ ...view, layers }, ground);
    expect(placements).toHaveLength(50);
    for (const each of placements) {
      expect(each.layer === "a" ? [0, 7, 29] : [-2, 5, 11]).toContain(Math.round(each.position[1]) + 0);
      expect(upOf(each)[1]).toBeCloseTo(each.layer === "a" ? 1 : -1, 2);
      expect([each.position[2], each.rotation[0], each.rotation[1]].map(Math.abs)).toEqual([0, 0, 0]);
    }
  });

  test("a point falls up to 10 m to a floor", () => {
    const placements = placed(
      {
        ...view,
        layers: [
          all({
            points: [
              [-20, 16],
              [-20, 4],
              [10, 11],
            ],
          }),
        ],
      },
      ground,
    );
    expect(placements.map(({ position }) => Math.round(position[1]) + 0)).toEqual([7, 0]);
  });

  test("density is for a metre of outline, straight or round", () => {
    const placements = placed({ ...view, layers: [all({ spacing: 0.2, density: 2 })] }, ground);
    expect(leastGap(placements)).toBeGreaterThanOrEqual(0.2 - 1e-4);
    [244, 84, 18 * Math.PI].forEach((outline, at) => {
      const count = placements.filter(({ position }) => gapTo(solids[at], position) < 0.001).length;
      expect(Math.abs(count / outline / 2 - 1)).toBeLessThan(0.1);
    });
  });
});

describe("the user's own points", () => {
  const area = square(100, -50, -50);

  test("are dropped on the ground or stand as given, with their children", () => {
    const points = [[-40, 0], { position: [3, 90, 4], normal: [2, 0, 0] }, [-39, 0]];
    const [first, second, third] = placed({ area, layers: [{ name: "a", points, tilt: 1 }] }, ball(50));
    expect(first.position).toEqual([-40, expect.closeTo(30, 3), 0]);
    expect([second.position, upOf(second)[0]]).toEqual([[3, 90, 4], expect.closeTo(1)]);
    expect(third.position[0]).toBe(-39);
    const base = {
      name: "a",
      points: [
        [-40, 0],
        [40, 0],
      ],
      children: [{ name: "mine", count: 2, distance: [3, 6] }],
    };
    expect(placed({ area, layers: [base] }, hills()).map(({ layer }) => layer)).toEqual([
      "a",
      "a",
      ...Array(4).fill("mine"),
    ]);
  });

  test("obey the rules, and keep their ids when one is moved or added", () => {
    const idsOf = (points, rules) =>
      placed({ area, layers: [{ name: "a", points, ...rules }] }, hills()).map(({ id }) => id);
    const ids = idsOf([
      [-17, 0],
      [17, 0],
    ]);
    expect(
      idsOf(
        [
          [-17, 0],
          [17, 0],
        ],
        { minHeight: 12 },
      ),
    ).toEqual([ids[1]]);
    expect(
      idsOf([
        [-17, 5],
        [17, 0],
        [0, 0],
      ]).slice(0, 2),
    ).toEqual(ids);
  });
});

test.each([
  [
    "places that overlap",
    {
      ...cube(9),
      layers: [
        {
          name: "a",
          points: [
            [0, 0],
            [3, 0],
          ],
          children: [{ name: "b", count: 1, distance: 3 }],
        },
      ],
    },
    ball(5),
    /points\[1\].*points\[0\]/,
  ],
  ["a port that only looks down", { ...cube(9), layers: [all()] }, hills(), /castRays/],
  [
    "too many rays",
    { ...cube(3000), layers: [all({ spacing: 0.5 })] },
    ball(2900),
    /number of rays .*"a".*10000000/,
  ],
  [
    "an area beyond its ids",
    { ...cube(9), area: square(9, 50000), layers: [all({ spacing: 0.25 })] },
    ball(5),
    /spacing/,
  ],
  ["a centre with such a port", { ...PLANET, layers: [{ name: "a" }] }, hills(), /^up of layer "a"/],
  [
    "a point outside the area",
    {
      ...cube(9),
      layers: [
        {
          name: "a",
          points: [
            [0, 0],
            [50, 0],
          ],
        },
      ],
    },
    ball(5),
    /points\[1\]/,
  ],
  [
    "too many points",
    { ...cube(9), layers: [{ name: "a", points: Array(LIMITS.points + 1).fill([0, 0]) }] },
    ball(5),
    /points/,
  ],
])("refuses %s", (_, recipe, ground, message) => {
  expect(() => scatter(recipe, ground)).toThrow(message);
  expect(ground.queries ?? 0).toBeLessThan(2000);
});

describe.each([
  ["a planet", PLANET, [0, -18, 24]],
  ["a round side view", { flat: "xy", area: PLANET.area, up: PLANET.up }, [18, -24, 0]],
])("hand edits on %s", (_, options, south) => {
  const children = [{ name: "tent", count: 2, distance: [2, 4], spacing: 1 }];
  const layers = [all({ count: 1, children })];
  const edited = (...edits) => scatter({ ...options, layers, edits }, ball(30)).placements;
  const heightOf = ({ position }) => Math.hypot(...position);
  const leanOf = (thing) => dot(upOf(thing), thing.position) / heightOf(thing);
  const [camp, ...tents] = edited();

  test("a moved point stays upright, and takes its children round with it", () => {
    const [moved, ...carried] = edited({ id: camp.id, kind: "transform", position: south });
    expect(leanOf(moved)).toBeCloseTo(1, 4);
    expect(carried).toHaveLength(2);
    carried.forEach((tent, index) => {
      expect(heightOf(tent)).toBeCloseTo(30, 2);
      expect(gap(tent.position, south)).toBeCloseTo(gap(tents[index].position, camp.position), 3);
      expect(leanOf(tent)).toBeCloseTo(1, 4);
    });
  });

  test("an added point stands upright", () => {
    const added = edited({ id: "mine", kind: "add", layer: "a", position: south });
    expect(leanOf(added.find(({ id }) => id === "mine"))).toBeCloseTo(1, 4);
  });

  if (options.flat !== undefined) return;
  test("a point that is tipped over leaves its children on the ground", () => {
    const [, ...carried] = edited({
      id: camp.id,
      kind: "transform",
      position: south,
      rotation: [0.6, 0, 0, 0.8],
    });
    expect(carried.map((tent) => heightOf(tent).toFixed(2))).toEqual(["30.00", "30.00"]);
  });
});
