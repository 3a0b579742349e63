import { gapBetween } from "../core/polyline.js";
import { distanceInSpace } from "../core/vectors.js";
import { planPosition, slackOf } from "./check-spacing.js";
import type { Placement } from "./placements/placement-table.js";
import type { Rules } from "./rules/rules.js";
import { isInSpace } from "./rules/rules.js";

const SLACK = 0.01;

/** A line for each child that has no parent or is at the wrong distance, and each parent with too few or too many. */
export function checkPlaces(layers: readonly Rules[], placements: readonly Placement[]): string[] {
  const problems: string[] = [];
  for (const parentRules of layers) {
    for (const rules of parentRules.children) {
      const { count, allowed: distance } = rules.around;
      const slack = SLACK + slackOf(rules) + slackOf(parentRules);
      const places = new Map<string, { readonly parent: Placement; children: number }>();
      for (const parent of placements)
        if (parent.layer === parentRules.name) places.set(parent.id, { parent, children: 0 });
      for (const child of placements.filter(({ layer }) => layer === rules.name)) {
        const place = places.get(child.parent ?? "");
        if (place === undefined) {
          problems.push(`${child.id} has no parent.`);
          continue;
        }
        place.children++;
        const gap = isInSpace(rules)
          ? distanceInSpace(child.position, place.parent.position)
          : gapBetween(planPosition(child, rules), planPosition(place.parent, rules));
        if (gap < distance[0] - slack || gap > distance[1] + slack)
          problems.push(`${child.id} is at the wrong distance from its parent.`);
      }
      places.forEach(({ children }, id) => {
        if (children < count[0] || children > count[1])
          problems.push(`${id} has ${children} of "${rules.name}".`);
      });
    }
  }
  return problems;
}
