// Keeps what all peers follow within a world's limits, at the cost of those who follow the most.
import { LIMITS } from "../core/limits.js";
import type { Audiences } from "./audiences.js";
import type { Following } from "./following.js";
import { MOST_CHUNKS } from "./terms.js";

/** A cut leaves this share of the most that any peer follows. */
const CUT = 0.8;
/** It is lifted once no more than this share of the peers is left. */
const THINNED = 0.75;

export class Rationing {
  private ration = Infinity;
  private peersAtCut = 0;

  /** What a peer that is welcomed now may follow. */
  allowance({ terms }: Audiences): number {
    return Math.min(terms.allowance, this.ration);
  }

  /** Call it once a tick. */
  review({ load }: Audiences, all: readonly Following[]): void {
    if (load.plants > LIMITS.plantsLoaded || load.chunks > MOST_CHUNKS) {
      this.ration = Math.floor(CUT * Math.max(...all.map(({ used }) => used)));
      this.peersAtCut = all.length;
    } else if (all.length <= THINNED * this.peersAtCut) this.ration = Infinity;
  }

  /** Whether a peer follows more than it now may, or has been kept short of what it now may. */
  needsNewTerms(audiences: Audiences, { used, terms }: Following): boolean {
    const allowance = this.allowance(audiences);
    return (
      used > allowance || (terms.allowance < allowance && used + Math.max(...terms.costs) > terms.allowance)
    );
  }
}
