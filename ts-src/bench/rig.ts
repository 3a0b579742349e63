import { spawnSync } from "node:child_process";
import { inRepository } from "../tools/output/paths.js";
import { findHosts } from "../tools/rig/hosts.js";
import { percentile } from "./measure.js";
import { releasedRig } from "./released.js";

export const RUNTIMES = [".NET", "Mono"] as const;
export type Runtime = (typeof RUNTIMES)[number];
/** PuerTS's backends, and the V8 that the rig has of its own. */
export type Backend = "QuickJS" | "V8" | "ClearScript V8";
export type Figures = Readonly<Record<string, number>>;

const PROJECT = inRepository("unity-package/Tests/Rig~/Bench");
const PROGRAMS = { ".NET": ["dotnet", "net10.0"], Mono: ["mono", "netstandard2.1"] } as const;
const built = new Set<string>();
let releasedProject: string | undefined;

/** Runs a workload of the rig on a host. Where it cannot, it says why and gives nothing. */
export function inRig(
  workload: string,
  backend: Backend,
  runtime: Runtime,
  ...parts: string[]
): Figures | undefined {
  return inProject(PROJECT, workload, backend, runtime, ...parts);
}

/** The medians of three runs of a workload on Mono, and those of the last release, which takes turns with it. */
export function besideRelease(
  workload: string,
  backend: Backend,
  ...parts: string[]
): [ours: Figures, released: Figures] | undefined {
  const runs: [Figures[], Figures[]] = [[], []];
  for (let turn = 0; turn < 6; turn++) {
    const project = turn % 2 === 0 ? PROJECT : (releasedProject ??= releasedRig());
    const figures = inProject(project, workload, backend, "Mono", ...parts);
    if (figures === undefined) return undefined;
    runs[turn % 2].push(figures);
  }
  return [mediansOf(runs[0]), mediansOf(runs[1])];
}

function mediansOf(runs: readonly Figures[]): Figures {
  const medianOf = (name: string): number =>
    percentile(
      runs.map((run) => run[name]),
      0.5,
    );
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, medianOf(name)]));
}

function inProject(
  project: string,
  workload: string,
  backend: Backend,
  runtime: Runtime,
  ...parts: string[]
): Figures | undefined {
  const host = backend === "ClearScript V8" ? backend : `PuerTS 3 (${backend})`;
  const [program, framework] = PROGRAMS[runtime];
  const missing =
    findHosts().find(({ name }) => name === host)?.missing ??
    (spawnSync(program, ["--version"]).error === undefined ? undefined : `${program} is not installed`);
  if (missing !== undefined) {
    console.log(`  skipped ${host} on ${runtime}: ${missing}`);
    return undefined;
  }
  if (!built.has(project)) run("dotnet", ["build", project, "--nologo", "--verbosity", "quiet"]);
  built.add(project);
  const assembly = `${project}/bin/Release/${framework}/Wildseed.Rig.Bench.dll`;
  return JSON.parse(
    run(program, [assembly, workload, host, ...parts])
      .trim()
      .split("\n")
      .at(-1) ?? "",
  ) as Figures;
}

/** Runs each measurement three times, in turn, and keeps the quickest of each. */
export function quickestOf(...measurements: readonly (() => Figures | undefined)[]): Figures[] | undefined {
  const quickest: Figures[] = [];
  for (let round = 0; round < 3; round++) {
    for (const [index, measure] of measurements.entries()) {
      const figures = measure();
      if (figures === undefined) return undefined;
      if (round === 0 || figures.milliseconds < quickest[index].milliseconds) quickest[index] = figures;
    }
  }
  return quickest;
}

function run(program: string, args: readonly string[]): string {
  const { status, stdout, stderr } = spawnSync(program, args, {
    encoding: "utf8",
    env: { ...process.env, WILDSEED_PUERTS: findHosts()[0].folder || findHosts()[1].folder },
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}
