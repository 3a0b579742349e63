// Who flees and who sleeps. Unity only sends positions, so these decisions are the same there.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createHerd, createWanderSystem, createWildlife, createWorld } from "../../ts-src/index.js";
import { readAgentOptions } from "../../ts-src/wander/agents/settings.js";
import { OPEN_FLOOR } from "../support/grounds.js";

/** One agent that stands at the origin, and waits long between its walks. */
function sentry({ sleepDistance, ...options }) {
  const movers = { locate: () => [0, 0, 0], walk() {}, stop() {} };
  const system = createWanderSystem({ navigation: OPEN_FLOOR, movers });
  system.addChecked(0, {
    ...readAgentOptions({ wait: 50, ...options }, { navigation: OPEN_FLOOR }),
    sleepDistance,
  });
  const look = (people, position = [0, 0, 0]) => {
    Object.assign(system.lookout, people);
    const leeway = system.lookout.look(system.find(0), position);
    return { leeway, cause: system.status(0).cause };
  };
  return { system, look, viewedFrom: (x) => look({ viewers: [[x, 0, 0]] }).cause };
}

test("an agent falls asleep 15% farther out than it wakes, and is awake with no viewer", () => {
  const { system, look, viewedFrom } = sentry({ sleepDistance: 100 });
  expect([114, 116, 101].map(viewedFrom)).toEqual(["started", "asleep", "asleep"]);
  expect([system.status(0).state, system.nextDue()]).toEqual(["paused", Infinity]);
  expect([viewedFrom(99), system.nextDue(), viewedFrom(500)]).toEqual(["resumed", 0, "asleep"]);
  expect(look({ viewers: [] }).cause).toBe("resumed");
});

test("the nearest viewer counts, in three dimensions", () => {
  const { look } = sentry({ sleepDistance: 100, ground: "plane" });
  const viewers = [
    [0, 0, 500],
    [0, 90, 0],
    [500, 0, 0],
  ];
  expect([look({ viewers }).cause, look({ viewers: [viewers[0]] }).cause]).toEqual(["started", "asleep"]);
});

test("an agent finishes its walk or its following before it sleeps", () => {
  const { system, viewedFrom } = sentry({ sleepDistance: 10 });
  system.tickTo(system.nextDue());
  expect(viewedFrom(500)).toBe("chose");
  system.follow(0, [1, 0, 0]);
  system.tick(0);
  expect([system.status(0).state, viewedFrom(500)]).toEqual(["waiting", "following"]);
  system.callOff(0);
  expect(viewedFrom(500)).toBe("asleep");
});

test("a sleeper that the game pauses is not woken, and neither flees", () => {
  const { system, look, viewedFrom } = sentry({ sleepDistance: 10, fleeWithin: 5 });
  viewedFrom(500);
  expect(look({ players: [[1, 0, 0]] }).cause).toBe("asleep");
  system.pause(0);
  expect(viewedFrom(0)).toBe("paused");
});

test("a player's depth counts on a mesh, and not in the plane", () => {
  const causeOn = (ground) => sentry({ fleeWithin: 5, ground }).look({ players: [[3, 0, 9]] }).cause;
  expect(["navigation", "plane"].map(causeOn)).toEqual(["started", "fleeing"]);
});

test("a flight is not begun again at each look", () => {
  const { system, look } = sentry({ fleeWithin: 5 });
  look({ players: [[3, 0, 0]] });
  system.tick(0);
  const due = system.nextDue();
  expect([look({}), due > 0, system.nextDue()]).toEqual([{ leeway: 0.25, cause: "fleeing" }, true, due]);
});

test("no move within the leeway changes the decision, and a move just past it can", () => {
  const metres = fc.integer({ min: 1, max: 6000 }).map((centimetres) => centimetres / 100);
  fc.assert(
    fc.property(metres, metres, fc.constantFrom(0, 0.5, 1), (player, viewer, ownShare) => {
      const causesAfter = (share) =>
        [1, -1].map((sign) => {
          const { look } = sentry({ sleepDistance: 30, fleeWithin: 5 });
          const people = (shift) => ({
            players: [[player + shift, 0, 0]],
            viewers: [[viewer + shift, 0, 0]],
          });
          const { leeway, cause } = look(people(0));
          fc.pre(cause !== "fleeing" && leeway > 1e-6 && leeway < viewer);
          const travel = sign * share * leeway;
          return look(people(travel * (1 - ownShare)), [-travel * ownShare, 0, 0]).cause === cause;
        });
      expect(causesAfter(0.999)).toEqual([true, true]);
      // A sleeper does not flee, so its leeway may be less than it needs to be.
      if (viewer <= 34.5) expect(causesAfter(1.001)).toContain(false);
    }),
  );
});

test("an animal that walks up to a standing player flees", () => {
  const herd = createHerd({ agents: 1, fleeWithin: 3, wait: 100 });
  herd.system.setPlayers([[40, 0, 0]]);
  herd.system.goTo(0, [40, 0, 0]);
  for (let step = 0; step < 3000 && herd.system.status(0).cause === "sent"; step++) herd.tick(0.02);
  expect([herd.system.status(0).cause, herd.walkers[0].position[0] < 38]).toEqual(["fleeing", true]);
});

test("wildlife flees from its world's players, until it is tamed", () => {
  const hare = { name: "hare", chunks: [{ x: 0, z: 0, size: 12 }], group: 2, capPerChunk: 1 };
  const world = createWorld({ flat: "xy", layers: [{ ...hare, wander: { fleeWithin: 20 } }] });
  const wildlife = createWildlife(world);
  world.tick(0);
  const [wild, pet] = world.plants();
  const agents = [wildlife.agentOf(wild.id), wildlife.tame(pet.id)];
  world.setPlayers([[8, 0, 0]]);
  wildlife.tick(0.1);
  expect(agents.map((agent) => wildlife.herd.system.status(agent).cause === "fleeing")).toEqual([
    true,
    false,
  ]);
});

test("wildlife flees from the system's players too", () => {
  const { system, look } = sentry({ fleeWithin: 5 });
  system.find(0).worldPlayers = () => [[99, 0, 0]];
  expect(look({ players: [[1, 0, 0]] }).cause).toBe("fleeing");
});
