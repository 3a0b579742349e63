// Chains of updates, digs, roofs, late tiles, saves and routes, against what a player remembers.
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkWorld } from "../../ts-src/index.js";
import { IS_FULL } from "../support/mode.js";
import { Game, LAYERS, step } from "../support/updated-game.js";

const RUNS = { numRuns: IS_FULL ? 1000 : 25 };
const setup = fc.tuple(
  fc.nat(1000),
  fc.shuffledSubarray(Object.keys(LAYERS), { minLength: 1, maxLength: 4 }),
  fc.boolean(),
);

function play(settings, steps) {
  const game = new Game(...settings);
  game.settle(10);
  for (const each of steps) game.play(each);
  // A layer that was away while others were added may return on top of them. The rules of the ground are for new things.
  return checkWorld(game.world).filter((fault) =>
    fault.includes("too near") ? !game.memory.wasAnyAway : !/ground|slope|high|rule/.test(fault),
  );
}

test("no seen thing ever moves, and nothing taken comes back early", () => {
  const steps = fc.array(step, { minLength: 6, maxLength: 30, size: "max" });
  fc.assert(
    fc.property(setup, steps, (...game) => void expect(play(...game)).toEqual([])),
    RUNS,
  );
});

test.each([
  [
    "a client gets a thing from a cell that the new bake leaves empty",
    [393, ["iron"], true],
    [{ walk: [-28.63, -31.63] }, { rebake: { count: 8 } }, { join: true }],
  ],
  [
    "a thing stays whose turn is beyond its chunk's settled count",
    [256, ["tree"], false],
    [
      { harvest: [1628264647, 818781747, 205518764, 897437428, 696288565, 6364977], isRemoval: true },
      { walk: [22.37, -19.63], budget: 90 },
      { tweak: { chunks: { size: 20 } }, layer: 0 },
      { tweak: { seed: 1 }, layer: 0 },
    ],
  ],
  [
    "a hole under a roof does not lift a chunk's only thing",
    [217, ["camp"], false],
    [
      { roof: { x: -43.63, z: 5.37, radius: 8 } },
      { dig: { x: -42.63, z: 5.37, radius: 10 }, depth: NaN },
      { wait: 20 },
      { wait: 20 },
    ],
  ],
  [
    "a seam keeps the spacing to the millimetre",
    [240, ["camp", "bush", "tree"], false],
    [{ wait: 200 }, { tweak: { spacing: 2.5 }, layer: 2 }, { walk: [30.37, -1.63] }],
  ],
  [
    "a chunk that gained things under other rules does not pass for today's when the first rules return",
    [0, ["camp"], false],
    [
      { chests: [{ name: "chest", count: 3, distance: [2, 4], spacing: 1 }] },
      { regenerate: { x: 0.37, z: 0.37, radius: 21 } },
      { chests: LAYERS.camp.children },
    ],
  ],
])("%s", (_, settings, steps) => expect(play(settings, steps)).toEqual([]));
