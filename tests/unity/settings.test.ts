import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readScatterRecipe } from "../../ts-src/scatter/read-recipe.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { parseUnityJson, typedDecimal } from "../../ts-src/unity/host/js.js";
import { importScatterRecipe, recipeOf } from "../../ts-src/unity/settings/spawner-settings.js";
import { agentOptionsOf, importHerdRecipe } from "../../ts-src/unity/settings/wander-settings.js";
import { readHerdRecipe } from "../../ts-src/wander/herd-recipe.js";
import { readAgentOptions } from "../../ts-src/wander/agents/settings.js";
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

test("every field of a herd's recipe reaches an agent through the Inspector", () => {
  const recipe = JSON.parse(readFileSync(inRepository("tests/support/every-field/wander.json"), "utf8"));
  const options = agentOptionsOf(throughFloats(importHerdRecipe(recipe, true)));
  expect(readAgentOptions(options, false)).toEqual({
    ...readHerdRecipe(recipe, true).agent,
    ground: "plane",
  });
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
