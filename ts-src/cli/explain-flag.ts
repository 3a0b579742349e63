import { LIMITS } from "../core/limits.js";
import type { ScatterResult } from "../scatter/scatter-job.js";
import type { SpotOrPoint } from "../scatter/sites/spot.js";
import type { Call, Flag } from "./command.js";

export const EXPLAIN_FLAG: Readonly<Record<string, Flag>> = {
  explain: { value: "X,Z or X,Y,Z", help: "also say why this spot is bare" },
};

/** Reads the flag now, so that a bad one costs no work, and returns what prints the answer. */
export function explainerOf(
  call: Call,
  print: (line: string) => void,
): (result: Pick<ScatterResult, "explain">) => void {
  if (!call.has("explain")) return () => undefined;
  const numbers = call.numbers("explain", [2, 3], -LIMITS.coordinate, LIMITS.coordinate);
  const spot: SpotOrPoint =
    numbers.length === 2 ? [numbers[0], numbers[1]] : [[numbers[0], numbers[1], numbers[2]]];
  return (result) => {
    for (const { layer, message } of result.explain(...spot))
      print(`${layer} at ${call.text("explain")}: ${message}`);
  };
}
