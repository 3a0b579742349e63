import { hashCell, hashDigits, hashText } from "../../core/hash.js";
import { gridOf } from "../../core/shapes.js";
import { PlacementTable } from "../placements/placement-table.js";
import type { Rules } from "./rules.js";
import { layerSeed } from "./rules.js";
import { CellLattice, cellSlotsPerSquareMetre } from "../slots/cell-lattice.js";
import { Lattice, slotsPerSquareMetre } from "../slots/lattice.js";
import { LineSlots } from "../slots/line-slots.js";
import type { Slots } from "../slots/slots.js";

/** The slots of a layer that is no child. */
export function slotsOf(rules: Rules): Slots {
  const { along, spacing } = rules;
  return along === undefined
    ? latticeOf(rules)
    : new LineSlots(along.lines, layerSeed(rules), along.interval, spacing);
}

function latticeOf(rules: Rules): Lattice {
  const { cells, spacing, sampler, jitter } = rules;
  const seed = layerSeed(rules);
  return cells === undefined
    ? new Lattice({ seed, spacing, sampler, jitter })
    : new CellLattice(gridOf(cells), seed, spacing);
}

/** The greatest density that a layer's sampler can give. */
export function densestOf(rules: Rules): number {
  const { cells, spacing } = rules;
  return cells === undefined ? slotsPerSquareMetre(rules) : cellSlotsPerSquareMetre(gridOf(cells), spacing);
}

/** An empty table for each of a layer's family. A child's ids last as long as its parent's, its seed and its distance. */
export function tablesOf(rules: Rules, generation: string, parent?: PlacementTable): PlacementTable[] {
  const table = new PlacementTable(
    rules.name,
    generation,
    rules.variants.map(({ name }) => name),
    parent,
  );
  const tables = [table];
  for (const child of rules.children) {
    const [least, most] = child.around.distance.map((metres) => Math.floor(metres * 1e4 + 0.5));
    tables.push(
      ...tablesOf(child, hashDigits(hashCell(hashText(layerSeed(child), generation), least, most)), table),
    );
  }
  return tables;
}
