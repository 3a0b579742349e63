// Says why a client has no land, once that has gone on for long enough to be more than a slow start.
import type { Replica } from "./replica.js";

const PATIENCE = 5;

function reasonOf(replica: Replica | undefined): string | undefined {
  if (replica === undefined)
    return `The server has not answered for ${PATIENCE} s. Check that the connection is open, that the server has shared its world and ticks it, and that it passes on this peer's messages.`;
  const places = replica.blindAt();
  if (places === undefined)
    return replica.awaitsFirstLand()
      ? `The server has sent no land for ${PATIENCE} s. Check that its ground is ready where this player is.`
      : undefined;
  if (places.length === 0)
    return "The server does not know where this player is, so it sends no land. Have its locate give a position for this peer.";
  return `The server has this player at ${places[0][0]}, ${places[0][1]}, far from this world's viewers, so it sends no land. Have its locate follow the viewer.`;
}

export class Waiting {
  private seconds = 0;
  private hasToldOfCrowding = false;

  /** Starts the count again. */
  reset(): void {
    this.seconds = 0;
  }

  /** Returns a sentence for the game, once for each wait. */
  tick(seconds: number, replica: Replica | undefined): string | undefined {
    const reason = reasonOf(replica);
    const before = this.seconds;
    this.seconds = reason === undefined ? 0 : before + seconds;
    if (before < PATIENCE && this.seconds >= PATIENCE) return reason;
    if (this.hasToldOfCrowding || replica?.isCrowded() !== true) return undefined;
    this.hasToldOfCrowding = true;
    return "This client has more in view than its server lets it follow, so the farthest land does not show. Give it viewers, or a shorter viewDistance.";
  }
}
