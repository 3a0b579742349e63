import { expect, test } from "vitest";
import { runLongMaze } from "../../ts-src/bench/errand-quality.js";
import { HOUSES, prepareOrders } from "../../ts-src/bench/workloads/town.js";
import { createObstacles } from "../../ts-src/headless/index.js";
import { createHerd } from "../../ts-src/index.js";

const YARD = { x: 0, y: 0, width: 40, height: 20 };
const FENCE = [
  { x: 20, y: 0, width: 0.4, height: 4 },
  { x: 20, y: 6, width: 0.4, height: 8 },
  { x: 20, y: 16, width: 0.4, height: 4 },
];
const [SOUTH_GATE, NORTH_GATE] = [4, 14].map((y) => ({ x: 20, y, width: 0.4, height: 2 }));

function standing(positions, obstacles, rest = { bounds: YARD }) {
  const herd = createHerd({ agents: positions.length, wait: 1000, ...rest }, { obstacles });
  herd.restore({
    version: 1,
    agents: positions.map((position, agent) => ({ agent, position, draws: 0, wait: 1000 })),
  });
  const log = [];
  let time = 0;
  herd.system.on((status) => log.push({ ...status, time }));
  const run = (seconds, budget) => {
    for (const end = time + seconds; time < end; time += 0.05) herd.tick(0.05, budget);
  };
  return { herd, log, run, outcomes: () => log.filter(({ cause }) => cause !== "sent" && cause !== "chose") };
}

/** The port as a game would write it, which cannot say when its obstacles change. */
const plainPort = (obstacles) =>
  Object.fromEntries(
    ["isClear", "isWayClear", "isWayOpen", "place", "forget"].map((name) => [
      name,
      obstacles[name].bind(obstacles),
    ]),
  );

test("a goal 1,600 m away through a maze 512 m wide is reached under a budget, by nearly the shortest way", async () => {
  const { cause, shortest, walked } = await runLongMaze(3, 60);
  expect([cause, shortest > 1500, walked / shortest <= 1.1]).toEqual(["arrived", true, true]);
});

test("workers who cross a town share what they learn of it", async () => {
  const questionsEach = async (workers) => {
    const obstacles = await createObstacles(HOUSES);
    const give = prepareOrders(obstacles, workers);
    const ask = obstacles.isWayOpen.bind(obstacles);
    let questions = 0;
    obstacles.isWayOpen = (...question) => (questions++, ask(...question));
    expect(give()).toBe(workers);
    return questions / workers;
  };
  expect(await questionsEach(1000)).toBeLessThan((await questionsEach(5)) / 5);
});

test("a search that finds no end says that it gave up, and does not hold up a short one", () => {
  // Both sides of this wall are endless.
  const isWayOpen = (_, fromX, fromY, toX, toY, radius) =>
    (Math.max(fromX, toX) < 10 - radius || Math.min(fromX, toX) > 10 + radius) &&
    (Math.max(fromX, toX) < -6 - radius ||
      Math.min(fromX, toX) > -6 + radius ||
      Math.min(fromY, toY) > 3 + radius ||
      Math.max(fromY, toY) < -3 - radius);
  const port = {
    isWayOpen,
    isWayClear: isWayOpen,
    isClear: (agent, x, y, radius) => isWayOpen(agent, x, y, x, y, radius),
    place() {},
    forget() {},
  };
  const { herd, run, outcomes } = standing(
    [
      [5, 0, 0],
      [-2, 0, 0],
    ],
    port,
    { leash: 100 },
  );
  herd.system.goTo(0, [20, 0, 0]);
  herd.system.goTo(1, [-10, 0, 0]);
  run(300, 600);
  expect(outcomes().map(({ agent, cause }) => [agent, cause])).toEqual([
    [1, "arrived"],
    [0, "gaveUp"],
  ]);
}, 60_000);

test.each([
  ["tells of changes", (obstacles) => obstacles],
  ["does not", plainPort],
  ["tells only who meets the same obstacles", (obstacles) => ({ ...plainPort(obstacles), groupOf: () => 0 })],
])("a gate that has just opened or shut counts, with a port that %s", async (_, portOf) => {
  const obstacles = await createObstacles([...FENCE, NORTH_GATE]);
  const { herd, run, outcomes } = standing([[10, 10, 0]], portOf(obstacles));
  const gate = obstacles.add(SOUTH_GATE);
  herd.system.goTo(0, [30, 10, 0]);
  run(0.1);
  obstacles.remove(gate);
  herd.system.goTo(0, [30, 10, 0]);
  run(0.1);
  herd.system.goTo(0, [30, 12, 0]);
  run(40);
  obstacles.add(SOUTH_GATE);
  herd.system.goTo(0, [10, 10, 0]);
  run(1);
  expect(outcomes().map(({ cause }) => cause)).toEqual(["unreachable", "arrived", "unreachable"]);
});

test("when a gate shuts on a crowd, all say so within a minute", async () => {
  const obstacles = await createObstacles([...FENCE, NORTH_GATE]);
  const crowd = Array.from({ length: 30 }, (_, at) => [8 + 1.5 * (at % 6), 2 + 1.5 * Math.floor(at / 6), 0]);
  const { herd, run, outcomes } = standing(crowd, obstacles);
  for (const agent of herd.agents()) herd.system.goTo(agent, [35, 10, 0]);
  run(8);
  obstacles.add({ ...SOUTH_GATE, x: 20.4 });
  run(60);
  expect([
    new Set(outcomes().map(({ agent }) => agent)).size,
    outcomes().filter(({ cause }) => cause === "unreachable").length > 15,
  ]).toEqual([30, true]);
});

test("each route is announced, also one that replaces another in mid-walk", async () => {
  const obstacles = await createObstacles(FENCE);
  const { herd, log, run } = standing([[5, 7, 0]], obstacles);
  herd.system.goTo(0, [35, 7, 0]);
  run(1);
  obstacles.add(SOUTH_GATE);
  run(60);
  const gates = log
    .filter(({ path }) => path)
    .map(({ path }) => (path.some(([, y]) => y > 14) ? "north" : "south"));
  expect([gates, log.at(-1).cause]).toEqual([["south", "north"], "arrived"]);
});

test("agents that meet different obstacles do not share a map", async () => {
  const [forCows, forHens] = [
    await createObstacles([...FENCE, NORTH_GATE, SOUTH_GATE]),
    await createObstacles([...FENCE, NORTH_GATE]),
  ];
  const port = { place() {}, forget() {}, groupOf: (agent) => agent, version: () => 0 };
  for (const name of ["isClear", "isWayClear", "isWayOpen"])
    port[name] = (agent, ...rest) => (agent === 1 ? forHens : forCows)[name](agent, ...rest);
  const { herd, run, outcomes } = standing(
    [
      [10, 10, 0],
      [10, 12, 0],
    ],
    port,
  );
  for (const agent of [0, 1]) {
    herd.system.goTo(agent, [30, 10, 0]);
    run(20);
  }
  expect(outcomes().map(({ cause }) => cause)).toEqual(["unreachable", "arrived"]);
});

test.each(["pause", "remove", "callOff"])(
  "after a %s in mid-search, the next agent gets its turn",
  async (order) => {
    const { herd, run, outcomes } = standing(
      [
        [10, 10, 0],
        [10, 12, 0],
      ],
      await createObstacles(FENCE),
    );
    for (const agent of [0, 1]) herd.system.goTo(agent, [30, 10, 0]);
    run(0.2, 6);
    (order === "remove" ? herd : herd.system)[order](0);
    run(20);
    expect(outcomes().filter(({ agent }) => agent === 1)).toMatchObject([{ cause: "arrived" }]);
  },
);
