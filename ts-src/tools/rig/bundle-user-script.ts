// Builds a test's script as a user's project would: ENTRY to OUT, which ends in .js.txt or .lua.txt.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buildSync } from "esbuild";
import { bundleLua } from "../bundle.js";
import { inRepository } from "../output/paths.js";

const [entry, outfile] = process.argv.slice(2);
mkdirSync(dirname(outfile), { recursive: true });
if (outfile.endsWith(".lua.txt")) writeFileSync(outfile, bundleLua(entry, true));
else {
  buildSync({
    entryPoints: [inRepository(entry)],
    outfile,
    bundle: true,
    format: "iife",
    target: "es2020",
    sourcemap: "inline",
    tsconfig: inRepository("samples/tsconfig.json"),
  });
}
