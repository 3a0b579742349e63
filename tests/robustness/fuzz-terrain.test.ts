import { expect, test } from "vitest";
import { createGround, createNavigation, extentOf, readTerrain } from "../../ts-src/headless/index.js";
import { InputError, LIMITS, scatter } from "../../ts-src/index.js";
import { damageBytes, fuzz, numbersIn, resultOrRefusal } from "../support/damage.js";
import { pngOf } from "../support/png.js";
import { scratch } from "../support/files.js";

const SIZE = { size: [40, 10, 40], onWarning: () => undefined };
const ASC =
  "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 10\nNODATA_value -9999\n1 2 3\n2 3.5 4\n3 4 -9999\n";
const OBJ =
  "# pad\nv 0 0 0\nv 0 0 9\nv 9 1 9\nv 9 1 0\nv 5 0.5 -4\nvn 0 1 0\nf 1//1 2//1 3//1 4//1\nf -5 -2 \\\n-1\n";
const RAW = new Uint8Array(Uint16Array.from({ length: 16 }, (_, at) => at * 900).buffer);
const FLOATS = new Uint8Array(Float32Array.from({ length: 16 }, (_, at) => at / 17).buffer);
const HEADER = Buffer.of(0, 0, 0, 2, 0, 0, 0, 2, 16, 0, 0, 0, 0);
const ROWS = Buffer.of(0, 1, 0, 2, 0, 0, 3, 0, 4, 0);

async function builtOrRefused(building) {
  return building.catch((error) => (error instanceof InputError ? undefined : Promise.reject(error)));
}

test.each([
  ["t.asc", {}, (dice) => damageBytes(ASC, dice)],
  ["t.obj", {}, (dice) => damageBytes(OBJ, dice)],
  ["t.raw", SIZE, (dice) => damageBytes(RAW, dice)],
  ["floats.raw", SIZE, (dice) => damageBytes(FLOATS, dice)],
  ["file.png", SIZE, (dice) => damageBytes(pngOf(HEADER, ROWS), dice)],
  ["header.png", SIZE, (dice) => pngOf(damageBytes(HEADER, dice), ROWS)],
  ["rows.png", SIZE, (dice) => pngOf(HEADER, damageBytes(ROWS, dice))],
])("a damaged %s gives a clear refusal, or ground that the engines take", (name, options, damaged) => {
  const files = scratch();
  return fuzz(250, async (dice) => {
    const terrain = resultOrRefusal(() => readTerrain(files.write(name, damaged(dice)), options));
    if (terrain === undefined) return false;
    const numbers = [...(terrain.heights?.filter((height) => !Number.isNaN(height)) ?? terrain.vertices)];
    expect(numbers.length).toBeGreaterThan(0);
    expect(numbers.filter((number) => !(Math.abs(number) <= LIMITS.coordinate))).toEqual([]);

    const area = extentOf(terrain);
    const across = Math.max(area.width, area.length);
    const ground = await builtOrRefused(createGround(terrain));
    const layers = [{ name: "a", count: 5, tilt: 1, spacing: Math.min(across / 10 + 0.01, 1e4) }];
    const result = ground && resultOrRefusal(() => scatter({ area, layers }, ground));
    expect(numbersIn(result?.placements).every(Number.isFinite)).toBe(true);
    ground?.dispose();
    (
      await builtOrRefused(createNavigation(terrain, { radius: Math.min(across / 15 + 0.01, 100) }))
    )?.dispose();
    return true;
  });
});

test.each([
  ["fewer rows than its header says", pngOf(HEADER, ROWS.subarray(0, 5)), "damaged"],
  ["far more", pngOf(HEADER, Buffer.alloc(1e7)), "damaged"],
  ["a second header", pngOf(HEADER, ROWS, ["IHDR", Buffer.from(HEADER).fill(127, 0, 8)]), "damaged"],
  ["only transparent pixels", pngOf(Buffer.from(HEADER).fill(4, 9, 10), Buffer.alloc(18)), "no ground"],
])("a PNG with %s is refused", (_, bytes, message) => {
  expect(() => readTerrain(scratch().write("t.png", bytes), SIZE)).toThrow(message);
});

test("a PNG's colour profile is never unpacked", () => {
  const files = scratch();
  const withProfile = pngOf(HEADER, ROWS, ["iCCP", Buffer.from("name\0\0not deflated")]);
  expect(readTerrain(files.write("a.png", withProfile), SIZE)).toEqual(
    readTerrain(files.write("b.png", pngOf(HEADER, ROWS)), SIZE),
  );
});

test.each([
  ["t.raw", RAW, { size: [40, NaN, 40] }, "size[1] is NaN"],
  ["t.raw", RAW, { ...SIZE, byteOrder: "big" }, 'byteOrder is "big"'],
  ["t.asc", ASC, { cellSize: [-1, 1] }, "cellSize[0] is -1"],
  ["t.asc", ASC, { cellSise: [1, 1] }, 'Did you mean "cellSize"?'],
])("a bad option %# is named", (name, bytes, options, message) => {
  expect(() => readTerrain(scratch().write(name, bytes), options)).toThrow(message);
});
