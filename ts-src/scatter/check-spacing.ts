import { PointIndex } from "../core/point-index.js";
import type { Placement } from "./placements/placement-table.js";
import type { Rules } from "./rules/rules.js";
import { distanceBetween } from "./rules/rules.js";

/** A placement as seen from above. */
export function planPosition({ position }: Pick<Placement, "position">, rules: Rules): [number, number] {
  return [position[0], position[rules.common.flat === "xy" ? 1 : 2]];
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
      const distance = (other === index ? rules.spacing : distanceBetween(layers[other], rules)) - 1e-9;
      if (distance <= 0) continue;
      const points = new PointIndex(2 * distance);
      const add = (placement: Placement): void =>
        points.add(...planPosition(placement, rules), older.has(placement.id) ? 1 : 0);
      if (other !== index) for (const placement of members[other]) add(placement);
      for (const placement of members[index]) {
        if (other !== index && older.has(placement.id)) continue;
        const [x, z] = planPosition(placement, rules);
        const near = points.findWithin(x, z, distance, [distance, older.has(placement.id) ? 0 : distance]);
        if (near !== undefined) problems.push(`${placement.id} is too near ${members[other][near].id}.`);
        if (other === index) add(placement);
      }
    }
  });
  return problems;
}
