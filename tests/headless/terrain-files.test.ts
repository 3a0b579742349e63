import { encode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { createGround, readTerrain } from "../../ts-src/headless/index.js";
import { InputError } from "../../ts-src/index.js";
import { scratch, sharedTerrain } from "../support/files.js";

const HEADER = "ncols 3\nnrows 2\nxllcorner 500\nyllcorner 500\ncellsize 10\nNODATA_value -1\n";
const ASC = `${HEADER}4 5 6\n1 2 3\n`;
const OBJ = "v 0 1 0\nv 0 1 4\nv 4 1 4\nv 4 1 0\nf 1/1/1 2//1 -2 -1\n";
const SIZE = { size: [20, 64, 10] };

const read = (name, content, options) => readTerrain(scratch().write(name, content), options);
const rounded = (terrain) => [...terrain.heights].map(Math.round);
const png = (data, changes = {}) =>
  encode({ width: 2, height: 2, channels: 1, depth: 16, data: Uint16Array.from(data), ...changes });

async function heightsAt(terrain, ...points) {
  const ground = await createGround(terrain);
  onTestFinished(() => ground.dispose());
  const query = { layerMask: 1, hitTriggers: false, bottom: -100 };
  return points.map(([x, z]) => ground.castThrough(query, x, 100, z)[0]?.height.toFixed(2));
}

test("a grid's south-west sample is at the origin, with x east and z north", async () => {
  expect(await heightsAt(read("a.asc", ASC), [0, 0], [10, 0], [0, 5], [25, 5])).toEqual([
    "1.00",
    "2.00",
    "2.50",
    undefined,
  ]);
});

test("NODATA is a hole", async () => {
  expect(await heightsAt(read("a.asc", `${HEADER}1 1 -1\n1 1 1`), [5, 5], [15, 5])).toEqual([
    "1.00",
    undefined,
  ]);
});

test.each([
  ["a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["upper case and tabs", (text) => text.toUpperCase().replaceAll(" ", "\t ")],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["Ctrl-Z at its end", (text) => `${text}\u001a`],
  ["no last newline", (text) => text.trimEnd()],
])("text with %s reads like the clean file", (_, save) => {
  expect(read("a.ASC", save(ASC))).toEqual(read("a.asc", ASC));
  expect(read("a.obj", save(OBJ))).toEqual(read("a.obj", OBJ));
});

test("an OBJ's faces are hit from their front", async () => {
  expect(await heightsAt(read("a.obj", OBJ), [1, 3], [3, 1])).toEqual(["1.00", "1.00"]);
});

test("an OBJ in Unity's axes has x negated, and still faces up", async () => {
  const slope = "v 0 1 0\nv 0 1 4\nv 4 5 4\nv 4 5 0\nf 1 2 3 4\n";
  const terrain = read("a.obj", slope, { objAxes: "unity" });
  expect(await heightsAt(terrain, [-1, 3], [-3, 1], [1, 3])).toEqual(["2.00", "4.00", undefined]);
  expect(read("a.obj", slope, { objAxes: "stored" })).toEqual(read("a.obj", slope));
});

test("an OBJ may end with a zero byte, and have comments in a code page", () => {
  expect(read("a.obj", Buffer.from(`# cr\xe9\xe9\n${OBJ}\0`, "latin1"))).toEqual(read("a.obj", OBJ));
});

test("a terrain file in UTF-16 with no byte order mark is refused with that cause", () => {
  expect(() => read("a.obj", Buffer.from(OBJ, "utf16le"))).toThrow("no byte order mark");
});

test("RAW starts in the south, in either byte order", () => {
  const bytes = Buffer.from(
    Uint16Array.from([1, 2, 3, 4], (metres) => metres * 1024 + metres * 97 - 250).buffer,
  );
  expect(rounded(read("a.raw", bytes, SIZE))).toEqual([1, 2, 3, 4]);
  expect(rounded(read("a.raw", Buffer.from(bytes).swap16(), SIZE))).toEqual([1, 2, 3, 4]);
  expect(rounded(read("a.raw", bytes, { ...SIZE, flip: true }))).toEqual([3, 4, 1, 2]);
});

test("PNG has north at the top", () => {
  const terrain = read("a.png", png([1024, 2048, 3072, 4096]), SIZE);
  expect([rounded(terrain), terrain.cellWidth, terrain.cellLength]).toEqual([[3, 4, 1, 2], 20, 10]);
});

test("a cell size in degrees is refused by name, unless metres are given", (context) => {
  const path = sharedTerrain(context, "srtm_colorado_3arcsec.asc");
  expect(() => readTerrain(path)).toThrow(/cellsize.*degrees.*--cell-size/);
  expect(readTerrain(path, { cellSize: [71, 93] }).cellWidth).toBe(71);
});

test.each([
  ["a.asc", `${HEADER}1 2 3 4 5`, "ends after 5 heights"],
  ["a.asc", `${ASC}7`, "holds more"],
  ["a.asc", ASC.replace("5 6", "5 six"), 'line 7: "six" is not a number'],
  ["a.asc", ASC.replace("ncols 3", "ncols 900000"), "2 to 8193"],
  ["a.obj", "v 0 0 0\nf 1 2 3", "line 2: the face names a vertex that does not exist"],
  ["a.obj", "", "has no faces"],
  ["a.raw", new Uint8Array(27), "one grey channel"],
  ["a.r16", new Uint8Array(9), "no square of 16-bit"],
  ["a.raw", new Uint8Array(8), "--size"],
  ["a.png", png([1, 2, 3, 4], { depth: 4, data: Uint8Array.of(1, 2) }), "16-bit"],
  ["a.png", png([1, 2, 3, 4]).subarray(0, 50), "damaged"],
  ["a.exr", "", 'Use ".asc"'],
])("a bad %s, case %#, is refused with its cause", (name, content, message) => {
  expect(() => read(name, content)).toThrow(InputError);
  expect(() => read(name, content)).toThrow(message);
});
