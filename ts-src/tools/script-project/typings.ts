import { posix } from "node:path";
import ts from "typescript";
import { inRepository } from "../output/paths.js";
import { programOf } from "../output/program.js";

const ENTRIES = ["index", "unity/index", "platform/js"];

/** The declarations of `wildseed` and `wildseed/unity`, and all that they import, by their paths under `ts-src`. */
export function typings(): Map<string, string> {
  const program = programOf(
    ENTRIES.map((entry) => `ts-src/${entry}.ts`),
    "tsconfig.build.json",
    { emitDeclarationOnly: true, noCheck: true, newLine: ts.NewLineKind.LineFeed },
  );
  const files = new Map<string, string>();
  const modules = new Set(ENTRIES);
  for (const module of modules) {
    program.emit(program.getSourceFile(inRepository(`ts-src/${module}.ts`)), (_, text) => {
      files.set(`${module}.d.ts`, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles)
        if (fileName.startsWith("."))
          modules.add(posix.join(posix.dirname(module), fileName).replace(/\.js$/, ""));
    });
  }
  return files;
}
