// The peers that ship no types, as far as the benchmarks use them.

declare module "fast-2d-poisson-disk-sampling" {
  export default class FastPoissonDiskSampling {
    constructor(options: { shape: [number, number]; radius: number; tries: number }, random?: () => number);
    fill(): [number, number][];
  }
}
