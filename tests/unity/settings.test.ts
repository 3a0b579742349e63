import fc from "fast-check";
import { expect, test } from "vitest";
import { readScatterRecipe } from "../../ts-src/scatter/read-recipe.js";
import { parseUnityJson, typedDecimal } from "../../ts-src/unity/host/js.js";
import { recipeOf, spawnerSettingsOf } from "../../ts-src/unity/settings/spawner-settings.js";
import { scatterRecipe } from "../support/recipes.js";

const throughFloats = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === "number" && !Number.isInteger(each) ? Math.fround(each) : each,
  );

test("a recipe means the same after a stay in the Inspector's floats", () => {
  fc.assert(
    fc.property(scatterRecipe, (recipe) => {
      const settings = readScatterRecipe(recipe);
      expect(readScatterRecipe(recipeOf(throughFloats(spawnerSettingsOf(settings))))).toEqual(settings);
    }),
  );
});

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
