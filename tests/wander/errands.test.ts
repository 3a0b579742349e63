import { describe, expect, test } from "vitest";
import { measureMazes, runPen, runGate } from "../../ts-src/bench/errand-quality.js";
import { createNavigation, createObstacles, readTerrain } from "../../ts-src/headless/index.js";
import { createHerd, InputError } from "../../ts-src/index.js";
import { sharedTerrain } from "../support/files.js";
import { IS_FULL } from "../support/mode.js";

const PEN = { x: 0, y: 0, width: 20, height: 20 };
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], (a[2] ?? 0) - (b[2] ?? 0));
const run = (herd, seconds, each = () => {}) => {
  for (let step = 0; step < seconds * 50; step++) {
    herd.tick(0.02);
    each();
  }
};
/** Each change but a new route, with where the agent then stood. */
const logOf = (herd) => {
  const log = [];
  herd.system.on(({ agent, cause, path }) => {
    if (path === undefined || cause === "chose")
      log.push({ agent, cause, at: [...herd.walkers[agent].position] });
  });
  return log;
};
const causes = (log) => log.map(({ cause }) => cause);

test("in a maze, an agent that has a way gets there and comes home, by a short path that touches no wall", async () => {
  const { withWay, arrived, cameHome, withoutWay, refused, longest, leastClearance } = await measureMazes(
    // The last four have a gap that lies between two cells, or sharp turns round thin walls.
    [...Array(IS_FULL ? 1000 : 40).keys(), 461, 694, 1439, 1521],
  );
  expect([arrived, cameHome, refused, withoutWay > 0]).toEqual([withWay, withWay, withoutWay, true]);
  expect(longest).toBeLessThanOrEqual(1.15);
  expect(leastClearance).toBeGreaterThan(0);
}, 600_000);

test.each([true, false])(
  "60 fast agents in a pen stay apart, and keep moving (with an obstacles port: %s)",
  async (hasPort) => {
    const { leastGap, arrivals } = await runPen(hasPort, IS_FULL ? 120 : 20);
    expect(leastGap).toBeGreaterThan(0.999);
    expect(arrivals).toBeGreaterThan(100);
  },
);

test.each(IS_FULL ? [1, 2, 3, 4, 5, 6, 7, 8] : [1, 2])(
  "30 agents get through one gate to a trough, with seed %i",
  async (seed) => {
    const { arrived, farthest, leastGap } = await runGate(seed);
    expect([arrived, farthest < 6, leastGap > 0.999]).toEqual([30, true, true]);
  },
);

test("on a level, every agent that has a way reaches its goal and comes home", async (context) => {
  const navigation = await createNavigation(readTerrain(sharedTerrain(context, "nav_test.obj")));
  const home = navigation.nearest(0, [4, -2, -2], 2);
  const { vertices } = navigation.surface();
  const herd = createHerd({ agents: 60, home, leash: 5, speed: 5, wait: 0.2 }, { navigation });
  const goals = herd
    .agents()
    .map((agent) =>
      navigation.nearest(
        0,
        [...vertices.subarray(3 * ((agent * 37) % (vertices.length / 3)))].slice(0, 3),
        2,
      ),
    );
  const log = logOf(herd);
  goals.forEach((goal, agent) => herd.system.goTo(agent, goal));
  run(herd, 120);
  const outcomes = goals.map((goal, agent) => {
    const { cause, at } = log.filter((each) => each.agent === agent)[1];
    const way = navigation.path(0, home, herd.walkers[agent].position);
    expect(Math.max(...way.map((corner) => apart(corner, home)))).toBeLessThan(7.5);
    expect(cause).toBe(navigation.path(0, home, goal) === undefined ? "unreachable" : "arrived");
    if (cause === "arrived") expect(apart(at, goal)).toBeLessThan(0.01);
    return cause;
  });
  expect(new Set(outcomes).size).toBe(2);
});

describe("in the plane", () => {
  const WALL = { x: 2, y: -10, width: 0.5, height: 20 };

  test.each([4, 30])(
    "an agent whose home moves %i m, behind a wall, walks round it at its home speed",
    async (x) => {
      const herd = createHerd(
        { agents: 5, leash: 5, homeSpeed: 7, home: [-1, 0], range: 1 },
        { obstacles: await createObstacles([WALL]) },
      );
      let fastest = 0;
      run(herd, 1);
      for (const agent of herd.agents()) herd.system.setHome(agent, [x, 0, 0]);
      run(herd, 30, () => (fastest = Math.max(fastest, herd.walkers[0].speed)));
      expect([
        fastest,
        herd.walkers.every(({ position }) => position[0] > 2.5 && apart(position, [x, 0]) <= 5),
      ]).toEqual([7, true]);
    },
  );

  test("it finds another way when one closes, and says when there is none", async () => {
    const obstacles = await createObstacles([{ x: 10, y: 3, width: 1, height: 14 }]);
    const herd = createHerd({ agents: 1, bounds: PEN, wait: 100 }, { obstacles });
    herd.restore({ version: 1, agents: [{ agent: 0, position: [3, 6, 0], draws: 0, goal: [17, 6, 0] }] });
    const log = logOf(herd);
    run(herd, 1);
    obstacles.add({ x: 10, y: 0, width: 1, height: 3 });
    run(herd, 25);
    expect(log).toEqual([{ agent: 0, cause: "arrived", at: [17, 6, 0] }]);
    obstacles.add({ x: 10, y: 17, width: 1, height: 3 });
    herd.system.goTo(0, [3, 6, 0]);
    run(herd, 0.1);
    expect(causes(log).slice(1)).toEqual(["sent", "unreachable"]);
  });

  test("a goal that is walled in on an open field is given up, and one inside a trough is settled beside", async () => {
    const ring = [
      [30, -3, 7, 1],
      [30, 3, 7, 1],
      [30, -3, 1, 7],
      [36, -3, 1, 7],
      [-9, -0.5, 3, 1],
    ].map(([x, y, width, height]) => ({ x, y, width, height }));
    const herd = createHerd({ agents: 2, leash: 3, wait: 50 }, { obstacles: await createObstacles(ring) });
    const log = logOf(herd);
    herd.system.goTo(0, [33.5, 0.5, 0]);
    herd.system.goTo(1, [-7.5, 0, 0], { speed: 9 });
    run(herd, 3);
    expect(causes(log)).toEqual(["sent", "sent", "unreachable", "arrived"]);
    expect(apart(log[3].at, [-7.5, 0])).toBeLessThan(1.5);
  });

  test("a frightened animal runs along a fence, never through it", () => {
    const herd = createHerd({ agents: 1, bounds: PEN });
    herd.restore({ version: 1, agents: [{ agent: 0, position: [19, 10, 0], draws: 0, wait: 9 }] });
    const log = logOf(herd);
    herd.system.flee(0, [17, 10, 0], { distance: 8, speed: 5 });
    run(herd, 3, () => expect(herd.walkers[0].position[0]).toBeLessThanOrEqual(19.5));
    expect([causes(log).slice(0, 2), apart(log[1].at, [17, 10]) >= 8]).toEqual([
      ["fleeing", "arrived"],
      true,
    ]);
  });

  test("an animal at the end of a passage does not run at the threat to get past it", () => {
    const herd = createHerd({ agents: 1, bounds: { x: 0, y: 0, width: 40, height: 3 } });
    herd.restore({ version: 1, agents: [{ agent: 0, position: [0.6, 1.5, 0], draws: 0, wait: 9 }] });
    const log = logOf(herd);
    herd.system.flee(0, [2, 1.5, 0], { distance: 10 });
    run(herd, 6);
    expect([causes(log).slice(0, 2), log[1].at[0] < 2]).toEqual([["fleeing", "nowhere"], true]);
  });

  test("a shy herd keeps away from a player, and a cornered animal says so", () => {
    const herd = createHerd({ agents: 8, leash: 10, fleeWithin: 5 });
    let [x, nearest] = [-25, Infinity];
    run(herd, 25, () => {
      herd.system.setPlayers([[(x += 0.04), 0, 0]]);
      nearest = Math.min(nearest, ...herd.walkers.map(({ position }) => apart(position, [x, 0])));
    });
    expect(nearest).toBeGreaterThan(3.5);
    const penned = createHerd({ agents: 1, bounds: { x: 0, y: 0, width: 3, height: 3 } });
    const log = logOf(penned);
    penned.system.flee(0, [0, 0, 0]);
    run(penned, 6);
    expect(causes(log).slice(0, 2)).toEqual(["fleeing", "nowhere"]);
  });

  test("followers keep up round a wall, and wander on when their leader is gone", async () => {
    const herd = createHerd(
      { agents: 4, home: [-4, 0], leash: 3, speed: 3, wait: 100 },
      { obstacles: await createObstacles([WALL]) },
    );
    herd.system.goTo(0, [12, 0, 0], { speed: 2 });
    for (const agent of [1, 2, 3]) herd.system.follow(agent, 0, { distance: 3 });
    run(herd, 25);
    const gaps = herd.walkers.slice(1).map(({ position }) => apart(position, [12, 0]));
    expect([Math.min(...gaps) > 2, Math.max(...gaps) < 4.5, herd.system.status(1)]).toMatchObject([
      true,
      true,
      { state: "waiting", cause: "following" },
    ]);
    herd.remove(0);
    run(herd, 20);
    expect(herd.walkers[1].position[0]).toBeLessThan(2);
  });
});

describe("a herd that changes", () => {
  test("grows and shrinks, by its own methods or its system's", async () => {
    const obstacles = await createObstacles();
    const herd = createHerd({ agents: 2, bounds: PEN }, { obstacles });
    herd.system.add(2, {});
    expect(herd.add([5, 5, 0])).toBe(3);
    const [x, y] = herd.walkers[1].position;
    herd.remove(1);
    expect([herd.agents(), obstacles.isClear(9, x, y, 0.1)]).toEqual([[0, 2, 3], true]);
    run(herd, 10);
    expect([herd.add(), herd.walkers[3].position]).not.toEqual([1, [5, 5, 0]]);
    for (const act of [
      () => herd.remove(7),
      () => herd.system.add(9),
      () => herd.system.goTo(7, [0, 0, 0]),
      () => herd.system.follow(0, 7),
    ])
      expect(act).toThrow(InputError);
    expect(herd.agents()).toEqual([0, 1, 2, 3]);
  });

  test("goes on from a save as it would have, and a damaged save leaves it alone", () => {
    const recipe = { agents: 4, leash: 60 };
    const [herd, other] = [createHerd(recipe), createHerd({ ...recipe, agents: 1 })];
    herd.remove(1);
    herd.system.pause(2);
    run(herd, 7);
    const save = JSON.parse(JSON.stringify(herd.save()));
    other.restore(save);
    expect(() => other.restore({ ...save, agents: [save.agents[0], { agent: 1 }] })).toThrow(
      "save.agents[1].position",
    );
    for (const each of [herd, other]) run(each, 20);
    expect([other.agents(), other.system.status(2).state]).toEqual([[0, 2, 3], "paused"]);
    for (const agent of herd.agents())
      expect(apart(herd.walkers[agent].position, other.walkers[agent].position)).toBeLessThan(0.2);
  });

  test("gives an empty port the recipe's obstacles", async () => {
    const obstacles = await createObstacles();
    createHerd({ agents: 1, bounds: PEN, obstacles: [{ x: 5, y: 5, radius: 2 }] }, { obstacles });
    expect(obstacles.isClear(0, 5, 5, 0.1)).toBe(false);
  });
});

test("an agent that a rebuilt mesh has left in a wall walks out", async () => {
  const floor = (east) => ({
    kind: "mesh",
    vertices: Float32Array.of(0, 0, 0, 0, 0, 20, east, 0, 20, east, 0, 0),
    triangles: Uint32Array.of(0, 1, 2, 0, 2, 3),
  });
  let mesh = await createNavigation(floor(20));
  const navigation = {
    nearest: (...query) => mesh.nearest(...query),
    path: (...query) => mesh.path(...query),
  };
  const herd = createHerd({ agents: 1, home: [19, 0, 10] }, { navigation });
  mesh = await createNavigation(floor(17));
  run(herd, 20);
  expect(herd.walkers[0].position[0]).toBeLessThan(17);
});
