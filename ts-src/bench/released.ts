import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { inRepository } from "../tools/output/paths.js";

const RELEASE = "a5916ff";

const BEFORE_SEEN_LAND = "97f1072";
const WORKLOADS = "ts-src/bench/workloads";
const BENCH = "unity-package/Tests/Rig~/Bench";

/** Writes some of a release's files into a folder under out/, from git history, and gives that folder. */
function checkOut(release: string, paths: readonly string[]): string {
  const root = inRepository(`out/released-${release}`);
  mkdirSync(root, { recursive: true });
  const input = execFileSync("git", ["archive", release, ...paths], {
    cwd: inRepository(""),
    maxBuffer: 2 ** 28,
  });
  execFileSync("tar", ["-x", "-C", root], { input });
  return root;
}

/** Gives a folder in which one of today's workloads runs on the source of the last release that kept no seen land. */
export function releasedWorkloads(file: string): string {
  const root = checkOut(BEFORE_SEEN_LAND, ["ts-src", "tsconfig.json"]);
  copyFileSync(inRepository(`${WORKLOADS}/${file}.ts`), `${root}/${WORKLOADS}/${file}.ts`);
  return `${root}/${WORKLOADS}`;
}

/** Writes the first release's package under out/, with today's loading workload as its "walk", and gives its benchmark project. */
export function releasedRig(): string {
  const root = checkOut(RELEASE, [".editorconfig", "unity-package", "ts-src/version.ts"]);
  copyFileSync(inRepository(`${BENCH}/Loading.cs`), `${root}/${BENCH}/Loading.cs`);
  const walk =
    "namespace Wildseed.Rig.Bench; static class StreamingWalk { public static object Run() => Loading.Run(); }";
  writeFileSync(`${root}/${BENCH}/StreamingWalk.cs`, walk);
  return `${root}/${BENCH}`;
}

/** Writes the first release's bundle under out/, from git history, and gives its path. */
export function releasedBundle(): string {
  const file = inRepository("out/released-bundle.js");
  const stored = `${RELEASE}:unity-package/Runtime/Resources/Wildseed/wildseed.js.txt`;
  mkdirSync(inRepository("out"), { recursive: true });
  writeFileSync(file, execFileSync("git", ["show", stored], { cwd: inRepository("") }));
  return file;
}
