import { PlacementsWriter } from "../files/placements-writer.js";
import type { Placement, PlacementTable } from "../scatter/placements/placement-table.js";

/** The text of a placements file, in pieces, so that millions need not be in memory at once. */
export function* placementsText(placements: Iterable<Placement>, report: unknown): Generator<string> {
  const writer = new PlacementsWriter();
  for (const placement of placements) yield writer.line(placement);
  yield writer.end(report);
}

export function* placementsOf(tables: readonly PlacementTable[]): Generator<Placement> {
  for (const table of tables) {
    for (let index = 0; index < table.count; index++) yield table.placementAt(index);
  }
}
