// Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../", import.meta.url));
const readJson = (path) => JSON.parse(readFileSync(root + path, "utf8"));
const { dependencies, devDependencies } = readJson("package.json");

const isComplete = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(root + manifest) && readJson(manifest).version === version;
});
if (!isComplete) {
  const { status } = spawnSync("npm ci --include=dev", { cwd: root, stdio: "inherit", shell: true });
  process.exitCode = status ?? 1;
}
