import { combine, HASH_RANGE } from "../../core/hash.js";
import { cosDegrees, sinDegrees } from "../../core/math.js";
import type { PlacementTable } from "../placements/placement-table.js";
import { ROW_LENGTH } from "../placements/placement-table.js";
import { isTurned } from "../rules/rules.js";
import { DRAW } from "../slots/slots.js";
import { poseStepsOf } from "./pose-steps.js";
import type { SiteJudge } from "./site-judge.js";

// A yaw is one of this many steps of its range, so that each sine is worked out once.
const YAW_STEPS = 1024;

/** Adds the judged slots that the first `count` of the judge's `chosen` name to a table. */
export type Poser = (this: void, table: PlacementTable, count: number) => void;

export function poserFor(judge: SiteJudge): Poser {
  const posePlainly = plainPoserFor(judge);
  const steps = poseStepsOf(judge);
  const { chosen } = judge;
  const { tiles } = judge.batch;
  const { hits, hitOffsets } = judge.sites;
  return (table, count) => {
    const { footings, aims, count: first } = table;
    posePlainly(table, count);
    if (footings !== undefined)
      for (let taken = 0; taken < count; taken++)
        footings[first + taken] = hits[hitOffsets[chosen[taken]] + 1];
    if (aims !== undefined)
      for (let taken = 0; taken < count; taken++) aims[first + taken] = tiles[chosen[taken]].aim;
    for (let step = 0; step < steps.length; step++) steps[step](table.rows, first * ROW_LENGTH, count);
  };
}

/** Chooses each slot's variant, yaw and scale from the slot's own hash. */
function plainPoserFor(judge: SiteJudge): Poser {
  const { rules, chosen } = judge;
  const { hits, hitOffsets } = judge.sites;
  const { tiles, ranks, xs, zs } = judge.batch;
  const { sink } = rules;
  // A turned layer is leant, and moved to its ground, by a step of its own.
  const tilt = isTurned(rules) ? 0 : rules.tilt;
  const [leastYaw, mostYaw] = rules.yaw;
  const [leastScale, mostScale] = rules.scale;
  const scaleStep = (mostScale - leastScale) / 65535;
  const { isSideView } = rules.common.frame;
  const thresholds = variantThresholds(rules.variants.map((variant) => variant.weight));
  const hasVariants = thresholds.length > 1;
  const halfSines: number[] = [];
  const halfCosines: number[] = [];
  const UNKNOWN = 2;
  for (let step = 0; step < YAW_STEPS; step++) {
    halfSines.push(UNKNOWN);
    halfCosines.push(UNKNOWN);
  }

  // One call for a whole batch, since interpreters pay for each.
  return (table, count) => {
    table.reserve(count);
    const { rows } = table;
    const poseDraw = DRAW.pose;
    let at = (table.count - 1) * ROW_LENGTH;
    table.count += count;
    for (let taken = 0; taken < count; taken++) {
      const index = chosen[taken];
      const tile = tiles[index];
      const rank = ranks[index];
      const hash = combine(tile.hash, rank + poseDraw);
      const yawStep = hash >>> 22;
      let sine = halfSines[yawStep];
      if (sine === UNKNOWN) {
        const halfYaw = (leastYaw + ((mostYaw - leastYaw) * (yawStep + 0.5)) / YAW_STEPS) / 2;
        sine = sinDegrees(halfYaw);
        halfSines[yawStep] = sine;
        halfCosines[yawStep] = cosDegrees(halfYaw);
      }
      const cosine = halfCosines[yawStep];

      // Offsets follow ROW. New rows are all zeros, so parts that are 0 are left alone.
      const hit = hitOffsets[index];
      at += ROW_LENGTH;
      rows[at] = tile.column;
      rows[at + 1] = tile.row;
      rows[at + 2] = rank;
      if (hasVariants) {
        const draw = combine(tile.hash, rank + DRAW.variant);
        let variant = 0;
        while (draw >= thresholds[variant]) variant++;
        rows[at + 3] = variant;
      }
      rows[at + 4] = xs[index];
      rows[at + 11] = leastScale + (hash & 65535) * scaleStep;
      if (isSideView) {
        rows[at + 5] = zs[index];
        rows[at + 6] = hits[hit + 1] + sink;
        rows[at + 9] = sine;
        rows[at + 10] = cosine;
        continue;
      }
      rows[at + 5] = hits[hit + 1] - sink;
      rows[at + 6] = zs[index];
      if (tilt === 0) {
        rows[at + 8] = sine;
        rows[at + 10] = cosine;
        continue;
      }

      // The shortest turn from straight up to the leaning axis, applied after the yaw.
      const leanX = hits[hit + 2] * tilt;
      const leanY = 1 + (hits[hit + 3] - 1) * tilt;
      const leanZ = hits[hit + 4] * tilt;
      const w = Math.sqrt(leanX * leanX + leanY * leanY + leanZ * leanZ) + leanY;
      const length = Math.sqrt(leanX * leanX + leanZ * leanZ + w * w);
      rows[at + 7] = (leanZ * cosine + leanX * sine) / length;
      rows[at + 8] = (w * sine) / length;
      rows[at + 9] = (leanZ * sine - leanX * cosine) / length;
      rows[at + 10] = (w * cosine) / length;
    }
  };
}

/** A hash picks the first variant whose threshold it is below. */
export function variantThresholds(weights: readonly number[]): number[] {
  let total = 0;
  const sums = weights.map((weight) => (total += weight));
  return sums.map((sum) => (sum / total) * HASH_RANGE);
}
