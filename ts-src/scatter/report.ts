import type { OrphanedEdit } from "./edits.js";
import type { RejectionCounts } from "./sites/rejection.js";

/** Why a layer has less than it asked for. */
export interface Shortfall {
  /** The valid slots ran out, the spacing cannot hold the density, or the search reached its limit. */
  readonly cause: "capacity" | "spacing" | "searchLimit";
  readonly message: string;
}

/** What became of one layer, before hand edits. `examined` is `placed` plus every rejection. */
export interface LayerReport {
  readonly name: string;
  /** The layer's count, if it has one. */
  readonly requested?: number;
  readonly placed: number;
  readonly examined: number;
  /** The number of valid slots in the area. Known only if all of them were examined. */
  readonly capacity?: number;
  readonly rejected: RejectionCounts;
  readonly shortfall?: Shortfall;
}

export interface ScatterReport {
  readonly layers: readonly LayerReport[];
  readonly orphanedEdits: readonly OrphanedEdit[];
  /** The message of each shortfall and orphaned edit. Empty if the recipe was met in full. */
  readonly warnings: readonly string[];
}
