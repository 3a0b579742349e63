import fc from "fast-check";
import { expect, test } from "vitest";
import { checkScatter, scatter, startScatter } from "../../ts-src/index.js";
import { hills, square } from "../support/grounds.js";
import { scatterRecipe, shape } from "../support/recipes.js";

const withLayer = (recipe, changes) => ({
  ...recipe,
  layers: [{ ...recipe.layers[0], density: undefined, ...changes }],
});

test("every scatter passes the checker", () => {
  fc.assert(
    fc.property(scatterRecipe, (recipe) => {
      expect(checkScatter(recipe, scatter(recipe, hills()), hills())).toEqual([]);
    }),
  );
});

test("the size of the steps never changes the result", () => {
  fc.assert(
    fc.property(scatterRecipe, fc.integer({ min: 1, max: 500 }), (recipe, budget) => {
      const job = startScatter(recipe, hills());
      for (let progress = 0; !job.step(budget); progress = job.progress()) {
        expect(job.progress()).toBeGreaterThanOrEqual(progress);
      }
      expect(JSON.stringify(job.result())).toBe(JSON.stringify(scatter(recipe, hills())));
    }),
  );
});

test("a count takes the first valid slots, so raising it moves nothing", () => {
  fc.assert(
    fc.property(scatterRecipe, fc.nat(400), (recipe, count) => {
      const all = scatter(withLayer(recipe, { count: undefined }), hills());
      const some = scatter(withLayer(recipe, { count }), hills());
      expect(some.placements).toEqual(all.placements.slice(0, count));
      if (count > all.placements.length) expect(some.report.layers[0].capacity).toBe(all.placements.length);
    }),
  );
});

test("a smaller area keeps the ids, poses and order of a larger one", () => {
  fc.assert(
    fc.property(fc.integer(), shape, fc.constantFrom(0.001, 0.02, 0.3), (seed, area, density) => {
      const recipe = { seed, flat: "xz", layers: [{ name: "a", spacing: 1, density }] };
      const inside = scatter({ ...recipe, area }).placements;
      const ids = new Set(inside.map(({ id }) => id));
      const wider = scatter({ ...recipe, area: square(260, -110, -110) }).placements;
      expect(wider.filter(({ id }) => ids.has(id))).toEqual(inside);
    }),
  );
});

test.each([
  ["is too near", (placements) => (placements[1].position = placements[0].position)],
  ["is outside the area", (placements) => (placements[0].position[0] += 500)],
  ["is not on the ground", (placements) => (placements[0].position[1] += 1)],
  ["share an id", (placements) => (placements[1].id = placements[0].id)],
  ["its report says", (placements) => placements.pop()],
  ["scale out of range", (placements) => (placements[0].scale = 3)],
])("the checker notices: %s", (fault, damage) => {
  const recipe = { area: square(50), layers: [{ name: "a", count: 9 }] };
  const result = scatter(recipe, hills());
  damage(result.placements);
  expect(checkScatter(recipe, result, hills()).join("\n")).toContain(fault);
});
