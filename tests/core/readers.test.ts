import { expect, test } from "vitest";
import { checkVersion, Fields } from "../../ts-src/core/fields.js";
import { readShape } from "../../ts-src/core/shapes.js";
import { closestName, describe, rounded } from "../../ts-src/core/text.js";
import * as read from "../../ts-src/core/values.js";
import { parseSlotId, slotKey } from "../../ts-src/scatter/placements/slot-id.js";

test.each([
  ["a number", read.numberFrom(1, 5), [1, 5], [0.9, 5.1, NaN, "2", null]],
  ["a whole number", read.wholeNumberFrom(1, 5), [1, 5], [0, 6, 1.5]],
  [
    "a range",
    read.rangeFrom(1, 5),
    [
      [1, 5],
      [2, 2],
    ],
    [[0, 2], [2, 6], [3, 2], [2], [1, 2, 3], 6],
  ],
  [
    "a whole range",
    read.wholeRangeFrom(1, 5),
    [[1, 5]],
    [
      [1.5, 2],
      [1, 2.5],
    ],
  ],
  ["a flag", read.readFlag, [true, false], [0, "true"]],
  ["a choice", read.oneOf(["a", "b"]), ["b"], ["c", 1]],
  ["a list", read.listOf(read.readFlag, 1, 2), [[true], [true, false]], [[], [true, true, true], [1], true]],
  ["a text", read.textUpTo(2), ["a", "🌲🌲"], ["", " ", "abc", 1]],
  [
    "a rotation",
    read.readRotation,
    [[0.5, -0.5, 0.5, 0.5]],
    [
      [0, 0, 0, 0.9],
      [0.5, 0.5, 0.5, 0.6],
      [0, 0, 1],
    ],
  ],
  [
    "a shape",
    readShape,
    [{ x: 99_990, z: -99_990, radius: 10 }],
    [
      ...[
        [99_991, 0],
        [-99_991, 0],
        [0, 99_991],
        [0, -99_991],
      ].map(([x, z]) => ({ x, z, radius: 10 })),
      { x: 0, z: 0, radius: 1, width: 1 },
      { x: 0, z: 0, radius: 1, length: 1 },
      {
        x: 0,
        points: [
          [0, 0],
          [1, 0],
          [0, 1],
        ],
      },
    ],
  ],
])("%s is read up to its limits, and refused by name past them", (_, reader, good, bad) => {
  expect(good.map((value) => reader(value, "it"))).toEqual(good);
  for (const value of bad) expect(() => reader(value, "it"), JSON.stringify(value)).toThrow(/^it\b/);
});

test("a rotation that was typed roughly gets a length of 1", () => {
  const parts = [0.1, 0.3, 0.5, 0.8];
  expect(read.readRotation(parts, "it")).toEqual(
    parts.map((part) => expect.closeTo(part / Math.hypot(...parts), 9)),
  );
});

test.each([0, 1.5, "1", 3])("a version of %j is refused", (version) =>
  expect(() => checkVersion({ Version: version }, 2)).toThrow("version is"),
);

test("a field may be spelt in any case, but only once", () => {
  expect(new Fields({ max_slope: 3 }, "", ["maxSlope"]).has("maxSlope")).toBe(true);
  expect(() => new Fields({ max_slope: 3, maxSlope: 4 }, "", ["maxSlope"])).toThrow("given twice");
});

test("a misspelt name is matched within two edits", () => {
  const typed = ["spcing", "sppacinng", "xpacinx", "acing", "spaci", "xpxcxng", "c"];
  expect(typed.map((name) => closestName(name, ["x", "spacing"]))).toEqual([
    ...Array(5).fill("spacing"),
    undefined,
    undefined,
  ]);
});

test("a message shows a value briefly, on one line", () => {
  const values = [
    null,
    false,
    "a\r\nb",
    "a".repeat(241),
    () => 0,
    {},
    [1, "b", 3, 4],
    [1, 2, 3, 4, 5],
    [[]],
    Symbol(),
  ];
  expect(values.map((value) => describe(value)).concat(rounded(2.346))).toEqual([
    "missing",
    "false",
    '"a\\r\\nb"',
    "a very long text",
    "a function",
    "an object",
    '[1, "b", 3, 4]',
    "a list of 5",
    "a list of 1",
    "an unknown kind of value",
    "2.35",
  ]);
});

test("only an id that a slot can have is a slot's", () => {
  expect(parseSlotId("a:b:0123abcd:-3,4,1023")).toEqual({
    layer: "a:b",
    generation: "0123abcd",
    column: -3,
    row: 4,
    rank: 1023,
  });
  const others = ["1048576,0,0", "0,-1048576,0", "0,0,-1", "0,0,1024", "0,0,0.5", "0,00,0", "0,0", "0,0,0,0"];
  expect(
    [...others.map((end) => `a:0123abcd:${end}`), "a:0123:0,0,0"].filter((id) => parseSlotId(id)),
  ).toEqual([]);
});

test("slots have different keys", () => {
  const ends = [-1048575, -524288, -1, 0, 1, 524288, 1048575];
  const keys = ends.flatMap((column) =>
    ends.flatMap((row) => [0, 1, 1023].map((rank) => slotKey(column, row, rank))),
  );
  expect([new Set(keys).size, keys.every(Number.isSafeInteger)]).toEqual([147, true]);
});
