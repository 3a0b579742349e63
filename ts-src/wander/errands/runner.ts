import type { Agent } from "../agents/agent.js";
import type { PlaneMaps } from "../plane/plane-maps.js";
import type { RightOfWay } from "../plane/right-of-way.js";
import type { Movers } from "../agents/ports.js";
import type { Grounds } from "../agents/routes.js";
import type { SearchTurns } from "../plane/search-turns.js";

/** What an errand works with. */
export interface Runner {
  readonly agent: Agent;
  readonly rightOfWay: RightOfWay;
  readonly maps: PlaneMaps;
  readonly turns: SearchTurns;
  readonly ports: Grounds & { readonly movers: Movers };
}
