import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGround, createGround2D } from "../../ts-src/headless/index.js";
import { createHerd, createWildlife, createWorld } from "../../ts-src/index.js";
import { cave } from "../../ts-src/tools/sample-solids.js";
import { gapTo, SolidGround } from "../portable/solid-ground.js";
import { IS_FULL } from "../support/mode.js";
import { ball, cube, gap } from "../support/solids.js";

const FLOOR = { centre: [0, -1, 0], half: [60, 1, 60] };
const numRuns = IS_FULL ? 100 : 4;

/** Every position of every frame. Each move is also shown to `look`. */
function watch(herd, seconds, look = () => {}) {
  const seen = [];
  for (let frame = 0; frame < seconds * 10; frame++) {
    const before = herd.walkers.map(({ position }) => [...position]);
    herd.tick(0.1);
    herd.walkers.forEach(({ position }, agent) => {
      seen.push([...position]);
      look(before[agent], [...position]);
    });
  }
  return seen;
}

function causesOf(herd) {
  const causes = [];
  herd.system.on(({ cause }) => causes.push(cause));
  return causes;
}

const spanOf = (values) => [Math.min(...values), Math.max(...values)];

describe("in the air", () => {
  const air = (ground, options, level) =>
    createHerd(
      { ground: "air", agents: 3, speed: 4, wait: 0, radius: 0.3, ...options },
      { space: ground.space(3, level) },
    );

  test("it keeps its leash and clear of every collider, whatever it is told", () => {
    const near = fc.integer({ min: -12, max: 12 });
    const solid = fc.record({
      centre: fc.tuple(near, fc.nat(6), near),
      half: fc.tuple(...Array(3).fill(fc.constantFrom(0.02, 1, 3))),
    });
    const order = fc.tuple(fc.constantFrom("goTo", "flee", "follow"), fc.tuple(near, fc.nat(9), near));
    const property = fc.property(
      fc.nat(),
      fc.array(solid, { minLength: 8 }),
      fc.array(order, { minLength: 3 }),
      (seed, boxes, orders) => {
        const ground = new SolidGround([FLOOR, ...boxes]);
        const herd = air(ground, { seed, home: [0, 10, 0], leash: 14, altitude: [1, 8] });
        const look = (_, to) =>
          expect(Math.min(...ground.solids.map((each) => gapTo(each, to)))).toBeGreaterThan(0.299);
        for (const point of watch(herd, 20, look)) expect(gap(point, [0, 10, 0])).toBeLessThanOrEqual(14.001);
        for (const [verb, point] of orders) {
          herd.system[verb](0, point);
          watch(herd, 3, look);
        }
      },
    );
    fc.assert(property, { numRuns });
  });

  test("a crowded flock starts apart, stays apart and keeps flying", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const flock = { seed, agents: 12, home: [0, 3, 0], leash: 4, altitude: [1, 5] };
      const herd = air(new SolidGround([FLOOR]), flock);
      const points = watch(herd, 20);
      for (const agent of herd.agents()) herd.system.goTo(agent, [1, 3, 2]);
      points.push(...watch(herd, 20));
      let least = Infinity;
      points.forEach((point, index) => {
        for (const other of points.slice(index - (index % 12), index))
          least = Math.min(least, gap(point, other));
      });
      expect(least).toSatisfy((metres) => metres > 0.599 && metres < 0.7);
      for (const agent of herd.agents()) {
        const late = points.slice(-1200).filter((_, index) => index % 12 === agent);
        expect(new Set(late.map(String)).size).toBeGreaterThan(20);
      }
    });
    fc.assert(property, { numRuns });
  });

  /** Fliers at given points, which stay there until they are sent. */
  function placed(solids, points, options, axes = 3) {
    const recipe = { ground: "air", agents: 1, speed: 4, radius: 0.3, home: [0, 3, 0], leash: 50, wait: 100 };
    const herd = createHerd({ ...recipe, ...options }, { space: new SolidGround(solids).space(axes) });
    herd.remove(0);
    for (const point of points) herd.system.pause(herd.add(point));
    return herd;
  }

  test.each([
    ["straight over another", 3.7, false],
    ["round another at its own height", 3, true],
  ])("one goes %s", (_, height, swerves) => {
    const herd = placed(
      [FLOOR],
      [
        [0, 3, 7],
        [-5, height, 7],
      ],
    );
    herd.system.goTo(1, [5, height, 7]);
    const way = watch(herd, 8).filter((_, index) => index % 2 === 1);
    expect(Math.min(...way.map((point) => gap(point, [5, height, 7])))).toBeLessThan(0.001);
    expect(Math.min(...way.map((point) => gap(point, [0, 3, 7])))).toBeGreaterThan(0.599);
    expect(way.some(([, y, z]) => Math.hypot(y - height, z - 7) > 0.3)).toBe(swerves);
  });

  test.each([3, 2])("two that meet head on both arrive, in %i dimensions", (axes) => {
    const property = fc.property(fc.nat(), (seed) => {
      const ends = [
        [-6, 3, 0],
        [6, 3, 0],
      ];
      const herd = placed([FLOOR], ends, { seed }, axes);
      herd.system.goTo(0, ends[1]);
      herd.system.goTo(1, ends[0]);
      const points = watch(herd, 15);
      for (const agent of [0, 1]) {
        const way = points.filter((_, index) => index % 2 === agent);
        expect(Math.min(...way.map((point) => gap(point, ends[1 - agent])))).toBeLessThan(0.001);
      }
    });
    fc.assert(property, { numRuns });
  });

  test.each([
    [[20, 0.5, 0], "stuck"],
    [[1, 0.5, 0], "arrived"],
  ])("behind another in a pipe, an errand to %j ends as %s", (goal, cause) => {
    const walls = [
      [0, 2, 0],
      [0, 0, 1.5],
      [0, 0, -1.5],
    ].map((centre) => ({ centre, half: [60, 1, 1] }));
    const herd = placed(
      [FLOOR, ...walls],
      [
        [0, 0.5, 0],
        [-5, 0.5, 0],
      ],
      { home: [0, 0.5, 0], altitude: [0.4, 0.6] },
    );
    const causes = causesOf(herd);
    herd.system.goTo(1, goal);
    expect(Math.max(...watch(herd, 60).map(([x]) => x))).toBe(0);
    expect(causes.find((each) => each !== "sent" && each !== "paused")).toBe(cause);
  });

  test("one waits for another to leave a doorway, and keeps its goal in sight", () => {
    const frame = [
      [2, 13.4, 0],
      [2, -7.4, 0],
      [2, 3, 10.4],
      [2, 3, -10.4],
    ].map((centre) => ({ centre, half: [0.5, 10, 10] }));
    const herd = placed(
      [FLOOR, ...frame],
      [
        [0, 3, 0],
        [-5, 3, 0],
      ],
    );
    herd.system.goTo(1, [10, 3, 0]);
    watch(herd, 8);
    herd.remove(0);
    expect(Math.max(...watch(herd, 5).map(([x]) => x))).toBeCloseTo(10, 2);
  });

  test("a flock keeps following its leader", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const herd = air(new SolidGround([FLOOR]), { seed, agents: 8, home: [0, 3, 0], leash: 15 });
      for (let agent = 1; agent < 8; agent++) herd.system.follow(agent, 0);
      const causes = new Set();
      herd.system.on(({ agent, cause }) => agent > 0 && causes.add(cause));
      const [leader, ...others] = watch(herd, 60).slice(-8);
      expect([...causes]).toEqual(["following"]);
      expect(Math.max(...others.map((point) => gap(point, leader)))).toBeLessThan(12);
    });
    fc.assert(property, { numRuns });
  });

  test("it uses all of its altitudes, over a floor or round a planet", () => {
    const flat = watch(air(new SolidGround([FLOOR]), { home: [0, 4, 0], altitude: [3, 6] }), 100).map(
      ([, y]) => y,
    );
    expect(spanOf(flat.slice(200))).toEqual([expect.closeTo(3.1, 0), expect.closeTo(5.9, 0)]);
    const round = air(ball(30), {
      home: [0, -34, 0],
      leash: 100,
      range: 6,
      altitude: [3, 6],
      up: { awayFrom: [0, 0, 0] },
    });
    const points = watch(round, 300).slice(200);
    expect(spanOf(points.map((point) => Math.hypot(...point)))).toEqual([
      expect.closeTo(33, 0),
      expect.closeTo(36, 0),
    ]);
    expect(Math.max(...points.map(([, y]) => y))).toBeGreaterThan(0);
  });

  test("a fish keeps its depth, and does not leave the water on an errand", () => {
    const herd = air(new SolidGround([FLOOR]), { home: [0, 5, 0], depth: [2, 4] }, 8);
    expect(
      spanOf(
        watch(herd, 100)
          .slice(200)
          .map(([, y]) => y),
      ),
    ).toEqual([expect.closeTo(4.1, 0), expect.closeTo(5.9, 0)]);
    const causes = causesOf(herd);
    herd.system.goTo(0, [0, 20, 0]);
    herd.system.flee(1, [0, 0, 0]);
    expect(Math.max(...watch(herd, 10).map(([, y]) => y))).toBeLessThan(8);
    expect(causes).toContain("unreachable");
  });

  test("in a flooded cave, a fish has no surface to keep to", () => {
    const ground = new SolidGround([FLOOR, { ...FLOOR, centre: [0, 7, 0] }]);
    const heights = watch(air(ground, { home: [0, 5, 0], depth: [1, 2] }, 20), 60).map(([, y]) => y);
    expect(Math.min(...heights)).toBeLessThan(1);
  });

  test("one that a wall has come to touch can leave it, but not through it", () => {
    const ground = new SolidGround([FLOOR]);
    const herd = air(ground, { agents: 1, home: [0, 3, 0], wait: 100 });
    const [x, y, z] = herd.walkers[0].position;
    ground.solids = [FLOOR, { centre: [x + 0.2, 0, 0], half: [0.02, 30, 30] }];
    herd.system.goTo(0, [x + 5, y, z]);
    expect(Math.max(...watch(herd, 2).map(([east]) => east))).toBeLessThan(x + 0.1);
    herd.system.goTo(0, [x - 5, y, z]);
    expect(Math.min(...watch(herd, 2).map(([east]) => east))).toBeLessThan(x - 4.5);
  });

  test("an errand goes straight, or says that it cannot", () => {
    const herd = air(new SolidGround([FLOOR, { centre: [8, 5, 0], half: [0.1, 9, 30] }]), {
      agents: 1,
      home: [0, 3, 0],
      leash: 4,
    });
    const causes = causesOf(herd);
    herd.system.goTo(0, [12, 3, 0]);
    watch(herd, 1);
    expect(causes).toContain("unreachable");
    herd.system.goTo(0, [-20, 9, 5]);
    expect(Math.min(...watch(herd, 8).map((point) => gap(point, [-20, 9, 5])))).toBeLessThan(0.4);
  });

  test("it flees from a player", () => {
    const herd = air(new SolidGround([FLOOR]), { agents: 1, home: [0, 3, 0], wait: 100, fleeWithin: 5 });
    const player = herd.walkers[0].position.map((part) => part + 1);
    herd.system.setPlayers([player]);
    expect(gap(watch(herd, 4).at(-1), player)).toBeGreaterThan(8);
  });

  test("on PhysX, bats stay in the cave and fish in its lake", async () => {
    const ground = await createGround(cave());
    ground.add({ kind: "box", size: [80, 20, 40] }, { position: [0, -10, 0], layer: 4, isTrigger: true });
    const hit = new Float64Array(5);
    const look = (from, to) => {
      const length = gap(from, to);
      if (length === 0) return;
      const ray = [...from, ...to.map((part, axis) => (part - from[axis]) / length), length];
      ground.castRays({ layerMask: 1, hitTriggers: false, isPlanar: false }, Float64Array.from(ray), 1, hit);
      expect(hit[0]).toBe(-1);
    };
    const herdOf = (options) =>
      createHerd(
        { ground: "air", agents: 3, speed: 4, wait: 0, leash: 60, ...options },
        { space: ground.space() },
      );
    const bats = watch(herdOf({ home: [-12, 7, 0], altitude: [3, 12] }), 100, look);
    const fish = watch(herdOf({ home: [14, -2, 0], depth: [0.5, 5] }), 60, look);
    ground.dispose();
    const [west, east] = spanOf(bats.map(([x]) => x));
    expect(east - west).toBeGreaterThan(30);
    expect(Math.max(...fish.map(([, y]) => y))).toBeLessThan(-0.4);
    expect(new Set(fish.map(String)).size).toBeGreaterThan(1000);
  });

  test("wildlife on a planet leaves its slots, and flies at its altitude there", () => {
    const { area, ...heights } = cube(48);
    const wander = { ground: "air", altitude: [2, 3], leash: 8, wait: 0 };
    const bird = { name: "bird", surface: "all", chunks: { size: 32, area }, spacing: 3, group: 2, wander };
    const ground = ball(30);
    const world = createWorld({ ...heights, up: { awayFrom: [0, 0, 0] }, layers: [bird] }, { ground });
    const wildlife = createWildlife(world, { space: ground.space(3) });
    for (let frame = 0; frame < 200; frame++) {
      world.tick(0.2);
      wildlife.tick(0.2);
    }
    const birds = world
      .plants()
      .map(({ id }) => ({ id, at: wildlife.herd.walkers[wildlife.agentOf(id)].position }));
    expect(birds.filter(({ at }) => at[1] < -10).length).toBeGreaterThan(3);
    for (const { id, at } of birds) {
      expect(Math.hypot(...at)).toSatisfy((far) => far > 31.5 && far < 33.01);
      expect(gap(at, world.homeOf(id))).toBeLessThanOrEqual(8.001);
    }
  });
});

describe("on a ledge", async () => {
  // A platform from x = 0 to 20: a wall at its west end, then a ramp up to a shelf, and a drop at its east end.
  const ground = await createGround2D([
    { x: -30, y: -11, width: 90, height: 1 },
    { x: 0, y: -1, width: 20, height: 1 },
    { x: 1, y: 0, width: 1, height: 3 },
    {
      points: [
        [10, 0],
        [14, 2],
        [20, 2],
        [20, 0],
      ],
    },
  ]);
  const floorAt = (x) => Math.min(Math.max((x - 10) / 2, 0), 2);
  const walkers = (options) =>
    createHerd(
      { ground: "ledge", agents: 1, radius: 0.4, speed: 3, wait: 0, home: [6, 2, 0], leash: 40, ...options },
      { space: ground.space() },
    );

  test("it walks the whole platform, and turns at the wall and at the edge", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const points = watch(walkers({ seed }), 300).slice(20);
      expect(spanOf(points.map(([x]) => x))).toEqual([expect.closeTo(2.6, 0), expect.closeTo(19.8, 0)]);
      for (const [x, y] of points)
        expect(y - floorAt(x)).toSatisfy((height) => height > 0.39 && height < 0.65);
    });
    fc.assert(property, { numRuns: numRuns / 2 });
  });

  test("it keeps its leash, flees no farther than the edge, and cannot be sent to another platform", () => {
    for (const point of watch(walkers({ leash: 3 }), 60))
      expect(gap(point, [6, 2, 0])).toBeLessThanOrEqual(3.001);
    const herd = walkers({ wait: 100 });
    const causes = causesOf(herd);
    herd.system.goTo(0, [17, 2, 0]);
    expect(Math.max(...watch(herd, 8).map(([x]) => x))).toBeCloseTo(17, 2);
    herd.system.flee(0, [15, 2, 0], { distance: 30 });
    expect(Math.max(...watch(herd, 8).map(([x]) => x))).toSatisfy((x) => x > 19 && x <= 20);
    expect(causes).not.toContain("unreachable");
    for (const x of [30, 16]) {
      causes.length = 0;
      herd.system.goTo(0, [x, -10, 0]);
      expect(Math.min(...watch(herd, 3).map(([, y]) => y))).toBeGreaterThan(0);
      expect(causes).toContain("unreachable");
    }
  });

  test("it turns at a slope that is too steep, up or down", async () => {
    const terrace = await createGround2D([
      {
        points: [
          [-8, -12],
          [0, 0],
          [10, 0],
          [10, -12],
        ],
      },
      {
        points: [
          [10, -12],
          [10, 0],
          [18, 12],
          [18, -12],
        ],
      },
    ]);
    const herd = createHerd(
      { ground: "ledge", agents: 1, radius: 0.4, wait: 0, home: [5, 1, 0] },
      { space: terrace.space() },
    );
    expect(spanOf(watch(herd, 100).map(([, y]) => y))).toEqual([
      expect.closeTo(0.4, 0),
      expect.closeTo(0.5, 0),
    ]);
    terrace.dispose();
  });

  test("wildlife walks the platforms that it was planted on", () => {
    const area = { x: -32, z: -16, width: 96, length: 32 };
    const crab = {
      name: "crab",
      surface: "all",
      maxSlope: 30,
      spacing: 5,
      chunks: { size: 32, area },
      perChunk: 20,
      wander: { ground: "ledge", wait: 0 },
    };
    const world = createWorld({ flat: "xy", layers: [crab] }, { ground });
    const wildlife = createWildlife(world, { space: ground.space() });
    for (let frame = 0; frame < 100; frame++) {
      world.tick(0.2);
      wildlife.tick(0.2);
    }
    const moves = world.plants().map(({ id }) => {
      const [home, at] = [world.homeOf(id), wildlife.herd.walkers[wildlife.agentOf(id)].position];
      expect(Math.abs(at[1] - home[1])).toBeLessThan(3);
      return Math.abs(at[0] - home[0]);
    });
    expect(moves.filter((move) => move > 0.5).length).toBeGreaterThan(8);
  });
});

test.each([
  [{ ground: "air" }, {}, /ground is "air".*space port/],
  [{ ground: "ledge" }, { space: ball(1).space(3) }, /ground is "ledge"/],
  [{ altitude: 3 }, {}, /altitude is .*"air"/],
  [{ ground: "air", depth: [1, 2], home: [0, 9, 0] }, { space: ball(1).space(3) }, /water/],
])("refuses %j", (recipe, ports, message) => {
  expect(() => createHerd(recipe, ports)).toThrow(message);
});
