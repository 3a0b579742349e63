// `npm run test:unity`: builds the rig and runs its tests on each script host. Arguments go to `dotnet test`.
import { spawnSync } from "node:child_process";
import { inRepository } from "../paths.js";
import { findHosts } from "./hosts.js";

const PROJECT = inRepository("unity-package/Tests/Rig~/Tests");

function dotnet(args: readonly string[], env: NodeJS.ProcessEnv = {}): boolean {
  const { status, error } = spawnSync("dotnet", args, { stdio: "inherit", env: { ...process.env, ...env } });
  if (error !== undefined) console.error("The rig needs the .NET 10 SDK, and `dotnet` is not on the path.");
  return status === 0;
}

if (!dotnet(["build", PROJECT, "--nologo", "--verbosity", "quiet"])) process.exit(1);

const only = process.env.WILDSEED_HOST;
const summary = findHosts().map(({ name, missing }) => {
  if (only !== undefined ? name !== only : missing !== undefined) {
    return `skipped  ${name}: ${only === undefined ? missing : "WILDSEED_HOST names another"}`;
  }
  console.log(`\nScript host: ${name}`);
  const args = ["test", PROJECT, "--no-build", "--nologo", ...process.argv.slice(2)];
  return `${dotnet(args, { WILDSEED_HOST: name, WILDSEED_NODE: process.execPath }) ? "passed" : "FAILED"}   ${name}`;
});
console.log(`\n${summary.join("\n")}`);
const hasPassed = summary.some((line) => line.startsWith("passed"));
process.exitCode = hasPassed && !summary.some((line) => line.startsWith("FAILED")) ? 0 : 1;
