import type { OrphanedEdit } from "./placements/edits.js";
import type { RejectionCounts } from "./sites/rejection.js";

/** Why a layer has less than it asked for. */
export interface Shortfall {
  /** The valid slots ran out, the spacing cannot hold the density, the search reached its limit, or a layer on all surfaces found none. */
  readonly cause: "noSurface" | "capacity" | "spacing" | "searchLimit";
  /** The cause and the fix, as sentences. */
  readonly message: string;
}

/** What became of one layer, before hand edits. `examined` is `placed` plus every rejection. */
export interface LayerReport {
  /** The layer's name. */
  readonly name: string;
  /** The layer's count, if it has one. */
  readonly requested?: number;
  /** How many points it got. */
  readonly placed: number;
  /** How many slots were tested. */
  readonly examined: number;
  /** The number of valid slots in the area. Known only if all of them were examined. */
  readonly capacity?: number;
  /** How many slots each rule turned down. */
  readonly rejected: RejectionCounts;
  /** Absent if the count or density was met. */
  readonly shortfall?: Shortfall;
}

/** What a scatter placed, and what fell short. */
export interface ScatterReport {
  /** In the recipe's order, each followed by its children. */
  readonly layers: readonly LayerReport[];
  /** The hand edits that had nothing to apply to. */
  readonly orphanedEdits: readonly OrphanedEdit[];
  /** The message of each shortfall and orphaned edit. Empty if the recipe was met in full. */
  readonly warnings: readonly string[];
}
