// RAW and PNG heightmaps hold shares of a height and no scale, so the user gives the terrain's size.
import { hasPngSignature } from "fast-png";
import { badValue, InputError } from "../../core/input-error.js";
import { decodePng } from "./decode-png.js";
import type { HeightGrid } from "./terrain.js";
import { checkGridSize } from "./terrain.js";

export interface HeightmapOptions {
  /** The terrain's width, height and length in metres, as in Unity's terrain settings. */
  readonly size?: readonly [width: number, height: number, length: number];
  /** Set if the rows run the other way, as after Unity's Flip Vertically. */
  readonly flip?: boolean;
  /** RAW only. Default: the order that gives the smoother ground. */
  readonly byteOrder?: "windows" | "mac";
}

/** Reads Unity's 16-bit RAW export, whose first row is the southern one. */
export function readRaw(bytes: Uint8Array, fileName: string, options: HeightmapOptions): HeightGrid {
  const side = Math.sqrt(bytes.length / 2);
  if (!Number.isInteger(side) || side < 2) {
    const fix =
      Number.isInteger(Math.sqrt(bytes.length)) && bytes.length > 1
        ? "That is a square of 8-bit samples. Export it again with Depth set to Bit 16."
        : "That is no square of 16-bit samples. Export it again from Unity.";
    throw badValue(`The length in bytes of ${fileName}`, bytes.length, fix);
  }
  checkGridSize(fileName, side, side);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const roughness = (isLittleEndian: boolean): number => {
    let sum = 0;
    for (let at = 2; at < bytes.length; at += 2) {
      sum += Math.abs(view.getUint16(at, isLittleEndian) - view.getUint16(at - 2, isLittleEndian));
    }
    return sum;
  };
  const isLittleEndian =
    options.byteOrder === undefined ? roughness(true) <= roughness(false) : options.byteOrder === "windows";
  // Unity's exporter multiplies by 65,536.
  return gridOf(
    fileName,
    side,
    side,
    options,
    (column, row) => view.getUint16((row * side + column) * 2, isLittleEndian) / 65536,
  );
}

/** Reads a 16-bit grey PNG with north at the top. Fully transparent pixels become holes. */
export function readPng(bytes: Uint8Array, fileName: string, options: HeightmapOptions): HeightGrid {
  if (bytes.length < 33 || !hasPngSignature(bytes)) {
    throw new InputError(fileName, `${fileName} is not a PNG. Export the heightmap as a 16-bit grey PNG.`);
  }
  // The header is checked first, so that a huge picture is refused before it is inflated.
  const header = new DataView(bytes.buffer, bytes.byteOffset, 33);
  checkGridSize(fileName, header.getUint32(16), header.getUint32(20));
  if (header.getUint8(24) !== 16) {
    const fix = "Fewer than 16 bits turn slopes into steps. Export it as a 16-bit grey PNG.";
    throw badValue(`The bit depth of ${fileName}`, header.getUint8(24), fix);
  }
  const { width, height, channels, data } = decodePng(bytes, fileName);
  const grid = gridOf(fileName, width, height, options, (column, row) => {
    const at = ((height - 1 - row) * width + column) * channels;
    if (channels % 2 === 0 && data[at + channels - 1] === 0) return NaN;
    if (channels >= 3 && (data[at] !== data[at + 1] || data[at] !== data[at + 2])) {
      throw new InputError(
        fileName,
        `${fileName} is in colour, so its heights are unclear. Export it in grey.`,
      );
    }
    return data[at] / 65535;
  });
  if (grid.heights.every(Number.isNaN))
    throw new InputError(fileName, `${fileName} is wholly transparent. It has no ground.`);
  return grid;
}

function gridOf(
  fileName: string,
  columns: number,
  rows: number,
  options: HeightmapOptions,
  shareAt: (column: number, rowFromSouth: number) => number,
): HeightGrid {
  if (options.size === undefined) {
    const fix = "Give its width, height and length in metres, such as --size 1000,600,1000.";
    throw new InputError("size", `${fileName} does not store its size. ${fix}`);
  }
  const [width, height, length] = options.size;
  const heights = new Float32Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const source = options.flip === true ? rows - 1 - row : row;
    for (let column = 0; column < columns; column++)
      heights[row * columns + column] = shareAt(column, source) * height;
  }
  return {
    kind: "grid",
    columns,
    rows,
    cellWidth: width / (columns - 1),
    cellLength: length / (rows - 1),
    heights,
  };
}
