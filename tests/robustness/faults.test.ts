// Each test counts the calls out of a clean run, and then runs again with a fault at each of them in turn.
import { describe, expect, test } from "vitest";
import { createBodies } from "../../ts-src/headless/index.js";
import * as wildseed from "../../ts-src/index.js";
import { PLANT, SCATTER } from "../support/full-recipes.js";
import { groundFrom, hills, square } from "../support/grounds.js";
import { Mirror, sorted } from "../support/worlds.js";

const FAULT = new Error("Injected");
const fail = () => {
  throw FAULT;
};

/** `run` gets a function that wraps ports. One of their calls, in each run after the first, sets off its fault. */
function atEveryCall(run) {
  let total = 0;
  for (let target = -1; target < total; target++) {
    let calls = 0;
    const trap = (port, fault) =>
      Object.fromEntries(
        Object.keys(port)
          .filter((name) => typeof port[name] === "function")
          .map((name) => [
            name,
            (...args) => {
              if (calls++ === target) fault(name);
              return port[name](...args);
            },
          ]),
      );
    run(trap, target >= 0);
    if (target < 0) total = calls;
  }
  expect(total).toBeGreaterThan(10);
}

const withFilter = (recipe) => ({
  ...recipe,
  layers: recipe.layers.map((layer) => ({ ...layer, filter: "east" })),
});
const FILTERS = { east: ({ position }) => position[0] > 3 };

describe("a scatter", () => {
  test.each([
    ["throws", fail, "failed", "Injected"],
    ["steps it", (job) => job.step(1), "failed", "from inside step()"],
    ["asks for its result", (job) => job.result(), "failed", "has no result"],
    ["cancels it", (job) => job.cancel(), "cancelled"],
  ])("has no result once a port or a filter %s", (_, fault, state, message) =>
    atEveryCall((trap, isFaulty) => {
      const filters = trap(FILTERS, () => fault(job));
      const job = wildseed.startScatter(
        withFilter(SCATTER),
        trap(hills(), () => fault(job)),
        { filters },
      );
      if (isFaulty && message !== undefined) expect(() => job.finish()).toThrow(message);
      else job.finish();
      expect([job.state(), job.step(1)]).toEqual([isFaulty ? state : "done", true]);
      if (isFaulty) expect(() => job.result()).toThrow(`its state is "${state}"`);
    }),
  );
});

describe("a dungeon", () => {
  test.each([
    ["throws", fail, "failed"],
    ["steps it", (job) => job.step(1), "failed"],
    ["cancels it", (job) => job.cancel(), "cancelled"],
  ])("closes its bodies exactly once when the port %s", async (_, fault, state) => {
    const bodies = await createBodies();
    atEveryCall((trap, isFaulty) => {
      let open = 0;
      const port = trap(bodies, () => fault(job));
      const counted = {
        ...port,
        open: (...args) => port.open(...args) && ++open > 0,
        close: () => (open--, port.close()),
      };
      const job = wildseed.startRooms({ seed: 1, count: 4 }, counted);
      if (isFaulty && state === "failed") expect(() => job.finish()).toThrow(/Injected|inside step/);
      else job.finish();
      expect([job.state(), open]).toEqual([isFaulty ? state : "done", 0]);
      bodies.close();
    });
  });
});

describe("a world", () => {
  const recipe = { ...withFilter(PLANT), obstacleMask: 256 };
  recipe.layers[0] = { ...recipe.layers[0], capPerChunk: 3, maxUnevenness: undefined };

  test.each([
    ["throws", fail],
    ["calls back in", (world) => world.tick(1)],
  ])("ends as if nothing had happened when a port or a filter %s and the call is made again", (_, fault) => {
    let clean;
    atEveryCall((trap, isFaulty) => {
      let isDug = false;
      const ground = {
        ...groundFrom((x, z) => (isDug && x < 16 && z < 16 ? (x < 10 ? NaN : 7) : 10)),
        findObstacles: (_mask, _cubes, count, found) => found.fill(0, 0, count),
      };
      const world = wildseed.createWorld(recipe, {
        ground: trap(ground, () => fault(world)),
        filters: trap(FILTERS, () => fault(world)),
      });
      const mirror = new Mirror(world);
      let faults = 0;
      const insist = (action) => {
        try {
          action();
        } catch (error) {
          faults++;
          expect(error.message).toMatch(/Injected|Only listeners may/);
          expect(mirror.text()).toBe(JSON.stringify(sorted(world.plants())));
          wildseed.createWorld(recipe, { ground, filters: FILTERS }).restore(world.snapshot());
          action();
        }
      };
      world.setViewers([[10, 0, 10]]);
      insist(() => world.tickTo(30));
      const { id } = sorted(world.plants()).findLast(({ layer }) => layer === "tree");
      insist(() => world.harvest(id));
      isDug = true;
      insist(() => world.groundChanged(square(16)));
      insist(() => world.restore(world.snapshot()));
      insist(() => world.tickTo(200));
      const end = [mirror.text(), sorted(world.snapshot().changes)];
      clean ??= end;
      expect([faults, end]).toEqual([isFaulty ? 1 : 0, clean]);
    });
  });

  test("goes on from the old plan if the ground throws while it is looked over again", () => {
    const ground = hills();
    const world = wildseed.createWorld({ layers: [{ name: "a", chunks: [square(30)] }] }, { ground });
    const mirror = new Mirror(world);
    world.tick(100);
    const before = mirror.text();
    ground.castDown = fail;
    expect(() => world.groundChanged(square(0.01, 29.9, 29.9))).toThrow(FAULT);
    expect([world.report().layers[0].chunks, mirror.text()]).toEqual([1, before]);
    expect(world.harvest(world.plants()[0].id)).toBe(true);
  });

  test.each([
    ["throws", fail],
    ["harvests", (world, { plant }) => world.harvest(plant.id)],
    ["restores a save", (world) => world.restore(world.snapshot())],
    ["ticks", (world) => world.tick(50)],
  ])("keeps its other listeners in step when one %s", (_, fault) =>
    atEveryCall((trap, isFaulty) => {
      const world = wildseed.createWorld({ ...PLANT, layers: [PLANT.layers[1]] }, { ground: hills() });
      let event;
      const { hear } = trap({ hear() {} }, () => fault(world, event));
      world.on((each) => hear((event = each)));
      const mirror = new Mirror(world);
      if (isFaulty && fault === fail) expect(() => world.tick(30)).toThrow(FAULT);
      world.tickTo(100);
      expect(mirror.text()).toBe(JSON.stringify(sorted(world.plants())));
    }),
  );
});

describe("wander", () => {
  /** Three agents whose bodies arrive at once. The fault is told whose call it struck. */
  function play(trap, fault) {
    const places = new Map();
    const moving = new Set();
    const events = [];
    let current;
    let struck;
    const strike = () => fault(system, (struck = current), moving);
    const watched = (port) =>
      Object.fromEntries(
        Object.entries(trap(port, strike)).map(([name, call]) => [
          name,
          (first, ...rest) => ((current = first.agent ?? first), call(first, ...rest)),
        ]),
      );
    const system = wildseed.createWanderSystem({
      movers: watched({
        locate: (agent) => places.get(agent) ?? [0, 0, 0],
        walk: (agent, corners) => (moving.add(agent), places.set(agent, corners.at(-1))),
        stop: (agent) => moving.delete(agent),
      }),
      navigation: watched({ nearest: (_, point) => point, path: (_, from, to) => [from, to] }),
      scores: watched({ far: ({ distance }) => distance }),
    });
    system.on((event) => events.push(event));
    for (const agent of [0, 1, 2]) system.add(agent, { score: "far", wait: 0, interval: 1 });
    for (let second = 0; second < 3; second++) system.tick(1);
    events.length = 0;
    for (let second = 0; second < 3; second++) system.tick(1);
    return {
      system,
      struck,
      moving,
      active: [...new Set(events.filter(({ cause }) => cause === "chose").map(({ agent }) => agent))].sort(),
    };
  }

  /** Only the first three seconds are struck, so that the last three show who goes on. */
  const early = (fault) => (system, agent, moving) => system.nextDue() <= 3 && fault(system, agent, moving);

  test.each([
    ["throws", fail, "failed"],
    ["ticks", (system) => system.tick(0), "failed"],
    ["pauses it", (system, agent) => system.pause(agent), "paused"],
    ["removes it", (system, agent) => system.remove(agent)],
  ])("an agent alone stops when a port or its score %s", (_, fault, cause) =>
    atEveryCall((trap) => {
      let isStruck = false;
      const { system, struck, moving, active } = play(
        trap,
        early((...args) => {
          isStruck = true;
          fault(...args);
        }),
      );
      expect(active).toEqual([0, 1, 2].filter((agent) => !isStruck || agent !== struck));
      if (!isStruck) return;
      if (cause === undefined) expect(() => system.status(struck)).toThrow("No agent has that number");
      else expect(system.status(struck)).toMatchObject({ state: "paused", cause });
      if (cause === "paused") expect(moving.has(struck)).toBe(false);
    }),
  );

  test("a mover that always throws stops its own agent, and the rest hear of it", () => {
    let isBroken = false;
    const guarded = (agent) => isBroken && agent === 0 && fail();
    const system = wildseed.createWanderSystem({
      movers: { locate: () => [0, 0, 0], walk: guarded, stop: guarded },
    });
    const errors = [];
    system.on(({ error }) => error && errors.push(error));
    for (const agent of [0, 1]) system.add(agent, { wait: 0, interval: 1 });
    system.tick(0.5);
    isBroken = true;
    system.tick(2);
    expect([system.status(0).cause, system.status(1).cause, errors]).toEqual(["failed", "chose", [FAULT]]);
  });
});
