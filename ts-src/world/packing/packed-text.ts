// Numbers and texts as a short text that any file, database, JSON string or script host carries unchanged.
import { characterOf, codePoints } from "#platform";

/** Printable ASCII, without quotes, the backslash and the space. */
const DIGITS = "!#$%&()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
const BASE = 91;
let alphabet: Alphabet | undefined;

interface Alphabet {
  readonly characters: readonly string[];
  /** Each ASCII code's digit, or -1. */
  readonly values: readonly number[];
}

function theAlphabet(): Alphabet {
  if (alphabet !== undefined) return alphabet;
  const values: number[] = [];
  for (let code = 0; code < 128; code++) values.push(DIGITS.indexOf(characterOf(code)));
  alphabet = { characters: DIGITS.split(""), values };
  return alphabet;
}

/** A whole number's digits below this are its last. */
const HALF = 45;
const MOST_WHOLE = 1e15;
/** Eight digits hold the 52 bits of a double's fraction. */
const FRACTION = { digits: 8, scale: 4503599627370496 } as const;
/** A number's first digit. From `near` on, it is the exponent of a positive number, counted from the least. */
const NUMBER = { whole: 0, positive: 1, negative: 2, near: 3, leastNear: -40, mostExponent: 1074 } as const;
/** A text's first code points take one digit each. */
const TEXT = { first: 35, escape: BASE - 1 } as const;
const CHECKSUM_DIGITS = 5;

/** The text is not one that `PackedWriter` could have written. The caller turns that into a message for its user. */
export class PackingError extends Error {}

/** Any one wrong digit changes it. */
function summed(sum: number, digit: number): number {
  return (sum * 101 + digit + 1) >>> 0;
}

export class PackedWriter {
  length = 0;
  private readonly alphabet = theAlphabet().characters;
  private readonly pieces: string[] = [];
  private characters: string[] = [];
  private sum = 0;

  digit(value: number): void {
    this.characters.push(this.alphabet[value]);
    this.sum = summed(this.sum, value);
    this.length++;
    // Joining as it goes keeps the last step short, and the memory small.
    if (this.characters.length < 4096) return;
    this.pieces.push(this.characters.join(""));
    this.characters = [];
  }

  /** A whole number in exactly `count` digits. */
  digits(value: number, count: number): void {
    let rest = Math.floor(value);
    for (let done = 0; done < count; done++) {
      const high = Math.floor(rest / BASE);
      this.digit(rest - high * BASE);
      rest = high;
    }
  }

  /** From 0. A small one takes few digits. */
  whole(value: number): void {
    let rest = Math.floor(value);
    while (rest >= HALF) {
      const high = Math.floor(rest / HALF);
      this.digit(HALF + rest - high * HALF);
      rest = high;
    }
    this.digit(rest);
  }

  signed(value: number): void {
    this.whole(value < 0 ? -2 * value - 1 : 2 * value);
  }

  /** Any finite number, exactly. */
  number(value: number): void {
    if (value === Math.floor(value) && Math.abs(value) < MOST_WHOLE / 4) {
      this.digit(NUMBER.whole);
      return this.signed(value);
    }
    let fraction = Math.abs(value);
    let exponent = 0;
    for (; fraction >= 2; exponent++) fraction /= 2;
    for (; fraction < 1; exponent--) fraction *= 2;
    const near = NUMBER.near + exponent - NUMBER.leastNear;
    if (value > 0 && near >= NUMBER.near && near < BASE) this.digit(near);
    else {
      this.digit(value > 0 ? NUMBER.positive : NUMBER.negative);
      this.signed(exponent);
    }
    this.digits((fraction - 1) * FRACTION.scale, FRACTION.digits);
  }

  text(value: string): void {
    const points = codePoints(value);
    this.whole(points.length);
    for (const point of points) {
      const isShort = point >= TEXT.first && point - TEXT.first < TEXT.escape;
      this.digit(isShort ? point - TEXT.first : TEXT.escape);
      if (!isShort) this.whole(point);
    }
  }

  /** Adds what another writer wrote. */
  append(packed: string): void {
    const { values } = theAlphabet();
    for (let at = 0; at < packed.length; at++) this.digit(values[packed.charCodeAt(at)]);
  }

  /** Writes a checksum of all that has been written. */
  checksum(): void {
    this.digits(this.sum, CHECKSUM_DIGITS);
  }

  result(): string {
    return this.pieces.join("") + this.characters.join("");
  }
}

/** Each method is the writer's in reverse, and throws a `PackingError` at what that could not have written. */
export class PackedReader {
  private readonly values = theAlphabet().values;
  private sum = 0;

  constructor(
    private readonly source: string,
    public at = 0,
  ) {}

  isAtEnd(): boolean {
    return this.at >= this.source.length;
  }

  /** The text that has been read from `start` on. */
  readSince(start: number): string {
    return this.source.slice(start, this.at);
  }

  digit(): number {
    if (this.at >= this.source.length) throw new PackingError("it is cut short");
    const code = this.source.charCodeAt(this.at);
    const value = code < 128 ? this.values[code] : -1;
    if (value < 0) throw new PackingError("it holds a character that cannot be there");
    this.at++;
    this.sum = summed(this.sum, value);
    return value;
  }

  digits(count: number): number {
    let value = 0;
    for (let done = 0, weight = 1; done < count; done++, weight *= BASE) value += weight * this.digit();
    return value;
  }

  whole(most = MOST_WHOLE): number {
    let value = 0;
    for (let weight = 1; weight <= MOST_WHOLE; weight *= HALF) {
      const digit = this.digit();
      value += weight * (digit < HALF ? digit : digit - HALF);
      if (value > most) break;
      if (digit < HALF) return value;
    }
    throw new PackingError("a number in it is too large");
  }

  signed(most = MOST_WHOLE / 2): number {
    const value = this.whole(2 * most);
    const half = Math.floor(value / 2);
    return value === 2 * half ? half : -half - 1;
  }

  number(): number {
    const first = this.digit();
    if (first === NUMBER.whole) return this.signed();
    let exponent =
      first >= NUMBER.near ? first - NUMBER.near + NUMBER.leastNear : this.signed(NUMBER.mostExponent);
    let value = 1 + this.digits(FRACTION.digits) / FRACTION.scale;
    for (; exponent > 0; exponent--) value *= 2;
    for (; exponent < 0; exponent++) value /= 2;
    return first === NUMBER.negative ? -value : value;
  }

  text(): string {
    const characters: string[] = [];
    for (let left = this.whole(); left > 0; left--) {
      const digit = this.digit();
      characters.push(characterOf(digit === TEXT.escape ? this.whole(0x10ffff) : digit + TEXT.first));
    }
    return characters.join("");
  }

  checksum(): void {
    const { sum } = this;
    if (this.digits(CHECKSUM_DIGITS) !== sum) throw new PackingError("its checksum does not match");
  }
}
