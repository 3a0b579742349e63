// Each index and shortcut, against the plain sum that it stands for.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BoundsGrid } from "../../ts-src/core/bounds-grid.js";
import {
  cellAt,
  cellBounds,
  cellsTouching,
  columnOf,
  countCells,
  gridKey,
  rowOf,
} from "../../ts-src/core/cells.js";
import { figureOfBox } from "../../ts-src/core/figures.js";
import { PointIndex } from "../../ts-src/core/point-index.js";
import { regionOf } from "../../ts-src/core/region.js";
import { distanceTo, overlaps, widen } from "../../ts-src/core/bounds.js";
import { sizeOf } from "../../ts-src/core/shapes.js";
import { holds, wholeShape, whole } from "../support/plain-geometry.js";

const boxOf = (minX, minZ, width, length) => ({ minX, minZ, maxX: minX + width, maxZ: minZ + length });
const box = fc
  .tuple(whole(-12, 12), whole(-12, 12), whole(0, 8), whole(0, 8))
  .map((parts) => boxOf(...parts));
const point = fc.tuple(whole(-14, 14), whole(-14, 14));
const steps = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);
const pointsOf = ({ minX, minZ, maxX, maxZ }, step = 1) =>
  steps(minX, maxX, step).flatMap((x) => steps(minZ, maxZ, step).map((z) => [x, z]));
const isIn = ({ minX, minZ, maxX, maxZ }, [x, z]) => x >= minX && x <= maxX && z >= minZ && z <= maxZ;
const check = (...parts) =>
  fc.assert(fc.property(...parts), { numRuns: 7 * fc.readConfigureGlobal().numRuns });

describe("boxes", () => {
  test("overlap when they share a point", () =>
    check(box, box, (a, b) => overlaps(a, b) === pointsOf(a).some((each) => isIn(b, each))));

  test("are as far from a point as their nearest point is", () =>
    check(box, point, (each, [x, z]) => {
      const nearest = Math.min(...pointsOf(each).map((at) => Math.hypot(at[0] - x, at[1] - z)));
      expect(distanceTo(each, x, z)).toBeCloseTo(nearest, 9);
    }));

  test("widen on every side", () => expect(widen(boxOf(1, 2, 3, 4), 5)).toEqual(boxOf(-4, -3, 13, 14)));

  test("are all found by a grid of them", () =>
    check(fc.array(box, { minLength: 1, maxLength: 40, size: "max" }), box, point, (boxes, asked, at) => {
      const items = boxes.map((bounds, index) => ({ bounds, index }));
      const grid = new BoundsGrid(items);
      const touching = items.filter(({ bounds }) => overlaps(bounds, asked));
      const isOdd = ({ index }) => index % 2 === 1;
      const holdsPoint = ({ bounds }) => isIn(bounds, at);
      expect(grid.touching(asked).sort((a, b) => a.index - b.index)).toEqual(touching);
      expect(grid.touchesAny(asked, isOdd)).toBe(touching.some(isOdd));
      expect(grid.at(...at).filter(holdsPoint)).toEqual(items.filter(holdsPoint));
    }));

  test("that lie apart are few to a cell of the grid", () => {
    const corners = pointsOf(boxOf(-40, 10, 87, 87), 3);
    const grid = new BoundsGrid(corners.map(([x, z]) => ({ bounds: boxOf(x, z, 1, 1) })));
    expect(Math.max(...corners.map((at) => grid.at(...at).length))).toBeLessThanOrEqual(4);
  });
});

describe("areas", () => {
  const area = fc.array(wholeShape, { minLength: 1, maxLength: 3 });

  test("hold the points that their shapes do", () =>
    check(area, box, (shapes, asked) => {
      const region = regionOf(shapes);
      // Off the whole numbers, where the borders are.
      return pointsOf(asked).every(
        ([x, z]) => region.contains(x + 0.3137, z + 0.7011) === holds(shapes, x + 0.3137, z + 0.7011),
      );
    }));

  test("cover all or none of a box only where that is so", () =>
    check(area, box, fc.option(box, { nil: undefined }), (shapes, asked, cut) => {
      const region = cut === undefined ? regionOf(shapes) : figureOfBox(cut, regionOf(shapes));
      const cover = region.cover(asked);
      return (
        cover === "some" || pointsOf(asked, 0.5).every((at) => region.contains(...at) === (cover === "all"))
      );
    }));

  test.each([
    [{ x: -8, z: -6, width: 20, length: 20 }],
    [{ x: 2, z: 3, radius: 10 }],
    [
      {
        points: [
          [-9, -2],
          [6, -9],
          [14, 7],
          [-2, 13],
        ],
      },
    ],
  ])("call a box partly covered only at a border: %j", (shape) => {
    for (const [x, z] of pointsOf(boxOf(-15.4, -15.3, 30, 30))) {
      const asked = boxOf(x, z, 1, 1);
      const answers = new Set(pointsOf(widen(asked, 0.5), 0.25).map((at) => holds([shape], ...at)));
      if (answers.size === 1) expect(regionOf([shape]).cover(asked)).toBe(answers.has(true) ? "all" : "none");
    }
  });

  test("give a shared side to one rectangle, and a circle none of its rim", () => {
    const [square, disc] = [
      regionOf([{ x: 0, z: 0, width: 2, length: 2 }]),
      regionOf([{ x: 0, z: 0, radius: 2 }]),
    ];
    const sides = [
      [0, 1],
      [1, 0],
      [2, 1],
      [1, 2],
    ];
    expect([...sides.map((at) => square.contains(...at)), disc.contains(2, 0)]).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  test("have sizes", () => {
    const shapes = [
      { x: 1, z: 1, width: 3, length: 5 },
      { x: 1, z: 1, radius: 3 },
      {
        points: [
          [2, 3],
          [2, 9],
          [7, 3],
        ],
      },
    ];
    expect(shapes.map(sizeOf)).toEqual([15, 9 * Math.PI, 15]);
  });
});

describe("cells", () => {
  const size = fc.constantFrom(0.1, 0.7, 1, 3);

  test("keep their column and row in a key", () =>
    check(
      whole(-1e6, 1e6),
      whole(-1e6, 1e6),
      (column, row) => columnOf(gridKey(column, row)) === column && rowOf(gridKey(column, row)) === row,
    ));

  test("hold the points that they are found by, on their borders too", () =>
    check(whole(-999, 999), whole(-999, 999), size, (tenthsEast, tenthsNorth, side) => {
      const [x, z] = [tenthsEast / 10, tenthsNorth / 10];
      const { minX, minZ, maxX, maxZ } = cellBounds(cellAt(x, z, side), side);
      return minX <= x && x < maxX && minZ <= z && z < maxZ;
    }));

  test("under a box are those of its points, and no more than were counted", () =>
    check(box, fc.constantFrom(1, 3), (asked, side) => {
      const keys = cellsTouching(asked, side);
      expect(new Set(keys)).toEqual(new Set(pointsOf(asked).map((at) => cellAt(...at, side))));
      expect(keys.length).toBeLessThanOrEqual(countCells(asked, side));
    }));
});

test("a point index finds a point when one is nearer than the distance", () =>
  check(
    fc.array(point, { maxLength: 30, size: "max" }),
    point,
    whole(1, 6),
    whole(1, 6),
    (points, [x, z], distance, cellSize) => {
      const index = new PointIndex(cellSize);
      for (const each of points) index.add(...each);
      const isNear = (at) => Math.hypot(at[0] - x, at[1] - z) < distance;
      const found = index.findWithin(x, z, distance);
      return found === undefined ? !points.some(isNear) : isNear(points[found]);
    },
  ));
