import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readScatterRecipe } from "../../ts-src/scatter/read-recipe.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { parseUnityJson, typedDecimal } from "../../ts-src/unity/host/js.js";
import { importScatterRecipe, recipeOf } from "../../ts-src/unity/settings/spawner-settings.js";
import { importHerdRecipe, readAgentRequest } from "../../ts-src/unity/settings/wander-settings.js";
import { readHerdRecipe } from "../../ts-src/wander/herd-recipe.js";
import { scatterRecipe } from "../support/recipes.js";

const throughFloats = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === "number" && !Number.isInteger(each) ? Math.fround(each) : each,
  );

test("a recipe means the same after a stay in the Inspector's floats", () => {
  fc.assert(
    fc.property(scatterRecipe, (recipe) => {
      const back = recipeOf(throughFloats(importScatterRecipe(recipe)));
      expect(readScatterRecipe(back)).toEqual(readScatterRecipe(recipe));
    }),
  );
});

test.each(["wander", "wander-air"])(
  "every field of %s.json reaches an agent through the Inspector",
  (name) => {
    const recipe = JSON.parse(readFileSync(inRepository(`tests/support/every-field/${name}.json`), "utf8"));
    const request = throughFloats(importHerdRecipe(recipe, true));
    expect(readAgentRequest(request)).toEqual(readHerdRecipe(recipe, true).agent);
  },
);

test("a float comes back as the decimal that was typed", () => {
  fc.assert(
    fc.property(fc.integer({ min: -999_999, max: 999_999 }), fc.nat(8), (digits, places) => {
      const typed = Number(`${digits}e-${places}`);
      expect(typedDecimal(Math.fround(typed))).toBe(typed);
    }),
  );
});

test("Unity's bare NaN and Infinity become texts, and real texts are left alone", () => {
  expect(parseUnityJson('{"a":NaN,"b":"NaN \\" NaN","c":-Infinity}')).toEqual({
    a: "NaN",
    b: 'NaN " NaN',
    c: "-Infinity",
  });
});
