import type { Ground } from "../../core/ground.js";
import { drawWhole } from "../../core/hash.js";
import type { Stance } from "../placements/aim.js";
import type { PlacementTable } from "../placements/placement-table.js";
import type { FilterOptions } from "../rules/layer-rules.js";
import type { ChildRules, Rules } from "../rules/rules.js";
import { distanceBetween, familyOf, layerSeed } from "../rules/rules.js";
import type { Poser } from "../sites/poser.js";
import { poserFor } from "../sites/poser.js";
import type { RejectionCounts, Verdict } from "../sites/rejection.js";
import { SiteJudge } from "../sites/site-judge.js";
import type { Surroundings } from "../sites/surroundings.js";
import type { Slot } from "../slots/slots.js";
import { placeHashOf, slotAround, slotOnFace, triesOf } from "../slots/child-slots.js";

/** Where the points of one of a family's layers go, and what they keep clear of. */
export interface Output {
  readonly table: PlacementTable;
  readonly rejected: RejectionCounts;
  readonly surroundings: Surroundings;
}

interface Child {
  readonly rules: ChildRules;
  /** Its place in the family. */
  readonly member: number;
  readonly seed: number;
  readonly judge: SiteJudge;
  readonly pose: Poser;
  readonly children: readonly Child[];
}

/** One thing of the place that is being fitted. */
interface Part {
  readonly member: number;
  readonly slot: Slot;
  /** Its ground, in a turned layer. */
  readonly stance?: Stance;
  readonly parent?: Part;
}

const BATCH = 16;

/** Stands a layer's children around one of its slots. The result depends on no other place. */
export class PlaceFitter {
  /** How many slots it has judged so far, for budgets. */
  judged = 0;
  private readonly family: readonly Rules[];
  private readonly children: readonly Child[];
  private parts: Part[] = [];

  constructor(rules: Rules, ground: Ground | undefined, options: FilterOptions) {
    const family = familyOf(rules);
    const childOf = (child: ChildRules): Child => {
      const judge = new SiteJudge(child, ground, options, BATCH);
      const children = child.children.map((each) => childOf(each));
      return {
        rules: child,
        member: family.indexOf(child),
        seed: layerSeed(child),
        judge,
        pose: poserFor(judge),
        children,
      };
    };
    this.family = family;
    this.children = rules.children.map((child) => childOf(child));
  }

  /**
   * Adds the children to `outputs`, which has one entry for each of the family. If a child cannot get its least count,
   * it adds none, and returns that child.
   */
  fit(slot: Slot, outputs: readonly Output[], stance?: Stance): ChildRules | undefined {
    this.parts = [];
    return this.furnish({ member: 0, slot, stance }, this.children, outputs);
  }

  private furnish(
    part: Part,
    children: readonly Child[],
    outputs: readonly Output[],
  ): ChildRules | undefined {
    const partCount = this.parts.length;
    const rowCounts = children.length === 0 ? [] : outputs.map(({ table }) => table.count);
    this.parts.push(part);
    const short = children.find((child) => !this.surround(part, child, outputs));
    if (short === undefined) return undefined;
    this.parts.splice(partCount);
    outputs.forEach(({ table }, member) => table.truncate(rowCounts[member]));
    return short.rules;
  }

  /** Returns whether the child got its least count. */
  private surround(parent: Part, child: Child, outputs: readonly Output[]): boolean {
    const { rules, member, judge } = child;
    const { table, rejected, surroundings } = outputs[member];
    const { batch } = judge;
    const hash = placeHashOf(parent.slot, child.seed);
    const [least, most] = rules.around.count;
    const wanted = drawWhole(hash, least, most);
    const tries = triesOf(rules.around.count);
    let placed = 0;
    for (let tried = 0; tried < tries && placed < wanted; tried += batch.count) {
      const size = Math.min(2 * (wanted - placed) + tried, BATCH, tries - tried);
      batch.count = 0;
      for (let step = 0; step < size; step++) batch.add(childSlotOf(parent, rules, hash, tried + step));
      judge.judge(surroundings);
      this.judged += size;
      for (let index = 0; index < size && placed < wanted; index++) {
        const part = { member, slot: batch.at(index), stance: judge.stances?.at(index), parent };
        const verdict = this.admit(part, index, child, outputs);
        if (verdict !== "valid") rejected[verdict]++;
        else {
          judge.chosen[0] = index;
          child.pose(table, 1);
          placed++;
        }
      }
    }
    return placed >= least;
  }

  private admit(
    part: Part,
    index: number,
    { judge, rules, children }: Child,
    outputs: readonly Output[],
  ): Verdict {
    if (rules.isSpatial && judge.verdicts[index] === "valid") {
      const distance = Math.sqrt(squareBetween(part.slot, (part.parent as Part).slot));
      const [near, far] = rules.around.allowed;
      if (distance < near || distance > far) return "noGround";
    }
    if (judge.verdicts[index] === "valid" && this.parts.some((other) => this.collide(other, part)))
      return "otherLayer";
    const verdict = judge.confirm(index);
    return verdict === "valid" && this.furnish(part, children, outputs) !== undefined ? "children" : verdict;
  }

  private collide(placed: Part, fresh: Part): boolean {
    const earlier = this.family[Math.min(placed.member, fresh.member)];
    const later = this.family[Math.max(placed.member, fresh.member)];
    let distance = earlier === later ? later.spacing : distanceBetween(earlier, later);
    // A child is let off the radius of its own parent, but not of that parent's siblings.
    const isOwn = placed === fresh.parent || placed === fresh.parent?.parent;
    if (distance === 0 && !isOwn && !later.avoid.some(({ layer }) => layer === earlier.name))
      distance = earlier.radius + later.radius;
    return squareBetween(placed.slot, fresh.slot) < distance * distance;
  }
}

function childSlotOf({ slot: parent, stance }: Part, rules: ChildRules, hash: number, number: number): Slot {
  const { distance } = rules.around;
  const slot = slotAround(parent, distance, hash, number);
  if (!rules.isSpatial || stance === undefined) return slot;
  return slotOnFace(slot, parent, stance, distance[1], rules.common.frame.isSideView);
}

function squareBetween(one: Slot, other: Slot): number {
  const dx = one.x - other.x;
  const dy = (one.y ?? 0) - (other.y ?? 0);
  const dz = one.z - other.z;
  return dx * dx + dy * dy + dz * dz;
}
