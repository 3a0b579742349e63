import fc from "fast-check";
import { expect, test } from "vitest";
import { checkWorld, createWorld, scatter } from "../../ts-src/index.js";
import { hills, square } from "../support/grounds.js";
import { decimal, maybe, range, shape } from "../support/recipes.js";
import { Mirror, sorted } from "../support/worlds.js";

const STAGES = [
  { name: "stump", from: 0 },
  { name: "sapling", from: 0.4 },
];
const lifeCycle = {
  respawn: maybe(range(1, 40)),
  respawnIn: fc.constantFrom("place", "chunk"),
  stages: fc.constantFrom([], STAGES, STAGES.slice(0, 1), STAGES.slice(1)),
};
const kind = fc.record({
  ...lifeCycle,
  chunks: fc.oneof(
    fc.array(shape, { minLength: 1, maxLength: 5 }),
    fc.record({ size: decimal(15, 40), area: fc.constant(square(120, -60, -60)) }),
    fc.record({ size: decimal(20, 40), region: fc.integer({ min: 1, max: 3 }) }),
  ),
  spacing: decimal(2, 6),
  maxSlope: maybe(decimal(15, 60)),
  interval: decimal(1, 20),
  chunksPerWave: maybe(fc.integer({ min: 1, max: 6 })),
  perChunk: fc.constantFrom([0, 1], [3, 6], 20),
  capPerChunk: fc.integer({ min: 1, max: 12 }),
  keepCount: fc.boolean(),
});
const setup = fc.record({
  seed: fc.integer(),
  playerDistance: fc.constantFrom(0, 25),
  kinds: fc.array(kind, { minLength: 1, maxLength: 3 }),
  bakedLife: maybe(fc.record(lifeCycle)),
});

const point = fc.tuple(decimal(-60, 60), fc.constant(10), decimal(-60, 60));
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ tick: fc.oneof(decimal(0, 15), fc.constant(30 * 86400)) }) },
  { weight: 4, arbitrary: fc.record({ harvest: fc.array(fc.nat(), { minLength: 1, maxLength: 6 }) }) },
  {
    weight: 2,
    arbitrary: fc.record({
      viewers: fc.array(point, { maxLength: 2 }),
      budget: fc.integer({ min: 1, max: 300 }),
    }),
  },
  fc.record({ players: fc.array(point, { maxLength: 3 }) }),
  fc.record({ build: fc.constantFrom("hut", "barn"), area: maybe(shape) }),
  fc.record({ plant: point }),
  fc.record({ remove: fc.nat() }),
  { weight: 2, arbitrary: fc.constant({ reload: true }) },
);

// One viewer at each corner and one in the middle see all that the steps can reach.
const EVERYWHERE = [[0, 0, 0], ...[-1, 1].flatMap((x) => [-1, 1].map((z) => [x * 60, 0, z * 60]))];
const VIEW = { small: 20, all: 90 };

function worldMaker({ seed, playerDistance, kinds, bakedLife }) {
  const layers = kinds.map((each, index) => ({ name: `kind ${index}`, ...each }));
  const recipe = bakedLife && {
    area: square(100, -50, -50),
    layers: [{ name: "ore", count: 25, spacing: 3, ...bakedLife }],
  };
  const baked = recipe && { recipe, placements: scatter(recipe, hills()).placements };
  return (viewDistance, ownSeed = seed) =>
    createWorld({ seed: ownSeed, playerDistance, viewDistance, layers }, { ground: hills(), baked });
}

test("a world that streams and saves agrees with one that never does", () => {
  fc.assert(
    fc.property(setup, fc.array(step, { minLength: 5, maxLength: 30, size: "max" }), (settings, steps) => {
      const make = worldMaker(settings);
      const steady = make(VIEW.all);
      steady.setViewers(EVERYWHERE);
      steady.tick(0);
      let [viewers, players, budget] = [[], [], 50];
      let world = make(VIEW.small);
      let mirror = new Mirror(world);
      world.setViewers(viewers);
      const both = (action) => expect(action(world)).toEqual(action(steady));
      const pick = (choice) =>
        sorted(steady.plants())
          .map(({ id }) => id)
          .at(choice % steady.plants().length) ?? "none";

      for (const each of steps) {
        for (const choice of each.harvest ?? []) ((id) => both((it) => it.harvest(id)))(pick(choice));
        if (each.remove !== undefined) ((id) => both((it) => it.remove(id)))(pick(each.remove));
        if (each.players) both((it) => it.setPlayers((players = each.players)));
        if (each.build) both((it) => (each.area ? it.block(each.build, each.area) : it.unblock(each.build)));
        if (each.plant) both((it) => it.plant({ layer: "kind 0", position: each.plant }));
        if (each.viewers) world.setViewers(({ viewers, budget } = each).viewers);
        if (each.reload) {
          const save = JSON.parse(JSON.stringify(world.snapshot()));
          world = make(VIEW.small, 12345);
          mirror = new Mirror(world);
          world.setViewers(viewers);
          world.setPlayers(players);
          expect(world.restore(save)).toEqual([]);
        }
        steady.tick(each.tick ?? 0);
        for (let seconds = each.tick ?? 0; !world.tick(seconds, budget);) seconds = 0;

        const truth = new Map(steady.plants().map((plant) => [plant.id, JSON.stringify(plant)]));
        const shown = new Set(world.plants().map(({ id }) => id));
        const isInView = ({ position: [x, , z] }) =>
          viewers.some((at) => Math.hypot(at[0] - x, at[2] - z) < VIEW.small);
        expect(world.plants().filter((plant) => truth.get(plant.id) !== JSON.stringify(plant))).toEqual([]);
        expect(steady.plants().filter((plant) => isInView(plant) && !shown.has(plant.id))).toEqual([]);
        expect(mirror.text()).toBe(JSON.stringify(sorted(world.plants())));
      }
      expect([
        ...checkWorld(steady),
        ...checkWorld(world),
        ...world.report().warnings.filter((line) => line.includes("no place")),
      ]).toEqual([]);
      expect(sorted(world.snapshot().changes)).toEqual(sorted(steady.snapshot().changes));
    }),
  );
});

test("coming back costs no more after 30 days than after one", () => {
  const stepsAfter = (days) => {
    const world = createWorld(
      { viewDistance: 50, layers: [{ name: "a", chunks: { size: 20 }, chunksPerWave: 1 }] },
      { ground: hills() },
    );
    world.tick(days * 86400);
    world.setViewers([[0, 0, 0]]);
    let steps = 0;
    while (!world.tick(0, 10)) steps++;
    return [steps, world.plants().length, world.nextDue()];
  };
  expect(stepsAfter(30)).toEqual(stepsAfter(1));
  expect(stepsAfter(30)[2]).toBe(Infinity);
});

test("a long walk leaves no trail of chunks behind", () => {
  const layers = ["a", "b"].map((name) => ({ name, chunks: { size: 20 } }));
  const world = createWorld({ flat: "xz", viewDistance: 30, layers });
  const held = [];
  for (let x = 0; x < 4000; x += 10) {
    world.setViewers([[x, 0, 0]]);
    world.tick(1);
    held.push(
      world.owner.state.sources.reduce((sum, source) => sum + world.owner.state.chunks.of(source).size, 0),
    );
  }
  expect(Math.max(...held.slice(200))).toBeLessThanOrEqual(Math.max(...held.slice(0, 200)));
});
