import { combine } from "./hash.js";
import { clamp, cosDegrees, sinDegrees, smootherStep } from "./math.js";

const PERIOD = 256;
// The two octaves' sum is spread much like smootherStep's slope over this half-width.
const HALF_SPREAD = 0.58;

/** Smooth gradient noise with features about one unit across, whose values are spread evenly over 0 to 1. */
export class Noise {
  private readonly shuffled: number[] = [];
  private readonly gradientX: number[] = [];
  private readonly gradientZ: number[] = [];

  constructor(seed: number) {
    for (let index = 0; index < PERIOD; index++) {
      this.shuffled.push(index);
      const other = Math.floor(((combine(seed, index) >>> 8) / 16777216) * (index + 1));
      this.shuffled[index] = this.shuffled[other];
      this.shuffled[other] = index;
      this.gradientX.push(cosDegrees((index * 360) / PERIOD));
      this.gradientZ.push(sinDegrees((index * 360) / PERIOD));
    }
  }

  /** With a `y`, it varies with height too. */
  at(x: number, z: number, y?: number): number {
    const sum = y === undefined ? this.sumAt(x, z) : this.sumInSpace(x, z, y);
    return smootherStep(clamp(0.5 + sum / (2 * HALF_SPREAD), 0, 1));
  }

  private sumAt(x: number, z: number): number {
    // Turning each octave hides the lattice's axes.
    const broad = this.octave(0.8 * x + 0.6 * z + 0.37, 0.8 * z - 0.6 * x + 0.71);
    return broad + 0.35 * this.octave(2.1 * x - 0.9 * z + 91.3, 2.1 * z + 0.9 * x + 47.9);
  }

  /** Blends two far parts of the flat noise, with weights that keep its spread. */
  private sumInSpace(x: number, z: number, y: number): number {
    // The slices are slanted, so that no floor or wall lies along one.
    const height = 1.2 * y + 0.4 * x + 0.3 * z;
    const slice = Math.floor(height);
    const upper = smootherStep(height - slice);
    const lower = 1 - upper;
    const below = this.sumAt(x + 17.3 * slice, z + 29.7 * slice);
    const above = this.sumAt(x + 17.3 * (slice + 1), z + 29.7 * (slice + 1));
    return (lower * below + upper * above) / Math.sqrt(lower * lower + upper * upper);
  }

  private octave(x: number, z: number): number {
    const { shuffled, gradientX, gradientZ } = this;
    const column = Math.floor(x);
    const row = Math.floor(z);
    const u = x - column;
    const v = z - row;
    const west = shuffled[column & 255] + row;
    const east = shuffled[(column + 1) & 255] + row;
    const a = shuffled[west & 255];
    const b = shuffled[east & 255];
    const c = shuffled[(west + 1) & 255];
    const d = shuffled[(east + 1) & 255];
    const southWest = gradientX[a] * u + gradientZ[a] * v;
    const northWest = gradientX[c] * u + gradientZ[c] * (v - 1);
    const across = smootherStep(u);
    const south = southWest + (gradientX[b] * (u - 1) + gradientZ[b] * v - southWest) * across;
    const north = northWest + (gradientX[d] * (u - 1) + gradientZ[d] * (v - 1) - northWest) * across;
    return south + (north - south) * smootherStep(v);
  }
}
