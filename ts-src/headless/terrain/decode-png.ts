// The decoder inflates whatever it is given and fills missing rows with zeros, so it is given only what is checked.
import { inflateSync } from "node:zlib";
import type { DecodedPng } from "fast-png";
import { convertIndexedToRgb, decode } from "fast-png";
import { PNG } from "pngjs";
import { InputError } from "../../core/input-error.js";

const HEADER_END = 33;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** A palette and a transparent colour count only in the colour types that may have them. */
const EXTRAS_BY_COLOUR_TYPE = [["tRNS"], [], ["tRNS"], ["PLTE", "tRNS"], [], [], []];
/** The first column and row of each pass, and the steps between them. */
const ONE_PASS = [[0, 0, 1, 1]];
const INTERLACED_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const MOST_CHUNKS = 1_000_000;

function inflatedLengthOf(file: Buffer): number {
  const bytesToAPixel = (file[24] / 8) * (CHANNELS_BY_COLOUR_TYPE[file[25]] ?? 0);
  if (bytesToAPixel === 0) throw new Error("its colour type is unknown");
  let length = 0;
  for (const [column, row, across, down] of file[28] === 0 ? ONE_PASS : INTERLACED_PASSES) {
    const columns = Math.ceil((file.readUInt32BE(16) - column) / across);
    if (columns > 0)
      length += Math.ceil((file.readUInt32BE(20) - row) / down) * (1 + Math.ceil(columns * bytesToAPixel));
  }
  return length;
}

/** The signature, the header, the colours, the pixels and the end. */
function essentialsOf(file: Buffer): Buffer {
  if (file.readUInt32BE(8) !== 13 || file.toString("latin1", 12, 16) !== "IHDR")
    throw new Error("it has no header");
  const length = inflatedLengthOf(file);
  const extras = new Map<string, Buffer>();
  const chunks: Buffer[] = [];
  for (let at = HEADER_END, type = ""; type !== "IEND";) {
    const end = at + CHUNK_FRAME + (at + CHUNK_FRAME <= file.length ? file.readUInt32BE(at) : 0);
    if (end > file.length) throw new Error("it is cut short");
    type = file.toString("latin1", at + 4, at + 8);
    if (type === "IHDR" || chunks.length > MOST_CHUNKS) throw new Error("it has too many parts");
    if (type === "IDAT" || type === "IEND") chunks.push(file.subarray(at, end));
    else if (EXTRAS_BY_COLOUR_TYPE[file[25]].includes(type)) extras.set(type, file.subarray(at, end));
    at = end;
  }
  const packed = Buffer.concat(chunks.map((chunk) => chunk.subarray(8, -4)));
  if (inflateSync(packed, { maxOutputLength: length }).length < length)
    throw new Error("some rows are missing");
  return Buffer.concat([file.subarray(0, HEADER_END), ...extras.values(), ...chunks]);
}

function decodeWith<T>(bytes: Uint8Array, fileName: string, decoder: (file: Buffer) => T): T {
  try {
    return decoder(essentialsOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(fileName, `${fileName} is damaged (${cause}). Export it again.`);
  }
}

/** Decodes a PNG of 8 or 16 bits whose width and height have been checked. It keeps its channels, and a palette is looked up. */
export function decodePng(bytes: Uint8Array, fileName: string): DecodedPng {
  return decodeWith(bytes, fileName, (file) => {
    const png = decode(file, { checkCrc: true });
    if (png.palette === undefined) return png;
    return { ...png, depth: 8, channels: png.palette[0].length, data: convertIndexedToRgb(png) };
  });
}

/**
 * Decodes a PNG of any depth as red, green, blue and alpha bytes. This decoder reads the interlaced files of few bits
 * that the other cannot, but would take four times the memory for a heightmap.
 */
export function decodeColours(
  bytes: Uint8Array,
  fileName: string,
): { width: number; height: number; data: Buffer } {
  return decodeWith(bytes, fileName, (file) => PNG.sync.read(file));
}
