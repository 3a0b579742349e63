import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { measureTargets, measureTrips } from "../../ts-src/bench/wander-quality.js";
import {
  createNavigation,
  createObstacles,
  readTerrain,
  sampleHeights,
} from "../../ts-src/headless/index.js";
import { recordTracks } from "../../ts-src/headless/record-tracks.js";
import { checkTracks, createHerd, createWanderSystem, floorArea, generateRooms } from "../../ts-src/index.js";
import { readHerdRecipe } from "../../ts-src/wander/herd-recipe.js";
import { scratch, sharedTerrain, wildseed } from "../support/files.js";
import { decimal, maybe } from "../support/recipes.js";

const gap = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));
const PEN = { x: 0, y: 0, width: 30, height: 20 };
const owned = (thing) => (onTestFinished(() => thing.dispose()), thing);

/** A NavMesh over level floors, each [x, z, width, length, y]. */
async function floors(...rects) {
  const vertices = rects.flatMap(([x, z, width, length, y = 0]) => [
    x,
    y,
    z,
    x,
    y,
    z + length,
    x + width,
    y,
    z + length,
    x + width,
    y,
    z,
  ]);
  const triangles = rects.flatMap((_, at) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * at + corner));
  return owned(
    await createNavigation({
      kind: "mesh",
      vertices: Float32Array.from(vertices),
      triangles: Uint32Array.from(triangles),
    }),
  );
}

/** Runs a herd, and keeps each event with where its agent stood. */
function watch(herd) {
  const events = [];
  herd.system.on((event) => events.push({ ...event, at: [...herd.walkers[event.agent].position] }));
  const run = (seconds) => {
    for (let frame = 0; frame < seconds * 10; frame++) herd.tick(0.1);
  };
  return {
    ...herd,
    herd,
    events,
    run,
    hops: () => events.filter(({ cause }) => cause === "chose"),
    causes: () => events.map(({ cause }) => cause),
  };
}

describe("promises", () => {
  test("20,000 targets on a real level are reachable, in range, on the leash, off the edges and even", async (context) => {
    const mesh = owned(await createNavigation(readTerrain(sharedTerrain(context, "nav_test.obj"))));
    const { ours, classic, evenOnEdge } = measureTargets(mesh, mesh.nearest(0, [4, -2, -2], 2), 20_000);
    expect(ours).toMatchObject({ unreachable: 0, beyondRange: 0, beyondLeash: 0 });
    expect(ours.onEdge).toBeLessThan(2 * evenOnEdge);
    expect(Math.max(ours.centreOverRim, 1 / ours.centreOverRim)).toBeLessThan(1.3);
    expect(classic.onEdge).toBeGreaterThan(2 * evenOnEdge);
  });

  test("20,000 trips in 2D never overlap an obstacle", async () => {
    const { trips, ours, classic } = await measureTrips(20_000);
    expect([trips >= 20_000, ours, classic > 0.1]).toEqual([true, 0, true]);
  });

  test("any 2D recipe's tracks pass the checker", async () => {
    const point = fc.tuple(decimal(0, 30), decimal(0, 20));
    const obstacle = fc.oneof(
      fc.record({ x: decimal(0, 30), y: decimal(0, 20), width: decimal(0.05, 5), height: decimal(0.05, 5) }),
      fc.record({ x: decimal(0, 30), y: decimal(0, 20), radius: decimal(0.05, 2) }),
      point.map(([x, y]) => ({
        points: [
          [x, y],
          [x + 4, y],
          [x + 1, y + 1],
          [x, y + 4],
        ],
      })),
    );
    const recipe = fc.record({
      seed: fc.nat(),
      agents: fc.integer({ min: 1, max: 5 }),
      radius: decimal(0.1, 0.8),
      speed: decimal(0.5, 9),
      range: decimal(1, 40),
      wait: decimal(0, 1),
      interval: maybe(decimal(0.3, 3)),
      forwardBias: decimal(0, 1),
      bounds: fc.constantFrom(
        PEN,
        { x: 15, y: 10, radius: 11 },
        [
          { ...PEN, width: 6 },
          { ...PEN, height: 5 },
        ],
        {
          points: [
            [0, 0],
            [30, 0],
            [30, 20],
            [15, 4],
            [0, 20],
          ],
        },
      ),
      obstacles: fc.array(obstacle, { maxLength: 6 }),
    });
    await fc.assert(
      fc.asyncProperty(recipe, async (each) => {
        const obstacles = await createObstacles(each.obstacles);
        const { tracks, report } = recordTracks(readHerdRecipe(each, true), { obstacles }, 60);
        obstacles.dispose();
        expect([checkTracks(each, tracks), report.causes.chose > 0]).toEqual([[], true]);
      }),
    );
  });

  test.each([
    [
      "too fast",
      [
        [0, 1, 1],
        [1, 9, 1],
      ],
    ],
    [
      "leaves its bounds",
      [
        [0, 1, 1],
        [9, -1, 1],
      ],
    ],
    [
      "overlaps an obstacle",
      [
        [0, 1, 4.7],
        [9, 9, 4.7],
      ],
    ],
  ])("the checker notices: %s", (fault, track) => {
    expect(
      checkTracks({ bounds: PEN, obstacles: [{ x: 5, y: 5, width: 2, height: 3 }] }, [track]).join(),
    ).toContain(fault);
  });
});

describe("cases", () => {
  test.each([
    [1, 10],
    [10, 60],
  ])("range %i on one polygon of side %i stays in range with few queries", async (range, side) => {
    const mesh = await floors([-side / 2, -side / 2, side, side]);
    let queries = 0;
    const navigation = {
      nearest: (...parts) => (queries++, mesh.nearest(...parts)),
      path: (...parts) => mesh.path(...parts),
    };
    const { run, hops } = watch(createHerd({ agents: 1, range, wait: 0 }, { navigation }));
    run(1000);
    expect(Math.max(...hops().map(({ at, target }) => gap(at, target)))).toBeLessThanOrEqual(range);
    expect(queries / hops().length).toBeLessThan(1.5);
  });

  test("an agent keeps to its own island and floor", async () => {
    const navigation = await floors([0, 0, 8, 8], [9, 0, 8, 8], [0, 0, 8, 8, 3]);
    const { run, hops } = watch(createHerd({ agents: 2, home: [4, 0, 4] }, { navigation }));
    run(600);
    expect(hops().length).toBeGreaterThan(200);
    expect(hops().filter(({ target: [x, y] }) => x > 8 || y > 1)).toEqual([]);
  });

  test("shut in a box, it waits, backs off and reports, and never teleports", async () => {
    const obstacles = owned(await createObstacles());
    const { run, causes, system, walkers } = watch(createHerd({ agents: 1, bounds: PEN }, { obstacles }));
    const [x, y] = walkers[0].position;
    const walls = [
      [-1, -1, 2, 0.4],
      [-1, 0.6, 2, 0.4],
      [-1, -1, 0.4, 2],
      [0.6, -1, 0.4, 2],
    ].map(([dx, dy, width, height]) => obstacles.add({ x: x + dx, y: y + dy, width, height }));
    run(60);
    expect([causes(), walkers[0].position, system.nextDue() > 60]).toEqual([["nowhere"], [x, y, 0], true]);
    walls.forEach((wall) => obstacles.remove(wall));
    run(11);
    expect(causes()[1]).toBe("chose");
  });

  test("after 1,000 hops at range 5 it is still on its leash, and has climbed its hill", async () => {
    const navigation = owned(
      await createNavigation(sampleHeights({ columns: 41, rows: 41, cellSize: 1 }, (x) => 0.7 * x)),
    );
    const { run, hops } = watch(
      createHerd({ agents: 1, range: 5, wait: 0, home: [20, 14, 20] }, { navigation }),
    );
    while (hops().length < 1000) run(100);
    const heights = hops().map(({ target }) => target[1]);
    expect(Math.max(...hops().map(({ target }) => gap(target, [20, 14, 20])))).toBeLessThanOrEqual(15);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(14);
  });

  test("when a door closes on its path, it reports and chooses again", async () => {
    const obstacles = owned(await createObstacles());
    const { run, causes, system, walkers } = watch(createHerd({ agents: 1, bounds: PEN }, { obstacles }));
    system.redirect(0, [walkers[0].position[0] + 20, walkers[0].position[1], 0]);
    obstacles.add({ x: walkers[0].position[0] + 5, y: -50, width: 0.1, height: 100 });
    run(4);
    expect(causes().slice(0, 3)).toEqual(["redirected", "blocked", "chose"]);
  });

  test("in an L-shaped corridor the body clears the corner", async () => {
    const navigation = await floors([0, 0, 12, 3], [9, 0, 3, 12]);
    const { tracks } = recordTracks(
      readHerdRecipe({ agents: 3, range: 20, home: [10, 0, 1] }, false),
      { navigation },
      600,
    );
    const inside = { radius: 0.35, leash: 99, obstacles: [{ x: 0, y: 3, width: 9, height: 9 }] };
    expect(
      checkTracks(
        inside,
        tracks.map((track) => track.map(([t, x, , z]) => [t, x, z])),
      ),
    ).toEqual([]);
    expect(tracks[0].some(([, x]) => x < 4) && tracks[0].some(([, , , z]) => z > 8)).toBe(true);
  });

  test("before its ground exists it is not ready, and then it walks", () => {
    const [causes, walks] = [[], []];
    let position = undefined;
    const system = createWanderSystem({
      movers: { locate: () => position, walk: (_, corners) => walks.push(corners), stop() {} },
    });
    system.on(({ cause }) => causes.push(cause));
    system.add(7);
    for (let second = 0; second < 9; second++) system.tick(1);
    position = [500, 500, 3];
    system.tick(2);
    expect([causes, gap(walks[0][1], position) <= 10, walks[0][1][2]]).toEqual([
      ["notReady", "chose"],
      true,
      3,
    ]);
    system.tick(100);
    expect(causes.slice(2)).toEqual(["stuck", "chose"]);
  });

  test("it walks out of an obstacle that it starts in, however large", async () => {
    const obstacles = owned(await createObstacles());
    const { run, walkers } = watch(createHerd({ agents: 1, range: 2, leash: 50 }, { obstacles }));
    const [x, y] = walkers[0].position;
    obstacles.add({ x, y, radius: 4 });
    run(40);
    expect(gap(walkers[0].position, [x, y, 0])).toBeGreaterThan(4.5);
  });
});

describe("control", () => {
  test("pause, redirect and resume", () => {
    const { run, causes, system, walkers } = watch(createHerd({ agents: 1, wait: 1 }));
    run(1.2);
    system.pause(0);
    const stood = [...walkers[0].position];
    run(9);
    expect([walkers[0].position, walkers[0].speed, system.nextDue()]).toEqual([stood, 0, Infinity]);
    system.resume(0);
    expect(system.redirect(0, [90, 0, 0])).toBe(true);
    run(55);
    expect(causes().slice(0, 5)).toEqual(["chose", "paused", "resumed", "redirected", "arrived"]);
    run(200);
    expect(gap(walkers[0].position, [0, 0, 0])).toBeLessThanOrEqual(15);
  });

  test("a herd follows its home", () => {
    const { run, system, walkers } = watch(createHerd({ agents: 4, leash: 5 }));
    walkers.forEach((_, agent) => system.setHome(agent, [60, -40, 0]));
    run(200);
    expect(Math.max(...walkers.map(({ position }) => gap(position, [60, -40, 0])))).toBeLessThanOrEqual(
      5.001,
    );
  });

  test("a timer cuts a walk short, and the least hop holds", () => {
    const { run, causes, hops } = watch(createHerd({ agents: 1, interval: 1, minHop: 8, leash: 100 }));
    run(100);
    expect(new Set(causes())).toEqual(new Set(["chose", "timer"]));
    expect(Math.min(...hops().map(({ at, target }) => gap(at, target)))).toBeGreaterThanOrEqual(8);
  });

  test("a forward bias makes it turn back less", () => {
    const turnsBack = (forwardBias) => {
      const { run, hops } = watch(createHerd({ agents: 1, wait: 0, leash: 5000, forwardBias }));
      run(1000);
      const ways = hops().map(({ at, target }) => [target[0] - at[0], target[1] - at[1]]);
      return (
        ways.filter(([x, y], at) => at > 0 && x * ways[at - 1][0] + y * ways[at - 1][1] < 0).length /
        ways.length
      );
    };
    expect([turnsBack(0) > 0.4, turnsBack(1) < 0.15]).toEqual([true, true]);
  });

  test("a score draws it, and one that throws stops only its own agent", () => {
    const score = ({ agent, target }) => (agent === 0 ? null.length : target[0]);
    const { run, system, walkers, events } = watch(createHerd({ agents: 2 }, { score }));
    run(200);
    expect([system.status(0).cause, events.find(({ error }) => error).error.name]).toEqual([
      "failed",
      "TypeError",
    ]);
    expect(walkers[1].position[0]).toBeGreaterThan(8);
  });

  test("a budget spreads decisions over ticks", () => {
    let walks = 0;
    const system = createWanderSystem({
      movers: { locate: () => [0, 0, 0], walk: () => walks++, stop() {} },
    });
    for (let agent = 0; agent < 10; agent++) system.add(agent);
    expect([system.tick(3, 4), walks, system.tick(0, 6), walks]).toEqual([false, 4, true, 10]);
  });

  test("a dungeon's floor is an area to wander in", () => {
    const area = floorArea(generateRooms({ seed: 1, count: 5, separation: "solver" }), { tileSize: 2 });
    const recipe = {
      agents: 6,
      wait: 0,
      bounds: area.map(({ x, z, width, length }) => ({ x, y: z, width, height: length })),
    };
    const { tracks, report } = recordTracks(readHerdRecipe(recipe, true), {}, 300);
    expect([checkTracks(recipe, tracks), report.causes.arrived > 500]).toEqual([[], true]);
  });

  test.each([
    [{ range: 0 }, "range is 0"],
    [{ minHop: 10 }, "minHop is 10"],
    [{ wait: [3, 1] }, "least value first"],
    [{ bounds: { x: 0, y: 0, width: 0.5, height: 9 } }, "room for only 0"],
    [{ obstacles: [{ x: 0, y: 0, radius: 1 }] }, "createObstacles"],
  ])("bad input %# names the field and the fix", (recipe, message) => {
    expect(() => createHerd(recipe)).toThrow(message);
  });
});

describe("the command", () => {
  test("runs in 2D", async () => {
    const files = scratch();
    const recipe = {
      version: 1,
      seed: 7,
      agents: 20,
      radius: 0.4,
      speed: 2,
      bounds: PEN,
      obstacles: [{ x: 5, y: 5, width: 2, height: 3 }],
    };
    expect(
      await wildseed("wander", files.write("r.json", recipe), "--seconds", "60", "--out", files.path()),
    ).toMatchObject({ code: 0 });
    const { tracks } = files.json("tracks.json");
    expect([checkTracks(recipe, tracks), tracks.map((track) => [track[0][0], track.at(-1)[0]])]).toEqual([
      [],
      Array(20).fill([0, 60]),
    ]);
  });

  test("runs on a level, from a home that is inside a rock, and names a home that is off it", async (context) => {
    const files = scratch();
    const recipe = {
      version: 1,
      seed: 7,
      agents: 5,
      radius: 0.5,
      speed: 2,
      home: [0, 0, 0],
      range: 10,
      leash: 15,
    };
    const run = (changes) =>
      wildseed(
        "wander",
        files.write("r.json", { ...recipe, ...changes }),
        "--level",
        sharedTerrain(context, "nav_test.obj"),
        "--seconds",
        "600",
        "--out",
        files.path(),
      );
    expect(await run({ home: [900, 0, 0] })).toMatchObject({
      code: 2,
      error: expect.stringContaining("The nearest is at"),
    });
    await run({});
    const { tracks } = files.json("tracks.json");
    expect([checkTracks(recipe, tracks), tracks.flat().some(([, x, , z]) => Math.hypot(x, z) > 13)]).toEqual([
      [],
      true,
    ]);
  });
});
