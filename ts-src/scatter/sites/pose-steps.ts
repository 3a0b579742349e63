// What a layer may add to the plain pose. Each step runs only for a layer that asks for it.
import type { NumberBuffer } from "#platform";
import { allocate } from "#platform";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import { combine, drawBetween } from "../../core/hash.js";
import { clamp, cosDegrees, sinDegrees } from "../../core/math.js";
import { directionOf } from "../../core/polyline.js";
import { packStretch, ROW, ROW_LENGTH } from "../placements/placement-table.js";
import { GREATEST_SCALE, LEAST_SCALE } from "../rules/read-rules.js";
import { DRAW } from "../slots/slots.js";
import { Weigher } from "../weights/weigher.js";
import type { SiteJudge } from "./site-judge.js";
import { seatStep, standStep } from "./turned-pose.js";

/** Changes the `count` rows from offset `first`, which are those of the judge's chosen slots. */
export type PoseStep = (this: void, rows: NumberBuffer, first: number, count: number) => void;

const AXIS = { x: 0, y: 1, z: 2 } as const;
const SPOKES = 8;

/** In their order: the footprint is seated at its final size, and before it tumbles. */
export function poseStepsOf(judge: SiteJudge): PoseStep[] {
  const { isHeaded, scaleBy, embed, pitch, roll, stretch } = judge.rules;
  const steps: PoseStep[] = [];
  if (isHeaded) steps.push(headingStep(judge));
  if (judge.stances !== undefined) steps.push(standStep(judge, judge.stances));
  if (scaleBy.length > 0) steps.push(scaleStep(judge));
  if (embed) steps.push(judge.stances === undefined ? embedStep(judge) : seatStep(judge, judge.stances));
  if ([...pitch, ...roll].some((degrees) => degrees !== 0)) steps.push(leanStep(judge));
  if (stretch[0] !== 1 || stretch[1] !== 1) steps.push(stretchStep(judge));
  return steps;
}

/** Turns the quaternion at `at` about one of its own axes, by the angle whose half has this sine and cosine. */
function turn(rows: NumberBuffer, at: number, axis: number, sine: number, cosine: number): void {
  const next = at + (axis === AXIS.z ? AXIS.x : axis + 1);
  const last = at + (axis === AXIS.x ? AXIS.z : axis - 1);
  const own = rows[at + axis];
  const afterOwn = rows[next];
  rows[at + axis] = own * cosine + rows[at + 3] * sine;
  rows[at + 3] = rows[at + 3] * cosine - own * sine;
  rows[next] = afterOwn * cosine + rows[last] * sine;
  rows[last] = rows[last] * cosine - afterOwn * sine;
}

function headingStep({ rules, batch, chosen }: SiteJudge): PoseStep {
  const { isSideView, lift } = rules.common.frame;
  return (rows, first, count) => {
    for (let taken = 0; taken < count; taken++) {
      const { heading, aim } = batch.tiles[chosen[taken]];
      const [east, north] =
        heading ?? (isSideView && aim?.heading !== undefined ? [aim.heading[0], aim.heading[2]] : [0, 1]);
      const sine = Math.sqrt(Math.max(1 - north, 0) / 2) * (east < 0 !== isSideView ? -1 : 1);
      const at = first + taken * ROW_LENGTH + ROW.rotation;
      turn(rows, at, lift, sine, Math.sqrt(Math.max(1 + north, 0) / 2));
    }
  };
}

function scaleStep({ rules, sites, chosen, gaugeContext }: SiteJudge): PoseStep {
  const weigher = new Weigher(rules.scaleBy, gaugeContext);
  const scales = allocate(gaugeContext.capacity);
  return (rows, first, count) => {
    for (let taken = 0; taken < count; taken++) scales[taken] = rows[first + taken * ROW_LENGTH + ROW.scale];
    sites.indexes = chosen;
    sites.count = count;
    weigher.multiply(sites, scales);
    for (let taken = 0; taken < count; taken++)
      rows[first + taken * ROW_LENGTH + ROW.scale] = clamp(scales[taken], LEAST_SCALE, GREATEST_SCALE);
  };
}

/** Lowers a thing until no part of its footprint's rim is above the ground. The first spoke points straight downhill. */
function embedStep({ rules, sites, chosen, gaugeContext }: SiteJudge): PoseStep {
  const probe = gaugeContext.newProbe(SPOKES * gaugeContext.capacity);
  const spokes = allocate(2 * SPOKES * gaugeContext.capacity);
  const { xs, zs, hits, hitOffsets } = sites;
  return (rows, first, count) => {
    if (probe === undefined) return;
    for (let taken = 0; taken < count; taken++) {
      const index = chosen[taken];
      const radius = rules.radius * rows[first + taken * ROW_LENGTH + ROW.scale];
      let [east, north] = directionOf([0, 0], [hits[hitOffsets[index] + 2], hits[hitOffsets[index] + 4]]);
      for (let ray = taken * SPOKES; ray < (taken + 1) * SPOKES; ray++) {
        spokes[2 * ray] = east * radius;
        spokes[2 * ray + 1] = north * radius;
        probe.aim(ray, xs[index] + east * radius, rules.common.rayHeight, zs[index] + north * radius);
        const turned = (east - north) * Math.sqrt(0.5);
        north = (east + north) * Math.sqrt(0.5);
        east = turned;
      }
    }
    probe.cast(count * SPOKES);
    for (let taken = 0; taken < count; taken++) {
      const at = first + taken * ROW_LENGTH;
      const hit = hitOffsets[chosen[taken]];
      const [riseEast, riseNorth] = slopeOfBase(rows, at + ROW.rotation);
      let drop = 0;
      for (let ray = taken * SPOKES; ray < (taken + 1) * SPOKES; ray++) {
        const rim = hits[hit + 1] + riseEast * spokes[2 * ray] + riseNorth * spokes[2 * ray + 1];
        if (probe.hits[ray * HIT_STRIDE] !== NO_SURFACE)
          drop = Math.max(drop, rim - probe.hits[ray * HIT_STRIDE + 1]);
      }
      // A rim that hangs over a cliff must not bury the thing.
      const steepness =
        Math.sqrt(1 - Math.min(hits[hit + 3] * hits[hit + 3], 1)) / Math.max(hits[hit + 3], 0.1);
      rows[at + ROW.position + 1] -= Math.min(drop, rules.radius * rows[at + ROW.scale] * (1 + steepness));
    }
  };
}

/** How much the underside of a thing with this rotation rises in a metre to the east, and to the north. */
function slopeOfBase(rows: NumberBuffer, at: number): [number, number] {
  const x = rows[at];
  const y = rows[at + 1];
  const z = rows[at + 2];
  const w = rows[at + 3];
  const up = Math.max(1 - 2 * (x * x + z * z), 0.1);
  return [(2 * (w * z - x * y)) / up, (-2 * (y * z + w * x)) / up];
}

/** After the yaw comes the pitch and then the roll, as with Unity's Euler angles. */
function leanStep({ rules, batch, chosen }: SiteJudge): PoseStep {
  return (rows, first, count) => {
    for (let taken = 0; taken < count; taken++) {
      const hash = combine(batch.tiles[chosen[taken]].hash, batch.ranks[chosen[taken]] + DRAW.lean);
      const halfPitch = drawBetween(hash, rules.pitch) / 2;
      const halfRoll = drawBetween(combine(hash, 1), rules.roll) / 2;
      const at = first + taken * ROW_LENGTH + ROW.rotation;
      turn(rows, at, AXIS.x, sinDegrees(halfPitch), cosDegrees(halfPitch));
      turn(rows, at, AXIS.z, sinDegrees(halfRoll), cosDegrees(halfRoll));
    }
  };
}

function stretchStep({ rules, batch, chosen }: SiteJudge): PoseStep {
  return (rows, first, count) => {
    for (let taken = 0; taken < count; taken++) {
      const hash = combine(batch.tiles[chosen[taken]].hash, batch.ranks[chosen[taken]] + DRAW.stretch);
      rows[first + taken * ROW_LENGTH + ROW.variant] += packStretch(drawBetween(hash, rules.stretch));
    }
  };
}
