// What each release must keep, as lists under api/. The build adds lines, and never takes one away.
import { existsSync, readFileSync } from "node:fs";
import { inRepository } from "./paths.js";

/** The list with its new lines, and a fault for each old line that no longer holds. */
export function extendPromises(path: string, current: readonly string[]): { text: string; faults: string[] } {
  const file = inRepository(path);
  const promised = existsSync(file) ? readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean) : [];
  const kept = new Set(current);
  return {
    text: `${[...new Set([...promised, ...current])].sort().join("\n")}\n`,
    faults: promised
      .filter((line) => !kept.has(line))
      .map((line) => `${path} promises "${line}". Restore it, or delete the line if no user can tell.`),
  };
}
