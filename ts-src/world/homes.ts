import type { Vector3 } from "../core/values.js";
import { ROW } from "../scatter/placements/placement-table.js";
import { findVisible } from "./state/lookup.js";
import type { WorldState } from "./state/world-state.js";

/** An animal's home: its group's slot, or else its own. Undefined if it is no animal, or does not show. */
export function homeOf(state: WorldState, id: string): Vector3 | undefined {
  const thing = findVisible(state, id);
  if (thing === undefined || !thing.source.layer.isAnimal) return undefined;
  const { position } = thing.table.placementAt(thing.row);
  const { source, key } = thing;
  const slot = key < 0 || source.edition.parent === undefined ? undefined : source.edition.findTop(key);
  if (slot === undefined) return position;
  return source.northOffset === ROW.position + 1
    ? [slot.x, slot.z, position[2]]
    : [slot.x, position[1], slot.z];
}
