import { expect, test } from "vitest";
import { scatter, startScatter } from "../../ts-src/index.js";
import { groundFrom, square } from "../support/grounds.js";

const ramp = groundFrom((x) => (x < 55 ? x : NaN));
const one = (layer, rest = {}) => ({
  area: square(60),
  layers: [{ name: "a", count: 40, ...layer }],
  ...rest,
});

test.each([
  ["outsideArea", {}, [-20, 5], "outside the area"],
  ["excluded", { exclude: { x: 30, z: 30, radius: 9 } }, [30, 30], "an exclusion"],
  ["clumps", { clumps: { size: 9, coverage: 0 } }, [30, 30], "outside the clumps"],
  ["noGround", {}, [58, 30], "between heights 50 and 200"],
  ["height", { maxHeight: 20 }, [50, 30], "is 50 m, above maxHeight 20"],
  ["height", { minHeight: 20 }, [10, 30], "is 10 m, below minHeight 20"],
  ["slope", { maxSlope: 10 }, [30, 30], "is 45 degrees, outside 0 to 10"],
  ["tag", { tags: ["Rock"] }, [30, 30], '"Untagged", not "Rock"'],
  ["filter", { filter: () => false }, [30, 30], "own filter"],
  ["notReached", { count: 0 }, [30, 30], "the count was met"],
  ["notReached", { count: undefined, density: 0 }, [30, 30], "the density was met"],
  ["occupied", { count: undefined }, [30, 30], "m away"],
])("explains %s, for %j", (reason, layer, [x, z], words) => {
  const rays = reason === "noGround" ? { rayHeight: 200, rayDepth: 150 } : {};
  expect(scatter(one(layer, rays), ramp).explain(x, z)).toMatchObject([
    { layer: "a", reason, message: expect.stringContaining(words) },
  ]);
});

test.each(["xz", "xy"])("names the nearest slot or placement, and its distance, in %s", (flat) => {
  const [full, empty] = [undefined, 0].map((count) =>
    scatter(one({ count, spacing: 1.5 }, { area: square(200), flat })),
  );
  for (let spot = 0; spot < 60; spot++) {
    const [x, z] = [20 + spot * 2.67, 20 + ((spot * 37.3) % 160)];
    const gaps = full.placements.map(({ position }) =>
      Math.hypot(position[0] - x, position[flat === "xy" ? 1 : 2] - z),
    );
    const least = Math.min(...gaps);
    for (const [{ id, message }] of [full.explain(x, z), empty.explain(x, z)]) {
      expect(id).toBe(full.placements[gaps.indexOf(least)].id);
      expect(Number(/([\d.]+) m away/.exec(message)[1])).toBeCloseTo(least, 1);
    }
  }
});

test("names the layer that is in the way", () => {
  const layers = [
    { name: "rock", count: 1, radius: 3 },
    { name: "grass", count: 0, radius: 1 },
  ];
  const result = scatter({ area: square(60), flat: "xz", layers });
  const [x, , z] = result.placements[0].position;
  expect(result.explain(x + 0.5, z)[1].message).toBe('Here, a point of "rock" is within 4 m.');
});

test("lists the rejected slots that were examined, up to a number", () => {
  const job = startScatter(one({ maxHeight: 20 }), ramp);
  job.finish();
  const { examined, placed } = job.report().layers[0];
  const rejected = job.rejectedSlots(9999);
  expect([rejected.length, rejected.every(({ x }) => x > 20)]).toEqual([examined - placed, true]);
  expect(job.rejectedSlots(30).length).toBeLessThan(30);
});
