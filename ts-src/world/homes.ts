import type { Vector3 } from "../core/values.js";
import { positionAt } from "./plans/footing.js";
import { findVisible, planOf } from "./state/lookup.js";
import type { WorldState } from "./state/world-state.js";

/** An animal's home: its group's slot, or else its own. Undefined if it is no animal, or does not show. */
export function homeOf(state: WorldState, id: string): Vector3 | undefined {
  const thing = findVisible(state, id);
  if (thing === undefined || !thing.source.layer.isAnimal) return undefined;
  const { position } = thing.table.placementAt(thing.row);
  const { source, key } = thing;
  const slot = key < 0 || source.edition.parent === undefined ? undefined : source.edition.findTop(key);
  if (slot === undefined) return position;
  const { frame, edition, parentage } = source;
  // A slot on a face has no place without its ground, so the plan of its chunk is asked.
  const plan =
    edition.isAimed && parentage !== undefined
      ? planOf(state, state.chunks.at(parentage.source, thing.chunk))
      : undefined;
  const row = plan?.rowOf(edition.topKeyOf(key));
  if (plan !== undefined && row !== undefined) return positionAt(plan.table, row);
  return edition.isAimed ? position : frame.mapped([slot.x, position[frame.lift], slot.z]);
}
