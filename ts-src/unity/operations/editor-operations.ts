import { Frame } from "../../core/frame.js";
import { InputError } from "../../core/input-error.js";
import type { EditedLand } from "../../scatter/placements/apply-edits.js";
import { applyEdits } from "../../scatter/placements/apply-edits.js";
import type { AddEdit } from "../../scatter/placements/edits.js";
import { readEdits } from "../../scatter/placements/edits.js";
import type { ScatterJob } from "../../scatter/scatter-job.js";
import type { Int } from "../bridge/bridge.js";
import { toGroundOptions } from "../settings/converters.generated.js";
import type * as cs from "../settings/csharp-types.js";
import { editOf } from "../settings/spawner-settings.js";
import type { Upload } from "../hosted/transfers.js";
import { Delivery } from "../hosted/transfers.js";
import { readAgentRequest } from "../settings/wander-settings.js";

/** A slot, and the rule that turned it down. */
export interface RejectedSlot {
  readonly rule: string;
  readonly x: number;
  readonly z: number;
  /** Counts only where slots lie above each other. */
  readonly y: number;
  readonly hasHeight: boolean;
}

/** Fails if a wanderer's settings are not valid. */
export function checkAgent(agent: cs.AgentRequest): void {
  readAgentRequest(agent);
}

/** The rejected among each layer's first slots, in a finished scatter. */
export function rejectedSlots(job: ScatterJob, slots: Int): RejectedSlot[] {
  return job
    .rejectedSlots(slots)
    .map((slot) => ({ ...slot, y: slot.y ?? 0, hasHeight: slot.y !== undefined }));
}

/** Applies one hand edit to an uploaded bake. It casts no ray, so it seats no child on the ground and adds none. */
export function applyEdit({ tables }: Upload, ground: cs.GroundSettings, given: cs.HandEdit): Delivery {
  const [edit] = readEdits([editOf(given)], "edits");
  const isAddedAgain = edit.kind === "add" && tables.some(({ names }) => names.includes(edit.id));
  const { flat, up } = toGroundOptions(ground);
  const land: EditedLand = {
    frame: new Frame(flat === "xy", up?.awayFrom),
    heightAt: () => undefined,
    furnish: () => undefined,
  };
  const { id, position, rotation, scale } = edit as AddEdit;
  const orphans = applyEdits(
    [isAddedAgain ? { id, kind: "transform", position, rotation, scale } : edit],
    tables,
    land,
  );
  if (orphans.length > 0) throw new InputError("edits", `${orphans[0].message} Bake again first.`);
  return new Delivery(tables, { warnings: [] });
}
