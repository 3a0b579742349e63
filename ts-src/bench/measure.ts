import { runInThisContext } from "node:vm";
import { getQuickJS } from "quickjs-emscripten";
import { bundleScript } from "../tools/bundle.js";

/** One engine with a workload file loaded. It calls an export that takes and returns numbers. */
export interface Engine {
  readonly name: string;
  call(this: void, workload: string, ...numbers: number[]): number;
  dispose(): void;
}

/** What a file in `workloads/` exports, as a new bundle on V8. */
export function exportsOf(file: string, folder = "ts-src/bench/workloads"): unknown {
  return runInThisContext(
    `(() => {${bundleScript(`${folder}/${file}.ts`, "workloads")}; return workloads})()`,
  );
}

/** The same bundle of a file in `workloads/`, on V8 and on QuickJS. */
export async function enginesFor(file: string, folder = "ts-src/bench/workloads"): Promise<[Engine, Engine]> {
  const script = bundleScript(`${folder}/${file}.ts`, "workloads");
  const onV8 = exportsOf(file, folder) as Record<string, (...numbers: number[]) => number>;
  const context = (await getQuickJS()).newContext();
  const evaluate = (code: string): number =>
    context.unwrapResult(context.evalCode(code)).consume((value) => context.getNumber(value));
  evaluate(`${script}; 0`);
  return [
    { name: "V8", call: (workload, ...numbers) => onV8[workload](...numbers), dispose: () => undefined },
    {
      name: "QuickJS",
      call: (workload, ...numbers) => evaluate(`workloads.${workload}(${numbers.join()})`),
      dispose: () => context.dispose(),
    },
  ];
}

export interface Timing<T> {
  readonly milliseconds: number;
  readonly result: T;
}

export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

/** The median time of as many runs as fit in about `seconds`, and at least `leastRuns`. */
export function time<T>(work: (run: number) => T, seconds = 1, leastRuns = 3): Timing<T> {
  const times: number[] = [];
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    const start = performance.now();
    const result = work(times.length);
    times.push(performance.now() - start);
    if (times.length >= leastRuns && performance.now() > deadline)
      return { milliseconds: percentile(times, 0.5), result };
  }
}

export function brief(value: number): string {
  return value.toLocaleString(
    "en-US",
    value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

export interface Target {
  readonly least?: number;
  readonly most?: number;
}

/** Prints one figure, with what it was measured from and whether it meets its target. */
export function report(label: string, value: number, unit: string, basis = "", target: Target = {}): void {
  const { least, most } = target;
  const isMet = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
  const bound = least !== undefined ? `≥ ${least}` : most !== undefined ? `≤ ${most}` : undefined;
  const verdict = bound === undefined ? "" : `${isMet ? "meets" : "MISSES"} ${bound}`;
  console.log(`  ${label.padEnd(52)}${(brief(value) + unit).padStart(12)}  ${verdict.padEnd(15)}${basis}`);
}
