import { cpSync, existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../core/input-error.js";
import { fileError } from "../files/read-file.js";

const STARTER = fileURLToPath(new URL("../../starter", import.meta.url));

export const INIT_HELP =
  "wildseed init [DIR]\n  Starts a script project, in a folder beside a Unity project's Assets.";

/** Copies the starter. It replaces no file, and copies nothing if one is in the way. */
export function init(args: readonly string[], print: (line: string) => void): void {
  if (args.length > 1 || args.some((word) => word.startsWith("-")))
    throw new InputError("DIR", `init takes one folder and no option, not "${args.join(" ")}".`);
  const folder = resolve(args.at(0) ?? ".");
  if (!existsSync(join(folder, "../Assets")))
    throw new InputError(
      "DIR",
      `${folder} is not beside an Assets folder. Use one such as MyGame/TypeScript.`,
    );
  const files = readdirSync(STARTER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(STARTER, join(entry.parentPath, entry.name)));
  const taken = files.find((file) => existsSync(join(folder, file)));
  if (taken !== undefined)
    throw new InputError("DIR", `${join(folder, taken)} exists already. Move it, or choose another folder.`);
  try {
    cpSync(STARTER, folder, { recursive: true });
  } catch (error) {
    throw fileError(error, "write", folder);
  }
  print(`Wrote ${files.join(", ")}.\nRun "node build.mjs --watch", and edit src/main.ts.`);
}
