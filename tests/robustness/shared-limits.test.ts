// Limits on work and memory that only a run can meet. They are lowered here, so that a small run does.
import { expect, onTestFinished, test } from "vitest";
import { createWorld, LIMITS, startScatter } from "../../ts-src/index.js";
import { square } from "../support/grounds.js";

function lower(limits) {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, limits);
  onTestFinished(() => void Object.assign(LIMITS, usual));
}

function reportsOf(recipe, budget) {
  const job = startScatter({ flat: "xz", ...recipe });
  while (!job.step(budget));
  return job.report().layers;
}

test.each([7, 1e6])("layers share one limit on their search, in steps of %i", (budget) => {
  lower({ slotsExamined: 3000, slotsExaminedInAll: 5000 });
  const barren = ["b", "c", "d"].map((name) => ({ name, count: 5, exclude: square(999) }));
  const reports = reportsOf(
    { area: square(999), layers: [{ name: "a", count: 5 }, ...barren, { name: "e", count: 2 }] },
    budget,
  );
  expect(reports.map(({ shortfall }) => shortfall?.cause)).toEqual([
    undefined,
    "searchLimit",
    "searchLimit",
    "searchLimit",
    undefined,
  ]);
  // Some of the slots that a layer looks at lie just outside the area.
  [5, 3000, 1995, 10].forEach((most, index) => {
    expect(reports[index].examined).toBeLessThanOrEqual(most);
    expect(reports[index].examined).toBeGreaterThan(most / 2);
  });
});

test("a polygon that crosses itself cannot pass the limit on placements", () => {
  lower({ placements: 500 });
  const area = JSON.parse('{"points": [[0, 0], [200, 200], [200, 0], [0, 200]]}');
  const layers = [{ name: "a" }, { name: "b" }, { name: "c", count: 100, radius: 0 }];
  const reports = reportsOf({ area, layers }, 1e6);
  expect(reports.map(({ placed }) => placed)).toEqual([400, 0, 100]);
  expect(reports[1].shortfall.message).toContain("a scatter holds at most 500");
});

const MEADOW = {
  flat: "xz",
  viewDistance: 5,
  layers: [{ name: "a", chunks: { size: 20, area: square(200) }, perChunk: 20 }],
};

test("a world too large to load whole is refused before any of it loads, and can then stream for ever", () => {
  lower({ plantsLoaded: 100 });
  const world = createWorld(MEADOW);
  expect(() => world.tick(0)).toThrow("can hold is 2000");
  expect(world.plants()).toEqual([]);
  for (let x = 10; x < 200; x += 20) {
    world.setViewers([[x, 0, 10]]);
    world.tick(0);
    expect(world.plants()).toHaveLength(20);
  }
});

test("chunks in memory are counted as they come and go", () => {
  lower({ chunksInAll: 90 });
  const world = createWorld({ ...MEADOW, layers: [{ name: "a", chunks: { size: 20 }, capPerChunk: 1 }] });
  const viewers = Array.from({ length: 200 }, (_, index) => [10 + 20 * index, 0, 10]);
  for (const viewer of viewers) {
    world.setViewers([viewer]);
    world.tick(0);
  }
  world.setViewers(viewers);
  expect(() => world.tick(0)).toThrow("chunks in memory is 91");
});

test("no save is made that could not be restored", () => {
  lower({ changes: 1 });
  const world = createWorld(MEADOW);
  world.block("a", square(1));
  world.restore(world.snapshot());
  world.block("b", square(1));
  expect(() => world.snapshot()).toThrow("blockers is 2");
});
