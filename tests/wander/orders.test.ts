// Errands on ports that do as each test says.
import { describe, expect, test } from "vitest";
import { createHerd, createWanderSystem, createWildlife, createWorld } from "../../ts-src/index.js";
import { OPEN_FLOOR } from "../support/grounds.js";

/** One agent that stands where `body.at` says. */
function runner(navigation = {}, options = {}) {
  const body = { at: [0, 0, 0], walks: [], stops: 0 };
  const movers = {
    locate: () => body.at,
    walk: (_, corners) => void body.walks.push(corners),
    stop: () => void body.stops++,
  };
  const system = createWanderSystem({ navigation: { ...OPEN_FLOOR, ...navigation }, movers });
  system.add(0, { wait: 50, ...options });
  const next = () => system.tickTo(system.nextDue(), 1);
  /** Decides until the errand is over, and returns why and when. */
  const outcome = () => {
    for (let left = 500; left > 0 && system.find(0).run !== undefined; left--) next();
    return { cause: system.status(0).cause, time: system.scheduler.now };
  };
  return { system, body, next, outcome };
}

describe("going to a point", () => {
  test.each([
    ["that is gone", {}, () => undefined],
    ["off the mesh", { nearest: () => undefined }, [9, 0, 0]],
    ["with no path", { path: () => undefined }, [9, 0, 0]],
  ])("%s is unreachable at once", (_, navigation, point) => {
    const { system, outcome } = runner(navigation);
    system.goTo(0, point);
    expect(outcome()).toEqual({ cause: "unreachable", time: 0 });
  });

  test.each([
    [1, "arrived"],
    [Infinity, "unreachable"],
  ])("by a way that closes for %d s ends as %s", (seconds, cause) => {
    let opensAt = 0;
    const { system, next, body, outcome } = runner({
      path: (_, ...ends) => (system.scheduler.now >= opensAt ? ends : undefined),
    });
    system.goTo(0, [9, 0, 0]);
    next();
    opensAt = seconds;
    system.signal(0, "blocked");
    body.at = [9, 0, 0];
    const { cause: found, time } = outcome();
    expect([found, time >= 1 && time <= 4]).toEqual([cause, true]);
  });

  test("has arrived when its mover says so, or with no walk if it is there", () => {
    const { system, next, body, outcome } = runner();
    system.goTo(0, body.at);
    expect([outcome().cause, body.walks]).toEqual(["arrived", []]);
    system.goTo(0, [9, 0, 0]);
    next();
    body.at = [8.9, 0, 0];
    system.signal(0, "arrived");
    expect([outcome().cause, body.walks.length]).toEqual(["arrived", 1]);
  });

  test("has arrived when a crowd keeps it a little short", () => {
    const { system, next, body, outcome } = runner({}, { radius: 0.5 });
    system.goTo(0, [30, 0, 0]);
    next();
    body.at = [27, 0, 0];
    expect([outcome().cause, body.walks.length]).toEqual(["arrived", 1]);
  });

  test("waits for a path that takes time, and heeds only the signal that it waits for", () => {
    let isReady = false;
    const { system, next, body } = runner({ path: (_, ...ends) => (isReady ? ends : "pending") });
    system.goTo(0, [9, 0, 0]);
    next();
    system.signal(0, "arrived");
    expect([system.nextDue(), body.walks]).toEqual([10, []]);
    isReady = true;
    system.signal(0, "pathReady");
    system.tick(0);
    const due = system.nextDue();
    system.signal(0, "pathReady");
    expect([body.walks.length, system.nextDue(), system.status(0).cause]).toEqual([1, due, "sent"]);
  });

  test("waits for a body that is not ready, for ten seconds", () => {
    const { system, body, outcome } = runner();
    body.at = undefined;
    system.goTo(0, [9, 0, 0]);
    system.tick(0);
    system.tick(5);
    expect(system.status(0).cause).toBe("sent");
    const { cause, time } = outcome();
    expect([cause, time > 10 && time < 11]).toEqual(["notReady", true]);
  });

  test("takes no step when a port pauses it meanwhile", () => {
    const { system, next, body } = runner({ path: (_, ...ends) => (system.pause(0), ends) });
    system.goTo(0, [9, 0, 0]);
    next();
    expect([body.walks, system.status(0).state]).toEqual([[], "paused"]);
  });

  test("stops a body that is walking at once, and no other", () => {
    const { system, next, body } = runner();
    system.goTo(0, [9, 0, 0]);
    expect(body.stops).toBe(0);
    next();
    system.goTo(0, [0, 0, 9]);
    expect(body.stops).toBe(1);
  });

  test("can be called off, which leaves an agent with no errand alone", () => {
    const { system } = runner();
    system.callOff(0);
    expect(system.status(0).cause).toBe("started");
    system.goTo(0, [9, 0, 0]);
    system.callOff(0);
    expect(system.status(0)).toMatchObject({ state: "waiting", cause: "resumed" });
  });
});

describe("following", () => {
  test("ends after its seconds", () => {
    const { system, outcome } = runner();
    system.tickTo(7, 0);
    system.follow(0, [1, 0, 0], { seconds: 3 });
    const { cause, time } = outcome();
    expect([cause, time >= 10 && time < 10.5]).toEqual(["resumed", true]);
  });

  test.each([
    ["unreachable", { path: () => undefined }],
    ["stuck", {}],
  ])("ends as %s when it cannot keep up", (cause, navigation) => {
    const { system, outcome } = runner(navigation);
    system.follow(0, [9, 0, 0], { speed: 5 });
    expect(outcome().cause).toBe(cause);
  });

  test("itself is refused", () => expect(() => runner().system.follow(0, 0)).toThrow("cannot follow itself"));
});

describe("fleeing on a mesh", () => {
  const THREAT = [-1, 0, 0];
  const lengthOf = ([from, to]) => Math.hypot(to[0] - from[0], to[2] - from[2]);

  test("ends when the threat is gone", () => {
    const { system, outcome, body } = runner();
    system.flee(0, () => undefined);
    expect([outcome().cause, body.walks]).toEqual(["arrived", []]);
  });

  test.each([
    ["has no path", () => undefined],
    ["winds", (from, to) => [from, [to[0] / 2, 0, 30], to]],
  ])("makes a short dash when every long one %s", (_, long) => {
    const { system, next, body } = runner({
      path: (_, ...ends) => (lengthOf(ends) > 3 ? long(...ends) : ends),
    });
    system.flee(0, THREAT);
    for (let left = 9; left > 0 && body.walks.length === 0; left--) next();
    expect([body.walks[0].length, lengthOf(body.walks[0]) <= 3, system.scheduler.now]).toEqual([2, true, 0]);
  });

  test("takes no path that leaves its area", () => {
    const path = (_, from, to) => [from, [to[0] / 2, 0, 3.5], to];
    const { system, outcome, body } = runner({ path }, { area: { x: -3, z: -3, width: 60, length: 6 } });
    system.flee(0, THREAT, { distance: 30 });
    expect([outcome().cause, body.walks]).toEqual(["nowhere", []]);
  });

  test("asks again for the same path when that takes time", () => {
    const asked = [];
    const { system, next, body } = runner({
      path: (_, from, to) => (asked.push(to) === 1 ? "pending" : [from, to]),
    });
    system.flee(0, THREAT);
    next();
    system.signal(0, "pathReady");
    next();
    expect([asked, body.walks.length]).toEqual([[asked[0], asked[0]], 1]);
  });
});

test("an agent that was sent away on a mesh goes home only if its way there leaves the leash", () => {
  const causeAfterTrip = (path) => {
    const { system, body, outcome, next } = runner({ path }, { leash: 10, home: [0, 0, 0], wait: 0 });
    body.at = [5, 0, 0];
    system.goTo(0, body.at);
    outcome();
    while (system.status(0).state !== "walking") next();
    return system.status(0).cause;
  };
  const roundAWall = (_, from, to) => (to[0] === 0 ? [from, [5, 0, 20], to] : [from, to]);
  expect([OPEN_FLOOR.path, roundAWall].map(causeAfterTrip)).toEqual(["chose", "returning"]);
});

test("an agent with no path home looks for one again after twenty seconds", () => {
  const asked = [];
  const path = (_, from, to) => (to[0] === 0 ? void asked.push(system.scheduler.now) : [from, to]);
  const { system, body, next } = runner({ path }, { leash: 10, home: [0, 0, 0], wait: 0 });
  body.at = [90, 0, 0];
  for (let left = 500; left > 0 && asked.length < 2; left--) next();
  expect(asked[1] - asked[0]).toBeGreaterThanOrEqual(20);
});

test("a herd's save keeps an errand with its speed, and a pause", () => {
  const recipe = { agents: 2, seed: 1, bounds: { x: 0, y: 0, width: 40, height: 40 } };
  const [first, second] = [createHerd(recipe), createHerd(recipe)];
  first.system.goTo(0, [35, 35], { speed: 9 });
  first.system.pause(1);
  first.tick(0.02);
  second.restore(first.save());
  second.tick(0.02);
  expect([second.system.status(0), second.walkers[0].speed, second.system.status(1).state]).toEqual([
    first.system.status(0),
    9,
    "paused",
  ]);
  expect(second.system.status(0).target).toEqual([35, 35, 0]);
});

test("a herd's save does not keep a dash from a threat as a stroll", () => {
  const herd = createHerd({ agents: 1, seed: 1 });
  herd.system.flee(0, herd.walkers[0].position.slice());
  herd.tick(0.02);
  expect([herd.walkers[0].speed > 0, herd.save().agents[0].path]).toEqual([true, undefined]);
});

test("wildlife gives a body only to a grown animal, and needs a mesh unless the map is upright", () => {
  const chunks = [{ x: 0, z: 0, width: 50, length: 50 }];
  const stages = [{ name: "carcass", from: 0 }];
  const layers = [
    { name: "hare", chunks, capPerChunk: 1, respawn: 9, stages, wander: { leash: 5 } },
    { name: "tree", chunks, capPerChunk: 1 },
  ];
  const world = createWorld({ flat: "xy", layers });
  const wildlife = createWildlife(world);
  world.tick(0);
  const { id } = world.nearest([0, 0, 0], { layer: "hare" });
  expect(wildlife.herd.agents().map((agent) => wildlife.idOf(agent))).toEqual([id]);
  world.harvest(id);
  expect([world.get(id).stage, wildlife.herd.agents()]).toEqual(["carcass", []]);

  const level = createWorld({ flat: "xz", layers });
  level.tick(0);
  expect(() => createWildlife(level)).toThrow("options.navigation is missing");
});
