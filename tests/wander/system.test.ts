// The brain alone, on ports that do as each test says.
import { describe, expect, test } from "vitest";
import { createWanderSystem } from "../../ts-src/index.js";
import { OPEN_FLOOR } from "../support/grounds.js";

const gap = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));

/** One agent that never moves, with a log of its events and of the orders to its body. */
function brain(options = {}, { movers, ...ports } = {}) {
  const [log, walks] = [[], []];
  const system = createWanderSystem({
    movers: {
      locate: () => [0, 0, 0],
      walk: (_, corners) => void (log.push("walk"), walks.push(corners)),
      stop: () => void log.push("stop"),
      ...movers,
    },
    ...ports,
  });
  system.on(({ cause }) => log.push(cause));
  system.add(0, { wait: 0, ...options });
  const next = () => system.tickTo(system.nextDue(), 1);
  const targets = (count) => {
    while (walks.length < count) next();
    return walks.map((corners) => corners.at(-1));
  };
  return { system, log, walks, next, targets };
}

describe("the clock", () => {
  test("a walk is stuck after twice its time and two seconds more", () => {
    const { system, walks, log, next } = brain({ speed: 4 });
    next();
    expect(system.nextDue()).toBeCloseTo(gap(...walks[0]) / 2 + 2, 9);
    next();
    expect(log).toEqual(["walk", "chose", "stop", "stuck"]);
  });

  test("an errand on a mesh ends as stuck when the body gets no nearer", () => {
    const { system, next } = brain({}, { navigation: OPEN_FLOOR });
    system.goTo(0, [30, 0, 0]);
    for (let tries = 0; tries < 50 && system.status(0).cause === "sent"; tries++) next();
    expect(system.status(0)).toMatchObject({ state: "waiting", cause: "stuck" });
  });

  test("it waits its wait on arrival, and only a moment when blocked", () => {
    const { system, next } = brain({ wait: 50 });
    const waitAfter = (signal) => {
      const now = system.nextDue();
      next();
      system.signal(0, signal);
      system.signal(0, "arrived");
      return system.nextDue() - now;
    };
    expect(waitAfter("arrived")).toBeCloseTo(50, 9);
    expect(waitAfter("blocked")).toBeCloseTo(0.25, 0.5);
  });

  test("with nowhere to go its waits double up to eight seconds, and start anew after a walk", () => {
    let isOpen = false;
    const { system, next } = brain(
      {},
      { navigation: { ...OPEN_FLOOR, path: (_, ...ends) => (isOpen ? ends : undefined) } },
    );
    const expectWait = (seconds) => {
      const now = system.nextDue();
      next();
      expect(Math.abs((system.nextDue() - now) / seconds - 1)).toBeLessThanOrEqual(0.25);
    };
    [0.25, 0.5, 1, 2, 4, 8, 8].forEach(expectWait);
    isOpen = true;
    next();
    system.signal(0, "arrived");
    isOpen = false;
    expectWait(0.25);
  });

  test("a crowd's first decisions are spread over its wait", () => {
    const { system, walks } = brain({ wait: 4 });
    for (let agent = 1; agent < 400; agent++) system.add(agent, { wait: 4, speed: 0.001 });
    expect([system.tick(2), Math.abs(walks.length - 200) < 40]).toEqual([true, true]);
  });

  test("a budget of 0 says that a decision is due at this very time", () =>
    expect(brain().system.tick(0, 0)).toBe(false));
});

describe("a path that takes time", () => {
  function pending() {
    const asked = [];
    const path = (_, from, to) => (asked.push(to) === 1 ? "pending" : [from, to]);
    return { asked, ...brain({}, { navigation: { ...OPEN_FLOOR, path } }) };
  }

  test("is asked for again once it is ready, or after ten seconds", () => {
    const { system, asked, log } = pending();
    system.tick(1);
    expect([system.nextDue(), log]).toEqual([11, []]);
    system.signal(0, "pathReady");
    system.tick(0);
    expect([asked[1], system.status(0).target]).toEqual([asked[0], asked[0]]);
  });

  test("still ends a redirection at its goal", () => {
    const { system } = pending();
    expect(system.redirect(0, [90, 3, 0])).toBe(true);
    expect(system.status(0)).toMatchObject({ state: "waiting", cause: "redirected" });
    system.signal(0, "pathReady");
    system.tick(0);
    expect(system.status(0)).toMatchObject({ state: "walking", cause: "redirected", target: [90, 0, 0] });
  });

  test("is asked for again at once when a redirection stops the body, which may have ended the search", () => {
    const path = (_, from, to) => (to[0] === 90 ? "pending" : [from, to]);
    const { system, log } = brain({}, { navigation: { ...OPEN_FLOOR, path } });
    system.tick(1);
    system.redirect(0, [90, 0, 0]);
    expect([log, system.nextDue()]).toEqual([["walk", "chose", "stop", "redirected"], 1]);
  });

  test("is dropped by a pause", () => {
    const { system, log } = pending();
    system.tick(0);
    system.pause(0);
    system.signal(0, "pathReady");
    expect([system.nextDue(), log]).toEqual([Infinity, ["stop", "paused"]]);
  });
});

describe("an order from inside a decision", () => {
  test.each([
    ["pause", (system) => system.pause(0), ["paused"]],
    ["remove", (system) => system.remove(0), []],
    ["redirect", (system) => system.redirect(0, [70, 0, 0]), ["walk", "redirected"]],
  ])("to %s wins over the decision", (_, order, expected) => {
    let isFirst = true;
    const score = () => {
      if (isFirst) order(system);
      isFirst = false;
      return 0;
    };
    const { system, log } = brain({ score });
    system.tick(0);
    expect(log).toEqual(expected);
  });

  test("to pause, from the mover as it sets off, stops the body", () => {
    const { system, log } = brain({}, { movers: { walk: () => system.pause(0) } });
    system.tick(0);
    expect([log, system.nextDue()]).toEqual([["paused", "stop"], Infinity]);
  });

  test("to tick is refused, and that agent fails", () => {
    const { system } = brain({ score: () => Number(system.tick(0)) });
    const errors = [];
    system.on(({ error }) => errors.push(error.message));
    system.tick(0);
    expect(errors).toEqual(["A score or a port called tick(). Only listeners may."]);
  });
});

describe("targets", () => {
  test("follow a home that the mover moves", () => {
    const { targets } = brain({ leash: 2 }, { movers: { homeOf: () => [0, 40, 0] } });
    expect(targets(30).every((target) => gap(target, [0, 40, 0]) < 40)).toBe(true);
  });

  test.each(["plane", "navigation"])(
    "lead to the near end of an area that it is outside of, on a %s",
    (ground) => {
      const area = [
        { x: -300, z: 12, width: 100, length: 4 },
        { x: -50, z: 12, width: 100, length: 40 },
      ];
      const north = brain({ area, ground }, { navigation: OPEN_FLOOR })
        .targets(40)
        .map((target) => target[ground === "plane" ? 1 : 2]);
      expect(north.reduce((sum, each) => sum + each) / 40).toBeGreaterThan(3);
    },
  );

  test("are the best of four by the score", () => {
    const seen = [];
    const [target] = brain({
      score: ({ target, distance }) => (seen.push({ target, distance }), -distance),
    }).targets(1);
    expect([seen.length, target]).toEqual([4, seen.sort((a, b) => a.distance - b.distance)[0].target]);
  });

  test("are out of range when the path winds, and off the leash when it swings wide", () => {
    const path = (_, from, to) => [from, [0, 0, to[0] > 0 ? 6 : 0], to];
    const under = (options) =>
      brain(options, { navigation: { ...OPEN_FLOOR, path } })
        .targets(60)
        .every(([x]) => x <= 0);
    expect([under({ range: 5 }), under({ range: 50, leash: 5 }), under({ range: 50, leash: 7 })]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("differ by seed", () =>
    expect(brain({ seed: 1 }).targets(1)).not.toEqual(brain({ seed: 2 }).targets(1)));
});

test("a redirection with no way there changes nothing", () => {
  for (const broken of [{ path() {} }, { nearest() {} }]) {
    const { system, log } = brain({}, { navigation: { ...OPEN_FLOOR, ...broken } });
    expect([system.redirect(0, [1, 0, 1]), log, system.nextDue()]).toEqual([false, [], 0]);
  }
});

test("pause and resume are told at once, and only when they change something", () => {
  const { system, log } = brain();
  const told = ["resume", "pause", "pause", "resume"].map((order) => (system[order](0), log.splice(0)));
  expect(told).toEqual([[], ["paused"], [], ["resumed"]]);
});

test("with no listener, a fault passes through", () => {
  const system = createWanderSystem({ movers: { locate: () => [0, 0, 0], walk() {}, stop() {} } });
  system.add(0, { score: () => "high" });
  expect(() => system.tick(9)).toThrow('The answer of the score is "high"');
});

test.each([
  [(system) => system.add(0), "Another has that number"],
  [(system) => system.add(1, { score: "food" }), "Register one by that name"],
  [(system) => system.add(1, { ground: "navigation" }), "a navigation port"],
  [(system) => system.add(1, { leash: 2, minHop: 3.7 }), "twice the leash"],
  [(system) => (system.remove(0), system.status(0)), "No agent has that number"],
  [(system) => system.tickTo(-1), "time is -1"],
  [(system) => system.tick(1, -1), "budget is -1"],
  [() => createWanderSystem({}), "movers is"],
])("misuse %# names the fix", (misuse, message) => expect(() => misuse(brain().system)).toThrow(message));
