import { combine, hashDigits, hashText } from "../../ts-src/core/hash.js";
import type { Placement } from "../../ts-src/index.js";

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

  placements(placements: readonly Placement[]): void {
    for (const { id, variant, position, rotation, scale, stretch, parent } of placements) {
      this.text(id + variant + (parent ?? ""));
      this.numbers([...position, ...rotation, scale]);
      if (stretch !== undefined) this.numbers([stretch]);
    }
  }

  digits(): string {
    return hashDigits(this.hash);
  }
}
