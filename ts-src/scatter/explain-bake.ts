import type { Edit } from "./placements/edits.js";
import type { LayerFill } from "./layer-fill.js";
import type { PlacementTable } from "./placements/placement-table.js";
import { ROW, ROW_LENGTH } from "./placements/placement-table.js";
import type { Rules } from "./rules/rules.js";
import type { Slot } from "./slots/slots.js";
import type { Explanation, Fate, LayerView } from "./explain/explain.js";
import { explainLayer } from "./explain/explain.js";

/** An explanation for a finished layer, and one for each of its children. */
export function explainFill(fill: LayerFill, edits: readonly Edit[], x: number, z: number): Explanation[] {
  const { family, outputs, scene } = fill;
  const nearest = outputs.map(({ table }) => nearestIn(table, fill.settings, x, z));
  return family.map((rules, member) => {
    const parent = outputs.findIndex(({ table }) => table === outputs[member].table.parent);
    const view: LayerView = {
      rules,
      ground: scene.ground,
      options: scene.options,
      surroundings: outputs.slice(member).map(({ surroundings }) => surroundings),
      slots: parent < 0 ? fill.slots : undefined,
      nearest: nearest[member],
      toParent: parent < 0 ? undefined : nearest[parent]?.distance,
      isInArea: (east, north) => fill.area.contains(east, north),
      fateOf: (slot, id) => fateOf(fill, edits, slot, id),
    };
    return explainLayer(view, x, z);
  });
}

function fateOf(fill: LayerFill, edits: readonly Edit[], slot: Slot, id: string): Fate | undefined {
  if (fill.slots.placeOf(slot.tile, slot.rank) > fill.reached) {
    const amount = fill.settings.count === undefined ? "density" : "count";
    return { reason: "notReached", words: `is valid, but the ${amount} was met before it` };
  }
  const edit = edits.find(
    (other) => other.id === id && (other.kind === "delete" || other.position !== undefined),
  );
  if (edit === undefined) return undefined;
  return {
    reason: "edited",
    words: `had a point that was ${edit.kind === "delete" ? "deleted" : "moved"} by hand`,
  };
}

function nearestIn(table: PlacementTable, { common }: Rules, x: number, z: number): LayerView["nearest"] {
  const { rows, count } = table;
  const north = common.flat === "xy" ? 1 : 2;
  let nearest = 0;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const dx = rows[index * ROW_LENGTH + ROW.position] - x;
    const dz = rows[index * ROW_LENGTH + ROW.position + north] - z;
    if (dx * dx + dz * dz < least) [nearest, least] = [index, dx * dx + dz * dz];
  }
  return count === 0 ? undefined : { id: table.idAt(nearest), distance: Math.sqrt(least) };
}
