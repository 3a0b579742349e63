import { PointIndex } from "../core/point-index.js";
import type { AnyIndex } from "../core/space-index.js";
import { SpaceIndex } from "../core/space-index.js";
import type { Placement } from "./placements/placement-table.js";
import type { Rules } from "./rules/rules.js";
import { areInSpace, sinkageOf, distanceBetween, isTurned } from "./rules/rules.js";

/** A placement as seen from above. */
export function planPosition({ position }: Pick<Placement, "position">, rules: Rules): [number, number] {
  return [position[0], position[rules.common.frame.north]];
}

/** Distances are kept between points of the ground, and a thing may be sunk from there in a direction that counts. */
export function slackOf(rules: Rules): number {
  return isTurned(rules) || rules.looksInSpace ? sinkageOf(rules) + 1e-4 : 0;
}

/** When a placement was chosen: just now by these rules, before a save by these rules, or by other rules. */
export const AGE = { fresh: 0, saved: 1, older: 2 } as const;
export type Age = (typeof AGE)[keyof typeof AGE];

/**
 * A line for each placement that is too near another of its own layer or of an earlier one. An older one answers to
 * other rules. It may be too near an earlier layer, and too near anything that may have been there before it.
 */
export function checkSpacing(
  layers: readonly Rules[],
  placements: readonly Placement[],
  ageOf: (this: void, id: string) => Age = () => AGE.fresh,
): string[] {
  const problems: string[] = [];
  const members = layers.map((rules) => placements.filter((placement) => placement.layer === rules.name));
  layers.forEach((rules, index) => {
    for (let other = 0; other <= index; other++) {
      // A grid's neighbours are exactly a spacing apart, but for rounding.
      const least = other === index ? rules.spacing : distanceBetween(layers[other], rules);
      const distance = least - slackOf(rules) - slackOf(layers[other]) - 1e-9;
      // The user's own points stand where they are given.
      if (distance <= 0 || (other === index && rules.given !== undefined)) continue;
      const points: AnyIndex = areInSpace(rules, layers[other])
        ? new SpaceIndex(2 * distance)
        : new PointIndex(2 * distance);
      const add = (placement: Placement): void =>
        points.add(...planPosition(placement, rules), ageOf(placement.id), placement.position[1]);
      if (other !== index) for (const placement of members[other]) add(placement);
      for (const placement of members[index]) {
        const age = ageOf(placement.id);
        if (other !== index && age === AGE.older) continue;
        const [x, z] = planPosition(placement, rules);
        const byAge = [distance, age === AGE.older ? 0 : distance, age === AGE.fresh ? distance : 0];
        const near = points.findWithin(x, z, distance, byAge, placement.position[1]);
        if (near !== undefined) problems.push(`${placement.id} is too near ${members[other][near].id}.`);
        if (other === index) add(placement);
      }
    }
  });
  return problems;
}
