import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Fence } from "../../ts-src/wander/agents/fence.js";
import { groundAt } from "../../ts-src/wander/agents/routes.js";
import { holds, whole, wholeShape } from "../support/plain-geometry.js";

describe("a fence", () => {
  const along = (from, to) =>
    Array.from({ length: 201 }, (_, at) => from.map((part, axis) => part + ((to[axis] - part) * at) / 200));
  const around = ([x, z], radius) =>
    Array.from({ length: 8 }, (_, at) => [
      x + radius * Math.cos((at * Math.PI) / 4),
      z + radius * Math.sin((at * Math.PI) / 4),
    ]);
  const ring = (radius) =>
    Array.from({ length: 360 }, (_, at) => [radius * Math.cos(at), radius * Math.sin(at)]);
  const places = Array.from({ length: 144 }, (_, at) => [
    (at % 12) * 1.913 - 10.1,
    Math.floor(at / 12) * 1.871 - 9.9,
  ]);

  test("holds a body and its way only where the area does", () =>
    fc.assert(
      fc.property(fc.array(wholeShape, { minLength: 1, maxLength: 4 }), whole(0, 2), (shapes, margin) => {
        const fence = new Fence(shapes, margin);
        const isHeld = (at) => holds(shapes, ...at);
        const stands = places.filter((at) => fence.holds(...at));
        expect(stands.flatMap((at) => around(at, margin)).every(isHeld)).toBe(true);
        for (const [index, from] of stands.entries()) {
          const to = stands[(7 * index + 3) % stands.length];
          if (to === from || !fence.holdsWay(...from, ...to)) continue;
          const side = margin / Math.hypot(to[0] - from[0], to[1] - from[1]);
          const [east, north] = [(from[1] - to[1]) * side, (to[0] - from[0]) * side];
          const swept = along(from, to).flatMap(([x, z]) =>
            [-1, 0, 1].map((lane) => [x + lane * east, z + lane * north]),
          );
          expect(swept.every(isHeld)).toBe(true);
        }
      }),
    ));

  test.each([
    ["a circle", [{ x: 0, z: 0, radius: 6 }]],
    ["a rectangle", [{ x: -6, z: -6, width: 12, length: 12 }]],
    [
      "two rectangles",
      [
        { x: -6, z: -6, width: 5, length: 12 },
        { x: -1, z: -6, width: 7, length: 12 },
      ],
    ],
    [
      "two circles",
      [
        { x: 0, z: 0, radius: 6 },
        { x: 3, z: 1, radius: 5 },
      ],
    ],
  ])("of %s leaves free all that is clear of its margin", (_, shapes) => {
    const fence = new Fence(shapes, 1.5);
    expect(ring(4.4).every((at) => fence.holds(...at) && fence.holdsWay(...at, -at[1], at[0]))).toBe(true);
    expect(fence.holds(-4.6, 0)).toBe(false);
  });
});

describe("the ground under a spot", () => {
  /** A plane through y = `height` at x = 0, which ends at x = 50. */
  const slope = (height, grade) => ({
    nearest(_, [x, y, z], reach) {
      const onX = Math.min((x + grade * (y - height)) / (1 + grade * grade), 50);
      const found = [onX, height + grade * onX, z];
      return Math.hypot(found[0] - x, found[1] - y) <= reach ? found : undefined;
    },
  });

  test.each([
    [0, 0],
    [3, 0],
    [7, 0],
    [-7, 0],
    [2, 0.8],
    [-2, -0.8],
    [9, 0.5],
    [-9, 0.5],
  ])("is found %d m up, at a grade of %d", (height, grade) => {
    const [x, y, z] = groundAt(slope(height, grade), 0, [0, 0, 5], 10);
    expect(Math.hypot(x, y - height, z - 5)).toBeLessThan(0.05);
  });

  test("is not looked for on other floors after a short hop, nor taken from an edge", () =>
    expect([groundAt(slope(7, 0), 0, [0, 0, 0], 3), groundAt(slope(0, 0), 0, [51, 0, 0], 10)]).toEqual([
      undefined,
      undefined,
    ]));
});
