import { badValue } from "../core/input-error.js";
import { PackingError, World } from "../world/index.js";

/** What went wrong, as the end of a sentence. */
export function faultOf(error: unknown): string {
  if (error instanceof PackingError) return `${error.message}.`;
  return error instanceof Error ? error.message : String(error);
}

export function requireWorld(world: unknown): World {
  if (world instanceof World) return world;
  throw badValue("world", world, "Pass a world that createWorld made.");
}
