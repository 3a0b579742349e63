import fc from "fast-check";
import { expect, test } from "vitest";
import { Heap, NOT_QUEUED } from "../../ts-src/core/heap.js";
import { acosDegrees, cosDegrees, floorMod, sinDegrees } from "../../ts-src/core/math.js";
import { shuffled } from "../../ts-src/core/shuffle.js";
import { sortBy } from "../../ts-src/core/sort.js";
import { whole } from "../support/plain-geometry.js";

test("a heap always has the least of what was set and not removed", () => {
  const change = fc.tuple(whole(0, 15), fc.option(whole(0, 20), { nil: Infinity }));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 100, size: "max" }), (changes) => {
      const heap = new Heap();
      const items = Array.from({ length: 16 }, () => ({ priority: Infinity, heapIndex: NOT_QUEUED }));
      const least = () => Math.min(...items.map(({ priority }) => priority));
      for (const [index, priority] of changes) {
        heap.set(items[index], priority);
        expect(heap.least()).toBe(least());
      }
      while (least() < Infinity) {
        expect(heap.first().priority).toBe(least());
        heap.remove(heap.first());
      }
      expect(heap.first()).toBeUndefined();
    }),
  );
});

test("a shuffle uses each place once", () =>
  fc.assert(
    fc.property(fc.nat(), whole(1, 300), (seed, count) => {
      const places = Array.from({ length: count }, (_, index) => index);
      expect(places.map((index) => shuffled(seed, index, count)).sort((a, b) => a - b)).toEqual(places);
    }),
  ));

test("a sort keeps equal items in their order", () =>
  expect(sortBy(["bb", "d", "aa", "c"], (word) => word.length)).toEqual(["d", "c", "bb", "aa"]));

test("the core's trigonometry agrees with the engine's", () => {
  for (let degrees = -725; degrees <= 725; degrees += 2.5) {
    expect(sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 10);
    expect(cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 10);
    if (degrees > 0 && degrees < 180) expect(acosDegrees(cosDegrees(degrees))).toBeCloseTo(degrees, 6);
  }
});

test("a remainder has the divisor's sign", () => expect([floorMod(-1, 5), floorMod(7, 5)]).toEqual([4, 2]));
