import type { Ground } from "../../core/ground.js";
import type { Output } from "./place-fitter.js";
import { PlaceFitter } from "./place-fitter.js";
import type { FilterOptions } from "../rules/layer-rules.js";
import type { Rules } from "../rules/rules.js";
import type { Poser } from "../sites/poser.js";
import { poserFor } from "../sites/poser.js";
import type { Verdict } from "../sites/rejection.js";
import { noRejections } from "../sites/rejection.js";
import { SiteJudge } from "../sites/site-judge.js";
import type { Surroundings } from "../sites/surroundings.js";
import { tablesOf } from "../rules/layer-slots.js";

/** Turns a layer's slots into placements, the same way for a bake and for a planted chunk. */
export class Placer {
  readonly judge: SiteJudge;
  readonly pose: Poser;
  /** Missing for a layer with no children. */
  readonly fitter?: PlaceFitter;

  constructor(rules: Rules, ground: Ground | undefined, options: FilterOptions, capacity: number) {
    this.judge = new SiteJudge(rules, ground, options, capacity);
    this.pose = poserFor(this.judge);
    if (rules.children.length > 0) this.fitter = new PlaceFitter(rules, ground, options);
  }

  /** Whether `confirm` can differ from the judge's verdicts. */
  needsConfirmation(): boolean {
    return this.fitter !== undefined || this.judge.filter !== undefined;
  }

  /** A judged slot's final verdict. A valid place's children are then in `outputs`, so the caller must take the slot. */
  confirm(index: number, outputs: readonly Output[]): Verdict {
    const verdict = this.judge.confirm(index);
    if (verdict !== "valid" || this.fitter === undefined) return verdict;
    return this.fitter.fit(this.judge.batch.at(index), outputs, this.judge.stances?.at(index)) === undefined
      ? "valid"
      : "children";
  }
}

/** An empty output for each of a layer's family. */
export function outputsOf(rules: Rules, generation: string, surroundings: readonly Surroundings[]): Output[] {
  return tablesOf(rules, generation).map((table, member) => ({
    table,
    rejected: noRejections(),
    surroundings: surroundings[member],
  }));
}
