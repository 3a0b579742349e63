import ts from "typescript";
import { inRepository } from "./paths.js";

/** The compiler's view of some of the repository's files, under one of its tsconfig files. */
export function programOf(
  files: readonly string[],
  tsconfig: string,
  more: ts.CompilerOptions = {},
): ts.Program {
  const { config } = ts.readConfigFile(inRepository(tsconfig), (path) => ts.sys.readFile(path)) as {
    config: object;
  };
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, inRepository(""));
  return ts.createProgram(files.map(inRepository), { ...options, ...more });
}
