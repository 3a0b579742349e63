import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { run } from "../../ts-src/cli/run.js";
import { inRepository } from "../../ts-src/tools/output/paths.js";

/** A folder that is deleted when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "wildseed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return {
    path: (name = "") => join(folder, name),
    write(name, content) {
      const isRaw = typeof content === "string" || content instanceof Uint8Array;
      writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
      return join(folder, name);
    },
    json: (name) => JSON.parse(readFileSync(join(folder, name), "utf8")),
  };
}

/** Real ground, which is kept beside the repository. Without it the test is skipped, and says so. */
export function sharedTerrain(context, name) {
  const path = inRepository(`../shared/terrain/${name}`);
  context.skip(!existsSync(path), `${path} does not exist`);
  return path;
}

export async function wildseed(...args) {
  const [printed, errors] = [[], []];
  const code = await run(args, {
    print: (line) => printed.push(line),
    complain: (line) => errors.push(line),
  });
  return { code, output: printed.join("\n"), error: errors.join("\n") };
}
