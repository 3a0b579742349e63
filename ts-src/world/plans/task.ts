import type { Slot } from "../../scatter/slots/slots.js";
import type { PlacementSource } from "../sources/source.js";
import type { Clearance } from "./clearance.js";
import type { Occupancy } from "./occupancy.js";
import type { Openings } from "./openings.js";

/** What one chunk's sampling is to do. */
export interface Task {
  readonly source: PlacementSource;
  readonly key: number;
  /** The turn to begin with, how many the waves have, and how many spare slots follow those. */
  readonly firstTurn: number;
  readonly cap: number;
  readonly spares: number;
  /** The index of the first new spare slot. */
  readonly firstSpare: number;
  readonly openings?: Openings;
  readonly clearance?: Clearance;
  /** Whether a slot outside the area uses up a turn, so that a chunk on the rim has the same density as any other. */
  readonly sharesRim: boolean;
  readonly isShortlist: boolean;
  /** Whether a slot is left out. */
  readonly isTaken?: (this: void, key: number) => boolean;
  /** Whether a slot keeps its row though the ground rejects it. */
  readonly isLost?: (this: void, key: number) => boolean;
  /** Set for a layer on all surfaces. */
  readonly occupancy?: Occupancy;
  /** Slots to take before all others. Each uses up a turn. */
  readonly firstSlots?: readonly Slot[];
}
