import type { Rectangle } from "../../../core/shapes.js";

/** A grey picture laid over a rectangle of the ground. Give `values`, `bytes` and `columns`, or a `file`. */
export interface ImageMask extends Rectangle {
  /** What weights call it. @start "Mask" */
  readonly name: string;
  /**
   * Rows of numbers, from the south. They are kept to 256 greys.
   * @format share @items 1 to LIMITS.maskAcross @default none
   */
  readonly values?: readonly MaskRow[];
  /**
   * One byte to a pixel, row by row from the south, in base 64.
   * @range 1 to 22,369,624 @default none @start "/w=="
   */
  readonly bytes?: string;
  /**
   * How many pixels each row of the bytes has.
   * @whole @range 1 to LIMITS.maskAcross @default none @start 1
   */
  readonly columns?: number;
  /**
   * A PNG with north at the top, from the recipe's folder. Only the command reads it.
   * @range 1 to 4,096 @default none
   */
  readonly file?: string;
  /**
   * The part of the `file` to read, such as one texture of a splat map. A picture that is not grey needs it.
   * @default its grey
   */
  readonly channel?: MaskChannel;
}

/** A part of a picture. `"brightness"` weighs red, green and blue as the eye does, and counts what is transparent as black. */
export type MaskChannel = "red" | "green" | "blue" | "alpha" | "brightness";

/** The C# enum `MaskChannel` has the same order, after its `Grey`. */
export const MASK_CHANNELS = ["red", "green", "blue", "alpha", "brightness"] as const;

/** One row of a mask, from the west. @items 1 to LIMITS.maskAcross */
export type MaskRow = readonly number[];

/** A mask's pixels, as a recipe holds them. */
export interface MaskPixels {
  /** How many pixels each row has. */
  readonly columns: number;
  /** One byte to a pixel, row by row from the south, in base 64. */
  readonly bytes: string;
}

/** A mask whose pixels have been checked. */
export interface LoadedMask extends Rectangle, MaskPixels {
  readonly name: string;
}

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

export function base64Of(bytes: readonly number[]): string {
  const groups: string[] = [];
  for (let at = 0; at < bytes.length; at += 3) {
    const left = bytes.length - at;
    const bits = bytes[at] * 65536 + (left > 1 ? bytes[at + 1] * 256 : 0) + (left > 2 ? bytes[at + 2] : 0);
    let group = "";
    for (let digit = 0; digit < 4; digit++)
      group += digit > left ? "=" : DIGITS.charAt((bits >>> (18 - 6 * digit)) & 63);
    groups.push(group);
  }
  return groups.join("");
}

export function countBytes(base64: string): number {
  const padding = base64.endsWith("==") ? 2 : base64.endsWith("=") ? 1 : 0;
  return Math.floor(((base64.length - padding) * 3) / 4);
}

/** The grey under a point, from 0 to 1, and 0 outside the mask. It reads the text in place, so no mask takes time to load. */
export function greyReaderOf(mask: LoadedMask): (this: void, x: number, z: number) => number {
  const { x: west, z: south, columns, bytes } = mask;
  const rows = countBytes(bytes) / columns;
  const columnsPerMetre = columns / mask.width;
  const rowsPerMetre = rows / mask.length;
  const digitOf: number[] = [];
  for (let code = 0; code < 128; code++) digitOf.push(0);
  for (let digit = 0; digit < 64; digit++) digitOf[DIGITS.charCodeAt(digit)] = digit;
  return (x, z) => {
    const column = Math.floor((x - west) * columnsPerMetre);
    const row = Math.floor((z - south) * rowsPerMetre);
    if (column < 0 || column >= columns || row < 0 || row >= rows) return 0;
    const bit = (row * columns + column) * 8;
    const first = Math.floor(bit / 6);
    const pair = digitOf[bytes.charCodeAt(first)] * 64 + digitOf[bytes.charCodeAt(first + 1)];
    return ((pair >>> (4 - bit + 6 * first)) & 255) / 255;
  };
}
