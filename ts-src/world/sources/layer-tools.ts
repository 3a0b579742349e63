import type { Figure } from "../../core/figures.js";
import type { Ground } from "../../core/ground.js";
import { regionOf } from "../../core/region.js";
import { Placer } from "../../scatter/places/placer.js";
import type { FilterOptions } from "../../scatter/rules/layer-rules.js";
import type { Rules } from "../../scatter/rules/rules.js";
import { isInSpace } from "../../scatter/rules/rules.js";
import type { Verdict } from "../../scatter/sites/rejection.js";
import { SiteJudge } from "../../scatter/sites/site-judge.js";
import type { Surroundings } from "../../scatter/sites/surroundings.js";
import type { Slot } from "../../scatter/slots/slots.js";
import { WatchedGround } from "./watched-ground.js";

// Small, so that one batch fits a frame's budget on an interpreter.
const BATCH = 64;

function without(
  rules: Rules,
  names: readonly ("area" | "clumps" | "filter" | "minHeight" | "maxHeight" | "maxUnevenness")[],
): Rules {
  // Lua's tables hold no undefined, so spreading one cannot clear a field.
  const copy = { ...rules };
  for (const name of names) copy[name] = undefined;
  return copy;
}

function groundRulesOf(rules: Rules): Rules {
  const common = { ...rules.common, exclude: [] };
  return without({ ...rules, common, exclude: [], weights: [], children: [] }, ["area", "clumps", "filter"]);
}

/** A layer's rules with none that can reject a slot. What is left finds the ground and makes the pose. */
function poseRulesOf(rules: Rules, hasGround: boolean): Rules {
  const bare = without(groundRulesOf(rules), ["minHeight", "maxHeight", "maxUnevenness"]);
  const common = { ...bare.common, flat: bare.common.flat ?? (hasGround ? undefined : "xz") };
  const surface = hasGround ? bare.surface : "top";
  const open = {
    tags: [],
    terrainLayers: [],
    blockingMask: 0,
    minSlope: 0,
    maxSlope: 180,
    mayBeBuried: true,
  };
  return { ...bare, ...open, common, surface };
}

export function judgeOne(judge: SiteJudge, slot: Slot, surroundings?: Surroundings): Verdict {
  judge.batch.count = 0;
  judge.batch.add(slot);
  judge.judge(surroundings);
  return judge.confirm(0);
}

/**
 * The judges of one layer, each made when it is first needed. All of the layer's plans share them. That is safe, since
 * each plan finishes a batch before another of the layer begins one.
 */
export class LayerTools {
  readonly ground?: WatchedGround;
  private ownPlacer?: Placer;
  private ownPoser?: Placer;
  private loneJudge?: SiteJudge;
  private groundJudge?: SiteJudge;
  private heightJudge?: SiteJudge;
  private ownPlantingJudge?: SiteJudge;
  private exclusions?: Figure;

  constructor(
    private readonly rules: Rules,
    ground: Ground | undefined,
    private readonly options: FilterOptions,
  ) {
    this.ground = ground === undefined ? undefined : new WatchedGround(ground, rules.common.rayHeight);
  }

  /** Chooses among slots by all the rules. */
  placer(): Placer {
    this.ownPlacer ??= new Placer(this.rules, this.ground, this.options, BATCH);
    return this.ownPlacer;
  }

  /** Poses slots that were chosen before. With no ground to ask, it poses them on a level plane. */
  poser(): Placer {
    this.ownPoser ??= new Placer(
      poseRulesOf(this.rules, this.ground !== undefined),
      this.ground,
      this.options,
      BATCH,
    );
    return this.ownPoser;
  }

  /** What the layer's own rules say of one slot on the present ground, whatever stands around it. */
  verdictOn(slot: Slot): Verdict {
    const { rules } = this;
    this.loneJudge ??= new SiteJudge(
      { ...rules, weights: rules.weights.filter(({ by }) => by !== "near") },
      this.ground,
      this.options,
      1,
    );
    return judgeOne(this.loneJudge, slot);
  }

  /** The same, by the rules that say what ground is fit to stand on, and not where the layer is wanted. */
  groundVerdictOn(slot: Slot): Verdict {
    this.groundJudge ??= new SiteJudge(groundRulesOf(this.rules), this.ground, this.options, 1);
    return judgeOne(this.groundJudge, slot);
  }

  /** What seen land would hold as a slot's height, before it is rounded. Undefined if the slot has no ground. */
  heightOf(slot: Slot): number | undefined {
    if (this.ground === undefined) return undefined;
    this.heightJudge ??= new SiteJudge(poseRulesOf(this.rules, true), this.ground, this.options, 1);
    return judgeOne(this.heightJudge, slot) === "valid" ? this.heightJudge.sites.hits[1] : undefined;
  }

  /** Judges a spot that is no slot, and so leaves out the rules that thin the slots by chance. */
  plantingJudge(): SiteJudge {
    this.ownPlantingJudge ??= new SiteJudge(
      without({ ...this.rules, weights: [], children: [] }, ["clumps"]),
      this.ground,
      this.options,
      1,
    );
    return this.ownPlantingJudge;
  }

  isExcluded(x: number, z: number, y: number): boolean {
    const { common, exclude } = this.rules;
    if (common.exclude.length + exclude.length === 0) return false;
    this.exclusions ??= regionOf(common.exclude.concat(exclude));
    return this.exclusions.contains(x, z, isInSpace(this.rules) ? y : undefined);
  }
}
