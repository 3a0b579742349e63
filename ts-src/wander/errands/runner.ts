import type { Agent } from "../agents/agent.js";
import type { RightOfWay } from "../plane/right-of-way.js";
import type { Movers } from "../agents/ports.js";
import type { Grounds } from "../agents/routes.js";

/** What an errand works with. */
export interface Runner {
  readonly agent: Agent;
  readonly rightOfWay: RightOfWay;
  readonly ports: Grounds & { readonly movers: Movers };
}
