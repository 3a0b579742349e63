import fc from "fast-check";
import { expect, test } from "vitest";
import { checkWorld, createWorld, scatter } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";
import { callsOf, history, Land, MAP, STAGES, Traveller } from "../support/histories.js";
import { IS_FULL } from "../support/mode.js";
import { decimal, maybe, range } from "../support/recipes.js";
import { WorldModel } from "../support/world-model.js";
import { expectSame, sorted } from "../support/worlds.js";

// Each run is a history of up to 40 steps in three worlds.
const RUNS = { numRuns: IS_FULL ? 1500 : 20 };
const defined = (rules) => JSON.parse(JSON.stringify(rules));

function makerOf({ seed, kinds, ore, playerDistance }, ground) {
  const recipe = {
    area: MAP,
    layers: [{ name: "ore", count: 15, spacing: 5, radius: 1, minHeight: -1, ...ore }],
  };
  const baked = { recipe, placements: scatter(recipe, ground).placements };
  const layers = kinds.map((kind, index) => ({ name: `kind ${index}`, minHeight: -1, radius: 1, ...kind }));
  const make = (port, viewDistance, detour) =>
    createWorld(
      defined({
        seed,
        viewDistance,
        playerDistance,
        layers: [{ ...layers[0], ...detour }, ...layers.slice(1)],
      }),
      { ground: port, baked },
    );
  return { make, rules: [...recipe.layers, ...layers] };
}

/** Takes a world that never unloads or saves, and a traveller, through a history. `others` get the same calls. */
function play({ make, rules }, land, steps, { others = [], idsOf, mayAct, check }) {
  const steady = make(land.whole, 200);
  steady.setViewers([[0, 0, 0]]);
  steady.tick(0);
  const traveller = new Traveller(make, land);
  // Land that no one has seen is planted on the ground as it then is, so the traveller sees what the others do.
  traveller.world.restore(steady.savePacked());
  const replica = make(land.whole, 200);
  replica.setViewers([[0, 0, 0]]);
  replica.tick(0);
  steady.onChange((change) => replica.apply(JSON.parse(JSON.stringify(change))));
  const all = ([method, ...args]) => {
    const answers = [steady, traveller.world, ...others].map((world) => world[method](...args));
    expect([method, args, answers]).toEqual([method, args, answers.map(() => answers[0])]);
  };
  const names = rules.map(({ name }) => name);

  for (const each of steps) {
    if (each.dig || each.refill || each.touch) {
      const area = each.dig ?? each.touch ?? square(200, -100, -100);
      traveller.stream([]);
      traveller.settle();
      if (each.dig) land.digs.push(each);
      if (each.refill) land.digs = [];
      const before = steady.snapshot();
      all(["groundChanged", area]);
      if (each.touch) expect(steady.snapshot()).toEqual(before);
      replica.restore(steady.savePacked(), { onlyDifferences: true });
    }
    for (const call of callsOf(each, idsOf(steady), names, land)) if (mayAct(call)) all(call);
    if (each.stream) traveller.stream(each.stream);
    if (each.viewers) traveller.world.setViewers(Object.assign(traveller, each).viewers);
    if (each.reload) traveller.reload(each.reload, each.detour);
    for (const world of [steady, replica, ...others]) world.tick(each.tick ?? 0);
    // A tick that leaves work undone, so that the next step meets it.
    traveller.world.tick(each.tick ?? 0, traveller.budget);
    if (each.viewers || each.stream || each.tick > 10) {
      traveller.settle();
      traveller.expectToShow(steady.plants());
    }
    expectSame(sorted(replica.plants()), sorted(steady.plants()));
    check?.(steady);
  }
  traveller.stream([]);
  traveller.viewers = [-30, -10, 10, 30].flatMap((x) => [-30, -10, 10, 30].map((z) => [x, 0, z]));
  traveller.world.setViewers(traveller.viewers);
  traveller.settle();
  traveller.expectToShow(steady.plants());
  expect([...checkWorld(steady), ...checkWorld(traveller.world)]).toEqual([]);
}

const plainLife = {
  respawn: maybe(fc.constantFrom(4, 15, 60)),
  respawnPeriod: fc.constantFrom(undefined, undefined, 25),
  respawnOffset: fc.constantFrom(0, 6),
  stages: maybe(fc.constant(STAGES)),
  health: maybe(fc.constantFrom(0.5, 3)),
  recovery: fc.constantFrom(0, 1 / 32, 2),
};
const waves = {
  spacing: decimal(4, 7),
  interval: fc.constantFrom(2, 7),
  chunksPerWave: maybe(fc.constant(2)),
  perChunk: fc.constantFrom([0, 2], 20),
  capPerChunk: fc.integer({ min: 1, max: 6 }),
  keepCount: fc.boolean(),
  startsInactive: fc.constantFrom(false, false, false, true),
};
const grid = fc.record({ size: fc.constantFrom(20, 27, 80), area: fc.constant(MAP) });

/** The slots of an untouched world, each with the time at which it first shows. */
function slotsOf(settings) {
  const level = groundFrom(() => 0);
  const kinds = settings.kinds.map((kind) => ({ ...kind, startsInactive: false }));
  const world = makerOf({ ...settings, kinds }, level).make(level, 200);
  const slots = [];
  world.on(({ plant: { id, layer, position } }) =>
    slots.push({
      id,
      layer,
      x: position[0],
      z: position[2],
      birth: layer === "ore" ? undefined : world.time(),
    }),
  );
  while (world.nextDue() < Infinity) world.tickTo(world.nextDue());
  return slots;
}

test("a world does what a plain model of its rules does, loaded or not and whatever the budget", () => {
  const setup = fc.record({
    seed: fc.integer(),
    kinds: fc.array(fc.record({ ...plainLife, ...waves, chunks: grid }), { minLength: 1, maxLength: 2 }),
    ore: fc.record(plainLife),
  });
  const describe = ({ id, stage, health, data, position: [x, y, z] }) => ({
    ...{ id, look: stage ?? "grown", data, x, y, z },
    health: stage === undefined ? (health ?? 1) : undefined,
  });
  fc.assert(
    fc.property(setup, history, (settings, steps) => {
      const land = new Land();
      const maker = makerOf(settings, land.whole);
      const model = new WorldModel(maker.rules, slotsOf(settings), land.heightAt);
      play(maker, land, steps, {
        others: [model],
        idsOf: () => [...model.things.keys()],
        // With no ground, a world takes on trust that a wave has planted the id.
        mayAct: ([, id]) => land.missing.length === 0 || !model.things.has(id) || model.get(id) !== undefined,
        check: (steady) => {
          expectSame(sorted(steady.plants().map(describe)), sorted(model.plants()));
          const distanceOf = ({ x, z }) => Math.hypot(x - 5, z + 9);
          const byDistance = model.plants().sort((a, b) => distanceOf(a) - distanceOf(b));
          expect(steady.nearest([5, 0, -9])?.id).toBe(byDistance.find(({ look }) => look === "grown")?.id);
          expect(sorted(steady.find({ x: 5, z: -9, radius: 21 }).map(describe))).toEqual(
            sorted(byDistance.filter((thing) => distanceOf(thing) <= 21)),
          );
        },
      });
    }),
    RUNS,
  );
});

test("so does one with lakes, moves, refills and no bounds, against one that never unloads or saves", () => {
  const life = { ...plainLife, respawn: maybe(range(1, 40)), respawnIn: fc.constantFrom("place", "chunk") };
  const chunks = fc.oneof(grid, fc.constant([MAP]), fc.constant({ size: 90, region: 2 }));
  const setup = fc.record({
    seed: fc.integer(),
    kinds: fc.array(fc.record({ ...life, ...waves, chunks, refill: fc.boolean() }), {
      minLength: 1,
      maxLength: 2,
    }),
    ore: fc.record(life),
  });
  fc.assert(
    fc.property(setup, history, (settings, steps) => {
      const land = new Land((x, z) => (x + z > 15 ? -3 : 0));
      play(makerOf(settings, land.whole), land, steps, {
        idsOf: (steady) => sorted(steady.find(MAP)).map(({ id }) => id),
        // With no ground, a world cannot tell which slot a thing would move to, or how many a wave has to fill.
        mayAct: ([method]) => land.missing.length === 0 || !["harvest", "damage"].includes(method),
      });
    }),
    RUNS,
  );
});
