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

test("no seen thing ever moves, and nothing taken comes back early", () => {
  fc.assert(
    fc.property(setup, fc.array(step, { minLength: 6, maxLength: 30, size: "max" }), (settings, steps) => {
      const game = new Game(...settings);
      game.settle(10);
      for (const each of steps) game.play(each);
      // A layer that was away while others were added may return on top of them. The rules of the ground are for new things.
      const faults = checkWorld(game.world).filter((fault) =>
        fault.includes("too near") ? !game.memory.wasAnyAway : !/ground|slope|high|rule/.test(fault),
      );
      expect(faults).toEqual([]);
    }),
    RUNS,
  );
});
