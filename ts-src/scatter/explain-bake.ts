import type { Edit } from "./placements/edits.js";
import type { LayerFill } from "./layer-fill.js";
import type { PlacementTable } from "./placements/placement-table.js";
import { ROW, ROW_LENGTH } from "./placements/placement-table.js";
import type { Rules } from "./rules/rules.js";
import { isInSpace } from "./rules/rules.js";
import type { MapPoint } from "./sites/spot.js";
import type { Slot } from "./slots/slots.js";
import type { Explanation, Fate, LayerView } from "./explain/explain.js";
import { explainLayer, spotFor } from "./explain/explain.js";

/** An explanation for a finished layer, and one for each of its children. */
export function explainFill(fill: LayerFill, edits: readonly Edit[], point: MapPoint): Explanation[] {
  const { family, outputs, scene } = fill;
  const spot = spotFor(fill.settings, scene.ground, point);
  const nearest = outputs.map(({ table }) => nearestIn(table, fill.settings, spot));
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
      isInArea: (x, z, y) => fill.area.contains(x, z, y),
      fateOf: (slot, id) => fateOf(fill, edits, slot, id),
    };
    return explainLayer(view, spot);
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

function nearestIn(table: PlacementTable, rules: Rules, { x, z, y = 0 }: Slot): LayerView["nearest"] {
  const { rows, count } = table;
  const { north } = rules.common.frame;
  const hasYs = isInSpace(rules);
  let nearest = 0;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const dx = rows[index * ROW_LENGTH + ROW.position] - x;
    const dz = rows[index * ROW_LENGTH + ROW.position + north] - z;
    const dy = hasYs ? rows[index * ROW_LENGTH + ROW.position + 1] - y : 0;
    const square = dx * dx + dy * dy + dz * dz;
    if (square < least) [nearest, least] = [index, square];
  }
  return count === 0 ? undefined : { id: table.idAt(nearest), distance: Math.sqrt(least) };
}
