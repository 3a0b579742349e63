import { PackingError } from "../world/index.js";

/** What went wrong, as the end of a sentence. */
export function faultOf(error: unknown): string {
  if (error instanceof PackingError) return `${error.message}.`;
  return error instanceof Error ? error.message : String(error);
}
