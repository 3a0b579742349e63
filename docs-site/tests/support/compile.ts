import { join } from "node:path";
import ts from "typescript";

const site = join(import.meta.dirname, "../..");

/** Each type error in these files, with its line. */
export function typeFaults(files: readonly string[]): string[] {
  const config: unknown = ts.readConfigFile(join(site, "tsconfig.json"), (path) =>
    ts.sys.readFile(path),
  ).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, site);
  const program = ts.createProgram(files, { ...options, types: ["node"] });
  return files
    .flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)))
    .map(({ file, start = 0, messageText }) => {
      const line = file?.text.split("\n")[file.getLineAndCharacterOfPosition(start).line];
      return `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")} In: ${line}`;
    });
}
