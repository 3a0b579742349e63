import { expect, test } from "vitest";
import { square } from "../support/grounds.js";
import { layer, open, places } from "../support/seen-land.js";
import { Storeys } from "../support/storeys.js";

const ores = (count, rules) =>
  Array.from({ length: count }, (_, index) => layer(`ore${index}`, { capPerChunk: 4, ...rules }));

test("30 layers cast rays in proportion, and none far beyond the view", () => {
  const [few, many] = [3, 30].map((count) => {
    const ground = new Storeys();
    const layers = ores(count, { chunks: { size: 32 }, spacing: 1 });
    const world = open({ viewDistance: 60, layers }, undefined, { ground });
    world.setViewers([[0, 0, 0]]);
    world.tick(0);
    return ground;
  });
  expect(many.rayCount).toBeLessThan(30 * few.rayCount);
  expect(many.farthest).toBeLessThan(60 + 250);
});

// With no viewer every chunk gets its true plan, so that world is the model for one that uses shortlists.
test.each([{}, { maxSlope: 7 }, { maxSlope: 7, keepCount: true }])(
  "crowded layers with %j are the same from a small view",
  (rules) => {
    for (let seed = 0; seed < 8; seed++) {
      const layers = ores(24, {
        ...rules,
        chunks: { size: 16, area: square(112) },
        capPerChunk: 2,
        spacing: 2.2,
      });
      const whole = places(open({ seed, layers }));
      const world = open({ seed, viewDistance: 1, layers }, undefined, { viewers: [[56, 0, 56]] });
      const isInMiddle = ({ position: [x, , z] }) => x >= 48 && x < 64 && z >= 48 && z < 64;
      expect(places(world)).toEqual(whole.filter(isInMiddle));
    }
  },
);

test("a layer is not said to lack room where its own rules leave the land bare", () => {
  const half = (isWest) => ({
    weights: [
      {
        by: "height",
        curve: [
          [9.9, isWest ? 1 : 0],
          [10.1, isWest ? 0 : 1],
        ],
      },
    ],
  });
  const ground = () => new Storeys((x) => (x < 96 ? 5 : 15));
  const warningsOf = (rules) =>
    open(
      [
        layer("oak", { spacing: 4, capPerChunk: 26, ...half(true) }),
        layer("pine", { spacing: 4, capPerChunk: 26, ...rules }),
      ],
      undefined,
      { ground: ground() },
    ).report().warnings;
  expect(warningsOf({})).toEqual([expect.stringContaining('In its way: "oak"')]);
  expect(warningsOf(half(false))).toEqual([]);
});
