import type { WorldChange } from "../changes/record.js";
import { coverageOf } from "../changes/record.js";
import type { WorldState } from "../state/world-state.js";

/** The change that puts back what another is about to replace. It leaves seen land as it is. */
export function inverseOf(state: WorldState, change: WorldChange): WorldChange {
  const { time } = change;
  if (change.type === "layer") return { ...change, isActive: !change.isActive };
  if (change.type === "blocker") {
    const old = state.blockers.get(change.id);
    const lifted = { type: "blocker", time, id: change.id } as const;
    return old === undefined ? lifted : { ...lifted, ...coverageOf(old.area, old) };
  }
  const records = change.records.map(({ id }) => state.recordOf(id) ?? { id });
  return { type: "things", time, cause: "restored", records };
}
