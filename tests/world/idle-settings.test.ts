import { expect, test } from "vitest";
import { createWorld, scatter } from "../../ts-src/index.js";
import { hills, square } from "../support/grounds.js";
import { grove, TREES } from "../support/groves.js";

const RISING = [
  [0, 0],
  [9, 1],
];

test.each([
  [{ flat: "xz" }, { maxSlope: 30, tilt: 1 }, "sets maxSlope, tilt, with no effect"],
  [{ flat: "xz" }, { maxHeight: 5 }, "maxHeight"],
  [{ flat: "xy" }, { tags: ["Grass"] }, "tags"],
  [
    { flat: "xy" },
    {
      weights: [
        {
          by: "slope",
          curve: [
            [0, 1],
            [9, 0],
          ],
        },
      ],
    },
    "a weight by slope",
  ],
  [{ flat: "xz", level: 9 }, { weights: [{ by: "height", curve: RISING }] }, "a weight by height"],
  [{ flat: "xz", rayHeight: 7 }, {}, "The recipe sets rayHeight"],
  [{ level: 7 }, {}, "The recipe sets level"],
  [{}, { minTerrainWeight: 0.9 }, "minTerrainWeight"],
  [{}, { respawnOffset: 5 }, "respawnOffset"],
  [{}, { embed: true, radius: 0 }, "embed"],
])("in %j, a scatter and a world warn of %j by name", (rest, layer, words) => {
  const ground = rest.flat ? undefined : hills();
  const { warnings } = scatter(
    { area: square(50), ...rest, layers: [{ name: "ore", count: 3, ...layer }] },
    ground,
  ).report;
  const world = createWorld({ ...rest, layers: [{ ...TREES, ...layer }] }, { ground });
  for (const found of [warnings, world.report().warnings])
    expect(found.filter((warning) => warning.includes("no effect"))).toEqual([
      expect.stringContaining(words),
    ]);
});

test.each([
  [{ respawn: undefined, respawnIn: "chunk" }, "respawnIn"],
  [{ refill: true, perChunk: 0 }, "refill"],
])("a world warns of %j", (layer, name) => {
  expect(grove(layer).world.report().warnings).toContainEqual(
    expect.stringContaining(`sets ${name}, with no effect`),
  );
});

test.each(["xz", "xy"])("on a flat %s plane, a given point warns only of what it sets in vain", (flat) => {
  const points = [{ position: [1, 1, 1], normal: [1, 0, 0] }];
  const warningsWith = (rules) =>
    scatter({ flat, area: square(9), layers: [{ name: "start", points, tilt: 1, ...rules }] }).report
      .warnings;
  expect(warningsWith({})).toEqual([]);
  expect(warningsWith({ maxSlope: 90 })).toEqual([expect.stringContaining("sets maxSlope, with no effect")]);
});

test("in the XY plane, heights are measured along y", () => {
  const heightsWith = (rules) => {
    const result = scatter({
      flat: "xy",
      area: square(200),
      layers: [{ name: "ore", count: 200, ...rules }],
    });
    const { world } = grove({ ...rules, spacing: 2 }, { flat: "xy" });
    expect([result.report.warnings, result.placements.length]).toEqual([[], 200]);
    const heights = [...result.placements, ...world.plants()].map(({ position }) => position[1]);
    return [Math.min(...heights), Math.max(...heights)].map((height) => Math.round(height / 10) * 10);
  };
  expect(heightsWith({ minHeight: 20, maxHeight: 40 })).toEqual([20, 40]);
  expect(
    heightsWith({
      weights: [
        {
          by: "height",
          curve: [
            [29, 1],
            [30, 0],
          ],
        },
      ],
    }),
  ).toEqual([0, 30]);
});

test("a layer that falls well short of its count says what is in its way, and a nearly full one says nothing", () => {
  const herds = {
    name: "deer",
    chunks: [square(200)],
    perChunk: 12,
    capPerChunk: 12,
    spacing: 10,
    group: [3, 6],
  };
  const { world } = grove({}, { layers: [herds] });
  const homes = new Set(world.plants().map(({ id }) => String(world.homeOf(id)))).size;
  expect([homes < 8, world.report().warnings]).toEqual([
    true,
    [expect.stringMatching(`"deer" has room for ${homes} of 12 groups.*spacing`)],
  ]);
  const nearlyFull = grove({}, { layers: [{ ...herds, perChunk: homes + 1, capPerChunk: homes + 1 }] }).world;
  expect(nearlyFull.report().warnings).toEqual([]);
});
