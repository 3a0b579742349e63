import { existsSync } from "node:fs";
import { extname } from "node:path";
import { Fields } from "../../core/fields.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { alternatives } from "../../core/text.js";
import * as read from "../../core/values.js";
import { decodeText } from "../../files/decode-text.js";
import { readBytes } from "../../files/read-file.js";
import { readAsc } from "./read-asc.js";
import type { ObjOptions } from "./read-obj.js";
import { readObj } from "./read-obj.js";
import { readPng } from "./read-png.js";
import type { RawDepth, RawOptions } from "./read-raw.js";
import { readRaw } from "./read-raw.js";
import { readTiff } from "./read-tiff.js";
import type { SurveyOptions } from "./survey.js";
import type { Terrain, Warn } from "./terrain.js";
import { checkExtent } from "./terrain.js";

/** What a terrain file does not say for itself. An option that its format has no use for is an error. */
export interface TerrainOptions extends RawOptions, SurveyOptions, ObjOptions {
  /** Hears of each guess that had to be made, and of ground that looks misread. Default: `console.warn`. */
  readonly onWarning?: (message: string) => void;
}

interface Format {
  readonly options: readonly (keyof TerrainOptions)[];
  read(bytes: Uint8Array, path: string, options: TerrainOptions, warn: Warn): Terrain;
}

const FORMAT_OPTIONS = ["size", "cellSize", "heightUnit", "flip", "byteOrder", "objAxes"] as const;
const LARGEST_FILE = 500 * 2 ** 20;
const TIFF: Format = { options: ["size", "cellSize", "heightUnit", "flip"], read: readTiff };
const FORMATS = new Map<string, Format>([
  [
    ".asc",
    {
      options: ["cellSize", "heightUnit"],
      read: (bytes, path, options, warn) =>
        readAsc(decodeText(bytes, path), path, { ...options, projection: projectionOf(path) }, warn),
    },
  ],
  [".tif", TIFF],
  [".tiff", TIFF],
  [".raw", rawFormat()],
  [".r8", rawFormat(8)],
  [".r16", rawFormat(16)],
  [".r32", rawFormat(32)],
  [".png", { options: ["size", "flip"], read: readPng }],
  [
    ".obj",
    { options: ["objAxes"], read: (bytes, path, options) => readObj(decodeText(bytes, path), path, options) },
  ],
]);

function rawFormat(depth?: RawDepth): Format {
  return { options: ["size", "flip", "byteOrder"], read: (...given) => readRaw(...given, depth) };
}

function readWarn(value: unknown, field: string): Warn {
  if (typeof value !== "function") throw badValue(field, value, "Pass a function that takes a message.");
  return value as Warn;
}

function readOptions(options: unknown): TerrainOptions {
  const fields = new Fields(options, "", [...FORMAT_OPTIONS, "onWarning"]);
  const readLength = read.numberFrom(0.001, LIMITS.coordinate);
  const size = fields.optional("size", read.listOf(readLength, 3, 3));
  const cell = fields.optional("cellSize", read.listOf(readLength, 2, 2));
  return {
    size: size && [size[0], size[1], size[2]],
    cellSize: cell && [cell[0], cell[1]],
    flip: fields.optional("flip", read.readFlag),
    byteOrder: fields.optional("byteOrder", read.oneOf(["windows", "mac"])),
    heightUnit: fields.optional("heightUnit", read.oneOf(["metres", "feet"])),
    objAxes: fields.optional("objAxes", read.oneOf(["stored", "unity"])),
    onWarning: fields.optional("onWarning", readWarn),
  };
}

function projectionOf(path: string): string | undefined {
  const sidecar = [".prj", ".PRJ"].map((extension) => path.replace(/\.asc$/i, extension)).find(existsSync);
  return sidecar === undefined ? undefined : decodeText(readBytes(sidecar, 2 ** 20), sidecar);
}

/**
 * Reads an ESRI `.asc` grid, a TIFF or GeoTIFF, a RAW or PNG heightmap, or an `.obj` mesh.
 * @throws InputError if the file is missing, damaged or ambiguous.
 * @example
 * ```ts
 * const terrain = readTerrain("terrain.raw", { size: [1000, 600, 1000] });
 * ```
 */
export function readTerrain(path: string, options: TerrainOptions = {}): Terrain {
  const extension = extname(path).toLowerCase();
  const format = FORMATS.get(extension);
  if (format === undefined) {
    throw badValue(`The extension of ${path}`, extension, `Use ${alternatives([...FORMATS.keys()])}.`);
  }
  const checked = readOptions(options);
  for (const name of FORMAT_OPTIONS) {
    if (checked[name] === undefined || format.options.includes(name)) continue;
    throw badValue(
      `The ${name} option`,
      checked[name],
      `It has no meaning for a ${extension} file. Remove it.`,
    );
  }
  const terrain = format.read(
    readBytes(path, LARGEST_FILE),
    path,
    checked,
    checked.onWarning ?? console.warn,
  );
  checkExtent(path, terrain);
  return terrain;
}
