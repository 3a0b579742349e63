import { hasPngSignature } from "fast-png";
import { Fields } from "../core/fields.js";
import { badValue, InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import { oneOf } from "../core/values.js";
import type { MaskChannel, MaskPixels } from "../scatter/weights/common/masks.js";
import { readBytes } from "../files/read-file.js";
import { MASK_CHANNELS } from "../scatter/weights/common/masks.js";
import { decodeColours } from "./terrain/decode-png.js";

const LARGEST_FILE = 200 * 2 ** 20;
/** How bright red, green and blue look (Rec. 709). */
const BRIGHTNESS = [0.2126, 0.7152, 0.0722];

/** The options of `readMask`. */
export interface MaskOptions {
  /** The part of the picture to read. Default: its grey, in which what is transparent is black. */
  readonly channel?: MaskChannel;
}

/** Levels by which red, green and blue may differ in a grey picture, as compression leaves them. */
const GREY_SLACK = 8;

/** Refuses a picture whose grey would be a guess. */
function checkIsGrey(pixels: Buffer, path: string): void {
  let [brightest, faintest, boldest] = [0, 255, 0];
  const fix = 'Name the channel to read: "red", "green", "blue", "alpha" or "brightness".';
  for (let at = 0; at < pixels.length; at += 4) {
    const most = Math.max(pixels[at], pixels[at + 1], pixels[at + 2]);
    if (most - Math.min(pixels[at], pixels[at + 1], pixels[at + 2]) > GREY_SLACK)
      throw new InputError(path, `${path} is not grey: its channels differ. ${fix}`);
    brightest = Math.max(brightest, most);
    faintest = Math.min(faintest, pixels[at + 3]);
    boldest = Math.max(boldest, pixels[at + 3]);
  }
  if (brightest === 0 && faintest < boldest)
    throw new InputError(path, `${path} is black in every channel but alpha. ${fix}`);
}

/**
 * Reads a PNG with north at the top as a mask's pixels.
 * @throws InputError if the file cannot be read, or is not grey and no channel is named.
 * @example
 * ```ts
 * const masks = [{ name: "glades", x: 0, z: 0, width: 500, length: 370, ...readMask("glades.png") }];
 * ```
 */
export function readMask(path: string, options: MaskOptions = {}): MaskPixels {
  const channel = new Fields(options, "", ["channel"]).optional("channel", oneOf(MASK_CHANNELS));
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
  const { width, height, data } = decodeColours(file, path);
  if (channel === undefined) checkIsGrey(data, path);
  const part = MASK_CHANNELS.indexOf(channel ?? "brightness");
  const brightnessAt = (at: number): number =>
    Math.round(
      ((BRIGHTNESS[0] * data[at] + BRIGHTNESS[1] * data[at + 1] + BRIGHTNESS[2] * data[at + 2]) *
        data[at + 3]) /
        255,
    );
  const greys = Buffer.alloc(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const at = 4 * (row * width + column);
      greys[(height - 1 - row) * width + column] = part < 4 ? data[at + part] : brightnessAt(at);
    }
  }
  return { columns: width, bytes: greys.toString("base64") };
}
