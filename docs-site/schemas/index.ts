import { plant } from "./plant.js";
import { rooms } from "./rooms.js";
import { scatter } from "./scatter.js";
import { wander } from "./wander.js";

/** Each recipe's schema, by the name of the command that runs it. */
export const SCHEMAS = { scatter, plant, rooms, wander } as const;
