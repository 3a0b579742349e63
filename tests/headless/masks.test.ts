import { encode } from "fast-png";
import { expect, test } from "vitest";
import { readMask } from "../../ts-src/headless/index.js";
import { scatter } from "../../ts-src/index.js";
import { scratch, wildseed } from "../support/files.js";
import { square } from "../support/grounds.js";
import { pngOf } from "../support/png.js";

const rowOf = (...pixels) =>
  encode({ width: pixels.length, height: 1, channels: 4, data: Uint8Array.from(pixels.flat()) });
const SPLAT = rowOf([255, 0, 0, 0], [0, 255, 0, 0], [0, 0, 255, 0], [0, 0, 0, 255]);
const levelsOf = (file, channel) => [
  ...Buffer.from(readMask(scratch().write("a.png", file), { channel }).bytes, "base64"),
];

test.each(["red", "green", "blue", "alpha"].map((channel, at) => [channel, at]))(
  "a splat map's %s is read alone",
  (channel, at) => {
    expect(levelsOf(SPLAT, channel)).toEqual([0, 0, 0, 0].with(at, 255));
  },
);

test.each([
  ["a splat map", SPLAT],
  ["a picture with only red", rowOf([255, 0, 0, 255], [0, 0, 0, 255])],
  ["a picture with only alpha", rowOf([0, 0, 0, 255], [0, 0, 0, 0])],
])("%s with no channel gets a message about channels", (_, file) => {
  expect(() => levelsOf(file)).toThrow(/a\.png.*Name the channel to read: "red"/);
});

test("a nearly grey picture needs no channel, and brightness reads any", () => {
  expect(levelsOf(rowOf([100, 103, 100, 255], [255, 255, 255, 51]))).toEqual([102, 51]);
  expect(levelsOf(rowOf([255, 0, 0, 255]), "brightness")).toEqual([54]);
});

test.each([1, 2, 4])("an interlaced PNG of %i bits opens", (depth) => {
  // Of two by two pixels, Adam7 stores the first, then the second, then the lower row.
  const white = ((1 << depth) - 1) << (8 - depth);
  const file = pngOf(
    Buffer.of(0, 0, 0, 2, 0, 0, 0, 2, depth, 0, 0, 0, 1),
    Buffer.of(0, white, 0, 0, 0, white >> depth),
  );
  expect(levelsOf(file)).toEqual([0, 255, 255, 0]);
});

test("a recipe names a mask's channel, which only a file has", async () => {
  const files = scratch();
  files.write("splat.png", SPLAT);
  const recipeWith = (picture) => ({
    flat: "xz",
    area: square(100),
    masks: [{ name: "sand", ...square(100), channel: "blue", ...picture }],
    layers: [
      {
        name: "shell",
        count: 50,
        weights: [
          {
            by: "mask",
            mask: "sand",
            curve: [
              [0.5, 0],
              [0.6, 1],
            ],
          },
        ],
      },
    ],
  });
  await wildseed("scatter", files.write("r.json", recipeWith({ file: "splat.png" })), "--out", files.path());
  expect(
    files.json("placements.json").placements.filter(({ position: [x] }) => x > 50 && x < 75),
  ).toHaveLength(50);
  expect(() => scatter(recipeWith({ values: [[1]] }))).toThrow("masks[0].channel");
});
