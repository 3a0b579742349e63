import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadBox2D } from "../../ts-src/headless/box2d/load-box2d.js";
import { createObstacles } from "../../ts-src/headless/index.js";
import { checkTracks, createHerd } from "../../ts-src/index.js";
import { clearanceOf } from "../../ts-src/wander/check-tracks.js";
import { SKIN } from "../../ts-src/wander/agents/ports.js";
import { Walkers } from "../../ts-src/wander/walkers.js";
import { holds, whole, wholeShape } from "../support/plain-geometry.js";

describe("a walker", () => {
  function walking(obstacles?) {
    const log = [];
    const walkers = new Walkers(obstacles, {
      ended: (_, signal) => log.push(signal),
      turned: (_, time, position) => log.push([time, ...position]),
    });
    walkers.put(0, [1, 1, 1], 0.5);
    walkers.walk(
      0,
      [
        [1, 1, 1],
        [1, 5, 1],
        [1, 5, 7],
      ],
      2,
    );
    return { walkers, log, body: walkers.bodies[0] };
  }

  test("carries the rest of a stride around a corner, and tells when it passed each", () => {
    const { walkers, log, body } = walking();
    for (const seconds of [0.5, 0.5, 2]) walkers.step(seconds);
    expect(body).toMatchObject({ position: [1, 5, 3], heading: [0, 0, 1], speed: 2 });
    walkers.step(9);
    expect(log).toEqual([[0, 1, 1, 1], [2, 1, 5, 1], [5, 1, 5, 7], "arrived"]);
  });

  test("tells where it was stopped, once", () => {
    const { walkers, log } = walking();
    for (const step of [1, 1]) {
      walkers.step(step);
      walkers.stop(0);
    }
    expect(log.slice(1)).toEqual([[1, 1, 3, 1]]);
  });

  test("looks two strides ahead ten times a second, and stops before what is there", () => {
    const looks = [];
    const { walkers, log } = walking({ isWayOpen: (_, ...sweep) => looks.push(sweep) < 2 });
    for (let frame = 0; frame < 9; frame++) walkers.step(0.0625);
    expect(looks[0]).toEqual([1, 1.125, 1, expect.closeTo(1.775, 9), 0.5 + SKIN / 2]);
    expect(log.slice(1)).toEqual([[0.1875, 1, 1.375, 1], "blocked"]);
  });
});

describe("a herd", () => {
  test("keeps a crowd's discs where its walkers are", () => {
    const discs = [];
    const obstacles = {
      isClear: () => true,
      isWayClear: () => true,
      isWayOpen: () => true,
      place: (agent, x, y) => (discs[agent] = [x, y, 0]),
    };
    const herd = createHerd({ agents: 3, speed: 9 }, { obstacles });
    for (let frame = 0; frame < 100; frame++) {
      expect(discs).toEqual(herd.walkers.map(({ position }) => position));
      herd.tick(0.1);
    }
  });

  test("names the method that an obstacles port lacks", () => {
    const obstacles = { isClear: () => true, isWayClear: () => true };
    expect(() => createHerd({}, { obstacles })).toThrow("obstacles.isWayOpen is missing");
  });

  test("takes no more of Box2D's memory the longer it walks", async () => {
    const [obstacles, box2D] = [await createObstacles(), await loadBox2D()];
    const before = box2D.HEAP8.length;
    for (let move = 0; move < before / 8; move++) obstacles.place(0, move % 2, 0, 0.5);
    expect([box2D.HEAP8.length, obstacles.isClear(1, 1.9, 0, 0.5)]).toEqual([before, false]);
    obstacles.dispose();
  });

  test("starts all over what its leash and bounds share", () => {
    const { walkers } = createHerd({
      agents: 400,
      home: [20, -30],
      leash: 8,
      bounds: { x: 15, y: -50, width: 90, height: 24 },
      radius: 0.01,
    });
    const [xs, ys] = [0, 1].map((axis) => walkers.map(({ position }) => position[axis]));
    expect([xs, ys].flatMap((values) => [Math.min(...values), Math.max(...values)].map(Math.round))).toEqual([
      15, 28, -38, -26,
    ]);
    expect(xs.every((x, at) => Math.hypot(x - 20, ys[at] + 30) <= 8)).toBe(true);
  });

  test("in the plane has its home's depth", () =>
    expect(createHerd({ home: [1, 2, 3] }).walkers[0].position[2]).toBe(3));

  test("whose home is in the air starts on the wide ground, and not on the ledge below it", () => {
    const isLedge = ([x, , z]) => Math.hypot(x - 30, z + 20) < 1;
    const navigation = {
      nearest: (_, point) => [point[0], isLedge(point) ? 2 : 0, point[2]],
      path: (_, from, to) => (isLedge(from) === isLedge(to) ? [from, to] : undefined),
    };
    const start = (height) =>
      createHerd({ agents: 1, home: [30, height, -20] }, { navigation }).walkers[0].position;
    const [x, y, z] = start(5);
    expect([start(3), y, Math.hypot(x - 30, z + 20) < 4]).toEqual([[30, 2, -20], 0, true]);
  });
});

describe("the checker", () => {
  test("measures a walk's clearance as close samples do", () => {
    const point = fc.tuple(whole(-14, 14), whole(-14, 14)).map(([x, y]) => [x + 0.31, y + 0.17]);
    fc.assert(
      fc.property(wholeShape, point, point, (shape, from, to) => {
        const samples = Array.from({ length: 401 }, (_, at) =>
          from.map((part, axis) => part + ((to[axis] - part) * at) / 400),
        );
        const clearance = Math.max(clearanceOf(shape, from, to), 0);
        expect(clearance).toBeCloseTo(
          Math.max(Math.min(...samples.map((at) => clearanceOf(shape, at, at))), 0),
          0.9,
        );
        if (samples.some((at) => holds([shape], ...at))) expect(clearance).toBe(0);
      }),
    );
  });

  test.each([
    ["at its speed", { speed: 5 }, []],
    ["over its speed", { speed: 4.9 }, ["Agent 0 is too fast at 3 s."]],
    ["beyond its leash", { speed: 5, home: [4, 2], leash: 3.9 }, ["Agent 0 is beyond its leash at 3 s."]],
    [
      "across a gap",
      {
        speed: 5,
        bounds: [
          { x: 1, y: 2, radius: 2 },
          { x: 4, y: 6, radius: 2 },
        ],
      },
      ["Agent 0 leaves its bounds at 3 s."],
    ],
    ["just clear of a post", { speed: 5, obstacles: [{ x: 5.6, y: 6, radius: 1 }] }, []],
    [
      "touching a post",
      { speed: 5, obstacles: [{ x: 5.4, y: 6, radius: 1 }] },
      ["Agent 0 overlaps an obstacle at 3 s."],
    ],
  ])("judges a walk %s", (_, recipe, faults) =>
    expect(
      checkTracks(recipe, [
        [
          [2, 1, 2],
          [3, 4, 6],
        ],
      ]),
    ).toEqual(faults),
  );
});
