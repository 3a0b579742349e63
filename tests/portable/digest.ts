import { combine, hashDigits, hashText } from "../../ts-src/core/hash.js";

/** A hash that tells apart numbers that differ by 2⁻⁴⁴. */
export class Digest {
  private hash = 0;

  numbers(values: readonly number[]): void {
    for (const value of values) {
      const whole = Math.floor(value * 4096);
      this.hash = combine(combine(this.hash, whole), Math.floor((value * 4096 - whole) * 4294967296));
    }
  }

  text(value: string): void {
    this.hash = hashText(this.hash, value);
  }

  digits(): string {
    return hashDigits(this.hash);
  }
}
