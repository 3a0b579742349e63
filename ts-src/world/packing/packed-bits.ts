// Small whole numbers as a run of bits in a packed text. Of its 91 digits, 37 stand for six bits and the rest for seven.
import type { PackedReader, PackedWriter } from "./packed-text.js";
import { PackingError } from "./packed-text.js";

const SHORT_DIGITS = 37;
/** With the bits that wait for a digit, this many still fit a 32-bit integer. */
export const MOST_BITS = 24;

/** How many bits a whole number takes. 0 takes none. */
export function widthOf(value: number): number {
  let width = 0;
  while (value >>> width > 0) width++;
  return width;
}

export class BitWriter {
  private pending = 0;
  private held = 0;

  constructor(private readonly out: PackedWriter) {}

  bits(value: number, count: number): void {
    this.pending |= value << this.held;
    this.held += count;
    while (this.held > 6) this.flush();
  }

  flag(isSet: boolean): void {
    this.bits(isSet ? 1 : 0, 1);
  }

  /** An Exp-Golomb code: 0 takes one bit, and a number twice as large takes two more. */
  whole(value: number): void {
    const length = widthOf(value + 1) - 1;
    this.bits(1 << length, length + 1);
    this.bits(value + 1 - (1 << length), length);
  }

  signed(value: number): void {
    this.whole(value < 0 ? -2 * value - 1 : 2 * value);
  }

  end(): void {
    while (this.held > 0) this.flush();
  }

  private flush(): void {
    const low = this.pending & 63;
    const used = low < SHORT_DIGITS ? 6 : 7;
    this.out.digit(used === 6 ? low : 2 * low - SHORT_DIGITS + ((this.pending >>> 6) & 1));
    this.pending >>>= used;
    this.held -= used;
  }
}

/** It takes no digit before it needs one, so it stops where the writer did. */
export class BitReader {
  private pending = 0;
  private held = 0;

  constructor(private readonly from: PackedReader) {}

  bits(count: number): number {
    while (this.held < count) {
      const digit = this.from.digit();
      const extra = digit - SHORT_DIGITS;
      this.pending |= (extra < 0 ? digit : SHORT_DIGITS + (extra >>> 1) + 64 * (extra & 1)) << this.held;
      this.held += extra < 0 ? 6 : 7;
    }
    const value = this.pending & ((1 << count) - 1);
    this.pending >>>= count;
    this.held -= count;
    return value;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  whole(most = 1 << MOST_BITS): number {
    for (let length = 0; length < MOST_BITS; length++) {
      if (this.bits(1) === 0) continue;
      const value = this.bits(length) + (1 << length) - 1;
      if (value <= most) return value;
      break;
    }
    throw new PackingError("a number in it is too large");
  }

  signed(): number {
    const value = this.whole();
    return (value & 1) === 0 ? value >>> 1 : -(value >>> 1) - 1;
  }
}
