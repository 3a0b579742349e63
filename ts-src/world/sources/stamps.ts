// Hashes of the rules that decide which slots a layer uses. A seen chunk keeps them, to tell later whether it is older.
import { combine, hashNumber } from "../../core/hash.js";
import { hashValue } from "../../core/hash-value.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import type { Common, Rules } from "../../scatter/rules/rules.js";
import { familyOf, layerSeed } from "../../scatter/rules/rules.js";

/** Saves hold hashes of these values, in this order. A new rule must count only where it is set. */
const CHOOSING = [
  "spacing",
  "sampler",
  "jitter",
  "clumps",
  "exclude",
  "radius",
  "avoid",
  "keepInside",
  "weights",
  "layerMask",
  "surface",
  "blockingMask",
  "tags",
  "minSlope",
  "maxSlope",
  "minHeight",
  "maxHeight",
  "terrainLayers",
  "minTerrainWeight",
  "maxUnevenness",
  "along",
] as const;
const SHARED = ["flat", "level", "rayHeight", "rayDepth", "exclude", "biomes", "masks"] as const;
/** Each host names functions in its own way, and a renamed layer is the same layer. */
const LEFT_OUT = ["call", "layer"];
const ROWS_HASHED = 64;

/** A top layer, with the settings that choose its slots and that `Rules` does not hold. */
export interface Family {
  readonly rules: Rules;
  readonly extra: unknown;
  readonly cap: number;
  /** The same recipe gives another bake on other ground. */
  readonly bake?: PlacementTable;
}

export interface Hashes {
  readonly rules: number;
  readonly recipe: number;
}

function hashFields<Name extends string>(
  seed: number,
  owner: Partial<Record<Name, unknown>>,
  names: readonly Name[],
): number {
  let hash = seed;
  for (const name of names) hash = hashValue(combine(hash, 1), owner[name], LEFT_OUT);
  return hash;
}

/** Some of its slots will do, since one that comes or goes shifts all that follow. */
function hashOfBake(table: PlacementTable): number {
  const count = table.count - table.names.length;
  let hash = combine(0, count);
  for (let row = count - 1; row >= 0; row -= Math.ceil(count / ROWS_HASHED))
    hash = hashNumber(hash, table.keyAt(row));
  return hash;
}

/** Works out the hashes of a world's families when they are first needed, since masks and shapes can be large. */
export class FamilyHashes {
  private readonly families: Family[] = [];
  private readonly known: Hashes[] = [];
  private readonly byMasks = new Map<Common["masks"], number>();
  /** Of the rules and counts of all the families that are known. */
  private earlier = 0;

  /** Add them in order of priority. Returns a function that gives the family's hashes. */
  add(family: Family): () => Hashes {
    const index = this.families.length;
    this.families.push(family);
    return () => {
      while (this.known.length <= index) this.known.push(this.hashesOf(this.families[this.known.length]));
      return this.known[index];
    };
  }

  private hashesOf({ rules: top, extra, cap, bake }: Family): Hashes {
    const { common } = top;
    // The layers of one recipe have copies of its settings, which share their lists.
    const shared = this.byMasks.get(common.masks) ?? hashFields(0, common, SHARED);
    this.byMasks.set(common.masks, shared);
    let rules = hashValue(hashValue(hashValue(shared, extra), common.up), top.given);
    let looks = bake === undefined ? 0 : hashOfBake(bake);
    for (const member of familyOf(top)) {
      const { around } = member;
      rules = hashFields(combine(rules, layerSeed(member)), member, CHOOSING);
      if (around !== undefined) rules = hashValue(rules, [around.count, around.distance]);
      if (member.variants.length > 1) looks = hashValue(looks, member.variants);
    }
    const recipe = combine(combine(this.earlier, rules), looks);
    this.earlier = combine(combine(this.earlier, rules), cap);
    return { rules, recipe };
  }
}
