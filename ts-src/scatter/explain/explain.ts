import type { Ground } from "../../core/ground.js";
import { gapBetween } from "../../core/polyline.js";
import { rounded } from "../../core/text.js";
import { outputsOf, Placer } from "../places/placer.js";
import type { FilterOptions } from "../rules/layer-rules.js";
import type { Rules } from "../rules/rules.js";
import { idNameOf } from "../rules/rules.js";
import type { Rejection } from "../sites/rejection.js";
import type { Surroundings } from "../sites/surroundings.js";
import { slotId } from "../placements/slot-id.js";
import type { Slot, Slots } from "../slots/slots.js";
import type { WeightReading } from "../weights/weigher.js";
import { readWeights } from "./weight-readings.js";
import { whyRejected } from "./why-rejected.js";

/** Why one layer has nothing at a spot, or what it has there. */
export interface Explanation {
  /** The layer's name. */
  readonly layer: string;
  /**
   * A rule's name, or: `"occupied"` within a spacing of a placement; `"edited"` if a hand edit took the
   * nearest point away; `"notReached"` if the count, density or cap was met first; `"noParent"` for a child with no
   * parent in reach; `"notShown"` for a world's slot that is empty for now or for good; `"betweenSlots"` otherwise.
   */
  readonly reason:
    | Rejection
    | "outsideArea"
    | "occupied"
    | "edited"
    | "notReached"
    | "betweenSlots"
    | "noParent"
    | "notShown";
  /** The reason as a sentence, with the values that were measured, and then what the weights come to. */
  readonly message: string;
  /** The placement or slot that the message is about. */
  readonly id?: string;
  /** Each of the layer's `weights` at the spot, if it has any. */
  readonly weights?: readonly WeightReading[];
  /** The same for its `scaleBy`. */
  readonly scaleBy?: readonly WeightReading[];
}

/** A reason, and its words with no subject, such as "is filled". */
export interface Fate {
  readonly reason: Explanation["reason"];
  readonly words: string;
}

/** One layer around a spot, as a bake or a world has it. */
export interface LayerView {
  readonly rules: Rules;
  readonly ground: Ground | undefined;
  readonly options: FilterOptions;
  /** For the layer, and then for the rest of its family. */
  readonly surroundings: readonly Surroundings[];
  /** Missing for a child. */
  readonly slots?: Slots;
  /** What shows nearest to the spot. If it is not fully grown, `words` say why. */
  readonly nearest?: { readonly id: string; readonly distance: number; readonly words?: string };
  /** The name of what keeps the spot bare in a world, such as a blocker. */
  readonly cover?: string;
  /** For a child, how far the spot is from its parent layer's nearest point. */
  readonly toParent?: number;
  isInArea(x: number, z: number): boolean;
  /** What became of a slot that passes the rules. Undefined if it is filled. */
  fateOf(slot: Slot, id: string): Fate | undefined;
}

type Finding = Pick<Explanation, "reason" | "message" | "id">;

export function explainLayer(view: LayerView, x: number, z: number): Explanation {
  const { rules, slots } = view;
  const finding = withCover(view, slots === undefined ? findForChild(view, x, z) : find(view, slots, x, z));
  if (rules.weights.length + rules.scaleBy.length === 0) return { layer: rules.name, ...finding };
  const { sentences, ...readings } = readWeights(
    rules,
    view.ground,
    view.options,
    view.surroundings[0],
    x,
    z,
  );
  return { layer: rules.name, ...finding, message: [finding.message, ...sentences].join(" "), ...readings };
}

function withCover(view: LayerView, finding: Finding): Finding {
  const { cover } = view;
  if (cover === undefined || finding.message.includes(cover) || underFootprint(view) !== undefined)
    return finding;
  return { reason: "notShown", message: `It lies under ${cover}.` };
}

const OUTSIDE: Finding = { reason: "outsideArea", message: "It is outside the area." };

function occupiedWithin(
  { nearest }: LayerView,
  isNear: (this: void, distance: number) => boolean,
): Finding | undefined {
  if (nearest === undefined || !isNear(nearest.distance)) return undefined;
  const { id, words } = nearest;
  const away = `${rounded(nearest.distance)} m away`;
  return {
    reason: "occupied",
    id,
    message: words === undefined ? `One stands ${away}.` : `The one ${away} ${words}.`,
  };
}

function underFootprint(view: LayerView): Finding | undefined {
  return occupiedWithin(view, (distance) => distance <= Math.max(view.rules.radius, 0.001));
}

function find(view: LayerView, slots: Slots, x: number, z: number): Finding {
  const { rules } = view;
  const standing = underFootprint(view);
  if (standing !== undefined) return standing;
  const slot = slots.nearestTo(x, z);
  if (slot === undefined || !view.isInArea(x, z)) return OUTSIDE;
  const here = rejectionOf(view, { ...slot, x, z }, false);
  if (here !== undefined) return { reason: here.reason, message: `Here, ${here.words}.` };

  const id = slotId(idNameOf(rules), slots.generation, slot.tile.column, slot.tile.row, slot.rank);
  const about = ({ reason, words }: Fate): Finding => {
    return {
      reason,
      id,
      message: `The nearest slot, ${rounded(gapBetween([x, z], [slot.x, slot.z]))} m away, ${words}.`,
    };
  };
  const isInArea = view.isInArea(slot.x, slot.z);
  const there = isInArea ? rejectionOf(view, slot, true) : undefined;
  const fate = isInArea && there === undefined ? view.fateOf(slot, id) : undefined;
  if (fate !== undefined && fate.reason !== "notReached") return about(fate);
  const crowding = occupiedWithin(view, (distance) => distance < rules.spacing);
  if (crowding !== undefined) return crowding;
  if (!isInArea) return about({ reason: "outsideArea", words: "is outside the area" });
  if (there !== undefined) return about({ reason: there.reason, words: `is rejected: ${there.words}` });
  return about(fate ?? { reason: "betweenSlots", words: "is filled" });
}

function findForChild(view: LayerView, x: number, z: number): Finding {
  const { ancestors, distance } = view.rules.around ?? { ancestors: [], distance: [0, 0] };
  const toParent = view.toParent ?? Infinity;
  const standing = underFootprint(view);
  if (standing !== undefined) return standing;
  if (!view.isInArea(x, z)) return OUTSIDE;
  const parent = `"${ancestors[ancestors.length - 1]}"`;
  if (toParent < distance[0] || toParent > distance[1]) {
    const range = `${rounded(distance[0])} to ${rounded(distance[1])} m`;
    return {
      reason: "noParent",
      message: `It stands ${range} from a ${parent}, and the nearest is not at that distance.`,
    };
  }
  const here = rejectionOf(view, { tile: { column: 0, row: 0, hash: 0 }, rank: 0, x, z }, false);
  if (here !== undefined) return { reason: here.reason, message: `Here, ${here.words}.` };
  return {
    reason: "betweenSlots",
    message: `The ground suits it, but the nearest ${parent} has its children elsewhere.`,
  };
}

/** A rule that says no comes before a weight. A spot that is no slot has no draw, so only a weight of 0 rules it out. */
function rejectionOf(view: LayerView, slot: Slot, isSlot: boolean): Fate | undefined {
  const { rules, ground, options, surroundings } = view;
  const verdictUnder = (changed: Rules, around = surroundings[0]): Fate | undefined => {
    const { judge, fitter } = new Placer(changed, ground, options, 1);
    judge.batch.add(slot);
    judge.judge(around);
    const verdict = judge.confirm(0);
    if (verdict !== "valid") return { reason: verdict, words: whyRejected(verdict, judge) };
    const short = fitter?.fit(slot, outputsOf(changed, "", surroundings));
    if (short === undefined) return undefined;
    return {
      reason: "children",
      words: `fewer than ${short.around.count[0]} of its "${short.name}" fit around it`,
    };
  };
  const plain = { ...rules, weights: [], children: [] };
  const byRule = verdictUnder(plain);
  // A neighbour is not to blame where the ground could never pass.
  if (byRule?.reason === "otherLayer")
    return verdictUnder(plain, { ...surroundings[0], isCrowded: undefined }) ?? byRule;
  if (byRule !== undefined || rules.weights.length + rules.children.length === 0) return byRule;
  if (isSlot) return verdictUnder(rules);
  const { weights = [] } = readWeights(rules, ground, options, surroundings[0], slot.x, slot.z);
  const bare = weights.find(({ weight }) => weight <= 0);
  return bare === undefined ? undefined : { reason: "weight", words: `${bare.measured}, so nothing grows` };
}
