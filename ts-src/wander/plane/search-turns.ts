import type { Agent } from "../agents/agent.js";

/** One search at a time, and the agents that wait for theirs in order. */
class Lane {
  holder?: Agent;
  readonly waiting = new Set<Agent>();
}

/**
 * Lets one short path search and one long one run at a time. A crowd's searches then finish one after another, and hold
 * the memory of only two.
 */
export class SearchTurns {
  private readonly lanes = [new Lane(), new Lane()];

  constructor(private readonly wake: (this: void, agent: Agent) => void) {}

  /** Returns whether an agent may search now. If not, it is woken when it may. */
  take(agent: Agent, isLong: boolean): boolean {
    const lane = this.lanes[isLong ? 1 : 0];
    if (lane.holder === agent) return true;
    this.leave(agent);
    if (lane.holder === undefined) lane.holder = agent;
    else lane.waiting.add(agent);
    return lane.holder === agent;
  }

  leave(agent: Agent): void {
    for (const lane of this.lanes) {
      if (lane.holder === undefined) continue;
      lane.waiting.delete(agent);
      if (lane.holder !== agent) continue;
      lane.holder = undefined;
      for (const next of lane.waiting) {
        lane.waiting.delete(next);
        lane.holder = next;
        this.wake(next);
        break;
      }
    }
  }
}
