import { jsonText, parseUnityJson } from "#host";
import { NumberSet } from "#platform";
import { InputError } from "../../core/input-error.js";
import { applyEdits, readEdits } from "../../scatter/edits.js";
import type { PlacementTable } from "../../scatter/placement-table.js";
import { ScatterJob } from "../../scatter/scatter-job.js";
import { readAgentOptions } from "../../wander/settings.js";
import type { Context, Operations } from "../operation.js";
import type { HandEdit } from "../settings/spawner-settings.js";
import { editOf } from "../settings/spawner-settings.js";
import type { AgentRequest } from "../settings/wander-settings.js";
import { agentOptionsOf } from "../settings/wander-settings.js";
import { Delivery, Upload } from "./table-operations.js";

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

export function editorOperations({ objects }: Context): Operations {
  return {
    /** Takes a wanderer's settings, and fails if they are not valid. */
    "editor.checkAgent": ({ text }) =>
      void readAgentOptions(agentOptionsOf(parseUnityJson(text) as AgentRequest), true),

    /** Takes a finished scatter, and answers with the rejected among each layer's first `amount` slots. */
    "editor.rejectedSlots": ({ handle, amount }) =>
      jsonText({ items: objects.get(handle, ScatterJob).rejectedSlots(amount) }),

    /** Takes an uploaded bake and one hand edit, and answers with a delivery. It casts no ray. */
    "editor.applyEdit": ({ handle, text }) => {
      const { tables } = objects.get(handle, Upload);
      const edits = readEdits([editOf(parseUnityJson(text) as HandEdit)], "edits");
      const wasAdded = removeAdded(tables, edits[0].id);
      const orphans = wasAdded && edits[0].kind === "delete" ? [] : applyEdits(edits, tables);
      if (orphans.length > 0) throw new InputError("edits", `${orphans[0].message} Bake again first.`);
      return objects.add(new Delivery(tables, { warnings: [] }));
    },
  };
}
