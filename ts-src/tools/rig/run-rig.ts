// `npm run test:unity`: builds the rig and runs its tests on each script host. Arguments go to `dotnet test`.
import { spawnSync } from "node:child_process";
import { inRepository } from "../output/paths.js";
import { findHosts } from "./hosts.js";

const options = process.argv.slice(2);
// The shared tests' NUnit ignores a filter, so a filtered run leaves them out.
const PROJECTS = (options.includes("--filter") ? ["Tests"] : ["Shared", "Tests"]).map((name) =>
  inRepository(`unity-package/Tests/Rig~/${name}`),
);

function dotnet(args: readonly string[], env: NodeJS.ProcessEnv = {}): boolean {
  const { status, error } = spawnSync("dotnet", args, { stdio: "inherit", env: { ...process.env, ...env } });
  if (error !== undefined) console.error("The rig needs the .NET 10 SDK, and `dotnet` is not on the path.");
  return status === 0;
}

const only = process.env.WILDSEED_HOST;
const summary = findHosts().map(({ name, folder, missing }) => {
  if (only !== undefined ? name !== only : missing !== undefined) {
    return `skipped  ${name}: ${only === undefined ? missing : "WILDSEED_HOST names another"}`;
  }
  console.log(`\nScript host: ${name}`);
  const env = { WILDSEED_HOST: name, WILDSEED_PUERTS: folder, WILDSEED_NODE: process.execPath };
  // Each folder needs a build of its own, since PuerTS 2 and 3 cannot be in one.
  const passes = (project: string): boolean =>
    dotnet(["build", project, "--nologo", "--verbosity", "quiet"], env) &&
    dotnet(["test", project, "--no-build", "--nologo", ...options], env);
  const isGreen = PROJECTS.filter((project) => !passes(project)).length === 0;
  return `${isGreen ? "passed" : "FAILED"}   ${name}`;
});
console.log(`\n${summary.join("\n")}`);
const hasPassed = summary.some((line) => line.startsWith("passed"));
process.exitCode = hasPassed && !summary.some((line) => line.startsWith("FAILED")) ? 0 : 1;
