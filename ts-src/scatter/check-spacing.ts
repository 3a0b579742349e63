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

/** A line for each placement that is too near another of its own layer or of an earlier one. One with an `older` id answers to other rules than these, and so may be too near an earlier layer or another older one. */
export function checkSpacing(
  layers: readonly Rules[],
  placements: readonly Placement[],
  older: ReadonlySet<string> = new Set(),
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
        points.add(...planPosition(placement, rules), older.has(placement.id) ? 1 : 0, placement.position[1]);
      if (other !== index) for (const placement of members[other]) add(placement);
      for (const placement of members[index]) {
        if (other !== index && older.has(placement.id)) continue;
        const [x, z] = planPosition(placement, rules);
        const near = points.findWithin(
          x,
          z,
          distance,
          [distance, older.has(placement.id) ? 0 : distance],
          placement.position[1],
        );
        if (near !== undefined) problems.push(`${placement.id} is too near ${members[other][near].id}.`);
        if (other === index) add(placement);
      }
    }
  });
  return problems;
}
