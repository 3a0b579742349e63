import { NumberSet } from "#platform";
import { InputError } from "../../core/input-error.js";
import { applyEdits, readEdits } from "../../scatter/placements/edits.js";
import type { PlacementTable } from "../../scatter/placements/placement-table.js";
import type { ScatterJob } from "../../scatter/scatter-job.js";
import { readAgentOptions } from "../../wander/agents/settings.js";
import type { Int } from "../bridge/bridge.js";
import type * as cs from "../settings/csharp-types.js";
import { editOf } from "../settings/spawner-settings.js";
import { agentOptionsOf } from "../settings/wander-settings.js";
import type { Upload } from "../hosted/transfers.js";
import { Delivery } from "../hosted/transfers.js";

/** A slot, and the rule that turned it down. */
export interface RejectedSlot {
  readonly rule: string;
  readonly x: number;
  readonly z: number;
}

/** Returns whether an added point had this id. */
function removeAdded(tables: readonly PlacementTable[], id: string): boolean {
  for (const table of tables) {
    if (!table.names.includes(id)) continue;
    // Added points come last.
    for (let index = table.count - 1; index >= 0; index--) {
      if (table.idAt(index) !== id) continue;
      const gone = new NumberSet();
      gone.add(index);
      table.remove(gone);
      return true;
    }
  }
  return false;
}

/** Fails if a wanderer's settings are not valid. */
export function checkAgent(agent: cs.AgentRequest): void {
  readAgentOptions(agentOptionsOf(agent), true);
}

/** The rejected among each layer's first slots, in a finished scatter. */
export function rejectedSlots(job: ScatterJob, slots: Int): RejectedSlot[] {
  return job.rejectedSlots(slots);
}

/** Applies one hand edit to an uploaded bake. It casts no ray. */
export function applyEdit({ tables }: Upload, edit: cs.HandEdit): Delivery {
  const edits = readEdits([editOf(edit)], "edits");
  const wasAdded = removeAdded(tables, edits[0].id);
  const orphans = wasAdded && edits[0].kind === "delete" ? [] : applyEdits(edits, tables);
  if (orphans.length > 0) throw new InputError("edits", `${orphans[0].message} Bake again first.`);
  return new Delivery(tables, { warnings: [] });
}
