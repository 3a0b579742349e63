import { buildSync } from "esbuild";
import ts from "typescript";
import * as tstl from "typescript-to-lua";
import { replaceSpreadFields, resolveJsImports } from "./lua-plugins.js";
import { inRepository } from "./output/paths.js";

export interface MappedScript {
  readonly code: string;
  /** Its source map, with the sources inside. */
  readonly map: string;
}

/** One script that assigns the entry's exports to a global. ES2020 is what PuerTS's QuickJS reads. */
export function bundleMappedScript(entry: string, globalName: string, banner = ""): MappedScript {
  const { outputFiles } = buildSync({
    absWorkingDir: inRepository(""),
    entryPoints: [entry],
    outfile: "bundle.js",
    bundle: true,
    write: false,
    target: "es2020",
    platform: "neutral",
    mainFields: ["module", "main"],
    // Names stay: they cost little to load, and a player's stack trace has nothing else to go by.
    minifyWhitespace: true,
    minifySyntax: true,
    // Older QuickJS reports a line and no column.
    lineLimit: 80,
    sourcemap: "external",
    // Not esbuild's own wrapper: QuickJS reads everything in parentheses twice, to see if an arrow follows.
    // Not `var` either: a browser's host runs the script by `eval`, where a strict `var` makes no global.
    format: "cjs",
    banner: { js: `${banner}\nglobalThis.${globalName}=function(module){` },
    footer: { js: "return module.exports}({});" },
  });
  const [map, code] = outputFiles.map(({ text }) => text);
  return { code, map };
}

export function bundleScript(entry: string, globalName: string): string {
  return bundleMappedScript(entry, globalName).code;
}

/** One Lua chunk that returns the entry's exports. A warning is an error: it marks a difference from JavaScript. */
export function bundleLua(entry: string, sourceMapTraceback = false): string {
  const { options } = tstl.parseConfigFileWithSystem(inRepository("tsconfig.lua.json"), {
    sourceMapTraceback,
    luaBundle: "bundle.lua",
    luaBundleEntry: inRepository(entry),
    luaPlugins: [{ plugin: resolveJsImports }, { plugin: replaceSpreadFields }],
  });
  let lua = "";
  const { diagnostics } = tstl.transpileFiles([inRepository(entry)], options, (_, text) => (lua = text));
  if (diagnostics.length === 0) return lua;
  const host: ts.FormatDiagnosticsHost = {
    getCanonicalFileName: (name) => name,
    getCurrentDirectory: () => inRepository(""),
    getNewLine: () => "\n",
  };
  throw new Error(ts.formatDiagnostics(diagnostics, host));
}
