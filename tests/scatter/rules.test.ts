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

  test("rays reach only from the start height down to the depth", () => {
    const { placements } = scatter(
      one({}, { rayHeight: 40, rayDepth: 15 }),
      groundFrom((x) => x),
    );
    expect(placements.map(({ position }) => position[1]).filter((y) => y >= 25 && y <= 40)).toHaveLength(40);
  });
});

describe("explain", () => {
  test.each([
    ["outsideArea", {}, [-20, 5]],
    ["excluded", { exclude: { x: 30, z: 30, radius: 9 } }, [30, 30]],
    ["height", { maxHeight: 20 }, [50, 30]],
    ["slope", { maxSlope: 10 }, [30, 30]],
    ["tag", { tags: ["Rock"] }, [30, 30]],
    ["filter", { filter: () => false }, [30, 30]],
    ["notReached", { count: 0 }, [30, 30]],
    ["occupied", { count: undefined }, [30, 30]],
  ])("%s", (reason, layer, [x, z]) => {
    const result = scatter(
      one(layer),
      groundFrom((x) => x),
    );
    expect(result.explain(x, z)).toMatchObject([{ layer: "a", reason }]);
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
