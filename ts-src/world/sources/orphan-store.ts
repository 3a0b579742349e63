import { parseSlotId } from "../../scatter/placements/slot-id.js";
import { answersTo } from "../../scatter/rules/rules.js";
import type { PlacementSource } from "./source.js";
import type { ThingRecord } from "../changes/record.js";

/** Something saved that has no place under the present rules. It stays in later saves, and applies again if it can. */
export interface Orphan {
  /** The id that it was saved under. */
  readonly id: string;
  /** Its layer is gone. Or, in land that is not kept as seen, its layer has other slots now, or does not use this one. */
  readonly cause: "layerGone" | "newGeneration" | "slotGone";
  /** The same, as a sentence. */
  readonly message: string;
}

const WHY: Record<Orphan["cause"], string> = {
  layerGone: "its layer is not in the world",
  newGeneration: "its layer's seed, spacing or sampler has changed",
  slotGone: "its slot is no longer used",
};

/** The records that belong to no chunk under the present rules, and the report of all that have no place. */
export class OrphanStore {
  readonly records = new Map<string, ThingRecord>();
  readonly orphans = new Map<string, Orphan>();

  constructor(private readonly sources: readonly PlacementSource[]) {}

  writeRecord(id: string, record: ThingRecord | undefined): void {
    if (record === undefined) {
      this.records.delete(id);
      this.orphans.delete(id);
    } else {
      this.records.set(id, record);
      this.report(id, this.causeOf(record));
    }
  }

  report(id: string, cause: Orphan["cause"]): void {
    this.orphans.set(id, { id, cause, message: `The saved "${id}" has no place: ${WHY[cause]}.` });
  }

  private causeOf({ id, plant }: ThingRecord): Orphan["cause"] {
    const slot = parseSlotId(id);
    const name = plant?.layer ?? slot?.layer;
    if (name === undefined) return "slotGone";
    const source = this.sources.find(({ layer }) => answersTo(layer.rules, name));
    if (source === undefined) return "layerGone";
    return source.fixed.generation === slot?.generation ? "slotGone" : "newGeneration";
  }
}
