// `npx vitest run` runs this, with no Unity.
import { expect, test } from "vitest";
import { createWorld, scatter } from "wildseed";
import { dig, recipe } from "../src/mine.js";

test("the third blow breaks the nearest ore, and it is back after a minute", () => {
  const { placements } = scatter({ ...recipe, flat: "xz" });
  const mine = createWorld({ flat: "xz" }, { baked: { recipe: { ...recipe, flat: "xz" }, placements } });
  mine.tick(0);

  expect([1, 2, 3].map(() => dig(mine, { x: 50, y: 0, z: 50 }))).toEqual([false, false, true]);
  expect(mine.plants()).toHaveLength(98);
  mine.tick(60);
  expect(mine.plants()).toHaveLength(99);
});
