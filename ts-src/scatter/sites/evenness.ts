// The rule `maxUnevenness`: the ground around a footprint's rim must lie near the plane of its centre.
import type { NumberBuffer } from "#platform";
import type { Ground } from "../../core/ground.js";
import { HIT_STRIDE, NO_SURFACE } from "../../core/ground.js";
import type { GroundProbe } from "../../core/ground-probe.js";
import { rounded } from "../../core/text.js";
import type { Rules } from "../rules/rules.js";
import { probeFor } from "./stances.js";

// Six points around the footprint's rim.
const SINE_60 = Math.sqrt(3) / 2;
const RIM_X = [1, 0.5, -0.5, -1, -0.5, 0.5];
const RIM_Z = [0, SINE_60, SINE_60, 0, -SINE_60, -SINE_60];
export const RIM_SPOKES = RIM_X.length;

export function whyUneven(rules: Rules): string {
  return `the ground under the footprint is uneven by more than ${rounded(rules.maxUnevenness ?? 0)} m`;
}

/** Undefined for a layer that does not have the rule. */
export function rimsOf(rules: Rules, ground: Ground, capacity: number): Rims | undefined {
  if (rules.maxUnevenness === undefined) return undefined;
  return new Rims(rules, rules.maxUnevenness, probeFor(rules, ground, capacity * RIM_SPOKES) as GroundProbe);
}

/** The rims of a batch of footprints. Aim at each, cast, and then ask about each. */
export class Rims {
  constructor(
    private readonly rules: Rules,
    private readonly limit: number,
    private readonly probe: GroundProbe,
  ) {}

  aim(rim: number, x: number, z: number): void {
    const { radius, common } = this.rules;
    for (let spoke = 0; spoke < RIM_SPOKES; spoke++)
      this.probe.aim(
        rim * RIM_SPOKES + spoke,
        x + RIM_X[spoke] * radius,
        common.rayHeight,
        z + RIM_Z[spoke] * radius,
      );
  }

  cast(count: number): void {
    this.probe.cast(count * RIM_SPOKES);
  }

  /** The hit under the footprint's centre starts at `hits[centre]`. */
  isUneven(rim: number, hits: NumberBuffer, centre: number): boolean {
    const { probe, limit } = this;
    const { radius } = this.rules;
    for (let spoke = 0; spoke < RIM_SPOKES; spoke++) {
      const at = (rim * RIM_SPOKES + spoke) * HIT_STRIDE;
      const across = radius * (RIM_X[spoke] * hits[centre + 2] + RIM_Z[spoke] * hits[centre + 4]);
      const fromPlane = across + (probe.hits[at + 1] - hits[centre + 1]) * hits[centre + 3];
      if (probe.hits[at] === NO_SURFACE || Math.abs(fromPlane) > limit) return true;
    }
    return false;
  }
}
