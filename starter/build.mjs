// `node build.mjs` builds once, and `node build.mjs --watch` on each save. This folder lies beside Assets.
import { argv } from "node:process";
import { build, context } from "esbuild";

const options = {
  entryPoints: ["src/main.ts"],
  // Wildseed runs each text asset in a Resources/WildseedScripts folder.
  outfile: "../Assets/Resources/WildseedScripts/main.js.txt",
  bundle: true,
  format: "iife",
  target: "es2020",
  // With it, errors and the debugger show your TypeScript. It holds your source, so --release leaves it out.
  sourcemap: argv.includes("--release") ? false : "inline",
  logLevel: "info",
};

if (argv.includes("--watch")) await (await context(options)).watch();
else await build(options);
