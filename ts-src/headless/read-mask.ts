import { hasPngSignature } from "fast-png";
import { badValue, InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { MaskPixels } from "../scatter/weights/common/masks.js";
import { readBytes } from "../files/read-file.js";
import { decodePng } from "./terrain/decode-png.js";

const LARGEST_FILE = 200 * 2 ** 20;
/** How bright red, green and blue look (Rec. 709). */
const BRIGHTNESS = [0.2126, 0.7152, 0.0722];

/**
 * Reads a PNG with north at the top as a mask's pixels. A colour counts by its brightness, and what is transparent is
 * black.
 * @throws InputError if the file cannot be read.
 * @example
 * ```ts
 * const masks = [{ name: "glades", x: 0, z: 0, width: 500, length: 370, ...readMask("glades.png") }];
 * ```
 */
export function readMask(path: string): MaskPixels {
  const file = readBytes(path, LARGEST_FILE);
  if (file.length < 33 || !hasPngSignature(file))
    throw new InputError(path, `${path} is not a PNG. Export the mask as a grey PNG.`);
  // The header is checked first, so that a huge picture is refused before it is inflated.
  const header = new DataView(file.buffer, file.byteOffset, 33);
  for (const [name, side] of [
    ["width", header.getUint32(16)],
    ["height", header.getUint32(20)],
  ] as const) {
    if (side < 1 || side > LIMITS.maskAcross)
      throw badValue(
        `The ${name} of ${path}`,
        side,
        `A mask has 1 to ${LIMITS.maskAcross} pixels a side. Resize it.`,
      );
  }
  const { width, height, channels, data, depth, transparency } = decodePng(file, path);
  const top = 2 ** depth - 1;
  const rowLength = Math.ceil((width * depth) / 8);
  const packedAt = (column: number, row: number): number =>
    (data[row * rowLength + ((column * depth) >>> 3)] >>> (8 - depth - ((column * depth) & 7))) & top;
  const greys = Buffer.alloc(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const at = (row * width + column) * channels;
      const first = depth < 8 ? packedAt(column, row) : data[at];
      const grey =
        channels < 3
          ? first
          : BRIGHTNESS[0] * first + BRIGHTNESS[1] * data[at + 1] + BRIGHTNESS[2] * data[at + 2];
      const isClear =
        transparency?.length === channels &&
        transparency.every((part, channel) => part === (channel === 0 ? first : data[at + channel]));
      const alpha = isClear ? 0 : channels % 2 === 0 ? data[at + channels - 1] / top : 1;
      greys[(height - 1 - row) * width + column] = Math.round((255 * grey * alpha) / top);
    }
  }
  return { columns: width, bytes: greys.toString("base64") };
}
