// Whether a layer's own rules allow a player's plant on a spot.

import { squareAround } from "../core/bounds.js";
import { describe, rounded } from "../core/text.js";
import { moved } from "../core/vectors.js";
import { readWeights } from "../scatter/explain/weight-readings.js";
import { whyRejected } from "../scatter/explain/why-rejected.js";
import type { Rejection } from "../scatter/sites/rejection.js";
import { areInSpace, distanceBetween, sinkageOf } from "../scatter/rules/rules.js";
import type { MapPoint } from "../scatter/sites/spot.js";
import { mapPointOf, slotForSpot } from "../scatter/sites/spot.js";
import type { Slot } from "../scatter/slots/slots.js";
import type { Seedling } from "./actions/arguments.js";
import { nameOfCover } from "./inspect.js";
import { findObstaclesAt } from "./life/obstacles.js";
import type { Names } from "../core/names.js";
import { TOLERANCE } from "./plans/footing.js";
import { Neighbourhood } from "./plans/neighbourhood.js";
import { judgeOne } from "./sources/layer-tools.js";
import type { Layer, PlacementSource } from "./sources/source.js";
import { nearestShown } from "./state/lookup.js";
import type { WorldState } from "./state/world-state.js";

/** Where a player wants to plant. A whole `Seedling` will do. */
export type PlantingSpot<N extends Names = Names> = Pick<Seedling<N>, "layer" | "position">;

/** The answer of `canPlant`. */
export interface PlantingCheck {
  /** Whether the layer's rules allow it. */
  readonly isAllowed: boolean;
  /**
   * Why not. It is a rule's name, such as `"slope"` or `"otherLayer"`, or: `"occupied"` within the layer's spacing of
   * one of its own; `"outsideArea"`; under a `"blocker"`; in an `"obstacle"`; `"inactive"` with its layer; or
   * `"waiting"` for its ground.
   */
  readonly reason?: Rejection | "occupied" | "outsideArea" | "blocker" | "obstacle" | "inactive" | "waiting";
  /** That as a sentence, with the values that were measured. */
  readonly message: string;
}

function refused(reason: PlantingCheck["reason"], message: string): PlantingCheck {
  return { isAllowed: false, reason, message };
}

/** Metres. Positions are held as floats, and plants in a row at just the spacing must pass. */
const ROUNDING = 0.001;
const WAITING = refused("waiting", "The ground here is not ready yet.");

export function canPlant(state: WorldState, { layer: name, position }: PlantingSpot): PlantingCheck {
  const layer = state.readLayer(name, "layer");
  const source = state.sources[layer.index];
  const point = mapPointOf(source.frame, position);
  const { x, z } = point;
  const y = source.liftOf(position);
  if (!layer.isActive) return refused("inactive", `The layer ${describe(layer.rules.name)} is switched off.`);
  if (!source.topSource().isInArea(x, z, y)) return refused("outsideArea", "It is outside the layer's area.");
  if (!state.chunks.readiness.isReadyAt(x, z)) return { ...WAITING };
  const blocker = state.blockers.over(x, z, layer.rules, y);
  if (blocker !== undefined) return refused("blocker", `It lies under ${nameOfCover(blocker)}.`);
  const spot = slotForSpot(layer.rules, layer.ground, point, TOLERANCE + 2 * sinkageOf(layer.rules));
  return (
    byGround(state, layer, spot) ??
    byWeights(state, source, spot) ??
    byNeighbours(state, layer, point) ?? { isAllowed: true, message: "It can be planted here." }
  );
}

function byGround(state: WorldState, { tools, rules, ground }: Layer, spot: Slot): PlantingCheck | undefined {
  const judge = tools.plantingJudge();
  const verdict = judgeOne(judge, spot);
  if (verdict !== "valid") return refused(verdict, `Here, ${whyRejected(verdict, judge)}.`);
  const { obstacleMask } = state.blueprint.settings;
  if (obstacleMask === 0) return undefined;
  const site = judge.sites.siteAt(0).position;
  const { frame } = rules.common;
  const position = frame.isSideView ? site : moved(site, frame.upAt(site), -rules.sink);
  const isFree = findObstaclesAt(ground, obstacleMask, [{ position, rules }])[0] === 0;
  return isFree ? undefined : refused("obstacle", "An obstacle stands here.");
}

/** A weight thins a layer by chance, so only a weight of 0 rules a spot out. */
function byWeights(state: WorldState, source: PlacementSource, spot: Slot): PlantingCheck | undefined {
  const { x, z, y } = spot;
  const { rules, ground, options } = source.layer;
  if (rules.weights.length === 0) return undefined;
  const looksAround = rules.weights.some(({ by }) => by === "near");
  const top = source.topSource();
  const earlier = top.neighbours.filter(({ hasPriority }) => hasPriority && looksAround);
  const neighbourhood = new Neighbourhood(top.layer.rules, earlier, squareAround(x, z, 0.001));
  if (!neighbourhood.settle(state.planning(false), x, z, y)) return { ...WAITING };
  const around = neighbourhood.surroundings()[source.parentage?.member ?? 0];
  const bare = readWeights(rules, ground, options, around, spot).weights?.find(({ weight }) => weight <= 0);
  return bare === undefined ? undefined : refused("weight", `Here, ${bare.measured}, so nothing grows.`);
}

/** Animals and other layers' decoration are in nobody's way. */
function byNeighbours(state: WorldState, layer: Layer, { x, z, y }: MapPoint): PlantingCheck | undefined {
  for (const other of [layer, ...state.layers.filter((each) => each !== layer && each.rules.remember)]) {
    const [earlier, later] = other.index < layer.index ? [other, layer] : [layer, other];
    const least = other === layer ? layer.rules.spacing : distanceBetween(earlier.rules, later.rules);
    if (least === 0 || other.isAnimal || other.rules.isHome === true) continue;
    const nearest = nearestShown(
      state,
      other,
      { x, z, y: areInSpace(layer.rules, other.rules) ? y : undefined },
      least,
    );
    if (nearest === undefined || nearest.distance > least - ROUNDING) continue;
    const fault = `${describe(nearest.thing.id())} stands ${rounded(nearest.distance)} m away`;
    return refused(
      other === layer ? "occupied" : "otherLayer",
      `${fault}, and it needs ${rounded(least)} m.`,
    );
  }
  return undefined;
}
