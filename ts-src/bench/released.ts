import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { inRepository } from "../tools/output/paths.js";

const RELEASE = "a5916ff";

const BENCH = "unity-package/Tests/Rig~/Bench";

/** Writes the last release's package under out/, with today's loading workload as its "walk", and gives its benchmark project. */
export function releasedRig(): string {
  const root = inRepository("out/released");
  mkdirSync(root, { recursive: true });
  const files = ["archive", RELEASE, ".editorconfig", "unity-package", "ts-src/version.ts"];
  const input = execFileSync("git", files, { cwd: inRepository(""), maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x", "-C", root], { input });
  copyFileSync(inRepository(`${BENCH}/Loading.cs`), `${root}/${BENCH}/Loading.cs`);
  const walk =
    "namespace Wildseed.Rig.Bench; static class StreamingWalk { public static object Run() => Loading.Run(); }";
  writeFileSync(`${root}/${BENCH}/StreamingWalk.cs`, walk);
  return `${root}/${BENCH}`;
}

/** Writes the last release's bundle under out/, from git history, and gives its path. */
export function releasedBundle(): string {
  const file = inRepository("out/released-bundle.js");
  const stored = `${RELEASE}:unity-package/Runtime/Resources/Wildseed/wildseed.js.txt`;
  mkdirSync(inRepository("out"), { recursive: true });
  writeFileSync(file, execFileSync("git", ["show", stored], { cwd: inRepository("") }));
  return file;
}
