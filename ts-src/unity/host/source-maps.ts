import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Bridge } from "../bridge/bridge.js";

const OWN_BUNDLE = "wildseed.js";
/** A project's script may be rebuilt between two faults. Wildseed's own cannot, and its map is large. */
const maps = new Map<string, TraceMap | undefined>();

/** Rewrites each place in a bundled script as its TypeScript file and line. Older QuickJS gives no column. */
export function mapFault(fault: string, bridge: Bridge): string {
  for (const file of maps.keys()) if (file !== OWN_BUNDLE) maps.delete(file);
  return fault.replace(
    /([^\s():]+\.js):(\d+)(?::(\d+))?/g,
    (place, file: string, line: string, column?: string) => {
      if (!maps.has(file)) maps.set(file, readMap(bridge.SourceMapOf(file)));
      const map = maps.get(file);
      if (map === undefined || Number(line) < 1) return place;
      const at = { line: Number(line), column: Math.max(Number(column ?? 1) - 1, 0) };
      const found = [
        originalPositionFor(map, at),
        originalPositionFor(map, { ...at, bias: LEAST_UPPER_BOUND }),
      ].find(({ source }) => source !== null);
      return found?.source ? `${found.source.replace(/^(\.\.\/)+/, "")}:${found.line}` : place;
    },
  );
}

// A broken map must not hide the fault that is being reported.
function readMap(text: string): TraceMap | undefined {
  try {
    return text === "" ? undefined : new TraceMap(text);
  } catch {
    return undefined;
  }
}
