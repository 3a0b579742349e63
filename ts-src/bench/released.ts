import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { inRepository } from "../tools/output/paths.js";

const FIRST_RELEASE = "a5916ff";
const LAST_RELEASE = "97f1072";
const WORKLOADS = "ts-src/bench/workloads";
const RIG = "unity-package/Tests/Rig~";
const SHARED_WORKLOADS = [
  "Bench/AnimalPen.cs",
  "Bench/Bench.csproj",
  "Bench/Joining.cs",
  "Bench/Loading.cs",
  "Bench/Measure.cs",
  "Bench/Program.cs",
  "Bench/Releases.cs",
  "Bench/StreamingWalk.cs",
  "Tests/Support/ScriptHeap.cs",
];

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

/** Gives a folder in which one of today's workloads runs on the source of the last release, which kept no seen land. */
export function releasedWorkloads(file: string): string {
  const root = checkOut(LAST_RELEASE, ["ts-src", "tsconfig.json"]);
  copyFileSync(inRepository(`${WORKLOADS}/${file}.ts`), `${root}/${WORKLOADS}/${file}.ts`);
  return `${root}/${WORKLOADS}`;
}

/** Writes the last release's package under out/, with today's workloads, and gives its benchmark project. */
export function releasedRig(): string {
  const root = checkOut(LAST_RELEASE, [".editorconfig", "unity-package", "ts-src/version.ts"]);
  for (const file of SHARED_WORKLOADS) {
    const mark = file.endsWith(".cs") ? "#define RELEASED\n" : "";
    writeFileSync(`${root}/${RIG}/${file}`, mark + readFileSync(inRepository(`${RIG}/${file}`), "utf8"));
  }
  return `${root}/${RIG}/Bench`;
}

/** Writes the first release's bundle under out/, from git history, and gives its path. */
export function releasedBundle(): string {
  const file = inRepository("out/released-bundle.js");
  const stored = `${FIRST_RELEASE}:unity-package/Runtime/Resources/Wildseed/wildseed.js.txt`;
  mkdirSync(inRepository("out"), { recursive: true });
  writeFileSync(file, execFileSync("git", ["show", stored], { cwd: inRepository("") }));
  return file;
}
