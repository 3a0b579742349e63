// Faults that people have reported against other scatter tools.
import { expect, onTestFinished, test } from "vitest";
import { createGround, readTerrain } from "../../ts-src/headless/index.js";
import { checkScatter, NO_SURFACE, scatter, startScatter } from "../../ts-src/index.js";
import { sharedTerrain } from "../support/files.js";
import { groundFrom, hills, square } from "../support/grounds.js";

const gap = (a, b) => Math.hypot(a.position[0] - b.position[0], a.position[2] - b.position[2]);
const quarterOf = ({ position: [x, , z] }, side) => Number(x >= side / 2) + 2 * Number(z >= side / 2);

test.for([1, 10, 99, 5000])("a count of %i is exact on real terrain", async (count, context) => {
  const ground = await createGround(readTerrain(sharedTerrain(context, "bijou_gully_5m.asc")));
  onTestFinished(() => ground.dispose());
  const recipe = {
    seed: 7,
    area: { x: 0, z: 0, width: 500, length: 370 },
    layers: [{ name: "ore", count, spacing: 4, maxSlope: 30 }],
  };
  const result = scatter(recipe, ground);
  expect(result.placements).toHaveLength(count);
  expect(checkScatter(recipe, result, ground)).toEqual([]);
});

test("a new building changes no tree beyond its reach", () => {
  const recipe = { area: square(60), layers: [{ name: "tree", count: 100 }] };
  const before = scatter(recipe, hills()).placements;
  const [x, , z] = before[0].position;
  const after = scatter({ ...recipe, exclude: { x, z, radius: 5 } }, hills()).placements;
  const beyond = before.filter((tree) => gap(tree, before[0]) >= 5);
  expect(after).toHaveLength(100);
  expect(after.slice(0, beyond.length)).toEqual(beyond);
});

test("30 points spread over all of a large area, for few rays", () => {
  for (let seed = 0; seed < 30; seed++) {
    const ground = hills();
    const { placements } = scatter(
      { seed, area: square(10_000), layers: [{ name: "a", count: 30 }] },
      ground,
    );
    for (const quarter of [0, 1, 2, 3]) {
      expect(placements.filter((each) => quarterOf(each, 10_000) === quarter).length).toBeGreaterThan(3);
    }
    expect(ground.rayCount).toBeLessThan(200);
  }
});

test("a count that cannot be met gives the capacity and each rule's share", () => {
  const { placements, report } = scatter(
    { area: square(30), layers: [{ name: "a", count: 999, maxSlope: 20 }] },
    hills(),
  );
  expect(report.layers[0]).toMatchObject({ capacity: placements.length, shortfall: { cause: "capacity" } });
  expect(report.warnings[0]).toContain(`slope ${report.layers[0].rejected.slope}`);
});

test("grass does not pierce rocks", () => {
  const layers = [
    { name: "rock", count: 40, spacing: 5, radius: 2 },
    { name: "grass", spacing: 0.5 },
  ];
  const { placements } = scatter({ flat: "xz", area: square(50), layers });
  const nearest = placements
    .slice(0, 40)
    .map((rock) => Math.min(...placements.slice(40).map((grass) => gap(rock, grass))));
  expect(Math.min(...nearest)).toBeGreaterThanOrEqual(2.25);
  expect(Math.max(...nearest)).toBeLessThan(3);
});

test("two prefabs at 50/50 are mixed in every part", () => {
  const { placements } = scatter({
    flat: "xz",
    area: square(100),
    layers: [{ name: "a", count: 1000, variants: ["x", "y"] }],
  });
  for (const quarter of [0, 1, 2, 3]) {
    const part = placements.filter((each) => quarterOf(each, 100) === quarter);
    expect(Math.abs(part.filter(({ variant }) => variant === "x").length / part.length - 0.5)).toBeLessThan(
      0.1,
    );
  }
});

test("under a roof, the designer chooses which surface counts", async () => {
  const ground = await createGround({
    kind: "grid",
    columns: 2,
    rows: 2,
    cellWidth: 50,
    cellLength: 50,
    heights: new Float32Array(4),
  });
  onTestFinished(() => ground.dispose());
  ground.add({ kind: "box", size: [60, 1, 60] }, { position: [25, 7.5, 25], layer: 3 });
  const heights = (layer) => {
    const { placements } = scatter({ area: square(50), layers: [{ name: "a", count: 5, ...layer }] }, ground);
    return [...new Set(placements.map(({ position }) => Math.round(position[1]) + 0))];
  };
  expect(heights({})).toEqual([8]);
  expect(heights({ surface: "bottom" })).toEqual([0]);
  expect(heights({ layerMask: 1 })).toEqual([0]);
  expect(heights({ layerMask: 1, blockingMask: 8 })).toEqual([]);
});

test("the bottom surface is found under any number of floors, with no ray from below the depth", () => {
  const starts = [];
  const storeys = {
    tagOf: () => "Untagged",
    castDown(query, rays, count, hits) {
      for (let ray = 0; ray < count; ray++) {
        const [x, top] = rays.subarray(ray * 3);
        const floor = [30, 20, 10, 0].slice(0, Math.floor(x / 10)).find((height) => height < top);
        starts.push(top);
        hits.set([floor === undefined ? NO_SURFACE : 0, floor ?? 500, 0, 1, 0], ray * 5);
      }
    },
  };
  const layers = [{ name: "a", surface: "bottom", blockingMask: 0 }];
  const { placements, report } = scatter({ area: square(50), rayHeight: 50, rayDepth: 50, layers }, storeys);
  expect(placements.map(({ position: [x, y] }) => y + 10 * Math.floor(x / 10))).toEqual(
    placements.map(() => 40),
  );
  expect(report.layers[0].rejected.noGround / placements.length).toBeCloseTo(0.25, 1);
  expect(starts.filter((top) => top <= 0 || top > 50)).toEqual([]);
});

test("two islands are both filled", () => {
  const areas = [square(50), square(50, 90_000)];
  const sea = groundFrom((x) => (x < 50 || x > 450 ? 0 : NaN));
  for (const [area, ground] of [
    [areas, hills()],
    [{ x: 0, z: 0, width: 500, length: 50 }, sea],
  ]) {
    const { placements } = scatter({ area, layers: [{ name: "a", count: 100 }] }, ground);
    expect(Math.abs(placements.filter(({ position }) => position[0] < 50).length - 50)).toBeLessThan(12);
  }
});

test("a point exactly on a border belongs to one side", () => {
  const layers = [{ name: "a", sampler: "grid", spacing: 2, jitter: 0 }];
  const ids = (area) => scatter({ flat: "xz", area, layers }).placements.map(({ id }) => id);
  const parts = [square(4, 1, 1), square(4, 5, 1), square(4, 1, 5), square(4, 5, 5)].flatMap(ids);
  expect(parts.sort()).toEqual(ids(square(8, 1, 1)).sort());
  expect(parts).toHaveLength(16);
});

test("a cancelled job casts no more rays and has no result", () => {
  const ground = hills();
  const job = startScatter({ area: square(500), layers: [{ name: "a" }] }, ground);
  job.step(100);
  job.cancel();
  const cast = ground.rayCount;
  expect(job.step(100)).toBe(true);
  expect(ground.rayCount).toBe(cast);
  expect(() => job.result()).toThrow('"cancelled"');
});
