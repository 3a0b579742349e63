// Plain JavaScript, since it runs before the site's packages are installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const site = fileURLToPath(new URL("../", import.meta.url));
const readJson = (path) => JSON.parse(readFileSync(site + path, "utf8"));

const isComplete = Object.entries(readJson("package.json").dependencies).every(([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(site + manifest) && readJson(manifest).version === version;
});
if (!isComplete) {
  const { status } = spawnSync("npm ci --no-audit --no-fund", { cwd: site, stdio: "inherit", shell: true });
  process.exitCode = status ?? 1;
}
