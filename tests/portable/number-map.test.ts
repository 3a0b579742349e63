import fc from "fast-check";
import { expect, test } from "vitest";
import { gridKey } from "../../ts-src/core/cells.js";
import { NumberMap, NumberSet } from "../../ts-src/platform/js.js";
import { slotKey } from "../../ts-src/scatter/placements/slot-id.js";

const COUNT = 2 ** 14;

/** How many keys share a key's bucket, on average, where that is picked by the low bits of a double's two halves, as PuerTS's QuickJS does. */
function crowding(keys) {
  const halves = new Uint32Array(Float64Array.from(keys).buffer);
  const buckets = new Uint32Array(COUNT / 2);
  keys.forEach((_, at) => buckets[(halves[2 * at] ^ halves[2 * at + 1]) & (buckets.length - 1)]++);
  return buckets.reduce((sum, size) => sum + size * size, 0) / COUNT;
}

test.each([
  ["handles", (n) => n + 1],
  ["cells", (n) => gridKey((n & 127) - 64, (n >> 7) - 64)],
  ["slots", (n) => slotKey(n & 63, (n >> 6) & 63, n >> 12)],
])("%s, which crowd a plain Map's buckets, are spread", (_, keyOf) => {
  const keys = Array.from({ length: COUNT }, (_, n) => keyOf(n));
  const [map, set] = [new NumberMap(), new NumberSet()];
  for (const key of keys) {
    map.set(key, true);
    set.add(key);
  }
  expect(crowding(keys)).toBeGreaterThan(16);
  expect(crowding([...map.spread.keys()])).toBeLessThan(8);
  expect(crowding([...set.spread])).toBeLessThan(8);
});

test("neighbouring keys stay apart and in order, up to the largest slot's", () => {
  const largest = slotKey(2 ** 20 - 1, 2 ** 20 - 1, 1023);
  const start = fc.oneof(fc.constant(largest - 7), fc.integer({ min: -largest, max: largest - 7 }));
  fc.assert(
    fc.property(start, (first) => {
      const keys = Array.from({ length: 8 }, (_, n) => first + 7 - n);
      const map = new NumberMap();
      for (const key of keys) map.set(key, key);
      expect(keys.map((key) => map.get(key))).toEqual(keys);
      expect([map.delete(first), map.has(first), map.size]).toEqual([true, false, 7]);
      expect([...map.values()]).toEqual(keys.slice(0, -1));
    }),
  );
});
