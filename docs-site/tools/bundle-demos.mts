// The demos are bundled apart from the site, so that a page fetches only the engine that it runs.
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { build } from "esbuild";

const site = join(import.meta.dirname, "..");
const outdir = join(site, "generated/demos");

const browserLoaders: Plugin = {
  name: "browser-loaders",
  setup(bundler) {
    bundler.onResolve({ filter: /\/load-(physx|box2d)\.js$/ }, ({ path }) => ({
      path: join(site, "demos/engines", `${basename(path, ".js")}.ts`),
    }));
    // The engines' packages do not export their binaries.
    bundler.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({ path: join(site, "../node_modules", path) }));
  },
};

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: [join(site, "demos/mount.ts")],
  outdir,
  tsconfig: join(site, "tsconfig.json"),
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".wasm": "file" },
  // Emscripten's branches for Node, which a browser never takes.
  external: ["fs", "path", "module", "node:module"],
  plugins: [browserLoaders],
  logLevel: "warning",
});
