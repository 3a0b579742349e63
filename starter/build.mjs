// `node build.mjs` builds once, and `node build.mjs --watch` on each save.
import { argv } from "node:process";
import { build, context } from "esbuild";
import config from "./esbuild.config.mjs";

// The source map holds your source, so --release leaves it out.
const options = { ...config, logLevel: "info", ...(argv.includes("--release") && { sourcemap: false }) };

if (argv.includes("--watch")) await (await context(options)).watch();
else await build(options);
