// The steps of a pose for a layer whose up, or whose ground's normal, can point anywhere.
import type { NumberBuffer } from "#platform";
import { lookRotation, product } from "../../core/quaternions.js";
import type { Quaternion, Vector3 } from "../../core/values.js";
import { across, dot, moved, scaled, unit } from "../../core/vectors.js";
import type { Stance } from "../placements/aim.js";
import { ROW, ROW_LENGTH } from "../placements/placement-table.js";
import type { Rules } from "../rules/rules.js";
import { DEEPEST_SEAT } from "../rules/rules.js";
import type { SiteJudge } from "./site-judge.js";
import type { Rim, Stances } from "./stances.js";

type Step = (this: void, rows: NumberBuffer, first: number, count: number) => void;

const SPOKES = 8;
/** A thing whose own up is farther than this cosine from its ground's normal, as on a wall, is seated along the normal. */
const LEAST_COSINE = 0.3;

/** A thing's own up, between the layer's and its ground's normal. */
function axisOf({ tilt, common }: Rules, { position, normal }: Stance): Vector3 {
  return unit(moved(scaled(common.frame.upAt(position), 1 - tilt), normal, tilt)) ?? normal;
}

/** Moves each thing to its ground, sinks it along the normal, and turns its y to its own up. */
export function standStep({ rules, batch, chosen }: SiteJudge, stances: Stances): Step {
  const { frame } = rules.common;
  return (rows, first, count) => {
    for (let taken = 0; taken < count; taken++) {
      const stance = stances.at(chosen[taken]);
      const heading = frame.isSideView ? undefined : batch.tiles[chosen[taken]].aim?.heading;
      const axis = frame.mapped(axisOf(rules, stance));
      const at = first + taken * ROW_LENGTH;
      const turn = at + ROW.rotation;
      const yaw: Quaternion = [rows[turn], rows[turn + 1], rows[turn + 2], rows[turn + 3]];
      const rotation = product(lookRotation(across(axis, heading ?? [0, 0, 1]), axis), yaw);
      const position = frame.mapped(moved(stance.position, stance.normal, -rules.sink));
      for (let part = 0; part < 3; part++) rows[at + ROW.position + part] = position[part];
      for (let part = 0; part < 4; part++) rows[turn + part] = rotation[part];
    }
  };
}

/** Lowers each thing along its own up until no part of its footprint's rim is clear of the ground. */
export function seatStep({ rules, chosen }: SiteJudge, stances: Stances): Step {
  return (rows, first, count) => {
    const rims: Rim[] = [];
    for (let taken = 0; taken < count; taken++) {
      const stance = stances.at(chosen[taken]);
      const axis = axisOf(rules, stance);
      const radius = rules.radius * rows[first + taken * ROW_LENGTH + ROW.scale];
      rims.push({
        centre: stance.position,
        axis: dot(axis, stance.normal) < LEAST_COSINE ? stance.normal : axis,
        radius,
      });
    }
    const rises = stances.reliefOf(rims, SPOKES);
    rims.forEach(({ axis, radius }, taken) => {
      let drop = 0;
      for (const rise of rises.slice(taken * SPOKES, (taken + 1) * SPOKES)) if (-rise > drop) drop = -rise;
      const step = rules.common.frame.mapped(scaled(axis, -Math.min(drop, DEEPEST_SEAT * radius)));
      for (let part = 0; part < 3; part++)
        rows[first + taken * ROW_LENGTH + ROW.position + part] += step[part];
    });
  };
}
