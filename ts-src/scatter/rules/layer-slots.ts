import { gridOf } from "../../core/shapes.js";
import { PlacementTable } from "../placements/placement-table.js";
import { slotsPerMetre } from "../slots/face-slots.js";
import type { Rules } from "./rules.js";
import { idNameOf, layerSeed } from "./rules.js";
import { childGenerationOf } from "../slots/child-slots.js";
import { cellSlotsPerSquareMetre } from "../slots/cell-lattice.js";
import { slotsPerSquareMetre } from "../slots/lattice.js";
import type { AnySlots, SlotPattern } from "../slots/slot-pattern.js";
import { slotsIn } from "../slots/slot-pattern.js";

/** What the slots of a layer that is no child depend on. */
export function patternOf(rules: Rules): SlotPattern {
  const { along, cells, given: points, faces, spacing, sampler, jitter } = rules;
  const pattern = { seed: layerSeed(rules), spacing, sampler, jitter };
  if (points !== undefined) return { ...pattern, points };
  if (faces !== undefined) return { ...pattern, faces };
  if (along !== undefined) return { ...pattern, along: { lines: along.lines, interval: along.interval } };
  if (cells === undefined) return pattern;
  const { layout, x, z, width, length } = gridOf(cells);
  return { ...pattern, cells: { cells: ["#"], layout, x, z, cellWidth: width, cellLength: length } };
}

/** The slots of a layer that is no child. */
export function slotsOf(rules: Rules): AnySlots {
  return slotsIn(patternOf(rules));
}

/** The greatest density that a layer's sampler can give. */
export function densestOf(rules: Rules): number {
  const { cells, spacing, faces } = rules;
  if (faces?.isSideView === true) return slotsPerMetre(spacing);
  return cells === undefined ? slotsPerSquareMetre(rules) : cellSlotsPerSquareMetre(gridOf(cells), spacing);
}

/** An empty table for each of a layer's family. */
export function tablesOf(rules: Rules, generation: string, parent?: PlacementTable): PlacementTable[] {
  const table = new PlacementTable(
    rules.name,
    { idName: idNameOf(rules), generation },
    rules.variants.map(({ name }) => name),
    parent,
  );
  const tables = [table];
  for (const child of rules.children)
    tables.push(
      ...tablesOf(child, childGenerationOf(generation, layerSeed(child), child.around.distance), table),
    );
  return tables;
}
