import { allocate } from "#platform";
import type { Ground } from "../core/ground.js";
import { sortBy } from "../core/sort.js";
import { readCoordinate } from "../core/values.js";
import type { FilterOptions } from "./rules/layer-rules.js";
import type { Common } from "./rules/rules.js";
import { gaugeContextOf } from "./sites/batch-sites.js";
import { requireGround } from "./sites/site-judge.js";
import { Spot } from "./sites/spot.js";
import { looseSlot } from "./slots/slots.js";
import type { Strength } from "./weights/biome-mix.js";
import { strengthOf } from "./weights/biome-mix.js";

/** How much of a spot one biome has. */
export interface BiomeShare<Name extends string = string> {
  /** The biome's name. */
  readonly name: Name;
  /** Above 0, and at most 1. The shares at a spot add up to at most 1. */
  readonly share: number;
}

/** Answers a game's questions about one recipe's biomes. */
export class BiomeMap {
  private readonly spot: Spot;
  private readonly biomes: readonly Strength[];
  private readonly strength = allocate(1);

  /** Biomes that follow the ground find it on the physics layers of `layerMask`. */
  constructor(
    private readonly common: Common,
    layerMask: number,
    ground: Ground | undefined,
    options: FilterOptions,
  ) {
    const footing = { name: "", common, layerMask, surface: "top", isSpatial: false } as const;
    const context = gaugeContextOf(footing, 0, ground, options, 1);
    this.spot = new Spot(footing, ground);
    this.biomes = common.biomes.map((biome) => strengthOf(biome, context));
    if (this.biomes.some(({ needsGround }) => needsGround)) requireGround(common, ground);
  }

  /** The greatest first. A biome that follows the ground has none where there is no ground. */
  sharesAt(x: number, z: number): BiomeShare[] {
    const { spot, biomes, strength } = this;
    const needsRay = biomes.some(({ needsGround }) => needsGround) || spot.sites.stances !== undefined;
    const hasGround = spot.moveTo(looseSlot(readCoordinate(x, "x"), readCoordinate(z, "z")), needsRay);
    const shares: BiomeShare[] = [];
    let left = 1;
    for (let index = biomes.length - 1; index >= 0 && left > 0; index--) {
      if (biomes[index].needsGround && !hasGround) continue;
      biomes[index].measure(spot.sites, strength);
      const share = left * strength[0];
      if (share > 0) shares.push({ name: this.common.biomes[index].name, share });
      left -= share;
    }
    return sortBy(shares, ({ share }) => -share);
  }

  /** The biome with the greatest share, unless more of the spot is in none. */
  nameAt(x: number, z: number): string | undefined {
    const shares = this.sharesAt(x, z);
    let left = 1;
    for (const { share } of shares) left -= share;
    return shares.length > 0 && shares[0].share >= left ? shares[0].name : undefined;
  }
}
