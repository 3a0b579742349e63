// GDAL wrote the files in gdal/ from one grid with cells of 10: 40, 50 and a hole in the north, and 10, 20, 30 below.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTerrain } from "../../ts-src/headless/index.js";
import { InputError } from "../../ts-src/index.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";
import { scratch } from "../support/files.js";

const GRID =
  "ncols 3\nnrows 2\nxllcorner 500\nyllcorner 500\ncellsize 10\nNODATA_value -1\n40 50 -1\n10 20 30\n";
const METRES = [10, 20, 30, 40, 50, NaN];
const FEET = [3.05, 6.1, 9.14, 12.19, 15.24, NaN];
const GLOBE = 'GEOGCS["g",DATUM["d",SPHEROID["s",6378137.0,298.25]],UNIT["Degree",0.01745]]';
const [FOOT, METRE] = ['UNIT["US survey foot",0.304800609601219]', 'UNIT["Meter",1.0]'];
const map = (unit) => `PROJCS["p",${GLOBE},PROJECTION["Lambert_Conformal_Conic"],${unit}]`;
const heights = (unit) => `VERTCS["v",VDATUM["d"],${unit}]`;
const gdal = (name) => inRepository(`tests/headless/gdal/${name}`);

/** The cell size, the heights and the warnings. */
function read(path, options) {
  const warnings = [];
  const grid = readTerrain(path, { ...options, onWarning: (message) => warnings.push(message) });
  const [cell, ...samples] = [grid.cellWidth, ...grid.heights].map((metres) => Number(metres.toFixed(2)));
  return [cell, samples, warnings.join("\n")];
}

const says = (text) => expect.stringContaining(text);

test.each([
  ["metres", map(METRE), {}, [10, METRES, ""]],
  ["feet", map(FOOT), {}, [3.05, FEET, says("read as feet")]],
  ["feet, with heights in metres", `${map(FOOT)},${heights(METRE)}`, {}, [3.05, METRES, ""]],
  ["metres, with heights in feet", `COMPD_CS["c",${map(METRE)},${heights(FOOT)}]`, {}, [10, FEET, ""]],
  [
    "feet, as WKT 2",
    `PROJCRS["p",BASEGEOGCRS["g"],AXIS["x",east,LENGTHUNIT["foot",0.3048]]]`,
    {},
    [3.05, FEET, says("feet")],
  ],
  [
    "feet, in ArcInfo's words",
    "Projection STATEPLANE\r\nZunits METERS\r\nUnits FEET\r\n",
    {},
    [3.05, METRES, ""],
  ],
  ["feet, given the heights' unit", map(FOOT), { heightUnit: "metres" }, [3.05, METRES, ""]],
  ["feet, given the cells", map(FOOT), { cellSize: [3, 3] }, [3, METRES, says("read as metres")]],
  ["no unit", "", {}, [10, METRES, says("names no unit")]],
  ["no unit, given the cells", "", { cellSize: [3, 3] }, [3, METRES, ""]],
  ["degrees, given both", GLOBE, { cellSize: [3, 3], heightUnit: "feet" }, [3, FEET, ""]],
])("a grid whose .prj is in %s is read in metres", (_, projection, options, expected) => {
  const files = scratch();
  files.write("a.prj", projection);
  expect(read(files.write("a.asc", GRID), options)).toEqual(expected);
});

test.each(["-inf", "inf", "-Infinity", "nan", "-nan(ind)", "-1.#INF", "-3.4028234663852886e+38"])(
  "NODATA_value %s marks holes, the first sample included",
  (marker) => {
    const text = GRID.replace("40 50 -1", "-1 50 -1").replaceAll("-1", marker);
    expect(read(scratch().write("a.asc", text))[1]).toEqual([10, 20, 30, NaN, 50, NaN]);
  },
);

const SIZE = { size: [40, 100, 20] };

test.each([
  ["metres.tif", {}, [10, METRES, ""]],
  ["masked.tif", {}, [10, METRES, ""]],
  ["feet.tif", {}, [3.05, FEET, says("read as feet")]],
  ["heights-in-feet.tif", {}, [10, FEET, ""]],
  ["cells-in-feet.tif", {}, [3.05, METRES, ""]],
  ["unknown-unit.tif", {}, [10, METRES, says("--cell-size")]],
  ["degrees.tif", { cellSize: [85, 111] }, [85, METRES, ""]],
  ["scaled.tif", {}, [10, [105, 110, 115, 120, 125, NaN], ""]],
  ["south-up.tif", {}, [10, [40, 50, NaN, 10, 20, 30], ""]],
  ["picture-16.tif", SIZE, [20, [10, 20, 30, 40, 50, 0], ""]],
  ["picture-float.tif", SIZE, [20, [10, 20, 30, 40, 50, 0], ""]],
  ["hole.png", { size: [40, 65535, 20] }, [20, [10, 20, NaN, 40, 50, 0], ""]],
])("GDAL's %s is read in metres", (name, options, expected) => {
  expect(read(gdal(name), options)).toEqual(expected);
});

const whole = readFileSync(gdal("picture-float.tif"));
const tooWide = Buffer.from(whole);
tooWide.writeUInt16LE(60_000, 18);

test.each([
  ["cells in degrees", readFileSync(gdal("degrees.tif")), {}, "--cell-size 85.18,111.2"],
  ["no size", whole, {}, "--size"],
  ["two sizes", whole, { ...SIZE, cellSize: [1, 1] }, "Remove one"],
  ["a predictor that would be misread", readFileSync(gdal("mac-predictor.tif")), {}, "Macintosh byte order"],
  ["its end cut off", whole.subarray(0, -5), SIZE, "damaged"],
  ["too many columns", tooWide, SIZE, "is 60000"],
  ["nothing in it", "", SIZE, "damaged"],
])("a TIFF with %s is refused", (_, bytes, options, message) => {
  const refusal = expect.objectContaining({ name: InputError.name, message: says(message) });
  expect(() => read(scratch().write("a.TIFF", bytes), options)).toThrow(refusal);
});
