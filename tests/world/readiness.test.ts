import fc from "fast-check";
import { expect, test } from "vitest";
import { Readiness } from "../../ts-src/world/chunks/readiness.js";
import { groundFrom, square } from "../support/grounds.js";
import { around, grove } from "../support/groves.js";
import { sorted } from "../support/worlds.js";

const SIDE = 4;
const span = fc.uniqueArray(fc.nat(SIDE), { minLength: 2, maxLength: 2 }).map((ends) => ends.sort());
const box = fc.tuple(span, span).map(([[minX, maxX], [minZ, maxZ]]) => ({ minX, maxX, minZ, maxZ }));
const cellsOf = ({ minX, maxX, minZ, maxZ }) =>
  Array.from({ length: maxX - minX }, (_, x) =>
    Array.from({ length: maxZ - minZ }, (_, z) => `${minX + x} ${minZ + z}`),
  ).flat();

test("boxes that come and go leave the ground as a grid of cells would", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(box, fc.boolean()), { maxLength: 12 }), box, (steps, asked) => {
      const [readiness, missing] = [new Readiness(), new Set()];
      for (const [each, isReady] of steps) {
        readiness.set(each, isReady);
        for (const cell of cellsOf(each)) missing[isReady ? "delete" : "add"](cell);
      }
      expect(readiness.isAllReady()).toBe(missing.size === 0);
      expect(readiness.isReady(asked)).toBe(!cellsOf(asked).some((cell) => missing.has(cell)));
      for (let x = -1; x <= SIDE; x++)
        for (let z = -1; z <= SIDE; z++) expect(readiness.isReadyAt(x, z)).toBe(!missing.has(`${x} ${z}`));
    }),
    { numRuns: 300 },
  );
});

test("ground that is announced is planted, though it was never said to be missing", () => {
  let height = NaN;
  const { world } = grove({}, {}, { ground: groundFrom(() => height) });
  expect(world.plants()).toEqual([]);
  height = 0;
  world.setGroundReady(square(100), true);
  world.tick(0);
  expect(sorted(world.plants())).toEqual(
    sorted(grove({}, {}, { ground: groundFrom(() => 0) }).world.plants()),
  );
});

test("a change of ground is not held against a plant whose tile is away", () => {
  let height = 0;
  const { world } = grove({}, {}, { ground: groundFrom(() => height) });
  const id = world.plant({ layer: "tree", position: [300, 0, 300] });
  const tile = square(100, 250, 250);
  world.setGroundReady(tile, false);
  height = NaN;
  world.groundChanged(tile);
  height = 0;
  world.setGroundReady(tile, true);
  world.tick(0);
  expect(world.get(id)?.position).toEqual([300, 0, 300]);
});

test("two repairs of ground in a tile that is away both count when it arrives", () => {
  let height = 0;
  const made = () => grove({ chunks: [square(50)] }, {}, { ground: groundFrom(() => height) }).world;
  const [dug, later] = [made(), made()];
  const trees = sorted(dug.plants());
  height = NaN;
  dug.groundChanged(square(50));
  dug.tick(500);
  later.setGroundReady(square(50), false);
  later.restore(dug.snapshot());
  height = 0;
  for (const tree of trees) later.groundChanged(around(tree));
  later.setGroundReady(square(50), true);
  later.tick(99);
  expect(later.plants()).toEqual([]);
  later.tick(1);
  expect(sorted(later.plants())).toEqual(trees);
});

test("a plant that was planted while its ground was away goes when that ground is dug, though it never loaded", () => {
  let height = NaN;
  const { world } = grove({}, {}, { ground: groundFrom(() => height) });
  const tile = square(100, 250, 250);
  world.setViewers([]);
  world.setGroundReady(tile, false);
  const [onGround, afloat] = [0, 9].map((y) => world.plant({ layer: "tree", position: [300, y, 300 + y] }));
  height = 0;
  world.setGroundReady(tile, true);
  height = -5;
  world.groundChanged(tile);
  expect([world.get(onGround), world.get(afloat)?.id]).toEqual([undefined, afloat]);
});
