import { existsSync } from "node:fs";
import { extname } from "node:path";
import { Fields } from "../../core/fields.js";
import { badValue } from "../../core/input-error.js";
import { LIMITS } from "../../core/limits.js";
import { alternatives } from "../../core/text.js";
import * as read from "../../core/values.js";
import { decodeText } from "../../files/decode-text.js";
import { readBytes } from "../read-file.js";
import type { AscOptions } from "./read-asc.js";
import { readAsc } from "./read-asc.js";
import type { HeightmapOptions } from "./read-heightmap.js";
import { readPng, readRaw } from "./read-heightmap.js";
import { readObj } from "./read-obj.js";
import type { Terrain } from "./terrain.js";
import { checkExtent } from "./terrain.js";

/** What a terrain file does not say for itself. An option that its format has no use for is an error. */
export interface TerrainOptions extends HeightmapOptions, Pick<AscOptions, "cellSize"> {}

interface Format {
  readonly options: readonly (keyof TerrainOptions)[];
  read(bytes: Uint8Array, path: string, options: TerrainOptions): Terrain;
}

const OPTIONS = ["size", "cellSize", "flip", "byteOrder"] as const;
const LARGEST_FILE = 500 * 2 ** 20;
const RAW: Format = { options: ["size", "flip", "byteOrder"], read: readRaw };
const FORMATS = new Map<string, Format>([
  [
    ".asc",
    {
      options: ["cellSize"],
      read: (bytes, path, options) =>
        readAsc(decodeText(bytes), path, { ...options, projection: projectionOf(path) }),
    },
  ],
  [".raw", RAW],
  [".r16", RAW],
  [".png", { options: ["size", "flip"], read: readPng }],
  [".obj", { options: [], read: (bytes, path) => readObj(decodeText(bytes), path) }],
]);

function readOptions(options: unknown): TerrainOptions {
  const fields = new Fields(options, "", OPTIONS);
  const readLength = read.numberFrom(0.001, LIMITS.coordinate);
  const size = fields.optional("size", read.listOf(readLength, 3, 3));
  const cell = fields.optional("cellSize", read.listOf(readLength, 2, 2));
  return {
    size: size && [size[0], size[1], size[2]],
    cellSize: cell && [cell[0], cell[1]],
    flip: fields.optional("flip", read.readFlag),
    byteOrder: fields.optional("byteOrder", read.oneOf(["windows", "mac"])),
  };
}

function projectionOf(path: string): string | undefined {
  const sidecar = path.replace(/\.asc$/i, ".prj");
  return existsSync(sidecar) ? decodeText(readBytes(sidecar, 2 ** 20)) : undefined;
}

/**
 * Reads an ESRI `.asc` grid, Unity's 16-bit `.raw`, a 16-bit `.png` or an `.obj` mesh.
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
  for (const name of OPTIONS) {
    if (checked[name] === undefined || format.options.includes(name)) continue;
    throw badValue(
      `The ${name} option`,
      checked[name],
      `It has no meaning for a ${extension} file. Remove it.`,
    );
  }
  const terrain = format.read(readBytes(path, LARGEST_FILE), path, checked);
  checkExtent(path, terrain);
  return terrain;
}
