import type { Ground } from "../../core/ground.js";
import { rounded } from "../../core/text.js";
import { distanceInSpace } from "../../core/vectors.js";
import { outputsOf, Placer } from "../places/placer.js";
import type { FilterOptions } from "../rules/layer-rules.js";
import type { Rules } from "../rules/rules.js";
import { sinkageOf, idNameOf, isInSpace } from "../rules/rules.js";
import type { Rejection } from "../sites/rejection.js";
import type { MapPoint } from "../sites/spot.js";
import { slotForSpot } from "../sites/spot.js";
import type { Surroundings } from "../sites/surroundings.js";
import { slotId } from "../placements/slot-id.js";
import { nearestOnFaces } from "../sites/survey.js";
import { FaceSlots } from "../slots/face-slots.js";
import type { AnySlots } from "../slots/slot-pattern.js";
import type { Slot } from "../slots/slots.js";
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
  readonly slots?: AnySlots;
  /** What shows nearest to the spot. If it is not fully grown, `words` say why. */
  readonly nearest?: { readonly id: string; readonly distance: number; readonly words?: string };
  /** The name of what keeps the spot bare in a world, such as a blocker. */
  readonly cover?: string;
  /** For a child, how far the spot is from its parent layer's nearest point. */
  readonly toParent?: number;
  isInArea(x: number, z: number, y?: number): boolean;
  /** What became of a slot that passes the rules. Undefined if it is filled. */
  fateOf(slot: Slot, id: string): Fate | undefined;
}

type Finding = Pick<Explanation, "reason" | "message" | "id">;

/** Where a family is explained for a spot: on the nearest face, if it is spatial. */
export function spotFor(rules: Rules, ground: Ground | undefined, point: MapPoint): Slot {
  return slotForSpot(rules, ground, point, Math.max(rules.spacing, sinkageOf(rules) + 1));
}

export function nearestSlotTo(
  rules: Rules,
  slots: AnySlots,
  ground: Ground | undefined,
  spot: Slot,
): Slot | undefined {
  if (slots instanceof FaceSlots)
    return nearestOnFaces(
      rules,
      slots,
      ground as Ground,
      rules.common.frame.isSideView ? { ...spot, y: 0 } : spot,
    );
  return slots.nearestTo(spot.x, spot.z, spot.y);
}

/** `spot` comes from `spotFor`. */
export function explainLayer(view: LayerView, spot: Slot): Explanation {
  const { rules, slots } = view;
  const finding = withCover(view, slots === undefined ? findForChild(view, spot) : find(view, slots, spot));
  if (rules.weights.length + rules.scaleBy.length === 0) return { layer: rules.name, ...finding };
  const { sentences, ...readings } = readWeights(
    rules,
    view.ground,
    view.options,
    view.surroundings[0],
    spot,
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

/** The y that counts in a layer's distances. */
function liftOf({ rules }: LayerView, { y }: Slot): number | undefined {
  return isInSpace(rules) ? y : undefined;
}

function find(view: LayerView, slots: AnySlots, spot: Slot): Finding {
  const { rules } = view;
  const { x, z } = spot;
  const standing = underFootprint(view);
  if (standing !== undefined) return standing;
  const slot = nearestSlotTo(rules, slots, view.ground, spot);
  if ((slot === undefined && rules.faces === undefined) || !view.isInArea(x, z, liftOf(view, spot)))
    return OUTSIDE;
  // A layer's own points are explained by the nearest of them alone.
  const here =
    rules.given !== undefined
      ? undefined
      : rejectionOf(view, rules.isSpatial ? spot : { ...(slot as Slot), x, z }, false);
  if (here !== undefined) return { reason: here.reason, message: `Here, ${here.words}.` };
  if (slot === undefined)
    return { reason: "betweenSlots", message: "The face suits it, but no slot is near." };
  const gap = distanceInSpace(
    [x, liftOf(view, spot) ?? 0, z],
    [slot.x, (rules.faces === undefined ? liftOf(view, spot) : liftOf(view, slot)) ?? 0, slot.z],
  );

  const id = slotId(idNameOf(rules), slots.generation, slot.tile.column, slot.tile.row, slot.rank);
  const about = ({ reason, words }: Fate): Finding => {
    return {
      reason,
      id,
      message: `The nearest slot, ${rounded(gap)} m away, ${words}.`,
    };
  };
  const isInArea = view.isInArea(slot.x, slot.z, liftOf(view, slot));
  const there = isInArea ? rejectionOf(view, slot, true) : undefined;
  const fate = isInArea && there === undefined ? view.fateOf(slot, id) : undefined;
  if (fate !== undefined && fate.reason !== "notReached") return about(fate);
  const crowding = occupiedWithin(view, (distance) => distance < rules.spacing);
  if (crowding !== undefined) return crowding;
  if (!isInArea) return about({ reason: "outsideArea", words: "is outside the area" });
  if (there !== undefined) return about({ reason: there.reason, words: `is rejected: ${there.words}` });
  return about(fate ?? { reason: "betweenSlots", words: "is filled" });
}

function findForChild(view: LayerView, spot: Slot): Finding {
  const { ancestors, distance } = view.rules.around ?? { ancestors: [], distance: [0, 0] };
  const toParent = view.toParent ?? Infinity;
  const standing = underFootprint(view);
  if (standing !== undefined) return standing;
  if (!view.isInArea(spot.x, spot.z, liftOf(view, spot))) return OUTSIDE;
  const parent = `"${ancestors[ancestors.length - 1]}"`;
  if (toParent < distance[0] || toParent > distance[1]) {
    const range = `${rounded(distance[0])} to ${rounded(distance[1])} m`;
    return {
      reason: "noParent",
      message: `It stands ${range} from a ${parent}, and the nearest is not at that distance.`,
    };
  }
  const here = rejectionOf(view, spot, false);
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
    const short = fitter?.fit(judge.batch.at(0), outputsOf(changed, "", surroundings), judge.stances?.at(0));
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
  const { weights = [] } = readWeights(rules, ground, options, surroundings[0], slot);
  const bare = weights.find(({ weight }) => weight <= 0);
  return bare === undefined ? undefined : { reason: "weight", words: `${bare.measured}, so nothing grows` };
}
