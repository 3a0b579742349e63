import { describe, expect, test } from "vitest";
import { InputError, scatter } from "../../ts-src/index.js";
import { groundFrom, hills, square } from "../support/grounds.js";

const one = (layer, rest = {}) => ({
  area: square(60),
  layers: [{ name: "a", count: 40, ...layer }],
  ...rest,
});

function rotate([x, y, z, w], [a, b, c]) {
  const [i, j, k] = [y * c - z * b + w * a, z * a - x * c + w * b, x * b - y * a + w * c];
  return [a + 2 * (y * k - z * j), b + 2 * (z * i - x * k), c + 2 * (x * j - y * i)];
}

describe("poses", () => {
  const ramp = groundFrom((x) => x);

  test.each([0, 0.5, 1])("a tilt of %d leans that share of the way to the normal", (tilt) => {
    for (const { rotation, position } of scatter(one({ tilt, sink: 0.25 }), ramp).placements) {
      const up = rotate(rotation, [0, 1, 0]);
      expect((Math.atan2(-up[0], up[1]) * 180) / Math.PI).toBeCloseTo(45 * tilt, 3);
      expect(position[0] - position[1]).toBeCloseTo(0.25, 4);
    }
  });

  test("yaw keeps to its range, clockwise from above as in Unity", () => {
    const yaws = scatter(one({ yaw: [20, 50] }), ramp).placements.map(({ rotation }) => {
      const [x, , z] = rotate(rotation, [0, 0, 1]);
      return (Math.atan2(x, z) * 180) / Math.PI;
    });
    expect([Math.min(...yaws), Math.max(...yaws)].map((yaw) => Math.round(yaw / 10))).toEqual([2, 5]);
  });

  test("the XY plane stands sprites upright at its level", () => {
    const [{ position, rotation }] = scatter(one({}, { flat: "xy", level: -3 })).placements;
    expect([position[2], rotation]).toEqual([-3, [0, 0, 0, 1]]);
  });
});

describe("filters", () => {
  test("unevenness keeps footprints off a step, and allows an even slope", () => {
    const step = groundFrom((x) => x / 2 + (x > 30 ? 3 : 0));
    const { placements } = scatter(one({ count: undefined, radius: 4, maxUnevenness: 0.1 }), step);
    expect(Math.min(...placements.map(({ position }) => Math.abs(position[0] - 30)))).toBeCloseTo(4, 0);
  });

  test("unevenness allows a slope that runs any way, and keeps footprints off a hole", () => {
    const plane = groundFrom((x, z) => (z > 40 ? NaN : 100 + x / 2 - z));
    const { placements } = scatter(one({ count: undefined, radius: 4, maxUnevenness: 0.1 }), plane);
    expect(Math.max(...placements.map(({ position }) => position[2]))).toBeCloseTo(
      40 - 4 * Math.sin(Math.PI / 3),
      0,
    );
  });

  test("terrain layers are summed at each slot's own point, and the next rule gets what passed", () => {
    const painted = {
      ...groundFrom((x) => (x > 45 ? 3 : 0)),
      terrainLayerWeights(name, points, count, weights) {
        for (let at = 0; at < count; at++)
          weights[at] = points[at * 3 + (name === "Sand" ? 1 : 2)] > 30 ? 0.25 : 0;
      },
    };
    const idsOf = (layer) =>
      scatter(one({ count: undefined, maxUnevenness: 1, ...layer }), painted).placements.map(({ id }) => id);
    expect(idsOf({ terrainLayers: ["Sand", "Mud"], minTerrainWeight: 0.5 })).toEqual(
      idsOf({ area: square(30, 30, 30) }),
    );
  });

  test("ground exactly at a height limit passes, and under water that is level with it does not", () => {
    const level = groundFrom(() => 5);
    const placed = (layer) => scatter(one(layer), level).placements.length;
    expect([placed({ minHeight: 5, maxHeight: 5, maxSlope: 0 }), placed({ minSlope: 1 })]).toEqual([40, 0]);
    const flooded = {
      ...level,
      castDown: (query, ...rest) => level.castDown({ ...query, layerMask: 1 }, ...rest),
    };
    expect(scatter(one({ blockingMask: 16 }), flooded).placements).toEqual([]);
  });

  test("the user's filter sees only sites that passed the rest, and no more than it must", () => {
    const seen = [];
    const filter = (site) => seen.push(site) > 0 && site.position[0] < 30;
    const { placements, report } = scatter(one({ filter: "west", minHeight: 9 }), hills(), {
      filters: { west: filter },
    });
    expect(placements.every(({ position }) => position[0] < 30)).toBe(true);
    expect(seen).toHaveLength(40 + report.layers[0].rejected.filter);
    expect(seen.every(({ position }) => position[1] >= 9)).toBe(true);
  });

  test("the user's filter gets the ground's normal and tag", () => {
    const seen = [];
    scatter(
      one({ count: 2, filter: (site) => seen.push(site) > 0 }),
      groundFrom((x, z) => 200 + x / 2 - z),
    );
    expect(seen[1]).toMatchObject({
      normal: [-1, 2, 2].map((part) => expect.closeTo(part / 3, 4)),
      tag: "Untagged",
    });
  });

  test("rays reach only from the start height down to the depth", () => {
    const { placements } = scatter(
      one({}, { rayHeight: 40, rayDepth: 15 }),
      groundFrom((x) => x),
    );
    expect(placements.map(({ position }) => position[1]).filter((y) => y >= 25 && y <= 40)).toHaveLength(40);
  });
});

describe("edits", () => {
  const plain = scatter(one({}), hills()).placements;
  const edits = [
    { kind: "transform", id: plain[0].id, position: [1, 2, 3], scale: 9 },
    { kind: "delete", id: plain[39].id },
    { kind: "add", id: "statue", layer: "a", position: plain[5].position },
  ];

  test("apply last and cause no refill", () => {
    const result = scatter(one({}, { edits }), hills());
    expect(result.placements).toMatchObject([
      { ...plain[0], position: [1, 2, 3], scale: 9 },
      ...plain.slice(1, 39),
      { id: "statue" },
    ]);
    expect(result.explain(plain[39].position[0], plain[39].position[2])[0].reason).toBe("edited");
  });

  test.each([
    [{ count: 80 }, []],
    [{ count: 20 }, ["pointGone"]],
    [{ spacing: 3 }, ["newGeneration", "newGeneration"]],
    [{ name: "b" }, ["layerGone", "layerGone", "layerGone"]],
  ])("after %j, the orphans are %j", (change, causes) => {
    const { report } = scatter(one(change, { edits }), hills());
    expect(report.orphanedEdits.map(({ cause }) => cause)).toEqual(causes);
    expect(report.warnings).toHaveLength(causes.length);
  });
});

test.each([
  [one({ spacing: -1 }), "layers[0].spacing is -1. Use a number from 0.01"],
  [one({ spacing: "4" }), 'layers[0].spacing is "4". Use a number from 0.01 to 10000, without quotes.'],
  [one({ spacing: "wide" }), 'layers[0].spacing is "wide". Use a number from 0.01 to 10000.'],
  [one({ count: 1.5 }), "layers[0].count is 1.5. Use a whole number"],
  [one({ maxSlope: NaN }), "layers[0].maxSlope is NaN"],
  [one({ maxSlop: 3 }), 'Did you mean "maxSlope"?'],
  [one({ scale: [2, 1] }), "Put the least value first"],
  [one({ density: 1 }), "Remove it or the count"],
  [one({ variants: [] }), "Add at least one prefab"],
  [one({ layerMask: 0 }), "No ground can be hit"],
  [one({ avoid: [{ layer: "b", distance: 1 }] }), "listed before it"],
  [one({ filter: "toString" }), "Register one by that name"],
  [one({ filter: () => 1 }), "Return true or false"],
  [one({ terrainLayers: ["Sand"] }), "no painted layers"],
  [one({ count: undefined, spacing: 0.01 }), "at most 5000000"],
  [one({}, { area: square(10, 1e9) }), "area.x is 1000000000"],
  [one({}, { version: 2, novelty: 1 }), "Update Wildseed"],
  [null, "The top level is missing"],
])("bad input %# names the field and the fix", (recipe, message) => {
  expect(() => scatter(recipe, hills())).toThrow(InputError);
  expect(() => scatter(recipe, hills())).toThrow(message);
});

test("a field with no name is blamed on its owner", () => {
  expect(() => scatter(one({}, { "": 1 }), hills())).toThrow(
    expect.objectContaining({ field: "The top level" }),
  );
  expect(() => scatter(one({ "": 1 }), hills())).toThrow(expect.objectContaining({ field: "layers[0]" }));
});
